"""Catches a half-made edit: a block that is named in some of the places that need it, not all."""

import json

from ..errors import GeneratorError
from ..runtime._pointers import below
from ..shapes import Definition, Model, Record, Scalar, Shape, Union, alternatives, parts, reachable


def check(model: Model, blocks: Union, messages: Union | None, tools: Union | None) -> None:
    _require_listed(model, blocks)
    if messages:
        _require_held(model, blocks, messages)
        _refuse_implied_keys(model, messages)
    for union in filter(None, [blocks, tools]):
        _require_defined(union)
        _require_common_fields(model, union)
        _refuse_reserved_tags(model, union)
        _require_own_prefix(model, union)


def explain_overlap(shape: Shape) -> None:
    """Raises where a union would have a tag but for one missing step."""
    records = [each for each in alternatives(shape) if isinstance(each, Record)]
    for catch_all in records:
        tag = catch_all.open_tag
        if not tag or not isinstance(tag.shape, Scalar):
            continue
        for record in [each for each in records if tag.key in each.constants]:
            if (value := record.constants[tag.key]) not in tag.shape.excluded:
                raise GeneratorError(
                    below(tag.place, "not", "enum"),
                    f"add {json.dumps(value)} to this list, or every {record.name} is also "
                    f"a valid {catch_all.name}.",
                )


def _require_common_fields(model: Model, union: Union) -> None:
    """Code that handles any member counts on what even the catch-all has."""
    for field in union.catch_all.fields if union.catch_all else ():
        if field.required or field.is_private or not isinstance(field.shape, Definition):
            continue
        for record in union.members.values():
            same = (f.key == field.key and f.shape is field.shape for f in record.fields)
            if union.catch_all and union.catch_all.is_positional(field) and not any(same):
                message = f"add the property {field.key!r}: a $ref to {field.shape.name}."
                raise GeneratorError(model.definitions[record.name].place, message)


def _require_own_prefix(model: Model, union: Union) -> None:
    """A field of the catch-all would take the key of that name from every provider's own block."""
    if record := union.catch_all:
        prefix = model.definitions[record.name].annotations.get("x-own-prefix", "")
        for field in record.fields:
            if not record.is_positional(field) and not field.key.startswith(prefix):
                message = f"a provider may use this key. Name it {json.dumps(prefix + field.key)}."
                raise GeneratorError(field.place, message)


def implied_keys(model: Model, record: Record) -> set[str]:
    """The names that mean something in a record without being its keys: views, and old keys."""
    keys: set[str] = set()
    for union in [each for each in model.unions if record in each.records]:
        annotations = model.definitions[union.name].annotations
        keys.update(annotations.get("x-views", ()), annotations.get("x-legacy", {}).get("keys", ()))
    return keys


def _refuse_implied_keys(model: Model, messages: Union) -> None:
    for record in messages.records:
        for field in [each for each in record.fields if each.key in implied_keys(model, record)]:
            raise GeneratorError(field.place, "this name has a meaning already. Choose another.")


def _refuse_reserved_tags(model: Model, union: Union) -> None:
    for tag, record in union.members.items():
        for prefix in filter(tag.startswith, model.reserved_prefixes):
            raise GeneratorError(
                below(model.definitions[record.name].place, "properties", union.tag or ""),
                f"a {union.tag} that starts with {prefix!r} is that format's own. Choose another.",
            )


def _reference(record: Record) -> str:
    return json.dumps({"$ref": f"#/$defs/{record.name}"})


def _require_listed(model: Model, blocks: Union) -> None:
    """Whatever a role holds, and whatever looks like a block and is unused, must be a block."""
    held = {record for union in model.roles.values() for record in union.records}
    used = {
        model.root,
        *(c for s in reachable(*model.definitions.values(), by=parts) for c in parts(s)),
    }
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
                    f"nothing has the {tag.key} {json.dumps(value)}. "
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
