"""Tell-tale keys and tags, by which a record shows which formats it can be in.

A reader keeps what it does not know, so it often takes another provider's body without complaint.
Only what a format cannot hold counts against it: compatible servers accept many extra keys.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from .format import Clues
from .registry import format_names, load_format

MESSAGE_KEYS = frozenset(["role", "content_blocks", "parts", "call_id"])
"""The keys that show an object to be one message."""

CANONICAL = Clues(
    body_keys="messages finish_reason",
    tool_keys="name",
    message_keys="content_blocks",
    roles="tool",
    layouts=("role as a word", "opening system message"),
)

_KINDS = ("body_keys", "tool_keys", "message_keys", "roles", "part_types", "part_keys")

Word = tuple[str, str]
"""The name of a field of `Clues`, and one of its words."""


def clue_against(data: Any, clues: Clues | None) -> str | None:
    """The path of the first thing, in a body, a list of messages or one, that the format lacks."""
    if clues is None or clues.is_strict:
        return None
    names = format_names()
    foreign = _foreign_words(clues, names)
    return next(
        (path for path, word in _words_in(data, _list_keys(names)) if word in foreign), None
    )


def _words(clues: Clues) -> frozenset[Word]:
    words = {(kind, word) for kind in _KINDS for word in getattr(clues, kind).split()}
    return frozenset(words | {("layouts", layout) for layout in clues.layouts})


@lru_cache(maxsize=64)
def _foreign_words(own: Clues, names: tuple[str, ...]) -> frozenset[Word]:
    others = filter(None, [CANONICAL, *[load_format(name).clues for name in names]])
    return frozenset().union(*map(_words, others)) - _words(own)


@lru_cache(maxsize=4)
def _list_keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([load_format(name).messages_key for name in names]))


def _words_in(data: Any, list_keys: tuple[str, ...]) -> Iterator[tuple[str, Word]]:
    if type(data) is list:
        yield from _in_messages(data, "")
    elif type(data) is dict:
        yield from _in_keys(data, "", "body_keys")
        if not MESSAGE_KEYS.isdisjoint(data):
            yield from _in_message(data, "")
        for key in list_keys:
            yield from _in_messages(data.get(key), f"/{key}")
        for path, tool in _objects(data.get("tools"), "/tools"):
            yield from _in_keys(tool, path, "tool_keys")


def _in_messages(messages: Any, path: str) -> Iterator[tuple[str, Word]]:
    for place, message in _objects(messages, path):
        if message is messages[0] and message.get("role") == "system":
            yield f"{place}/role", ("layouts", "opening system message")
        yield from _in_message(message, place)


def _in_message(message: dict[str, Any], path: str) -> Iterator[tuple[str, Word]]:
    yield from _in_keys(message, path, "message_keys")
    role, images = message.get("role"), message.get("images")
    if type(role) is list:
        yield f"{path}/role", ("layouts", "role as an array")
    elif type(role) is str:
        yield f"{path}/role", ("layouts", "role as a word")
        yield f"{path}/role", ("roles", role)
    if type(images) is list and images and type(images[0]) is str:
        yield f"{path}/images", ("layouts", "images as strings")
    for place, call in _objects(message.get("tool_calls"), f"{path}/tool_calls"):
        yield from _in_call(call, place)
    for key in ("content", "parts"):
        for place, part in _objects(message.get(key), f"{path}/{key}"):
            yield from _in_part(part, place)


def _in_call(call: dict[str, Any], path: str) -> Iterator[tuple[str, Word]]:
    function = call.get("function")
    arguments = function.get("arguments") if type(function) is dict else None
    if type(arguments) is str:
        yield f"{path}/function/arguments", ("layouts", "arguments as text")
    elif type(arguments) is dict and "type" not in call:
        yield f"{path}/function/arguments", ("layouts", "arguments as an object")


def _in_part(part: dict[str, Any], path: str) -> Iterator[tuple[str, Word]]:
    yield from _in_keys(part, path, "part_keys")
    tag = part.get("type")
    if tag is None and "text" in part:
        yield path, ("layouts", "part without a type")
    elif tag == "thinking" and type(part.get("thinking")) is str:
        yield f"{path}/type", ("layouts", "thinking as text")
    elif tag == "text" and "content" in part and "text" not in part:
        yield f"{path}/content", ("layouts", "typed parts with content")
    elif type(tag) is str:
        yield f"{path}/type", ("part_types", tag)


def _in_keys(holder: dict[Any, Any], path: str, kind: str) -> list[tuple[str, Word]]:
    return [(f"{path}/{key}", (kind, key)) for key in holder if holder[key] and type(key) is str]


def _objects(items: Any, path: str) -> list[tuple[str, dict[str, Any]]]:
    if type(items) is not list:
        return []
    return [(f"{path}/{index}", item) for index, item in enumerate(items) if type(item) is dict]
