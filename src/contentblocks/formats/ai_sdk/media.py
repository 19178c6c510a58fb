"""Image and file parts, and the media in a tool's output, both ways."""

from typing import Any

from ...model import (
    Base64Source,
    FileBlock,
    FileIdSource,
    ImageBlock,
    Source,
    TextSource,
    UrlSource,
)
from ..stores.notes import OURS
from ..wire.extras import present
from ..wire.media import Media, read_file_data
from ..wire.reading import Unread, need, refuse
from ..wire.values import Wire
from .hints import EXTRAS
from .options import put, take_text

PARTS = {"image": "image", "file": "data"}
"""The key that holds the data, by the type of part."""
ITEMS = {
    **dict.fromkeys(("file", "image", "media", "file-data", "image-data"), "data"),
    **dict.fromkeys(("file-url", "image-url"), "url"),
    **dict.fromkeys(("file-id", "image-file-id"), "fileId"),
    **dict.fromkeys(("file-reference", "image-file-reference"), "providerReference"),
}
"""The same for the items of a tool's output."""

_UNTYPED = ("image-url", "file-id", "image-file-id", "file-reference", "image-file-reference")
_NAMED = ("file", "file-data")
_OUR_TYPE, _OUR_FILENAME = f"{OURS}.media_type", f"{OURS}.filename"
_DETAIL = "openai.imageDetail"
_ISSUERS = {"google": "gemini"}
_PROVIDERS = {issuer: provider for provider, issuer in _ISSUERS.items()}
_ANY_TYPE = {ImageBlock: "image/*", FileBlock: "application/octet-stream"}


def read_media(rest: Unread, in_output: bool) -> Media | None:
    """None for data that no source can hold, such as a file with ids at several providers."""
    part = rest.source
    kind = part["type"]
    key = (ITEMS if in_output else PARTS)[kind]
    type_key = "mimeType" if "mimeType" in part else "mediaType"
    stated = take_text(rest, _OUR_TYPE) if kind in _UNTYPED else rest.take(type_key, str)
    source, media_type, spelling = _read_source(part, key, stated)
    if source is None:
        return None
    del rest[key]
    block: Media
    if kind.startswith("image") or (media_type or "").partition("/")[0] == "image":
        block = ImageBlock(source, media_type, take_text(rest, _DETAIL))
    else:
        name = rest.take("filename", str) if kind in _NAMED else take_text(rest, _OUR_FILENAME)
        block = FileBlock(source, media_type, name)
    if kind != _usual_kind(block, in_output):
        EXTRAS.set_hint(block, "$kind", [kind, source.type])
    if spelling:
        EXTRAS.set_hint(block, "$data", spelling)
    if kind not in _UNTYPED and (stated is None or type_key != "mediaType"):
        EXTRAS.set_hint(block, "$type_key", "" if stated is None else type_key)
    return block


def _read_source(part: Wire, key: str, stated: str | None) -> tuple[Source | None, Any, str | None]:
    """The source, its media type, and how the data was spelled if not as a plain string."""
    given = part.get(key)
    if type(given) is dict:
        tagged = "type" in given and key == "data"
        source = _read_tagged(given) if tagged else _read_reference(given)
        return source, stated, "tagged" if tagged else "reference"
    if type(given) is not str:
        refuse(part, key, "base64 or a URL in a string")
    if key == "fileId":
        return FileIdSource(given), stated, None
    source, media_type = read_file_data(given)
    if media_type is None:
        return (UrlSource(given) if key == "url" else source), stated, None
    if stated in (None, media_type):
        return source, media_type, "url"
    return UrlSource(given), stated, None


def _read_tagged(given: Wire) -> Source | None:
    tag = need(given, "type", str)
    if given.keys() != {"type", tag}:
        return None
    if tag == "reference":
        return _read_reference(need(given, tag, dict))
    kinds: dict[str, Any] = {"data": Base64Source, "url": UrlSource, "text": TextSource}
    return kinds[tag](need(given, tag, str)) if tag in kinds else None


def _read_reference(ids: Wire) -> FileIdSource | None:
    if len(ids) != 1 or ids.keys() & _PROVIDERS:
        return None
    (provider,) = ids
    return FileIdSource(need(ids, provider, str), _ISSUERS.get(provider, provider))


def write_media(block: Media, place: str) -> Wire:
    in_output = place == "tool"
    keys, source = ITEMS if in_output else PARTS, block.source
    kind, source_type = EXTRAS.get(block, "$kind") or (None, None)
    if kind not in keys or source_type != source.type:
        kind = _usual_kind(block, in_output)
    if kind == "image" and place == "assistant":
        kind = "file"
    part = {"type": kind, keys[kind]: _write_source(block)}
    type_key, media_type = EXTRAS.get(block, "$type_key"), block.media_type
    if kind in _UNTYPED:
        put(part, _OUR_TYPE, media_type)
    elif type_key != "":
        if media_type is None and keys[kind] == "data":
            media_type = _ANY_TYPE[type(block)]
        part |= present(**{type_key or "mediaType": media_type})
    if isinstance(block, ImageBlock):
        put(part, _DETAIL, block.detail)
    elif kind in _NAMED:
        part |= present(filename=block.filename)
    else:
        put(part, _OUR_FILENAME, block.filename)
    return part


def _usual_kind(block: Media, in_output: bool) -> str:
    is_image = type(block) is ImageBlock
    if not in_output:  # only an image part can do without a media type
        return "image" if is_image and block.media_type is None else "file"
    if type(block.source) is FileIdSource:
        return "image-file-id" if is_image else "file-id"
    return f"{block.type}-{'url' if type(block.source) is UrlSource else 'data'}"


def _write_source(block: Media) -> Any:
    source, spelling = block.source, EXTRAS.get(block, "$data")
    value: Any
    if isinstance(source, FileIdSource):
        tag, value = "reference", source.file_id
        if source.issuer is not None:
            value = {_PROVIDERS.get(source.issuer, source.issuer): value}
    elif isinstance(source, Base64Source):
        tag, value = "data", source.data
        if spelling == "url":
            value = f"data:{block.media_type};base64,{value}"
    else:
        tag, value = source.type, source.url if isinstance(source, UrlSource) else source.text
    return {"type": tag, tag: value} if spelling == "tagged" else value
