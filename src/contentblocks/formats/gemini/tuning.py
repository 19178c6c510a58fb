"""Where Gemini's request has the settings that tune it."""

from typing import Any

from ...model import Settings
from ..efforts import USUAL_EFFORTS, Reasoning, Spelled, as_effort
from ..target import Target
from ..tuning import Tuning
from .spelling import snake

_THINKING_CONFIG = "generationConfig.thinkingConfig"


def _spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    facts, path = target.facts, f"{_THINKING_CONFIG}.thinkingBudget"
    if facts.family == "gemini" and facts.budgets is None:
        keys, is_exact = as_effort(asked, f"{_THINKING_CONFIG}.thinkingLevel", target, "high")
        return Spelled({key: level.upper() for key, level in keys.items()}, is_exact)
    if asked.level == "auto":
        return Spelled({path: -1}, True)
    if asked.is_off and "none" in (facts.efforts or USUAL_EFFORTS):
        return Spelled({path: 0}, True)
    least, most = facts.budgets or (512, 24576)  # Every model that thinks takes these.
    budget = least if asked.is_off else min(max(asked.tokens, least), most)
    return Spelled({path: budget}, budget == asked.budget)


def _choose_path(name: str, value: Any, paths: list[str], target: Target) -> str | None:
    is_too_wide = name == "seed" and not -(2**31) <= value < 2**31
    return None if is_too_wide else paths[0]


TUNING = Tuning(
    _spell_reasoning,
    _choose_path,
    other_spelling=snake,
    reasoning=f"{_THINKING_CONFIG}.thinkingBudget {_THINKING_CONFIG}.thinkingLevel",
    store="store",
    seed="generationConfig.seed",
    top_k="generationConfig.topK",
    frequency_penalty="generationConfig.frequencyPenalty",
    presence_penalty="generationConfig.presencePenalty",
)
