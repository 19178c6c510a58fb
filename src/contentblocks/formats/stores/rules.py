"""The rules that stores share."""

from typing import Any

from ...adapt import rules
from ...adapt.results import with_json_as_text
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import (
    AssistantMessage,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..hints import MESSAGES
from ..target import applies_to
from ..wire.arguments import UNPARSED_KEY
from ..wire.texts import join_texts
from .messages import ToolNames
from .notes import to_be_noted

# fmt: off
UNPARSED = Rule("unparsed-arguments", "adapted", "{format} stores arguments as JSON, and these did not parse", "the text is wrapped in an object")
NAMELESS_RESULT = Rule("nameless-result", "adapted", "{format} needs the tool's name, and no call gives it", 'it is named "unknown"')
FOREIGN_SIGNATURE = Rule("foreign-signature", "omitted", "{format} would send this signature to a provider that did not issue it", "the signature is left out", firm=True)
# fmt: on


@applies_to(ToolUseBlock)
def wrap_unparsed_arguments(call: ToolUseBlock, state: Adaptation) -> ToolUseBlock:
    if call.arguments is None and call.raw_arguments and state.breaks(UNPARSED, call, "/arguments"):
        return state.edit(call, arguments={UNPARSED_KEY: call.raw_arguments}, raw_arguments=None)
    return call


@applies_to(AssistantMessage, ToolMessage)
def name_every_result(message: Message, state: Adaptation) -> Message:
    names = state.notes.setdefault("tool names", ToolNames())
    if type(message) is not ToolMessage:
        names.note(message)
        return message
    results = []
    for result in message.content_blocks:
        is_nameless = names.find(result) is None and state.breaks(NAMELESS_RESULT, result)
        results.append(state.edit(result, tool_name="unknown") if is_nameless else result)
    return state.with_blocks(message, results)


@applies_to(ToolResultBlock)
def put_json_before_media(result: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    """A list of parts has no JSON value beside it."""
    if not result.content or result.result is None:
        return result
    state.breaks(rules.JSON_RESULT, result, "/result")
    spelled = with_json_as_text(result, state)
    return spelled if type(result.result) is str else to_be_noted(spelled, json="first")


# fmt: off
JOINED = Rule("joined-texts", "adapted", "{format} has one text in a turn", "the texts are joined")
# fmt: on


@applies_to(*MESSAGES)
def join_plain_texts(message: Message, state: Adaptation) -> Message:
    blocks: list[Any] = message.content_blocks
    texts = [block for block in blocks if type(block) is TextBlock]
    if len(texts) < 2:
        return message
    extras = state.target.extras
    is_list = extras.get(message, "$list") or any(
        hasattr(b, "source") or extras.unread(b) for b in blocks
    )
    if is_list or not state.breaks(JOINED, message):
        return message
    joined = state.edit(texts[0], text=join_texts([block.text for block in texts]))
    kept = [block for block in blocks if type(block) is not TextBlock or block is texts[0]]
    return state.with_blocks(message, [joined if block is texts[0] else block for block in kept])
