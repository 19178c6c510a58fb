"""Anthropic's own rules."""

from typing import Any

from ...adapt import rules
from ...adapt.rules import Rule
from ...adapt.settings import change_setting
from ...adapt.state import Adaptation
from ...model import AssistantMessage, Conversation, TextBlock
from ..target import applies_to
from .hints import EXTRAS

# fmt: off
PREFILL_SPACE = Rule("prefill-space", None, "the final assistant text ends in white space", "strip it", "warning")
# fmt: on


@applies_to(Conversation)
def set_token_limit(request: Conversation, state: Adaptation) -> None:
    settings = request.settings
    if settings and settings.max_tokens is None:
        budget = _thinking(request).get("budget_tokens")
        limit = state.target.facts.default_max_tokens + (budget if type(budget) is int else 0)
        limit = min(limit, state.target.facts.max_output_tokens or limit)
        change_setting(settings, "max_tokens", limit, rules.TOKEN_LIMIT, state, limit=limit)


@applies_to(Conversation)
def report_prefill_space(request: Conversation, state: Adaptation) -> None:
    if request.messages and type(request.messages[-1]) is AssistantMessage:
        for block in request.messages[-1].content_blocks[-1:]:
            if type(block) is TextBlock and block.text[-1:].isspace():
                state.breaks(PREFILL_SPACE, block)


def _thinking(request: Conversation) -> dict[str, Any]:
    thinking = EXTRAS.get(request, "thinking") if request.provider_options else None
    return thinking if type(thinking) is dict else {}
