"""Gemini's own rule, which holds on its Chat endpoint too."""

from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...adapt.turns import previous_kind
from ...model import AssistantMessage, Message, ReasoningBlock, ToolUseBlock
from ..target import applies_to
from ..wire.texts import is_bare_signature

_PLACEHOLDER = "skip_thought_signature_validator"

# fmt: off
UNSIGNED_CALL = Rule("unsigned-call", "adapted", "Gemini needs a thought signature on the first call of a step", "the documented placeholder is sent", "warning", per_model=True)
# fmt: on


@applies_to(AssistantMessage)
def sign_first_call(message: AssistantMessage, state: Adaptation) -> Message:
    """Only the current turn is checked, but all are signed, so that old turns never change."""
    if state.notes.get("step has a call") and previous_kind(state) is AssistantMessage:
        return message
    state.notes["step has a call"] = False
    blocks = message.content_blocks
    for index, block in enumerate(blocks):
        if type(block) is ToolUseBlock:
            state.notes["step has a call"] = True
            is_signed = index > 0 and is_bare_signature(blocks[index - 1])
            if is_signed or not state.breaks(UNSIGNED_CALL, block):
                return message
            signed = [*blocks[:index], ReasoningBlock("", _PLACEHOLDER), *blocks[index:]]
            return state.edit(message, content_blocks=signed)
    return message
