"""Which provider and model a conversation's options were meant for."""

from ..facts import model_facts
from ..formats.registry import tuning_of
from ..formats.wire.extras import has_hint
from .state import Adaptation


def is_for_another_model(state: Adaptation) -> bool:
    """Whether the target's own options were meant for a model that spells them otherwise."""
    original, target = state.original, state.target
    if target.changes_vendor(original):
        return True
    model = original.settings.model if original.settings else None
    if model is None or model == target.model or target.facts.family is None:
        return False
    is_same_host = model_facts(model).vendor == target.facts.vendor
    return is_same_host and (target.is_home or target.hosts_any_model)


def format_of_origin(state: Adaptation) -> str | None:
    """The provider's format that the conversation was read from; None if it was built by hand."""
    original, target = state.original, state.target
    options = original.provider_options or {}
    formats = [each for each in options if each != target.name and tuning_of(each)]
    if target.name in options:
        formats.insert(0, target.name)
    for format in formats:
        if has_hint(options[format]):  # Only readers leave them.
            return format
    model = original.settings.model if original.settings else None
    facts = model_facts(model)
    if facts.vendor == "openai":
        return "openai-chat" if formats == ["openai-chat"] else "openai-responses"
    if target.name in formats or model == target.model:
        return None
    # Release 0.1.0 left no hint where a request had options.
    named = {"claude": "anthropic", "gemini": "gemini"}.get(facts.family or "")
    return named or next((each for each in formats if each != "ollama"), None)
