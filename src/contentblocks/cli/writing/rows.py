"""`convert --to rows`: a line for each block, for tables.

Every column is always there, with one type and no null. A reader that infers its types from the
first lines then agrees with all the others.
"""

from typing import Any

from ...formats.wire.arguments import compact
from ...formats.wire.texts import result_text
from ...formats.wire.values import Wire
from ...model import Conversation, Message, Response, ToolResultBlock, ToolUseBlock
from ..findings import Finding
from ..reading.loader import with_envelope_as_metadata
from ..reading.reader import Loaded
from .writer import Lines


def rows_of(loaded: Loaded) -> tuple[Lines, list[Finding]]:
    value, record = with_envelope_as_metadata(loaded), loaded.record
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
        for position, block in enumerate(message.content_blocks or [None]):
            rows.append(_encodable(turn | {"block": position} | _block_columns(block)))
    return rows, _left_out(value)


def _message_columns(index: int, message: Message) -> Wire:
    return {
        "message": index,
        "message_id": message.id or "",
        "message_metadata": _json(message.metadata),
        "role": message.role,
        "name": message.name or "",
    }


def _block_columns(block: Any) -> Wire:
    """None stands for the blocks of a message that has none."""
    is_call, is_result = type(block) is ToolUseBlock, type(block) is ToolResultBlock
    text = (result_text(block) or _json(block.result)) if is_result else getattr(block, "text", "")
    mark = block and block.cache_control
    return {
        "type": block.type if block else "",
        "text": text,
        "call_id": block.id if is_call else getattr(block, "tool_use_id", ""),
        "tool_name": block.name if is_call else getattr(block, "tool_name", None) or "",
        "arguments": (_json(block.arguments) or block.raw_arguments or "") if is_call else "",
        "is_error": bool(is_result and block.is_error),
        "media_type": getattr(block, "media_type", None) or "",
        "cache_ttl": (mark.ttl or "5m") if mark else "",
        "json": block.to_json() if block else "",
    }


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
    return [
        Finding(
            "rows hold only messages; this is left out", f"/{key}", "not-stored", "omitted", True
        )
        for key, field in value.to_dict().items()
        if key not in kept and not (key == "settings" and list(field) == ["model"])  # type: ignore[call-overload]
    ]
