# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The rules that explain a scalar, free JSON, a list or a map."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ._explain import Rule, Spot, Steps, Test, too_deep, unmet, wrong_key
from ._keywords import Findings
from ._runtime import MAX_DEPTH, MISMATCHES, check_any, is_scalar


@dataclass
class Leaf(Rule):
    expected: str
    tests: Sequence[Test]
    """The first is of the value's type, which the others count on."""

    def wanted(self, spot: Spot) -> str:
        return self.expected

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


@dataclass
class Free(Leaf):
    expected: str = "a JSON value"
    tests: Sequence[Test] = (_IS_JSON,)
    start: str | None = None
    """Inside a free value, where it starts."""
    room: int = MAX_DEPTH

    def examine(self, spot: Spot) -> Steps:
        start = spot.path if self.start is None else self.start
        yield from super().examine(spot)
        if self.claims(spot) and isinstance(spot.value, dict | list):
            inner = Free(start=start, room=self.room - 1)
            yield from _items(spot, inner) if self.room else [too_deep(start)]

    def plain_data(self, spot: Spot) -> Any:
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
            yield too_deep(spot.path)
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
            data = self.rule.plain_data(spot)
        except MISMATCHES:
            yield replace(spot, rule=self.rule)
        else:
            yield from unmet(self.conditions(data), spot)


def _items(spot: Spot, rule: Rule) -> Steps:
    if isinstance(spot.value, list):
        yield from (spot.child(rule, index, item) for index, item in enumerate(spot.value))
        return
    for key, item in spot.value.items():
        yield spot.child(rule, key, item) if isinstance(key, str) else wrong_key(spot, key)
