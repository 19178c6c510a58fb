"""What Pydantic AI's messages can hold."""

from ...adapt import rules
from ...model import (
    Base64Source,
    ContentBlock,
    FileIdSource,
    SystemMessage,
    TextBlock,
    ToolMessage,
    UrlSource,
)
from ..stores.rules import name_every_result, put_json_before_media
from ..stores.targets import NotingStore, is_block_of_a_format
from ..target import OwnRule, Place
from ..wire.extras import Node
from ..wire.marks import Markable
from ..wire.media import Media
from .hints import EXTRAS, PROVIDER_OF_ISSUER
from .rules import report_parked_blocks


class PydanticAi(NotingStore):
    tolerates = NotingStore.tolerates - {rules.ARGUMENTS.code}
    text_arguments = True
    split_messages = (SystemMessage, ToolMessage)
    image_sources = file_sources = (Base64Source, UrlSource, FileIdSource)

    def own_rules(self) -> list[OwnRule]:
        return [put_json_before_media, name_every_result, report_parked_blocks]

    def holds_other(self, node: Markable, place: Place) -> bool:
        if super().holds_other(node, place):
            return place != "system"
        return place == "assistant" and is_block_of_a_format(node)

    def takes_options(self, node: Node, role: str) -> bool:
        is_bare_text = type(node) is TextBlock and role == "tool"
        return not is_bare_text and super().takes_options(node, role)

    def takes_arguments_as_text(self, call: ContentBlock, is_unparsed: bool) -> bool:
        return True

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = block.source
        if type(source) is Base64Source:
            return media_type is not None
        if type(source) is FileIdSource and place != "assistant":
            return source.issuer in PROVIDER_OF_ISSUER or EXTRAS.has(block)
        return type(source) is UrlSource and place != "assistant"
