"""anyllm's messages and system prompts, both ways."""

from typing import Any

from ...model import (
    AssistantMessage,
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.extras import present
from ..wire.marks import CACHE_CONTROL, finish, take_mark
from ..wire.reading import Unread, objects, refuse_word
from ..wire.texts import is_lone_text
from ..wire.values import Wire
from .blocks import BLOCKS, PARTS, optional, read_blocks, write_blocks
from .hints import EXTRAS

_ROLES = ("user", "assistant", "tool")


def read_prompt(prompt: Wire) -> Message:
    rest = Unread(prompt)
    block = TextBlock(rest.take_needed_text("content"))
    take_mark(block, rest, CACHE_CONTROL, EXTRAS)
    return SystemMessage([EXTRAS.keep(block, rest)])


def write_prompts(message: SystemMessage) -> list[Wire]:
    return [
        finish({"content": block.as_text()}, block, CACHE_CONTROL, EXTRAS)
        for block in message.content_blocks
    ]


def read_message(turn: Wire, target: Target) -> Message:
    role, rest = turn.get("role"), Unread(turn, "role", "content")
    if role not in _ROLES:
        refuse_word(turn, "role", _ROLES)
    if role == "tool":
        call_id, name = rest.take_needed_text("tool_call_id"), rest.take_needed_text("name")
        result = ToolResultBlock(call_id, _read_content(turn, target), name)
        result.is_error = optional(rest, "is_error", bool)
        return ToolMessage([EXTRAS.keep(result, rest)])
    message: Message
    if role == "assistant":
        message = AssistantMessage(read_blocks(objects(turn, "content"), BLOCKS, target))
    elif isinstance(content := _read_content(turn, target), str):
        message = UserMessage([TextBlock(content)])
    else:
        message = UserMessage(content)
        if is_lone_text(turn["content"]):
            EXTRAS.set_hint(message, "$parts")
    message.name = optional(rest, "name", str)
    return EXTRAS.keep(message, rest)


def _read_content(turn: Wire, target: Target) -> str | list[Any]:
    if type(content := turn.get("content")) is str:
        return content
    return read_blocks(objects(turn, "content", "a string or an array"), PARTS, target)


def write_message(message: Message) -> Wire:
    content: Any = write_blocks(message.content_blocks)
    if type(message) is UserMessage and is_lone_text(content):
        content = content if EXTRAS.get(message, "$parts") else content[0]["text"]
    return EXTRAS.restore(present(role=message.role, content=content, name=message.name), message)


def write_result(block: ToolResultBlock, names: ToolNames) -> Wire:
    turn = present(
        role="tool",
        tool_call_id=block.tool_use_id,
        name=names.find(block),
        content=block.content if isinstance(block.content, str) else write_blocks(block.content),
        is_error=block.is_error,
    )
    return EXTRAS.restore(turn, block)
