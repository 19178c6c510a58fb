"""Decides the expressions with which generated code checks, converts and writes a value.

A simple shape is tested in line. A compound one gets a function, its routine, in each of the
five passes. What only a condition asks about gets one in the pass that checks.
"""

import dataclasses
from collections import defaultdict
from typing import Any

from . import expressions, literals, names
from .expressions import is_any_string, is_inline
from .python_types import Attribute, Class
from .shapes import (
    Compound,
    Condition,
    Container,
    Definition,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Trial,
    Union,
    alternatives,
    children,
    conditions_of,
    json_types,
    operands,
    parts,
    reachable,
    resolve,
)

_READS_DATA = ("check", "decode")
_MOST_INLINED = 12
"""How many members of a union a list's loop handles itself."""


class Routines:
    """The routines of a model, and how to call them."""

    def __init__(self, model: Model) -> None:
        definitions = list(model.definitions.values())
        shapes = list(reachable(*definitions, by=parts))
        self._unbounded = _unbounded(shapes)
        self._names: dict[Shape, str] = {}
        self._taken = {"any", *(names.snake(each.name) for each in definitions)}
        self._shared: dict[object, str] = {}
        self.built: list[Shape] = []
        """Those that have a routine in every pass."""
        for definition in definitions:
            own = definition.shape if isinstance(definition.shape, Compound) else definition
            self._names[own] = self._names[definition] = names.snake(definition.name)
            self.built.append(own)
        self.built += self._name(list(filter(_has_routine, reachable(*definitions))))
        asked = [resolve(each) for shape in shapes for each in operands(shape)]
        trials = [trial for shape in shapes if isinstance(shape, Union) for trial in shape.trials]
        tried = [trial.shape for trial in trials if self.asks_first(trial)]
        self.checked = self.built + self._name([*filter(_has_routine, shapes), *asked, *tried])
        """Those that have one in the pass that checks."""
        narrowed = [shape for shape in self.checked if conditions_of(shape)]
        self.lent = [f"check_{self.name(shape)}" for shape in dict.fromkeys(tried)]
        """The functions of that pass which the others call."""
        self.lent += [f"conditions_of_{self.name(shape)}" for shape in narrowed]
        self.reads_twice = bool(narrowed or trials)

    def _name(self, shapes: list[Shape]) -> list[Shape]:
        """Names those that have no name yet, and returns one shape for each new name."""
        new = []
        for shape in [each for each in dict.fromkeys(shapes) if each not in self._names]:
            identity, stem = _identity(shape)
            if identity not in self._shared:
                name, number = stem, 1
                while name in self._taken:
                    name = f"{stem}_{(number := number + 1)}"
                self._taken.add(name)
                self._shared[identity] = name
                new.append(shape)
            self._names[shape] = self._shared[identity]
        return new

    def name(self, shape: Shape) -> str:
        return self._names[shape]

    def counts_depth(self, shape: Shape) -> bool:
        """Whether values of this shape can nest without end, so that its routine must count."""
        return shape in self._unbounded

    def _call(self, verb: str, shape: Shape, value: str) -> str:
        out = ", out" if verb in ("copy", "write") else ""
        depth = ", depth" if self.counts_depth(shape) else ""
        return f"{verb}_{self.name(shape)}({value}{out}{depth})"

    def convert(self, verb: str, shape: Shape, value: str) -> str:
        """The expression that decodes, encodes or copies a value that `misfit` has let through."""
        shape = resolve(shape)
        if is_inline(shape):
            return _normalised(shape, value)
        if isinstance(shape, Free):
            return f"copy_any({value})"
        call = self._call(verb, shape, value)
        return (
            f"{value} if isinstance({value}, str) else {call}" if _takes_any_string(shape) else call
        )

    def statement(self, verb: str, shape: Shape, value: str) -> str:
        """The statement, if any, that checks or writes a value that `misfit` has let through."""
        shape = resolve(shape)
        if _has_routine(shape):
            call = self._call(verb, shape, value)
            if not _takes_any_string(shape):
                return call
            if verb == "check":
                return f"if not isinstance({value}, str):\n    {call}"
            return f"if isinstance({value}, str):\n    {_quoted(value)}\nelse:\n    {call}"
        if verb == "check":
            return f"check_any({value})" if isinstance(shape, Free) else ""
        if json_types(shape) == {"string"}:
            return _quoted(value)
        return f"write_any({_normalised(shape, value)}, out)"

    def asks_first(self, trial: Trial) -> bool:
        """Whether a trial asks `fits`, which remembers, in place of catching a pass's failure."""
        return not trial.is_last_chance and self.counts_depth(trial.shape)

    def fits(self, trial: Trial) -> str:
        return f"fits(check_{self.name(trial.shape)}, data, depth)"

    def findings(self, condition: Condition) -> str:
        """The call that yields what a condition finds in `data`."""
        return f"_keywords.{condition.function}({', '.join(['data', *map(self._spelled, condition.arguments)])})"

    def _spelled(self, argument: Any) -> str:
        if isinstance(argument, Shape):
            return f"check_{self.name(resolve(argument))}"
        if isinstance(argument, tuple):
            return f"({', '.join(map(self._spelled, argument))}{',' * (len(argument) == 1)})"
        return literals.python(argument)

    def dict_literal(self, class_: Class, source: str) -> str:
        """The plain data of an object's constants and required fields."""
        members = {key: literals.python(tag) for key, tag in class_.record.constants.items()}
        for each in class_.required:
            value = self.convert("encode", each.shape, f"{source}.{each.name}")
            members[each.key] = f"({value})" if _takes_any_string(resolve(each.shape)) else value
        return "{" + ", ".join(f"{literals.python(k)}: {v}" for k, v in members.items()) + "}"

    def tagged_items(self, shape: Container) -> Union | None:
        """Those of a list's tagged records that are simple enough for its loop to handle."""
        items = resolve(shape.items)
        if isinstance(items, Record) and items.constants:
            key, tag = next(iter(items.constants.items()))
            items = Union(items.name, [items], "", tag=key, members={tag: items})
        if not isinstance(items, Union) or items.untagged or shape.json_type != "array":
            return None
        simple = {
            tag: record
            for tag, record in list(items.members.items())[:_MOST_INLINED]
            if len(record.constants) == 1
            and written_directly(record)
            and not all(each.required for each in record.properties)
            and not self.counts_depth(record)
        }
        return dataclasses.replace(items, members=simple) if simple else None


def _unbounded(shapes: list[Shape]) -> set[Shape]:
    """Those that lead to a cycle, which is what remains once all dead ends are peeled off."""
    open_parts = {shape: set(children(shape)) for shape in shapes}
    holders = defaultdict(list)
    for shape, held in open_parts.items():
        for each in held:
            holders[each].append(shape)
    ends = [shape for shape, held in open_parts.items() if not held]
    for end in ends:  # It grows as it is walked.
        for holder in holders[end]:
            open_parts[holder].remove(end)
            ends += [] if open_parts[holder] else [holder]
    return {shape for shape, held in open_parts.items() if held}


def _has_routine(shape: Shape) -> bool:
    return isinstance(shape, Compound) and not is_inline(shape)


def _identity(shape: Shape) -> tuple[object, str]:
    """Lists of the same definition share one routine, and so do the parts that take any value."""
    match shape:
        case Container(json_type="array", items=Definition() as items) if not shape.limits:
            return items, f"{names.snake(items.name)}_list"
        case Free():
            return shape.json_type, f"any_{shape.json_type or 'value'}"
        case Container() | Record() | Union():
            return shape, names.snake(shape.name)
    return shape, "scalar"


def _normalised(shape: Shape, value: str) -> str:
    """JSON Schema counts 1.0 as an integer, but Python code expects an int."""
    kinds = {each.json_type for each in alternatives(shape) if isinstance(each, Scalar)}
    if "integer" not in kinds or "number" in kinds:
        return value
    return f"int({value})" if isinstance(shape, Scalar) else f"without_fraction({value})"


def _takes_any_string(shape: Shape) -> bool:
    return isinstance(shape, Union) and any(map(is_any_string, shape.untagged))


def _quoted(value: str) -> str:
    return f"out.append(quote({value}))"


def looks_twice(shape: Shape) -> bool:
    """Whether converting a value reads it more than once, so that it is worth a variable."""
    return _takes_any_string(resolve(shape)) or bool(expressions.tests(shape, "value"))


def misfit(shape: Shape, value: str, verb: str = "") -> str:
    """The condition under which a value is refused in line; empty if a call decides."""
    quoting_decides = verb == "write" and is_any_string(resolve(shape))
    return "" if quoting_decides else expressions.failing(expressions.tests(shape, value))


def selector(verb: str, branch: Shape, value: str) -> str:
    """The condition under which a value is meant for this branch of a union."""
    if isinstance(branch, Record) and verb not in _READS_DATA:
        return f"isinstance({value}, {branch.name})"
    if isinstance(branch, Record | Container):
        return expressions.type_test(branch.json_type, value).holds
    if isinstance(branch, Union):
        either = dict.fromkeys(selector(verb, each, value) for each in alternatives(branch))
        return "" if "" in either else f"({' or '.join(either)})"
    return expressions.holding(expressions.tests(branch, value))


def trial_selector(verb: str, trial: Trial, union: Union) -> str:
    """As `selector`, with what is quickly seen of a record. The variable `tag` holds the tag."""
    record = trial.shape
    if not isinstance(record, Record) or verb not in _READS_DATA:
        return selector(verb, record, "data")
    constants = dict(record.constants)
    found = [selector(verb, record, "data")]
    if union.tag in constants:
        found = [f"tag == {literals.python(constants.pop(union.tag))}"]
    found += [
        f"data.get({literals.python(k)}) == {literals.python(v)}" for k, v in constants.items()
    ]
    needed = [] if trial.is_last_chance else [each for each in record.fields if each.required]
    return " and ".join([*found, *(f"{literals.python(each.key)} in data" for each in needed)])


def is_decisive(verb: str, trial: Trial) -> bool:
    """Whether a value that the trial's selector takes can belong to no later one."""
    is_object = isinstance(trial.shape, Record) and verb not in _READS_DATA
    return trial.is_last_chance or is_object or is_inline(trial.shape)


def is_plain(verb: str, class_: Class, value: str) -> str:
    """The condition under which a record has none of its optional fields."""
    if verb in ("check", "decode"):
        return f"len({value}) == {class_.required_count}"
    tests = [f"{value}.{each.name} is {each.absent}" for each in class_.positional]
    tests += [f"{value}.{class_.rest} == {{}}"] if class_.rest else []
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
    if conditions_of(shape):
        return False
    if isinstance(shape, Record):
        return not shape.limits
    if isinstance(shape, Union):
        return all(is_decisive("write", each) for each in shape.trials)
    return not isinstance(shape, Container) or shape.json_type == "array"


def label(attribute: Attribute) -> str:
    """The JSON text that stands between the previous value and this field's."""
    return f",{literals.compact_json(attribute.key)}:"


def opening(class_: Class) -> str:
    """The JSON text of a record up to its first varying value."""
    constants = literals.compact_json(class_.record.constants)[:-1]
    first = label(class_.required[0]) if class_.required else ""
    return constants + (first if class_.constants else first[1:])
