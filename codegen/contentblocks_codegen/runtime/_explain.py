"""Says where and why data does not fit. Only data that a fast pass has refused comes here.

It knows how values nest, and no keyword's meaning. The table of rules hands it the very tests that
the passes make in line, and the conditions that they call.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeAlias

from . import _check, _encode
from ._fields import pointer_step
from ._keywords import Demand, Findings
from ._runtime import KEEPING, MAX_DEPTH, MISMATCHES, check_any, dump, is_scalar
from ._wording import a, either, found, from_another_copy, named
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
        return self.path + pointer_step(key)

    def child(self, rule: Rule, key: str | int, value: object) -> Spot:
        return Spot(rule, value, self.rules, self.built, self.below(key), self.depth, self.holder)

    def wrong_type(self, expected: str) -> ValidationError:
        message = from_another_copy(self.value) or f"expected {expected}, found {found(self.value)}"
        return ValidationError(message, self.path, "wrong_type")


Steps: TypeAlias = Iterator[ValidationError | Spot]


def errors(
    rules: dict[str, Rule], name: str, value: object, built: bool
) -> Iterator[ValidationError]:
    """Every fault, in document order. Uses no recursion, so that depth cannot stop it."""
    stack: list[Steps] = [iter([Spot(rules[name], value, rules, built)])]
    seen: set[tuple[str, str]] = set()  # Several conditions can lead to the same part.
    while stack:
        try:
            step = next(stack[-1], None)
        except RecursionError:
            step = _too_deep("")
        if step is None:
            stack.pop()
        elif isinstance(step, ValidationError):
            yield step
            if step.code == "too_deep":
                # In a value that holds itself there would be no end of these.
                return
        elif not isinstance(step.rule, Ref):
            stack.append(step.rule.examine(step))
        elif (step.rule.name, step.path) not in seen:
            seen.add((step.rule.name, step.path))
            stack.append(step.rule.examine(step))


class Test(NamedTuple):
    holds: Callable[[Any], object]
    code: str
    message: str

    def fault(self, spot: Spot) -> ValidationError:
        value = spot.value
        size = len(value) if isinstance(value, str | list | dict) else None
        message = self.message.format(found=found(value), named=named(value), size=size)
        return ValidationError(from_another_copy(value) or message, spot.path, self.code)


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

    def plain(self, spot: Spot) -> Any:
        """The value as plain data. Raises as a pass does, unless it is valid."""
        if any(self.examine(spot)):
            raise ValueError("invalid")
        return spot.value


@dataclass
class Ref(Rule):
    name: str
    """That of the rule, and of the routine in each pass."""
    recursive: bool = False

    def examine(self, spot: Spot) -> Steps:
        # The fast pass rules out the valid bulk of a document.
        if self.recursive or not _passes(self, spot):
            yield replace(spot, rule=spot.rules[self.name])

    def wanted(self, spot: Spot) -> str:
        return spot.rules[self.name].wanted(spot)

    def claims(self, spot: Spot) -> bool:
        return spot.rules[self.name].claims(spot)

    def plain(self, spot: Spot) -> Any:
        depth = [spot.depth] if self.recursive else []
        if spot.built:
            return getattr(_encode, f"encode_{self.name}")(spot.value, *depth)
        getattr(_check, f"check_{self.name}")(spot.value, *depth)
        return spot.value


@dataclass
class Leaf(Rule):
    words: str
    tests: Sequence[Test]
    """The first is of the value's type, which the others count on."""

    def wanted(self, spot: Spot) -> str:
        return self.words

    def claims(self, spot: Spot) -> bool:
        return bool(self.tests[0].holds(spot.value))

    def examine(self, spot: Spot) -> Steps:
        tests = self.tests if self.claims(spot) else self.tests[:1]
        yield from (test.fault(spot) for test in tests if not test.holds(spot.value))


_IS_JSON = Test(
    lambda value: isinstance(value, dict | list) or is_scalar(value),
    "wrong_type",
    "expected a JSON value, found {found}",
)


_NOTE = Leaf(
    "a string",
    [Test(lambda value: isinstance(value, str), "wrong_type", "expected a string, found {found}")],
)


@dataclass
class Free(Leaf):
    words: str = "a JSON value"
    tests: Sequence[Test] = (_IS_JSON,)
    start: str | None = None
    """Inside a free value, where it starts."""
    room: int = MAX_DEPTH

    def examine(self, spot: Spot) -> Steps:
        start = spot.path if self.start is None else self.start
        yield from super().examine(spot)
        if self.claims(spot) and isinstance(spot.value, dict | list):
            inner = Free(start=start, room=self.room - 1)
            yield from _items(spot, inner) if self.room else [_too_deep(start)]

    def plain(self, spot: Spot) -> Any:
        if not self.claims(spot):
            raise ValueError("invalid")
        check_any(spot.value)
        return spot.value


@dataclass
class Container(Leaf):
    items: Rule
    recursive: bool = False

    def examine(self, spot: Spot) -> Steps:
        spot = replace(spot, depth=spot.depth + self.recursive)
        if self.claims(spot) and spot.depth > MAX_DEPTH:
            yield _too_deep(spot.path)
            return
        yield from super().examine(spot)
        if self.claims(spot):
            yield from _items(spot, self.items)


@dataclass
class Narrowed(Rule):
    rule: Rule
    conditions: Callable[[Any], Findings]

    def wanted(self, spot: Spot) -> str:
        return self.rule.wanted(spot)

    def claims(self, spot: Spot) -> bool:
        return self.rule.claims(spot)

    def examine(self, spot: Spot) -> Steps:
        try:
            data = self.rule.plain(spot)
        except MISMATCHES:
            yield replace(spot, rule=self.rule)
        else:
            yield from _unmet(self.conditions(data), spot)


@dataclass
class Either(Rule):
    branches: list[Rule]
    overlap: bool = False
    """Whether several may claim one value, so that it is wrong only if it passes none."""
    tag: str | None = None

    def wanted(self, spot: Spot) -> str:
        return either(branch.wanted(spot) for branch in self.branches) or "nothing here"

    def claims(self, spot: Spot) -> bool:
        return any(branch.claims(spot) for branch in self.branches)

    def examine(self, spot: Spot) -> Steps:
        claiming = [branch for branch in self.branches if branch.claims(spot)]
        if not claiming:
            yield spot.wrong_type(self.wanted(spot))
        elif not (self.overlap and any(_passes(branch, spot) for branch in claiming)):
            yield from self._examine_likeliest(spot, claiming)

    def _examine_likeliest(self, spot: Spot, claiming: list[Rule]) -> Steps:
        rules = [spot.rules[each.name] if isinstance(each, Ref) else each for each in claiming]
        records = [each for each in rules if isinstance(each, Record) and not spot.built]
        if self.tag is not None and len(records) == len(rules):
            tags = [record.constants.get(self.tag) for record in records]
            if None not in tags and _tag(spot.value, self.tag) not in tags:
                yield _wrong_tag(spot, self.tag, records)
                return
        likeness = [
            each.likeness(spot) if isinstance(each, Record) else (0, 0, 0) for each in rules
        ]
        yield replace(spot, rule=claiming[likeness.index(max(likeness))])

    def plain(self, spot: Spot) -> Any:
        if not any(_passes(branch, spot) for branch in self.branches):
            raise ValueError("invalid")
        return spot.value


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
            yield from _unmet(self.conditions(data), spot)

    def _plain_members(self, spot: Spot, members: dict[Any, object]) -> dict[str, Any] | None:
        """None where one of them has a fault of its own."""
        rest = self.rest.rule if self.rest else Free()
        rules = {key: Free() for key in self.constants} | {
            k: p.rule for k, p in self.properties.items()
        }
        try:
            data = {k: rules.get(k, rest).plain(replace(spot, value=v)) for k, v in members.items()}
        except MISMATCHES:
            return None
        return data if all(isinstance(key, str) for key in data) else None

    def likeness(self, spot: Spot) -> tuple[int, int, int]:
        """The greater, the likelier it is that this record was meant."""
        members = {} if spot.built else spot.value
        tags = sum(1 if _tag(members, key) == tag else -9 for key, tag in self.constants.items())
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


@dataclass
class Tagged(Rule):
    key: str
    members: dict[str, str]
    """The name of the rule for each value of the tag."""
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
    return isinstance(rule, Leaf) and not all(test.holds(tag) for test in rule.tests)


def _passes(rule: Rule, spot: Spot) -> bool:
    try:
        rule.plain(spot)
    except MISMATCHES:
        return False
    return True


def _unmet(findings: Findings, spot: Spot) -> Steps:
    for each in findings:
        path = spot.path if each.key is None else spot.below(each.key)
        if isinstance(each, Demand):
            rule = Ref(each.check.__name__.removeprefix("check_"))
            yield Spot(rule, each.value, spot.rules, built=False, path=path)
        else:
            yield ValidationError(each.message, path, each.code)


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
