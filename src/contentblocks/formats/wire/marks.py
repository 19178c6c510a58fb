"""Cache marks on the wire, in their three spellings."""

from typing import Any

from ...model import CacheControl
from .extras import Extras, Other, merge
from .reading import Unread
from .values import Wire

CACHE_CONTROL = "cache_control"
BREAKPOINT = "prompt_cache_breakpoint"
CACHE_POINT = "cachePoint"

_TAGS = {
    CACHE_CONTROL: ("type", "ephemeral"),
    BREAKPOINT: ("mode", "explicit"),
    CACHE_POINT: ("type", "default"),
}


def is_mark(holder: Wire, key: str) -> bool:
    mark, (tag, value) = holder.get(key), _TAGS[key]
    return type(mark) is dict and mark.get(tag) == value


def take_mark(node: Any, rest: Unread, key: str, extras: Extras) -> bool:
    """Move the mark at `rest[key]`, if there is one, onto `node`."""
    if not is_mark(rest, key):
        return False
    mark = Unread(rest.pop(key), _TAGS[key][0])
    has_ttl = key != BREAKPOINT and mark.get("ttl") in ("5m", "1h")
    node.cache_control = CacheControl(mark.pop("ttl") if has_ttl else None)
    if mark:  # a hint, so that it goes when the mark does
        extras.set_hint(node, "$" + key, mark.leftovers())
    return True


def write_mark(node: Any, key: str, extras: Extras) -> Wire:
    tag, value = _TAGS[key]
    mark = {tag: value}
    if node.cache_control.ttl and key != BREAKPOINT:
        mark["ttl"] = node.cache_control.ttl
    for name, item in (extras.get(node, "$" + key) or {}).items():
        merge(mark, name, item)
    return mark


def read_other(kind: type[Other], name: str, wire: Wire, key: str, extras: Extras) -> Other:
    """An object of a type that has no canonical form, with its cache mark in the typed field."""
    rest = Unread(wire, "type")
    mark = Unread({key: rest.pop(key)} if is_mark(wire, key) else {})
    node = extras.read_other(kind, name, rest)
    take_mark(node, mark, key, extras)
    return node


def finish(wire: Wire, node: Any, key: str, extras: Extras) -> Wire:
    """Add to a written block or tool its cache mark and its unread keys."""
    if node.cache_control:
        wire[key] = write_mark(node, key, extras)
    return extras.restore(wire, node) if node.provider_options else wire


def requested_ttl(mark: Any) -> str | None:
    """The lifetime of a request's top-level `cache_control`; None where it has none."""
    return (mark.get("ttl") or "5m") if type(mark) is dict else None
