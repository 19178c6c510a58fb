"""What, besides the prompt's own content, a cache entry depends on."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from ..formats.fitting.target import Target
from ..model import Conversation, FileBlock, ImageBlock, Settings, ToolResultBlock
from ..reports import pointer_step
from .policy import policy_of

Scope = Literal["tools", "system", "messages"]
"""The first part of the prompt that a setting invalidates, and all that follows with it."""

SCOPES: tuple[Scope, ...] = ("tools", "system", "messages")

_BEDROCK = "additionalModelRequestFields"

# Wire keys, as they stand in `provider_options`.
_OPTIONS: dict[str, dict[str, Scope]] = {
    "anthropic": {"speed": "system", "thinking": "messages", "output_config.effort": "messages"},
    "bedrock": {
        f"{_BEDROCK}.thinking": "messages",
        f"{_BEDROCK}.reasoning_config": "messages",
        f"{_BEDROCK}.output_config.effort": "messages",
    },
    "openai-chat": {
        "prompt_cache_key": "tools",
        "service_tier": "tools",
        "verbosity": "tools",
        "reasoning_effort": "tools",
        "reasoning": "messages",
    },
    "openai-responses": {
        "prompt_cache_key": "tools",
        "service_tier": "tools",
        "text.verbosity": "tools",
        "reasoning.effort": "tools",
    },
}


class Setting(NamedTuple):
    name: str
    path: str
    scope: Scope
    value: Any


def cache_settings(fitted: Conversation, target: Target) -> list[Setting]:
    """The same settings, in the same order, for each request to one target."""
    settings, extras = fitted.settings or Settings(), target.extras
    by_marks = policy_of(target).style == "marks"
    found = [
        Setting("the model", "/settings/model", "tools", (target.model, target.vendor)),
        Setting(
            "the response format",
            "/settings/response_format",
            "system" if by_marks else "tools",
            settings.response_format,
        ),
    ]
    for name, scope in _OPTIONS.get(extras.format, {}).items():
        first, *inner = name.split(".")
        value = extras.get(fitted, first)
        for key in inner:
            value = value.get(key) if type(value) is dict else None
        path = "".join(map(pointer_step, ("provider_options", extras.format, first, *inner)))
        found.append(Setting(f"`{name}`", path, scope, _in_order(value)))
    return found + _claude_settings(fitted, settings, target) if by_marks else found


def _claude_settings(fitted: Conversation, settings: Settings, target: Target) -> list[Setting]:
    blocks = list(_all_blocks(fitted))
    citations = [target.extras.get(b, "citations") for b in blocks if type(b) is FileBlock]
    cites = any(type(option) is dict and option.get("enabled") for option in citations)
    has_images = any(type(block) is ImageBlock for block in blocks)
    choice, serial = settings.tool_choice or "auto", settings.parallel_tool_calls is False
    return [
        Setting("whether citations are on", "/messages", "system", cites),
        Setting("`tool_choice`", "/settings/tool_choice", "messages", choice),
        Setting("`parallel_tool_calls`", "/settings/parallel_tool_calls", "messages", serial),
        Setting("whether the prompt has images", "/messages", "messages", has_images),
    ]


def _all_blocks(conversation: Conversation) -> Iterator[Any]:
    for message in conversation.messages:
        for block in message.content_blocks:
            yield block
            if type(block) is ToolResultBlock and type(block.content) is list:
                yield from block.content


def _in_order(value: Any) -> Any:
    """The order of a setting's keys means nothing."""
    return sorted(value.items()) if type(value) is dict else value
