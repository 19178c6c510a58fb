"""Decides which shapes get a function of their own in the passes, and names these routines.

A simple shape is tested in line. A compound one has a routine in each of the five passes. What
only a condition asks about has one in the pass that checks.
"""

import dataclasses
from collections import defaultdict

from .. import literals, names
from ..shapes import (
    Compound,
    Condition,
    Container,
    Definition,
    Free,
    Model,
    Record,
    Shape,
    Trial,
    Union,
    children,
    conditions_of,
    operands,
    parts,
    reachable,
    resolve,
)
from .expressions import is_inline

_MOST_INLINED = 12
"""How many members of a union a list's loop handles itself."""


class Routines:
    """The routines of a model."""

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
        self.built += self._name(list(filter(has_routine, reachable(*definitions))))
        asked = [resolve(each) for shape in shapes for each in operands(shape)]
        trials = [trial for shape in shapes if isinstance(shape, Union) for trial in shape.trials]
        tried = [trial.shape for trial in trials if self.asks_first(trial)]
        self.checked = self.built + self._name([*filter(has_routine, shapes), *asked, *tried])
        """Those that have one in the pass that checks."""
        narrowed = [shape for shape in self.checked if conditions_of(shape)]
        self.shared_checks = [f"check_{self.name(shape)}" for shape in dict.fromkeys(tried)]
        """The functions of that pass which the others call."""
        self.shared_checks += [f"conditions_of_{self.name(shape)}" for shape in narrowed]
        self.reads_twice = bool(narrowed or trials)
        """Whether a pass may come back to data that it has been through."""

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

    def adds_depth(self, shape: Shape) -> bool:
        return self.counts_depth(shape) and isinstance(shape, Record | Container)

    def asks_first(self, trial: Trial) -> bool:
        """Whether a trial asks `fits`, which remembers, in place of catching a pass's failure."""
        return not trial.is_last_chance and self.counts_depth(trial.shape)

    def findings(self, condition: Condition) -> str:
        """The call that yields what a condition finds in `data`."""
        arguments = ", ".join(["data", *map(self._spelled, condition.arguments)])
        return f"_keywords.{condition.function}({arguments})"

    def _spelled(self, argument: object) -> str:
        if isinstance(argument, Shape):
            return f"check_{self.name(resolve(argument))}"
        if isinstance(argument, tuple):
            items = ", ".join(map(self._spelled, argument))
            return f"({items},)" if len(argument) == 1 else f"({items})"
        return literals.python(argument)

    def inlined_items(self, shape: Container) -> Union | None:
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
            and is_written_directly(record)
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


def has_routine(shape: Shape) -> bool:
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


def is_decisive_for_objects(trial: Trial) -> bool:
    """Whether an object's class or a scalar's tests settle that it belongs to this trial."""
    return trial.is_last_chance or isinstance(trial.shape, Record) or is_inline(trial.shape)


def is_written_directly(shape: Shape) -> bool:
    """Whether text is written piece by piece. Rarer shapes go by way of plain data."""
    if conditions_of(shape):
        return False
    if isinstance(shape, Record):
        return not shape.limits
    if isinstance(shape, Union):
        return all(map(is_decisive_for_objects, shape.trials))
    return not isinstance(shape, Container) or shape.json_type == "array"
