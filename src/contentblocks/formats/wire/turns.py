"""Wire turns and canonical messages, for formats that put tool results in user turns."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ...model import (
    AssistantMessage,
    Message,
    SystemMessage,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from .extras import Extras
from .values import copied

Joins = Collection[tuple[type, type]]
"""The pairs of neighbouring message types that a format writes as one turn by default."""

KINDS = {"user": UserMessage, "assistant": AssistantMessage, "system": SystemMessage}
ROLES = {ToolMessage: "user"} | {kind: role for role, kind in KINDS.items()}


def add_turn(
    messages: list[Message], kind: type, blocks: list[Any], joins: Joins, extras: Extras
) -> Message:
    """Append a wire turn, with each run of results as a tool message; return the first piece."""
    results = 0
    for block in blocks:
        if type(block) is ToolResultBlock:
            results += 1
    if results == 0 or results == len(blocks):
        first: Message = ToolMessage(blocks) if results else kind(blocks)
        others: Sequence[Message] = ()
    else:
        runs = groupby(blocks, lambda block: type(block) is ToolResultBlock)
        first, *others = [(ToolMessage if result else kind)(list(run)) for result, run in runs]
    if messages and (type(messages[-1]), type(first)) in joins:
        extras.set_hint(first, "$join", False)
    if kind is SystemMessage and (not messages or type(messages[-1]) is SystemMessage):
        extras.set_hint(first, "$inline")
    messages.append(first)
    for piece in others:
        if (type(messages[-1]), type(piece)) not in joins:
            extras.set_hint(piece, "$join")
        messages.append(piece)
    return first


def group_turns(
    messages: list[Message], roles: list[str], joins: Joins, extras: Extras
) -> list[tuple[str, Message, list[Any]]]:
    """The role, the first message and the blocks of each turn.

    `roles` are the messages' wire roles. The first message gains the wire keys of those that join it.
    """
    turns: list[tuple[str, Message, list[Any]]] = []
    previous: Message | None = None
    for role, message in zip(roles, messages, strict=True):
        joined = False
        if turns and turns[-1][0] == role:
            hint = extras.get(message, "$join") if message.provider_options else None
            joined = (type(previous), type(message)) in joins if hint is None else hint
        if joined:
            _, first, blocks = turns[-1]
            blocks += message.content_blocks
            for key, value in extras.unread(message) if message.provider_options else ():
                if extras.get(first, key) is None:
                    first = replace(first, provider_options=copied(first.provider_options))
                    turns[-1] = role, extras.set_hint(first, key, value), blocks
        else:
            turns.append((role, message, [*message.content_blocks]))
        previous = message
    return turns


def count_system(messages: Sequence[Message], extras: Extras) -> int:
    """How many messages at the start belong in the format's own system field."""
    count = 0
    for message in messages:
        if type(message) is not SystemMessage or extras.get(message, "$inline"):
            break
        count += 1
    return count
