"""The tools and results of the Model Context Protocol, from its SDK's objects or from JSON."""

from collections.abc import Callable
from typing import Any, TypeVar

from .formats.wire.arguments import compact, parse
from .formats.wire.media import read_media
from .formats.wire.reading import Unread, need, read_object
from .formats.wire.values import Wire, without_voids
from .model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    FunctionTool,
    TextBlock,
    TextSource,
    ToolResultBlock,
)

T = TypeVar("T")
Block = TypeVar("Block", bound=ContentBlock)

_MCP = "mcp"
_LINK_KEYS = ("name", "title", "description", "mimeType", "size")


def tool_from_mcp(tool: Any) -> FunctionTool:
    """One of the tools that a server lists.

    What is meant for the client, such as `annotations` and `outputSchema`, is kept in
    `provider_options["mcp"]["$client"]`, and never sent. Raises `FormatError`.
    """
    return _read(tool, _read_tool)


def result_from_mcp(result: Any, call_id: str) -> ToolResultBlock:
    """What a server has returned, as the result of the call with this id.

    What is meant for the client is kept in each block's `metadata["mcp"]`. Raises `FormatError`.
    """
    return _read(result, lambda wire: _read_result(wire, call_id))


def _read(value: Any, read: Callable[[Wire], T]) -> T:
    if hasattr(value, "model_dump"):
        value = value.model_dump(mode="json", by_alias=True, exclude_none=True)
    return read_object(value, "an object of MCP", read)


def _read_tool(wire: Wire) -> FunctionTool:
    rest = Unread(wire, "name", "inputSchema")
    name, schema = need(wire, "name", str), need(wire, "inputSchema", dict)
    tool = FunctionTool(name, rest.take("description", str) or None, schema)
    if left := without_voids(rest.leftovers()):
        tool.provider_options = {_MCP: {"$client": left}}
    return tool


def _read_result(wire: Wire, call_id: str) -> ToolResultBlock:
    if "content" not in wire and "structuredContent" not in wire:
        need(wire, "content", list)
    rest = Unread(wire)
    blocks = [_read_content(item) for item in rest.take_objects("content")]
    result = ToolResultBlock(call_id, blocks, is_error=rest.take("isError", bool) or None)
    value = rest.get("structuredContent")
    texts = [block.text for block in blocks if type(block) is TextBlock]
    if value is not None and not _is_repeated(value, texts):
        del rest["structuredContent"]
        if texts:  # A provider that is given both would be sent only the text.
            blocks.append(TextBlock(compact(value)))
        else:
            result.result = value
    if not blocks or blocks == [TextBlock("".join(texts))]:
        result.content = "".join(texts)
    return _with_rest(result, rest)


def _is_repeated(value: Any, texts: list[str]) -> bool:
    """Servers should spell it as text too. The SDK wraps what is no object in `result`."""
    if not texts:
        return False
    inner = value["result"] if type(value) is dict and value.keys() == {"result"} else value
    if type(inner) is list and len(inner) == len(texts) and all(map(_spells, texts, inner)):
        return True
    return any(_spells(text, value) or _spells(text, inner) for text in texts)


def _spells(text: str, value: Any) -> bool:
    parsed, spelling = parse(text) if text else (None, None)
    return bool(text == value or (spelling is not None and parsed == value))


def _read_content(item: Wire) -> Any:
    kind, rest = need(item, "type", str), Unread(item, "type")
    block: ContentBlock
    if kind == "text":
        block = TextBlock(rest.take_needed_text("text"))
    elif kind in ("image", "audio"):
        block = read_media(
            Base64Source(rest.take_needed_text("data")), rest.take_needed_text("mimeType")
        )
    elif kind == "resource":
        need(item, "resource", dict)
        block = _read_resource(rest.enter("resource"))
    elif kind == "resource_link":
        # Only the client can open it, so the model is told of it and no provider fetches it.
        shown = {key: rest.pop(key) for key in _LINK_KEYS if key in rest}
        block = TextBlock(compact({"type": kind, "uri": rest.take_needed_text("uri"), **shown}))
    else:
        block = TextBlock(compact(item))
        rest.clear()
    return _with_rest(block, rest)


def _read_resource(rest: Unread) -> Any:
    uri, media_type = need(rest.source, "uri", str), rest.take("mimeType", str)
    if "blob" not in rest:
        del rest["uri"]
        return FileBlock(TextSource(rest.take_needed_text("text")), media_type or "text/plain", uri)
    block = read_media(Base64Source(rest.take_needed_text("blob")), media_type)
    if type(block) is FileBlock:
        block.filename = uri.rstrip("/").rpartition("/")[2] or None
    return block


def _with_rest(block: Block, rest: Unread) -> Block:
    if left := without_voids(rest.leftovers()):
        block.metadata = {_MCP: left}
    return block
