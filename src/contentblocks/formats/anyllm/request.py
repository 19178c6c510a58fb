"""anyllm's messages and its request record, both ways."""

from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from ..stores.targets import ToolNames
from ..target import Target
from ..wire.extras import present
from ..wire.marks import CACHE_CONTROL, finish, take_mark
from ..wire.reading import Unread, objects, refuse_word
from ..wire.texts import is_lone_text
from ..wire.values import Wire
from .blocks import BLOCKS, PARTS, optional, read_blocks, write_blocks
from .hints import EXTRAS
from .settings import read_settings, read_tool, write_settings

_ROLES = ("user", "assistant", "tool")


def read_request(body: Any, target: Target) -> Conversation:
    record = body if type(body) is dict else {"messages": body}
    turns, rest = objects(record, "messages"), Unread(record, "messages")
    messages = [_read_prompt(prompt) for prompt in rest.take_objects("system")]
    messages += [_read_message(turn, target) for turn in turns]
    tools: list[Any] = [read_tool(tool) for tool in rest.take_objects("tools")]
    conversation = Conversation(messages, tools or None, read_settings(rest))
    if record is not body:
        EXTRAS.set_hint(conversation, "$array")
    elif "model" not in record and target.model is not None:
        EXTRAS.set_hint(conversation, "$no_model", target.model)
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Target) -> Any:
    prompts: list[Wire] = []
    turns: list[Wire] = []
    names = ToolNames()
    for message in conversation.messages:
        names.note(message)
        if type(message) is SystemMessage:
            prompts += _write_prompts(message)
        elif type(message) is ToolMessage:
            results = [_write_result(block, names) for block in message.content_blocks]
            turns += [EXTRAS.restore(result, message) for result in results]
        else:
            turns.append(_write_message(message))
    record = write_settings(conversation) | present(system=prompts or None, messages=turns)
    if record.get("model", "") == EXTRAS.get(conversation, "$no_model"):
        del record["model"]
    if EXTRAS.get(conversation, "$array") and record.keys() <= {"model", "messages"}:
        return turns
    return EXTRAS.restore(record, conversation)


def _read_prompt(prompt: Wire) -> Message:
    rest = Unread(prompt)
    block = TextBlock(rest.take_needed_text("content"))
    take_mark(block, rest, CACHE_CONTROL, EXTRAS)
    return SystemMessage([EXTRAS.keep(block, rest)])


def _write_prompts(message: SystemMessage) -> list[Wire]:
    return [
        finish({"content": block.as_text()}, block, CACHE_CONTROL, EXTRAS)
        for block in message.content_blocks
    ]


def _read_message(turn: Wire, target: Target) -> Message:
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


def _write_message(message: Message) -> Wire:
    content: Any = write_blocks(message.content_blocks)
    if type(message) is UserMessage and is_lone_text(content):
        content = content if EXTRAS.get(message, "$parts") else content[0]["text"]
    return EXTRAS.restore(present(role=message.role, content=content, name=message.name), message)


def _write_result(block: ToolResultBlock, names: ToolNames) -> Wire:
    turn = present(
        role="tool",
        tool_call_id=block.tool_use_id,
        name=names.find(block),
        content=block.content if isinstance(block.content, str) else write_blocks(block.content),
        is_error=block.is_error,
    )
    return EXTRAS.restore(turn, block)
