"""The marks in a conversation: finding them, telling whose they are, and changing them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ..adapt.marks import Site
from ..adapt.state import shallow_copy
from ..formats.target import Target
from ..formats.wire.extras import Extras
from ..formats.wire.marks import CACHE_CONTROL
from ..model import (
    CacheControl,
    ContentBlock,
    Conversation,
    Message,
    Tool,
    ToolResultBlock,
)
from .policy import Ttl

TOOLS = -1

# A hint is saved with the conversation, but never sent.
_OURS = Extras("contentblocks")
_PLANNED = "$planned"

Node = ContentBlock | Tool
"""What a mark can stand on."""
N = TypeVar("N", bound=Node)
Stamp = tuple[str, Ttl]
"""The purpose and the lifetime of one of the planner's marks."""
Stamps = Mapping[Site, Stamp | None]


def nodes_in(conversation: Conversation, group: int) -> Sequence[Node]:
    if group == TOOLS:
        return conversation.tools or ()
    return conversation.messages[group].content_blocks


def node_at(conversation: Conversation, site: Site) -> Node:
    return nodes_in(conversation, site[0])[site[1]]


def path_of(site: Site) -> str:
    group, index = site
    return f"/tools/{index}" if group == TOOLS else f"/messages/{group}/content_blocks/{index}"


def site_of(path: str) -> Site:
    numbers = [TOOLS] * path.startswith("/tools") + [*map(int, re.findall(r"\d+", path)), 0, 0]
    return numbers[0], numbers[1]


def marked_sites(conversation: Conversation) -> list[Site]:
    """Each node that has a mark on it or inside it. The planner's only pass over all messages."""
    sites = [(TOOLS, i) for i, tool in enumerate(conversation.tools or ()) if tool.cache_control]
    return sites + marked_blocks(conversation.messages, 0)


def marked_blocks(messages: list[Message], start: int) -> list[Site]:
    sites = []
    for group, message in enumerate(messages, start):
        index = 0
        for block in message.content_blocks:
            if block.cache_control is not None or (
                type(block) is ToolResultBlock
                and type(block.content) is list
                and any(part.cache_control for part in block.content)
            ):
                sites.append((group, index))
            index += 1  # noqa: SIM113 (an `enumerate` for each message doubles the time)
    return sites


def stamp_on(node: Node) -> Stamp | None:
    """None for the caller's mark, also where it has taken the place of one of ours."""
    hint = _OURS.get(node, _PLANNED)
    if type(hint) is not list or len(hint) != 2 or node.cache_control is None:
        return None
    ttl = node.cache_control.ttl
    return (hint[0], ttl or "5m") if hint[1] == ttl else None


def stamp_messages(messages: list[Message], stamps: Stamps) -> None:
    """As `restamped`, in place, for messages that have only positional fields. It is faster."""
    for (group, index), stamp in stamps.items():
        message = messages[group] = shallow_copy(messages[group])
        blocks: list[Any] = list(message.content_blocks)
        blocks[index] = _with_stamp(shallow_copy(blocks[index]), stamp)
        message.content_blocks = blocks


def stamp_conversation(conversation: Conversation, stamps: Stamps) -> None:
    """As `stamp_messages`, with the tools."""
    stamp_messages(conversation.messages, {s: stamps[s] for s in stamps if s[0] != TOOLS})
    for (group, index), stamp in stamps.items():
        if group == TOOLS and conversation.tools:
            conversation.tools[index] = _with_stamp(shallow_copy(conversation.tools[index]), stamp)


def restamped(conversation: Conversation, stamps: Stamps) -> Conversation:
    """A copy with these marks set, or for None removed. It shares all that is unchanged."""
    groups: dict[int, list[Any]] = {}
    for (group, index), stamp in stamps.items():
        if group not in groups:
            groups[group] = list(nodes_in(conversation, group))
        groups[group][index] = _with_stamp(replace(groups[group][index]), stamp)
    tools = groups.pop(TOOLS, conversation.tools and list(conversation.tools))
    messages: list[Any] = list(conversation.messages)
    for group, blocks in groups.items():
        messages[group] = replace(messages[group], content_blocks=blocks)
    return replace(conversation, messages=messages, tools=tools)


def without_marks(conversation: Conversation, target: Target) -> Conversation:
    """A copy with no marks: not the caller's either, nor the top-level one.

    `conversation` has only positional fields. The copy has lists of messages and tools of its own.
    """
    bare, sites = shallow_copy(conversation), marked_sites(conversation)
    bare.messages, bare.tools = list(bare.messages), bare.tools and list(bare.tools)
    stamp_conversation(bare, dict.fromkeys(sites))
    for site in sites:
        node = node_at(bare, site)
        if type(node) is ToolResultBlock and type(node.content) is list:
            node.content = [_with_stamp(shallow_copy(part), None) for part in node.content]
    _drop_option(bare, target.extras, CACHE_CONTROL.key)
    return bare


def _with_stamp(copy: N, stamp: Stamp | None) -> N:
    copy.cache_control = None
    _drop_option(copy, _OURS, _PLANNED)
    if stamp:
        # The default lifetime goes unnamed, since some models refuse any name for it.
        copy.cache_control = CacheControl("1h" if stamp[1] == "1h" else None)
        _OURS.set_hint(copy, _PLANNED, [stamp[0], copy.cache_control.ttl])
    return copy


def _drop_option(copy: Node | Conversation, extras: Extras, key: str) -> None:
    """The options are first made the copy's own, so that the original keeps its."""
    if copy.provider_options is not None:
        copy.provider_options = {name: {**keys} for name, keys in copy.provider_options.items()}
        extras.drop(copy, key)
