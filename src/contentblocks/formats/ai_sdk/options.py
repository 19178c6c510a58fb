"""Cache marks in `providerOptions`, and our own entry there for fields that have no other place."""

from typing import Any

from ...model import CacheControl, ContentBlock, ValidationError
from ..stores.notes import OURS, foreign_options
from ..wire.extras import Node, merge
from ..wire.reading import Unread, WrongValue
from ..wire.values import Wire
from .hints import EXTRAS, MARK_TYPES

OPTIONS = "providerOptions"

_OUR_FIELDS = ("name", "citations", "issuer", "signature", "redacted", "provider_options")
_USUAL_MARK = "anthropic.cacheControl"


def peek(rest: Unread, option: str) -> Any:
    """The value of an option, which is named `provider.key`."""
    provider, _, key = option.partition(".")
    return rest.enter(OPTIONS).enter(provider).get(key)


def take(rest: Unread, option: str) -> Any:
    provider, _, key = option.partition(".")
    return rest.enter(OPTIONS).enter(provider).pop(key)


def take_text(rest: Unread, option: str) -> str | None:
    text: str | None = take(rest, option) if type(peek(rest, option)) is str else None
    return text


def put(wire: Wire, option: str, value: Any) -> None:
    provider, _, key = option.partition(".")
    if value is not None:
        merge(wire, OPTIONS, {provider: {key: value}})


def take_mark(block: ContentBlock, rest: Unread) -> bool:
    """Move onto `block` the mark in `rest`, which may be spelled for several providers."""
    spellings = []
    for option in MARK_TYPES if OPTIONS in rest else ():
        given = peek(rest, option)
        ttl = given.get("ttl") if type(given) is dict else None
        mark = block.cache_control or CacheControl(ttl if ttl in ("5m", "1h") else None)
        if given == _spelled(mark, option):
            take(rest, option)
            block.cache_control = mark
            spellings.append(option)
    if spellings and spellings != [_USUAL_MARK]:
        EXTRAS.set_hint(block, "$marks", spellings)
    return bool(spellings)


def put_mark(wire: Wire, block: ContentBlock) -> None:
    if block.cache_control:
        for option in EXTRAS.get(block, "$marks") or [_USUAL_MARK]:
            put(wire, option, _spelled(block.cache_control, option))


def _spelled(mark: CacheControl, option: str) -> Wire:
    return {**mark.to_dict(), "type": MARK_TYPES[option]}


def take_ours(node: Any, rest: Unread) -> None:
    """Set the fields of `node` that `put_ours` stored."""
    ours = rest.enter(OPTIONS).enter(OURS)
    names = [name for name in _OUR_FIELDS if name in ours and name in _fields_of(node)]
    if not names:
        return
    try:
        read = type(node).from_dict(node.to_dict() | {name: ours.pop(name) for name in names})
    except ValidationError as error:
        raise WrongValue(ours.source, error.path.split("/")[1], error.message) from None
    for name in names:
        if name == "provider_options":
            node.provider_options = read.provider_options | (node.provider_options or {})
        else:
            setattr(node, name, getattr(read, name))


def put_ours(wire: Wire, node: Node, written: tuple[str, ...] = ()) -> None:
    """Store the fields of `node` that have no key of their own, less those `written` already."""
    for name in _fields_of(node):
        value: Any = (
            foreign_options(node, EXTRAS.format)
            if name == "provider_options"
            else getattr(node, name)
        )
        if value is not None and name not in written:
            value = [item.to_dict() for item in value] if name == "citations" else value
            put(wire, f"{OURS}.{name}", value)


def _fields_of(node: Node) -> list[str]:
    is_message = hasattr(node, "role")
    return [name for name in _OUR_FIELDS if hasattr(node, name) and (name != "name" or is_message)]
