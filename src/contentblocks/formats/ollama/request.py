"""Ollama's request body, both ways."""

import warnings

from ...model import Conversation
from ...reports import quote
from ..target import Target
from ..wire.arguments import compact
from ..wire.call_ids import CallIds
from ..wire.media import base64_bytes
from ..wire.reading import Unread, maybe, maybe_objects, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message, write_messages
from .settings import read_settings, read_tool, write_settings, write_tool

_CLIENTS_ARGUMENTS = {
    "model",
    "messages",
    "tools",
    "stream",
    "think",
    "logprobs",
    "top_logprobs",
    "format",
    "options",
    "keep_alive",
}
_CLIENTS_KEYWORDS = ("type", "items", "description", "enum", "title")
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


def client_arguments(body: Wire) -> Wire:
    """Images as bytes: the client would open a string that happens to name a file."""
    for turn in maybe_objects(body, "messages"):
        if Unread(turn).take_strings("images"):
            images = turn["images"]
            turn["images"] = [base64_bytes(images, index) for index in range(len(images))]
    for tool in maybe_objects(body, "tools"):
        schema = maybe(maybe(tool, "function", dict) or {}, "parameters", dict) or {}
        for parameter in (maybe(schema, "properties", dict) or {}).values():
            if type(parameter) is dict:
                _describe_keywords(parameter)
    if unsent := sorted(body.keys() - _CLIENTS_ARGUMENTS):
        keys = ", ".join(map(quote, unsent))
        warnings.warn(f"Ollama's client cannot send {keys}; to do so, post the body", stacklevel=3)
    return {key: value for key, value in body.items() if key in _CLIENTS_ARGUMENTS}


def _describe_keywords(parameter: Wire) -> None:
    """The client drops the keywords that it does not know, so they go in the description."""
    if unknown := {key: value for key, value in parameter.items() if key not in _CLIENTS_KEYWORDS}:
        parameter["description"] = f"{parameter.get('description', '')} {compact(unknown)}".lstrip()
