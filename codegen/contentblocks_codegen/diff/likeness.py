"""Whether two shapes that `inclusion` cannot reason about are the same."""

import dataclasses
import hashlib
from typing import Any
from weakref import WeakKeyDictionary

from ..shapes import (
    Condition,
    Definition,
    Field,
    Record,
    Shape,
    Union,
    operands,
    parts,
    reachable,
    resolve,
)

_INCIDENTAL = ("name", "doc", "place", "annotations", "known", "positional")
_DERIVED = ("trials", "tag", "members", "catch_all", "untagged")
# Shapes share their parts, so without these the work would double with each level.
_SPELLINGS: WeakKeyDictionary[object, str] = WeakKeyDictionary()
_DEEP_DIGESTS: WeakKeyDictionary[Shape, str] = WeakKeyDictionary()


def has_overlap_or_conditions(shape: Shape) -> bool:
    """Whether it is a union whose branches overlap or have conditions."""
    shape = resolve(shape)
    if not isinstance(shape, Union):
        return False
    return bool(shape.conditions or shape.trials) or any(
        map(has_overlap_or_conditions, shape.branches)
    )


def is_same(old: Shape, new: Shape) -> bool:
    """Whether they and all that they refer to are spelled alike."""
    return _deep_digest(resolve(old)) == _deep_digest(resolve(new))


def is_same_but_for_parts(old: Shape, new: Shape) -> bool:
    """Whether they differ at most within definitions that no condition asks about."""
    within = [reachable(resolve(each), by=_own_parts) for each in (old, new)]
    asked = [[_deep_digest(o) for shape in shapes for o in operands(shape)] for shapes in within]
    return _spelled(resolve(old)) == _spelled(resolve(new)) and asked[0] == asked[1]


def have_same_conditions(old: Record, new: Record) -> bool:
    asked = [[_deep_digest(each) for each in operands(record)] for record in (old, new)]
    return _spelled(old.conditions) == _spelled(new.conditions) and asked[0] == asked[1]


def _own_parts(shape: Shape) -> list[Shape]:
    return [] if isinstance(shape, Definition) else parts(shape)


def _deep_digest(shape: Shape) -> str:
    if shape not in _DEEP_DIGESTS:
        named = [each.shape for each in reachable(shape, by=parts) if isinstance(each, Definition)]
        _DEEP_DIGESTS[shape] = _digest(_spelled([shape, *named]))
    return _DEEP_DIGESTS[shape]


def _spelled(value: Any) -> str:
    """Equal for equal values. A definition counts by its name."""
    if isinstance(value, Definition):
        return value.name
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spelled, value))}]"
    if not isinstance(value, Shape | Field | Condition):
        return repr(value)
    if value not in _SPELLINGS:
        names = [f.name for f in dataclasses.fields(value) if f.name not in _INCIDENTAL + _DERIVED]
        _SPELLINGS[value] = _digest(
            type(value).__name__ + _spelled([getattr(value, n) for n in names])
        )
    return _SPELLINGS[value]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
