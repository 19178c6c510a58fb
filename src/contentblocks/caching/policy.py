"""How a provider's prompt cache behaves, for one format and model."""

from typing import Literal, NamedTuple

from ..formats.fitting.target import Target
from ..formats.wire.marks import BREAKPOINT

Ttl = Literal["5m", "1h"]
Style = Literal["marks", "breakpoints", "automatic", "none"]
"""`marks` is Anthropic's way and `breakpoints` OpenAI's; `automatic` needs no marks."""

_BILLED_FORMATS = ("anthropic", "bedrock", "gemini", "openai-chat", "openai-responses")


class Lifetime(NamedTuple):
    seconds: int
    write_price: float
    """As a share of the input price."""


class Policy(NamedTuple):
    style: Style
    lookback: int
    """How many blocks a mark tries for an earlier entry, its own included."""
    lifetimes: dict[Ttl, Lifetime]


_MARKS = Policy("marks", 20, {"5m": Lifetime(300, 1.25), "1h": Lifetime(3600, 2.0)})
# OpenAI's shortest lifetime stands in for ours.
_BREAKPOINTS = Policy("breakpoints", 1, {"5m": Lifetime(1800, 1.25)})
_AUTOMATIC = Policy("automatic", 1, {"5m": Lifetime(300, 1.0)})
_NONE = Policy("none", 0, {})


def policy_of(target: Target) -> Policy:
    format, family = target.extras.format, target.facts.family
    if format not in _BILLED_FORMATS:
        return _NONE
    if target.mark_key == BREAKPOINT:
        return _BREAKPOINTS
    if target.mark_key and family != "gemini":  # OpenRouter takes marks for Gemini too
        return _MARKS
    return _NONE if format == "bedrock" or family == "claude" else _AUTOMATIC


def why_no_marks(target: Target) -> str | None:
    """Why marks are of no use with this target; None where they are."""
    format, style = target.extras.format, policy_of(target).style
    if style == "none":
        if format not in _BILLED_FORMATS:
            return f"{format} has no prompt cache that a request controls or pays for"
        return f"this {format} model takes no cache marks, and is not known to cache without them"
    if target.mark_key:
        return None
    if target.model is None and format != "gemini":
        return f"{format} takes cache marks only for some models, and no model is named"
    return f"this {format} model takes no cache marks: any caching is automatic"
