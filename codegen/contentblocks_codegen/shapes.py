"""The intermediate model: what a schema says, with references resolved and unions told apart."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

Primitive: TypeAlias = str | int | float | bool | None
Limits: TypeAlias = dict[str, int | float]

JSON_TYPES = ("object", "array", "string", "number", "boolean", "null")


@dataclass(eq=False)
class Condition:
    """A keyword that rules values out, as a call of its function in `runtime/_keywords.py`."""

    function: str
    arguments: tuple[object, ...]
    """JSON values and shapes, and tuples of them."""

    @property
    def operands(self) -> list[Shape]:
        found, pending = [], list(self.arguments)
        for each in pending:  # It grows as it is walked.
            if isinstance(each, Shape):
                found.append(each)
            elif isinstance(each, tuple):
                pending += each
        return found


@dataclass(eq=False)
class Free:
    """JSON of any content. With a `json_type`, any object or any array."""

    json_type: str | None = None


@dataclass(eq=False)
class Scalar:
    """A string, number, integer, boolean or null."""

    json_type: str
    limits: Limits = field(default_factory=dict)
    pattern: str | None = None
    excluded: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """The usual values, for editors to offer. They limit nothing."""


@dataclass(eq=False)
class Choice:
    """One of a few values. With none, nothing fits."""

    values: tuple[Primitive, ...]


@dataclass(eq=False)
class Container:
    """An array or, with the type `object`, a map from strings, whose items share one shape."""

    name: str
    json_type: str
    items: Shape
    limits: Limits


@dataclass(eq=False)
class Field:
    """A property of a record."""

    key: str
    shape: Shape
    required: bool
    doc: str
    place: str
    annotations: dict[str, Any]

    @property
    def is_private(self) -> bool:
        """Whether it is the application's own, and so never sent and never listed."""
        return bool(self.annotations.get("x-private"))


@dataclass(eq=False)
class Record:
    """An object with named properties."""

    name: str
    properties: list[Field]
    rest: Shape | None
    """The shape of properties that are not named; None when there may be none."""
    limits: Limits
    conditions: list[Condition] = field(default_factory=list)
    positional: tuple[str, ...] | None = None
    """The keys of the fields that are passed by position, where the schema fixes them."""
    json_type = "object"

    @cached_property
    def constants(self) -> dict[str, str]:
        """The required properties that can be one string only, such as a tag."""
        return {
            each.key: shape.values[0]
            for each in self.properties
            if each.required
            and isinstance(shape := resolve(each.shape), Choice)
            and len(shape.values) == 1
            and isinstance(shape.values[0], str)
        }

    @cached_property
    def fields(self) -> list[Field]:
        """The properties that an object holds, in the order of its arguments."""
        constants, order = self.constants, self.positional or ()
        varying = [f for f in self.properties if f.key not in constants and f is not self.note]
        return sorted(
            varying,
            key=lambda each: (
                order.index(each.key) if each.key in order else len(order),
                not self.is_positional(each),
                not each.required,
            ),
        )

    @property
    def required_fields(self) -> list[Field]:
        return [each for each in self.fields if each.required]

    def is_positional(self, field: Field) -> bool:
        if self.positional is None:
            return not field.is_private
        return field.key in self.positional

    @cached_property
    def note(self) -> Field | None:
        """The property in which the portable form notes what a store might respell."""
        return next((each for each in self.properties if "x-exact" in each.annotations), None)

    @property
    def open_tag(self) -> Field | None:
        """In a catch-all, the property that takes any string but the known tags."""
        for each in self.properties:
            if each.required and isinstance(each.shape, Scalar) and each.shape.excluded:
                return each if self.rest else None
        return None


@dataclass(eq=False)
class Trial:
    shape: Shape
    is_last_chance: bool
    """Whether no later alternative could take a value that has this one's type and constants."""


@dataclass(eq=False)
class Union:
    """Alternatives. One with conditions has a single branch, which they narrow."""

    name: str
    branches: list[Shape]
    place: str
    is_exclusive: bool = False
    """Whether a value may fit only one branch."""
    conditions: list[Condition] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    """The alternatives in the order to try them, where type and tag do not tell them apart."""
    tag: str | None = None
    members: dict[str, Record] = field(default_factory=dict)
    """The tagged records, by the tag's value."""
    catch_all: Record | None = None
    untagged: list[Shape] = field(default_factory=list)
    """The alternatives that their JSON type or value tells apart."""

    @property
    def records(self) -> list[Record]:
        return [*self.members.values(), *filter(None, [self.catch_all])]


@dataclass(eq=False)
class Definition:
    """A shape with a public name. A `$ref` becomes the definition that it points to."""

    name: str
    doc: str
    place: str
    pointers: tuple[str, ...]
    """Where the schemas that it is made of are in the bundle."""
    annotations: dict[str, Any]
    shape: Shape = field(default_factory=Free, repr=False)


Shape: TypeAlias = Free | Scalar | Choice | Container | Record | Union | Definition
Compound: TypeAlias = Container | Record | Union


@dataclass
class Model:
    """Every definition of a schema, in the schema's order."""

    place: str
    root: Definition
    definitions: dict[str, Definition]
    reserved_prefixes: tuple[str, ...] = ()
    """Those that no tag of a block or tool may have."""

    @cached_property
    def note_key(self) -> str | None:
        return next((record.note.key for record in self.records if record.note), None)

    @cached_property
    def records(self) -> list[Record]:
        return [d.shape for d in self.definitions.values() if isinstance(d.shape, Record)]

    @property
    def aliases(self) -> list[Definition]:
        return [d for d in self.definitions.values() if not isinstance(d.shape, Record)]

    @cached_property
    def unions(self) -> list[Union]:
        """The named unions of tagged records."""
        shapes = (each.shape for each in self.aliases)
        return [s for s in shapes if isinstance(s, Union) and s.members and not s.untagged]

    @property
    def roles(self) -> dict[str, Union]:
        """The union of blocks that each role holds."""
        named = ((self.definitions[each.name].annotations, each) for each in self.unions)
        return {notes["x-role"]: union for notes, union in named if "x-role" in notes}


def resolve(shape: Shape) -> Shape:
    while isinstance(shape, Definition):
        shape = shape.shape
    return shape


def children(shape: Shape) -> list[Shape]:
    match shape:
        case Definition():
            return [shape.shape]
        case Container():
            return [shape.items]
        case Union():
            return shape.branches
        case Record():
            return [*(each.shape for each in shape.properties), *filter(None, [shape.rest])]
    return []


def conditions_of(shape: Shape) -> list[Condition]:
    return shape.conditions if isinstance(shape, Record | Union) else []


def operands(shape: Shape) -> list[Shape]:
    return [each for condition in conditions_of(shape) for each in condition.operands]


def parts(shape: Shape) -> list[Shape]:
    """Its children, and the shapes that its conditions ask about."""
    return children(shape) + operands(shape)


def reachable(*starts: Shape, by: Callable[[Shape], list[Shape]] = children) -> Iterator[Shape]:
    """These shapes and all that they contain, each once, depth first."""
    seen: set[Shape] = set()
    pending = list(reversed(starts))
    while pending:
        shape = pending.pop()
        if shape not in seen:
            seen.add(shape)
            yield shape
            pending += reversed(by(shape))


def alternatives(shape: Shape) -> list[Shape]:
    """What a value of this shape can be, with unions flattened and their conditions set aside."""
    found = reachable(shape, by=lambda s: children(s) if isinstance(s, Definition | Union) else [])
    return [each for each in found if not isinstance(each, Definition | Union)]


def admits(types: Collection[str], value: object) -> bool:
    """Whether a JSON value has one of these types."""
    is_whole = isinstance(value, int | float) and value % 1 == 0
    kind = json_type_of(value)
    return kind in types or (kind == "number" and is_whole and "integer" in types)


def json_type_of(value: object) -> str:
    names = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}
    return "null" if value is None else names.get(type(value), "object")


def json_types(shape: Shape) -> set[str]:
    """The JSON types that a shape admits; integers count as numbers."""
    found: set[str] = set()
    for each in alternatives(shape):
        if isinstance(each, Choice):
            found.update(map(json_type_of, each.values))
        elif isinstance(each, Free | Scalar | Container | Record) and each.json_type:
            found.add("number" if each.json_type == "integer" else each.json_type)
        else:
            found.update(JSON_TYPES)
    return found


def is_string(shape: Shape) -> bool:
    return isinstance(shape := resolve(shape), Scalar) and shape.json_type == "string"


def is_whole_type(shape: Shape) -> bool:
    """Whether it takes every value of its JSON type."""
    if isinstance(shape, Scalar):
        return not (shape.limits or shape.excluded or shape.pattern is not None)
    return isinstance(shape, Free)
