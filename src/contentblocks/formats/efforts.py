"""How much a model is asked to reason: in no provider's words."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .target import Target

BUDGETS = {
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16384,
    "xhigh": 32768,
    "max": 60000,
}
"""The budget that each effort stands for. A budget stands for the least effort that covers it."""

KeyPath = tuple[str, ...]
_ORDER = ("none", *BUDGETS)
USUAL_EFFORTS = ("none", "low", "medium", "high")
_WORDS = {"disabled": "none", **dict.fromkeys(("enabled", "adaptive", "default"), "auto")}
_WORDS |= {each: each for each in _ORDER}


class Reasoning(NamedTuple):
    effort: str = "auto"
    budget: int | None = None
    turns_on: bool = True
    """False for Claude's effort on its own, which leaves thinking as the model has it."""

    @property
    def is_off(self) -> bool:
        return self.effort == "none"

    @property
    def level(self) -> str:
        if self.effort != "auto" or self.budget is None:
            return self.effort
        return next((name for name, size in BUDGETS.items() if size >= self.budget), "max")

    @property
    def tokens(self) -> int:
        return self.budget or BUDGETS.get(self.effort, BUDGETS["medium"])


class Spelled(NamedTuple):
    keys: dict[str, Any]
    """By dotted path."""
    is_exact: bool


def read_reasoning(found: Iterable[tuple[Any, KeyPath]]) -> tuple[Reasoning | None, list[KeyPath]]:
    """What these keys ask for together, and the places of those that were understood."""
    efforts, budget, paths = [], None, []
    for value, path in found:
        if type(value) is bool or (type(value) is int and value in (0, -1)):
            efforts.append("auto" if value else "none")
        elif type(value) is int and value > 0:
            budget = value
        elif type(value) is str and value.lower() in _WORDS:
            efforts.append(_WORDS[value.lower()])
        else:
            continue
        paths.append(path)
    if not paths:
        return None, []
    if "none" in efforts:
        return Reasoning("none"), paths
    effort = next((each for each in efforts if each != "auto"), "auto")
    is_claudes_effort = len(paths) == 1 and paths[0][-2:-1] in (
        ("output_config",),
        ("outputConfig",),
    )
    return Reasoning(effort, budget, not is_claudes_effort), paths


def _nearest(effort: str, offered: Sequence[str]) -> str:
    """Of two that are as near, the higher. Only `none` itself becomes `none`."""
    choices = [each for each in offered if each in _ORDER and (each != "none" or effort == "none")]
    place = _ORDER.index(effort)
    return min(choices[::-1] or [effort], key=lambda each: abs(_ORDER.index(each) - place))


def as_effort(asked: Reasoning, path: str, target: Target, ceiling: str = "max") -> Spelled:
    offered = [
        e for e in target.facts.efforts or USUAL_EFFORTS if e in _ORDER[: _ORDER.index(ceiling) + 1]
    ]
    if asked.level != "auto":
        effort = _nearest(asked.level, offered)
        return Spelled({path: effort}, effort == asked.effort and asked.budget is None)
    if target.facts.efforts and target.facts.default_effort != "none":
        return Spelled({}, True)
    return Spelled({path: _nearest("medium", offered)}, False)


def as_switch(asked: Reasoning, path: str, on: Any = True, off: Any = False) -> Spelled:
    return Spelled({path: off if asked.is_off else on}, asked.level in ("none", "auto"))
