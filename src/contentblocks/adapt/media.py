"""Images and files: described as the target needs, re-encoded, moved, or lost."""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote_to_bytes

from ..formats.target import Place, Replacement
from ..formats.wire.media import Media, is_text, sniff, type_of
from ..model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    ImageBlock,
    TextBlock,
    TextSource,
    UrlSource,
)
from ..reports import quote
from . import rules
from .options import list_options_of_replaced
from .state import Adaptation
from .texts import encodable_document, in_tags

_MOVED = "[The attachment is in the next user message.]"
_BASE64 = re.compile(r"[A-Za-z0-9+/]*")
_URL_SAFE = str.maketrans("-_", "+/")


def adapt_media(
    block: Media, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> Any:
    """What stands in the place of `block`, if anything. Media that must move is set aside."""
    target = state.target
    block = _decoded(encodable_document(block, state), state)
    if not target.facts.images and type(block) is ImageBlock:
        state.breaks(rules.NO_VISION, block)
    media_type = type_of(block)
    block = _typed(block, media_type, state)
    if target.carries(block, media_type, place):
        return _finished(block, state)
    text = _text_of(block) if is_text(media_type) or type(block.source) is TextSource else None
    if text is not None:
        return _adapt_text_document(block, text, place, state)
    if place != "user" and target.carries(block, media_type, "user"):
        if not state.breaks(rules.MEDIA_PLACE, block):
            return block
        finished = _finished(block, state)
        state.aside += finished if type(finished) is list else [finished]
        return state.derive(TextBlock(_MOVED), block)
    return None if lose_media(block, media_type, state) else block


def lose_media(block: Media, media_type: str | None, state: Adaptation) -> bool:
    """Lists it as lost. False where it is to stay, because it was sent so."""
    described = quote(media_type) if media_type else f"an untyped {block.type}"
    source = block.source.type.replace("_", " ")
    return state.breaks(rules.UNSUPPORTED_MEDIA, block, type=described, source=source)


def _decoded(block: Media, state: Adaptation) -> Media:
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
        if is_usual and (not url_safe or state.target.url_safe_base64):
            return block
    else:
        return block
    data = "".join(data.translate(_URL_SAFE).split()).rstrip("=")
    if not _BASE64.fullmatch(data) or not state.breaks(rules.MEDIA_ENCODING, block, "/source"):
        return block
    return state.edit(
        block, source=Base64Source(data + "=" * (-len(data) % 4)), media_type=media_type
    )


def _typed(block: Media, media_type: str | None, state: Adaptation) -> Media:
    """`block` with its media type stated where the wire has one, and of the class that fits it."""
    source = block.source
    stated = type(source) is Base64Source or (type(source) is UrlSource and state.target.typed_urls)
    if media_type is None:
        return block
    misfiled = media_type.startswith("image/") != (type(block) is ImageBlock)
    wrong = misfiled or (stated and media_type != block.media_type)
    if not wrong or not state.breaks(rules.MEDIA_TYPE, block, type=quote(media_type)):
        return block
    if not misfiled:
        return state.edit(block, media_type=media_type)
    kind = FileBlock if type(block) is ImageBlock else ImageBlock
    refiled = kind(source, media_type, cache_control=block.cache_control)
    for field in ("filename", "detail"):
        if getattr(block, field, None) is not None:
            state.breaks(rules.FIELD, block, "/" + field)
    list_options_of_replaced(block, state)
    return state.derive(refiled, block)


def _finished(block: Media, state: Adaptation) -> Any:
    """The rules for media that the target carries. A name that has no place goes before it."""
    target = state.target
    if isinstance(block, ImageBlock):
        if block.detail not in (None, "auto") and not target.has_detail:
            state.breaks(rules.FIELD, block, "/detail")
        _report_image_limits(block, state)
    elif (
        block.filename is not None
        and not target.takes_filename(block)
        and state.breaks(rules.NAME_AS_TEXT, block, "/filename")
    ):
        label = state.derive(TextBlock(f"[{block.filename}]"), block)
        return [label, state.apply_own_rules(state.edit(block, filename=None))]
    return state.apply_own_rules(block)


def _report_image_limits(image: ImageBlock, state: Adaptation) -> None:
    most, longest = state.target.max_images, state.target.max_image_length
    if state.images == most:
        state.breaks(rules.MANY_IMAGES, image, limit=most)
    state.images += 1
    if longest and type(image.source) is Base64Source and len(image.source.data) > longest:
        state.breaks(rules.LARGE_IMAGE, image, limit=longest >> 20)


def _text_of(block: Media) -> str | None:
    source = block.source
    if type(source) is not Base64Source:
        return source.text if type(source) is TextSource else None
    try:
        return b64decode(source.data).decode()
    except ValueError:
        return None


def _adapt_text_document(block: Media, text: str, place: Place, state: Adaptation) -> Replacement:
    """The document in its other encoding where the target takes that; else as plain text."""
    media_type = type_of(block)
    source: Base64Source | TextSource = TextSource(text)
    if type(block.source) is TextSource:
        source = Base64Source(b64encode(text.encode(errors="replace")).decode())
    recoded = state.edit(block, source=source, media_type=media_type)
    if text and state.target.carries(recoded, media_type, place):
        recode = state.breaks(rules.MEDIA_ENCODING, block, "/source")
        return _finished(recoded, state) if recode else block
    if not state.breaks(rules.DOCUMENT_AS_TEXT, block):
        return block
    tagged = in_tags("document", text, getattr(block, "filename", None))
    inlined = TextBlock(tagged, cache_control=block.cache_control)
    list_options_of_replaced(block, state)
    return state.derive(inlined, block)
