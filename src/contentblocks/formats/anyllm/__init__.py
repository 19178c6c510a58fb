"""The request and response records of the Rust crate anyllm."""

from ..format import Clues, Format
from .hints import HINTS
from .keys import KEYS
from .reply import read_response, write_response
from .request import read_request, write_request
from .target import Anyllm

FORMAT = Format(
    read_request,
    write_request,
    Anyllm,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages system max_tokens response_format finish_reason",
        tool_keys="name",
        message_keys="content tool_call_id",
        roles="tool",
        part_types="tool_call",
        part_keys="source",
        layouts=("role as a word", "opening system message"),
    ),
    read_response=read_response,
    write_response=write_response,
    body_types=(dict, list),
)
