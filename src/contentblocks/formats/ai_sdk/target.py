"""What a `ModelMessage` array can hold."""

from ...model import (
    Conversation,
    FileIdSource,
    OtherBlock,
    TextSource,
)
from ..stores.rules import name_every_result
from ..stores.targets import RoomyStore
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.marks import Markable
from ..wire.media import Media
from .hints import EXTRAS
from .rules import choose_one_kind_of_output, list_system_fields


class AiSdk(RoomyStore):
    """`providerOptions` has room for the fields that have no key of their own."""

    typed_urls = True

    def own_rules(self) -> list[OwnRule]:
        own = [list_system_fields, choose_one_kind_of_output, name_every_result]
        return [*super().own_rules(), *own]

    def holds_other(self, node: Markable, place: Place) -> bool:
        return place != "system" and super().holds_other(node, place)

    def keeps_foreign_options(self, node: Node) -> bool:
        return type(node) not in (Conversation, OtherBlock)

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        # Version 7 added these sources, so they are written only where they were read.
        is_new = type(block.source) is TextSource or (
            type(block.source) is FileIdSource and place != "tool"
        )
        return not is_new or EXTRAS.get(block, "$data") in ("tagged", "reference")
