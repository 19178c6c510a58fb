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
    is_positional: bool = True

    @property
    def key(self) -> str:
        return self.field.key

    @property
    def shape(self) -> Shape:
        return self.field.shape

    @property
    def default(self) -> str | None:
        if self.is_positional:
            return self.absent
        return f"dataclasses.field(default={self.absent}, kw_only=True, repr=False)"

    @property
    def annotation(self) -> str:
        return annotation(self.shape) + _OR_ABSENT[self.absent]

    @property
    def argument_annotation(self) -> str:
        return argument_annotation(self.shape) + _OR_ABSENT[self.absent]


_UNKNOWN_DOC = 'The keys that have no field, if it was read with `unknown="keep"`.'
_UNKNOWN_FIELDS = Attribute(
    "unknown_fields", Field("", Free("object"), False, _UNKNOWN_DOC, "", {}), "None", None, False
)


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
    note_key: str | None
    """The key under which its portable form can have a note."""

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def attributes(self) -> list[Attribute]:
        return [*self.required, *self.optional]

    @property
    def positional(self) -> list[Attribute]:
        """The optional fields that can be passed by position."""
        return [each for each in self.optional if each.is_positional]

    @property
    def keyword_only(self) -> list[Attribute]:
        return [each for each in self.optional if not each.is_positional]

    @property
    def public_keys(self) -> list[str]:
        return [each.key for each in self.keyword_only if not each.field.is_private]

    @property
    def added(self) -> list[Attribute]:
        """The keyword-only arguments."""
        return self.keyword_only + ([] if self.rest else [_UNKNOWN_FIELDS])

    @property
    def holds(self) -> dict[str, tuple[str, ...]]:
        """By key, the records that a field can hold, whether alone or in a list or a map."""
        found = {each.key: _records_in(each.shape) for each in self.attributes}
        return {key: names for key, names in found.items() if names}

    @property
    def keys(self) -> tuple[str, ...]:
        """Those that are constants or have a field."""
        return (*self.record.constants, *(each.key for each in self.attributes))

    @property
    def required_count(self) -> int:
        return len(self.constants) + len(self.required)


def classes(model: Model, inherited: dict[Record, frozenset[str]]) -> dict[Record, Class]:
    """`inherited` has the names that a record's base class takes."""
    return {r: _class(r, model, inherited.get(r, frozenset())) for r in model.records}


def _class(record: Record, model: Model, inherited: frozenset[str]) -> Class:
    definition = model.definitions[record.name]
    rest = ("data" if record.open_tag else "extra") if record.rest else None
    taken = inherited | model.definitions.keys() | set(filter(None, [rest]))
    namespace = names.Namespace()
    prefix = definition.annotations.get("x-own-prefix", "")
    held = [each for each in record.properties if each is not record.note]
    spelled = {}
    for each in held:
        key = f"{each.key}_name" if each is record.open_tag else each.key.removeprefix(prefix)
        spelled[each.key] = namespace.claim(names.attribute_name(key, frozenset(taken)), each.place)
    attributes = [
        Attribute(
            spelled[each.key],
            each,
            _absent(each),
            _spelled_by(each, record, spelled),
            record.is_positional(each),
        )
        for each in record.fields
    ]
    tag_alias = None
    if tag := record.open_tag:
        alias = namespace.claim(names.attribute_name(tag.key, frozenset(taken)), tag.place)
        tag_alias = alias, spelled[tag.key]
    return Class(
        record,
        definition,
        {spelled[key]: value for key, value in record.constants.items()},
        [each for each in attributes if not each.absent],
        rest,
        [each for each in attributes if each.absent],
        {each: spelled[each.key] for each in held},
        tag_alias,
        _note_key(record, model),
    )


def _note_key(record: Record, model: Model) -> str | None:
    """An open record takes a note without declaring it."""
    is_open = isinstance(record.rest, Free) and record.rest.json_type is None
    is_free = is_open and all(each.key != model.note_key for each in record.properties)
    return model.note_key if (record.note or is_free) and not record.limits else None


def _records_in(shape: Shape, seen: frozenset[Shape] = frozenset()) -> tuple[str, ...]:
    found: list[str] = []
    for each in alternatives(shape):
        if isinstance(each, Record):
            found.append(each.name)
        elif isinstance(each, Container) and each not in seen:
            found += _records_in(each.items, seen | {each})
    return tuple(dict.fromkeys(found))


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
    is_anything = isinstance(field.shape, Free) and field.shape.json_type is None
    if field.is_private and is_anything:  # None, like the same field of its siblings
        return "None"
    return "ABSENT" if "null" in json_types(field.shape) else "None"
