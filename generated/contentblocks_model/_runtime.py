# Generated from the schema. Do not edit: run `make generate`.
"""What the four passes over data share: tests of scalars, and the handling of free JSON."""

import enum
import json
from json.encoder import encode_basestring_ascii
from math import isfinite
from typing import Any, Final, TypeAlias

JsonValue: TypeAlias = Any
"""None, a bool, a finite number, a string, or a list or string-keyed dict of these."""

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
FAULTS: Final = (Mismatch, KeyError, TypeError, ValueError, AttributeError, RecursionError)

new: Final = object.__new__
quote: Final = encode_basestring_ascii
dump: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def as_dict(value: object) -> dict[Any, Any]:
    """A plain dict for one of a subclass, which might invent missing keys."""
    if not isinstance(value, dict):
        raise Mismatch
    return dict(value)


def is_number(value: object) -> bool:
    if isinstance(value, int):
        return not isinstance(value, bool)
    return isinstance(value, float) and isfinite(value)


def is_integer(value: object) -> bool:
    if isinstance(value, int):
        return not isinstance(value, bool)
    return isinstance(value, float) and value.is_integer()


def is_one_of(value: object, choices: tuple[object, ...]) -> bool:
    """Like `in`, except that True is not 1."""
    return any(
        value == each and isinstance(value, bool) == isinstance(each, bool) for each in choices
    )


def is_scalar(value: object) -> bool:
    if isinstance(value, float):
        return isfinite(value)
    return value is None or isinstance(value, (int, str))


def check_any(value: Any, room: int = MAX_DEPTH) -> None:
    if isinstance(value, dict) and room:
        for key in value:
            if not isinstance(key, str):
                raise Mismatch
            item = value[key]
            if type(item) is not str and type(item) is not int:
                check_any(item, room - 1)
    elif isinstance(value, list) and room:
        for item in value:
            if type(item) is not str and type(item) is not int:
                check_any(item, room - 1)
    elif not is_scalar(value):
        raise Mismatch


def copy_any(value: Any, room: int = MAX_DEPTH) -> Any:
    if isinstance(value, dict) and room:
        members = {**value}
        for key, item in value.items():
            if not isinstance(key, str):
                raise Mismatch
            if type(item) is not str and type(item) is not int:
                members[key] = copy_any(item, room - 1)
        return members
    if isinstance(value, list) and room:
        items = []
        for item in value:
            items.append(item if type(item) is str else copy_any(item, room - 1))
        return items
    if not is_scalar(value):
        raise Mismatch
    return value


def write_any(value: Any) -> str:
    check_any(value)
    return dump(value)
