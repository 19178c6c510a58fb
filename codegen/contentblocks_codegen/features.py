"""Reads the `x-` annotations that drive helpers, accessors and hints, and checks that they fit."""

import string
from dataclasses import dataclass, field
from typing import Any

from . import names, wiring
from .errors import GeneratorError, below
from .shapes import (
    Container,
    Definition,
    Field,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    alternatives,
    operands,
    parts,
    reachable,
    resolve,
)


@dataclass
class Placeholder:
    """A part of `str(block)`: the first of some fields that has a value, cut at `limit` bytes."""

    paths: list[list[Field]]
    limit: int | None


@dataclass
class Block:
    """What a member of the block union gains."""

    record: Record
    accessor: str
    accessed: Field | None
    """The field that the accessor returns; None for the block itself."""
    visit: str
    display: list[str | Placeholder]
    render: list[str | Placeholder] | None
    """The text that a model is shown in its place."""
    texts: list[Field]
    other_text: Field | None
    """The field that stands for its text, as JSON, where `texts` hold none."""


@dataclass
class View:
    """A read-only property of a message, drawn from its blocks of one type."""

    name: str
    doc: str
    record: Record
    field: Field | None
    take: str


@dataclass
class Features:
    """The parts that a schema's definitions play. Any may be missing."""

    block: Union | None = None
    message: Union | None = None
    tool: Union | None = None
    text: Record | None = None
    mark: Record | None = None
    blocks: dict[Record, Block] = field(default_factory=dict)
    views: list[View] = field(default_factory=list)
    content: Field | None = None
    """The field of a message that holds its blocks."""
    slot: Field | None = None
    """The field of a block or tool that holds its mark."""


def read(model: Model) -> Features:
    features = Features(**_parts(model))
    if features.block:
        wiring.check(model, features.block, features.message, features.tool)
        namespace = names.Namespace()
        namespace.claim("visit_default", "the visitor's fallback")
        for record in features.block.records:
            definition = model.definitions[record.name]
            features.blocks[record] = block = _block(record, definition, features.block)
            namespace.claim(block.accessor, definition.place)
            namespace.claim(block.visit, definition.place)
    if features.message:
        definition = model.definitions[features.message.name]
        features.content = _shared_field(model, features.message.records, None, features)
        features.views = [
            _view(name, view, model, features, below(definition.place, "x-views", name))
            for name, view in definition.annotations.get("x-views", {}).items()
        ]
    markable = [*features.blocks, *(features.tool.records if features.tool else [])]
    if features.mark and markable:
        features.slot = _shared_field(model, markable, features.mark, features)
    _refuse_idle_annotations(model, features)
    return features


def _parts(model: Model) -> dict[str, Any]:
    parts: dict[str, Any] = {}
    for definition in model.definitions.values():
        if part := definition.annotations.get("x-part"):
            place, shape = below(definition.place, "x-part"), definition.shape
            if part in parts:
                raise GeneratorError(place, f"{parts[part].name} already plays the part {part!r}.")
            if part in ("text", "mark") and not isinstance(shape, Record):
                raise GeneratorError(place, f"the part {part!r} needs an object with properties.")
            if part not in ("text", "mark") and shape not in model.unions:
                wiring.explain_overlap(shape)
                raise GeneratorError(place, f"the part {part!r} needs a union with a tag.")
            parts[part] = shape
    return parts


def _shared_field(
    model: Model, records: list[Record], mark: Record | None, features: Features
) -> Field:
    """The field, the same in all these records, that holds a mark or else a list of blocks."""

    def fits(each: Field) -> bool:
        if mark:
            return resolve(each.shape) is mark
        return each.required and _holds_blocks(each.shape, features)

    first = next(filter(fits, records[0].fields), None)
    for record in records:
        if not first or not any(fits(each) and each.key == first.key for each in record.fields):
            what = f"a $ref to {mark.name}" if mark else "a required list of blocks"
            named = f"the property {first.key!r}" if first else "a property"
            raise GeneratorError(model.definitions[record.name].place, f"add {named}: {what}.")
    assert first
    return first


def _holds_blocks(shape: Shape, features: Features) -> bool:
    shape = resolve(shape)
    if not isinstance(shape, Container) or shape.json_type != "array":
        return False
    return all(each in features.blocks for each in alternatives(shape.items))


def _is_string(shape: Shape) -> bool:
    return isinstance(shape := resolve(shape), Scalar) and shape.json_type == "string"


def _field(records: list[Shape], key: str, place: str) -> Field:
    for record in records:
        for each in record.properties if isinstance(record, Record) else []:
            if each.key == key and not each.annotations.get("x-exact"):
                return each
    raise GeneratorError(place, f"there is no property {key!r} here.")


def _block(record: Record, definition: Definition, union: Union) -> Block:
    tag = record.constants.get(union.tag or "", "other")
    word = names.snake(tag) or names.snake(record.name)
    accessor = definition.annotations.get("x-accessor", {})
    place = below(definition.place, "x-accessor")
    accessed = _field([record], accessor["field"], place) if "field" in accessor else None
    if accessed and accessed not in record.fields:
        raise GeneratorError(place, "an accessor cannot return a constant.")
    display = _template("x-display", record, definition)
    return Block(
        record,
        f"as_{names.snake(accessor.get('name', word))}",
        accessed,
        f"visit_{word}",
        [tag] if display is None else display,
        _template("x-render", record, definition),
        [each for each in record.fields if each.annotations.get("x-text") is True],
        next((each for each in record.fields if _is_other_text(each)), None),
    )


def _is_other_text(each: Field) -> bool:
    return each.annotations.get("x-text") == "otherwise"


def _template(key: str, record: Record, owner: Definition) -> list[str | Placeholder] | None:
    if key not in owner.annotations:
        return None
    place = below(owner.place, key)
    try:
        pieces = list(string.Formatter().parse(owner.annotations[key]))
    except ValueError as error:
        raise GeneratorError(place, f"{error}.") from None
    template: list[str | Placeholder] = []
    for text, choices, limit, conversion in pieces:
        template += [text] if text else []
        if conversion or (limit and not limit.isdecimal()):
            raise GeneratorError(place, "write a placeholder as {field} or {field:BYTES}.")
        if choices is not None:
            paths = [_path(record, each.split("."), place) for each in choices.split("|")]
            for path in paths if key == "x-render" else ():
                _refuse_private(path, choices, place)
            template.append(Placeholder(paths, int(limit) if limit else None))
    return template


def _refuse_private(path: list[Field], name: str, place: str) -> None:
    """A private field is taken out of an object of a class, but cannot be out of plain JSON."""
    if any(each.is_private for each in path):
        raise GeneratorError(place, f"{name!r} is private, so it is never sent.")
    holders = [each for each in reachable(path[-1].shape) if not isinstance(each, Record)]
    plain = reachable(*(each for holder in holders for each in operands(holder)), by=parts)
    for inner in [f for each in plain if isinstance(each, Record) for f in each.fields]:
        if inner.is_private:
            message = f"{name!r} is kept as plain JSON, and would show the private {inner.key!r}."
            raise GeneratorError(place, message)


def _path(shape: Shape, keys: list[str], place: str) -> list[Field]:
    path = []
    for key in keys:
        path.append(_field(alternatives(shape), key, place))
        shape = path[-1].shape
    return path


def _view(name: str, view: dict[str, str], model: Model, features: Features, place: str) -> View:
    target = model.definitions.get(view["of"])
    if not target or not isinstance(target.shape, Record) or target.shape not in features.blocks:
        raise GeneratorError(below(place, "of"), f"{view['of']!r} is not a block.")
    source = _field([target.shape], view["field"], place) if "field" in view else None
    if view["take"] != "all" and not (source and source.required and _is_string(source.shape)):
        raise GeneratorError(place, f"to take {view['take']!r}, name a required string field.")
    attribute = names.attribute_name(name, frozenset())
    return View(attribute, view["description"], target.shape, source, view["take"])


def _refuse_idle_annotations(model: Model, features: Features) -> None:
    """An annotation that could do nothing where it stands is a mistake."""
    for definition in model.definitions.values():
        shape = definition.shape
        applies = {
            "x-accessor": shape in features.blocks,
            "x-display": shape in features.blocks,
            "x-render": shape in features.blocks,
            "x-positional": isinstance(shape, Record),
            "x-own-prefix": isinstance(shape, Record) and shape.open_tag is not None,
            "x-views": shape is features.message,
            "x-legacy": shape in model.unions,
            "x-role": shape in model.unions,
        }
        _require(applies, definition)
    for record in model.records:
        _check_order(record, model.definitions[record.name])
        if record.note and record.rest:
            raise GeneratorError(
                model.definitions[record.name].place,
                'this object must have "additionalProperties": false, since it holds the note of '
                'the portable form. To take further keys in Python, parse with unknown="keep".',
            )
        for each in record.properties:
            options = alternatives(each.shape)
            textual = all(_is_string(o) or _holds_blocks(o, features) for o in options)
            applies = {
                "x-text": record in features.blocks and (textual or _is_other_text(each)),
                "x-known": isinstance(each.shape, Scalar) and _is_string(each.shape),
                "x-spells": _is_string(each.shape) and not each.required,
                "x-exact": _is_string(each.shape) and not each.required,
                "x-bytes": _is_string(each.shape) and required_fields(record) == [each],
            }
            _require(applies, each)
    if features.text:
        required = required_fields(features.text)
        if features.text not in features.blocks or [_is_string(f.shape) for f in required] != [
            True
        ]:
            raise GeneratorError(
                model.definitions[features.text.name].place,
                "the part 'text' needs a block whose one required field is a string.",
            )


def _check_order(record: Record, definition: Definition) -> None:
    place = below(definition.place, "x-positional")
    for key in record.positional or ():
        if not any(each.key == key and not each.is_private for each in record.fields):
            message = f"{key!r} is no property that can be passed by position. Restore it."
            raise GeneratorError(place, message)
    follows_optional = False
    for each in record.fields:
        if each.required and each.is_private:
            message = "a private field is left out of what writers see. Make it optional."
            raise GeneratorError(each.place, message)
        if each.required and (follows_optional or not record.is_positional(each)):
            raise GeneratorError(
                below(definition.place, "required"),
                f"{each.key!r} cannot be required: stored documents and the code that builds "
                f"{record.name} do without it. Make it optional.",
            )
        follows_optional = not each.required


def _require(applies: dict[str, bool], owner: Definition | Field) -> None:
    for key, fits in applies.items():
        if key in owner.annotations and not fits:
            raise GeneratorError(below(owner.place, key), f"{key!r} does not apply here.")


def required_fields(record: Record) -> list[Field]:
    return [each for each in record.fields if each.required]


def holds_bytes(record: Shape) -> bool:
    """Whether this is a record whose one required field is base64."""
    return isinstance(record, Record) and any(f.annotations.get("x-bytes") for f in record.fields)


def bytes_source(record: Record) -> Shape | None:
    """The record of bytes that this record's one required field can hold, if there is one."""
    required = required_fields(record)
    options = alternatives(required[0].shape) if len(required) == 1 else []
    return next(filter(holds_bytes, options), None)
