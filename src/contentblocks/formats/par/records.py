"""How PAR spells values: a variant is an array with its tag first, and None is a null key."""

from typing import Any

from ...model import CacheControl
from ..wire.extras import N, Node
from ..wire.reading import Unread, WrongValue
from ..wire.values import Wire
from .hints import EXTRAS

_TTLS: dict[Any, Any] = {None: None, "5m": ["Five_min"], "1h": ["One_hour"]}


def variant(holder: Any, key: str | int, payload: type | None = None) -> list[Any]:
    """The variant at `holder[key]`: its tag, and its payload if it is to have one."""
    value = holder.get(key) if type(holder) is dict else holder[key]
    shape = [str] if payload is None else [str, payload]
    if type(value) is not list or [type(item) for item in value] != shape:
        example = '["Tag"]' if payload is None else '["Tag", value]'
        raise WrongValue(holder, key, f"expected one of PAR's variants, an array like {example}")
    return value


def read_mark(fields: Wire) -> CacheControl | None:
    given = fields.get("cache_control")
    if given is None:
        return None
    for mark in map(CacheControl, _TTLS):
        if write_mark(mark) == given:
            return mark
    cause = 'expected {"type_": ["Ephemeral"], "ttl": ...} with null, ["Five_min"] or ["One_hour"]'
    raise WrongValue(fields, "cache_control", cause)


def write_mark(mark: CacheControl | None) -> Wire | None:
    if mark is None:
        return None
    return {"type_": ["Ephemeral"], "ttl": mark.ttl and list(_TTLS[mark.ttl])}


def keep_rest(node: N, rest: Unread, nullable: tuple[str, ...]) -> N:
    """Keep the unread keys. Of the `nullable` ones, note those that are missing, not the nulls."""
    for key in nullable:
        if rest.get(key) is None:
            rest.pop(key, None)
    if missing := [key for key in nullable if key not in rest.source]:
        EXTRAS.set_hint(node, "$missing", missing)
    return EXTRAS.keep(node, rest)


def complete(fields: Wire, node: Node, nullable: tuple[str, ...], as_read: bool) -> Wire:
    """The inverse of `keep_rest`. Only a record written `as_read` may lack a key."""
    EXTRAS.restore(fields, node)
    missing = (as_read and EXTRAS.get(node, "$missing")) or ()
    for key in nullable:  # PAR's own order
        value = fields.pop(key, None)
        if value is not None or key not in missing:
            fields[key] = value
    return fields
