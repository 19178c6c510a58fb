"""`Format`, the one value that holds all that is known of a format."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..model import Conversation, Response, Tool
from .hints import Hint
from .keys import NO_KEYS, Keys
from .target import Target
from .tuning import Tuning
from .wire.assembler import Assembler
from .wire.values import Wire

if TYPE_CHECKING:
    from .wire.serving import ReplyWriter

Layout = Literal[
    "role as a word",
    "role as an array",
    "opening system message",
    "images as strings",
    "arguments as text",
    "arguments as an object",
    "typed parts with content",
    "part without a type",
    "thinking as text",
]
CacheScope = Literal["tools", "system", "messages"]
"""The first part of the prompt that a setting invalidates, and all that follows with it."""


class Clues(NamedTuple):
    """How to recognise a format: the tell-tale words that it can have, parted by spaces.

    A word that another format lists, and this one does not, speaks against this one.
    """

    body_keys: str = ""
    tool_keys: str = ""
    message_keys: str = ""
    roles: str = ""
    part_types: str = ""
    part_keys: str = ""
    layouts: tuple[Layout, ...] = ()
    reply_key: str | None = None
    """Where a reply looks like a message, the key that tells them apart."""
    has_roleless_items: bool = False
    """Whether an object with only a `type` may be an item of the history."""
    is_common: bool = False
    """Many vendors serve it, so it is the first guess for a body that fits several formats."""
    telling_keys: str = ""
    """Keys of a body that speak for this format, though others can have them too."""
    is_strict: bool = False
    """Its reader takes no other format's messages, so no word speaks against it."""


class Caching(NamedTuple):
    """What the provider's prompt cache depends on, besides the model."""

    is_automatic: bool = True
    """Whether it works without marks."""
    options: Mapping[str, CacheScope] = MappingProxyType({})
    """The request's keys, with dots between levels, whose change invalidates an entry."""
    server_history: Sequence[str] = ()
    """The request's keys that stand for a part of the prompt on the server."""
    lookback_note: str = ""


class Format(NamedTuple):
    """A format's translations, both ways, and the facts that the rest of the library asks for."""

    read_request: Callable[[Any, Any], Conversation]
    """Takes a body and a `Target`. The result shares nothing mutable with the body."""
    write_request: Callable[[Conversation, Any], Any]
    """Takes an adapted conversation and a `Target`. It is a private copy, whose JSON may be reused."""
    target: type[Target] = Target
    """Its limits and its own rules."""
    hints: Sequence[Hint] = ()
    keys: Keys = NO_KEYS
    clues: Clues | None = None
    caching: Caching | None = None
    """None where there is no prompt cache that a request controls or pays for."""

    read_response: Callable[[Any, Any, int | None], Response] | None = None
    assembler: Callable[[int | None], Assembler] | None = None
    write_response: Callable[[Response, Any], Any] | None = None
    """For formats in which replies are stored."""
    client_arguments: Callable[[Wire], Wire] | None = None

    export_block: Callable[[str, Wire], list[Any] | None] | None = None
    """For other formats: canonical blocks that say what one of this format's own blocks does.

    It is given the type's name without the prefix, and a copy of the data, from which it removes
    what it uses; the rest is listed. An empty list means that the block holds nothing for a model
    to read, and None that it is lost.
    """
    export_tool: Callable[[str, Wire], list[Tool] | None] | None = None
    """As `export_block`, for a tool."""

    messages_key: str = "messages"
    model_keys: tuple[str, ...] = ("model",)
    """Where a request or a reply names its model."""
    body_types: tuple[type, ...] = (dict,)
    as_json: Callable[[Any], Any] | None = None
    """Given a body that is not plain JSON, turns a framework's own objects in it into that."""
    versions: tuple[str, ...] = ()
    """The generations that `write_request` can be asked for."""

    reply_writer: Callable[[], type["ReplyWriter"]] | None = None
    """Gives the class that serves replies to this format's clients. Few programs need it loaded."""
    reasoning_keys: tuple[str, ...] = ()
    """The options of a reasoning block that its issuer needs back, and that a carrier may hold."""
    is_appendable: bool = False
    """Whether a reply after a user's turn opens a new item of the list under `messages_key`, and
    no item, and no rule that changes the request, depends on turns before or after those two.
    A `History` then writes each such stretch once. The writer must leave its input as it was."""
    tuning: Tuning | None = None
    """Where it has settings such as a seed or an effort. None for a format that no model is sent."""


def writer_in(package: str) -> Callable[[], type["ReplyWriter"]]:
    """For `Format.reply_writer`: the `Writer` of the package's `served` module."""
    return cache(lambda: import_module(".served", package).Writer)
