"""Takes in a format from outside the package, and holds it to the types that the rules rely on."""

import re
from collections.abc import Callable, Iterable
from threading import Lock
from typing import Any, TypeVar

from ..reports import quote
from .format import Clues, Format
from .registry import KNOWN_FORMATS
from .target import Target

# The command line's words for no format, and the library's own key in `provider_options`.
_RESERVED = ("canonical", "auto", "rows", "contentblocks")
_LOCK = Lock()
_given: dict[str, Format] = {}
"""As each was registered, which it may be again."""
Record = TypeVar("Record", Format, Clues)


def register_format(name: str, format: Format) -> None:
    """Make `name` a format for every function of this process. A name is given only once."""
    if not isinstance(format, Format):
        raise TypeError(f"expected a Format, found a {type(format).__name__}")
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise ValueError("a format's name is made of small letters, digits, - and _")
    checked = _checked(format)
    with _LOCK:
        if name in KNOWN_FORMATS and _given.get(name) is format:
            return
        if name in _RESERVED or name in KNOWN_FORMATS:
            raise ValueError(f"the name {quote(name)} is taken")
        KNOWN_FORMATS[name], _given[name] = checked, format


def _checked(format: Format) -> Format:
    """Each list may be given as any sequence, and each flag as any truth value."""
    if not (isinstance(format.target, type) and issubclass(format.target, Target)):
        raise TypeError("a format's target must be a subclass of Target")
    clues = format.clues and _like_defaults(format.clues, "Clues")
    return _like_defaults(format, "Format")._replace(clues=clues, target=_strict(format.target))


def _like_defaults(record: Record, owner: str) -> Record:
    defaults = record._field_defaults.items()
    fields = {
        name: _like(default, getattr(record, name), f"{owner}.{name}") for name, default in defaults
    }
    return record._replace(**fields)


def _like(default: object, value: Any, name: str) -> Any:
    """`value`, as the type that its default has."""
    if isinstance(default, bool):
        return bool(value)
    if isinstance(default, re.Pattern):
        return re.compile(value)
    if isinstance(default, str) and not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not a {type(value).__name__}")
    if isinstance(default, (tuple, frozenset)) and not isinstance(value, type(default)):
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise TypeError(f"{name} must be a collection, not a {type(value).__name__}")
        return type(default)(value)
    return value


def _strict(target: type[Target]) -> type[Target]:
    """A subclass whose attributes and answers have the types that `Target` declares."""

    def configure(self: Target) -> None:
        target.configure(self)
        for name, default in vars(Target).items():
            if not name.startswith("_") and not callable(default):
                given = getattr(self, name)
                if (value := _like(default, given, f"{target.__name__}.{name}")) is not given:
                    setattr(self, name, value)

    def answering_with_bool(method: Callable[..., object]) -> Callable[..., bool]:
        return lambda *arguments: bool(method(*arguments))

    questions = {
        name: answering_with_bool(getattr(target, name))
        for name, method in vars(Target).items()
        if getattr(method, "__annotations__", {}).get("return") is bool
    }
    return type(target.__name__, (target,), {**questions, "configure": configure})
