# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 1b759a79be938cb225e279d42502e351244d393eae00934df6c2b6235cbb8eb5
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Says where and why data does not fit. Only data that a fast pass has refused comes here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, TypeAlias

from ._base import checkers, encoders
from ._runtime import FAULTS, KEEPING, MAX_DEPTH, dump, is_one_of, is_scalar
from ._wording import TYPE_TESTS, a, either, exceeded, found, from_another_copy, named
from .errors import ValidationError

REQUIRED = object()


@dataclass
class Spot:
    """A value to examine, with what is known of its surroundings."""

    rule: Rule
    value: Any
    rules: dict[str, Rule]
    built: bool
    """Whether records are expected as objects, not as dicts."""
    path: str = ""
    depth: int = 0
    holder: str = ""
    """What the enclosing record is called."""

    def below(self, key: str | int) -> str:
        return f"{self.path}/{str(key).replace('~', '~0').replace('/', '~1')}"

    def child(self, rule: Rule, key: str | int, value: object) -> Spot:
        return Spot(rule, value, self.rules, self.built, self.below(key), self.depth, self.holder)

    def wrong_type(self, expected: str) -> ValidationError:
        message = from_another_copy(self.value) or f"expected {expected}, found {found(self.value)}"
        return ValidationError(message, self.path, "wrong_type")


Steps: TypeAlias = Iterator[ValidationError | Spot]


def errors(
    rules: dict[str, Rule], kind: str, value: object, built: bool
) -> Iterator[ValidationError]:
    """Every fault, in document order. Uses no recursion, so that depth cannot stop it."""
    stack: list[Steps] = [iter([Spot(rules[kind], value, rules, built)])]
    while stack:
        step = next(stack[-1], None)
        if step is None:
            stack.pop()
        elif isinstance(step, Spot):
            stack.append(step.rule.examine(step))
        else:
            yield step
            if step.code == "too_deep":
                # In a value that holds itself there would be no end of these.
                return


class Rule:
    """What a value must be."""

    def examine(self, spot: Spot) -> Steps:
        """The value's own faults, and its parts that are still to be examined."""
        raise NotImplementedError

    def wanted(self, spot: Spot) -> str:
        raise NotImplementedError

    def claims(self, spot: Spot) -> bool:
        """Whether a value was meant for this branch of a union."""
        raise NotImplementedError


@dataclass
class Ref(Rule):
    kind: str
    recursive: bool = False

    def examine(self, spot: Spot) -> Steps:
        if self.recursive or not self.passes(spot):
            yield replace(spot, rule=spot.rules[self.kind])

    def passes(self, spot: Spot) -> bool:
        """Lets the fast pass rule out the valid bulk of a document."""
        run: Callable[[Any], object] = (encoders() if spot.built else checkers())[self.kind]
        try:
            run(spot.value)
        except FAULTS:
            return False
        return True

    def wanted(self, spot: Spot) -> str:
        return spot.rules[self.kind].wanted(spot)

    def claims(self, spot: Spot) -> bool:
        return spot.rules[self.kind].claims(spot)


@dataclass
class Typed(Rule):
    json_type: str

    def wanted(self, spot: Spot) -> str:
        return "null" if self.json_type == "null" else a(self.json_type)

    def claims(self, spot: Spot) -> bool:
        return TYPE_TESTS[self.json_type](spot.value)


@dataclass
class Scalar(Typed):
    limits: dict[str, float] = field(default_factory=dict)
    excluded: tuple[str, ...] = ()
    pattern: tuple[str, str] | None = None
    """As the schema has it, and in Python's dialect."""

    def examine(self, spot: Spot) -> Steps:
        if not self.claims(spot):
            yield spot.wrong_type(self.wanted(spot))
            return
        yield from exceeded(self.limits, spot.value, spot.path)
        if spot.value in self.excluded:
            message = f"{named(spot.value)} is reserved; use its own class, or another name"
            yield ValidationError(message, spot.path, "wrong_value")
        if self.pattern and not re.search(self.pattern[1], spot.value):
            message = f"expected a string that matches {dump(self.pattern[0])}"
            yield ValidationError(message, spot.path, "wrong_value")


@dataclass
class Choice(Rule):
    values: tuple[object, ...]

    def examine(self, spot: Spot) -> Steps:
        if not self.claims(spot):
            message = f"expected {self.wanted(spot)}, found {named(spot.value)}"
            yield ValidationError(message, spot.path, "wrong_value")

    def wanted(self, spot: Spot) -> str:
        return either(map(dump, self.values)) or "nothing here"

    def claims(self, spot: Spot) -> bool:
        return is_scalar(spot.value) and is_one_of(spot.value, self.values)


@dataclass
class Free(Typed):
    json_type: str = "JSON value"
    start: str | None = None
    """Inside a free value, where it starts."""
    room: int = MAX_DEPTH

    def examine(self, spot: Spot) -> Steps:
        start = spot.path if self.start is None else self.start
        if not self.claims(spot):
            yield spot.wrong_type(self.wanted(spot))
        elif isinstance(spot.value, dict | list):
            inner = Free(start=start, room=self.room - 1)
            yield from _items(spot, inner) if self.room else [_too_deep(start)]


@dataclass
class Container(Typed):
    items: Rule
    limits: dict[str, float] = field(default_factory=dict)
    recursive: bool = False

    def examine(self, spot: Spot) -> Steps:
        spot = replace(spot, depth=spot.depth + self.recursive)
        if not self.claims(spot):
            yield spot.wrong_type(self.wanted(spot))
        elif spot.depth > MAX_DEPTH:
            yield _too_deep(spot.path)
        else:
            yield from exceeded(self.limits, spot.value, spot.path)
            yield from _items(spot, self.items)


@dataclass
class Either(Rule):
    branches: list[Rule]

    def examine(self, spot: Spot) -> Steps:
        for branch in self.branches:
            if branch.claims(spot):
                yield replace(spot, rule=branch)
                return
        yield spot.wrong_type(self.wanted(spot))

    def wanted(self, spot: Spot) -> str:
        return either(branch.wanted(spot) for branch in self.branches)


@dataclass
class Property:
    attribute: str
    rule: Rule
    absent: object = REQUIRED


@dataclass
class Record(Rule):
    class_: type
    noun: str
    properties: dict[str, Property]
    rest: Property | None = None
    constants: dict[str, str] = field(default_factory=dict)
    family: str = ""
    """What the members of its union are called, such as "block"."""
    limits: dict[str, float] = field(default_factory=dict)
    old_keys: tuple[str, ...] = ()
    old_hint: str = ""
    note: str | None = None
    recursive: bool = False

    def wanted(self, spot: Spot) -> str:
        return a(self.class_.__name__ if spot.built else "object")

    def claims(self, spot: Spot) -> bool:
        return isinstance(spot.value, self.class_ if spot.built else dict)

    def examine(self, spot: Spot) -> Steps:
        if not self.claims(spot):
            yield _wrong_record(spot, [self])
        elif spot.depth + self.recursive > MAX_DEPTH:
            yield _too_deep(spot.path)
        elif spot.built:
            yield from self._examine_object(spot)
        elif wrong := [k for k, tag in self.constants.items() if _tag(spot.value, k) != tag]:
            yield _wrong_tag(spot, wrong[0], [self])
        else:
            yield from self._examine_members(spot, spot.value)

    def _examine_object(self, spot: Spot) -> Steps:
        members: dict[Any, object] = dict(self.constants)
        for key, each in self.properties.items():
            value = getattr(spot.value, each.attribute, REQUIRED)
            if value is not each.absent:
                members[key] = value
        rest = getattr(spot.value, self.rest.attribute if self.rest else "unknown_fields", REQUIRED)
        if rest is None and not self.rest:
            rest = {}
        if not isinstance(rest, dict):
            yield replace(spot, value=rest).wrong_type("a dict of the other keys")
            return
        for key, value in rest.items():
            if key in self.properties or key in self.constants:
                message = f"{named(key)} has its own field and cannot be among the other keys"
                yield ValidationError(message, spot.below(key), "unknown_key")
            else:
                members[key] = value
        yield from self._examine_members(spot, members)

    def _examine_members(self, spot: Spot, members: dict[Any, object]) -> Steps:
        spot = replace(spot, depth=spot.depth + self.recursive, holder=self.noun)
        unknown = [k for k in members if k not in self.properties and k not in self.constants]
        for key in sorted(unknown, key=lambda key: key not in self.old_keys):
            if not isinstance(key, str):
                yield _wrong_key(spot, key)
            elif self.rest:
                yield spot.child(self.rest.rule, key, members[key])
            elif key == self.note and not spot.built:
                yield spot.child(Scalar("string"), key, members[key])
            elif spot.built or KEEPING.get():
                yield spot.child(Free(), key, members[key])
            else:
                yield self._unknown_key(spot, key, members)
        for key, each in self.properties.items():
            if key in members:
                yield from self._examine_member(spot.child(each.rule, key, members[key]), each)
            elif each.absent is REQUIRED:
                message = f"{a(self.noun)} needs {dump(key)}: {each.rule.wanted(spot)}"
                yield ValidationError(message, spot.path, "missing_key")
        yield from exceeded(self.limits, members, spot.path)

    def _examine_member(self, spot: Spot, member: Property) -> Steps:
        if spot.value is None and member.absent is None and member.rule != Free():
            message = f"expected {member.rule.wanted(spot)}, found null; leave the key out instead"
            yield ValidationError(message, spot.path, "wrong_type")
        else:
            yield spot

    def _unknown_key(self, spot: Spot, key: str, members: Iterable[str]) -> ValidationError:
        unused = [each for each in self.properties if each not in members]
        if key in self.old_keys:
            advice = self.old_hint
        elif close := get_close_matches(key[:100].lower(), unused, 1, 0.7):
            advice = f"did you mean {dump(close[0])}?"
        else:
            advice = f"it can have {either(map(dump, self.properties)) or 'no more keys'}"
        message = f"{a(self.noun)} has no key {named(key, key=True)}; {advice}"
        return ValidationError(message, spot.below(key), "unknown_key")


@dataclass
class Tagged(Rule):
    key: str
    members: dict[str, str]
    """The kind for each value of the tag."""
    catch_all: str | None = None

    def records(self, spot: Spot) -> list[Record]:
        rules = (spot.rules[kind] for kind in [*self.members.values(), self.catch_all] if kind)
        return [rule for rule in rules if isinstance(rule, Record)]

    def wanted(self, spot: Spot) -> str:
        return either(record.wanted(spot) for record in self.records(spot))

    def claims(self, spot: Spot) -> bool:
        return any(record.claims(spot) for record in self.records(spot))

    def examine(self, spot: Spot) -> Steps:
        records = self.records(spot)
        if not self.claims(spot):
            yield _wrong_record(spot, records)
        elif spot.built:
            yield replace(spot, rule=next(each for each in records if each.claims(spot)))
        elif (tag := _tag(spot.value, self.key)) in self.members:
            yield replace(spot, rule=spot.rules[self.members[tag]])
        elif self.catch_all and tag is not None and not _is_reserved(tag, records[-1], self.key):
            yield replace(spot, rule=records[-1])
        else:
            yield _wrong_tag(spot, self.key, records)


def _tag(members: dict[str, object], key: str) -> Any:
    return tag if isinstance(tag := members.get(key), str) else None


def _is_reserved(tag: str, catch_all: Record, key: str) -> bool:
    rule = catch_all.properties[key].rule
    return isinstance(rule, Scalar) and tag in rule.excluded


def _items(spot: Spot, rule: Rule) -> Steps:
    if isinstance(spot.value, list):
        yield from (spot.child(rule, index, item) for index, item in enumerate(spot.value))
        return
    for key, item in spot.value.items():
        yield spot.child(rule, key, item) if isinstance(key, str) else _wrong_key(spot, key)


def _too_deep(path: str) -> ValidationError:
    message = f"nested more than {MAX_DEPTH} levels deep, or holds itself"
    return ValidationError(message, path, "too_deep")


def _wrong_key(spot: Spot, key: object) -> ValidationError:
    return ValidationError(f"expected string keys, found {found(key)}", spot.path, "wrong_type")


def _siblings(spot: Spot, record: Record) -> list[Record]:
    records = [rule for rule in spot.rules.values() if isinstance(rule, Record)]
    return [each for each in records if record.family and each.family == record.family]


def _wrong_record(spot: Spot, records: list[Record]) -> ValidationError:
    expected = either(each.wanted(spot) for each in records)
    for sibling in _siblings(spot, records[0]):
        if spot.built and spot.holder and sibling.claims(spot):
            message = f"{a(spot.holder)} cannot hold {a(sibling.noun)}; expected {expected}"
            return ValidationError(message, spot.path, "not_allowed")
    return spot.wrong_type(expected)


def _wrong_tag(spot: Spot, key: str, records: list[Record]) -> ValidationError:
    first, tag = records[0], _tag(spot.value, key)
    tags = [each.constants[key] for each in records if key in each.constants]
    expected = either([*map(dump, tags), *(["a name of your own"] * (len(tags) < len(records)))])
    is_old = (tag and tag.lower() in tags) or any(each in spot.value for each in first.old_keys)
    hint = f"; {first.old_hint}" if is_old and first.old_hint else ""
    if key not in spot.value:
        message = f"{a(first.family or first.noun)} needs {dump(key)}: {expected}{hint}"
        return ValidationError(message, spot.path, "missing_key")
    for sibling in _siblings(spot, first):
        if spot.holder and tag is not None and sibling.constants.get(key) == tag:
            message = f"{a(spot.holder)} cannot hold {a(sibling.noun)}; expected {expected}{hint}"
            return ValidationError(message, spot.below(key), "not_allowed")
    message = f"expected {expected}, found {named(spot.value[key])}{hint}"
    return ValidationError(message, spot.below(key), "wrong_value")
