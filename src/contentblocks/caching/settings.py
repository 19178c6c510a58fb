"""What, besides the prompt's own content, a cache entry depends on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..formats.format import CacheScope
from ..formats.target import Target
from ..model import (
    ContentBlock,
    Conversation,
    FileBlock,
    ImageBlock,
    Settings,
    ToolResultBlock,
    pointer_step,
)
from .policy import policy_of

SCOPES: tuple[CacheScope, ...] = ("tools", "system", "messages")


class Setting(NamedTuple):
    name: str
    path: str
    scope: CacheScope
    value: Any


def cache_settings(adapted: Conversation, target: Target) -> list[Setting]:
    """The same settings, in the same order, for each request to one target."""
    settings, extras = adapted.settings or Settings(), target.extras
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
    caching = target.format.caching
    for name, scope in caching.options.items() if caching else ():
        first, *inner = name.split(".")
        value = extras.get(adapted, first)
        for key in inner:
            value = value.get(key) if type(value) is dict else None
        path = "".join(map(pointer_step, ("provider_options", extras.format, first, *inner)))
        found.append(Setting(f"`{name}`", path, scope, _in_order(value)))
    return found + _claude_settings(adapted, settings, target) if by_marks else found


def _claude_settings(adapted: Conversation, settings: Settings, target: Target) -> list[Setting]:
    blocks = list(_all_blocks(adapted))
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


def _all_blocks(conversation: Conversation) -> Iterator[ContentBlock]:
    for message in conversation.messages:
        for block in message.content_blocks:
            yield block
            if type(block) is ToolResultBlock and type(block.content) is list:
                yield from block.content


def _in_order(value: Any) -> Any:
    """The order of a setting's keys means nothing."""
    return sorted(value.items()) if type(value) is dict else value
