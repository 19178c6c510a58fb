"""The parts of a message, and the items of a tool's output, both ways."""

from typing import Any

from ...model import (
    ContentBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolUseBlock,
)
from ..stores.signatures import ItemIds, link_summaries, signed_parts
from ..target import Target
from ..wire.reading import Unread, need, payload
from ..wire.values import Wire
from .hints import EXTRAS
from .media import ITEMS, PARTS, read_media, write_media
from .options import put_mark, put_ours, take_mark, take_ours
from .reasoning import (
    put_signature,
    read_part_signature,
    read_reasoning,
    write_reasoning,
)


def read_parts(parts: list[Wire], place: str, target: Target) -> list[Any]:
    """`place` is a role, with `tool` for the items of an output."""
    blocks: list[ContentBlock] = []
    for part in parts:
        kind, rest = need(part, "type", str), Unread(part, "type")
        block = _read_known(kind, rest, place, target)
        if block is None:
            blocks.append(_read_other(kind, Unread(part, "type")))
            continue
        if type(block) is not ReasoningBlock:
            blocks += read_part_signature(rest) if place == "assistant" else ()
            take_ours(block, rest)
        take_mark(block, rest)
        blocks.append(EXTRAS.keep(block, rest))
    link_summaries(blocks)
    return blocks


def _read_known(kind: str, rest: Unread, place: str, target: Target) -> ContentBlock | None:
    if kind == "text":
        need(rest.source, "text", str)
        return TextBlock(rest.pop("text"))
    if kind in (ITEMS if place == "tool" else PARTS):
        return (
            None if (kind, place) == ("image", "assistant") else read_media(rest, place == "tool")
        )
    if place == "assistant" and kind in ("reasoning", "redacted-reasoning"):
        return read_reasoning(rest, target)
    # A call that the provider ran itself awaits no result from the caller.
    if place == "assistant" and kind == "tool-call" and not rest.get("providerExecuted"):
        return _read_call(rest)
    return None


def _read_other(kind: str, rest: Unread) -> OtherBlock:
    marked = OtherBlock(kind)
    take_mark(marked, rest)
    block = EXTRAS.read_other(OtherBlock, kind, rest)
    block.cache_control = marked.cache_control
    if spellings := EXTRAS.get(marked, "$marks"):
        EXTRAS.set_hint(block, "$marks", spellings)
    return block


def _read_call(rest: Unread) -> ToolUseBlock:
    part = rest.source
    block = ToolUseBlock(need(part, "toolCallId", str), need(part, "toolName", str), {})
    del rest["toolCallId"], rest["toolName"]
    key = next((key for key in ("input", "args") if key in part), "")
    if key:
        block.arguments = payload(part, key)
        del rest[key]
    return block if key == "input" else EXTRAS.set_hint(block, "$input_key", key)


def _write_call(block: ToolUseBlock) -> Wire:
    part = {"type": "tool-call", "toolCallId": block.id, "toolName": block.name}
    key = EXTRAS.get(block, "$input_key")
    if key != "" or block.arguments != {}:
        part[key or "input"] = block.arguments
    return part


def write_parts(blocks: list[Any], place: str) -> list[Wire]:
    parts: list[Wire] = []
    item_ids = ItemIds()
    for block, signature in signed_parts(blocks, EXTRAS):
        part = _write_part(block, place, item_ids)
        if signature:
            put_signature(part, signature)
        if block is not blocks[-1] or not EXTRAS.get(block, "$on_message"):
            put_mark(part, block)
        parts.append(EXTRAS.restore(part, block))
    return parts


def _write_part(block: Any, place: str, item_ids: ItemIds) -> Wire:
    if type(block) is ReasoningBlock:
        return write_reasoning(block, item_ids)
    if type(block) is OtherBlock:
        return EXTRAS.write_other(block)
    part: Wire
    if type(block) is TextBlock:
        part = {"type": "text", "text": block.text}
    elif type(block) is ToolUseBlock:
        part = _write_call(block)
    else:
        part = write_media(block, place)
    put_ours(part, block)
    return part
