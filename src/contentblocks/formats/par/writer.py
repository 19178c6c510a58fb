"""Writes PAR's messages, with just the keys that one generation has."""

from dataclasses import replace
from typing import Any

from ...model import (
    Conversation,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    content_of_string,
)
from ..stores.targets import ToolNames
from ..target import Target
from ..wire.texts import join_texts
from ..wire.values import Wire
from .blocks import write_block, write_call
from .generations import Generation
from .hints import EXTRAS
from .placing import field_of, generation_for
from .reader import KINDS, nullable_keys
from .records import complete

_ROLES = {kind: role for role, kind in KINDS.items()}


def write_request(conversation: Conversation, target: Target) -> Any:
    records: list[Wire] = []
    names = ToolNames()
    for role, message, blocks in _rejoined(conversation, target.version):
        names.note(message)
        generation = generation_for(message, conversation, target.version)
        writer = _Writer(generation, as_read=target.version is None)
        if writer.are_messages(message, blocks):
            records += [writer.result(block, message, names) for block in blocks]
        else:
            records.append(writer.message(role, message, blocks))
    if EXTRAS.get(conversation, "$object"):
        return EXTRAS.restore({"messages": records}, conversation)
    return records


def _rejoined(
    conversation: Conversation, version: str | None
) -> list[tuple[str, Message, list[Any]]]:
    """Each record's role, first message and blocks. Reading had split those that held results."""
    groups: list[tuple[str, Message, list[Any]]] = []
    for message in conversation.messages:
        role = EXTRAS.get(message, "$role") or _ROLES[type(message)]
        may_join = generation_for(message, conversation, version).has_blocks
        if groups and groups[-1][0] == role and may_join and EXTRAS.get(message, "$join"):
            groups[-1][2].extend(message.content_blocks)
        else:
            groups.append((role, message, list(message.content_blocks)))
    return groups


class _Writer:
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

    def message(self, role: str, message: Message, blocks: list[Any]) -> Wire:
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
