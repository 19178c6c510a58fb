"""Reasoning items and the items that followed them, which the server takes only together."""

from typing import Any

from ...model import AssistantMessage, Conversation, OtherBlock, ReasoningBlock
from ..fitting.fit import Fit
from ..fitting.rules import Rule
from ..wire.extras import Extras
from ..wire.values import copied

EXTRAS = Extras("openai-responses")

# fmt: off
LONE_REASONING = Rule("lone-reasoning", "omitted", "the item that followed this reasoning is gone", "it is left out", "warning")
UNSTORED_REASONING = Rule("unstored-reasoning", "omitted", "the reasoning has no encrypted content, and with store: false the server has no copy", "it is left out", "warning")
LONE_ITEM = Rule("lone-item", "adapted", "the reasoning that came before this item is gone", "it is sent without its item id, or left out if it is a server tool's", "warning")
# fmt: on


def _item_id(block: Any) -> str | None:
    fields = block.data if type(block) is OtherBlock else EXTRAS.get(block, "$item") or {}
    item_id = fields.get("id") or EXTRAS.get(block, "id")
    return item_id if type(item_id) is str else None


def link_items(blocks: list[Any]) -> None:
    """Note, on the items of one assistant turn, which of them belong together."""
    reasoning_id = None
    previous = None
    for block in blocks:
        if EXTRAS.get(block, "$same_item"):
            continue
        item_id = _item_id(block)
        if item_id and reasoning_id:
            if type(previous) is ReasoningBlock:
                EXTRAS.set_hint(previous, "$next", item_id)
            if type(block) is not ReasoningBlock:
                EXTRAS.set_hint(block, "$after", reasoning_id)
        if type(block) is ReasoningBlock:
            reasoning_id = item_id
        previous = block


def fit_pairs(conversation: Conversation, fit: Fit) -> None:
    needs_content = fit.target.issuer == "openai" and EXTRAS.get(conversation, "store") is False
    for index, message in enumerate(conversation.messages):
        if type(message) is AssistantMessage:
            for block in message.content_blocks:
                if block.provider_options or type(block) is ReasoningBlock:
                    blocks = _without_lone_reasoning(message.content_blocks, needs_content, fit)
                    blocks = _without_lone_ids(blocks, fit)
                    conversation.messages[index] = fit.with_blocks(message, blocks)
                    break


def _without_lone_reasoning(blocks: list[Any], needs_content: bool, fit: Fit) -> list[Any]:
    kept: list[Any] = []
    rest_of_item: list[Any] = []
    follower = None
    for block in reversed(blocks):
        if type(block) is not ReasoningBlock:
            kept.append(block)
            follower = block
        elif EXTRAS.get(block, "$same_item"):
            rest_of_item.append(block)
        else:
            expected = EXTRAS.get(block, "$next")
            is_lone = follower is None or (expected and expected != _item_id(follower))
            is_unstored = needs_content and not block.signature
            rule = LONE_REASONING if is_lone else UNSTORED_REASONING
            if not ((is_lone or is_unstored) and fit.breaks(rule, block)):
                kept += [*rest_of_item, block]
                follower = block
            rest_of_item = []
    for block in rest_of_item:  # parts of an item whose start was removed
        fit.breaks(LONE_REASONING, block)
    return kept[::-1]


def _without_lone_ids(blocks: list[Any], fit: Fit) -> list[Any]:
    sent = {None, *[_item_id(block) for block in blocks if type(block) is ReasoningBlock]}
    kept = []
    for block in blocks:
        if EXTRAS.get(block, "$after") in sent or not fit.breaks(LONE_ITEM, block):
            kept.append(block)
        elif type(block) is not OtherBlock:
            block = fit.edit(block, provider_options=copied(block.provider_options))
            EXTRAS.drop(block, "id", "$after")
            (EXTRAS.get(block, "$item") or {}).pop("id", None)
            kept.append(block)
    return kept
