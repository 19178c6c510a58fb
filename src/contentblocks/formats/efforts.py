"""How much a model is asked to reason: read from any provider's keys, and spelled for any model."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..model import Settings
from .target import Target
from .tuning import PASSED_ON, THINKING_CONFIG, Path

BUDGETS = {
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16384,
    "xhigh": 32768,
    "max": 60000,
}
"""The budget that each effort stands for. A budget stands for the least effort that covers it."""
LEAST_FOR_CLAUDE = 1024

_ORDER = ("none", *BUDGETS)
_USUAL = ("none", "low", "medium", "high")
_WORDS = {"disabled": "none", **dict.fromkeys(("enabled", "adaptive", "default"), "auto")}
_WORDS |= {each: each for each in _ORDER}
_SWITCHED_FAMILIES = ("deepseek", "glm", "kimi")
_SWITCHING_VENDORS = (None, "deepseek", "glm", "kimi", "moonshot", "zai")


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


def read_reasoning(found: Iterable[tuple[Any, Path]]) -> tuple[Reasoning | None, list[Path]]:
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


def spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    """None where the model cannot be asked for anything like it."""
    facts, format = target.facts, target.name
    if facts.efforts == ():
        return Spelled({}, True) if asked.is_off else None
    if format == "anthropic":
        return _for_claude(asked, settings, target, "")
    if format == "gemini":
        return _for_gemini(asked, target)
    if format == "bedrock":
        return _for_bedrock(asked, settings, target)
    if format == "ollama":
        return (
            _as_effort(asked, "think", target)
            if facts.family == "gpt"
            else _as_switch(asked, "think")
        )
    if format == "openai-responses":
        return _as_effort(asked, "reasoning.effort", target)
    return _for_chat(asked, target) if format == "openai-chat" else None


def _nearest(effort: str, offered: Sequence[str]) -> str:
    """Of two that are as near, the higher. Only `none` itself becomes `none`."""
    choices = [each for each in offered if each in _ORDER and (each != "none" or effort == "none")]
    place = _ORDER.index(effort)
    return min(choices[::-1] or [effort], key=lambda each: abs(_ORDER.index(each) - place))


def _as_effort(asked: Reasoning, path: str, target: Target, ceiling: str = "max") -> Spelled:
    offered = [
        e for e in target.facts.efforts or _USUAL if e in _ORDER[: _ORDER.index(ceiling) + 1]
    ]
    if asked.level != "auto":
        effort = _nearest(asked.level, offered)
        return Spelled({path: effort}, effort == asked.effort and asked.budget is None)
    if target.facts.efforts and target.facts.default_effort != "none":
        return Spelled({}, True)
    return Spelled({path: _nearest("medium", offered)}, False)


def _as_switch(asked: Reasoning, path: str, on: Any = True, off: Any = False) -> Spelled:
    return Spelled({path: off if asked.is_off else on}, asked.level in ("none", "auto"))


def _for_claude(
    asked: Reasoning, settings: Settings, target: Target, prefix: str
) -> Spelled | None:
    facts, mode, effort = target.facts, f"{prefix}thinking.type", f"{prefix}output_config.effort"
    is_adaptive = facts.family == "claude" and "adaptive" in facts.thinking_modes
    if asked.is_off:
        can_stop = "none" in (facts.efforts or _USUAL)
        return Spelled({mode: "disabled"}, True) if can_stop else _as_effort(asked, effort, target)
    if not asked.turns_on:
        return _as_effort(asked, effort, target) if is_adaptive else None
    budget = _claudes_budget(asked, settings, target)
    if budget and (asked.budget or not is_adaptive):
        keys = {mode: "enabled", f"{prefix}thinking.budget_tokens": budget}
        has_effort = is_adaptive and asked.effort != "auto"
        more = _as_effort(asked, effort, target).keys if has_effort else {}
        return Spelled(keys | more, budget == asked.budget)
    if not is_adaptive:
        return None
    level = Spelled({}, True) if asked.level == "auto" else _as_effort(asked, effort, target)
    return Spelled({mode: "adaptive"} | level.keys, level.is_exact)


def _claudes_budget(asked: Reasoning, settings: Settings, target: Target) -> int | None:
    """None where manual thinking cannot be: a forced tool and the token limit count for more."""
    is_forced = settings.tool_choice not in (None, "auto", "none")
    if is_forced or "enabled" not in target.facts.thinking_modes:
        return None
    budget = max(asked.tokens, LEAST_FOR_CLAUDE)
    limits = filter(None, (settings.max_tokens, target.facts.max_output_tokens))
    limit = min(limits, default=budget + 1)
    if budget >= limit:
        budget = max(limit * 3 // 4, LEAST_FOR_CLAUDE)  # The answer needs room too.
    return budget if budget < limit else None


def _for_gemini(asked: Reasoning, target: Target) -> Spelled:
    facts, path = target.facts, f"{THINKING_CONFIG}.thinkingBudget"
    if facts.family == "gemini" and facts.budgets is None:
        keys, is_exact = _as_effort(asked, f"{THINKING_CONFIG}.thinkingLevel", target, "high")
        return Spelled({key: level.upper() for key, level in keys.items()}, is_exact)
    if asked.level == "auto":
        return Spelled({path: -1}, True)
    if asked.is_off and "none" in (facts.efforts or _USUAL):
        return Spelled({path: 0}, True)
    least, most = facts.budgets or (512, 24576)  # Every model that thinks takes these.
    budget = least if asked.is_off else min(max(asked.tokens, least), most)
    return Spelled({path: budget}, budget == asked.budget)


def _for_bedrock(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    family = target.facts.family
    if family == "claude":
        return _for_claude(asked, settings, target, f"{PASSED_ON}.")
    if family == "gpt":
        key = "reasoning_effort" if "gpt-oss" in (target.model or "") else "reasoning.effort"
        return _as_effort(asked, f"{PASSED_ON}.{key}", target)
    if family != "nova" or not target.facts.efforts:
        return None
    switch = _as_switch(asked, f"{PASSED_ON}.reasoningConfig.type", "enabled", "disabled")
    if asked.is_off:
        return switch
    asked = Reasoning("medium") if asked.level == "auto" else asked
    level = _as_effort(asked, f"{PASSED_ON}.reasoningConfig.maxReasoningEffort", target)
    return Spelled(switch.keys | level.keys, level.is_exact)


def _for_chat(asked: Reasoning, target: Target) -> Spelled | None:
    facts, vendor = target.facts, target.vendor
    if vendor == "openrouter":
        if asked.budget and (asked.effort == "auto" or facts.family != "gpt"):
            return Spelled({"reasoning.max_tokens": asked.budget}, True)
        if asked.level == "auto":
            return _as_switch(asked, "reasoning.enabled")
        return _as_effort(asked, "reasoning.effort", target, "xhigh")
    if vendor == "vllm" and facts.family != "gpt":
        return _as_switch(asked, "chat_template_kwargs.enable_thinking")
    if vendor in _SWITCHING_VENDORS and facts.family in _SWITCHED_FAMILIES:
        return _as_switch(asked, "thinking.type", "enabled", "disabled")
    if facts.efforts is None and vendor in ("groq", "mistral", "xai"):
        return None  # They refuse the key for a model that does not take it.
    return _as_effort(asked, "reasoning_effort", target, "xhigh")
