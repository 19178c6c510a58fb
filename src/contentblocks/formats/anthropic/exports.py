"""Anthropic's own blocks and tools, for other providers."""

from typing import Any

from ...model import Base64Source, ContentBlock, ImageBlock, TextBlock, Tool, UrlSource
from ..wire.exports import (
    all_or_none,
    exported_call,
    exported_result,
    passage,
    take_values,
)
from ..wire.media import Media, read_media
from ..wire.values import Wire
from .keys import KEYS

# Reasoning, and the notice that another model took over.
_NOT_FOR_OTHERS = ("incomplete_thinking", "fallback")


def export_block(name: str, data: Wire) -> list[ContentBlock] | None:
    if name in ("server_tool_use", "mcp_tool_use"):
        return all_or_none(exported_call(*take_values(data, "id", "name", "input")))
    if name.endswith("_tool_result"):
        return _result(data)
    if name == "mcp_tool_listing":
        call = exported_call(name, "list_tools", {"server": data.pop("mcp_server_name", None)})
        return all_or_none(call, exported_result(name, data.pop("tools", None), False))
    if name in ("search_result", "compaction", "mid_conv_system"):
        return passage(data)
    if name == "document":
        return _document_parts(data)
    if name == "tool_reference" and isinstance(data.get("tool_name"), str):
        return [TextBlock(f"The tool {data.pop('tool_name')} is available.")]
    if name == "tool_addition":  # Elsewhere, all that the tool list defines is loaded anyway.
        tool = data.get("tool")
        return [] if type(tool) is dict and str(tool.get("type")).endswith("reference") else None
    return [] if name in _NOT_FOR_OTHERS else None


def export_tool(name: str, data: Wire) -> list[Tool] | None:
    return [] if name.startswith("tool_search") else None


def _result(data: Wire) -> list[ContentBlock] | None:
    call_id, content, flag = take_values(data, "tool_use_id", "content", "is_error")
    is_error = type(content) is dict and str(content.get("type")).endswith("_error")
    failed = is_error or flag is True
    return all_or_none(exported_result(call_id, content, failed, KEYS.opaque, _as_media))


def _as_media(source: Wire) -> Media | None:
    """A fetched PDF or picture, which is of no use to a model as base64 text."""
    if source.get("type") != "base64" or not isinstance(source.get("data"), str):
        return None
    _, data, media_type = take_values(source, "type", "data", "media_type")
    return read_media(Base64Source(data), media_type if isinstance(media_type, str) else None)


def _document_parts(document: Wire) -> list[Any] | None:
    """A document that is made of blocks, as those blocks after its title and its context."""
    source = document.get("source")
    if type(source) is not dict or source.get("type") != "content":
        return None
    del source["type"]
    has_parts = type(source.get("content")) is list
    given = source["content"] if has_parts else [{"text": source.pop("content", None)}]
    heading = [
        TextBlock(text) for text in take_values(document, "title", "context") if type(text) is str
    ]
    parts = [_document_part(part) if type(part) is dict else None for part in given]
    return heading + parts if all(parts) else None


def _document_part(part: Wire) -> Any:
    part.pop("type", None)
    if isinstance(part.get("text"), str):
        return TextBlock(part.pop("text"))
    source = part.get("source")
    if type(source) is dict and isinstance(source.get("url"), str):
        return ImageBlock(UrlSource(take_values(source, "type", "url")[1]))
    return _as_media(source) if type(source) is dict else None
