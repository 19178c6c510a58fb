"""What each generation of PAR has no place for."""

from collections.abc import Sequence
from typing import Any

from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import (
    ContentBlock,
    ImageBlock,
    Message,
    ReasoningBlock,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
)
from ...reports import quote
from ..hints import MESSAGES
from ..stores.rules import FOREIGN_SIGNATURE
from ..target import applies_to
from ..wire.extras import Node
from .hints import EXTRAS, SIGNER
from .placing import CONTENT, REASONING, field_of, generation_for

# fmt: off
IMAGE_TYPE = Rule("default-media-type", "adapted", "{format} needs a media type, and the image has none", 'its default, "image/png", is written', firm=True)
NO_FIELD = Rule("version-field", "omitted", "PAR {version} has no place for this field", "it is left out", firm=True)
NO_REASONING = Rule("version-reasoning", "omitted", "PAR {version} has no place for this reasoning", "it is left out", firm=True)
NO_BLOCK = Rule("version-block", "lost", "PAR {version} has no place for a block of the type {type}", "it is left out", firm=True)
REGROUPED = Rule("regrouped", "adapted", "PAR {version} keeps a message's reasoning, content and calls apart", "each kind is put together, in that order", firm=True)
# fmt: on


@applies_to(*MESSAGES)
def adapt_to_generation(message: Message, state: Adaptation) -> Message:
    return _GenerationRules(message, state).apply(message)


class _GenerationRules:
    def __init__(self, message: Message, state: Adaptation) -> None:
        self._generation = generation_for(message, state.request, state.target.version)
        self._state = state

    def apply(self, message: Message) -> Message:
        state, generation = self._state, self._generation
        if type(message) is ToolMessage:
            return state.with_blocks(message, list(map(self._result, message.content_blocks)))
        blocks = self._content(message.content_blocks, message)
        fields = [field_of(block, generation) for block in blocks]
        if fields != sorted(fields) or fields.count(REASONING) > 1:
            self._breaks(REGROUPED, message)
        has_no_field = state.target.version and not generation.has_reasoning_field
        if has_no_field and EXTRAS.get(message, "reasoning_content"):
            self._breaks(NO_REASONING, message)
        return state.with_blocks(message, blocks)

    def _result(self, result: ToolResultBlock) -> ToolResultBlock:
        if result.cache_control and not self._generation.has_blocks:
            self._breaks(NO_FIELD, result, "/cache_control")
        if isinstance(result.content, str):
            return result
        return self._state.edit(result, content=self._content(result.content, result))

    def _content(self, blocks: Sequence[ContentBlock], holder: Node) -> list[ContentBlock]:
        kept = list(filter(None, map(self._block, blocks)))
        if not self._generation.has_blocks and sum(type(b) is TextBlock for b in kept) > 1:
            self._breaks(REGROUPED, holder)
        return kept

    def _block(self, block: Any) -> ContentBlock | None:
        generation = self._generation
        if type(block) is ReasoningBlock and (block := self._reasoning(block)) is None:
            return None
        is_content = field_of(block, generation) == CONTENT
        if is_content and not generation.has_blocks and type(block) is not TextBlock:
            self._breaks(NO_BLOCK, block, type=quote(block.type))
            return None
        if block.cache_control and not (is_content and generation.has_blocks):
            self._breaks(NO_FIELD, block, "/cache_control")
        return self._image(block) if type(block) is ImageBlock else block

    def _image(self, block: ImageBlock) -> ImageBlock:
        if block.media_type is None and self._breaks(IMAGE_TYPE, block):
            block = self._state.edit(block, media_type="image/png")
        if block.detail not in (None, "auto") and not self._generation.has_detail:
            self._breaks(NO_FIELD, block, "/detail")
        return block

    def _reasoning(self, block: ReasoningBlock) -> ReasoningBlock | None:
        generation, state = self._generation, self._state
        is_signer = block.issuer in (SIGNER, state.target.vendor if EXTRAS.has(block) else SIGNER)
        if generation.has_reasoning_blocks and (is_signer or not block.signature):
            return block
        has_place = generation.has_reasoning_blocks or generation.has_reasoning_field
        if not has_place or block.redacted or (block.signature and not block.text):
            self._breaks(NO_REASONING, block)
            return None
        if block.signature:
            rule = FOREIGN_SIGNATURE if generation.has_reasoning_blocks else NO_FIELD
            self._breaks(rule, block, "/signature")
        return state.edit(block, signature=None)

    def _breaks(self, rule: Rule, node: Node, field: str = "", **details: Any) -> bool:
        return self._state.breaks(rule, node, field, version=self._generation.name, **details)
