"""Plain JSON values: copying them, and making them from the SDKs' objects."""

import marshal
import math
from base64 import b64encode
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any

from ...model import MAX_DEPTH
from ...reports import FormatError, pointer_step

Wire = dict[str, Any]

_LEAVES = frozenset({str, int, bool, float, type(None)})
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


def copied(value: Any) -> Any:
    """A deep copy of JSON data, several times faster than one made in Python."""
    if type(value) is dict:
        for item in value.values():
            if type(item) not in _LEAVES:
                break
        else:
            return value.copy()
    # Version 2 has no back-references, so a value that holds itself is refused.
    return marshal.loads(marshal.dumps(value, 2))


def plain(value: Any, depth: int = 0) -> Any:
    """A JSON copy of `value`, which may hold SDK objects, bytes, tuples and enums."""
    if value is None or type(value) in (str, int, bool):
        return value
    if depth > MAX_DEPTH:
        raise FormatError(f"nested deeper than {MAX_DEPTH} levels", code="format")
    if isinstance(value, Mapping):
        return {str(key): _child(key, item, depth) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_child(index, item, depth) for index, item in enumerate(value)]
    if hasattr(type(value), "model_fields"):
        return plain(_set_fields(value), depth)
    return _scalar(value)


def _child(key: Any, value: Any, depth: int) -> Any:
    try:
        return plain(value, depth + 1)
    except FormatError as error:
        raise FormatError(error.message, pointer_step(key) + error.path, code="format") from None


def _set_fields(model: Any) -> Wire:
    """The fields of a Pydantic object that its sender set, under their wire names."""
    fields, was_set = type(model).model_fields, model.model_fields_set
    declared = {
        fields[name].alias or name: value
        for name, value in vars(model).items()
        if name in was_set and name in fields and name not in _CLIENT_SIDE
    }
    undeclared = model.model_extra or {}
    return declared | {key: value for key, value in undeclared.items() if key[:2] != "__"}


def _scalar(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, (bytes, bytearray)):
        return b64encode(value).decode()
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


def without_voids(wire: Wire) -> Wire:
    """`wire` less the keys that say nothing, which providers add to replies at will."""
    return {key: value for key, value in wire.items() if not is_void(value)}


def strings_in(value: Any, keys: tuple[str, ...]) -> Iterator[str]:
    """The strings that `keys`, taken in their order, lead to at any depth of `value`."""
    if type(value) is str:
        yield value
    elif type(value) is list:
        for item in value:
            yield from strings_in(item, keys)
    elif type(value) is dict:
        for key in keys:
            yield from strings_in(value.get(key), keys)
