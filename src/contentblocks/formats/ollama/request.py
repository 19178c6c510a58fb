"""Ollama's request body, both ways."""

from base64 import b64decode

from ...model import Conversation
from ..fitting.fit import Fit
from ..fitting.target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .messages import read_message, write_messages
from .settings import read_settings, read_tool, write_settings, write_tool
from .target import EXTRAS


def read_request(body: Wire, target: Target) -> Conversation:
    ids = CallIds()
    messages = [read_message(turn, ids, target) for turn in objects(body, "messages")]
    rest = Unread(body, "messages")
    tools = [read_tool(tool) for tool in rest.take_objects("tools")]
    return EXTRAS.keep(Conversation(messages, tools or None, read_settings(rest)), rest)


def write_request(conversation: Conversation, fit: Fit) -> Wire:
    body = write_settings(conversation)
    if conversation.tools:
        body["tools"] = [write_tool(tool) for tool in conversation.tools]
    body["messages"] = write_messages(conversation.messages, fit)
    return EXTRAS.restore(body, conversation)


def client_arguments(body: Wire) -> Wire:
    """Images as bytes: the client would open a string that happens to name a file."""
    for turn in body["messages"]:
        if turn.get("images"):
            turn["images"] = [b64decode(data) for data in turn["images"]]
    return body
