"""Finds, offline, what a provider would refuse in a conversation, and mends a broken history."""

from dataclasses import replace

from .adapt import rules
from .adapt.adapting import adapt
from .adapt.findings import Finding, as_changes, as_problems
from .adapt.intake import additions_of, take_in
from .counting.context_window import past_the_window
from .formats.registry import FormatName, target_for
from .formats.target import Target
from .formats.wire.extras import Extras, Node
from .formats.wire.values import holds_content
from .model import Conversation, checked_copy
from .reports import Change, Problem

_REMOVALS_OF_BLANKS = (rules.EMPTY_MESSAGE, rules.EMPTY_TEXT, rules.BLANK_TEXT)


def check(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
) -> list[Problem]:
    """What the provider would refuse, errors first."""
    copy, _ = take_in(conversation)
    target = target_for(copy, format, model, vendor)
    request, findings = adapt(copy, target)
    return as_problems(findings + past_the_window(request, target), target)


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
    return copy, [change for each in findings for change in _changes_of(each, target)]


def _changes_of(finding: Finding, target: Target) -> list[Change]:
    """A blank that is removed may hold more than text, which is then gone from storage."""
    changes = as_changes([finding], target)
    if changes and finding.rule in _REMOVALS_OF_BLANKS and _holds_more(finding.node):
        return [replace(changes[0], kind="lost")]
    return changes


def _holds_more(node: Node) -> bool:
    if getattr(node, "name", None) or getattr(node, "citations", None) or additions_of(node):
        return True
    keys = [Extras(format).unread(node) for format in node.provider_options or ()]
    return any(
        key not in ("role", "type") and holds_content(value)
        for unread in keys
        for key, value in unread
    )


def _for_storage(target: Target) -> Target:
    """A target that minds only the faults of the history, since the result is to be stored."""
    return target.varied(
        tolerates=(target.tolerates - rules.PAIRING) | rules.BEYOND_HISTORY,
        rules={},
        is_for_storage=True,
        error_flag=True,
        awaits_results=False,
        forgives_errors=False,
    )
