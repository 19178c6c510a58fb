"""Hints: `$` keys in `provider_options` that pick among spellings of the same meaning.

A hint holds no content and cannot change who speaks. `adapt` holds each to its declaration, so
a writer can trust those that reach it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from ..model import (
    AssistantMessage,
    Citation,
    ContentBlock,
    Conversation,
    FileBlock,
    ImageBlock,
    Message,
    Response,
    SystemMessage,
    Tool,
)

MESSAGES: tuple[type, ...] = get_args(Message)
BLOCKS: tuple[type, ...] = get_args(ContentBlock)
TOOLS: tuple[type, ...] = get_args(Tool)
MEDIA: tuple[type, ...] = (ImageBlock, FileBlock)
EVERY_NODE: tuple[type, ...] = (Conversation, Response, *MESSAGES, *BLOCKS, *TOOLS, Citation)

_USUAL_ROLES = (
    "",
    "user",
    "human",
    "assistant",
    "model",
    "system",
    "developer",
    "tool",
    "function",
)
_WORDS_OF_AUTHORITY = {"assistant": 1, "model": 1, "system": 2, "developer": 2}


class Values(NamedTuple):
    """The type of a hint."""

    description: str
    include: Callable[[Any], bool]


class Hint(NamedTuple):
    name: str
    nodes: tuple[type, ...]
    """The classes that it may stand on."""
    values: Values
    meaning: str
    suits: Callable[[Any, Any], bool] | None = None
    """Given the node and the value: whether this spelling keeps the node's meaning."""
    holds_keys: bool = False
    """Its value is an object of wire keys, which are listed when another format is written."""


def one_of(*words: str) -> Values:
    return Values(" or ".join(f'"{word}"' for word in words), words.__contains__)


def list_of(items: Values) -> Values:
    return Values(
        f"an array, each {items.description}",
        lambda value: type(value) is list and all(map(items.include, value)),
    )


def either(first: Values, second: Values) -> Values:
    return Values(
        f"{first.description}, or {second.description}",
        lambda value: first.include(value) or second.include(value),
    )


FLAG = Values("a boolean", lambda value: type(value) is bool)
TEXT = Values("a string", lambda value: isinstance(value, str))
OBJECT = Values("an object", lambda value: type(value) is dict)
COUNT = Values("a count", lambda value: type(value) is int and value >= 0)
NAMES = list_of(TEXT)
LENGTHS = either(FLAG, list_of(COUNT))


def authority_of_role(role: object) -> int:
    """2 for a wire role that speaks as the system, 1 as the model, and 0 for any other."""
    spelled = str(role).lower() if isinstance(role, str | list) else ""
    return max([0, *[rank for word, rank in _WORDS_OF_AUTHORITY.items() if word in spelled]])


def is_usual_role(role: object) -> bool:
    """Ollama takes any word, and leaves it to the model who that is."""
    return str(role).lower() in _USUAL_ROLES


def authority_of(node: object) -> int:
    return 2 if type(node) is SystemMessage else 1 if type(node) is AssistantMessage else 0


def keeps_speaker(node: object, role: object) -> bool:
    """Whether `node` may go out under this wire role."""
    return authority_of_role(role) == authority_of(node)


def mark_keys(key: str) -> Hint:
    meaning = f"The other keys of its `{key}`, which go when the mark does."
    return Hint("$" + key, (*BLOCKS, *TOOLS), OBJECT, meaning, holds_keys=True)


_TEXT_OR_NULL = Values("a string or null", lambda value: value is None or isinstance(value, str))

# fmt: off
COMMON_HINTS = (
    Hint("$sent", EVERY_NODE, NAMES, "Digests of what broke a rule in a request that was read. While one matches, that goes back as it came."),
    Hint("$as_sent", EVERY_NODE, NAMES, "In documents of 0.1.0: the rules that this broke in a request that was read."),
    Hint("$model", EVERY_NODE, _TEXT_OR_NULL, "The model that the request was read with."),
    Hint("$vendor", EVERY_NODE, TEXT, "The vendor that was stated on reading."),
    Hint("$reply", EVERY_NODE, OBJECT, "Keys that a reply has and a request may not carry. They are never sent."),
)
"""Those of every format."""
JOIN = Hint("$join", MESSAGES, FLAG, "Whether it shares a turn with the message before it, if that has its role.")
INLINE = Hint("$inline", (SystemMessage,), FLAG, "It is a turn, and no part of the system field.")
MODEL_IN_BODY = Hint("$model_in_body", (Conversation,), FLAG, "The body names the model, as the URL usually does.")
# fmt: on
