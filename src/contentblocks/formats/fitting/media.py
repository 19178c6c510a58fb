"""Images and files: described as the target needs, re-encoded, moved, or lost."""

import re
from base64 import b64decode, b64encode
from typing import Any
from urllib.parse import unquote_to_bytes

from ...model import Base64Source, FileBlock, ImageBlock, TextBlock, TextSource, UrlSource
from ...reports import quote
from ..wire.arguments import compact
from ..wire.media import Media, is_text, sniff, type_of
from . import rules
from .fit import Fit
from .target import Place

_MOVED = "[The attachment is in the next user message.]"
_BASE64 = re.compile(r"[A-Za-z0-9+/]*")
_URL_SAFE = str.maketrans("-_", "+/")


def fit_media(block: Media, place: Place, aside: list[Any], fit: Fit) -> Any | None:
    """What stands in the place of `block`, if anything. Media that must move goes to `aside`."""
    target = fit.target
    block = _decoded(block, fit)
    media_type = type_of(block)
    block = _typed(block, media_type, fit)
    if target.carries(block, media_type, place):
        return _finished(block, fit)
    text = _text_of(block) if is_text(media_type) or type(block.source) is TextSource else None
    if text is not None:
        return _fit_text_document(block, text, place, fit)
    if place != "user" and target.carries(block, media_type, "user"):
        if not fit.breaks(rules.MEDIA_PLACE, block):
            return block
        aside.append(_finished(block, fit))
        return fit.derive(TextBlock(_MOVED), block)
    described = quote(media_type) if media_type else f"an untyped {block.type}"
    source = block.source.type.replace("_", " ")
    lost = fit.breaks(rules.UNSUPPORTED_MEDIA, block, type=described, source=source)
    return None if lost else block


def _decoded(block: Media, fit: Fit) -> Media:
    """Inline data as standard base64."""
    source, media_type = block.source, block.media_type
    if type(source) is UrlSource:
        header, comma, data = source.url.partition(",")
        if comma and header.startswith("data:"):
            media_type = header[5:].removesuffix(";base64") or media_type
            if not header.endswith(";base64"):
                data = b64encode(unquote_to_bytes(data)).decode()
        elif ":" in source.url[:16] or not sniff(data := source.url):
            return block
    elif type(source) is Base64Source:
        data = source.data
        url_safe = "-" in data or "_" in data
        is_usual = not (len(data) % 4 or "\n" in data or " " in data)
        if is_usual and (not url_safe or fit.target.url_safe_base64):
            return block
    else:
        return block
    data = "".join(data.translate(_URL_SAFE).split()).rstrip("=")
    if not _BASE64.fullmatch(data) or not fit.breaks(rules.MEDIA_ENCODING, block, "/source"):
        return block
    return fit.edit(
        block, source=Base64Source(data + "=" * (-len(data) % 4)), media_type=media_type
    )


def _typed(block: Media, media_type: str | None, fit: Fit) -> Media:
    """`block` with its media type stated where the wire has one, and of the class that fits it."""
    source = block.source
    stated = type(source) is Base64Source or (type(source) is UrlSource and fit.target.typed_urls)
    if media_type is None:
        return block
    misfiled = media_type.startswith("image/") != (type(block) is ImageBlock)
    wrong = misfiled or (stated and media_type != block.media_type)
    if not wrong or not fit.breaks(rules.MEDIA_TYPE, block, type=quote(media_type)):
        return block
    if not misfiled:
        return fit.edit(block, media_type=media_type)
    kind = FileBlock if type(block) is ImageBlock else ImageBlock
    return fit.derive(kind(source, media_type, cache_control=block.cache_control), block)


def _finished(block: Media, fit: Fit) -> Media:
    target = fit.target
    if isinstance(block, ImageBlock):
        if block.detail not in (None, "auto") and not target.has_detail:
            fit.breaks(rules.FIELD, block, "/detail")
    elif block.filename is not None and not target.has_filenames:
        fit.breaks(rules.FIELD, block, "/filename")
    return target.fit_media(block, fit)


def _text_of(block: Media) -> str | None:
    source = block.source
    if type(source) is not Base64Source:
        return source.text if type(source) is TextSource else None
    try:
        return b64decode(source.data).decode()
    except ValueError:
        return None


def _fit_text_document(block: Media, text: str, place: Place, fit: Fit) -> Any:
    """The document in its other encoding where the target takes that; else as plain text."""
    media_type = type_of(block)
    source: Base64Source | TextSource = TextSource(text)
    if type(block.source) is TextSource:
        source = Base64Source(b64encode(text.encode(errors="replace")).decode())
    recoded = fit.edit(block, source=source, media_type=media_type)
    if text and fit.target.carries(recoded, media_type, place):
        recode = fit.breaks(rules.MEDIA_ENCODING, block, "/source")
        return _finished(recoded, fit) if recode else block
    if not fit.breaks(rules.DOCUMENT_AS_TEXT, block):
        return block
    name = getattr(block, "filename", None)
    opening = f"<document name={compact(name)}>" if name else "<document>"
    inlined = TextBlock(f"{opening}\n{text}\n</document>", cache_control=block.cache_control)
    return fit.derive(inlined, block)
