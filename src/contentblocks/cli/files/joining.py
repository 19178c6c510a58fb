"""Joins the lines of a file that together are one record: a history, a log or a stream."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import Any

from ..findings import BadRecord
from .kinds import (
    is_bare_item,
    is_message,
    is_record,
    message_pointer,
    opens_history,
    stream_format,
)
from .records import MAX_RECORD_BYTES, Layout, Record, too_large

_LINES_SAMPLED = 200
_EVENT_FIELDS = (b"event:", b"data:", b"id:", b"retry:", b":")


def joined(records: Iterable[Record], at: str | None, joins_messages: bool) -> Iterator[Record]:
    """A file's first lines say what it is. One of records passes, a line at a time."""
    for _, of_file in groupby(records, attrgetter("file", "reading")):
        yield from _joined_file(of_file, at, joins_messages)


def _joined_file(
    records: Iterator[Record], at: str | None, joins_messages: bool
) -> Iterator[Record]:
    head: list[Record] = []
    layout = _layout_of(records, head, at)
    if layout is None or (layout is Layout.MESSAGES and not joins_messages):
        return chain(head, records)
    return _as_one(chain(head, records), layout)


def _layout_of(records: Iterator[Record], head: list[Record], at: str | None) -> Layout | None:
    """The lines that it took to tell are added to `head`."""
    for record in islice(records, _LINES_SAMPLED):
        head.append(record)
        if len(head) == 1 and record.raw.startswith(_EVENT_FIELDS):
            return Layout.EVENTS
        value = _value_of(record)
        if record.layout is Layout.ITEM or type(value) not in (dict, list):
            return None
        if type(value) is list:
            return None if len(head) > 1 or not value else _layout_of_array(value, at)
        if message_pointer(value, at) or (len(head) > 1 and not at and is_bare_item(value)):
            return Layout.LOG
        if len(head) == 1 and not at and stream_format(value):
            return Layout.EVENTS if _has_more(records, head) else None
        if len(head) == 1 and not at and is_message(value):
            return Layout.MESSAGES if _has_more(records, head) else None
        if len(head) == 1 and not at and opens_history(value) and _has_more(records, head):
            second = _value_of(head[1])
            return Layout.MESSAGES if is_message(second) and "content_blocks" in second else None
        if is_record(value, at) or is_message(value, True) or "message" in value:
            return None
    return None


def _layout_of_array(values: list[Any], at: str | None) -> Layout | None:
    if stream_format(values[0]):
        return Layout.EVENTS
    is_log = not is_message(values[0], True) and any(message_pointer(v, at) for v in values)
    return Layout.LOG if is_log else None


def _has_more(records: Iterator[Record], head: list[Record]) -> bool:
    head += islice(records, 1)
    return len(head) > 1


def _value_of(record: Record) -> Any:
    try:
        return record.parse()
    except BadRecord:
        return None


def _as_one(lines: Iterator[Record], layout: Layout) -> Iterator[Record]:
    """Messages among which a whole record stands are no history, and pass as they are."""
    parts: list[Record] = []
    size = 0
    for record in lines:
        size += len(record.raw)
        if record.fault or size > MAX_RECORD_BYTES:
            yield record if record.fault else record._replace(raw=b"", fault=too_large(record.line))
            return
        parts.append(record)
        if layout is Layout.MESSAGES and len(parts) > 1 and _is_no_message(record):
            yield from chain(parts, lines)
            return
    raw, line = bytearray(), parts[0].line
    for part in parts:
        raw += b"\n" * (part.line - line) + part.raw
        line = part.line + part.raw.count(b"\n")
    yield parts[0]._replace(raw=bytes(raw), multiline=False, layout=layout, parts=tuple(parts))


def _is_no_message(record: Record) -> bool:
    value = _value_of(record)
    return is_record(value) or (type(value) is dict and "message" in value)
