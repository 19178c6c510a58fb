"""Decides how shapes are spelled as Python annotations."""

from collections.abc import Iterable

from .. import literals
from ..shapes import (
    Choice,
    Container,
    Definition,
    Free,
    Record,
    Scalar,
    Shape,
    Union,
    alternatives,
    resolve,
)

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_CONTAINERS = {"array": "list[{}]", "object": "dict[str, {}]"}


def annotation(shape: Shape, quote: bool = False) -> str:
    """With `quote`, names inside containers are strings, since they may be defined later."""
    match shape:
        case Definition() | Record():
            return shape.name
        case Scalar() if shape.known:
            return f"Literal{literals.python(list(shape.known))} | str"
        case Scalar():
            return _SCALARS[shape.json_type]
        case Free():
            return _CONTAINERS.get(shape.json_type or "", "{}").format("JsonValue")
        case Container():
            items = annotation(shape.items)
            defined_later = quote and not isinstance(shape.items, Free | Scalar | Choice)
            return _CONTAINERS[shape.json_type].format(repr(items) if defined_later else items)
        case Choice() if any(isinstance(value, float) for value in shape.values):
            return "JsonValue"
        case Choice():
            return f"Literal{literals.python(list(shape.values))}" if shape.values else "Never"
        case Union():
            return _either(annotation(branch) for branch in shape.branches)


def argument_annotation(shape: Shape) -> str:
    """As `annotation`, but a list of a union's members may be a list of only some of them."""
    match shape:
        case Container(json_type="array") if isinstance(resolve(shape.items), Union):
            return f"ListOf[{annotation(shape.items)}]"
        case Union():
            return _either(argument_annotation(branch) for branch in shape.branches)
    return annotation(shape)


def alias_value(definition: Definition) -> str:
    return _either(annotation(each, quote=True) for each in alternatives(definition))


def optional(annotation: str) -> str:
    return annotation if annotation.endswith("None") else f"{annotation} | None"


def _either(annotations: Iterable[str]) -> str:
    distinct = [each for each in dict.fromkeys(annotations) if each != "Never"] or ["Never"]
    return " | ".join(sorted(distinct, key=lambda each: each == "None"))
