"""The hand-written facts: for families, for future versions, and for what lists leave out."""

from typing import Any, NamedTuple

Version = tuple[int, int]


class Row(NamedTuple):
    source: str
    pattern: str
    facts: dict[str, Any]
    since: Version = (0, 0)
    before: Version = (100, 0)


# Where each row comes from, as it stood on 2027-01-02.
_ANTHROPIC = "Anthropic's SDK and documentation"
_OPENAI = "OpenAI's SDK and documentation"
_GOOGLE = "Google's SDK and documentation"
_AWS = "botocore's model of Converse, and Bedrock's documentation"
_LITELLM = "LiteLLM's request transformations"
_REPORTS = "providers' error messages, in public bug reports"
_NAMES = "the vendor's model names"


_CLAUDE = "claude.{0,20}"  # bounded, so that a long name takes linear time
_FLAGSHIP = _CLAUDE + "(fable|mythos)"
_OPUS = _CLAUDE + "opus"
_SONNET = _CLAUDE + "sonnet"
_HAIKU = _CLAUDE + "haiku"
_MISTRAL = "(mistral|ministral|magistral|pixtral|codestral|devstral|voxtral|mixtral)"
_LEVELS = ("low", "medium", "high")
_NO_MARKS = {"cache_marks": False}

# Every row that matches applies, in order, so a later row refines an earlier one.
# fmt: off
FAMILIES = [
    Row(_ANTHROPIC, "claude", {"family": "claude", "user_first": False, "result_media": True, "recordings": False, "s3_sources": False}),
    Row(_ANTHROPIC, "claude", {"default_max_tokens": 8192}, since=(3, 5)),
    Row(_ANTHROPIC, "claude", {"sampling": "either"}, since=(4, 1)),
    Row(_ANTHROPIC, "claude", {"prefill": False}, since=(4, 6)),
    Row(_ANTHROPIC, "claude", {"sampling": "fixed", "thinking_modes": ("adaptive",)}, since=(4, 7)),
    Row(_ANTHROPIC, "claude", {"thinking_modes": ("enabled",)}, since=(1, 0), before=(4, 6)),
    Row(_ANTHROPIC, "claude", {"cache_one_hour": False}, since=(1, 0), before=(4, 5)),
    Row(_ANTHROPIC, "claude", {"keeps_old_thinking": False}, since=(1, 0), before=(4, 6)),
    Row(_ANTHROPIC, "claude", {"efforts": ()}, since=(1, 0), before=(3, 7)),
    Row(_ANTHROPIC, "claude", {"efforts": ("none", *_LEVELS), "default_effort": "none"}, since=(3, 7), before=(5, 0)),
    Row(_ANTHROPIC, "claude", {"efforts": (*_LEVELS, "xhigh", "max")}, since=(5, 0)),
    Row(_ANTHROPIC, _OPUS, {"keeps_old_thinking": True, "min_cache_tokens": 4096}, since=(4, 5)),
    Row(_ANTHROPIC, _OPUS, {"min_cache_tokens": 2048}, since=(4, 7)),
    Row(_ANTHROPIC, _OPUS, {"min_cache_tokens": 1024, "later_system": True}, since=(4, 8)),
    Row(_ANTHROPIC, _OPUS, {"min_cache_tokens": 512}, since=(5, 0)),
    Row(_ANTHROPIC, f"{_OPUS}|{_SONNET}", {"forced_tool_choice": False, "cache_read_price": 0.05}, since=(5, 5)),
    Row(_ANTHROPIC, _OPUS, {"max_output_tokens": 32000, "context_window": 200000}, since=(4, 0), before=(4, 5)),
    Row(_ANTHROPIC, _HAIKU, {"min_cache_tokens": 2048}),
    Row(_ANTHROPIC, _HAIKU, {"min_cache_tokens": 4096}, since=(4, 5)),
    Row(_ANTHROPIC, f"{_SONNET}|{_HAIKU}", {"min_cache_tokens": 512, "later_system": True}, since=(5, 5)),
    Row(_ANTHROPIC, _FLAGSHIP, {"min_cache_tokens": 2048}),
    Row(_ANTHROPIC, _FLAGSHIP, {"min_cache_tokens": 512, "later_system": True}, since=(5, 0)),
    Row(_ANTHROPIC, _FLAGSHIP, {"forced_tool_choice": False, "cache_read_price": 0.025}, since=(5, 1)),
    Row(_ANTHROPIC, _FLAGSHIP + "-preview", {"min_cache_tokens": 2048, "later_system": False, "forced_tool_choice": True, "cache_read_price": 0.1}),
    Row(_ANTHROPIC, "claude", {"tokenizer": "claude-3", "page_tokens": 2000}),
    Row(_ANTHROPIC, "claude", {"tokenizer": "claude"}, since=(4, 5)),
    Row(_ANTHROPIC, "claude", {"tokenizer": "claude-4.7", "image_tokens": ("patches", 28, 4784, 2576, 1)}, since=(4, 7)),
    Row(_ANTHROPIC, "claude", {"binds_thinking": True}, since=(5, 5)),
    Row(_ANTHROPIC, _FLAGSHIP + "(?!-preview)", {"binds_thinking": True}, since=(5, 1)),

    Row(_OPENAI, r"gpt-|(^|/)o\d", {"family": "gpt", **_NO_MARKS}),
    Row(_OPENAI, r"gpt-(?!oss)|(^|/)o\d", {"tokenizer": "gpt", "image_tokens": ("tiles", 85, 170), "page_tokens": 800}),
    Row(_OPENAI, "gpt-4o-mini", {"image_tokens": ("tiles", 2833, 5667)}),
    Row(_OPENAI, r"(^|/)o\d", {"image_tokens": ("tiles", 75, 150)}),
    Row(_OPENAI, "gpt-[5-9]", {"tokenizer": "gpt-5", "image_tokens": ("tiles", 70, 140)}),
    Row(_OPENAI, "gpt-[5-9]", {"image_tokens": ("patches", 32, 2500, 2048, 1.2)}, since=(5, 2)),
    Row(_OPENAI, r"gpt-(4\.1|[5-9][.\d]*)-mini|o4-mini", {"image_tokens": ("patches", 32, 1536, 2048, 1.62)}),
    Row(_OPENAI, r"gpt-(4\.1|[5-9][.\d]*)-nano", {"image_tokens": ("patches", 32, 1536, 2048, 2.46)}),
    Row(_NAMES, r"^(ft:)?(gpt-(?!oss)|o\d|chatgpt-|codex-|computer-use-)", {"vendor": "openai"}),
    Row(_OPENAI, r"^(o\d|gpt-5(-mini|-nano|-pro|-\d{4}|$))", {"sampling": "fixed"}),
    Row(_OPENAI, r"gpt-(3|4|35)|chatgpt-", {"efforts": ()}),
    Row(_OPENAI, r"gpt-oss|(^|/)o\d|gpt-[5-9]", {"efforts": _LEVELS}),
    Row(_OPENAI, r"gpt-[5-9]", {"sampling": "without-reasoning"}, since=(5, 1)),
    Row(_REPORTS, r"gpt-[5-9]", {"tools_with_reasoning": False}, since=(5, 4)),
    Row(_LITELLM, r"^(o3(?!-mini)|o4|gpt-5(?!.*chat))", {"stop_sequences": False}),
    Row(_OPENAI, r"^gpt-[6-9]", {"stop_sequences": False}),
    Row(_OPENAI, "^o1-(mini|preview)", {"system_role": False}),
    Row(_OPENAI, r"gpt-\d(?!\d)", {"explicit_breakpoints": True}, since=(5, 6)),
    Row(_OPENAI, r"gpt-\d(?!\d)", {"cache_read_price": 0.05}, since=(6, 1)),

    Row(_GOOGLE, "gemini", {"family": "gemini", "min_cache_tokens": 2048}),
    Row(_GOOGLE, "gemini", {"tokenizer": "gemini", "image_tokens": ("squares", 768, 258), "page_tokens": 258}),
    Row(_GOOGLE, "gemini", {"tokenizer": "gemini-2.5"}, since=(2, 5)),
    Row(_GOOGLE, "gemini", {"tokenizer": "gemini-3", "image_tokens": ("fixed", 1120), "page_tokens": 560}, since=(3, 0)),
    Row(_NAMES, "^(models/)?gemini", {"vendor": "gemini"}),
    Row(_GOOGLE, "gemini", {"signed_calls": False}, since=(1, 0), before=(3, 0)),
    Row(_GOOGLE, "gemini", {"result_media": True, "min_cache_tokens": 4096}, since=(3, 0)),
    Row(_GOOGLE, "gemini", {"efforts": _LEVELS, "tools_with_json": False}, since=(1, 0), before=(3, 0)),
    Row(_GOOGLE, "gemini", {"efforts": ()}, since=(1, 0), before=(2, 5)),
    Row(_GOOGLE, "gemini", {"budgets": (128, 32768)}, since=(2, 5), before=(3, 0)),
    Row(_GOOGLE, "gemini.{0,20}flash", {"efforts": ("none", *_LEVELS), "budgets": (1, 24576)}, since=(2, 5), before=(3, 0)),
    Row(_GOOGLE, "gemini.{0,20}lite", {"budgets": (512, 24576)}, since=(2, 5), before=(3, 0)),
    Row(_LITELLM, "gemini", {"efforts": _LEVELS, "penalties": False}, since=(3, 0)),
    Row(_GOOGLE, "gemini", {"prefill": False}, since=(3, 6)),
    Row(_GOOGLE, "gemini", {"cache_read_price": 0.05}, since=(4, 0)),

    Row(_AWS, r"amazon\.nova", {"family": "nova", "tokenizer": "nova", "result_media": True, "cache_tools": False, "cache_one_hour": False}),
    Row(_AWS, r"amazon\.nova-(micro|lite|pro|premier)", {"efforts": ()}),
    Row(_AWS, r"amazon\.nova-2", {"efforts": ("none", "low", "medium")}),  # `high` rules out a token limit
    Row(_AWS, r"amazon\.(nova|titan)|llama|writer\.", {"strict_tools": False}),
    Row(_AWS, r"amazon\.titan|(?<!distill-)llama-?[234](?!.*nemotron)", {"efforts": ()}),
    Row(_AWS, r"amazon\.ergo", {"family": "ergo", "cache_tools": False, "cache_messages": False, "cache_one_hour": False}),
    Row(_AWS, r"amazon\.titan", {"family": "titan", "system_role": False, **_NO_MARKS}),
    Row(_AWS, "llama", {"family": "llama", "results_alone": True, **_NO_MARKS}),
    Row(_AWS, r"writer\.", {"family": "writer", "results_alone": True, "result_status": False, **_NO_MARKS}),
    Row(_AWS, _MISTRAL, {"family": "mistral", "results_alone": True, **_NO_MARKS}),
    Row(_NAMES, rf"^(open-)?{_MISTRAL}-[\w.-]+$", {"vendor": "mistral"}),
    Row(_AWS, "qwen", {"family": "qwen", "user_first": False, **_NO_MARKS}),
    Row(_AWS, "deepseek", {"family": "deepseek", **_NO_MARKS}),
    Row(_NAMES, r"^deepseek-(chat|reasoner|v\d[\w.-]*)$", {"vendor": "deepseek"}),
    Row(_AWS, "kimi|moonshot", {"family": "kimi", **_NO_MARKS}),
    Row(_REPORTS, r"^kimi-k(2\.[5-9]|[3-9])", {"sampling": "fixed", "penalties": False}),
    Row(_AWS, "minimax", {"family": "minimax", **_NO_MARKS}),
    Row(_AWS, "glm-", {"family": "glm", **_NO_MARKS}),
    Row(_AWS, "gemma", {"family": "gemma", **_NO_MARKS}),
    Row(_AWS, "nemotron", {"family": "nemotron", **_NO_MARKS}),
    Row(_NAMES, "^grok-", {"family": "grok", "vendor": "xai", **_NO_MARKS}),
    Row(_LITELLM, "^grok-(3-mini|[4-9]|code)", {"penalties": False}),

    Row(_NAMES, r"^(anthropic/|google/gemini|x-ai/|z-ai/|openrouter/|openai/(gpt-\d|o\d))", {"vendor": "openrouter"}),
    Row(_NAMES, r"^openai\.", {"vendor": "bedrock"}),
]
"""They stand in where `listed.json` lacks a model or a fact."""

CORRECTIONS = [
    Row(_REPORTS, "gpt-5-chat", {"efforts": ()}),
    Row(_REPORTS, r"gpt-5\.\d-chat", {"efforts": ("medium",), "sampling": "fixed"}),
    Row(_GOOGLE, "gemini-3-pro", {"efforts": ("low", "high")}),
]
"""They overrule it."""
# fmt: on
