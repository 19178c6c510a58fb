"""Plain JSON values: copying them, and making them from the SDKs' objects."""

import math
from base64 import b64encode
from collections.abc import Callable, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any, TypeAlias

from ...model import MAX_DEPTH, pointer_step
from ...reports import FormatError

Wire = dict[str, Any]
Number: TypeAlias = Any
"""An integer or a float, as JSON spelled it. Compiled code would make 1.0 of 1 in a `float`."""

OPTION_ROOM = MAX_DEPTH - 1
"""The levels that a value may have among a format's options, whose own object takes one."""
HINT_ROOM = OPTION_ROOM - 1
"""The same, inside a hint."""
BODY_ROOM = MAX_DEPTH + 20
"""The levels of a whole body: its own structure, and free JSON at the deepest place in it."""

_PLAIN = frozenset({str, int, bool, type(None)})
# What the SDKs add to their objects; no provider sent it.
_CLIENT_SIDE = frozenset(
    {
        "automatic_function_calling_history",
        "parsed",
        "parsed_arguments",
        "parsed_output",
        "sdk_http_response",
        "snapshot",
    }
)


def copied(value: Any, room: int = BODY_ROOM) -> Any:
    """A deep copy of `value`, of up to `room` levels, as JSON data.

    It may hold SDK objects, bytes, tuples and enums.
    """
    kind: type = type(value)
    if kind is dict or kind is list:
        copy = value.copy()
    elif kind in _PLAIN:
        return value
    elif unpack := _unpacker(kind):
        copy = unpack(value)
    else:
        return _scalar(value)
    if room <= 0:
        raise FormatError(f"nested deeper than {MAX_DEPTH} levels", code="format")
    key: Any = ""
    try:
        if type(copy) is dict:
            members: dict[Any, Any] = copy
            for key, item in members.items():
                if type(key) is not str:
                    return copied(_with_text_keys(members), room)
                if type(item) is not str and type(item) not in _PLAIN:
                    members[key] = copied(item, room - 1)
        else:
            items: list[Any] = copy
            for item in items:
                if type(item) is not str:  # Most arrays in a schema have only strings.
                    for key in range(len(items)):
                        items[key] = copied(items[key], room - 1)
                    break
    except FormatError as error:
        raise FormatError(error.message, pointer_step(key) + error.path, code="format") from None
    return copy


def _with_text_keys(mapping: Mapping[Any, Any]) -> Wire:
    return {str(key.value if isinstance(key, Enum) else key): item for key, item in mapping.items()}


@lru_cache(maxsize=2048)
def _unpacker(kind: Any) -> Callable[[Any], Any] | None:
    """Makes a new dict or list of a container's items; None for what is no container."""
    if issubclass(kind, (list, tuple)):
        return list
    if issubclass(kind, Mapping):
        return _with_text_keys
    if not hasattr(kind, "model_fields"):
        return None
    fields = {n: f.alias or n for n, f in kind.model_fields.items() if n not in _CLIENT_SIDE}
    keeps_names = list(fields.values()) == list(kind.model_fields)

    def set_fields(model: Any) -> Wire:
        """The fields of a Pydantic object that its sender set, under their wire names."""
        values: Wire = model.__dict__
        was_set: set[str] = model.__pydantic_fields_set__
        if keeps_names and was_set == values.keys():
            wire = values.copy()
        else:
            wire = {}
            for name in values:
                if name in was_set and name in fields:
                    wire[fields[name]] = values[name]
        if undeclared := model.__pydantic_extra__:
            wire.update({key: item for key, item in undeclared.items() if key[:2] != "__"})
        return wire

    return set_fields


def _scalar(value: Any) -> Any:
    if isinstance(value, Enum):
        return copied(value.value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, (bytes, bytearray)):
        return b64encode(value).decode()
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise FormatError("found NaN or an infinity, which JSON does not have", code="format")
        return float(value)
    if hasattr(value, "isoformat"):
        return value.isoformat().replace("+00:00", "Z")
    raise FormatError(f"found a {type(value).__name__}, which is not JSON data", code="format")


def is_void(value: Any) -> bool:
    """Whether a wire value says nothing: null, or an empty string, list or object."""
    return not value and not isinstance(value, (int, float))


def holds_content(value: Any) -> bool:
    """Whether a wire value has text or objects in it, as against numbers and switches."""
    if type(value) is list:
        return any(map(holds_content, value))
    return bool(value) and isinstance(value, (str, dict))


def without_voids(wire: Wire) -> Wire:
    """`wire` less the keys that say nothing, which providers add to replies at will."""
    return {key: value for key, value in wire.items() if not is_void(value)}


def without_path(wire: Wire, path: tuple[str, ...]) -> Wire:
    """A copy, also without the objects that this leaves empty."""
    copy, key = dict(wire), path[0]
    if len(path) == 1:
        copy.pop(key, None)
    elif type(copy.get(key)) is dict:
        copy[key] = without_path(copy[key], path[1:])
        if not copy[key]:
            del copy[key]
    return copy
