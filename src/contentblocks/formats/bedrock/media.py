"""The kinds and formats of media that Converse has."""

from ...model import ImageBlock
from ..wire.media import TYPE_OF_EXTENSION, Media

_EXTENSIONS = {
    "image": ("png", "jpeg", "gif", "webp"),
    "document": ("pdf", "csv", "doc", "docx", "xls", "xlsx", "html", "txt", "md"),
    "video": ("mkv", "mov", "mp4", "webm", "flv", "mpeg", "wmv"),
    "audio": ("mp3", "opus", "wav", "aac", "flac", "ogg", "m4a"),
}
FORMAT_OF_TYPE = {TYPE_OF_EXTENSION[name]: name for names in _EXTENSIONS.values() for name in names}
FORMAT_OF_TYPE["video/3gpp"] = "three_gp"
MEDIA_KINDS = tuple(_EXTENSIONS)


def kind_of(block: Media) -> str:
    """The key under which Converse has this media."""
    if type(block) is ImageBlock:
        return "image"
    kind = (block.media_type or "").partition("/")[0]
    return kind if kind in ("video", "audio") else "document"
