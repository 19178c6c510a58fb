# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""What the five passes over data share: tests of scalars, and the handling of free JSON.

A pass names its functions after the schema's types, as in `write_note`. No type is named `Any`, so
only the names here that end in `_any` may start with a pass's verb.
"""

import enum
import json
import re
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from json.encoder import encode_basestring_ascii
from math import isfinite
from typing import Any, Final, Literal, TypeAlias, TypeGuard, TypeVar

JsonValue: TypeAlias = Any
"""None, a bool, a finite number, a string, or a list or string-keyed dict of these."""

Unknown: TypeAlias = Literal["refuse", "keep"]
"""What a reader does with a key that the schema does not have."""

MAX_DEPTH: Final = 200
"""How many levels of objects and arrays a free JSON value or a recursive type may have."""


class Absent(enum.Enum):
    """The type of `ABSENT`."""

    ABSENT = "absent"


ABSENT: Final = Absent.ABSENT
"""Stands for a missing value in an optional field where None means null."""


class Mismatch(Exception):
    """Ends a pass at the first fault. It carries nothing, so that valid data pays for nothing."""


# A pass also lets Python find faults: a missing key, say, or a value that cannot be compared.
MISMATCHES: Final = (Mismatch, KeyError, TypeError, ValueError, AttributeError)
FAULTS: Final = (*MISMATCHES, RecursionError)
"""Running out of stack ends a pass too, but is no reason to try another branch."""

new: Final = object.__new__
quote: Final = encode_basestring_ascii
dump: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

KEEPING: Final = ContextVar("keeping", default=False)
"""Only an unknown key has a pass look here, so that other data does not pay for the option."""

_Result = TypeVar("_Result")

_LONGEST_KEY: Final = 60
_ALWAYS_VALID: Final = frozenset([str, int, bool, type(None)])
_UNESCAPED: Final = bytes(code for code in range(32, 127) if code not in b'"\\')


class RepeatedKey(ValueError):
    """JSON text in which an object has a key twice."""


def unique_members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook`. Without it, `json` drops all but the last value of a key."""
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter([key for key, _ in pairs]).most_common(1)
        shown = quote(key if len(key) <= _LONGEST_KEY else key[:_LONGEST_KEY] + "...")
        raise RepeatedKey(f"the object repeats the key {shown}, so a value would be lost")
    return members


def as_dict(value: object) -> dict[Any, Any]:
    """A plain dict for one of a subclass, which might invent missing keys."""
    if not isinstance(value, dict):
        raise Mismatch
    return dict(value)


# These narrow to `Any`, since compiled code would turn what is narrowed to `float` into one.
def is_number(value: object) -> TypeGuard[Any]:
    if isinstance(value, int):
        return not isinstance(value, bool)
    return isinstance(value, float) and isfinite(value)


def is_integer(value: object) -> TypeGuard[Any]:
    if isinstance(value, int):
        return not isinstance(value, bool)
    return isinstance(value, float) and value.is_integer()


def as_word(value: object) -> str | None:
    """What is safe to look up in a set of strings."""
    return value if isinstance(value, str) else None


def without_fraction(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def searcher(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).search


def is_one_of(value: object, choices: tuple[object, ...]) -> bool:
    """Like `in`, except that True is not 1."""
    if value not in choices:
        return False
    is_flag = isinstance(value, bool)
    return value in [each for each in choices if isinstance(each, bool) == is_flag]


def is_scalar(value: object) -> bool:
    if isinstance(value, float):
        return isfinite(value)
    return value is None or isinstance(value, (int, str))


def check_any(value: Any, room: int = MAX_DEPTH) -> None:
    if isinstance(value, dict) and room:
        for key, item in value.items():
            if not isinstance(key, str):
                raise Mismatch
            if type(item) is not str and type(item) not in _ALWAYS_VALID:
                check_any(item, room - 1)
    elif isinstance(value, list) and room:
        for item in value:
            if type(item) is not str and type(item) not in _ALWAYS_VALID:
                check_any(item, room - 1)
    elif not is_scalar(value):
        raise Mismatch


def checked_parsed(value: Any, room: int = MAX_DEPTH) -> Any:
    """What `json` has parsed can only be wrong by its depth, or by a number that is not finite."""
    if type(value) is dict and room:
        for item in value.values():
            if type(item) is not str and type(item) not in _ALWAYS_VALID:
                checked_parsed(item, room - 1)
    elif type(value) is list and room:
        for item in value:
            if type(item) is not str and type(item) not in _ALWAYS_VALID:
                checked_parsed(item, room - 1)
    elif not is_scalar(value):
        raise Mismatch
    return value


def copy_any(value: Any, room: int = MAX_DEPTH) -> Any:
    if isinstance(value, dict) and room:
        members = {**value}
        for key in value:
            if not isinstance(key, str):
                raise Mismatch
            item = members[key]
            if type(item) is not str and type(item) not in _ALWAYS_VALID:
                members[key] = copy_any(item, room - 1)
        return members
    if isinstance(value, list) and room:
        items = []
        for item in value:
            items.append(
                item
                if type(item) is str or type(item) in _ALWAYS_VALID
                else copy_any(item, room - 1)
            )
        return items
    if not is_scalar(value):
        raise Mismatch
    return value


def reading_with(unknown: object, read: Callable[..., _Result], *arguments: Any) -> _Result:
    if unknown != "keep":
        raise ValueError(f'unknown must be "refuse" or "keep", not {unknown!r}')
    token = KEEPING.set(True)
    try:
        return read(*arguments)
    finally:
        KEEPING.reset(token)


def unknown_keys(data: Any, known: tuple[str, ...], note: str | None = None) -> dict[str, Any]:
    """A copy of what a closed record has no field for, where the schema or the caller allows it."""
    others = {key: item for key, item in data.items() if key not in known}
    if not isinstance(others.get(note, ""), str) or not (KEEPING.get() or [*others] == [note]):
        raise Mismatch
    return other_keys(others, known)


def other_keys(others: Any, known: tuple[str, ...]) -> dict[str, Any]:
    copy = {}
    for key, item in as_dict(others).items():
        if not isinstance(key, str) or key in known:
            raise Mismatch
        copy[key] = copy_any(item)
    return copy


def was_null(holder: object, name: str) -> bool:
    """Whether a keyword-only field, in which None also stands for absent, was read as null."""
    return name in (getattr(holder, "_added", None) or ())


def write_any(value: Any, out: list[str], room: int = MAX_DEPTH) -> None:
    """For the small values that are usual, this is faster than setting up `json`'s encoder."""
    if isinstance(value, dict) and room:
        separator = "{"
        for key, item in value.items():
            out.append(separator)
            separator = ","
            out.append(quote(key))
            out.append(":")
            if type(item) is str:
                out.append(quote(item))
            else:
                write_any(item, out, room - 1)
        out.append("}" if value else "{}")
    elif isinstance(value, list) and room:
        separator = "["
        for item in value:
            out.append(separator)
            separator = ","
            if type(item) is str:
                out.append(quote(item))
            else:
                write_any(item, out, room - 1)
        out.append("]" if value else "[]")
    else:
        append_scalar(value, out)


def append_scalar(value: Any, out: list[str]) -> None:
    if type(value) is int:
        out.append(str(value))
    elif type(value) is bool:
        out.append("true" if value else "false")
    elif value is None:
        out.append("null")
    elif isinstance(value, int):
        out.append(int.__repr__(value))
    elif isinstance(value, float) and isfinite(value):
        out.append(float.__repr__(value))
    elif isinstance(value, str):
        out.append(quote(value))
    else:
        raise Mismatch


def append_members(members: dict[str, Any], out: list[str]) -> None:
    """Adds to an object that has been opened and has a member already."""
    for key, item in members.items():
        out.append(f",{quote(key)}:")
        write_any(item, out)


def enclose(out: list[str], start: int) -> None:
    """Makes an object of the members from `start` on, each of which begins with a comma."""
    if len(out) == start:
        out.append("{}")
    else:
        out[start] = "{" + out[start][1:]
        out.append("}")


def append_base64(text: str, out: list[str]) -> None:
    """Seeing that megabytes need no escapes takes a fraction of the time of quoting them."""
    if text.isascii() and not text.encode().translate(None, _UNESCAPED):
        out.extend(('"', text, '"'))
    else:
        out.append(quote(text))
