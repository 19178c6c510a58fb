"""Decides how shapes are spelled as TypeScript types."""

import re
from typing import Any

from .literals import compact_json
from .shapes import Choice, Container, Definition, Field, Free, Model, Record, Scalar, Shape, Union

_FREE = {None: "JsonValue", "array": "JsonValue[]", "object": "{ [key: string]: JsonValue }"}
_MOST_PREFIXES = 300
"""Each stands for some seventy members of a union, and TypeScript takes only so many."""


def context(model: Model) -> dict[str, Any]:
    return {
        "type_of": type_of,
        "field_type": field_type,
        "property_name": property_name,
        "has_catch_all": any(record.open_tag for record in model.records),
    }


def _any_name_except(known: tuple[str, ...]) -> str:
    """Any other name shares some prefix with a known one, and then ends or takes another turn."""
    turns: dict[str, set[str]] = {}
    for name in known:
        for end in range(min(len(name), _MOST_PREFIXES) + 1):
            turns.setdefault(name[:end], set()).update(name[end : end + 1])
    if len(turns) > _MOST_PREFIXES:
        return " string"
    members = [compact_json(prefix) for prefix in turns if prefix not in known]
    for prefix, taken in turns.items():
        characters = " | ".join(map(compact_json, sorted(taken))) or "never"
        members.append(f"_Turning<{compact_json(prefix)}, {characters}>")
    return "\n    | ".join(["", *members])


def type_of(shape: Shape) -> str:
    match shape:
        case Definition() | Record():
            return shape.name
        case Free():
            return _FREE[shape.json_type]
        case Choice():
            return " | ".join(map(compact_json, shape.values)) or "never"
        case Scalar() if shape.known:
            return " | ".join([*map(compact_json, shape.known), "(string & {})"])
        case Scalar():
            return "number" if shape.json_type == "integer" else shape.json_type
        case Container(json_type="object"):
            return f"{{ [key: string]: {type_of(shape.items)} }}"
        case Container():
            items = type_of(shape.items)
            return f"({items})[]" if " | " in items else f"{items}[]"
        case Union():
            return " | ".join(dict.fromkeys(map(type_of, shape.branches)))


def field_type(field: Field, record: Record) -> str:
    if field is record.open_tag and isinstance(field.shape, Scalar):
        return _any_name_except(field.shape.excluded)
    return f" {type_of(field.shape)}"


def property_name(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z_$][A-Za-z0-9_$]*", key) else compact_json(key)
