"""The own rules of Responses."""

from collections.abc import Sequence
from typing import Any

from ...adapt import rules
from ...adapt.rules import RAISED_ROLE, Rule
from ...adapt.state import Adaptation
from ...model import (
    AssistantMessage,
    ContentBlock,
    Conversation,
    Message,
    OtherBlock,
    ReasoningBlock,
)
from ..target import Envelope, applies_to
from .hints import EXTRAS
from .pairs import item_id_of

# fmt: off
LONE_REASONING = Rule("lone-reasoning", "omitted", "the item that followed this reasoning is gone", "it is left out", "warning")
UNSTORED_REASONING = Rule("unstored-reasoning", "omitted", "the reasoning has no encrypted content, and with store: false the server has no copy", "it is left out", "warning")
LONE_ITEM = Rule("lone-item", "adapted", "the reasoning that came before this item is gone", "it is sent without its item id", "warning")
# fmt: on

ENCRYPTED = "reasoning.encrypted_content"


@applies_to(AssistantMessage)
def keep_items_in_pairs(message: AssistantMessage, state: Adaptation) -> Message:
    """The server takes a reasoning item only together with the items that followed it."""
    for block in message.content_blocks:
        if block.provider_options or type(block) is ReasoningBlock:
            blocks = _without_lone_reasoning(message.content_blocks, state)
            return state.with_blocks(message, _without_lone_ids(blocks, state))
    return message


def _without_lone_reasoning(
    blocks: Sequence[ContentBlock], state: Adaptation
) -> list[ContentBlock]:
    needs_content = state.target.vendor == "openai" and EXTRAS.get(state.request, "store") is False
    needs_follower = state.target.vendor != "openrouter"  # There, Gemini signs after its text.
    kept: list[ContentBlock] = []
    rest_of_item: list[Any] = []
    follower = None
    for block in blocks[::-1]:
        if type(block) is not ReasoningBlock:
            kept.append(block)
            follower = block
        elif EXTRAS.get(block, "$same_item"):
            rest_of_item.append(block)
        else:
            expected = EXTRAS.get(block, "$next")
            is_lone = (
                needs_follower if follower is None else expected not in (None, item_id_of(follower))
            )
            is_unstored = needs_content and not block.signature
            rule = LONE_REASONING if is_lone else UNSTORED_REASONING
            if not ((is_lone or is_unstored) and state.breaks(rule, block)):
                kept += [*rest_of_item, block]
                follower = block
            rest_of_item = []
    for block in rest_of_item:  # parts of an item whose start was removed
        state.breaks(LONE_REASONING, block)
    return kept[::-1]


def _without_lone_ids(blocks: list[ContentBlock], state: Adaptation) -> list[ContentBlock]:
    sent = {None, *[item_id_of(block) for block in blocks if type(block) is ReasoningBlock]}
    kept = []
    for block in blocks:
        if EXTRAS.get(block, "$after") in sent:
            kept.append(block)
        else:
            kept.append(_without_id(block, state) if state.breaks(LONE_ITEM, block) else block)
    return kept


def _without_id(block: ContentBlock, state: Adaptation) -> ContentBlock:
    bare = state.without_options(block, "id", "$after", "$item")
    if type(bare) is OtherBlock and not EXTRAS.get(bare, "$part"):
        bare.data = {key: value for key, value in bare.data.items() if key != "id"}
    if item := EXTRAS.get(block, "$item"):
        EXTRAS.set_hint(bare, "$item", {key: value for key, value in item.items() if key != "id"})
    return bare


@applies_to(Envelope)
def keep_a_message_a_message(message: Message, state: Adaptation) -> Message:
    """An item's `type` decides what it is, whatever its role says."""
    if EXTRAS.get(message, "type") in (None, "message"):
        return message
    state.breaks(RAISED_ROLE, message, "/provider_options/openai-responses/type")
    return state.without_options(message, "type")


@applies_to(Conversation)
def leave_out_reasoning_options(request: Conversation, state: Adaptation) -> None:
    """Those that were meant for another model, and that one which does not reason refuses."""
    target, settings = state.target, state.original.settings
    if target.facts.efforts != () or not settings or settings.model in (None, target.model):
        return
    included, field = EXTRAS.get(request, "include"), f"/provider_options/{EXTRAS.format}"
    if EXTRAS.get(request, "reasoning") and state.breaks(
        rules.UNSENT_SETTING, request, f"{field}/reasoning"
    ):
        request.provider_options = state.without_options(request, "reasoning").provider_options
    is_asked = type(included) is list and ENCRYPTED in included
    if is_asked and state.breaks(rules.UNSENT_SETTING, request, f"{field}/include"):
        request.provider_options = state.without_options(request, "include").provider_options
        if others := [each for each in included if each != ENCRYPTED]:
            request.provider_options = state.with_option(
                request, "include", others
            ).provider_options
