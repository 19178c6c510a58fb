"""Decides how shapes are described on the reference page."""

from .literals import compact_json, markdown
from .shapes import Choice, Container, Definition, Free, Record, Scalar, Shape, Union


def describe(shape: Shape) -> str:
    match shape:
        case Definition() | Record():
            return f"[{shape.name}](#{shape.name.lower()})"
        case Free():
            return shape.json_type or "any JSON"
        case Choice():
            return " or ".join(map(_code, shape.values)) or "nothing"
        case Scalar():
            return shape.json_type + _notes(shape)
        case Container():
            return f"{shape.json_type} of {describe(shape.items)}{_notes(shape)}"
        case Union():
            branches = " or ".join(map(describe, shape.branches))
            return f"{branches}, with conditions" if shape.conditions else branches


def _code(value: object) -> str:
    return markdown(f"`{compact_json(value)}`")


def _notes(shape: Scalar | Container) -> str:
    notes = [f"{keyword} {bound}" for keyword, bound in shape.limits.items()]
    if isinstance(shape, Scalar):
        notes += [f"matches {_code(shape.pattern)}"] if shape.pattern else []
        notes += [f"not {', '.join(map(_code, shape.excluded))}"] if shape.excluded else []
    return f" ({'; '.join(notes)})" if notes else ""
