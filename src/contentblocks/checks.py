"""Finds, offline, what a provider would refuse in a conversation, and mends a broken history."""

from .formats.faults import explaining_faults
from .formats.fitting.conversation import fit_conversation, inspect_conversation
from .formats.fitting.fit import Fit
from .formats.fitting.history import fit_messages
from .formats.registry import load_format, target_for
from .model import Conversation
from .reports import Change, Problem


def check(
    conversation: Conversation, format: str, *, model: str | None = None, vendor: str | None = None
) -> list[Problem]:
    """What the provider would refuse, errors first."""
    target = target_for(conversation, format, model, vendor)

    def find(conversation: Conversation) -> list[Problem]:
        fit = Fit(conversation, target, "check")
        fitted = fit_conversation(fit)
        load_format(format).write_request(fitted, fit)  # some rules live in a format's writer
        inspect_conversation(fitted, fit)
        return sorted(fit.problems, key=lambda problem: problem.severity != "error")

    return explaining_faults(find, conversation)


def repair(
    conversation: Conversation, format: str, *, model: str | None = None, vendor: str | None = None
) -> tuple[Conversation, list[Change]]:
    """A copy with an interrupted or trimmed history mended, and what was done to it."""
    target = target_for(conversation, format, model, vendor)

    def mend(conversation: Conversation) -> tuple[Conversation, list[Change]]:
        copy = Conversation.from_dict(conversation.to_dict())
        fit = Fit(copy, target, "repair")
        copy.messages = fit_messages(fit)
        return copy, fit.changes

    return explaining_faults(mend, conversation)
