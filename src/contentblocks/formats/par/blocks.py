"""PAR's content blocks, both ways."""

from collections.abc import Callable, Mapping
from typing import Any

from ...model import (
    Base64Source,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..target import Target
from ..wire.reading import Unread, WrongValue, need, payload
from ..wire.texts import result_text
from ..wire.values import Wire
from .generations import Generation
from .hints import EXTRAS, SIGNER
from .records import complete, keep_rest, read_mark, variant, write_mark

Readers = Mapping[str, Callable[[Wire, Target], Any]]

_MARK = ("cache_control",)


def read_blocks(items: list[Any], readers: Readers, target: Target) -> list[Any]:
    """PAR allows any block in any role. One that has no reader here is kept verbatim."""
    blocks = []
    for index in range(len(items)):
        tag, fields = variant(items, index, dict)
        if tag in readers:
            block = readers[tag](fields, target)
        else:
            block = EXTRAS.read_other(OtherBlock, tag, Unread(fields, *_MARK))
            keep_rest(block, Unread(fields, *fields), _MARK)
        block.cache_control = read_mark(fields)
        blocks.append(block)
    return blocks


def write_block(block: Any, generation: Generation, as_read: bool) -> list[Any]:
    nullable: tuple[str, ...] = _MARK
    fields: Wire
    if type(block) is TextBlock:
        tag, fields = "Text_block", {"text": block.text}
    elif type(block) is ImageBlock:
        tag, fields = "Image_block", _write_image(block, generation, as_read)
        nullable = ("detail", *_MARK) if generation.has_detail else _MARK
    elif type(block) is ToolUseBlock:
        tag, fields = "Tool_use_block", write_call(block)
    elif type(block) is ToolResultBlock:
        tag = "Tool_result_block"
        fields = {"tool_use_id": block.tool_use_id, "content": result_text(block)}
    elif isinstance(block, ReasoningBlock) and block.redacted:
        tag, fields = "Redacted_reasoning_block", {"data": block.signature or ""}
    elif isinstance(block, ReasoningBlock):
        tag, fields = "Reasoning_block", {"text": block.text, "signature": block.signature}
        nullable = ("signature", *_MARK)
    else:
        fields = EXTRAS.write_other(block)
        tag = fields.pop("type")
    fields["cache_control"] = write_mark(block.cache_control)
    return [tag, complete(fields, block, nullable, as_read)]


def _read_text(fields: Wire, target: Target) -> TextBlock:
    return keep_rest(TextBlock(need(fields, "text", str)), Unread(fields, "text", *_MARK), _MARK)


def _read_image(fields: Wire, target: Target) -> ImageBlock:
    kind, given = variant(fields, "source", str)
    if kind not in ("Url", "Base64"):
        raise WrongValue(fields["source"], 0, 'expected "Url" or "Base64"')
    source = UrlSource(given) if kind == "Url" else Base64Source(given)
    rest = Unread(fields, "source", "media_type", *_MARK)
    block = ImageBlock(source, need(fields, "media_type", str), rest.take("detail", str))
    rest.pop("detail", None)
    if "data" not in rest:
        EXTRAS.set_hint(block, "$data", "missing")
    elif need(fields, "data", str) in ("", given) and rest.pop("data"):
        EXTRAS.set_hint(block, "$data", "repeated")
    return keep_rest(block, rest, _MARK)


def _write_image(block: ImageBlock, generation: Generation, as_read: bool) -> Wire:
    source: Any = block.source
    tagged = ["Url", source.url] if type(source) is UrlSource else ["Base64", source.data]
    fields: Wire = {"source": tagged, "media_type": block.media_type}
    spelling = EXTRAS.get(block, "$data")
    if spelling != "missing" or not as_read:
        fields["data"] = tagged[1] if spelling == "repeated" else EXTRAS.get(block, "data") or ""
    if generation.has_detail:
        fields["detail"] = block.detail
    return fields


def read_call(fields: Wire, *nullable: str) -> ToolUseBlock:
    call_id, name = need(fields, "id", str), need(fields, "name", str)
    rest = Unread(fields, "id", "name", "arguments", *nullable)
    return keep_rest(ToolUseBlock(call_id, name, payload(fields, "arguments")), rest, nullable)


def write_call(block: ToolUseBlock) -> Wire:
    return {"id": block.id, "name": block.name, "arguments": block.arguments}


def _read_call_block(fields: Wire, target: Target) -> ToolUseBlock:
    return EXTRAS.set_hint(read_call(fields, *_MARK), "$block")


def _read_result(fields: Wire, target: Target) -> ToolResultBlock:
    block = ToolResultBlock(need(fields, "tool_use_id", str), need(fields, "content", str))
    rest = Unread(fields, "tool_use_id", "content", *_MARK)
    return keep_rest(EXTRAS.set_hint(block, "$block"), rest, _MARK)


def _read_reasoning(fields: Wire, target: Target) -> ReasoningBlock:
    rest = Unread(fields, "text", *_MARK)
    block = ReasoningBlock(need(fields, "text", str), rest.take("signature", str), target.vendor)
    if block.signature:
        block.issuer = target.vendor or SIGNER
    return keep_rest(EXTRAS.set_hint(block, "$block"), rest, ("signature", *_MARK))


def _read_redacted(fields: Wire, target: Target) -> ReasoningBlock:
    block = ReasoningBlock("", need(fields, "data", str), target.vendor or SIGNER, redacted=True)
    return keep_rest(EXTRAS.set_hint(block, "$block"), Unread(fields, "data", *_MARK), _MARK)


REASONING: Readers = {
    "Reasoning_block": _read_reasoning,
    "Redacted_reasoning_block": _read_redacted,
}
RESULT_CONTENT: Readers = {"Text_block": _read_text, "Image_block": _read_image}
_USER: Readers = {**RESULT_CONTENT, "Tool_result_block": _read_result}
READERS: dict[str, Readers] = {
    "System": {"Text_block": _read_text},
    "User": _USER,
    "Assistant": {**RESULT_CONTENT, **REASONING, "Tool_use_block": _read_call_block},
    "Tool": _USER,
}
