# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The rule that explains an object with named properties."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from ._explain import Rule, Spot, Steps, Test, too_deep, unmet, wrong_key
from ._explain_values import Free, Leaf
from ._keywords import Findings
from ._runtime import KEEPING, MAX_DEPTH, MISMATCHES, dump
from ._wording import a, either, named
from .errors import ValidationError

REQUIRED = object()

_NOTE = Leaf(
    "a string",
    [Test(lambda value: isinstance(value, str), "wrong_type", "expected a string, found {found}")],
)
_COST_OF_A_WRONG_TAG = 9
"""In `likeness`, where a right one counts 1."""


@dataclass
class Property:
    attribute: str
    rule: Rule
    absent: object = REQUIRED


@dataclass(eq=False)
class Record(Rule):
    class_: type
    noun: str
    properties: dict[str, Property]
    rest: Property | None = None
    constants: dict[str, str] = field(default_factory=dict)
    family: str = ""
    """What the members of its union are called, such as "block"."""
    tests: Sequence[Test] = ()
    conditions: Callable[[Any], Findings] | None = None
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
            yield wrong_record(spot, [self])
        elif spot.depth + self.recursive > MAX_DEPTH:
            yield too_deep(spot.path)
        elif spot.built:
            yield from self._examine_object(spot)
        elif wrong := [k for k, tag in self.constants.items() if tag_in(spot.value, k) != tag]:
            yield wrong_tag(spot, wrong[0], [self])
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
                yield wrong_key(spot, key)
            elif self.rest:
                yield spot.child(self.rest.rule, key, members[key])
            elif key == self.note and not spot.built:
                yield spot.child(_NOTE, key, members[key])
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
        whole = replace(spot, value=members)
        yield from (test.fault(whole) for test in self.tests if not test.holds(members))
        if self.conditions and (data := self._plain_members(spot, members)) is not None:
            yield from unmet(self.conditions(data), spot)

    def _plain_members(self, spot: Spot, members: dict[Any, object]) -> dict[str, Any] | None:
        """None where one of them has a fault of its own."""
        rest = self.rest.rule if self.rest else Free()
        rules = {key: Free() for key in self.constants} | {
            k: p.rule for k, p in self.properties.items()
        }
        try:
            data = {
                k: rules.get(k, rest).plain_data(replace(spot, value=v)) for k, v in members.items()
            }
        except MISMATCHES:
            return None
        return data if all(isinstance(key, str) for key in data) else None

    def likeness(self, spot: Spot) -> tuple[int, int, int]:
        """The greater, the likelier it is that this record was meant."""
        members = {} if spot.built else spot.value
        tags = sum(
            1 if tag_in(members, key) == tag else -_COST_OF_A_WRONG_TAG
            for key, tag in self.constants.items()
        )
        missing = [
            key
            for key, each in self.properties.items()
            if each.absent is REQUIRED and key not in members
        ]
        return tags, len(members.keys() & self.properties.keys()), -len(missing)

    def _examine_member(self, spot: Spot, member: Property) -> Steps:
        if spot.value is None and member.absent is None and not member.rule.claims(spot):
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


def tag_in(members: dict[str, object], key: str) -> Any:
    return tag if isinstance(tag := members.get(key), str) else None


def _siblings(spot: Spot, record: Record) -> list[Record]:
    records = [rule for rule in spot.rules.values() if isinstance(rule, Record)]
    return [each for each in records if record.family and each.family == record.family]


def wrong_record(spot: Spot, records: list[Record]) -> ValidationError:
    expected = either(each.wanted(spot) for each in records)
    for sibling in _siblings(spot, records[0]):
        if spot.built and spot.holder and sibling.claims(spot):
            message = f"{a(spot.holder)} cannot hold {a(sibling.noun)}; expected {expected}"
            return ValidationError(message, spot.path, "not_allowed")
    return spot.wrong_type(expected)


def wrong_tag(spot: Spot, key: str, records: list[Record]) -> ValidationError:
    first, tag = records[0], tag_in(spot.value, key)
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
