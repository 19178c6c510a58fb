"""Ollama's messages, both ways. It has no blocks: a message has one text, images and calls."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ...model import (
    AssistantMessage,
    Base64Source,
    ContentBlock,
    ImageBlock,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..hints import authority_of_role
from ..target import Target
from ..wire.call_ids import CallIds, note_id, wire_id
from ..wire.extras import Node
from ..wire.media import sniff
from ..wire.reading import Unread, WrongValue, maybe, need, payload
from ..wire.texts import join_texts, result_text
from ..wire.values import Wire
from .hints import EXTRAS
from .target import is_image_data

_BY_AUTHORITY = (UserMessage, AssistantMessage, SystemMessage)


@lru_cache(maxsize=32)
def _kind_of(role: str) -> Any:
    """The server takes any word, and leaves its meaning to the model's template."""
    return ToolMessage if role.lower() == "tool" else _BY_AUTHORITY[authority_of_role(role)]


def read_message(turn: Wire, ids: CallIds, target: Target) -> Any:
    role, content = need(turn, "role", str), maybe(turn, "content", str)
    kind = _kind_of(role)
    if len(turn) == 2 and content and kind is not ToolMessage and role == kind.role:
        return kind([TextBlock(content)])
    rest = Unread(turn, "role")
    rest.take("content", str)
    blocks: list[Any] = [TextBlock(content)] if content else []
    if kind is not SystemMessage and "images" in rest:
        blocks += _read_images(rest)
    if kind is ToolMessage:
        node: Any = _read_result(rest, blocks, ids)
        message = ToolMessage([node])
    else:
        if kind is AssistantMessage:
            if maybe(turn, "thinking", str):
                blocks.insert(0, ReasoningBlock(rest.pop("thinking"), issuer=target.issuer))
            blocks += [_read_call(call, ids) for call in rest.take_objects("tool_calls")]
        node = message = kind(blocks)
    if content is None:
        EXTRAS.set_hint(node, "$no_content")
    if role != kind.role:
        EXTRAS.set_hint(node, "$role", role)
    EXTRAS.keep(node, rest)
    return message


def _read_images(rest: Unread) -> list[ImageBlock]:
    images = []
    for index, data in enumerate(rest.take_strings("images") or ()):
        if not is_image_data(data):
            cause = "expected an image in base64; a path is not opened, so pass the file's bytes"
            raise WrongValue(rest.source["images"], index, cause)
        images.append(ImageBlock(Base64Source(data), sniff(data)))
    return images


def _read_call(call: Wire, ids: CallIds) -> ToolUseBlock:
    function, rest = need(call, "function", dict), Unread(call)
    name, fields = need(function, "name", str), rest.enter("function", "name")
    given = rest.pop("id") if maybe(call, "id", str) else None
    block = note_id(ToolUseBlock(ids.for_call(given, name), name, {}), given, EXTRAS)
    if fields.take("arguments", dict) is None:
        EXTRAS.set_hint(block, "$no_arguments")
    else:
        block.arguments = payload(function, "arguments")
    return EXTRAS.keep(block, rest)


def _write_call(block: ToolUseBlock) -> Wire:
    function: Wire = {"name": block.name}
    if block.arguments or not EXTRAS.get(block, "$no_arguments"):
        function["arguments"] = block.arguments
    call = wire_id("id", block.id, block, EXTRAS)
    call["function"] = function
    return EXTRAS.restore(call, block)


def _read_result(rest: Unread, blocks: list[Any], ids: CallIds) -> ToolResultBlock:
    has_images = bool(blocks) and type(blocks[-1]) is ImageBlock
    content = blocks if has_images else blocks[0].text if blocks else ""
    block = ToolResultBlock("", content, rest.take("tool_name", str))
    if ids.pair(block, maybe(rest.source, "tool_call_id", str), EXTRAS):
        del rest["tool_call_id"]
    return EXTRAS.set_hint(block, "$no_name") if block.tool_name is None else block


def _write_result(block: ToolResultBlock, call_names: dict[str, str]) -> Wire:
    turn = {"role": "tool", "content": result_text(block)}
    turn |= wire_id("tool_call_id", block.tool_use_id, block, EXTRAS)
    name = call_names.get(block.tool_use_id) if block.tool_name is None else block.tool_name
    if name is not None and not EXTRAS.get(block, "$no_name"):
        turn["tool_name"] = name
    if not isinstance(block.content, str):
        _add_images(turn, block.content)
    return _respelled(turn, block)


def _add_images(turn: Wire, blocks: Sequence[ContentBlock]) -> None:
    if images := [block.source.data for block in blocks if type(block) is ImageBlock]:  # type: ignore[union-attr]
        turn["images"] = images


def _respelled(turn: Wire, node: Node) -> Wire:
    if not node.provider_options:
        return turn
    if (role := EXTRAS.get(node, "$role")) is not None:
        turn["role"] = role
    if not turn["content"] and EXTRAS.get(node, "$no_content"):
        del turn["content"]
    return EXTRAS.restore(turn, node)


def write_messages(messages: list[Message]) -> list[Wire]:
    turns = []
    call_names: dict[str, str] = {}
    for message in messages:
        blocks: list[Any] = message.content_blocks
        if type(message) is ToolMessage:
            turns += [_write_result(block, call_names) for block in blocks]
            continue
        turn: Wire = {"role": message.role, "content": ""}
        if len(blocks) == 1 and type(blocks[0]) is TextBlock:
            turn["content"] = blocks[0].text
        else:
            _write_blocks(message, turn, call_names)
        turns.append(_respelled(turn, message))
    return turns


def _write_blocks(message: Message, turn: Wire, call_names: dict[str, str]) -> None:
    texts, thoughts = [], []
    for block in message.content_blocks:
        if type(block) is TextBlock:
            texts.append(block.text)
        elif type(block) is ToolUseBlock:
            turn.setdefault("tool_calls", []).append(_write_call(block))
            call_names[block.id] = block.name
        elif type(block) is ReasoningBlock:
            thoughts.append(block.text)
    if thoughts:
        turn["thinking"] = "".join(thoughts)
    turn["content"] = join_texts(texts)
    _add_images(turn, message.content_blocks)
