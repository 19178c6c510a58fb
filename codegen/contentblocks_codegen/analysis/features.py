"""Reads the `x-` annotations that drive helpers and accessors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .. import names
from ..errors import GeneratorError
from ..runtime._pointers import below
from ..shapes import (
    Container,
    Definition,
    Field,
    Model,
    Record,
    Shape,
    Union,
    alternatives,
    is_string,
    resolve,
)
from . import wiring
from .placeholders import Placeholder, property_named, read_template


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

    def holds_blocks(self, shape: Shape) -> bool:
        shape = resolve(shape)
        if not isinstance(shape, Container) or shape.json_type != "array":
            return False
        return all(each in self.blocks for each in alternatives(shape.items))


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
        features.content = _shared_field(
            model,
            features.message.records,
            lambda each: each.required and features.holds_blocks(each.shape),
            "a required list of blocks",
        )
        features.views = [
            _view(name, view, model, features, below(definition.place, "x-views", name))
            for name, view in definition.annotations.get("x-views", {}).items()
        ]
    markable = [*features.blocks, *(features.tool.records if features.tool else [])]
    if (mark := features.mark) and markable:
        features.slot = _shared_field(
            model, markable, lambda each: resolve(each.shape) is mark, f"a $ref to {mark.name}"
        )
    return features


def _parts(model: Model) -> dict[str, Any]:
    players: dict[str, Any] = {}
    for definition in model.definitions.values():
        if part := definition.annotations.get("x-part"):
            place, shape = below(definition.place, "x-part"), definition.shape
            if part in players:
                raise GeneratorError(
                    place, f"{players[part].name} already plays the part {part!r}."
                )
            if part in ("text", "mark") and not isinstance(shape, Record):
                raise GeneratorError(place, f"the part {part!r} needs an object with properties.")
            if part not in ("text", "mark") and shape not in model.unions:
                wiring.explain_overlap(shape)
                raise GeneratorError(place, f"the part {part!r} needs a union with a tag.")
            players[part] = shape
    return players


def _shared_field(
    model: Model, records: list[Record], fits: Callable[[Field], bool], what: str
) -> Field:
    """The field that `fits`, which all these records must have under one key."""
    first = next(filter(fits, records[0].fields), None)
    for record in records:
        if not first or not any(fits(each) and each.key == first.key for each in record.fields):
            named = f"the property {first.key!r}" if first else "a property"
            raise GeneratorError(model.definitions[record.name].place, f"add {named}: {what}.")
    assert first
    return first


def _block(record: Record, definition: Definition, union: Union) -> Block:
    tag = record.constants.get(union.tag or "", "other")
    word = names.snake(tag) or names.snake(record.name)
    accessor = definition.annotations.get("x-accessor", {})
    place = below(definition.place, "x-accessor")
    accessed = property_named([record], accessor["field"], place) if "field" in accessor else None
    if accessed and accessed not in record.fields:
        raise GeneratorError(place, "an accessor cannot return a constant.")
    display = read_template("x-display", record, definition)
    return Block(
        record,
        f"as_{names.snake(accessor.get('name', word))}",
        accessed,
        f"visit_{word}",
        [tag] if display is None else display,
        read_template("x-render", record, definition),
        [each for each in record.fields if each.annotations.get("x-text") is True],
        next((each for each in record.fields if is_other_text(each)), None),
    )


def is_other_text(each: Field) -> bool:
    return each.annotations.get("x-text") == "otherwise"


def _view(name: str, view: dict[str, str], model: Model, features: Features, place: str) -> View:
    target = model.definitions.get(view["of"])
    if not target or not isinstance(target.shape, Record) or target.shape not in features.blocks:
        raise GeneratorError(below(place, "of"), f"{view['of']!r} is not a block.")
    source = property_named([target.shape], view["field"], place) if "field" in view else None
    if view["take"] != "all" and not (source and source.required and is_string(source.shape)):
        raise GeneratorError(place, f"to take {view['take']!r}, name a required string field.")
    attribute = names.attribute_name(name, frozenset())
    return View(attribute, view["description"], target.shape, source, view["take"])


def holds_bytes(record: Shape) -> bool:
    """Whether this is a record whose one required field is base64."""
    return isinstance(record, Record) and any(f.annotations.get("x-bytes") for f in record.fields)


def bytes_source(record: Record) -> Shape | None:
    """The record of bytes that this record's one required field can hold, if there is one."""
    required = record.required_fields
    options = alternatives(required[0].shape) if len(required) == 1 else []
    return next(filter(holds_bytes, options), None)
