"""PAR's messages, both ways, with just the keys that one generation has."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from ...model import (
    AssistantMessage,
    ContentBlock,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
    content_of_string,
)
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.reading import Unread, WrongValue, maybe
from ..wire.texts import join_texts
from ..wire.values import Wire
from .blocks import (
    READERS,
    RESULT_CONTENT,
    read_blocks,
    read_call,
    write_block,
    write_call,
)
from .generations import Generation
from .hints import EXTRAS
from .placing import field_of
from .records import complete, keep_rest, variant

KINDS: dict[str, Any] = {
    "System": SystemMessage,
    "User": UserMessage,
    "Assistant": AssistantMessage,
    "Tool": ToolMessage,
}
NULLABLE = ("tool_calls", "tool_call_id", "name")


def read_message(record: Wire, generation: Generation, target: Target) -> list[Message]:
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


def _read_reasoning(rest: Unread, generation: Generation, target: Target) -> list[ContentBlock]:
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


class MessageWriter:
    def __init__(self, generation: Generation, as_read: bool) -> None:
        """Only a record that is written `as_read` may lack a key of its generation."""
        self._generation, self._as_read = generation, as_read

    def are_messages(self, message: Message, blocks: list[Any]) -> bool:
        """Whether `blocks` are results that each make a `Tool` message, as PAR's engine writes."""
        if any(type(block) is not ToolResultBlock for block in blocks):
            return False
        came_as_blocks = EXTRAS.get(message, "$role") and self._generation.has_blocks
        if came_as_blocks and all(type(block.content) is str for block in blocks):
            return False
        return type(message) is ToolMessage

    def result(self, result: ToolResultBlock, message: Message, names: ToolNames) -> Wire:
        content = result.content
        blocks: list[Any] = content_of_string(content) if isinstance(content, str) else content
        if result.cache_control:
            *others, last = blocks or [TextBlock("")]
            blocks = [*others, replace(last, cache_control=result.cache_control)]
        record: Wire = {"role": ["Tool"], **self._content(blocks, message)}
        if result.tool_use_id or not EXTRAS.get(result, "$no_id"):
            record["tool_call_id"] = result.tool_use_id
        record["name"] = result.tool_name if EXTRAS.get(result, "$no_name") else names.find(result)
        return self._completed(record, message)

    def message(self, role: str, message: Message, blocks: list[ContentBlock]) -> Wire:
        fields: tuple[list[Any], ...] = ([], [], [])
        for block in blocks:
            fields[field_of(block, self._generation)].append(block)
        reasoning, content, calls = fields
        record: Wire = {"role": [role], **self._content(content, message)}
        if calls:
            record["tool_calls"] = [EXTRAS.restore(write_call(call), call) for call in calls]
        if EXTRAS.get(message, "$call_id") and blocks and type(blocks[0]) is ToolResultBlock:
            record["tool_call_id"] = blocks[0].tool_use_id
        if message.name is not None:
            record["name"] = message.name
        if reasoning:
            record["reasoning_content"] = join_texts([block.text for block in reasoning])
        return self._completed(record, message)

    def _content(self, blocks: list[Any], message: Message) -> Wire:
        if self._generation.has_blocks:
            written = [write_block(block, self._generation, self._as_read) for block in blocks]
            return {"content_blocks": written}
        texts = [block.text for block in blocks]
        return {"content": join_texts(texts) if texts or EXTRAS.get(message, "$empty") else None}

    def _completed(self, record: Wire, message: Message) -> Wire:
        record = complete(record, message, nullable_keys(self._generation), self._as_read)
        if not self._as_read and not self._generation.has_reasoning_field:
            record.pop("reasoning_content", None)
        return record
