"""What particular models accept and charge: one dated table, which users can override.

The table holds what the providers' SDKs and documentation said on 2027-01-02.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class ModelFacts:
    """Facts about one model. The defaults stand for a model that the table does not know."""

    family: str | None = None
    """Whose model it is, wherever it is hosted."""
    vendor: str | None = None
    """The API that names its models in this way."""

    system_role: bool = True
    """Takes system text at all."""
    later_system: bool = False
    """Obeys a system message inside the history, on Anthropic and Bedrock."""
    user_first: bool = True
    """Needs the history to open with a user turn, on Bedrock."""
    prefill: bool = True
    """Continues a history that ends with its own turn."""
    signed_calls: bool = True
    """Needs a thought signature on its function calls, on Gemini."""
    forced_tool_choice: bool = True
    results_alone: bool = False
    """Refuses other content in the turn that holds tool results."""
    result_media: bool = False
    """Takes media inside a tool result, on Gemini and Bedrock."""
    result_status: bool = True
    """Takes an error flag on a tool result, on Bedrock."""
    recordings: bool = True
    """Takes audio and video, where the format has them."""
    s3_sources: bool = True
    sampling: Literal["free", "either", "fixed"] = "free"
    """Takes `temperature` and `top_p`, only one of them, or neither."""
    thinking_modes: tuple[str, ...] = ("enabled", "adaptive")
    default_max_tokens: int = 4096
    """The token limit to send where the format needs one and the caller gave none."""

    cache_marks: bool = True
    """Takes cache marks, on Anthropic, Bedrock and OpenRouter."""
    cache_tools: bool = True
    cache_messages: bool = True
    cache_one_hour: bool = True
    """Takes a mark's `ttl`, on Bedrock."""
    explicit_breakpoints: bool = False
    """Takes `prompt_cache_breakpoint`, on the OpenAI formats."""
    min_cache_tokens: int = 1024
    """A shorter prefix is not cached."""
    cache_read_price: float = 0.1
    """The price of a cached token, as a share of the input price."""
    keeps_old_thinking: bool = True
    """Leaves earlier turns' thinking in the prompt, so that a new user turn keeps the cache."""


Version = tuple[int, int]


class _Row(NamedTuple):
    pattern: str
    facts: dict[str, Any]
    since: Version = (0, 0)
    before: Version = (100, 0)


_CLAUDE = "claude.{0,20}"  # bounded, so that a long name takes linear time
_FLAGSHIP = _CLAUDE + "(fable|mythos)"
_OPUS = _CLAUDE + "opus"
_SONNET = _CLAUDE + "sonnet"
_HAIKU = _CLAUDE + "haiku"
_MISTRAL = "(mistral|ministral|magistral|pixtral|codestral|devstral|voxtral|mixtral)"
_NO_MARKS = {"cache_marks": False}

# Every row that matches applies, in order, so a later row refines an earlier one.
# fmt: off
_TABLE = [
    _Row("claude", {"family": "claude", "user_first": False, "result_media": True, "recordings": False, "s3_sources": False}),
    _Row("claude", {"default_max_tokens": 8192}, since=(3, 5)),
    _Row("claude", {"sampling": "either"}, since=(4, 1)),
    _Row("claude", {"prefill": False}, since=(4, 6)),
    _Row("claude", {"sampling": "fixed", "thinking_modes": ("adaptive",)}, since=(4, 7)),
    _Row("claude", {"thinking_modes": ("enabled",)}, since=(1, 0), before=(4, 6)),
    _Row("claude", {"cache_one_hour": False}, since=(1, 0), before=(4, 5)),
    _Row("claude", {"keeps_old_thinking": False}, since=(1, 0), before=(4, 6)),
    _Row(_OPUS, {"keeps_old_thinking": True, "min_cache_tokens": 4096}, since=(4, 5)),
    _Row(_OPUS, {"min_cache_tokens": 2048}, since=(4, 7)),
    _Row(_OPUS, {"min_cache_tokens": 1024, "later_system": True}, since=(4, 8)),
    _Row(_OPUS, {"min_cache_tokens": 512}, since=(5, 0)),
    _Row(f"{_OPUS}|{_SONNET}", {"forced_tool_choice": False, "cache_read_price": 0.05}, since=(5, 5)),
    _Row(_HAIKU, {"min_cache_tokens": 2048}),
    _Row(_HAIKU, {"min_cache_tokens": 4096}, since=(4, 5)),
    _Row(f"{_SONNET}|{_HAIKU}", {"min_cache_tokens": 512, "later_system": True}, since=(5, 5)),
    _Row(_FLAGSHIP, {"min_cache_tokens": 2048}),
    _Row(_FLAGSHIP, {"min_cache_tokens": 512, "later_system": True}, since=(5, 0)),
    _Row(_FLAGSHIP, {"forced_tool_choice": False, "cache_read_price": 0.025}, since=(5, 1)),
    _Row(_FLAGSHIP + "-preview", {"min_cache_tokens": 2048, "later_system": False, "forced_tool_choice": True, "cache_read_price": 0.1}),

    _Row(r"gpt-|(^|/)o\d", {"family": "gpt", **_NO_MARKS}),
    _Row(r"^(ft:)?(gpt-(?!oss)|o\d|chatgpt-|codex-|computer-use-)", {"vendor": "openai"}),
    _Row(r"^(o\d|gpt-5(-mini|-nano|-pro|-\d{4}|$))", {"sampling": "fixed"}),
    _Row("^o1-(mini|preview)", {"system_role": False}),
    _Row(r"gpt-\d(?!\d)", {"explicit_breakpoints": True}, since=(5, 6)),
    _Row(r"gpt-\d(?!\d)", {"cache_read_price": 0.05}, since=(6, 1)),

    _Row("gemini", {"family": "gemini", "min_cache_tokens": 2048}),
    _Row("^(models/)?gemini", {"vendor": "gemini"}),
    _Row("gemini", {"signed_calls": False}, since=(1, 0), before=(3, 0)),
    _Row("gemini", {"result_media": True, "min_cache_tokens": 4096}, since=(3, 0)),
    _Row("gemini", {"prefill": False}, since=(3, 6)),
    _Row("gemini", {"cache_read_price": 0.05}, since=(4, 0)),

    _Row(r"amazon\.nova", {"family": "nova", "result_media": True, "cache_tools": False, "cache_one_hour": False}),
    _Row(r"amazon\.ergo", {"family": "ergo", "cache_tools": False, "cache_messages": False, "cache_one_hour": False}),
    _Row(r"amazon\.titan", {"family": "titan", "system_role": False, **_NO_MARKS}),
    _Row("llama", {"family": "llama", "results_alone": True, **_NO_MARKS}),
    _Row(r"writer\.", {"family": "writer", "results_alone": True, "result_status": False, **_NO_MARKS}),
    _Row(_MISTRAL, {"family": "mistral", "results_alone": True, **_NO_MARKS}),
    _Row(rf"^(open-)?{_MISTRAL}-[\w.-]+$", {"vendor": "mistral"}),
    _Row("qwen", {"family": "qwen", "user_first": False, **_NO_MARKS}),
    _Row("deepseek", {"family": "deepseek", **_NO_MARKS}),
    _Row(r"^deepseek-(chat|reasoner|v\d[\w.-]*)$", {"vendor": "deepseek"}),
    _Row("kimi|moonshot", {"family": "kimi", **_NO_MARKS}),
    _Row("minimax", {"family": "minimax", **_NO_MARKS}),
    _Row("glm-", {"family": "glm", **_NO_MARKS}),
    _Row("gemma", {"family": "gemma", **_NO_MARKS}),
    _Row("nemotron", {"family": "nemotron", **_NO_MARKS}),
    _Row("^grok-", {"family": "grok", "vendor": "xai", **_NO_MARKS}),

    _Row(r"^(anthropic/|google/gemini|x-ai/|z-ai/|openrouter/|openai/(gpt-\d|o\d))", {"vendor": "openrouter"}),
    _Row(r"^openai\.", {"vendor": "bedrock"}),
]
# fmt: on

_VERSION = re.compile(r"(?:claude|gpt|gemini)\D{1,12}(\d{1,2})(?:[.-](\d{1,2}))?(?!\d)")
_NEWEST = (99, 0)
_RELEASE_TAG = re.compile(r"[-@]\d{4}|[-:]latest$")

OVERRIDES: list[_Row] = []
"""It only grows, so its length names a state of the table, and threads need no lock."""


def model_facts(model: str | None) -> ModelFacts:
    """What is known about `model`. A name with no version gets its family's newest rules."""
    return _facts(model, len(OVERRIDES))


def model_stem(model: str) -> str:
    """The name without the date or the `latest` by which a request and its reply may differ."""
    return _RELEASE_TAG.split(model.lower(), maxsplit=1)[0]


@lru_cache(maxsize=256)
def _facts(model: str | None, overrides: int) -> ModelFacts:
    if model is None:
        return ModelFacts()
    name = model.lower()
    found = _VERSION.search(name)
    version = (int(found[1]), int(found[2] or 0)) if found else _NEWEST
    facts: dict[str, Any] = {}
    for row in (*_TABLE, *OVERRIDES[:overrides]):
        if row.since <= version < row.before and re.search(row.pattern, name, re.IGNORECASE):
            facts.update(row.facts)
    return ModelFacts(**facts)


def override_model(pattern: str, **facts: Any) -> None:
    """Set `facts`, for this process, on each model whose name holds the regular expression."""
    re.compile(pattern)
    replace(ModelFacts(), **facts)  # refuses a misspelt fact now, not at the next request
    OVERRIDES.append(_Row(pattern, facts))
