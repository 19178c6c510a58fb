"""Reasoning items and the items that followed them, which the server takes only together."""

from ...model import ContentBlock, OtherBlock, ReasoningBlock
from .hints import EXTRAS


def item_id_of(block: ContentBlock) -> str | None:
    fields = block.data if type(block) is OtherBlock else EXTRAS.get(block, "$item") or {}
    item_id = fields.get("id") or EXTRAS.get(block, "id")
    return item_id if type(item_id) is str else None


def link_items(blocks: list[ContentBlock]) -> None:
    """Note, on the items of one assistant turn, which of them belong together."""
    reasoning_id = None
    previous = None
    for block in blocks:
        if EXTRAS.get(block, "$same_item"):
            continue
        item_id = item_id_of(block)
        if item_id and reasoning_id:
            if type(previous) is ReasoningBlock:
                EXTRAS.set_hint(previous, "$next", item_id)
            if type(block) is not ReasoningBlock:
                EXTRAS.set_hint(block, "$after", reasoning_id)
        if type(block) is ReasoningBlock:
            reasoning_id = item_id
        previous = block
