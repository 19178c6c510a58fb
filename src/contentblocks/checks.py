"""Finds, offline, what a provider would refuse in a conversation, and mends a broken history."""

from .formats.fitting.conversation import fit_conversation, inspect_conversation
from .formats.fitting.fit import Fit
from .formats.fitting.history import fit_messages
from .formats.registry import load_format, target_for
from .formats.requests import explaining_faults
from .model import Conversation
from .reports import Change, Problem


def check(
    conversation: Conversation, format: str, *, model: str | None = None, vendor: str | None = None
) -> list[Problem]:
    """What the provider would refuse, errors first."""
    fit = Fit(conversation, target_for(conversation, format, model, vendor), "check")

    def run() -> None:
        fitted = fit_conversation(fit)
        load_format(format).write_request(fitted, fit)  # some rules live in a format's writer
        inspect_conversation(fitted, fit)

    explaining_faults(run, conversation)
    return sorted(fit.problems, key=lambda problem: problem.severity != "error")


def repair(
    conversation: Conversation, format: str, *, model: str | None = None, vendor: str | None = None
) -> tuple[Conversation, list[Change]]:
    """A copy with an interrupted or trimmed history mended, and what was done to it."""
    target = target_for(conversation, format, model, vendor)
    copy = Conversation.from_dict(conversation.to_dict())
    fit = Fit(copy, target, "repair")
    copy.messages = fit_messages(fit)
    return copy, fit.changes
