"""Each `ModelMessage`, both ways."""

from itertools import islice
from typing import Any

from ...model import (
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
)
from ..stores.messages import MESSAGE_OF_ROLE, ToolNames
from ..target import Target
from ..wire.reading import Unread, WrongValue, need, objects, payload, refuse_word
from ..wire.values import HINT_ROOM, Wire
from .blocks import read_parts, write_parts
from .hints import EXTRAS
from .options import put_mark, put_ours, take_mark, take_ours
from .results import read_result, write_result


def read_message(turn: Wire, target: Target) -> Message:
    role, rest = turn.get("role"), Unread(turn, "role", "content")
    if role not in tuple(MESSAGE_OF_ROLE):
        refuse_word(turn, "role", MESSAGE_OF_ROLE)
    if "content" not in turn and "parts" in turn:
        raise WrongValue(
            turn, "parts", "this is a UIMessage; call convertToModelMessages on it first"
        )
    message: Message = MESSAGE_OF_ROLE[role]([])
    blocks: list[Any] = message.content_blocks
    if role == "tool":
        _read_results(objects(turn, "content"), message, target)
    elif role == "system" or type(turn.get("content")) is str:
        blocks.append(TextBlock(need(turn, "content", str)))
        if role != "system":
            EXTRAS.set_hint(message, "$string")
    else:
        blocks += read_parts(objects(turn, "content", "a string or an array"), str(role), target)
    take_ours(message, rest)
    # The SDK puts a message's mark on its last part, unless that has its own.
    if blocks and not blocks[-1].cache_control and take_mark(blocks[-1], rest) and role != "system":
        EXTRAS.set_hint(blocks[-1], "$on_message")
    return EXTRAS.keep(message, rest)


def _read_results(parts: list[Wire], message: Any, target: Target) -> None:
    """A tool message holds only results, so answers to approval requests are kept by position."""
    others = {}
    for index, part in enumerate(parts):
        if need(part, "type", str) == "tool-result":
            message.content_blocks.append(read_result(part, target))
        else:
            others[str(index)] = {key: payload(part, key, HINT_ROOM - 1) for key in part}
    if others:
        EXTRAS.set_hint(message, "content", others)


def write_messages(messages: list[Message]) -> list[Wire]:
    turns: list[Wire] = []
    names = ToolNames()
    for message in messages:
        names.note(message)
        if type(message) is SystemMessage:
            turns += _write_system(message)
        else:
            turns.append(_write_message(message, names))
    return turns


def _write_system(message: SystemMessage) -> list[Wire]:
    """A system message holds one string, so each block becomes one."""
    turns = []
    for block in message.content_blocks or [TextBlock("")]:
        turn = {"role": "system", "content": block.as_text()}
        put_mark(turn, block)
        put_ours(turn, message)
        turns.append(EXTRAS.restore(turn, message))
    return turns


def _write_message(message: Message, names: ToolNames) -> Wire:
    blocks: list[Any] = message.content_blocks
    content: Any
    if type(message) is ToolMessage:
        content = [write_result(block, block is blocks[-1], names) for block in blocks]
        content = _with_other_parts(content, EXTRAS.get(message, "content"))
    else:
        content = write_parts(blocks, message.role)
    is_lone_text = len(content) == 1 and content[0].keys() == {"type", "text"}
    if is_lone_text and content[0]["type"] == "text" and EXTRAS.get(message, "$string"):
        content = content[0]["text"]
    turn = {"role": message.role, "content": content}
    if blocks and EXTRAS.get(blocks[-1], "$on_message"):
        put_mark(turn, blocks[-1])
    put_ours(turn, message)
    return EXTRAS.restore(turn, message)


def _with_other_parts(results: list[Wire], others: Any) -> list[Wire]:
    """`others` has each by its position. It is a plain option, so it may be anything."""
    if type(others) is not dict:
        return results
    parts: list[Wire] = []
    waiting = iter(results)
    for position in range(len(results) + len(others)):
        part = others.get(str(position))
        parts += [part] if type(part) is dict else islice(waiting, 1)
    placed = set(map(id, parts))  # Results may have been removed since.
    return parts + [
        part for part in others.values() if type(part) is dict and id(part) not in placed
    ]
