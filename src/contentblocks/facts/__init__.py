"""What particular models accept and charge, by host. Users can override it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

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
    OVERRIDES.append(Row("override_model", pattern, facts))
