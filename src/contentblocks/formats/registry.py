"""The formats by name."""

from functools import lru_cache
from importlib import import_module
from typing import Any, Literal, TypeAlias, get_args

from ..facts import OVERRIDES
from ..model import Conversation
from ..reports import quote
from .format import Format
from .target import Target
from .tuning import Tuning
from .wire.extras import Extras

_BuiltIn = Literal[
    "anthropic",
    "openai-chat",
    "openai-responses",
    "gemini",
    "bedrock",
    "ollama",
    "par",
    "ai-sdk",
    "anyllm",
    "langchain",
    "pydantic-ai",
    "otel",
    "huggingface",
    "sharegpt",
]
FormatName = _BuiltIn | str
"""One of `FORMATS`, which an editor can offer, or a name given to `register_format`."""

Unchecked: TypeAlias = Any
"""An argument as the caller gave it. `load_format` and `target_of` say what is wrong with it."""
FORMATS: tuple[str, ...] = get_args(_BuiltIn)


KNOWN_FORMATS: dict[str, Format | None] = dict.fromkeys(FORMATS)
"""A built-in format is None until it is loaded."""


def format_names() -> tuple[str, ...]:
    return tuple(KNOWN_FORMATS)


def find_format(name: str) -> Format | None:
    """The format that options or a type's prefix mention, if there is one."""
    format = KNOWN_FORMATS.get(name)
    if format is None and name in KNOWN_FORMATS:
        format = KNOWN_FORMATS[name] = import_module(
            "." + name.replace("-", "_"), __package__
        ).FORMAT
    return format


def load_format(name: Unchecked) -> Format:
    format = find_format(name) if isinstance(name, str) else None
    if format is None:
        known = ", ".join(format_names())
        raise ValueError(f"unknown format {quote(str(name))}; expected one of {known}")
    return format


def tuning_of(name: str) -> Tuning | None:
    format = find_format(name)
    return format.tuning if format else None


def is_vital_somewhere(key: str) -> bool:
    """Whether any format holds the prompt, or what shapes the answer, under this key of a request."""
    return any(key in load_format(name).keys.request.vital for name in format_names())


def target_of(
    format: Unchecked,
    model: Unchecked,
    vendor: Unchecked,
    version: Unchecked = None,
    is_chosen: bool = True,
) -> Target:
    """`is_chosen` is false where only the conversation names the model."""
    return _target(format, model, vendor, version, is_chosen, len(OVERRIDES))


@lru_cache(maxsize=256)
def _target(
    name: Unchecked,
    model: Unchecked,
    vendor: Unchecked,
    version: Unchecked,
    is_chosen: bool,
    overrides: int,
) -> Target:
    """The count of overrides is in the key, so that a new one takes effect."""
    format = load_format(name)
    for argument, value in (("model", model), ("vendor", vendor)):
        if value is not None and not isinstance(value, str):
            raise TypeError(f"{argument} must be a string, not a {type(value).__name__}")
    if version is not None and version not in format.versions:
        raise ValueError(f"the versions of {name} are: {', '.join(format.versions) or 'none'}")
    return format.target(name, format, model, vendor, version, is_chosen)


def target_for(
    conversation: Conversation,
    format: Unchecked,
    model: Unchecked,
    vendor: Unchecked,
    version: Unchecked = None,
) -> Target:
    """Where the model and vendor are not given, those that the conversation was read with."""
    is_chosen = model is not None
    if model is None and conversation.settings:
        model = conversation.settings.model
    if vendor is None and conversation.provider_options and format in conversation.provider_options:
        extras = Extras(format)
        read_from = extras.get(conversation, "$vendor")
        if isinstance(read_from, str) and extras.get(conversation, "$model") == model:
            vendor = read_from
    return target_of(format, model, vendor, version, is_chosen)
