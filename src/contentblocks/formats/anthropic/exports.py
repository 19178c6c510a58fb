"""Anthropic's own blocks and tools, for other providers."""

from typing import Any

from ...model import (
    Base64Source,
    FileBlock,
    ImageBlock,
    OtherBlock,
    OtherTool,
    TextBlock,
    Tool,
    UrlSource,
)
from ..wire.media import Media
from ..wire.steps import step_call, step_result, steps
from ..wire.values import Wire, strings_in
from .keys import KEYS

# Reasoning, and the notice that another model took over.
_NOT_FOR_OTHERS = ("incomplete_thinking", "fallback")


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    data = block.data
    if name in ("server_tool_use", "mcp_tool_use"):
        return steps(step_call(data.get("id"), data.get("name"), data.get("input")))
    if name.endswith("_tool_result"):
        return _result(data)
    if name == "mcp_tool_listing":
        call = step_call(name, "list_tools", {"server": data.get("mcp_server_name")})
        return steps(call, step_result(name, data.get("tools"), False))
    if name in ("search_result", "compaction"):
        text = "\n".join(strings_in(data, ("title", "source", "content", "text")))
        return [TextBlock(text)] if text else None
    if name == "document":
        return _document_parts(data)
    if name == "tool_reference" and isinstance(data.get("tool_name"), str):
        return [TextBlock(f"The tool {data['tool_name']} is available.")]
    if name == "tool_addition":  # Elsewhere, all that the tool list defines is loaded anyway.
        tool = data.get("tool")
        return [] if type(tool) is dict and str(tool.get("type")).endswith("reference") else None
    return [] if name in _NOT_FOR_OTHERS else None


def export_tool(name: str, tool: OtherTool) -> list[Tool] | None:
    return [] if name.startswith("tool_search") else None


def _result(data: Wire) -> list[Any] | None:
    content = data.get("content")
    is_error = type(content) is dict and str(content.get("type")).endswith("_error")
    failed = is_error or data.get("is_error") is True
    return steps(step_result(data.get("tool_use_id"), content, failed, KEYS.opaque, _as_media))


def _as_media(source: Wire) -> Media | None:
    """A fetched PDF or picture, which is of no use to a model as base64 text."""
    data, media_type = source.get("data"), source.get("media_type")
    if source.get("type") != "base64" or not isinstance(data, str):
        return None
    if not isinstance(media_type, str):
        return FileBlock(Base64Source(data))
    kind = ImageBlock if media_type.startswith("image/") else FileBlock
    return kind(Base64Source(data), media_type)


def _document_parts(document: Wire) -> list[Any] | None:
    """A document that is made of blocks, as those blocks after its title and its context."""
    source = document.get("source")
    if type(source) is not dict or source.get("type") != "content":
        return None
    content = source.get("content")
    given = content if type(content) is list else [{"text": content}]
    heading = [TextBlock(text) for text in strings_in(document, ("title", "context"))]
    parts = [_document_part(part) if type(part) is dict else None for part in given]
    return heading + parts if all(parts) else None


def _document_part(part: Wire) -> Any:
    if isinstance(part.get("text"), str):
        return TextBlock(part["text"])
    source = part.get("source")
    if type(source) is dict and isinstance(source.get("url"), str):
        return ImageBlock(UrlSource(source["url"]))
    return _as_media(source) if type(source) is dict else None
