"""The shapes of a record, and how each stands to a whole conversation."""

import re
from enum import Enum
from typing import Any

from .signs import CANONICAL

_REQUEST_KEYS = frozenset(["messages", "contents"])
_MESSAGE_KEYS = frozenset(["role", "content_blocks", "parts", "call_id"])
_REPLY_WITH_ROLE_KEYS = frozenset(["stop_reason", "usage"])
_REPLY_KEYS = frozenset(
    [
        "message",
        "choices",
        "output",
        "candidates",
        "promptFeedback",
        "content",
        "finish_reason",
        "error",
    ]
)


class Shape(Enum):
    CONVERSATION = "conversation"
    """For a provider, a request body."""
    LIST = "list of messages"
    MESSAGE = "message"
    RESPONSE = "response"

    def wrap(self, data: Any, key: str = "messages") -> Any:
        """The record as a whole body, with its messages at `key`."""
        if self is Shape.LIST:
            return {key: data}
        return {key: [data]} if self is Shape.MESSAGE else data

    def pointer(self, path: str) -> str:
        """Turns a pointer into the whole body into one into the record."""
        if self not in _WRAPPING:
            return path
        wrapping = _WRAPPING[self].match(path)
        return path[wrapping.end() :] if wrapping else ""


_WRAPPING = {
    Shape.LIST: re.compile("/(messages|contents|input)"),
    Shape.MESSAGE: re.compile("/(messages|contents|input)/[0-9]+"),
}


def shape_of(data: Any, format: str = CANONICAL) -> Shape:
    """What a record is meant to be. One that is nothing known gets a conversation's errors."""
    if type(data) is list:
        return Shape.LIST
    if type(data) is not dict or not _REQUEST_KEYS.isdisjoint(data):
        return Shape.CONVERSATION
    if not _MESSAGE_KEYS.isdisjoint(data):
        is_reply = format == "anthropic" and not _REPLY_WITH_ROLE_KEYS.isdisjoint(data)
        return Shape.RESPONSE if is_reply else Shape.MESSAGE
    if format == CANONICAL:
        return Shape.RESPONSE if "message" in data else Shape.CONVERSATION
    return Shape.CONVERSATION if _REPLY_KEYS.isdisjoint(data) else Shape.RESPONSE
