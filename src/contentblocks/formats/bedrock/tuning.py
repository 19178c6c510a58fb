"""Where Converse's request has the settings that tune it. That depends on the model behind it."""

from typing import Any

from ...model import Settings
from ..claude_thinking import THINKING_KEYS, spell_thinking
from ..efforts import Reasoning, Spelled, as_effort, as_switch
from ..target import Target
from ..tuning import REASONING, Tuning

PASSED_ON = "additionalModelRequestFields"
_REASONING_KEYS = (
    *THINKING_KEYS,
    "reasoning_effort",
    "reasoning.effort",
    "reasoningConfig.type",
    "reasoningConfig.maxReasoningEffort",
)


def _spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    family = target.facts.family
    if family == "claude":
        return spell_thinking(asked, settings, target)
    if family == "gpt":
        key = "reasoning_effort" if "gpt-oss" in (target.model or "") else "reasoning.effort"
        return as_effort(asked, f"{PASSED_ON}.{key}", target)
    if family != "nova" or not target.facts.efforts:
        return None
    switch = as_switch(asked, f"{PASSED_ON}.reasoningConfig.type", "enabled", "disabled")
    if asked.is_off:
        return switch
    asked = Reasoning("medium") if asked.level == "auto" else asked
    level = as_effort(asked, f"{PASSED_ON}.reasoningConfig.maxReasoningEffort", target)
    return Spelled(switch.keys | level.keys, level.is_exact)


def _choose_path(name: str, value: Any, paths: list[str], target: Target) -> str | None:
    for_claude, for_nova = paths
    return {"claude": for_claude, "nova": for_nova}.get(target.facts.family or "")


TUNING = Tuning(
    _spell_reasoning,
    _choose_path,
    spelled_by_model=(REASONING, "top_k"),
    reasoning=" ".join([f"{PASSED_ON}.{key}" for key in _REASONING_KEYS] + ["outputConfig.effort"]),
    top_k=f"{PASSED_ON}.top_k {PASSED_ON}.inferenceConfig.topK",
)
