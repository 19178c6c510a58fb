# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Says where and why data does not fit. Only data that a fast pass has refused comes here.

It knows how values nest, and no keyword's meaning. The table of rules hands it the very tests that
the passes make in line, and the conditions that they call.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from . import _check, _encode
from ._keywords import Demand, Findings
from ._pointers import pointer_step
from ._runtime import MAX_DEPTH, MISMATCHES
from ._wording import found, from_another_copy, named
from .errors import ValidationError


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
            step = too_deep("")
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

    def plain_data(self, spot: Spot) -> Any:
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
        if self.recursive or not passes(self, spot):
            yield replace(spot, rule=spot.rules[self.name])

    def wanted(self, spot: Spot) -> str:
        return spot.rules[self.name].wanted(spot)

    def claims(self, spot: Spot) -> bool:
        return spot.rules[self.name].claims(spot)

    def plain_data(self, spot: Spot) -> Any:
        depth = [spot.depth] if self.recursive else []
        if spot.built:
            return getattr(_encode, f"encode_{self.name}")(spot.value, *depth)
        getattr(_check, f"check_{self.name}")(spot.value, *depth)
        return spot.value


def passes(rule: Rule, spot: Spot) -> bool:
    try:
        rule.plain_data(spot)
    except MISMATCHES:
        return False
    return True


def unmet(findings: Findings, spot: Spot) -> Steps:
    for each in findings:
        path = spot.path if each.key is None else spot.below(each.key)
        if isinstance(each, Demand):
            rule = Ref(each.check.__name__.removeprefix("check_"))
            yield Spot(rule, each.value, spot.rules, built=False, path=path)
        else:
            yield ValidationError(each.message, path, each.code)


def too_deep(path: str) -> ValidationError:
    message = f"nested more than {MAX_DEPTH} levels deep, or holds itself"
    return ValidationError(message, path, "too_deep")


def wrong_key(spot: Spot, key: object) -> ValidationError:
    return ValidationError(f"expected string keys, found {found(key)}", spot.path, "wrong_type")
