"""The items of a reply that is served, each with the fields that typed clients require."""

from typing import Any, NamedTuple

from ...model import (
    ContentBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolUseBlock,
)
from ..openai.served import base64_of
from ..wire.call_ids import digest
from ..wire.media import EXTENSION_OF_TYPE
from ..wire.serving import spans_in
from ..wire.values import Wire
from .blocks import write_part
from .hints import EXTRAS
from .messages import REASONING_PARTS, write_call, write_other


class ItemPlace(NamedTuple):
    """Where a block stands in the output."""

    index: int  # type: ignore[assignment]
    item: Wire
    is_new: bool
    """Whether the block opens the item."""
    key: str = ""
    """The item's list that holds `part`."""
    part: Wire | None = None


class Output:
    def __init__(self, reply_id: str) -> None:
        self.items: list[Wire] = []
        self._stem = digest(reply_id)

    def add(self, block: Any, is_streamed: bool = False) -> ItemPlace:
        """The text of a streamed block may be yet to come."""
        kind = type(block)
        if kind is ToolUseBlock:
            item = _call(block)
            return self._new(item, "fc" if item["type"] == "function_call" else "ctc")
        if kind is ReasoningBlock:
            return self._add_reasoning(block, is_streamed)
        if kind is ImageBlock:
            item = {"type": "image_generation_call", "status": "completed"}
            if block.media_type in ("image/png", "image/jpeg", "image/webp"):
                item["output_format"] = EXTENSION_OF_TYPE[block.media_type]
            return self._new(item | {"result": base64_of(block)}, "ig")
        if kind is OtherBlock and not EXTRAS.get(block, "$part"):
            return self._new(write_other(block), "item")
        own = EXTRAS.get(block, "$item")
        is_new = own is not None or not self._ends_in("message")
        if is_new:
            item = {"status": "completed", **(own or {})}
            self._new(item | {"type": "message", "role": "assistant", "content": []}, "msg")
        return self._add_part("content", _part(block), is_new)

    def complete(self, slot: ItemPlace, block: ContentBlock) -> Wire:
        """The part or the item, with all that the block has by its end."""
        if type(block) is ToolUseBlock:
            slot.item.update(_call(block))
        elif type(block) is ReasoningBlock:
            if block.signature is not None:
                slot.item["encrypted_content"] = block.signature
            if slot.part:
                slot.part["text"] = block.text
        elif slot.part:
            slot.part.update(_part(block))
        return slot.part or slot.item

    def _add_reasoning(self, block: ReasoningBlock, is_streamed: bool) -> ItemPlace:
        is_new = not (EXTRAS.get(block, "$same_item") and self._ends_in("reasoning"))
        if is_new:
            item: Wire = {"type": "reasoning", "summary": []}
            if block.signature is not None:
                item["encrypted_content"] = block.signature
            self._new(EXTRAS.restore(item, block), "rs")
        key = EXTRAS.get(block, "$in")
        is_to_come = is_streamed and block.signature is None and not EXTRAS.has(block)
        if not (block.text or key or is_to_come):
            return ItemPlace(len(self.items) - 1, self.items[-1], is_new)
        part = {"type": REASONING_PARTS[key or "summary"], "text": block.text}
        return self._add_part(key or "summary", part, is_new)

    def _ends_in(self, kind: str) -> bool:
        return bool(self.items) and self.items[-1].get("type") == kind

    def _new(self, item: Wire, prefix: str) -> ItemPlace:
        item.setdefault("id", f"{prefix}_{self._stem}{len(self.items)}")
        self.items.append(item)
        return ItemPlace(len(self.items) - 1, item, True)

    def _add_part(self, key: str, part: Wire, is_new: bool) -> ItemPlace:
        item = self.items[-1]
        if type(item.get(key)) is not list:
            item[key] = []
        item[key].append(part)
        return ItemPlace(len(self.items) - 1, item, is_new, key, part)


def _call(block: ToolUseBlock) -> Wire:
    item = write_call(block, set())
    is_cut = block.arguments is None and block.raw_arguments is not None
    item.setdefault("status", "incomplete" if is_cut else "completed")
    return item


def _part(block: ContentBlock) -> Wire:
    part = write_part(block, "output_text")
    if type(block) is TextBlock:
        part["type"] = "output_text"  # Compatible servers have other words, which no event has.
        annotations = part.setdefault("annotations", [])
        for index, (citation, start, end) in enumerate(spans_in([block]) if annotations else ()):
            if not EXTRAS.has(citation):
                source = {
                    "type": "url_citation",
                    "url": citation.url,
                    "title": citation.title or "",
                }
                annotations[index] = source | {"start_index": start, "end_index": end}
    return part
