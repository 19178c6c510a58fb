"""What particular models accept and charge, by host. Users can override it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from inspect import formatannotation
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from .fields import ModelFacts
from .listed import listed_facts, model_stem
from .rows import CORRECTIONS, FAMILIES, Row

__all__ = ["OVERRIDES", "ModelFacts", "model_facts", "model_stem", "override_model"]

_VERSION = re.compile(r"(?:claude|gpt|gemini)\D{1,12}(\d{1,2})(?:[.-](\d{1,2}))?(?!\d)")
_NEWEST = (99, 0)

OVERRIDES: list[Row] = []
"""It only grows, so its length names a state of the table, and threads need no lock."""


def model_facts(model: str | None, vendor: str | None = None) -> ModelFacts:
    """What is known about `model`, as `vendor` serves it if its name does not say who does.

    A name with no version gets its family's newest rules.
    """
    return _facts(model, vendor, len(OVERRIDES))


@lru_cache(maxsize=256)
def _facts(model: str | None, vendor: str | None, overrides: int) -> ModelFacts:
    if model is None:
        return ModelFacts()
    facts = stated_by(FAMILIES, model)
    facts |= listed_facts(model, vendor or facts.get("vendor"))
    return ModelFacts(**facts | stated_by((*CORRECTIONS, *OVERRIDES[:overrides]), model))


def stated_by(rows: Iterable[Row], model: str) -> dict[str, Any]:
    name = model.lower()
    found = _VERSION.search(name)
    version = (int(found[1]), int(found[2] or 0)) if found else _NEWEST
    facts: dict[str, Any] = {}
    for row in rows:
        if row.since <= version < row.before and re.search(row.pattern, name, re.IGNORECASE):
            facts.update(row.facts)
    return facts


def override_model(pattern: str, **facts: Any) -> None:
    """Set `facts`, for this process, on each model whose name holds the regular expression."""
    re.compile(pattern)
    replace(ModelFacts(), **facts)  # refuses a misspelt fact now, not at the next request
    types = get_type_hints(ModelFacts)
    for name, value in facts.items():
        try:
            facts[name] = _as_type(value, types[name])
        except (TypeError, ValueError):
            expected = formatannotation(types[name])
            raise ValueError(f"{name} must be {expected}, not {value!r}") from None
    OVERRIDES.append(Row("override_model", pattern, facts))


def _as_type(value: Any, wanted: Any) -> Any:
    """Takes what a file of settings would give, such as a list for a tuple or 128e3 for a count."""
    kind, arguments = get_origin(wanted) or wanted, get_args(wanted)
    if kind is UnionType:  # with None
        return None if value is None else _as_type(value, arguments[0])
    if kind is Any or (kind is Literal and value in arguments):
        return value
    if kind is tuple and not isinstance(value, str):
        items = tuple([_as_type(item, arguments[0]) for item in value])
        if arguments[-1] is ... or len(items) == len(arguments):
            return items
    elif kind is str and isinstance(value, str):
        return str.__str__(value)
    elif kind in (bool, int, float) and kind(value) == value:
        return kind(value)
    raise ValueError
