"""What OpenTelemetry's messages can hold."""

from ...model import Base64Source, FileIdSource, TextSource, UrlSource
from ..stores.targets import NotingStore
from ..target import Place
from ..wire.marks import Markable
from ..wire.media import Media


class Otel(NotingStore):
    image_sources = file_sources = (Base64Source, UrlSource, FileIdSource)

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        return type(block.source) is not TextSource

    def holds_other(self, node: Markable, place: Place) -> bool:
        return place != "tool" and super().holds_other(node, place)
