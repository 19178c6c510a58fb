"""Settings that a model takes, but not together."""

from typing import Any

from ..formats.claude_thinking import LEAST_THINKING_BUDGET
from ..formats.efforts import Reasoning
from ..formats.tuning import PENALTIES, REASONING, Given
from ..formats.wire.values import without_path
from ..model import Conversation, FunctionTool, Settings
from ..reports import quote
from . import rules
from .settings import change_setting
from .state import Adaptation

_LEAST_TOP_P_WHILE_THINKING = 0.95


def mend_conflicts(request: Conversation, settings: Settings, state: Adaptation) -> None:
    """`request` has the target's own options, with all that has crossed over."""
    target, facts = state.target, state.target.facts
    options = request.provider_options and request.provider_options.get(target.name)
    tuning = target.format.tuning
    given = (
        tuning.given_in(options, target.name) if tuning and options and facts.efforts != () else {}
    )
    reasoning = given.get(REASONING)
    if facts.family == "gpt":
        _mend_for_gpt(request, settings, given, state)
    elif reasoning and reasoning.value.turns_on and not reasoning.value.is_off:
        if facts.family == "claude":
            _leave_out_sampling(request, settings, given, _LEAST_TOP_P_WHILE_THINKING, state)
        may_be_claude = facts.family == "claude" or target.needs_model
        if target.thinking_under is not None and may_be_claude:
            _report_thinking(request, settings, reasoning, state)
    wanted = settings.response_format
    if wanted and not target.tools_with_json and wanted.type == "json" and _has_functions(request):
        state.breaks(rules.TOOLS_WITH_JSON, request, "/settings/response_format")


def _has_functions(request: Conversation) -> bool:
    return any(type(tool) is FunctionTool for tool in request.tools or ())


def _mend_for_gpt(
    request: Conversation, settings: Settings, given: dict[str, Given], state: Adaptation
) -> None:
    target, facts, reasoning = state.target, state.target.facts, given.get(REASONING)
    effort = reasoning.value.effort if reasoning else facts.default_effort
    if effort == "none" or not facts.efforts:
        return
    if not target.tools_with_reasoning and _has_functions(request):
        if reasoning or "none" not in facts.efforts:
            state.breaks(rules.TOOLS_WHILE_REASONING, request, "/tools")
        elif state.breaks(rules.REASONING_OFF, request, "/tools"):
            turned_off = state.with_option(request, "reasoning_effort", "none")
            request.provider_options = turned_off.provider_options
            return
    if facts.sampling != "free" and target.vendor != "openrouter":
        _leave_out_sampling(request, settings, given, None, state)


def _leave_out_sampling(
    request: Conversation,
    settings: Settings,
    given: dict[str, Given],
    least_top_p: float | None,
    state: Adaptation,
) -> None:
    if settings.temperature not in (None, 1):
        change_setting(settings, "temperature", None, rules.SAMPLING_WHILE_REASONING, state)
    if settings.top_p is not None and (least_top_p is None or settings.top_p < least_top_p):
        change_setting(settings, "top_p", None, rules.SAMPLING_WHILE_REASONING, state)
    for name in ("top_k", *PENALTIES):
        if name not in given or not given[name].value:
            continue
        field = state.sources_of_settings.get(name, given[name]).field  # where the caller gave it
        if state.breaks(rules.SAMPLING_WHILE_REASONING, request, field):
            path = (state.target.name, *given[name].paths[0])
            request.provider_options = without_path(request.provider_options or {}, path) or None


def _report_thinking(
    request: Conversation, settings: Settings, given: Given, state: Adaptation
) -> None:
    """What has crossed over fits already, so this is what the caller wrote for this very model."""
    facts, is_claude = state.target.facts, state.target.facts.family == "claude"
    path = [state.target.name, *(state.target.thinking_under or ()), "thinking"]
    mode: Any = request.provider_options
    for key in [*path, "type"]:
        mode = mode.get(key) if type(mode) is dict else None
    field = "/provider_options/" + "/".join(path)
    asked: Reasoning = given.value
    if mode not in ("enabled", "adaptive"):
        return
    if mode not in facts.thinking_modes:
        state.breaks(rules.THINKING_MODE, request, field, mode=quote(str(mode)))
    if mode == "adaptive":
        return
    if settings.tool_choice not in (None, "auto", "none"):
        state.breaks(rules.FORCED_WHILE_THINKING, request, "/settings/tool_choice", is_claude)
    budget, limit = asked.budget, settings.max_tokens
    if budget and (budget < LEAST_THINKING_BUDGET or (limit and budget >= limit)):
        # Between calls, a beta lets thinking add up to more than the limit of one reply.
        state.breaks(rules.THINKING_BUDGET, request, field, is_claude and not request.tools)
