"""Joins the lines of a file that together are one record: a history, a log or a stream."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import Any

from ...formats.wire.values import Wire
from ..findings import BadRecord, Finding
from .kinds import (
    is_bare_item,
    is_canonical_conversation,
    is_canonical_message,
    is_message,
    is_record,
    is_whole_reply,
    message_pointer,
    stream_format,
)
from .records import MAX_RECORD_BYTES, Layout, Record, too_large
from .threads import threads_of

_LINES_SAMPLED = 200
_CONVERSATIONS_SAMPLED = 8
_EVENT_FIELDS = (b"event:", b"data:", b"id:", b"retry:", b":")


def joined(
    records: Iterable[Record], at: str | None, joins_messages: bool, unique_keys: bool
) -> Iterator[Record]:
    """A file's first lines say what it is. One of records passes, a line at a time."""
    for _, of_file in groupby(records, attrgetter("file", "reading")):
        head: list[Record] = []
        layout = _layout_of(of_file, head, at, joins_messages)
        lines = chain(head, of_file)  # noqa: B031 (`head` has what was taken of it)
        yield from _as_one(lines, layout, unique_keys) if layout else lines


def _layout_of(
    records: Iterator[Record], head: list[Record], at: str | None, joins_messages: bool
) -> Layout | None:
    """The lines that it took to tell are added to `head`."""
    bad_lines = 0
    for record in islice(records, _LINES_SAMPLED):
        head.append(record)
        if len(head) == 1 and record.raw.startswith(_EVENT_FIELDS):
            return Layout.EVENTS
        value = _value_of(record)
        if value is None and not record.layout:  # The lines after it still belong together.
            bad_lines += 1
            continue
        is_first = len(head) == bad_lines + 1
        if joins_messages and is_first and not at and is_canonical_conversation(value):
            return Layout.HISTORY if _is_appended_to(value, records, head) else None
        if record.layout or type(value) not in (dict, list):
            return None
        if type(value) is list:
            return _layout_of_array(value, at) if len(head) == 1 and value else None
        if message_pointer(value, at) or (not is_first and not at and is_bare_item(value)):
            return Layout.LOG
        if is_first and not at:
            if stream_format(value):
                return Layout.EVENTS if _has_more(records, head) else None
            if joins_messages and is_message(value):
                return Layout.MESSAGES if _has_more(records, head) else None
        if message_pointer(value, at, is_in_log=True) and not is_whole_reply(value):
            continue  # A greeting, if a user's turn follows.
        if is_record(value, at) or is_message(value, may_be_reply=True) or "message" in value:
            return None
    return None


def _is_appended_to(conversation: Wire, records: Iterator[Record], head: list[Record]) -> bool:
    """Whether a message follows, which tells a `History`'s lines from a set of conversations.

    Before it, there may be the conversation again for each trim, and for each torn line.
    """
    for record in islice(records, _LINES_SAMPLED):
        head.append(record)
        later, is_trimmed = _value_of(record), False
        if is_canonical_message(later):
            return True
        if later is not None:
            if not is_canonical_conversation(later) or _all_but_messages(
                later
            ) != _all_but_messages(conversation):
                return False
            is_trimmed = _is_trimmed(conversation["messages"], later["messages"])
            conversation = later
        if len(head) >= _CONVERSATIONS_SAMPLED and not is_trimmed:
            return False
    return False


def _all_but_messages(conversation: Wire) -> Wire:
    return {key: value for key, value in conversation.items() if key != "messages"}


def _is_trimmed(before: list[Any], after: list[Any]) -> bool:
    return after[: len(before)] != before and before[-1] in after


def _layout_of_array(values: list[Any], at: str | None) -> Layout | None:
    if stream_format(values[0]):
        return Layout.EVENTS
    is_log = not is_message(values[0], True) and any(message_pointer(v, at) for v in values)
    return Layout.LOG if is_log else None


def _has_more(records: Iterator[Record], head: list[Record]) -> bool:
    following = list(islice(records, 1))
    head += following
    return bool(following)


def _value_of(record: Record, unique_keys: bool = False) -> Any:
    try:
        return record.parse(unique_keys=unique_keys)
    except BadRecord:
        return None


def _as_one(lines: Iterator[Record], layout: Layout, unique_keys: bool) -> Iterator[Record]:
    """Lines among which a record of another kind stands are no history, and pass as they are."""
    parts: list[Record] = []
    size = 0
    for record in lines:
        size += len(record.raw)
        if record.fault or size > MAX_RECORD_BYTES:
            yield record if record.fault else record._replace(raw=b"", fault=too_large(record.line))
            return
        if layout in (Layout.MESSAGES, Layout.HISTORY):
            record = record._replace(data=_value_of(record, unique_keys))
        parts.append(record)
        if len(parts) > 1 and _is_out_of_place(record.data, layout):
            yield from chain(parts, lines)
            return
    if layout is Layout.LOG:
        yield from _as_logs(parts, unique_keys)
        return
    raw, line = bytearray(), parts[0].line
    for part in parts:
        is_flattened = part.multiline and layout is Layout.HISTORY  # It is resumed line by line.
        text = b" ".join(part.raw.splitlines()) if is_flattened else part.raw
        raw += b"\n" * (part.line - line) + text
        line = part.line + text.count(b"\n")
    yield parts[0]._replace(
        raw=bytes(raw), multiline=False, layout=layout, parts=tuple(parts), data=None
    )


def _as_logs(lines: list[Record], unique_keys: bool) -> Iterator[Record]:
    """A record for each conversation."""
    lines = [line._replace(data=_value_of(line, unique_keys)) for line in lines]
    if len(lines) == 1 and type(items := lines[0].data) is list and len(threads_of(items)) > 1:
        cause = "the array is a log of several conversations; give each item a line of its own"
        yield lines[0]._replace(fault=Finding(cause, code="format"))
        return
    for positions in threads_of(line.data for line in lines):
        parts = tuple(lines[position] for position in positions)
        raw = b"\n".join(part.raw for part in parts)
        yield parts[0]._replace(raw=raw, multiline=False, layout=Layout.LOG, parts=parts, data=None)


def _is_out_of_place(value: Any, layout: Layout) -> bool:
    if layout is Layout.HISTORY and is_canonical_conversation(value):
        return False
    return is_record(value) or (type(value) is dict and "message" in value)
