"""What anyllm's records can hold."""

from ...model import (
    Base64Source,
    Citation,
    Conversation,
    ImageBlock,
    Message,
    ReasoningBlock,
    SystemMessage,
    UrlSource,
)
from ..registry import format_names
from ..stores.rules import name_every_result
from ..stores.targets import Store
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.marks import Markable
from ..wire.media import Media
from .rules import is_foreign, leave_out_foreign_signature


class Anyllm(Store):
    needs_tool_schema = True
    strict_tools = False
    names_response_format = True
    image_sources = (Base64Source, UrlSource)
    file_sources = ()

    def own_rules(self) -> list[OwnRule]:
        return [leave_out_foreign_signature, name_every_result]

    def holds_other(self, node: Markable, place: Place) -> bool:
        """Its `Other` block holds any type, but for those of other formats."""
        if place in ("system", "tools") or (place, node.type) == ("assistant", "tool_call"):
            return False  # anyllm would take the last for its own type, and fail on its fields
        prefix, dot, _ = node.type.partition(".")
        return not dot or prefix == self.name or prefix not in format_names()

    def takes_name(self, message: Message) -> bool:
        return self.has_names and type(message) is not SystemMessage

    def takes_system_options(self, message: Message, index: int) -> bool:
        return False

    def takes_options(self, node: Node, role: str) -> bool:
        return type(node) is not Citation

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        is_opaque = block.signature and not block.text and is_foreign(block, self)
        return not block.redacted and not is_opaque

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = type(block.source)
        is_typed_data = source is Base64Source and block.media_type is not None
        return type(block) is ImageBlock and (source is UrlSource or is_typed_data)
