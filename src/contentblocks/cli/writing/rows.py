"""`convert --to rows`: a line for each block, for tables.

Every column is always there, with one type and no null. A reader that infers its types from the
first lines then agrees with all the others.
"""

from collections.abc import Mapping
from typing import Any

from ...formats.wire.arguments import compact
from ...formats.wire.texts import result_text
from ...formats.wire.values import Wire
from ...model import (
    ContentBlock,
    Conversation,
    FileBlock,
    ImageBlock,
    Message,
    ReasoningBlock,
    RefusalBlock,
    Response,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..findings import Finding
from ..reading.reader import Loaded
from .writer import Lines

_NO_BLOCK: Wire = {
    "type": "",
    "text": "",
    "call_id": "",
    "tool_name": "",
    "arguments": "",
    "is_error": False,
    "media_type": "",
    "cache_ttl": "",
    "json": "",
}


def rows_of(loaded: Loaded) -> tuple[Lines, list[Finding]]:
    value, record = loaded.with_envelope_as_metadata(), loaded.record
    assert record is not None
    messages = [value.message] if isinstance(value, Response) else value.messages
    model = value.model if isinstance(value, Response) else value.settings and value.settings.model
    whole = {
        "file": record.file,
        "line": record.line,
        "item": record.item,
        "record_id": value.id or "",
        "record_metadata": _json(getattr(value, "metadata", None)),
        "model": model or "",
    }
    rows = Lines()
    for index, message in enumerate(messages):
        turn = whole | _message_columns(index, message)
        blocks = [_block_columns(block) for block in message.content_blocks]
        for position, columns in enumerate(blocks or [_NO_BLOCK]):
            rows.append(_encodable(turn | {"block": position} | columns))
    return rows, _left_out(value)


def _message_columns(index: int, message: Message) -> Wire:
    return {
        "message": index,
        "message_id": message.id or "",
        "message_metadata": _json(message.metadata),
        "role": message.role,
        "name": message.name or "",
    }


def _block_columns(block: ContentBlock) -> Wire:
    columns = _NO_BLOCK | {"type": block.type, "json": block.to_json()}
    if block.cache_control:
        columns["cache_ttl"] = block.cache_control.ttl or "5m"
    if isinstance(block, (TextBlock, ReasoningBlock, RefusalBlock)):
        columns["text"] = block.text
    elif isinstance(block, (ImageBlock, FileBlock)):
        columns["media_type"] = block.media_type or ""
    elif isinstance(block, ToolUseBlock):
        arguments = _json(block.arguments) or block.raw_arguments or ""
        columns |= {"call_id": block.id, "tool_name": block.name, "arguments": arguments}
    elif isinstance(block, ToolResultBlock):
        columns["text"] = result_text(block) or _json(block.result)
        columns |= {"call_id": block.tool_use_id, "tool_name": block.tool_name or ""}
        columns["is_error"] = bool(block.is_error)
    return columns


def _json(value: Any) -> str:
    return "" if value is None else compact(value)


def _encodable(row: Wire) -> Wire:
    """Arrow refuses half a character, so that is spelled as its escape."""
    for key, value in row.items():
        if type(value) is str and not value.isascii():
            row[key] = value.encode(errors="backslashreplace").decode()
    return row


def _left_out(value: Conversation | Response) -> list[Finding]:
    kept = ("messages", "message", "id", "metadata", "model", "schema")
    fields: Mapping[str, Any] = value.to_dict()
    return [
        Finding(
            "rows hold only messages; this is left out", f"/{key}", "not-stored", "omitted", True
        )
        for key, field in fields.items()
        if key not in kept and not (key == "settings" and list(field) == ["model"])
    ]
