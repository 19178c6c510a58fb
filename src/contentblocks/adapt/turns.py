"""Rules on the order of turns, for the targets that list them among their own."""

from ..formats.target import applies_to
from ..model import (
    AssistantMessage,
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
    UserMessage,
)
from . import rules
from .state import Adaptation

_NO_REPLY = "(no reply)"


def previous_kind(state: Adaptation) -> type | None:
    """The class of the turn before the one in hand."""
    turns = state.request.messages
    return type(turns[-1]) if turns else None


def reply_before(message: Message, state: Adaptation) -> None:
    """Put a placeholder reply between `message` and the turn before it."""
    if state.breaks(rules.REPLY_BETWEEN, message):
        reply = AssistantMessage([TextBlock(_NO_REPLY)])
        state.request.messages.append(state.derive(reply, message))


@applies_to(UserMessage)
def reply_after_later_system(message: UserMessage, state: Adaptation) -> Message:
    if previous_kind(state) is SystemMessage and len(state.request.messages) > state.opening:
        reply_before(message, state)
    return message


@applies_to(UserMessage)
def reply_after_results(message: UserMessage, state: Adaptation) -> Message:
    if previous_kind(state) is ToolMessage:
        reply_before(message, state)
    return message
