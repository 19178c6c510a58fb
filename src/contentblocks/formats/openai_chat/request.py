"""Chat's request body, both ways."""

from ...model import Conversation
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message, write_messages
from .settings import (
    note_for_model,
    read_settings,
    read_tools,
    write_settings,
    write_tools,
)
from .target import Chat

# Unread keys that go with a conversation from one vendor to the next.
_COMMON_KEYS = frozenset(
    {
        "frequency_penalty",
        "n",
        "presence_penalty",
        "stream",
        "stream_options",
        "tool_choice",
        "response_format",
    }
)


def read_request(body: Wire, target: Chat) -> Conversation:
    ids = CallIds()
    messages = [read_message(turn, ids, target) for turn in objects(body, "messages")]
    rest = Unread(body, "messages")
    conversation = Conversation(messages, read_tools(rest, target) or None)
    conversation.settings = read_settings(rest, conversation, target)
    EXTRAS.keep(conversation, rest)
    if keys := [key for key, _ in EXTRAS.unread(conversation) if key not in _COMMON_KEYS]:
        note_for_model(conversation, "$vendor_keys", keys, target)
    return conversation


def write_request(conversation: Conversation, target: Chat) -> Wire:
    body = write_settings(conversation, target)
    write_tools(conversation.tools or [], body, target)
    body["messages"] = write_messages(conversation.messages, target)
    return EXTRAS.restore(body, conversation)
