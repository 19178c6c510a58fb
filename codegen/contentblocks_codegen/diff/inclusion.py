"""Whether all data that fits one shape also fits another."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from ..reading import patterns
from ..shapes import (
    Choice,
    Container,
    Field,
    Free,
    Limits,
    Primitive,
    Record,
    Scalar,
    Shape,
    alternatives,
    json_type_of,
    json_types,
    resolve,
)
from .likeness import has_overlap_or_conditions, have_same_conditions, is_same

Verdict: TypeAlias = bool | None
"""None where it cannot be judged. True is never a guess."""

Option: TypeAlias = Choice | Scalar | Container | Record

_ANY = Free()
_FREE: dict[str | None, Option] = {
    "object": Record("", [], _ANY, {}),
    "array": Container("", "array", _ANY, {}),
    "string": Scalar("string"),
    "number": Scalar("number"),
}
_VALUES: dict[str, tuple[Primitive, ...]] = {"boolean": (True, False), "null": (None,)}


def options(shape: Shape) -> Iterator[Option]:
    """A shape's alternatives in few forms: a map is a record, and a choice has one value."""
    for each in alternatives(shape):
        match each:
            case Free(json_type=None):
                yield from _FREE.values()
                yield from options(Choice((True, False, None)))
            case Free():
                yield _FREE[each.json_type]
            case Choice():
                yield from (Choice((value,)) for value in each.values)
            case Scalar() if each.json_type in _VALUES:
                yield from options(Choice(_VALUES[each.json_type]))
            case Container(json_type="object"):
                yield Record(each.name, [], each.items, each.limits)
            case Scalar() | Container() | Record():
                yield each


def properties(record: Record) -> dict[str, Field]:
    return {each.key: each for each in record.properties}


def every(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    if False in found:
        return False
    return None if None in found else True


@dataclass
class Inclusion:
    """Answers one question. Each method asks whether all that fits `inner` fits `outer`."""

    unused: Collection[str] = ()
    """Tags that the data is known not to have given to a catch-all."""
    keeps_unknown: bool = False
    """Whether the reader of `outer` carries keys that its schema does not have."""
    _assumed: set[tuple[Shape, Shape]] = field(default_factory=set)

    def shape(self, inner: Shape | None, outer: Shape | None) -> Verdict:
        """None stands for a property that cannot be there."""
        if inner is None or outer is None:
            return inner is None or not json_types(inner)
        inner, outer = resolve(inner), resolve(outer)
        # The answer is a conjunction, so a pair that was met before has already had its say.
        if (isinstance(outer, Free) and not outer.json_type) or (inner, outer) in self._assumed:
            return True
        self._assumed.add((inner, outer))
        if has_overlap_or_conditions(inner) or has_overlap_or_conditions(outer):
            return True if is_same(inner, outer) else None
        candidates = list(options(outer))
        return every(self._option(each, candidates) for each in options(inner))

    def key(self, inner: Record, outer: Record, key: str) -> Verdict:
        ours, theirs = properties(inner).get(key), properties(outer).get(key)
        if theirs and theirs.required and not (ours and ours.required):
            return False
        return self.shape(
            ours.shape if ours else inner.rest, theirs.shape if theirs else self.rest_of(outer)
        )

    def rest_of(self, outer: Record) -> Shape | None:
        return outer.rest or (_ANY if self.keeps_unknown else None)

    def exclusions(self, inner: Scalar, excluded: Iterable[str]) -> bool:
        unused = self.unused if inner.excluded else ()
        return not any(_holds(inner, value) and value not in unused for value in excluded)

    def _option(self, inner: Option, candidates: list[Option]) -> Verdict:
        if isinstance(inner, Choice):
            return any(_holds(each, inner.values[0]) for each in candidates)
        outer = _counterpart(inner, candidates)
        match inner, outer:
            case Scalar() as inner, Scalar() as outer:
                parts = [
                    outer.json_type != "integer" or inner.json_type == "integer",
                    pattern_within(inner, outer),
                    self.exclusions(inner, outer.excluded),
                ]
            case Container() as inner, Container() as outer:
                parts = [self.shape(inner.items, outer.items)]
            case Record() as inner, Record() as outer:
                keys = properties(inner) | properties(outer)
                parts = [self.key(inner, outer, key) for key in keys]
                parts.append(self.shape(inner.rest, self.rest_of(outer)))
                if outer.conditions and not have_same_conditions(inner, outer):
                    parts.append(None)
            case _:
                return False
        return every([*parts, limits_within(inner, outer.limits)])


def pattern_within(inner: Scalar, outer: Scalar) -> Verdict:
    if outer.pattern in (None, inner.pattern):
        return True
    return None if inner.pattern else False


def limits_within(inner: Scalar | Container | Record, limits: Limits) -> bool:
    whole = inner.json_type != "number"
    implied: Limits = {} if inner.json_type in ("number", "integer") else {"minimum": 0}
    if isinstance(inner, Record):
        implied["minimum"] = sum(each.required for each in inner.properties)
        if inner.rest is None:
            implied["maximum"] = len(inner.properties)
    known = [_bound(*each, whole) for each in (*inner.limits.items(), *implied.items())]
    wanted = (_bound(*each, whole) for each in limits.items())
    return all(any(ours[0] == bound[0] and ours >= bound for ours in known) for bound in wanted)


def _bound(keyword: str, limit: float, whole: bool) -> tuple[int, float, bool]:
    """A limit's side, then its place and whether that is left out. The greater is the stricter."""
    side = 1 if keyword.lower().removeprefix("exclusive").startswith("min") else -1
    place, exclusive = side * limit, keyword.startswith("exclusive")
    if whole:
        return side, math.floor(place) + 1 if exclusive else math.ceil(place), False
    return side, place, exclusive


def _counterpart(inner: Option, candidates: list[Option]) -> Option | None:
    """The one candidate that may hold `inner`; the alternatives of a union never overlap."""
    alike = [each for each in candidates if json_types(each) == json_types(inner)]
    if not isinstance(inner, Record):
        return next(iter(alike), None)
    records = [each for each in alike if isinstance(each, Record)]
    tagged = (r for r in records if r.constants and r.constants.items() <= inner.constants.items())
    return next(tagged, None) or next((r for r in records if not r.constants), None)


def _holds(option: Option, value: Primitive) -> bool:
    if json_type_of(value) not in json_types(option):
        return False
    if not isinstance(option, Scalar):
        return isinstance(option, Choice) and value in option.values
    if isinstance(value, str):
        size: float = len(value)
        fits = value not in option.excluded and (
            not option.pattern or bool(re.search(patterns.translate(option.pattern), value))
        )
    else:
        size = value or 0
        fits = option.json_type == "number" or size % 1 == 0
    return fits and limits_within(
        Scalar("number", {"minimum": size, "maximum": size}), option.limits
    )
