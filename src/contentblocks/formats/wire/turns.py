"""Wire turns and canonical messages, for formats that put tool results in user turns."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from ...model import Message, SystemMessage, ToolMessage, ToolResultBlock
from .extras import Extras

Joins = Collection[tuple[type, type]]
"""The pairs of neighbouring message types that a format writes as one turn by default."""


def add_turn(
    messages: list[Message], kind: Any, blocks: list[Any], joins: Joins, extras: Extras
) -> Message:
    """Append a wire turn, with each run of results as a tool message; return the first piece."""
    results = 0
    for block in blocks:
        if type(block) is ToolResultBlock:
            results += 1
    if results == 0 or results == len(blocks):
        first: Message = ToolMessage(blocks) if results else kind(blocks)
        others = None
    else:
        runs = groupby(blocks, lambda block: type(block) is ToolResultBlock)
        first, *others = [(ToolMessage if result else kind)(list(run)) for result, run in runs]
    if messages and (type(messages[-1]), type(first)) in joins:
        extras.set_hint(first, "$join", False)
    if kind is SystemMessage and (not messages or type(messages[-1]) is SystemMessage):
        extras.set_hint(first, "$inline")
    messages.append(first)
    for piece in others or ():
        if (type(messages[-1]), type(piece)) not in joins:
            extras.set_hint(piece, "$join")
        messages.append(piece)
    return first


def joins_turn(previous: Message, message: Message, joins: Joins, extras: Extras) -> bool:
    """Whether `message` goes into the turn of `previous`, which has the same wire role."""
    hint = extras.get(message, "$join")
    return (type(previous), type(message)) in joins if hint is None else bool(hint)


def count_system(messages: Sequence[Message], extras: Extras) -> int:
    """How many messages at the start belong in the format's own system field."""
    count = 0
    for message in messages:
        if type(message) is not SystemMessage or extras.get(message, "$inline"):
            break
        count += 1
    return count
