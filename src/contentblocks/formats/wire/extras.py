"""The one mechanism that makes every format lossless.

`provider_options[format]` holds two things. Wire keys that no reader took stand in the wire's own
shape, and are merged back on writing. Hints, whose keys start with `$`, say how the wire spelled
what the canonical fields hold. Neither holds content, so an edit to a field always shows.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from ...model import MAX_DEPTH, OtherBlock, OtherTool
from .reading import Unread, payload
from .values import OPTION_ROOM, Wire, copied, is_void, without_voids


class Node(Protocol):
    """Anything that has provider options."""

    provider_options: Any


N = TypeVar("N", bound=Node)
Other = TypeVar("Other", OtherBlock, OtherTool)

OWN_PREFIX = "app:"
"""Starts the keys that are the application's, in a block or tool whose others are a provider's."""

_OWN_KEYS = ("type", "cache_control", "provider_options", "$exact")


def is_hint(key: str) -> bool:
    """A wire key that starts with `$` is stored with a second one, so the two never clash."""
    return "$" in key and key[0] == "$" and key[1:2] != "$"


def has_hint(options: Wire) -> bool:
    for key in options:
        if is_hint(key):
            return True
    return False


def _stored_key(key: str) -> str:
    return "$" + key if key[:1] == "$" else key


class Extras:
    """Reads and writes one format's share of `provider_options`."""

    __slots__ = ("format", "prefix")

    def __init__(self, format: str) -> None:
        self.format = format
        self.prefix = format + "."

    def keep(self, node: N, rest: Unread) -> N:
        """Store on `node` the keys that are still unread."""
        if rest and (left := rest.leftovers()):
            if "$" in "".join(left):
                left = {_stored_key(key): left[key] for key in left}
            if node.provider_options is None:
                node.provider_options = {self.format: left}
            else:
                self._options(node).update(left)
        return node

    def set_hint(self, node: N, name: str, value: Any = True) -> N:
        if node.provider_options is None:
            node.provider_options = {self.format: {name: value}}
        else:
            self._options(node)[name] = value
        return node

    def get(self, node: Node, key: str) -> Any:
        """A hint or an unread key of `node`; None where it has none."""
        options = node.provider_options
        return options[self.format].get(key) if options and self.format in options else None

    def has(self, node: Node) -> bool:
        """Whether `node` has anything of this format."""
        return bool(node.provider_options) and self.format in node.provider_options

    def restore(self, wire: Wire, node: Node) -> Wire:
        """Merge the unread keys of `node` into `wire`. What is written already wins."""
        options = node.provider_options
        if options and self.format in options:
            for key, value in options[self.format].items():
                if key[:1] != "$":
                    merge(wire, key, value)
                elif key[1:2] == "$":
                    merge(wire, key[1:], value)
        return wire

    def drop(self, node: Node, *keys: str) -> None:
        if not keys or not self.has(node):
            return
        options = self._options(node)
        for key in keys:
            options.pop(key, None)
        if not options:
            del node.provider_options[self.format]
            node.provider_options = node.provider_options or None

    def drop_voids(self, node: Node) -> None:
        """For replies, which have nulls and empty values at the provider's whim."""
        for key, value in self.unread(node):
            if type(value) is dict:
                value = node.provider_options[self.format][key] = without_voids(value)
            if is_void(value):
                self.drop(node, key)

    def take_out(self, node: Node, is_wanted: Callable[[str, Any], bool]) -> Wire:
        """Remove some of the wire keys of `node`, and return those of them that say something."""
        taken = {key: value for key, value in self.unread(node) if is_wanted(key, value)}
        self.drop(node, *taken)
        return without_voids(taken)

    def read_other(self, kind: type[Other], name: str, rest: Unread) -> Other:
        """Keep an object that has no canonical type, under this format's prefix."""
        data = rest.leftovers(MAX_DEPTH)
        node = kind(self.prefix + name, data)
        for key in [key for key in data if key in _OWN_KEYS or key.startswith(OWN_PREFIX)]:
            self._options(node)[_stored_key(key)] = payload(rest.source, key, OPTION_ROOM)
            del data[key]
        return node

    def write_other(self, node: OtherBlock | OtherTool, *, tagged: bool = True) -> Wire:
        tag = {"type": node.type_name.removeprefix(self.prefix)} if tagged else {}
        return {**tag, **node.data}

    def unread(self, node: Node) -> list[tuple[str, Any]]:
        """The wire keys of `node`, without its hints."""
        options = node.provider_options
        if not options or self.format not in options:
            return []
        return [it for it in options[self.format].items() if "$" not in it[0] or not is_hint(it[0])]

    def _options(self, node: Node) -> Wire:
        if node.provider_options is None:
            node.provider_options = {}
        options: Wire = node.provider_options.setdefault(self.format, {})
        return options


def merge(wire: Wire, key: str, value: Any) -> None:
    """Set `wire[key]` unless it is written already; two objects are merged in the same way."""
    if key not in wire:
        wire[key] = copied(value) if isinstance(value, (dict, list)) else value
    elif type(value) is float and type(wire[key]) is int and value == wire[key]:
        wire[key] = value  # the same count, as it was spelled
    elif type(value) is dict and type(wire[key]) is dict:
        wire[key] = dict(wire[key])  # It may be the block's own.
        for inner, item in value.items():
            merge(wire[key], inner, item)


def present(**values: Any) -> Wire:
    """The given values, less those that are None."""
    return {key: value for key, value in values.items() if value is not None}
