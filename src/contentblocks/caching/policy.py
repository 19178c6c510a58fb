"""How a provider's prompt cache behaves, for one format and model."""

from typing import Literal, NamedTuple

from ..formats.target import Target
from ..model import Conversation

Ttl = Literal["5m", "1h"]
TTLS: tuple[Ttl, ...] = ("5m", "1h")
Style = Literal["marks", "breakpoints", "automatic", "none"]
"""`marks` is Anthropic's way and `breakpoints` OpenAI's; `automatic` needs no marks."""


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
    caching, spelling, family = target.format.caching, target.mark_spelling, target.facts.family
    if caching is None:
        return _NONE
    if spelling and not spelling.looks_back:
        return _BREAKPOINTS
    if spelling and family != "gemini":  # OpenRouter takes marks for Gemini too
        return _MARKS
    return _AUTOMATIC if caching.is_automatic and family != "claude" else _NONE


def lifetimes_of(request: Conversation, target: Target) -> dict[Ttl, Lifetime]:
    """Those of the policy, unless the request asks OpenAI to retain its entries for a day."""
    policy = policy_of(target)
    if (
        policy.style == "automatic"
        and target.extras.get(request, "prompt_cache_retention") == "24h"
    ):
        return {"5m": Lifetime(24 * 3600, 1.0)}
    return policy.lifetimes


def has_long_marks(target: Target) -> bool:
    return "1h" in target.mark_ttls and "1h" in policy_of(target).lifetimes


def why_no_marks(target: Target) -> str | None:
    """Why marks are of no use with this target; None where they are."""
    name = target.name
    if target.format.caching is None:
        return f"{name} has no prompt cache that a request controls or pays for"
    if policy_of(target).style == "none":
        return f"this {name} model takes no cache marks, and is not known to cache without them"
    if target.mark_spelling:
        return None
    if target.model is None and target.needs_model:
        return f"{name} takes cache marks only for some models, and no model is named"
    return f"this {name} model takes no cache marks: any caching is automatic"
