"""The request and response records of the Rust crate anyllm."""

from ..format import Clues, Format
from ..keys import KeyClasses, Keys
from .hints import HINTS
from .reply import read_response, write_response
from .request import read_request, write_request
from .target import Anyllm

FORMAT = Format(
    read_request,
    write_request,
    Anyllm,
    HINTS,
    Keys(
        request=KeyClasses(
            carried="""model messages system tools max_tokens temperature top_p stop tool_choice
                parallel_tool_calls response_format""",
            harmless="frequency_penalty presence_penalty reasoning seed",
            vital="messages system tools tool_choice response_format",
        ),
        # anyllm sends no `extensions` to a model, and reads them only as options.
        content=KeyClasses(carried="detail cache_control", harmless="extensions"),
        tool=KeyClasses(carried="name description parameters", harmless="extensions"),
    ),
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
