"""Holds an edited schema to what the hand-written code was written for.

The contract lists, for each definition, the facts that such code relies on. An edit that removes
one, or adds one that the code could not handle unawares, stops the generator.
"""

import json
from pathlib import Path
from typing import Any

from ..errors import GeneratorError
from ..reading.documents import read_json
from ..runtime._pointers import below
from ..shapes import Choice, Container, Definition, Field, Model, Record, Shape, Union, alternatives
from .features import Features

_BINDING_ANNOTATIONS = (
    "x-accessor",
    "x-bytes",
    "x-own-prefix",
    "x-part",
    "x-private",
    "x-role",
    "x-spells",
    "x-text",
)
_FREE_TO_ADD = ("keyword ", "view ")


def check(model: Model, features: Features, path: str) -> None:
    contract = read_json(Path(path))
    # Code that meets a block or a tool which it does not know lists it, so these may be added.
    members = [r for union in (features.block, features.tool) if union for r in union.records]
    additions = {f"member {each.name}" for each in members if each.name not in contract}
    for name, relied_on in contract.items():
        definition = model.definitions.get(name)
        facts = _facts(definition) if definition else []
        gone = [each for each in relied_on if each not in facts]
        new = [
            each
            for each in facts
            if each not in relied_on and each not in additions and not each.startswith(_FREE_TO_ADD)
        ]
        if gone or new:
            place = definition.place if definition else below(model.place, "$defs", name)
            raise GeneratorError(place, _advice(gone, new, below(f"{path}#", name)))


def _advice(gone: list[str], new: list[str], entry: str) -> str:
    faults = {"relies on": gone, "cannot handle": new}
    causes = [f"{words} {_quoted(facts)}" for words, facts in faults.items() if facts]
    edit = f"add {_quoted(new)} to" if not gone else "make the same change in"
    return (
        f"the hand-written code {' and '.join(causes)}. Undo this edit, or first change each "
        f"format's reader and writer to suit it, and then {edit} {entry}."
    )


def _quoted(facts: list[str]) -> str:
    return ", ".join(map(json.dumps, facts))


def _facts(definition: Definition) -> list[str]:
    shape = definition.shape
    facts = _annotations(definition.annotations)
    for name, view in definition.annotations.get("x-views", {}).items():
        facts.append(f"view {name}: {view['take']} {view['of']} {view.get('field', '')}".strip())
    if isinstance(shape, Union):
        return facts + [f"member {_type(each)}" for each in alternatives(shape)]
    if not isinstance(shape, Record):
        return [*facts, f"type {_type(shape)}"]
    facts += [f"tag {key}: {value}" for key, value in shape.constants.items()]
    for index, field in enumerate(shape.fields, 1):
        how = f"argument {index}" if shape.is_positional(field) else "keyword"
        facts.append(f"{how} {_field(field)}")
    facts += [f"note {shape.note.key}"] if shape.note else []
    return facts + ([f"other keys: {_type(shape.rest)}"] if shape.rest else [])


def _field(field: Field) -> str:
    declaration = f"{field.key}{'' if field.required else '?'}: {_type(field.shape)}"
    return ", ".join([declaration, *_annotations(field.annotations)])


def _annotations(annotations: dict[str, Any]) -> list[str]:
    binding = [key for key in _BINDING_ANNOTATIONS if key in annotations]
    return [key + _words(annotations[key]) for key in binding]


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return "".join(f" {key}={value[key]}" for key in sorted(value))
    return "" if value is True else f" {value}"


def _type(shape: Shape) -> str:
    """Limits and patterns are left out: a value that breaks one is refused, not misread."""
    match shape:
        case Definition() | Record():
            return shape.name
        case Choice():
            return " | ".join(sorted(map(repr, shape.values)))
        case Container():
            return f"{shape.json_type} of {_type(shape.items)}"
        case Union():
            return " | ".join(sorted(map(_type, shape.branches)))
    return shape.json_type or "any"
