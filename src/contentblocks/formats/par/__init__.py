"""PAR's stored messages, in each of their generations, and its invoke result."""

from ..format import Clues, Format
from .exports import export_block
from .generations import VERSIONS
from .hints import HINTS
from .keys import KEYS
from .reply import read_response
from .request import read_request, write_request
from .target import Par

FORMAT = Format(
    read_request,
    write_request,
    Par,
    HINTS,
    KEYS,
    Clues(
        body_keys="messages finish_reason",
        message_keys="content content_blocks tool_calls tool_call_id",
        layouts=("role as an array",),
    ),
    read_response=read_response,
    export_block=export_block,
    body_types=(list, dict),
    versions=VERSIONS,
)
