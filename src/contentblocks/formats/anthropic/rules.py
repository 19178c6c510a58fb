"""Anthropic's own rules."""

from typing import Any

from ...adapt import rules
from ...adapt.rules import Rule
from ...adapt.settings import change_setting
from ...adapt.state import Adaptation
from ...model import AssistantMessage, Conversation, TextBlock
from ...reports import quote
from ..target import applies_to
from .hints import EXTRAS

# fmt: off
THINKING_MODE = Rule("thinking-mode", None, "the model has no {mode} thinking", "change `thinking` in the provider options", "error")
FORCED_WHILE_THINKING = Rule("forced-while-thinking", None, "a tool cannot be forced while manual thinking is on", "use tool_choice auto, or turn thinking off", "error")
PREFILL_SPACE = Rule("prefill-space", None, "the final assistant text ends in white space", "strip it", "warning")
# fmt: on


@applies_to(Conversation)
def set_token_limit(request: Conversation, state: Adaptation) -> None:
    settings = request.settings
    if settings and settings.max_tokens is None:
        budget = _thinking(request).get("budget_tokens")
        limit = state.target.facts.default_max_tokens + (budget if type(budget) is int else 0)
        change_setting(settings, "max_tokens", limit, rules.TOKEN_LIMIT, state, limit=limit)


@applies_to(Conversation)
def report_thinking(request: Conversation, state: Adaptation) -> None:
    mode, facts = _thinking(request).get("type"), state.target.facts
    if mode in ("enabled", "adaptive") and mode not in facts.thinking_modes:
        field = "/provider_options/anthropic/thinking"
        state.breaks(THINKING_MODE, request, field, mode=quote(mode))
    choice = request.settings and request.settings.tool_choice
    if mode == "enabled" and choice not in (None, "auto", "none"):
        sure = facts.family == "claude"
        state.breaks(FORCED_WHILE_THINKING, request, "/settings/tool_choice", sure)


@applies_to(Conversation)
def report_prefill_space(request: Conversation, state: Adaptation) -> None:
    if request.messages and type(request.messages[-1]) is AssistantMessage:
        for block in request.messages[-1].content_blocks[-1:]:
            if type(block) is TextBlock and block.text[-1:].isspace():
                state.breaks(PREFILL_SPACE, block)


def _thinking(request: Conversation) -> dict[str, Any]:
    thinking = EXTRAS.get(request, "thinking") if request.provider_options else None
    return thinking if type(thinking) is dict else {}
