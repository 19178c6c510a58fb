"""Anthropic's content blocks, both ways."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...model import (
    Base64Source,
    Citation,
    ContentBlock,
    FileBlock,
    FileIdSource,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    Source,
    TextBlock,
    TextSource,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..target import Target
from ..wire.extras import present
from ..wire.marks import CACHE_CONTROL, Markable, finish, read_other, take_mark
from ..wire.media import Media
from ..wire.reading import Unread, maybe, need, payload, refuse
from ..wire.values import Wire
from .hints import EXTRAS

Readers = Mapping[str, Callable[[Wire, Target], Any]]


def read_blocks(holder: Wire, key: str, readers: Readers, target: Target) -> list[Any]:
    """The blocks at `holder[key]`. One without a reader, or whose reader declines, stays verbatim."""
    parts = holder.get(key)
    if type(parts) is not list:
        refuse(holder, key, "a string or an array")
    blocks: list[ContentBlock] = []
    for part in parts:
        try:
            read = readers[part["type"]]
        except (KeyError, TypeError):
            block = None
        else:
            block = read(part, target)
        if block is None:
            if type(part) is not dict:
                refuse(parts, len(blocks), "an object")
            block = read_other(OtherBlock, need(part, "type", str), part, CACHE_CONTROL, EXTRAS)
        blocks.append(block)
    return blocks


def write_blocks(blocks: Sequence[ContentBlock]) -> list[Wire]:
    parts = []
    for block in blocks:
        part = _WRITERS[type(block)](block)
        if block.cache_control or block.provider_options:
            finish(part, block, CACHE_CONTROL, EXTRAS)
        parts.append(part)
    return parts


def keep_rest(node: Markable, rest: Unread) -> Markable:
    take_mark(node, rest, CACHE_CONTROL, EXTRAS)
    return EXTRAS.keep(node, rest)


def _read_text(part: Wire, target: Target) -> TextBlock:
    block = TextBlock(need(part, "text", str))
    if len(part) > 2:
        rest = Unread(part, "type", "text")
        block.citations = [read_citation(item) for item in rest.take_objects("citations")] or None
        keep_rest(block, rest)
    return block


def _write_text(block: TextBlock) -> Wire:
    part: Wire = {"type": "text", "text": block.text}
    if block.citations:
        part["citations"] = [write_citation(citation) for citation in block.citations]
    return part


def _citation_keys(kind: Any) -> tuple[str, str]:
    """The keys of a citation's address and title."""
    if kind == "search_result_location":
        return "source", "title"
    return "url", "title" if kind == "web_search_result_location" else "document_title"


def read_citation(item: Wire) -> Citation:
    url, title = _citation_keys(need(item, "type", str))
    rest = Unread(item)
    citation = Citation(rest.take(url, str), rest.take(title, str), rest.take("cited_text", str))
    return EXTRAS.keep(citation, rest)


def write_citation(citation: Citation) -> Wire:
    url, title = _citation_keys(EXTRAS.get(citation, "type"))
    fields = {url: citation.url, title: citation.title, "cited_text": citation.cited_text}
    return EXTRAS.restore(present(**fields), citation)


def _read_media(part: Wire, target: Target) -> Media | None:
    given = need(part, "source", dict)
    kind, rest = need(given, "type", str), Unread(part, "type")
    source: Source
    if kind == "base64":
        source = Base64Source(need(given, "data", str))
    elif kind == "url":
        source = UrlSource(need(given, "url", str))
    elif kind == "file":
        source = FileIdSource(need(given, "file_id", str), target.file_issuer)
    elif kind == "text" and given.get("media_type") == "text/plain":
        source = TextSource(need(given, "data", str))
    else:
        return None
    inline = kind in ("base64", "text")
    fields = rest.enter(
        "source", "type", "data" if inline else "url" if kind == "url" else "file_id"
    )
    media_type = fields.take("media_type", str) if inline else None
    block: Media = ImageBlock(source, media_type)
    if part["type"] == "document":
        block = FileBlock(source, media_type, rest.take("title", str))
    keep_rest(block, rest)
    return block


def _write_source(block: Media) -> Wire:
    source = block.source
    if isinstance(source, Base64Source):
        return present(type="base64", media_type=block.media_type, data=source.data)
    if isinstance(source, UrlSource):
        return {"type": "url", "url": source.url}
    if isinstance(source, FileIdSource):
        return {"type": "file", "file_id": source.file_id}
    return {"type": "text", "media_type": "text/plain", "data": source.text}


def _write_image(block: ImageBlock) -> Wire:
    return {"type": "image", "source": _write_source(block)}


def _write_document(block: FileBlock) -> Wire:
    return present(type="document", source=_write_source(block), title=block.filename)


def _read_thinking(part: Wire, target: Target) -> Any:
    signature = maybe(part, "signature", str)
    block = ReasoningBlock(need(part, "thinking", str), signature or None, target.issuer)
    if signature is None:
        return keep_rest(EXTRAS.set_hint(block, "$no_signature"), Unread(part, "type", "thinking"))
    if not signature:
        EXTRAS.set_hint(block, "$unsigned")
    return (
        block if len(part) == 3 else keep_rest(block, Unread(part, "type", "thinking", "signature"))
    )


def _read_redacted(part: Wire, target: Target) -> Any:
    block = ReasoningBlock("", need(part, "data", str), target.issuer, redacted=True)
    return keep_rest(block, Unread(part, "type", "data"))


def _write_reasoning(block: ReasoningBlock) -> Wire:
    if block.redacted:
        return {"type": "redacted_thinking", "data": block.signature}
    part = {"type": "thinking", "thinking": block.text}
    if block.signature or not EXTRAS.get(block, "$no_signature"):
        part["signature"] = block.signature or ""
    return part


def _read_call(part: Wire, target: Target) -> Any:
    block = ToolUseBlock(need(part, "id", str), need(part, "name", str), payload(part, "input"))
    return (
        block if len(part) == 4 else keep_rest(block, Unread(part, "type", "id", "name", "input"))
    )


def _write_call(block: ToolUseBlock) -> Wire:
    return {
        "type": "tool_use",
        "id": block.id,
        "name": block.name,
        "input": block.arguments,
    }


def _read_result(part: Wire, target: Target) -> Any:
    content = part.get("content")
    block = ToolResultBlock(need(part, "tool_use_id", str), "")
    if type(content) is str:
        block.content = content
    elif content is not None:
        block.content = read_blocks(part, "content", _CONTENT, target)
    else:
        EXTRAS.set_hint(block, "$no_content")
    if len(part) == 3 and content is not None:
        return block
    rest = Unread(part, "type", "tool_use_id")
    if content is not None:
        del rest["content"]
    block.is_error = rest.take("is_error", bool)
    if block.is_error is None and rest.get("status") in ("completed", "failed"):
        block.is_error = rest.pop("status") == "failed"
        EXTRAS.set_hint(block, "$status")
    return keep_rest(block, rest) if rest else block


def _write_result(block: ToolResultBlock) -> Wire:
    part: Wire = {"type": "tool_result", "tool_use_id": block.tool_use_id}
    content = block.content
    if content or not EXTRAS.get(block, "$no_content"):
        part["content"] = content if isinstance(content, str) else write_blocks(content)
    if block.is_error is not None:
        if block.provider_options and EXTRAS.get(block, "$status"):
            part["status"] = "failed" if block.is_error else "completed"
        else:
            part["is_error"] = block.is_error
    return part


_CONTENT: Readers = {"text": _read_text, "image": _read_media, "document": _read_media}
READERS: dict[str, Readers] = {
    "user": {**_CONTENT, "tool_result": _read_result},
    "assistant": {
        **_CONTENT,
        "thinking": _read_thinking,
        "redacted_thinking": _read_redacted,
        "tool_use": _read_call,
    },
    "system": {"text": _read_text},
}
_WRITERS: dict[type, Callable[[Any], Wire]] = {
    TextBlock: _write_text,
    ImageBlock: _write_image,
    FileBlock: _write_document,
    ReasoningBlock: _write_reasoning,
    ToolUseBlock: _write_call,
    ToolResultBlock: _write_result,
    OtherBlock: EXTRAS.write_other,
}
