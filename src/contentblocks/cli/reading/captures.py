"""A captured stream, as the events of one reply."""

from typing import Any

from ...formats.wire.framing import Lines
from ..files.envelopes import value_at
from ..files.kinds import stream_format
from ..files.records import Record
from ..findings import BadRecord, Finding

_OPENINGS = ("message_start", "response.created")
_ENDS = ("/choices/0/finish_reason", "/candidates/0/finishReason", "/done")


def events_in(record: Record) -> list[Any]:
    """Raises `BadRecord`, also where the file has the streams of several replies."""
    if record.raw.lstrip().startswith((b"{", b"[")):
        events = [value for _, value in record.values()]
    else:
        splitter = Lines()
        try:
            events = [*splitter.events(record.raw), *splitter.last_events()]
        except ValueError as error:
            cause = (
                f"an event is not valid JSON, at {splitter.place}: {getattr(error, 'msg', error)}"
            )
            raise BadRecord(Finding(cause, code="bad_json")) from None
    if (second := _second_reply([each for each in events if type(each) is dict])) is not None:
        message = f"another reply begins at event {second + 1}; give each stream a file of its own"
        raise BadRecord(Finding(message, code="format"))
    return events


def format_of(events: list[Any]) -> str | None:
    is_gemini = any(type(each) is dict and "candidates" in each for each in events[:1])
    return next(filter(None, map(stream_format, events)), "gemini" if is_gemini else None)


def _second_reply(events: list[dict[str, Any]]) -> int | None:
    is_open, ended = False, None
    for index, event in enumerate(events):
        opens = event.get("type") in _OPENINGS or "messageStart" in event
        reply_id = event.get("id") or event.get("responseId")
        has_content = event.get("choices") or event.get("candidates") or "done" in event
        if (opens and is_open) or (
            ended and has_content and (ended[0] != reply_id or "done" in event)
        ):
            return index
        is_open |= opens
        if any(value_at(event, end) for end in _ENDS):
            ended = [reply_id]
    return None
