"""The Vercel AI SDK's `ModelMessage` array, whose types ocaml-ai-sdk ports."""

from ..registry import Format
from .messages import read_request, write_request
from .reply import read_response
from .target import AiSdk

FORMAT = Format(
    AiSdk,
    read_request,
    write_request,
    read_response,
    model_keys=("modelId",),
    body_types=(list, dict),
)
