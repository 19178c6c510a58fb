"""What a `ModelMessage` array can hold."""

from typing import Any

from ...adapt import rules
from ...model import (
    Citation,
    Conversation,
    FileIdSource,
    OtherBlock,
    ReasoningBlock,
    TextSource,
)
from ..stores.targets import MessageStore, name_every_result
from ..target import OwnRule, Place
from ..wire.marks import CACHE_CONTROL
from ..wire.media import Media
from .hints import EXTRAS
from .rules import choose_one_kind_of_output, list_system_fields


class AiSdk(MessageStore):
    # `providerOptions` has room for the fields that have no key of their own.
    tolerates = MessageStore.tolerates | {rules.FIELD.code}
    typed_urls = True
    mark_spelling = CACHE_CONTROL

    def own_rules(self) -> list[OwnRule]:
        own = [list_system_fields, choose_one_kind_of_output, name_every_result]
        return [*super().own_rules(), *own]

    def holds_other(self, node: Any, place: Place) -> bool:
        return place != "system" and super().holds_other(node, place)

    def keeps_foreign_options(self, node: Any) -> bool:
        return type(node) not in (Conversation, OtherBlock)

    def takes_options(self, node: Any, role: str) -> bool:
        return type(node) is not Conversation or bool(EXTRAS.get(node, "$object"))

    def takes_reasoning(self, block: ReasoningBlock, conversation: Conversation) -> bool:
        return True

    def takes_citation(self, citation: Citation) -> bool:
        return True

    def takes_json(self, result: Any) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        # Version 7 added these sources, so they are written only where they were read.
        is_new = type(block.source) is TextSource or (
            type(block.source) is FileIdSource and place != "tool"
        )
        return not is_new or EXTRAS.get(block, "$data") in ("tagged", "reference")
