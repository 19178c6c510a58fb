"""Decides how shapes are spelled as Python classes and annotations."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import literals, names
from .errors import GeneratorError, below
from .shapes import (
    Choice,
    Container,
    Definition,
    Field,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    alternatives,
    json_types,
    resolve,
)

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_OR_ABSENT = {None: "", "None": " | None", "ABSENT": " | Absent"}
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


@dataclass
class Attribute:
    """A field of a dataclass."""

    name: str
    field: Field
    absent: str | None
    """What stands for a missing value; None when the field is required."""
    spells: str | None = None
    """The attribute whose value this one holds as JSON text."""

    @property
    def key(self) -> str:
        return self.field.key

    @property
    def shape(self) -> Shape:
        return self.field.shape

    @property
    def annotation(self) -> str:
        return annotation(self.shape) + _OR_ABSENT[self.absent]

    @property
    def argument_annotation(self) -> str:
        return argument_annotation(self.shape) + _OR_ABSENT[self.absent]


@dataclass
class Class:
    """The dataclass of a record."""

    record: Record
    definition: Definition
    constants: dict[str, str]
    """Class variables, with their values."""
    required: list[Attribute]
    rest: str | None
    """The field that holds the properties which the schema does not name."""
    optional: list[Attribute]
    names: dict[Field, str]
    """The attribute of every property, constant or not."""
    tag_alias: tuple[str, str] | None
    """In a catch-all, the name that its siblings give their tag, and its own attribute for that."""

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def attributes(self) -> list[Attribute]:
        return [*self.required, *self.optional]

    @property
    def takes_narrower_lists(self) -> bool:
        return any(each.argument_annotation != each.annotation for each in self.attributes)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(each.key for each in self.record.properties)

    @property
    def required_count(self) -> int:
        return len(self.constants) + len(self.required)


def classes(model: Model, inherited: dict[Record, frozenset[str]]) -> dict[Record, Class]:
    """`inherited` has the names that a record's base class takes."""
    return {r: _class(r, model, inherited.get(r, frozenset())) for r in model.records}


def _class(record: Record, model: Model, inherited: frozenset[str]) -> Class:
    rest = ("data" if record.open_tag else "extra") if record.rest else None
    taken = inherited | model.definitions.keys() | set(filter(None, [rest]))
    namespace = names.Namespace()
    spelled = {}
    for each in record.properties:
        key = f"{each.key}_name" if each is record.open_tag else each.key
        spelled[each.key] = namespace.claim(names.attribute_name(key, frozenset(taken)), each.place)
    attributes = [
        Attribute(spelled[each.key], each, _absent(each), _spelled_by(each, record, spelled))
        for each in record.fields
    ]
    tag_alias = None
    if tag := record.open_tag:
        alias = namespace.claim(names.attribute_name(tag.key, frozenset(taken)), tag.place)
        tag_alias = alias, spelled[tag.key]
    return Class(
        record,
        model.definitions[record.name],
        {spelled[key]: value for key, value in record.constants.items()},
        [each for each in attributes if not each.absent],
        rest,
        [each for each in attributes if each.absent],
        {each: spelled[each.key] for each in record.properties},
        tag_alias,
    )


def _spelled_by(text: Field, record: Record, attributes: dict[str, str]) -> str | None:
    key = text.annotations.get("x-spells")
    if key is None:
        return None
    if not any(each.key == key and each.required for each in record.fields):
        raise GeneratorError(below(text.place, "x-spells"), f"{key!r} is no required property.")
    return attributes[key]


def _absent(field: Field) -> str | None:
    if field.required:
        return None
    return "ABSENT" if "null" in json_types(field.shape) else "None"
