"""Decides how shapes are spelled as TypeScript types."""

import re

from .literals import compact_json
from .shapes import Choice, Container, Definition, Free, Record, Scalar, Shape, Union

_FREE = {None: "JsonValue", "array": "JsonValue[]", "object": "{ [key: string]: JsonValue }"}


def type_of(shape: Shape) -> str:
    match shape:
        case Definition() | Record():
            return shape.name
        case Free():
            return _FREE[shape.json_type]
        case Choice():
            return " | ".join(map(compact_json, shape.values)) or "never"
        case Scalar() if shape.excluded:
            return f"_Except<{' | '.join(map(compact_json, shape.excluded))}>"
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
            return " | ".join(map(type_of, shape.branches))


def property_name(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z_$][A-Za-z0-9_$]*", key) else compact_json(key)
