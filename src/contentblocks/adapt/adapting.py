"""The order in which the rules run."""

from collections.abc import Callable, Sequence

from ..formats.target import Target
from ..model import Conversation, Settings, Tool
from . import rules
from .as_sent import AsSent
from .conflicts import mend_conflicts
from .crossing import cross_settings
from .findings import Finding
from .marks import adapt_marks
from .messages import MessageFold
from .model_name import report_model
from .options import adapt_options
from .settings import adapt_settings, list_tools_and_settings
from .state import Adaptation, shallow_copy
from .tools import adapt_tools

Adapted = tuple[Conversation, list[Finding]]
"""What the target's writer is to write, and each rule that the conversation breaks."""


def adapt(conversation: Conversation, target: Target, as_sent: AsSent | None = None) -> Adapted:
    """`conversation` is valid, and holds no object twice. It is left as it was, and the result
    shares with it all that did not change. `as_sent` may hold digests that are worked out already.
    """
    state = Adaptation(conversation, target, as_sent)
    return run_rules(state), state.findings


def fold_messages(state: Adaptation) -> None:
    MessageFold(state).finish()


def run_rules(
    state: Adaptation,
    for_tools: Callable[[Sequence[Tool], Adaptation], list[Tool]] = adapt_tools,
    for_messages: Callable[[Adaptation], None] = fold_messages,
) -> Conversation:
    """The rules, in the order in which a provider reads the prompt.

    A `History` gives functions that do the same, and remember what they did.
    """
    original, target, request = state.original, state.target, state.request
    has_settings = target.has_tools_and_settings and not target.is_for_storage
    tuned = cross_settings(state) if has_settings else original
    if tuned.provider_options:
        request.provider_options = adapt_options(tuned, state).provider_options
    if original.tools and (target.has_tools_and_settings or target.has_tools):
        request.tools = for_tools(original.tools, state)
    for_messages(state)
    settings = shallow_copy(original.settings) if original.settings else Settings()
    settings.model, request.settings = target.model, settings
    if not target.is_home:
        report_model(state)
    if target.has_tools_and_settings:
        adapt_settings(request, settings, state)
        mend_conflicts(request, settings, state)
    else:
        list_tools_and_settings(state)
    if not request.messages:
        state.breaks(rules.NO_MESSAGES, original, "/messages")
    elif not target.facts.prefill and request.messages[-1].role == "assistant":
        state.breaks(rules.PREFILL, request.messages[-1])
    for rule in target.rules.get(Conversation, ()):
        rule(request, state)
    if state.has_marks:
        adapt_marks(request, state)
    return request


def note_as_sent(conversation: Conversation, target: Target) -> Adapted:
    """Give a digest to each thing that `adapt` would change, until it changes nothing."""
    as_sent = None
    while True:
        request, findings = adapt(conversation, target, as_sent)
        if not findings:
            return request, findings
        as_sent = as_sent or AsSent(conversation, target)
        changes = [each for each in findings if each.is_mended and not each.rule.firm]
        if not sum(as_sent.note(each.node, each.field) for each in changes):
            return request, findings
