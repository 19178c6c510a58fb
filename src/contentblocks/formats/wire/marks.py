"""Cache marks on the wire."""

from typing import Any, NamedTuple

from ...model import CacheControl, ContentBlock, Tool
from .extras import Extras, Other, merge
from .reading import Unread
from .values import HINT_ROOM, Wire

Markable = ContentBlock | Tool
"""What can have a cache mark."""


class MarkSpelling(NamedTuple):
    """A mark is the object `{tag: word}` at `key`."""

    key: str
    tag: str
    word: str
    has_ttl: bool = True
    looks_back: bool = True
    """The cache also looks for entries in the blocks before a mark, and not only at marks."""


CACHE_CONTROL = MarkSpelling("cache_control", "type", "ephemeral")
"""As the canonical form has it."""


def is_mark(holder: Wire, spelling: MarkSpelling) -> bool:
    mark = holder.get(spelling.key)
    return type(mark) is dict and mark.get(spelling.tag) == spelling.word


def take_mark(node: Markable, rest: Unread, spelling: MarkSpelling, extras: Extras) -> bool:
    """Move the mark in `rest`, if there is one, onto `node`."""
    if not is_mark(rest, spelling):
        return False
    mark = Unread(rest.pop(spelling.key), spelling.tag)
    has_ttl = spelling.has_ttl and mark.get("ttl") in ("5m", "1h")
    node.cache_control = CacheControl(mark.pop("ttl") if has_ttl else None)
    if mark:  # a hint, so that it goes when the mark does
        extras.set_hint(node, "$" + spelling.key, mark.leftovers(HINT_ROOM))
    return True


def write_mark(node: Any, spelling: MarkSpelling, extras: Extras) -> Wire:
    mark = {spelling.tag: spelling.word}
    if node.cache_control.ttl and spelling.has_ttl:
        mark["ttl"] = node.cache_control.ttl
    for name, item in (extras.get(node, "$" + spelling.key) or {}).items():
        merge(mark, name, item)
    return mark


def read_other(
    kind: type[Other], name: str, wire: Wire, spelling: MarkSpelling, extras: Extras
) -> Other:
    """An object of a type that has no canonical form, with its cache mark in the typed field."""
    rest = Unread(wire, "type")
    mark = Unread({spelling.key: rest.pop(spelling.key)} if is_mark(wire, spelling) else {})
    node = extras.read_other(kind, name, rest)
    take_mark(node, mark, spelling, extras)
    return node


def finish(wire: Wire, node: Markable, spelling: MarkSpelling, extras: Extras) -> Wire:
    """Add to a written block or tool its cache mark and its unread keys."""
    if node.cache_control:
        wire[spelling.key] = write_mark(node, spelling, extras)
    return extras.restore(wire, node) if node.provider_options else wire


def requested_ttl(mark: Any) -> str | None:
    """The lifetime of a request's top-level `cache_control`; None where it has none."""
    return str(mark.get("ttl") or "5m") if type(mark) is dict else None
