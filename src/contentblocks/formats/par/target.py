"""What PAR can store. What depends on the generation is left to the writer."""

from typing import Any

from ...model import Base64Source, ImageBlock, ReasoningBlock, ToolUseBlock, UrlSource
from ..fitting.target import Place
from ..stored import MessageStore
from ..wire.extras import Extras
from ..wire.marks import CACHE_CONTROL
from ..wire.media import Media

EXTRAS = Extras("par")

SIGNER = "anthropic"
"""The only provider whose signatures PAR stores and sends back."""


class Par(MessageStore):
    extras = EXTRAS
    error_flag = False
    typed_urls = True
    mark_key = CACHE_CONTROL
    vital_options = frozenset({"content", "tool_calls"})

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        return type(block) is ImageBlock and type(block.source) in (Base64Source, UrlSource)

    def can_mark(self, node: Any, place: Place) -> bool:
        # Calls and reasoning go in fields, which have no mark, unless they came as blocks.
        return type(node) not in (ToolUseBlock, ReasoningBlock) or bool(EXTRAS.get(node, "$block"))
