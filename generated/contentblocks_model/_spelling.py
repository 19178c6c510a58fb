# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Keeps a value and the JSON text that spells it in step, as `x-spells` asks."""

import json
import re
import sys
from typing import Any, Final

from ._runtime import FAULTS, check_any, is_number

_MAY_BE_RESPELLED: Final = re.compile(r"\d(?:\d{15}|[.eE])|-0")


def respelled(value: Any, text: str) -> Any:
    """What JSON `text` says, if `value` is that after a trip through JavaScript. Else `value`."""
    if not _MAY_BE_RESPELLED.search(text):
        return value
    try:
        spelled = json.loads(text)
        check_any(spelled)
    except FAULTS:
        return value
    return spelled if _is_rounded(value, spelled) else value


def _is_rounded(value: Any, exact: Any) -> bool:
    if isinstance(value, dict) and isinstance(exact, dict):
        return value.keys() == exact.keys() and all(_is_rounded(value[k], exact[k]) for k in exact)
    if isinstance(value, list) and isinstance(exact, list):
        return len(value) == len(exact) and all(map(_is_rounded, value, exact))
    if is_number(value) and is_number(exact):
        return is_same_number(value, exact)
    if value is None and is_number(exact):  # JavaScript has no number as large.
        return bool(abs(exact) > sys.float_info.max)
    return type(value) is type(exact) and bool(value == exact)


def is_same_number(found: Any, exact: Any) -> bool:
    """Whether `found` is `exact`, or the nearest double, or the digits that are printed for that."""
    if found == exact:
        return True
    from decimal import Decimal

    try:
        nearest = float(exact)
    except OverflowError:
        return False
    return bool(found == nearest or found == Decimal(repr(nearest)))


def is_stale(text: object, value: object) -> bool:
    """Whether JSON text no longer spells `value`. Text that does not parse stands for None."""
    if not isinstance(text, str):
        return False  # It is for the pass to refuse.
    if not text:
        return value not in (None, {})
    try:
        spelled = json.loads(text)
        check_any(spelled)
    except FAULTS:
        return value is not None
    return spelled != value or not _has_same_booleans(spelled, value)


def _has_same_booleans(one: Any, other: Any) -> bool:
    """For values that are equal to Python, which takes True for 1."""
    if isinstance(one, dict):
        return all(_has_same_booleans(item, other[key]) for key, item in one.items())
    if isinstance(one, list):
        return all(map(_has_same_booleans, one, other))
    return isinstance(one, bool) == isinstance(other, bool)
