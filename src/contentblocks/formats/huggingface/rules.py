"""What a chat template has no place for."""

from ...adapt import rules
from ...adapt.state import Adaptation
from ...model import AssistantMessage, Message, ReasoningBlock
from ..target import applies_to


@applies_to(AssistantMessage)
def list_signatures(message: Message, state: Adaptation) -> Message:
    for block in message.content_blocks:
        if type(block) is ReasoningBlock and block.signature is not None:
            state.breaks(rules.FIELD, block, "/signature")
    return message
