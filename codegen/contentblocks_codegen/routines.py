"""Decides the expressions with which generated code checks, converts and writes a value.

A simple shape is tested in line. A compound one gets a function, its routine, in each of the
five passes.
"""

import dataclasses

from . import literals, names, patterns
from .python_types import Attribute, Class
from .shapes import (
    Choice,
    Compound,
    Container,
    Definition,
    Free,
    Limits,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    children,
    json_types,
    reachable,
    resolve,
)

_TYPE_TESTS = {
    "string": "isinstance({}, str)",
    "boolean": "isinstance({}, bool)",
    "integer": "is_integer({})",
    "number": "is_number({})",
    "null": "{} is None",
    "array": "isinstance({}, list)",
    "object": "isinstance({}, dict)",
}
_RANGE_TESTS = {"minimum": ">=", "maximum": "<=", "exclusiveMinimum": ">", "exclusiveMaximum": "<"}


class Routines:
    """The routines of a model, and how to call them."""

    def __init__(self, model: Model) -> None:
        shapes = list(reachable(*model.definitions.values()))
        cyclic = {s for s in shapes if isinstance(s, Definition) and s in reachable(*children(s))}
        self._unbounded = {shape for shape in shapes if not cyclic.isdisjoint(reachable(shape))}
        self._names: dict[Shape, str] = {d: names.snake(d.name) for d in model.definitions.values()}
        self.all: list[Shape] = []
        for definition in model.definitions.values():
            own = definition.shape if isinstance(definition.shape, Compound) else definition
            self._names[own] = self._names[definition]
            self.all.append(own)
        self._name_the_rest(shapes)

    def _name_the_rest(self, shapes: list[Shape]) -> None:
        shared: dict[object, str] = {}
        for shape in shapes:
            if isinstance(shape, Compound) and shape not in self._names:
                identity, name = _identity(shape)
                if identity not in shared:
                    while name in self._names.values() or name == "any":
                        name += "_"
                    shared[identity] = name
                    self.all.append(shape)
                self._names[shape] = shared[identity]

    def name(self, shape: Shape) -> str:
        return self._names[shape]

    def counts_depth(self, shape: Shape) -> bool:
        """Whether values of this shape can nest without end, so that its routine must count."""
        return shape in self._unbounded

    def _call(self, verb: str, shape: Compound, value: str) -> str:
        out = ", out" if verb in ("copy", "write") else ""
        depth = ", depth" if self.counts_depth(shape) else ""
        return f"{verb}_{self.name(shape)}({value}{out}{depth})"

    def convert(self, verb: str, shape: Shape, value: str) -> str:
        """The expression that decodes, encodes or copies a value that `misfit` has let through."""
        match shape := resolve(shape):
            case Union() if _takes_any_string(shape):
                call = self._call(verb, shape, value)
                return f"{value} if isinstance({value}, str) else {call}"
            case Container() | Record() | Union():
                return self._call(verb, shape, value)
            case Free():
                return f"copy_any({value})"
        return f"int({value})" if _is_integer(shape) else value

    def statement(self, verb: str, shape: Shape, value: str) -> str:
        """The statement, if any, that checks or writes a value that `misfit` has let through."""
        match shape := resolve(shape):
            case Union() if _takes_any_string(shape):
                call = self._call(verb, shape, value)
                if verb == "check":
                    return f"if not isinstance({value}, str):\n    {call}"
                return f"if isinstance({value}, str):\n    {_quoted(value)}\nelse:\n    {call}"
            case Container() | Record() | Union():
                return self._call(verb, shape, value)
        if verb == "check":
            return f"check_any({value})" if isinstance(shape, Free) else ""
        if json_types(shape) == {"string"}:
            return _quoted(value)
        return f"write_any({f'int({value})' if _is_integer(shape) else value}, out)"

    def dict_literal(self, class_: Class, source: str) -> str:
        """The plain data of an object's constants and required fields."""
        members = {key: literals.python(tag) for key, tag in class_.record.constants.items()}
        for each in class_.required:
            members[each.key] = self.convert("encode", each.shape, f"{source}.{each.name}")
        return "{" + ", ".join(f"{literals.python(k)}: {v}" for k, v in members.items()) + "}"

    def tagged_items(self, shape: Container) -> Union | None:
        """Those of a list's tagged records that are simple enough for its loop to handle."""
        items = resolve(shape.items)
        if isinstance(items, Record) and items.constants:
            key, tag = next(iter(items.constants.items()))
            items = Union(items.name, [items], "", key, {tag: items})
        if not isinstance(items, Union) or items.untagged or shape.json_type != "array":
            return None
        simple = {
            tag: record
            for tag, record in items.members.items()
            if len(record.constants) == 1
            and written_directly(record)
            and not all(each.required for each in record.properties)
            and not self.counts_depth(record)
        }
        return dataclasses.replace(items, members=simple) if simple else None


def _identity(shape: Compound) -> tuple[object, str]:
    """Lists of the same definition share one routine."""
    match shape:
        case Container(json_type="array", items=Definition() as items) if not shape.limits:
            return items, f"{names.snake(items.name)}_list"
    return shape, names.snake(shape.name)


def _is_integer(shape: Shape) -> bool:
    """JSON Schema counts 1.0 as an integer, but Python code expects an int."""
    return isinstance(shape, Scalar) and shape.json_type == "integer"


def _takes_any_string(union: Union) -> bool:
    return any(_tests(each, "x") == ["isinstance(x, str)"] for each in union.untagged)


def _quoted(value: str) -> str:
    return f"out.append(quote({value}))"


def looks_twice(shape: Shape) -> bool:
    """Whether converting a value reads it more than once, so that it is worth a variable."""
    shape = resolve(shape)
    return _takes_any_string(shape) if isinstance(shape, Union) else bool(_tests(shape, "x"))


def limit_tests(limits: Limits, value: str) -> list[str]:
    return [
        (
            f"{value} {_RANGE_TESTS[keyword]} {bound}"
            if keyword in _RANGE_TESTS
            else f"len({value}) {'>=' if keyword.startswith('min') else '<='} {int(bound)}"
        )
        for keyword, bound in limits.items()
    ]


def _tests(shape: Shape, value: str) -> list[str]:
    match shape := resolve(shape):
        case Choice() if shape.values and all(isinstance(each, str) for each in shape.values):
            return [f"{value} in {literals.python(shape.values)}"]
        case Choice():
            return [f"is_one_of({value}, {literals.python(shape.values)})"]
        case Free() if shape.json_type:
            return [_TYPE_TESTS[shape.json_type].format(value)]
        case Scalar():
            tests = [_TYPE_TESTS[shape.json_type].format(value), *limit_tests(shape.limits, value)]
            if shape.excluded:
                tests.append(f"{value} not in {literals.python(shape.excluded)}")
            if shape.pattern is not None:
                pattern = literals.python(patterns.translate(shape.pattern))
                tests.append(f"re.search({pattern}, {value})")
            return tests
    return []


def negation(tests: list[str], value: str = "data") -> str:
    if len(tests) != 1:
        return f"not ({' and '.join(tests)})" if tests else ""
    for operator, opposite in (("in", "not in"), ("is", "is not")):
        if tests[0].startswith(start := f"{value} {operator} "):
            return f"{value} {opposite} {tests[0].removeprefix(start)}"
    return f"not {tests[0]}"


def misfit(shape: Shape, value: str, verb: str = "") -> str:
    """The condition under which a value is refused in line; empty if a call decides."""
    tests = _tests(shape, value)
    quoting_decides = verb == "write" and tests == [_TYPE_TESTS["string"].format(value)]
    return "" if quoting_decides else negation(tests, value)


def selector(verb: str, branch: Shape, value: str) -> str:
    """The condition under which a value belongs to this branch of a union."""
    if isinstance(branch, Record) and verb in ("encode", "copy", "write"):
        return f"isinstance({value}, {branch.name})"
    if isinstance(branch, Record | Container):
        return _TYPE_TESTS[branch.json_type].format(value)
    return " and ".join(_tests(branch, value)) or "True"


def is_plain(verb: str, class_: Class, value: str) -> str:
    """The condition under which a record has none of its optional fields."""
    if verb in ("check", "decode"):
        return f"len({value}) == {class_.required_count}"
    tests = [f"{value}.{each.name} is {each.absent}" for each in class_.positional]
    return " and ".join([*tests, f"{value}._added is None"])


def is_written(attribute: Attribute, source: str) -> str:
    """The condition under which an object's optional field goes into what is made of it."""
    value = f"{source}.{attribute.name}"
    is_set = f"{value} is not {attribute.absent}"
    if attribute.absent == "None" and "null" in json_types(attribute.shape):
        return f"({is_set} or was_null({source}, {literals.python(attribute.name)}))"
    if attribute.spells is None:
        return is_set
    return f"{is_set} and not is_stale({value}, {source}.{attribute.spells})"


def written_directly(shape: Shape) -> bool:
    """Whether text is written piece by piece. Rarer shapes go by way of plain data."""
    if isinstance(shape, Record):
        return not (shape.rest or shape.limits) and any(each.required for each in shape.properties)
    return not isinstance(shape, Container) or shape.json_type == "array"


def label(attribute: Attribute) -> str:
    """The JSON text that stands between the previous value and this field's."""
    return f",{literals.compact_json(attribute.key)}:"


def opening(class_: Class) -> str:
    """The JSON text of a record up to its first varying value."""
    constants = literals.compact_json(class_.record.constants)[:-1]
    first = label(class_.required[0]) if class_.required else ""
    return constants + (first if class_.constants else first[1:])
