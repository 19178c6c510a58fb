"""Where a Chat request has the settings that tune it, at each vendor."""

from typing import Any

from ...model import Settings
from ..efforts import Reasoning, Spelled, as_effort, as_switch
from ..target import Target
from ..tuning import PENALTIES, Tuning

_SWITCHED_FAMILIES = ("deepseek", "glm", "kimi")
_SWITCHING_VENDORS = (None, "deepseek", "glm", "kimi", "moonshot", "zai")
_TAKE_TOP_K = ("mistral", "openrouter", "vllm")
_REFUSED_BY = {"mistral": ("user",), "gemini": ("seed", *PENALTIES), "deepseek": ("seed",)}


def _spell_reasoning(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    facts, vendor = target.facts, target.vendor
    if vendor == "openrouter":
        if asked.budget and (asked.effort == "auto" or facts.family != "gpt"):
            return Spelled({"reasoning.max_tokens": asked.budget}, True)
        if asked.level == "auto":
            return as_switch(asked, "reasoning.enabled")
        return as_effort(asked, "reasoning.effort", target, "xhigh")
    if vendor == "vllm" and facts.family != "gpt":
        return as_switch(asked, "chat_template_kwargs.enable_thinking")
    if vendor in _SWITCHING_VENDORS and facts.family in _SWITCHED_FAMILIES:
        return as_switch(asked, "thinking.type", "enabled", "disabled")
    if facts.efforts is None and vendor in ("groq", "mistral", "xai"):
        return None  # They refuse the key for a model that does not take it.
    return as_effort(asked, "reasoning_effort", target, "xhigh")


def _choose_path(name: str, value: Any, paths: list[str], target: Target) -> str | None:
    vendor = target.vendor or ""
    if name in _REFUSED_BY.get(vendor, ()) or (name == "top_k" and vendor not in _TAKE_TOP_K):
        return None
    return "random_seed" if name == "seed" and vendor == "mistral" else paths[0]


TUNING = Tuning(
    _spell_reasoning,
    _choose_path,
    reasoning="""reasoning_effort reasoning.effort reasoning.max_tokens reasoning.enabled
        thinking.type thinking.budget_tokens enable_thinking chat_template_kwargs.enable_thinking""",
    stream="stream",
    store="store",
    seed="seed random_seed",
    top_k="top_k",
    frequency_penalty="frequency_penalty",
    presence_penalty="presence_penalty",
    user="user safety_identifier",
)
