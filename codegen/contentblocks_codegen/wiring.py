"""Catches a half-made edit: a block that is named in some of the places that need it, not all."""

import json

from .errors import GeneratorError, below
from .shapes import Model, Record, Scalar, Union, alternatives, children, reachable


def check(model: Model, blocks: Union, messages: Union | None) -> None:
    _require_listed(model, blocks)
    _require_defined(blocks)
    if messages:
        _require_held(model, blocks, messages)


def _reference(record: Record) -> str:
    return json.dumps({"$ref": f"#/$defs/{record.name}"})


def _require_listed(model: Model, blocks: Union) -> None:
    """Whatever a role holds, and whatever looks like a block and is unused, must be a block."""
    held = {record for union in model.roles.values() for record in union.records}
    used = {model.root, *(c for s in reachable(*model.definitions.values()) for c in children(s))}
    for record in model.records:
        definition = model.definitions[record.name]
        stray = blocks.tag in record.constants and definition not in used
        if record in blocks.records or not (stray or record in held):
            continue
        if definition.place.startswith(model.place):
            raise GeneratorError(blocks.place, f"add {_reference(record)} to this list.")
        message = f'add "x-roles", a list of the roles that hold it: {", ".join(model.roles)}.'
        raise GeneratorError(definition.place, message)


def _require_defined(blocks: Union) -> None:
    tag = blocks.catch_all and blocks.catch_all.open_tag
    if tag and isinstance(tag.shape, Scalar):
        for value in tag.shape.excluded:
            if value not in blocks.members:
                raise GeneratorError(
                    below(tag.place, "not", "enum"),
                    f"no block has the {tag.key} {json.dumps(value)}. "
                    f"Add one to {blocks.name}, or remove it from this list.",
                )


def _require_held(model: Model, blocks: Union, messages: Union) -> None:
    held = {each for shape in reachable(messages) for each in alternatives(shape)}
    for record in blocks.records:
        if record not in held:
            lists = ", ".join(union.name for union in model.roles.values())
            raise GeneratorError(
                model.definitions[record.name].place,
                f"no message can hold this block. Add {_reference(record)} to one of: {lists}.",
            )
