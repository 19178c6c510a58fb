"""Gemini's rule that the first call of each step is signed, shared by its two formats."""

from typing import Any

from ...model import AssistantMessage, Conversation, ReasoningBlock, ToolUseBlock
from .fit import Fit
from .rules import Rule

PLACEHOLDER = "skip_thought_signature_validator"

UNSIGNED_CALL = Rule(
    "unsigned-call",
    "adapted",
    "Gemini needs a thought signature on the first call of a step",
    "the documented placeholder is sent",
    "warning",
    per_model=True,
)


def is_bare_signature(block: Any) -> bool:
    """Whether `block` is only a signature, which belongs to the part after it."""
    return type(block) is ReasoningBlock and not block.text and block.signature is not None


def sign_first_calls(conversation: Conversation, fit: Fit) -> None:
    """Only the current turn is checked, but all are signed, so that old turns never change."""
    step_has_call = False
    for position, message in enumerate(conversation.messages):
        if type(message) is not AssistantMessage:
            step_has_call = False
            continue
        blocks = message.content_blocks
        for index, block in enumerate(() if step_has_call else blocks):
            if type(block) is not ToolUseBlock:
                continue
            step_has_call = True
            if not (index and is_bare_signature(blocks[index - 1])):
                if fit.breaks(UNSIGNED_CALL, block):
                    signed = [*blocks[:index], ReasoningBlock("", PLACEHOLDER), *blocks[index:]]
                    conversation.messages[position] = fit.with_blocks(message, signed)
            break
