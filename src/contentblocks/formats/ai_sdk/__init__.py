"""The Vercel AI SDK's `ModelMessage` array, whose types ocaml-ai-sdk ports."""

from ..format import Clues, Format
from .exports import export_block
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .target import AiSdk

FORMAT = Format(
    read_request,
    write_request,
    AiSdk,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages system modelId",
        message_keys="content parts providerOptions",
        roles="tool",
        part_types="tool-call tool-result step-start",
        part_keys="mediaType providerOptions",
        layouts=("role as a word", "opening system message"),
        reply_key="finishReason",
    ),
    read_response=read_response,
    export_block=export_block,
    model_keys=("modelId",),
    body_types=(list, dict),
)
