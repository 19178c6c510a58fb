"""Ollama's native chat API."""

from ..format import Clues, Format, writer_in
from .client import client_arguments
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .stream import Stream
from .target import Ollama
from .tuning import TUNING

FORMAT = Format(
    read_request,
    write_request,
    Ollama,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages max_tokens options format think keep_alive done_reason",
        tool_keys="function",
        message_keys="content tool_calls tool_call_id tool_name",
        roles="tool",
        layouts=(
            "role as a word",
            "opening system message",
            "images as strings",
            "arguments as an object",
        ),
    ),
    read_response=read_response,
    assembler=Stream,
    client_arguments=client_arguments,
    reply_writer=writer_in(__name__),
    is_appendable=True,
    tuning=TUNING,
)
