"""Media types and data URLs. The tables are our own, so that every machine gives one answer."""

import re
from base64 import b64decode
from typing import Any

from ...model import Base64Source, FileBlock, ImageBlock, UrlSource, ValidationError
from .reading import WrongValue

Media = ImageBlock | FileBlock

PDF = "application/pdf"
COMMON_IMAGES = frozenset({"image/png", "image/jpeg", "image/gif", "image/webp"})
_OFFICE = "application/vnd.openxmlformats-officedocument."

TYPE_OF_EXTENSION = {
    "png": "image/png",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "heic": "image/heic",
    "pdf": PDF,
    "txt": "text/plain",
    "md": "text/markdown",
    "csv": "text/csv",
    "html": "text/html",
    "json": "application/json",
    "doc": "application/msword",
    "docx": _OFFICE + "wordprocessingml.document",
    "xls": "application/vnd.ms-excel",
    "xlsx": _OFFICE + "spreadsheetml.sheet",
    "pptx": _OFFICE + "presentationml.presentation",
    "mp3": "audio/mpeg",
    "wav": "audio/wav",
    "aac": "audio/aac",
    "flac": "audio/flac",
    "ogg": "audio/ogg",
    "opus": "audio/opus",
    "m4a": "audio/mp4",
    "mp4": "video/mp4",
    "mov": "video/quicktime",
    "mkv": "video/x-matroska",
    "webm": "video/webm",
    "flv": "video/x-flv",
    "mpeg": "video/mpeg",
    "wmv": "video/x-ms-wmv",
    "3gp": "video/3gpp",
}
EXTENSION_OF_TYPE = {kind: name for name, kind in reversed(TYPE_OF_EXTENSION.items())}

_ALIASES = {
    "image/jpg": "image/jpeg",
    "audio/mp3": "audio/mpeg",
    "audio/x-wav": "audio/wav",
    "audio/wave": "audio/wav",
}
_MAGIC = (
    (rb"\x89PNG", "image/png"),
    (rb"\xff\xd8\xff", "image/jpeg"),
    (rb"GIF8", "image/gif"),
    (rb"RIFF....WEBP", "image/webp"),
    (rb"%PDF-", PDF),
    (rb"RIFF....WAVE", "audio/wav"),
    (rb"ID3", "audio/mpeg"),
    (rb"....ftyp(isom|mp4)", "video/mp4"),
)
_DATA_URL = re.compile(r"data:([^,]{1,200});base64,")
_TEXT_TYPE = re.compile(
    r"text/|message/rfc822$|application/(.*\+)?(json|jsonl|x-ndjson|xml|yaml|x-yaml|toml|javascript)$"
)


def sniff(data: str) -> str | None:
    """The media type that the first bytes of base64 `data` show."""
    try:
        head = b64decode(data[:16], altchars=b"-_")
    except ValueError:
        return None
    return next((kind for magic, kind in _MAGIC if re.match(magic, head, re.DOTALL)), None)


def base64_bytes(holder: Any, key: str | int) -> bytes:
    """The bytes that the string at `holder[key]` spells, in either alphabet."""
    try:
        return Base64Source(holder[key]).to_bytes()
    except ValidationError:
        raise WrongValue(holder, key, "expected base64") from None


def type_of(block: Media) -> str | None:
    """The best guess at a block's media type, in its usual spelling and without parameters."""
    source = block.source
    stated = (block.media_type or "").partition(";")[0].strip().lower()
    if stated.endswith(("/*", "/octet-stream")):
        stated = ""
    if type(source) is Base64Source and not is_text(stated):
        # Providers look at the bytes, and refuse a picture that is declared as something else.
        shown = sniff(source.data)
        stated = shown if shown and (not stated or shown in COMMON_IMAGES) else stated
    if stated:
        return _ALIASES.get(stated, stated)
    name = getattr(block, "filename", None) or (source.url if type(source) is UrlSource else "")
    extension = name.partition("?")[0].rpartition(".")[2].lower()
    return TYPE_OF_EXTENSION.get(extension) or ("text/plain" if source.type == "text" else None)


def is_text(media_type: str | None) -> bool:
    return _TEXT_TYPE.match(media_type or "") is not None


def is_web(block: Media) -> bool:
    source = block.source
    return type(source) is UrlSource and source.url[:8].lower().startswith(("http://", "https://"))


def read_url(url: str) -> tuple[Base64Source | UrlSource, str | None]:
    """A URL as a source and a media type. A base64 data URL is taken apart."""
    if found := _DATA_URL.match(url):
        return Base64Source(url[found.end() :]), found[1]
    return UrlSource(url), None


def read_file_data(data: str) -> tuple[Base64Source | UrlSource, str | None]:
    """As `read_url`, for a field that may also hold bare base64."""
    return read_url(data) if ":" in data[:10] else (Base64Source(data), None)


def write_url(block: Media) -> str:
    """The inverse of `read_url` and `read_file_data`."""
    source = block.source
    if type(source) is Base64Source:
        media_type = block.media_type
        return f"data:{media_type};base64,{source.data}" if media_type else source.data
    assert type(source) is UrlSource
    return source.url


def read_media(source: Base64Source | UrlSource, media_type: str | None) -> Media:
    """A block for formats that do not tell images from other files."""
    kind = ImageBlock if (media_type or "").startswith("image/") else FileBlock
    return kind(source, media_type)
