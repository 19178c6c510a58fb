"""The shapes of a record, and how each stands to a whole conversation."""

import re
from enum import Enum
from typing import Any

from .signs import CANONICAL, MESSAGE_MARKS

_REQUEST_KEYS = frozenset(["messages", "contents"])
# In these formats a reply looks like a message, but for one key.
_REPLY_MARKS = {"anthropic": "stop_reason", "ai-sdk": "finishReason"}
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
    if type(data) is not dict:
        return Shape.CONVERSATION
    if _REPLY_MARKS.get(format) in data:
        return Shape.RESPONSE
    if not _REQUEST_KEYS.isdisjoint(data):
        return Shape.CONVERSATION
    if not MESSAGE_MARKS.isdisjoint(data):
        return Shape.MESSAGE
    if format == "openai-responses" and "type" in data and "model" not in data:
        return Shape.MESSAGE  # An item of the input, such as reasoning, which has no role.
    if format == CANONICAL:
        return Shape.RESPONSE if "message" in data else Shape.CONVERSATION
    return Shape.CONVERSATION if _REPLY_KEYS.isdisjoint(data) else Shape.RESPONSE
