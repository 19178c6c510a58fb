"""The shapes of a record, and how each stands to a whole conversation."""

import re
from enum import Enum
from functools import cache
from typing import Any

from ...formats import clues
from ...formats.format import Clues
from ...formats.registry import load_format
from ..files.kinds import is_message
from ..formats import CANONICAL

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
    LINES = "message on each line"
    LOG = "log"
    """It is read as a list of messages, and written as a conversation."""

    def wrap(self, data: Any, key: str = "messages") -> Any:
        """The record as a whole body, with its messages at `key`."""
        if self in (Shape.LIST, Shape.LINES):
            return {key: data}
        return {key: [data]} if self is Shape.MESSAGE else data

    def pointer(self, path: str, key: str = "messages") -> str:
        """Turns a pointer into the whole body into one into the record."""
        if self not in (Shape.LIST, Shape.MESSAGE, Shape.LINES):
            return path
        index = "/[0-9]+" if self is Shape.MESSAGE else ""
        wrapping = re.match(f"/{re.escape(key)}{index}", path)
        return path[wrapping.end() :] if wrapping else ""


@cache
def messages_key(format: str) -> str:
    """Where a request of this format has its messages."""
    return "messages" if format == CANONICAL else load_format(format).messages_key


@cache
def clues_of(format: str) -> Clues | None:
    return clues.CANONICAL if format == CANONICAL else load_format(format).clues


def shape_of(data: Any, format: str = CANONICAL) -> Shape:
    """What a record is meant to be. One that is nothing known gets a conversation's errors."""
    if type(data) is list:
        takes_arrays = format != CANONICAL and list in load_format(format).body_types
        return Shape.CONVERSATION if takes_arrays else Shape.LIST
    if type(data) is not dict:
        return Shape.CONVERSATION
    own = clues_of(format)
    if own and own.reply_key in data:
        return Shape.RESPONSE
    if "messages" in data or (messages_key(format) in data and "type" not in data):
        return Shape.CONVERSATION
    if not clues.MESSAGE_KEYS.isdisjoint(data) or (own and own.is_strict and is_message(data)):
        return Shape.MESSAGE
    if own and own.has_roleless_items and "type" in data and "model" not in data:
        return Shape.MESSAGE
    if format == CANONICAL:
        return Shape.RESPONSE if "message" in data else Shape.CONVERSATION
    return Shape.CONVERSATION if _REPLY_KEYS.isdisjoint(data) else Shape.RESPONSE


def definition_of(shape: Shape) -> str:
    return "Response" if shape is Shape.RESPONSE else "Conversation"
