"""Writes PAR's messages, with just the keys that one generation has."""

from typing import Any

from ...model import (
    Conversation,
    Message,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    content_of_string,
)
from ...reports import quote
from ..fitting.fit import Fit
from ..fitting.rules import Rule
from ..stored import SIGNATURE, ToolNames
from ..wire.texts import join_texts
from ..wire.values import Wire
from .blocks import NO_FIELD, write_block, write_call
from .generations import Generation, generation_of
from .reader import KINDS, nullable_keys
from .records import complete
from .target import EXTRAS, SIGNER

# fmt: off
NO_REASONING = Rule("version-reasoning", "omitted", "PAR {version} has no place for this reasoning", "it is left out")
NO_BLOCK = Rule("version-block", "lost", "PAR {version} has no place for a block of the type {type}", "it is left out")
REGROUPED = Rule("regrouped", "adapted", "PAR {version} keeps a message's reasoning, content and calls apart", "each kind is put together, in that order")
# fmt: on

_ROLES = {kind: role for role, kind in KINDS.items()}


def write_request(conversation: Conversation, fit: Fit) -> Any:
    records: list[Wire] = []
    names = ToolNames(fit)
    for role, message, blocks in _rejoined(conversation.messages):
        names.note(message)
        version = EXTRAS.get(message, "$version") or EXTRAS.get(conversation, "$version")
        writer = _Writer(generation_of(fit.version or version), fit)
        if writer.are_messages(message, blocks):
            records += [writer.result(block, message, names) for block in blocks]
        else:
            records.append(writer.message(role, message, blocks))
    if EXTRAS.get(conversation, "$object"):
        return EXTRAS.restore({"messages": records}, conversation)
    return records


def _rejoined(messages: list[Message]) -> list[tuple[str, Message, list[Any]]]:
    """Each record's role, first message and blocks. Reading had split those that held results."""
    groups: list[tuple[str, Message, list[Any]]] = []
    for message in messages:
        role = EXTRAS.get(message, "$role") or _ROLES[type(message)]
        if groups and groups[-1][0] == role and EXTRAS.get(message, "$join"):
            groups[-1][2].extend(message.content_blocks)
        else:
            groups.append((role, message, list(message.content_blocks)))
    return groups


class _Writer:
    def __init__(self, generation: Generation, fit: Fit) -> None:
        self._generation = generation
        self._fit = fit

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
            last = self._fit.edit(last, cache_control=result.cache_control)
            blocks = [*others, self._fit.derive(last, result)]
        record: Wire = {"role": ["Tool"], **self._content(blocks, message)}
        if result.tool_use_id or not EXTRAS.get(result, "$no_id"):
            record["tool_call_id"] = result.tool_use_id
        record["name"] = result.tool_name if EXTRAS.get(result, "$no_name") else names.find(result)
        return self._completed(record, message)

    def message(self, role: str, message: Message, blocks: list[Any]) -> Wire:
        fields: tuple[list[Any], ...] = ([], [], [])
        reasoning, content, calls = fields
        ranks = []
        for block in blocks:
            if type(block) is ReasoningBlock:
                block = self._storable(block)
            if block is not None:
                ranks.append(self._rank(block))
                fields[ranks[-1]].append(block)
        if ranks != sorted(ranks) or len(reasoning) > 1:
            self._breaks(REGROUPED, message)
        self._list_marks(reasoning + calls)
        record: Wire = {"role": [role], **self._content(content, message)}
        if calls:
            record["tool_calls"] = [EXTRAS.restore(write_call(c, self._fit), c) for c in calls]
        if blocks and type(message) is ToolMessage and EXTRAS.get(message, "$call_id"):
            record["tool_call_id"] = blocks[0].tool_use_id
        if message.name is not None:
            record["name"] = message.name
        if reasoning:
            record["reasoning_content"] = join_texts([block.text for block in reasoning])
        return self._completed(record, message)

    def _rank(self, block: Any) -> int:
        """0 for `reasoning_content`, 1 for the content, 2 for `tool_calls`."""
        if type(block) is ReasoningBlock and not self._generation.has_reasoning_blocks:
            return 0
        stays_block = EXTRAS.get(block, "$block") and self._generation.has_blocks
        return 2 if type(block) is ToolUseBlock and not stays_block else 1

    def _storable(self, block: ReasoningBlock) -> ReasoningBlock | None:
        generation, fit = self._generation, self._fit
        is_signer = block.issuer in (SIGNER, fit.target.vendor if EXTRAS.has(block) else SIGNER)
        if generation.has_reasoning_blocks and (is_signer or not block.signature):
            return block
        has_place = generation.has_reasoning_blocks or generation.has_reasoning_field
        if not has_place or block.redacted or (block.signature and not block.text):
            self._breaks(NO_REASONING, block)
            return None
        if block.signature:
            rule = SIGNATURE if generation.has_reasoning_blocks else NO_FIELD
            self._breaks(rule, block, "/signature")
        return fit.edit(block, signature=None)

    def _content(self, blocks: list[Any], message: Message) -> Wire:
        if self._generation.has_blocks:
            return {"content_blocks": [write_block(b, self._generation, self._fit) for b in blocks]}
        texts = []
        for block in blocks:
            if type(block) is TextBlock:
                texts.append(block.text)
            else:
                name = block.type_name if type(block) is OtherBlock else block.type
                self._breaks(NO_BLOCK, block, type=quote(name))
        self._list_marks(blocks)
        if len(texts) > 1:
            self._breaks(REGROUPED, message)
        return {"content": join_texts(texts) if texts or EXTRAS.get(message, "$empty") else None}

    def _list_marks(self, unmarkable: list[Any]) -> None:
        for block in unmarkable:
            if block.cache_control:
                self._breaks(NO_FIELD, block, "/cache_control")

    def _completed(self, record: Wire, message: Message) -> Wire:
        as_read = self._fit.version is None
        record = complete(record, message, nullable_keys(self._generation), as_read)
        if not as_read and not self._generation.has_reasoning_field:
            if record.pop("reasoning_content", None):
                self._breaks(NO_REASONING, message)
        return record

    def _breaks(self, rule: Rule, node: Any, field: str = "", **details: Any) -> None:
        self._fit.breaks(rule, node, field, version=self._generation.name, **details)
