"""A captured stream, as the events of one reply."""

from base64 import b64decode
from typing import Any

from ...formats.wire.aws_frames import Frames
from ...formats.wire.framing import Lines, parse_event
from ..files.envelopes import value_at
from ..files.kinds import stream_format
from ..files.records import Layout, Record
from ..findings import BadRecord, Finding

_OPENINGS = ("message_start", "response.created")
_ENDS = ("/choices/0/finish_reason", "/candidates/0/finishReason", "/done")


def events_in(record: Record) -> list[Any]:
    """Raises `BadRecord`, also where the file has the streams of several replies."""
    if record.raw.lstrip().startswith((b"{", b"[")):
        events = [value for _, value in record.values()]
    else:
        events = _split(record.raw, Frames() if record.layout is Layout.FRAMES else Lines())
    if (second := _second_reply([each for each in events if type(each) is dict])) is not None:
        message = f"another reply begins at event {second + 1}; give each stream a file of its own"
        raise BadRecord(Finding(message, code="format"))
    return events


def _split(raw: bytes, splitter: Frames | Lines) -> list[Any]:
    try:
        return [_unwrapped(each) for each in (*splitter.events(raw), *splitter.last_events())]
    except ValueError as error:
        cause = f"an event cannot be read, at {splitter.place}: {getattr(error, 'msg', error)}"
        raise BadRecord(Finding(cause, code="bad_json")) from None


def _unwrapped(event: Any) -> Any:
    """Bedrock's InvokeModel sends each of the model's own events in base64."""
    encoded = value_at(event, "/chunk/bytes")
    return parse_event(b64decode(encoded)) if type(encoded) is str else event


def format_of(events: list[Any]) -> str | None:
    is_gemini = any(type(each) is dict and "candidates" in each for each in events[:1])
    return next(filter(None, map(stream_format, events)), "gemini" if is_gemini else None)


def _second_reply(events: list[dict[str, Any]]) -> int | None:
    is_open, has_ended, ended_id = False, False, None
    for index, event in enumerate(events):
        opens = event.get("type") in _OPENINGS or "messageStart" in event
        reply_id = event.get("id") or event.get("responseId")
        has_content = event.get("choices") or event.get("candidates") or "done" in event
        follows_end = has_ended and has_content and (reply_id != ended_id or "done" in event)
        if (opens and is_open) or follows_end:
            return index
        is_open |= opens
        if any(value_at(event, end) for end in _ENDS):
            has_ended, ended_id = True, reply_id
    return None
