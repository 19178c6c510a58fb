"""Ollama's request body, both ways."""

from ...model import Conversation
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message, write_messages
from .settings import read_settings, read_tool, write_settings, write_tool

# A request with no other key only loads or unloads the model.
_LOAD_KEYS = {"model", "keep_alive", "stream", "options", "tools"}


def read_request(body: Wire, target: Target) -> Conversation:
    ids = CallIds()
    only_loads = "model" in body and body.keys() <= _LOAD_KEYS
    turns = [] if only_loads else objects(body, "messages")
    messages = [read_message(turn, ids, target) for turn in turns]
    rest = Unread(body, "messages")
    tools = [read_tool(tool) for tool in rest.take_objects("tools")]
    conversation = Conversation(messages, tools or None, read_settings(rest))
    if only_loads:
        EXTRAS.set_hint(conversation, "$no_messages")
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Target) -> Wire:
    body = write_settings(conversation)
    if conversation.tools:
        body["tools"] = [write_tool(tool) for tool in conversation.tools]
    if conversation.messages or not EXTRAS.get(conversation, "$no_messages"):
        body["messages"] = write_messages(conversation.messages)
    return EXTRAS.restore(body, conversation)
