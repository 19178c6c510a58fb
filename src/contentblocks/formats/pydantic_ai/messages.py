"""A `ModelRequest`, which has parts of several roles, both ways."""

from typing import Any

from ...model import (
    Message,
    OtherBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    UserMessage,
)
from ..stores.messages import ToolNames
from ..stores.notes import OURS, Note, take_note
from ..wire.reading import Unread, maybe, need, objects, payload, refuse
from ..wire.values import HINT_ROOM, Wire
from .blocks import (
    read_items,
    read_return,
    value_as_text,
    write_items,
    write_other,
    write_return,
)
from .hints import EXTRAS, RETRIES


def take_metadata(message: Message, rest: Unread) -> None:
    if maybe(rest.source, "metadata", dict):
        metadata = Unread(rest.pop("metadata"))
        take_note(message, metadata)
        if OURS in metadata:  # It is outdated, and not the application's.
            rest["metadata"] = Unread.only(metadata.source, OURS)
            del metadata[OURS]
        message.metadata = metadata.leftovers() or message.metadata


def read_model_request(turn: Wire, instructions: str | None, is_second: bool) -> list[Message]:
    messages: list[Any] = []
    for part in objects(turn, "parts"):
        message: Any = _read_request_part(part)
        if messages and type(message) is type(messages[-1]) is not UserMessage:
            messages[-1].content_blocks += message.content_blocks
        else:
            messages.append(message)
    messages = messages or [UserMessage([])]
    rest, first = Unread(turn, "kind", "parts"), messages[0]
    take_metadata(first, rest)
    if instructions and rest.get("instructions") == instructions:
        del rest["instructions"]
        EXTRAS.set_hint(first, "$instructed")
    if rest or is_second:
        EXTRAS.set_hint(first, "$request", rest.leftovers(HINT_ROOM))
    return messages


def _read_request_part(part: Wire) -> Message:
    kind, rest = need(part, "part_kind", str), Unread(part, "part_kind", "content")
    if kind == "system-prompt":
        return SystemMessage([EXTRAS.keep(TextBlock(need(part, "content", str)), rest)])
    if kind == "tool-return" or (kind == "retry-prompt" and part.get("tool_name")):
        return ToolMessage([read_return(kind, rest)])
    if kind != "user-prompt" and kind not in RETRIES:
        other = EXTRAS.read_other(OtherBlock, kind, Unread(part, "part_kind"))
        return UserMessage([EXTRAS.set_hint(other, "$part")])
    message, content = UserMessage([]), part.get("content")
    if type(content) is str:
        message.content_blocks.append(TextBlock(content))
    elif kind in RETRIES:
        message.content_blocks.append(value_as_text(payload(part, "content")))
    elif type(content) is list:
        message.content_blocks = read_items(content, in_return=False)
        if len(content) == 1 and type(content[0]) is str:
            EXTRAS.set_hint(message, "$list")
    else:
        refuse(part, "content", "a string or an array")
    if kind in RETRIES:
        EXTRAS.set_hint(message, "$retry", kind)
    return EXTRAS.keep(message, rest)


def with_metadata(turn: Wire, message: Message, note: Note) -> Wire:
    noted = note.of(message)
    if noted or message.metadata:
        turn["metadata"] = (message.metadata or {}) | ({OURS: noted} if noted else {})
    return turn


def request_parts(message: Message, note: Note, names: ToolNames) -> list[Wire]:
    blocks: list[Any] = message.content_blocks
    if type(message) is SystemMessage:
        parts = [{"content": block.text, "part_kind": "system-prompt"} for block in blocks]
        return list(map(EXTRAS.restore, parts, blocks))
    if type(message) is ToolMessage:
        return [write_return(block, note, names) for block in blocks]
    if not blocks and not EXTRAS.unread(message):
        return []
    if len(blocks) == 1 and type(blocks[0]) is OtherBlock and EXTRAS.get(blocks[0], "$part"):
        return [write_other(blocks[0], "part_kind")]
    retry = EXTRAS.get(message, "$retry") if list(map(type, blocks)) == [TextBlock] else None
    content: Any = write_items(blocks, note, in_return=bool(retry))
    if retry or (
        len(content) == 1 and type(content[0]) is str and not EXTRAS.get(message, "$list")
    ):
        content = content[0]
    return [EXTRAS.restore({"content": content, "part_kind": retry or "user-prompt"}, message)]
