"""Google's Gemini generateContent API."""

from ..format import Caching, Clues, Format, writer_in
from .client import client_arguments
from .exports import export_block, export_tool
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import Gemini
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Gemini,
    HINTS,
    KEYS,
    Clues(
        body_keys="contents candidates generationConfig systemInstruction toolConfig",
        message_keys="parts",
        roles="model tool",
        part_keys="functionCall functionResponse inlineData fileData",
        layouts=("role as a word", "part without a type"),
    ),
    Caching(server_history=("cachedContent", "cached_content")),
    read_response,
    Stream,
    client_arguments=client_arguments,
    export_block=export_block,
    export_tool=export_tool,
    messages_key="contents",
    model_keys=("model", "modelVersion"),
    reply_writer=writer_in(__name__),
    reasoning_keys=("$part",),
    is_appendable=True,
    tuning=TUNING,
)
