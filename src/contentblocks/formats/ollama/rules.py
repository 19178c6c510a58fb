"""Ollama's own rule."""

from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import AssistantMessage, Message, SystemMessage, TextBlock, UserMessage
from ..target import applies_to

JOINED_TEXT = Rule(
    "joined-text", "adapted", "{format} has one text a message", "the texts are joined"
)


@applies_to(SystemMessage, UserMessage, AssistantMessage)
def list_joined_texts(message: Message, state: Adaptation) -> Message:
    blocks = message.content_blocks
    if len(blocks) > 1 and sum(type(block) is TextBlock for block in blocks) > 1:
        state.breaks(JOINED_TEXT, message)
    return message
