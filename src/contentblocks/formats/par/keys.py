"""PAR's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(carried="messages", vital="messages"),
    content=KeyClasses(
        carried="""content content_blocks tool_calls tool_call_id name reasoning_content
            signature""",
        vital="content tool_calls data",
    ),
)
