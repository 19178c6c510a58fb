"""What Pydantic AI has no part for."""

from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import AssistantMessage, Message, OtherBlock
from ..target import applies_to
from .hints import EXTRAS

# fmt: off
PARKED = Rule("parked-block", "adapted", "{format} has no part for this block", "it is stored as a built-in call, which an agent does not send")
# fmt: on


@applies_to(AssistantMessage)
def report_parked_blocks(message: Message, state: Adaptation) -> Message:
    for block in message.content_blocks:
        if type(block) is OtherBlock and not block.type.startswith(EXTRAS.prefix):
            state.breaks(PARKED, block)
    return message
