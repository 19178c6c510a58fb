"""What a `ModelMessage` has no place for."""

from ...adapt import rules
from ...adapt.results import with_json_as_text
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import Message, SystemMessage, TextBlock, ToolResultBlock
from ..stores.notes import says_something
from ..target import applies_to
from ..wire.texts import result_text
from .hints import EXTRAS

# fmt: off
SYSTEM_FIELDS = Rule("system-fields", "omitted", "a system message of {format} is one string", "the citations and options of its text are left out")
ERROR_CONTENT = Rule("error-content", "adapted", "{format} has no error flag on an output of several parts", 'the first part is the text "Error:"')
# fmt: on


@applies_to(SystemMessage)
def list_system_fields(message: SystemMessage, state: Adaptation) -> Message:
    for block in message.content_blocks:
        options = (block.provider_options or {}).values()
        if getattr(block, "citations", None) or any(map(says_something, options)):
            state.breaks(SYSTEM_FIELDS, block)
    return message


@applies_to(ToolResultBlock)
def choose_one_kind_of_output(result: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    """An output of parts has no JSON value beside them, and no error flag."""
    if isinstance(result.content, str) or not result.content or EXTRAS.get(result, "$version_4"):
        return result
    if result.result is not None and state.breaks(rules.JSON_RESULT, result, "/result"):
        result = with_json_as_text(result, state)
    is_one_text = result.content == [TextBlock(result_text(result))]
    if result.is_error and not is_one_text and state.breaks(ERROR_CONTENT, result, "/is_error"):
        return state.edit(result, content=[TextBlock("Error:"), *result.content], is_error=None)
    return result
