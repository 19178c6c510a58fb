"""anyllm's content blocks and parts, both ways."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...model import (
    Base64Source,
    ContentBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolUseBlock,
    UrlSource,
)
from ..target import Target
from ..wire.arguments import arguments_text, read_call
from ..wire.extras import present
from ..wire.marks import CACHE_CONTROL, finish, read_other, take_mark
from ..wire.reading import Unread, need, refuse_word
from ..wire.values import Wire
from .hints import EXTRAS

Readers = Mapping[str, Callable[[Unread, Target], Any]]


def read_blocks(parts: list[Wire], readers: Readers, target: Target) -> list[Any]:
    blocks = []
    for part in parts:
        kind = need(part, "type", str)
        if kind in readers:
            rest = Unread(part, "type")
            block = readers[kind](rest, target)
            take_mark(block, rest, CACHE_CONTROL, EXTRAS)
            blocks.append(EXTRAS.keep(block, rest))
        else:
            blocks.append(read_other(OtherBlock, kind, part, CACHE_CONTROL, EXTRAS))
    return blocks


def write_blocks(blocks: Sequence[ContentBlock]) -> list[Wire]:
    return [
        finish(_WRITERS.get(type(block), _write_extension)(block), block, CACHE_CONTROL, EXTRAS)
        for block in blocks
    ]


def optional(rest: Unread, key: str, kind: type[Any]) -> Any:
    """anyllm leaves an absent value out, and refuses a null in its place."""
    if key in rest:
        need(rest.source, key, kind)
    return rest.take(key, kind)


def _read_text(rest: Unread, target: Target) -> TextBlock:
    return TextBlock(rest.take_needed_text("text"))


def _read_image(rest: Unread, target: Target) -> ImageBlock:
    given = need(rest.source, "source", dict)
    if given.get("type") not in ("url", "base64"):
        refuse_word(given, "type", ("url", "base64"))
    fields, detail = rest.enter("source", "type"), rest.take("detail", str)
    if given["type"] == "url":
        return ImageBlock(UrlSource(fields.take_needed_text("url")), detail=detail)
    source = Base64Source(fields.take_needed_text("data"))
    return ImageBlock(source, fields.take_needed_text("media_type"), detail)


def _write_image(block: ImageBlock) -> Wire:
    source: Any = block.source
    if type(source) is UrlSource:
        fields: Wire = {"type": "url", "url": source.url}
    else:
        fields = {"type": "base64", "media_type": block.media_type, "data": source.data}
    return present(type="image", source=fields, detail=block.detail)


def _read_call(rest: Unread, target: Target) -> ToolUseBlock:
    call_id, name = rest.take_needed_text("id"), rest.take_needed_text("name")
    return read_call(call_id, name, rest.take_needed_text("arguments"), EXTRAS)


def _write_call(block: ToolUseBlock) -> Wire:
    arguments = arguments_text(block, EXTRAS)
    return {"type": "tool_call", "id": block.id, "name": block.name, "arguments": arguments}


def _read_reasoning(rest: Unread, target: Target) -> ReasoningBlock:
    return ReasoningBlock(
        rest.take_needed_text("text"), optional(rest, "signature", str), target.vendor
    )


def _write_extension(block: Any) -> Wire:
    """A block of a type that the schema was extended with. To anyllm it is an `Other`."""
    return {key: value for key, value in block.to_dict().items() if key != "provider_options"}


PARTS: Readers = {"text": _read_text, "image": _read_image}
BLOCKS: Readers = {**PARTS, "tool_call": _read_call, "reasoning": _read_reasoning}
_WRITERS: dict[type, Callable[[Any], Wire]] = {
    TextBlock: lambda block: {"type": "text", "text": block.text},
    ImageBlock: _write_image,
    ToolUseBlock: _write_call,
    ReasoningBlock: lambda b: present(type="reasoning", text=b.text, signature=b.signature),
    OtherBlock: EXTRAS.write_other,
}
