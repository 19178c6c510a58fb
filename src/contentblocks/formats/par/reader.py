"""Reads PAR's message array, and the object that holds it."""

from itertools import groupby
from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
    content_of_string,
)
from ..target import Target
from ..wire.reading import Unread, WrongValue, maybe, need, objects
from ..wire.values import Wire
from . import generations
from .blocks import READERS, REASONING, RESULT_CONTENT, read_blocks, read_call
from .generations import Generation
from .hints import EXTRAS
from .records import keep_rest, variant

KINDS: dict[str, Any] = {
    "System": SystemMessage,
    "User": UserMessage,
    "Assistant": AssistantMessage,
    "Tool": ToolMessage,
}
NULLABLE = ("tool_calls", "tool_call_id", "name")


def read_request(body: Any, target: Target) -> Conversation:
    records = objects(body if type(body) is dict else {"messages": body}, "messages")
    conversation = Conversation([])
    found = [_generation(record) for record in records]
    newest = max(found, key=lambda generation: generation.since, default=None)
    for record, generation in zip(records, found, strict=True):
        pieces = _read_message(record, generation, target)
        if newest and not _is_written_alike(record, generation, newest):
            for piece in pieces:
                EXTRAS.set_hint(piece, "$version", generation.name)
        conversation.messages += pieces
    if newest and newest is not generations.REASONING_FIELD:
        EXTRAS.set_hint(conversation, "$version", newest.name)
    if type(body) is dict:
        EXTRAS.keep(EXTRAS.set_hint(conversation, "$object"), Unread(body, "messages"))
    return conversation


def _generation(record: Wire) -> Generation:
    """The oldest generation that writes such a record."""
    if "content_blocks" not in record and "content" in record:
        return generations.STRING
    items = need(record, "content_blocks", list)
    blocks = [variant(items, index, dict) for index in range(len(items))]
    has_detail = any(tag == "Image_block" and "detail" in fields for tag, fields in blocks)
    if any(tag in REASONING for tag, _ in blocks):
        return generations.REASONING_BLOCKS
    if "reasoning_content" in record:
        return generations.DETAIL if has_detail else generations.REASONING_FIELD
    return generations.REASONING_BLOCKS if has_detail else generations.BLOCKS


def _is_written_alike(record: Wire, own: Generation, other: Generation) -> bool:
    if (own.has_blocks, own.has_reasoning_field) != (other.has_blocks, other.has_reasoning_field):
        return False
    tags = [tag for tag, _ in record.get("content_blocks", ())]
    return own.has_detail == other.has_detail or "Image_block" not in tags


def _read_message(record: Wire, generation: Generation, target: Target) -> list[Message]:
    (role,) = variant(record, "role")
    if role not in KINDS:
        raise WrongValue(record["role"], 0, "expected one of " + ", ".join(f'"{r}"' for r in KINDS))
    rest = Unread(record, "role", "content_blocks" if generation.has_blocks else "content")
    items = record["content_blocks"] if generation.has_blocks else []
    are_results = [tag == "Tool_result_block" for tag, _ in items]
    holds_results = role in ("User", "Tool") and bool(items) and all(are_results)
    is_one_result = role == "Tool" and not holds_results
    blocks = read_blocks(items, RESULT_CONTENT if is_one_result else READERS[role], target)
    if not generation.has_blocks:
        blocks = content_of_string(maybe(record, "content", str) or "")
    if role == "Assistant":
        blocks = _read_reasoning(rest, generation, target) + blocks
        blocks += [read_call(call) for call in rest.take_objects("tool_calls")]
    if is_one_result:
        pieces: list[Message] = [ToolMessage([_read_result(blocks, rest)])]
    else:
        pieces = _split(blocks, role)
        pieces[0].name = rest.take("name", str)
    if holds_results and rest.get("tool_call_id") == pieces[0].tool_call_id:
        EXTRAS.set_hint(pieces[0], "$call_id")
        del rest["tool_call_id"]
    if not generation.has_blocks and record["content"] == "":
        EXTRAS.set_hint(pieces[0], "$empty")
    keep_rest(pieces[0], rest, nullable_keys(generation))
    return pieces


def nullable_keys(generation: Generation) -> tuple[str, ...]:
    return (*NULLABLE, "reasoning_content") if generation.has_reasoning_field else NULLABLE


def _read_reasoning(rest: Unread, generation: Generation, target: Target) -> list[Any]:
    text = rest.take("reasoning_content", str) if generation.has_reasoning_field else None
    return [] if text is None else [ReasoningBlock(text, issuer=target.vendor)]


def _read_result(blocks: list[Any], rest: Unread) -> ToolResultBlock:
    """The result that a `Tool` message is. The mark on its last block is the result's."""
    call_id = rest.take("tool_call_id", str)
    result = ToolResultBlock(call_id or "", blocks or "", rest.take("name", str))
    if blocks:
        result.cache_control, blocks[-1].cache_control = blocks[-1].cache_control, None
        if (text := blocks[0].as_text()) and blocks == [TextBlock(text)]:
            result.content = text
    if call_id is None:
        EXTRAS.set_hint(result, "$no_id")
    return EXTRAS.set_hint(result, "$no_name") if result.tool_name is None else result


def _split(blocks: list[Any], role: str) -> list[Message]:
    """A message, with each run of result blocks lifted out as a tool message."""
    pieces: list[Message] = []
    for are_results, run in groupby(blocks, lambda block: type(block) is ToolResultBlock):
        piece = (ToolMessage if are_results else KINDS[role])(list(run))
        if are_results:
            EXTRAS.set_hint(piece, "$role", role)
        pieces.append(EXTRAS.set_hint(piece, "$join") if pieces else piece)
    return pieces or [KINDS[role]([])]
