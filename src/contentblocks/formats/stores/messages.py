"""A store's list of messages, bare or in an object."""

from collections.abc import Callable
from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from ..hints import FLAG, Hint
from ..wire.extras import Extras, Node
from ..wire.reading import Unread, objects
from ..wire.values import Wire

MESSAGE_OF_ROLE: dict[Any, Any] = {
    kind.role: kind for kind in (SystemMessage, UserMessage, AssistantMessage, ToolMessage)
}


# fmt: off
IN_OBJECT = Hint("$object", (Conversation,), FLAG, "The messages are in an object, and no bare array.")
# fmt: on
class ToolNames:
    """Gives each result the name of the nearest earlier call with its id."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def note(self, message: Message) -> None:
        self._names.update((call.id, call.name) for call in message.tool_calls)

    def find(self, result: ToolResultBlock) -> str | None:
        name = result.tool_name
        return self._names.get(result.tool_use_id) if name is None else name


def read_list(
    body: Any, extras: Extras, read: Callable[[list[Wire]], list[Message]]
) -> Conversation:
    """An array of messages, or an object that has one under `messages`, as a graph's state does."""
    holder = body if type(body) is dict else {"messages": body}
    conversation = Conversation(read(objects(holder, "messages")))
    if holder is body:
        extras.keep(extras.set_hint(conversation, "$object"), Unread(holder, "messages"))
    return conversation


def written_list(
    turns: list[Wire], conversation: Conversation, extras: Extras, beside: Wire | None = None
) -> Wire | list[Wire]:
    if extras.get(conversation, "$object"):
        return extras.restore({"messages": turns, **(beside or {})}, conversation)
    return turns


def names_no_role(node: Node, keys: Wire) -> bool:
    """For a hint that holds the keys around a message, none of which may say who speaks."""
    return "role" not in keys
