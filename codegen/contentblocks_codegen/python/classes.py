"""Decides the fields of each record's dataclass."""

from dataclasses import dataclass

from .. import names
from ..errors import GeneratorError
from ..runtime._pointers import below
from ..shapes import (
    Definition,
    Field,
    Free,
    Model,
    Record,
    Shape,
    children,
    json_types,
    parts,
    reachable,
)
from .hints import annotation, argument_annotation

_OR_ABSENT = {None: "", "None": " | None", "ABSENT": " | Absent"}
_ROOM_FOR_A_PARAMETER = 89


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

    @property
    def parameter(self) -> str:
        """As `__init__` declares it. Black wants a union that must be split in parentheses."""
        hint, default = self.argument_annotation, f" = {self.absent}" if self.absent else ""
        is_long = len(self.name + hint + default) > _ROOM_FOR_A_PARAMETER and " | " in hint
        return f"{self.name}: {f'({hint})' if is_long else hint}{default}"


_UNKNOWN_DOC = 'The keys that have no field, if it was read with `unknown="keep"`.'
_UNKNOWN_FIELDS = Attribute(
    "unknown_fields", Field("", Free("object"), False, _UNKNOWN_DOC, "", {}), "None", None, False
)


@dataclass
class Class:
    """The dataclass of a record."""

    record: Record
    definition: Definition | None
    """None where only a condition asks about the record, so that no class is written."""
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
    def is_built(self) -> bool:
        return self.definition is not None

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
        found = {each.key: records_in(each.shape) for each in self.attributes}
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
    defined = {each.shape: each for each in model.definitions.values()}
    shapes = reachable(*model.definitions.values(), by=parts)
    records = dict.fromkeys([*model.records, *(s for s in shapes if isinstance(s, Record))])
    taken = frozenset(model.definitions)
    return {r: _class(r, defined.get(r), model, taken | inherited.get(r, set())) for r in records}


def _attribute_names(record: Record, prefix: str, taken: frozenset[str]) -> dict[str, str]:
    """By key. Where two keys would share a name, one that is a name as it stands keeps it."""
    wanted = {}
    for each in [field for field in record.properties if field is not record.note]:
        key = f"{each.key}_name" if each is record.open_tag else each.key.removeprefix(prefix)
        wanted[each.key] = names.attribute_name(key, taken)
    given = {names.attribute_name(record.open_tag.key, taken)} if record.open_tag else set()
    spelled = {}
    for key in sorted(wanted, key=lambda key: wanted[key] != key):
        name = wanted[key]
        while name in given:
            name += "_"
        given.add(name)
        spelled[key] = name
    return spelled


def _class(
    record: Record, definition: Definition | None, model: Model, taken: frozenset[str]
) -> Class:
    rest = ("data" if record.open_tag else "extra") if record.rest else None
    taken |= set(filter(None, [rest]))
    prefix = definition.annotations.get("x-own-prefix", "") if definition else ""
    held = [each for each in record.properties if each is not record.note]
    spelled = _attribute_names(record, prefix, taken)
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
        tag_alias = names.attribute_name(tag.key, taken), spelled[tag.key]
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
    return (
        model.note_key
        if (record.note or is_free) and not (record.limits or record.conditions)
        else None
    )


def records_in(shape: Shape) -> tuple[str, ...]:
    """The records that a value can be, or hold in lists and maps."""
    found = reachable(shape, by=lambda each: [] if isinstance(each, Record) else children(each))
    return tuple(each.name for each in found if isinstance(each, Record))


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
