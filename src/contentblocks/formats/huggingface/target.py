"""What a chat template can be given."""

from typing import Any

from ...model import (
    Base64Source,
    Conversation,
    Message,
    ReasoningBlock,
    UrlSource,
)
from ..stores.targets import DataSet
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.media import Media
from .rules import list_signatures, state_kind_of_recording


class HuggingFace(DataSet):
    has_names = True
    error_flag = False
    ordered_results = True
    typed_urls = False
    image_sources = file_sources = (Base64Source, UrlSource)

    def own_rules(self) -> list[OwnRule]:
        return [*super().own_rules(), list_signatures, state_kind_of_recording]

    def takes_name(self, message: Message) -> bool:
        return message.role != "tool"

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return bool(block.text)

    def takes_options(self, node: Node, role: str) -> bool:
        return type(node) is not ReasoningBlock

    def takes_filename(self, block: Any) -> bool:
        return False

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        is_known = block.type == "image" or str(media_type).startswith(("audio/", "video/"))
        return is_known and type(block.source) in self.image_sources
