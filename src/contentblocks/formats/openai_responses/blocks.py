"""The content parts of Responses messages and outputs, both ways."""

from collections.abc import Callable, Mapping
from typing import Any

from ...model import (
    Base64Source,
    Citation,
    ContentBlock,
    FileBlock,
    FileIdSource,
    ImageBlock,
    OtherBlock,
    RefusalBlock,
    Source,
    TextBlock,
    UrlSource,
)
from ..openai.target import AUDIO_FORMATS, BREAKPOINT
from ..wire.extras import present
from ..wire.marks import finish, read_other, take_mark
from ..wire.media import read_file_data, read_url, write_url
from ..wire.reading import Unread, maybe, need
from ..wire.values import Wire
from .hints import EXTRAS, TEXT_TYPES
from .target import Responses

Readers = Mapping[str, Callable[[Wire, Responses], Any]]


def read_parts(parts: list[Wire], readers: Readers, text_type: str, target: Responses) -> list[Any]:
    """`text_type` is the usual type of a text part here."""
    blocks = []
    for part in parts:
        kind = need(part, "type", str)
        block = readers[kind](part, target) if kind in readers else None
        if block is None:
            block = EXTRAS.set_hint(read_other(OtherBlock, kind, part, BREAKPOINT, EXTRAS), "$part")
        elif type(block) is TextBlock and kind != text_type:
            EXTRAS.set_hint(block, "$type", kind)
        blocks.append(block)
    return blocks


def write_part(block: ContentBlock, text_type: str) -> Wire:
    if type(block) is TextBlock:
        part = _write_text(block, text_type)
    else:
        part = _WRITERS[type(block)](block)
    if block.cache_control or block.provider_options:
        finish(part, block, BREAKPOINT, EXTRAS)
    return part


def _keep_rest(block: ContentBlock, rest: Unread) -> ContentBlock:
    take_mark(block, rest, BREAKPOINT, EXTRAS)
    return EXTRAS.keep(block, rest)


def _read_text(part: Wire, target: Responses) -> ContentBlock:
    block = TextBlock(need(part, "text", str))
    if len(part) == 2:
        return block
    rest = Unread(part, "type", "text")
    block.citations = [_read_citation(item) for item in rest.take_objects("annotations")] or None
    return _keep_rest(block, rest)


def _write_text(block: TextBlock, text_type: str) -> Wire:
    part: Wire = {"type": text_type, "text": block.text}
    if block.provider_options:
        part["type"] = EXTRAS.get(block, "$type") or text_type
    if block.citations:
        part["annotations"] = [_write_citation(citation) for citation in block.citations]
    return part


def _title_key(kind: Any) -> str:
    return "title" if kind == "url_citation" else "filename"


def _read_citation(item: Wire) -> Citation:
    rest = Unread(item)
    url, title = rest.take("url", str), rest.take(_title_key(need(item, "type", str)), str)
    start, end = rest.take_count("start_index"), rest.take_count("end_index")
    return EXTRAS.keep(Citation(url, title, None, start, end), rest)


def _write_citation(citation: Citation) -> Wire:
    title = {_title_key(EXTRAS.get(citation, "type")): citation.title}
    fields = present(url=citation.url, **title, start_index=citation.start, end_index=citation.end)
    return EXTRAS.restore(fields, citation)


def _read_refusal(part: Wire, target: Responses) -> ContentBlock:
    return _keep_rest(RefusalBlock(need(part, "refusal", str)), Unread(part, "type", "refusal"))


def _write_refusal(block: RefusalBlock) -> Wire:
    return {"type": "refusal", "refusal": block.text}


def _read_image(part: Wire, target: Responses) -> ContentBlock | None:
    rest = Unread(part, "type")
    if type(part.get("image_url")) is str and part["image_url"]:
        block = ImageBlock(*read_url(rest.pop("image_url")))
    elif maybe(part, "file_id", str):
        block = ImageBlock(FileIdSource(rest.pop("file_id"), target.file_issuer))
    else:
        return None
    block.detail = rest.take("detail", str)
    if block.detail is None:
        EXTRAS.set_hint(block, "$no_detail")
    return _keep_rest(block, rest)


def _write_image(block: ImageBlock) -> Wire:
    # The SDK's types require `detail`, though the server does not.
    detail = (
        "auto" if block.detail is None and not EXTRAS.get(block, "$no_detail") else block.detail
    )
    if isinstance(block.source, FileIdSource):
        return present(type="input_image", file_id=block.source.file_id, detail=detail)
    return present(type="input_image", image_url=write_url(block), detail=detail)


def _read_file(part: Wire, target: Responses) -> ContentBlock | None:
    rest = Unread(part, "type")
    source: Source
    media_type = None
    if maybe(part, "file_data", str):
        source, media_type = read_file_data(rest.pop("file_data"))
        if type(source) is not Base64Source:
            return None
    elif maybe(part, "file_url", str):
        source = UrlSource(rest.pop("file_url"))
    elif maybe(part, "file_id", str):
        source = FileIdSource(rest.pop("file_id"), target.file_issuer)
    else:
        return None
    return _keep_rest(FileBlock(source, media_type, rest.take("filename", str)), rest)


def _write_file(block: FileBlock) -> Wire:
    source, part = block.source, present(type="input_file", filename=block.filename)
    if isinstance(source, FileIdSource):
        return part | {"file_id": source.file_id}
    is_audio = block.media_type in AUDIO_FORMATS and not EXTRAS.has(block)
    if is_audio and isinstance(source, Base64Source):
        audio = {"data": source.data, "format": AUDIO_FORMATS[block.media_type or ""]}
        return {"type": "input_audio", "input_audio": audio}
    return part | {
        "file_data" if isinstance(source, Base64Source) else "file_url": write_url(block)
    }


TEXT: Readers = dict.fromkeys(TEXT_TYPES, _read_text)
CONTENT: Readers = {**TEXT, "input_image": _read_image, "input_file": _read_file}
ASSISTANT: Readers = {**CONTENT, "refusal": _read_refusal}
_WRITERS: dict[type, Callable[[Any], Wire]] = {
    ImageBlock: _write_image,
    FileBlock: _write_file,
    RefusalBlock: _write_refusal,
    OtherBlock: EXTRAS.write_other,
}
