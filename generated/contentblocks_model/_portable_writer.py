# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Writes the portable form, which `_portable` describes."""

from typing import Any

from ._base import Model
from ._fields import layouts
from ._portable import (
    LARGEST_SAFE_INTEGER,
    REPLACED,
    STAND_IN,
    UNSAFE,
    VERSION,
    safe_keys,
    safe_number,
)
from ._runtime import dump
from .errors import ValidationError

_Outlined = tuple[Any, Any]
"""A value that any store takes, and the outline that restores it, or None if it needs none."""


def portable_json(value: Model, data: Any) -> str:
    """`data` is what `to_dict` has made of `value`, and is used up."""
    data, outline = _outlined_record(data, value)
    if outline is not None:
        message = f"the schema gives {value._kind} no place for the note of the portable form"
        raise ValidationError(message, code="not_allowed")
    return dump(data)


def _outlined(data: Any, source: Any = None) -> _Outlined:
    """`source` is what `data` was made of, where that may hold generated objects."""
    if isinstance(data, str):
        is_safe = "\0" not in data if data.isascii() else not UNSAFE.search(data)
        if is_safe:
            return data, None
        return UNSAFE.sub(STAND_IN, data), " ".join(REPLACED.findall(data))
    if isinstance(source, Model):
        return _outlined_record(data, source)
    if isinstance(data, dict):
        outline = {}
        for key, item in data.items():
            data[key], outline[key] = _outlined(item, source and source[key])
        return _with_safe_keys(data, outline, is_ordered=len(data) > 1)
    if isinstance(data, list):
        outlines = []
        for index, item in enumerate(data):
            data[index], inner = _outlined(item, source and source[index])
            outlines.append(inner)
        return data, outlines if outlines.count(None) < len(outlines) else None
    if isinstance(data, float):  # JavaScript writes 1.0 as 1, and jsonb 1e+22 with all its digits.
        return data, data if data.is_integer() else None
    if isinstance(data, int) and abs(data) > LARGEST_SAFE_INTEGER:
        return safe_number(data), data
    return data, None


def _outlined_record(data: dict[str, Any], source: Model) -> _Outlined:
    """The order of its fields is the schema's, so only that of its other keys is noted."""
    layout = layouts()[source._kind]
    attributes, holds = layout.attributes, layout.holds
    outline, others = {}, 0
    for key, item in data.items():
        if type(item) is str and item.isascii() and "\0" not in item:
            inner = None
        else:
            held = getattr(source, attributes[key]) if key in holds else None
            data[key], inner = _outlined(item, held)
        if key not in attributes and key not in layout.constants:
            outline[key] = inner
            others += 1
        elif inner is not None:
            outline[key] = inner
    if not outline:
        return data, None
    data, needed = _with_safe_keys(data, outline, is_ordered=others > 1)
    if needed is None or layout.note is None or layout.note in data:
        return data, needed
    data[layout.note] = VERSION + dump(outline)
    return data, None


def _with_safe_keys(data: dict[str, Any], outline: dict[str, Any], is_ordered: bool) -> _Outlined:
    if names := safe_keys(outline):
        return {names.get(key, key): item for key, item in data.items()}, outline
    is_needed = is_ordered or any(each is not None for each in outline.values())
    return data, outline if is_needed else None
