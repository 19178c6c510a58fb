"""Which generation a message is written in, and which of its fields holds each block."""

from ...model import ContentBlock, Conversation, Message, ReasoningBlock, ToolUseBlock
from .generations import Generation, generation_of
from .hints import EXTRAS

REASONING, CONTENT, CALLS = range(3)
"""The fields of a record, in the order in which they are read."""


def generation_for(message: Message, conversation: Conversation, version: str | None) -> Generation:
    as_read = EXTRAS.get(message, "$version") or EXTRAS.get(conversation, "$version")
    return generation_of(version or as_read)


def field_of(block: ContentBlock, generation: Generation) -> int:
    if type(block) is ReasoningBlock and not generation.has_reasoning_blocks:
        return REASONING
    stays_block = EXTRAS.get(block, "$block") and generation.has_blocks
    return CALLS if type(block) is ToolUseBlock and not stays_block else CONTENT
