"""The rules of Claude's turns, on each format that serves it."""

from ..adapt.rules import Rule
from ..adapt.state import Adaptation
from ..model import (
    AssistantMessage,
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolMessage,
)
from .target import Replacement, applies_to

# fmt: off
OPEN_SERVER_CALL = Rule("open-server-call", "omitted", "the provider's own tool was called, and the turn was cut off before its result", "the call is left out", "warning")
ENDS_IN_THINKING = Rule("ends-in-thinking", "adapted", "the model takes no turn that ends in thinking", "a short text is added", "warning", per_model=True)
# fmt: on

_SERVER_CALLS = ("anthropic.server_tool_use", "anthropic.mcp_tool_use")
_NO_ANSWER = "(no reply)"


@applies_to(OtherBlock)
def leave_out_open_server_call(block: OtherBlock, state: Adaptation) -> OtherBlock | None:
    is_open = _is_open_call(block, state)
    return None if is_open and state.breaks(OPEN_SERVER_CALL, block) else block


@applies_to(ReasoningBlock)
def end_turn_with_text(block: ReasoningBlock, state: Adaptation) -> Replacement:
    """Removing the thinking would void the signatures of all that comes after it."""
    messages = state.original.messages
    if (
        state.at < 0
        or not block.signature
        or type(_next_message(state)) in (type(None), AssistantMessage)
    ):
        return block
    for later in reversed(messages[state.at].content_blocks):
        if later is state.origin_of(block):
            is_mended = state.breaks(ENDS_IN_THINKING, block)
            return [block, state.derive(TextBlock(_NO_ANSWER), block)] if is_mended else block
        if not (
            (type(later) is TextBlock and not later.text.strip()) or _is_open_call(later, state)
        ):
            break
    return block


def _next_message(state: Adaptation) -> Message | None:
    return next(iter(state.original.messages[state.at + 1 : state.at + 2]), None)


def _is_open_call(block: ContentBlock, state: Adaptation) -> bool:
    """It may stay open where the turn is to go on: at the end, or after the client's results."""
    if type(block) is not OtherBlock or block.type not in _SERVER_CALLS:
        return False
    if type(_next_message(state)) in (type(None), AssistantMessage, ToolMessage):
        return False
    if state.notes.get("server results of") != state.at:
        blocks = state.original.messages[state.at].content_blocks
        ids = {str(each.data.get("tool_use_id")) for each in blocks if type(each) is OtherBlock}
        state.notes |= {"server results of": state.at, "server results": ids}
    return str(block.data.get("id")) not in state.notes["server results"]
