"""What PAR can store. What depends on the generation is in its rules."""

from ...model import (
    Base64Source,
    Citation,
    Conversation,
    ImageBlock,
    ReasoningBlock,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..stores.targets import MessageStore
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.marks import CACHE_CONTROL, Markable
from ..wire.media import Media
from .hints import EXTRAS
from .rules import adapt_to_generation


class Par(MessageStore):
    error_flag = False
    typed_urls = True
    image_sources = (Base64Source, UrlSource)
    file_sources = ()
    mark_spelling = CACHE_CONTROL

    def own_rules(self) -> list[OwnRule]:
        return [*super().own_rules(), adapt_to_generation]

    def takes_options(self, node: Node, role: str) -> bool:
        if type(node) is Conversation:
            return bool(EXTRAS.get(node, "$object"))
        is_field = type(node) in (ReasoningBlock, ToolResultBlock)
        return bool(EXTRAS.get(node, "$block")) if is_field else type(node) is not Citation

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        return type(block) is ImageBlock and type(block.source) in (Base64Source, UrlSource)

    def can_mark(self, node: Markable, place: Place) -> bool:
        # Calls and reasoning go in fields, which have no mark, unless they came as blocks.
        return type(node) not in (ToolUseBlock, ReasoningBlock) or bool(EXTRAS.get(node, "$block"))
