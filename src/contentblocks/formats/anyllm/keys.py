"""anyllm's keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

KEYS = Keys(
    request=KeyClasses(
        carried="""model messages system tools max_tokens temperature top_p stop tool_choice
            parallel_tool_calls response_format""",
        harmless="frequency_penalty presence_penalty reasoning seed",
        vital="messages system tools tool_choice response_format",
    ),
    # anyllm sends no `extensions` to a model, and reads them only as options.
    content=KeyClasses(carried="detail cache_control", harmless="extensions"),
    tool=KeyClasses(carried="name description parameters", harmless="extensions"),
)
