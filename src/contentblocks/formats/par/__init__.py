"""PAR's stored messages, in each of their generations, and its invoke result."""

from ..format import Clues, Format
from ..keys import KeyClasses, Keys
from .exports import export_block
from .generations import VERSIONS
from .hints import HINTS
from .reader import read_request
from .reply import read_response
from .target import Par
from .writer import write_request

FORMAT = Format(
    read_request,
    write_request,
    Par,
    HINTS,
    Keys(
        request=KeyClasses(carried="messages", vital="messages"),
        content=KeyClasses(
            carried="""content content_blocks tool_calls tool_call_id name reasoning_content
                signature""",
            vital="content tool_calls data",
        ),
    ),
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
