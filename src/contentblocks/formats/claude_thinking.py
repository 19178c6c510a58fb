"""How Claude is asked to think, on each format that serves it."""

from ..model import Settings
from .efforts import USUAL_EFFORTS, Reasoning, Spelled, as_effort
from .target import Target

LEAST_THINKING_BUDGET = 1024
THINKING_KEYS = ("thinking.type", "thinking.budget_tokens", "output_config.effort")


def spell_thinking(asked: Reasoning, settings: Settings, target: Target) -> Spelled | None:
    prefix = "".join([f"{key}." for key in target.thinking_under or ()])
    facts, mode, effort = target.facts, f"{prefix}thinking.type", f"{prefix}output_config.effort"
    is_adaptive = facts.family == "claude" and "adaptive" in facts.thinking_modes
    if asked.is_off:
        can_stop = "none" in (facts.efforts or USUAL_EFFORTS)
        return Spelled({mode: "disabled"}, True) if can_stop else as_effort(asked, effort, target)
    if not asked.turns_on:
        return as_effort(asked, effort, target) if is_adaptive else None
    budget = _claudes_budget(asked, settings, target)
    if budget and (asked.budget or not is_adaptive):
        keys = {mode: "enabled", f"{prefix}thinking.budget_tokens": budget}
        has_effort = is_adaptive and asked.effort != "auto"
        more = as_effort(asked, effort, target).keys if has_effort else {}
        return Spelled(keys | more, budget == asked.budget)
    if not is_adaptive:
        return None
    level = Spelled({}, True) if asked.level == "auto" else as_effort(asked, effort, target)
    return Spelled({mode: "adaptive"} | level.keys, level.is_exact)


def _claudes_budget(asked: Reasoning, settings: Settings, target: Target) -> int | None:
    """None where manual thinking cannot be: a forced tool and the token limit count for more."""
    is_forced = settings.tool_choice not in (None, "auto", "none")
    if is_forced or "enabled" not in target.facts.thinking_modes:
        return None
    budget = max(asked.tokens, LEAST_THINKING_BUDGET)
    limits = filter(None, (settings.max_tokens, target.facts.max_output_tokens))
    limit = min(limits, default=budget + 1)
    if budget >= limit:
        budget = max(limit * 3 // 4, LEAST_THINKING_BUDGET)  # The answer needs room too.
    return budget if budget < limit else None
