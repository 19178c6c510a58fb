"""The Vercel AI SDK's `ModelMessage` array, whose types ocaml-ai-sdk ports."""

from ..format import Clues, Format
from ..keys import KeyClasses, Keys
from .exports import OPAQUE_KEYS, export_block
from .hints import HINTS
from .messages import read_request, write_request
from .reply import read_response
from .target import AiSdk

FORMAT = Format(
    read_request,
    write_request,
    AiSdk,
    HINTS,
    Keys(
        request=KeyClasses(
            carried="messages system", vital="messages system instructions prompt tools"
        ),
        # A tool message's `content` holds here only its answers to approval requests.
        content=KeyClasses(
            harmless="""content filename id providerExecuted providerMetadata providerOptions
                experimental_providerMetadata output.providerOptions"""
        ),
        opaque=" ".join(OPAQUE_KEYS),
    ),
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
