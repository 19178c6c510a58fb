"""Finds, offline, what a provider would refuse in a conversation, and mends a broken history."""

from .adapt import adapt, rules
from .adapt.findings import as_changes, as_problems
from .formats.registry import FormatName, target_for
from .formats.target import Target
from .model import Conversation, checked_copy
from .reports import Change, Problem


def check(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
) -> list[Problem]:
    """What the provider would refuse, errors first."""
    copy = checked_copy(conversation, "Conversation")
    target = target_for(copy, format, model, vendor)
    return as_problems(adapt(copy, target)[1], target)


def repair(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
) -> tuple[Conversation, list[Change]]:
    """A copy with an interrupted or trimmed history mended, and what was done to it."""
    copy = checked_copy(conversation, "Conversation")
    target = _for_storage(target_for(copy, format, model, vendor))
    mended, findings = adapt(copy, target)
    copy.messages = mended.messages
    return copy, as_changes(findings, target)


def _for_storage(target: Target) -> Target:
    """A target that minds only the faults of the history, since the result is to be stored."""
    return target.varied(
        tolerates=(target.tolerates - rules.PAIRING) | rules.BEYOND_HISTORY,
        rules={},
        error_flag=True,
        awaits_results=False,
        forgives_errors=False,
    )
