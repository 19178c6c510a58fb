"""Gemini takes each key in camelCase or snake_case, and a lone object in place of a list."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..wire.extras import Node
from ..wire.reading import maybe, objects
from ..wire.values import Wire
from .hints import EXTRAS


@lru_cache(maxsize=256)
def snake(key: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), key)


@lru_cache(maxsize=256)
def camel(key: str) -> str:
    return re.sub("_([a-z])", lambda letter: letter[1].upper(), key)


class Spelling:
    """Notes how the keys of one node were spelled."""

    __slots__ = ("_lone", "_snake")

    def __init__(self) -> None:
        self._snake: list[str] = []
        self._lone: list[str] = []

    def key(self, wire: Wire, name: str) -> str:
        """The key under which `wire` has the field whose camelCase name is `name`."""
        if wire.get(name) is not None or wire.get(snake(name)) is None:
            return name
        self._snake.append(name)
        return snake(name)

    def objects(self, wire: Wire, key: str) -> list[Wire]:
        if type(wire.get(key)) is not dict:
            return objects(wire, key)
        self._lone.append(key)
        return [wire[key]]

    def note(self, node: Node) -> Any:
        if self._snake:
            EXTRAS.set_hint(node, "$snake", self._snake)
        if self._lone:
            EXTRAS.set_hint(node, "$lone", self._lone)
        return node


def speller(node: Node) -> Callable[[str], str]:
    """Gives the key for a camelCase name, as `node` spelled it."""
    names = node.provider_options and EXTRAS.get(node, "$snake")
    return (lambda name: snake(name) if name in names else name) if names else str


def listed(items: list[Wire], node: Node, key: str) -> Wire | list[Wire]:
    return items[0] if len(items) == 1 and key in (EXTRAS.get(node, "$lone") or ()) else items


def in_camel_case(wire: Wire) -> Wire:
    """The server writes camelCase, but a reply that was dumped from the SDK has snake_case."""
    if "_" not in "".join(wire):
        return wire
    return {camel(key): value for key, value in wire.items()}


def object_at(wire: Wire, key: str) -> Wire:
    """In camelCase, and empty where there is none."""
    return in_camel_case(maybe(wire, key, dict) or {})
