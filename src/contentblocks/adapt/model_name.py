"""A model's name that is missing, or that came with the conversation from another provider."""

from ..formats.registry import find_format
from . import rules
from .state import Adaptation

_FIELD = "/settings/model"


def report_model(state: Adaptation) -> None:
    target = state.target
    if target.model is None:
        if target.needs_model:
            state.breaks(rules.NO_MODEL, state.original, _FIELD, sure=False)
    elif not target.is_chosen and _is_from_elsewhere(state):
        state.breaks(rules.FOREIGN_MODEL, state.original, _FIELD)


def _is_from_elsewhere(state: Adaptation) -> bool:
    """Options tell which format a conversation was read from, and failing that the name may."""
    target, options = state.target, state.original.provider_options or {}
    if target.name in options:
        return target.extras.get(state.original, "$vendor") not in (None, target.vendor)
    if any(map(find_format, options)):
        return True
    facts = target.facts
    if target.stated_vendor:  # The caller says who serves this name.
        return False
    return facts.vendor != target.vendor if facts.vendor else facts.family == "claude"
