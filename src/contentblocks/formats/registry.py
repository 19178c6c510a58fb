"""The formats by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from ..facts import OVERRIDES, model_facts
from ..model import Conversation, Response
from ..reports import quote
from .fitting.fit import Fit
from .fitting.target import Target
from .wire.extras import Extras
from .wire.replies import Assembler
from .wire.values import Wire

FORMATS = (
    "anthropic",
    "openai-chat",
    "openai-responses",
    "gemini",
    "bedrock",
    "ollama",
    "par",
    "ai-sdk",
    "anyllm",
)


@dataclass(frozen=True, slots=True)
class Format:
    """What each format's package exports as `FORMAT`."""

    target: type[Target]
    read_request: Callable[[Any, Any], Conversation]
    """Takes the body and an instance of `target`."""
    write_request: Callable[[Conversation, Fit], Any]
    read_response: Callable[[Any, Any, int | None], Response]
    assembler: Callable[[int | None], Assembler] | None = None
    client_arguments: Callable[[Wire], Wire] | None = None
    write_response: Callable[[Response, Target], Any] | None = None
    """For formats in which replies are stored."""
    versions: tuple[str, ...] = ()
    """The generations that `write_request` can be asked for."""
    model_keys: tuple[str, ...] = ("model",)
    """Where a request or a reply names its model."""
    body_types: tuple[type, ...] = (dict,)


@cache
def load_format(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"unknown format {quote(str(name))}; expected one of {', '.join(FORMATS)}")
    format: Format = import_module("." + name.replace("-", "_"), __package__).FORMAT
    return format


def target_class(name: str) -> type[Target]:
    """The target of a format that options or a type name mention, and which may be unknown."""
    return load_format(name).target if name in FORMATS else Target


def target_of(format: str, model: str | None, vendor: str | None) -> Target:
    return _target(format, model, vendor, len(OVERRIDES))


@lru_cache(maxsize=256)
def _target(format: str, model: str | None, vendor: str | None, overrides: int) -> Target:
    """The count of overrides is in the key, so that a new one takes effect."""
    return load_format(format).target(model, vendor, model_facts(model))


def target_for(
    conversation: Conversation, format: str, model: str | None, vendor: str | None
) -> Target:
    """Where the model and vendor are not given, those that the conversation was read with."""
    if not isinstance(conversation, Conversation):
        raise TypeError(
            f"expected a Conversation, found a {type(conversation).__name__}; "
            "build one with Conversation(messages), Conversation.from_dict or read_request"
        )
    if model is None and conversation.settings:
        model = conversation.settings.model
    if vendor is None and conversation.provider_options:
        extras: Extras = load_format(format).target.extras
        read_from = extras.get(conversation, "$vendor")
        if type(read_from) is str and extras.get(conversation, "$model") == model:
            vendor = read_from
    return target_of(format, model, vendor)
