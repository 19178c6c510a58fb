# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""What the keywords mean that give a value no shape.

Each function takes valid JSON of the type that its keyword is about, and yields what the keyword
finds wrong, or asks of the value's parts. The passes and the explanation of errors share them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from ._json import comparable
from ._runtime import MISMATCHES, Mismatch, dump

Check: TypeAlias = Callable[..., None]


class Demand(NamedTuple):
    """That a value, or its part under `key`, passes a check."""

    check: Check
    value: Any
    key: str | int | None = None


class Fault(NamedTuple):
    message: str
    code: str = "wrong_value"
    key: str | int | None = None


Findings: TypeAlias = Iterator[Demand | Fault]

_VERDICTS: ContextVar[dict[tuple[Check, int], tuple[bool, object]] | None] = ContextVar(
    "verdicts", default=None
)
"""Several branches may look into the same part. Were each to do so anew, time would double with
each level of the data. A verdict holds its value, so that the id is not used again."""


def require(findings: Iterable[Demand | Fault]) -> None:
    for each in findings:
        if isinstance(each, Fault) or not fits(each.check, each.value):
            raise Mismatch


def fits(check: Check, value: object, *depth: int) -> bool:
    verdicts = _VERDICTS.get()
    key = check, id(value)
    if verdicts is not None and key in verdicts:
        return verdicts[key][0]
    token = _VERDICTS.set({}) if verdicts is None and isinstance(value, dict | list) else None
    try:
        check(value, *depth)
        verdict = True
    except MISMATCHES:
        verdict = False
    finally:
        if token is not None:
            _VERDICTS.reset(token)
    if verdicts is not None and isinstance(value, dict | list):
        verdicts[key] = verdict, value
    return verdict


def all_of(value: object, check: Check) -> Findings:
    yield Demand(check, value)


def any_of(value: object, *checks: Check) -> Findings:
    if not any(fits(check, value) for check in checks):
        yield Fault(f"fits none of the {len(checks)} alternatives")


def one_of(value: object, *checks: Check) -> Findings:
    fitting = [str(number) for number, check in enumerate(checks, 1) if fits(check, value)]
    if len(fitting) != 1:
        which = f"numbers {' and '.join(fitting)}" if fitting else "none"
        yield Fault(f"must fit exactly one of {len(checks)} alternatives, and fits {which}")


def is_not(value: object, check: Check) -> Findings:
    if fits(check, value):
        yield Fault('fits what the schema rules out with "not"')


def if_then_else(value: object, condition: Check, then: Check, otherwise: Check) -> Findings:
    yield Demand(then if fits(condition, value) else otherwise, value)


def is_among(value: object, *choices: object) -> Findings:
    if comparable(value) not in map(comparable, choices):
        yield Fault(f"expected {' or '.join(map(dump, choices))}")


def matches(text: str, pattern: str, as_written: str) -> Findings:
    if not re.search(pattern, text):
        yield Fault(f"expected a string that matches {dump(as_written)}")


def multiple_of(number: float, factor: float) -> Findings:
    """By the digits as they are written, so that 0.3 is a multiple of 0.1."""
    if _as_written(number) % _as_written(factor):
        yield Fault(f"expected a multiple of {factor}", "out_of_range")


def _as_written(number: float) -> Fraction:
    return Fraction(float.__repr__(number)) if isinstance(number, float) else Fraction(number)


def no_fraction(number: float) -> Findings:
    if isinstance(number, float):
        yield Fault("expected an integer with no fraction or exponent", "wrong_type")


def prefix_items(items: list[Any], first: Sequence[Check], rest: Check) -> Findings:
    for index, item in enumerate(items):
        yield Demand(first[index] if index < len(first) else rest, item, index)


def contains(items: list[Any], check: Check, least: int, most: int | None) -> Findings:
    count = sum(fits(check, item) for item in items)
    if count < least or (most is not None and count > most):
        wanted = f"at least {least}" if count < least else f"at most {most}"
        yield Fault(
            f'expected {wanted} of the items to fit "contains", found {count}', "out_of_range"
        )


def unique_items(items: list[Any]) -> Findings:
    seen: dict[object, int] = {}
    for index, item in enumerate(items):
        if (first := seen.setdefault(comparable(item), index)) != index:
            yield Fault(f"repeats item {first}", key=index)


def property_names(members: dict[str, Any], check: Check) -> Findings:
    for key in members:
        if not fits(check, key):
            yield Fault('this key does not fit "propertyNames"', "unknown_key", key)


def dependent_required(members: dict[str, Any], *needs: tuple[str, Sequence[str]]) -> Findings:
    for key, others in needs:
        for missing in [each for each in others if key in members and each not in members]:
            yield Fault(f"{dump(key)} needs {dump(missing)} beside it", "missing_key")


def dependent_schemas(members: dict[str, Any], *needs: tuple[str, Check]) -> Findings:
    for key, check in needs:
        if key in members:
            yield Demand(check, members)


def pattern_properties(
    members: dict[str, Any],
    named: Sequence[str],
    by_pattern: Sequence[tuple[str, Check]],
    others: Check | None,
) -> Findings:
    for key in [each for each in members if each not in named]:
        checks = [check for pattern, check in by_pattern if re.search(pattern, key)]
        if not checks and others is None:
            yield Fault('this key matches none of "patternProperties"', "unknown_key", key)
        for check in checks or filter(None, [others]):
            yield Demand(check, members[key], key)
