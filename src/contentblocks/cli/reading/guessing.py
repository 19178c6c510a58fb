"""For `--from auto`: the format of a file or, if it has none, what the file looks like."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from ...detection import likely_formats
from ...formats.bodies import translate_request, translate_response
from ...formats.clues import clue_against
from ...formats.registry import format_names
from ...formats.target import Target
from ...model import Conversation, Response, is_valid, pointer_step
from ...reports import ProviderError, quote
from ..files.kinds import is_message
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..formats import CANONICAL
from .shapes import Shape, clues_of, definition_of, messages_key, shape_of

_KEYS_SHOWN = 6
_DEPTH_SEARCHED = 4
_ADVICE_BY_START = {
    b"PAR1": "a Parquet file; write it as JSON Lines first",
    b"ARROW1": "an Arrow file; write it as JSON Lines first",
    b"PK\x03\x04": "a zip archive or an Office file; unpack it, or save it as JSON",
    b"SQLite": "an SQLite database; select its records as JSON Lines first",
    b"%PDF": "a PDF, which is a block's content and no conversation",
    b"<": "HTML or XML, as an error page is; fetch the JSON again",
}
_ADVICE_BY_KEY = {
    "instruction": "Alpaca's rows, which have no messages",
    "prompt": "rows of prompts, which have no messages",
    "mapping": "an export of ChatGPT, whose messages are a tree",
    "chat_messages": "an export of the Claude app",
}


def formats_that_read(data: Any) -> list[str]:
    """Those that read the record's content, the likeliest first."""
    shape = shape_of(data)
    if is_valid(shape.wrap(data), definition_of(shape)):
        return [CANONICAL]
    names = likely_formats(data, partial(_translated, data))
    if any(map(_takes_any_role, names[:1])) and _has_mistyped_role(data):
        return [name for name in names if not _takes_any_role(name)]
    return names


@cache
def _takes_any_role(format: str) -> bool:
    """That such a format reads a mistyped role does not show the record to be in it."""
    return _path_of_fault([{"role": "?", "content": "?"}], format) is None


def _has_mistyped_role(data: Any) -> bool:
    nearest = nearest_format(data)
    if nearest is None or nearest == CANONICAL:
        return False
    return (_path_of_fault(data, nearest) or "").endswith("/role")


def _path_of_fault(data: Any, format: str) -> str | None:
    try:
        _translated(data, format)
    except (ValueError, ProviderError) as error:
        return getattr(error, "path", "")
    return None


def _translated(data: Any, format: str) -> tuple[Conversation | Response, Target]:
    shape = shape_of(data, format)
    if shape is Shape.RESPONSE:
        return translate_response(data, format, candidate=0)
    return translate_request(shape.wrap(data, messages_key(format)), format)


def fits_clues(data: Any, format: str) -> bool:
    return clue_against(data, clues_of(format)) is None


def nearest_format(data: Any) -> str | None:
    """For a record that no format reads: the one whose error is likely to name the fault."""
    for name in ("openai-chat", CANONICAL, *format_names()):
        holder = shape_of(data, name).wrap(data, messages_key(name))
        messages = holder.get(messages_key(name)) if type(holder) is dict else holder
        first = messages[0] if type(messages) is list and messages else None
        if is_message(first, may_be_reply=True) and fits_clues(data, name):
            return name
    return None


def unreadable(record: Record) -> Finding:
    """What the file looks like, and what to do."""
    try:
        return unknown_record(record.parse())
    except BadRecord as error:
        start = record.raw.lstrip()
        if record.fault or start.startswith((b"{", b"[", b"```", b"//")):
            return error.findings[0]
    advice = (words for magic, words in _ADVICE_BY_START.items() if start.startswith(magic))
    other = "text or a table, and no JSON; write a conversation on each line, as JSON"
    return Finding(f"this looks like {next(advice, other)}", code="wrong_format")


def unknown_record(data: Any) -> Finding:
    first = data[0] if type(data) is list and data else data
    if pointer := next(_pointers_to_records(first, "", _DEPTH_SEARCHED), None):
        message = f"this is no conversation, but it holds one; try --at {quote(pointer)}"
    elif type(first) is not dict or not first:
        message = "this JSON has no messages; expected a conversation, messages or a reply"
    else:
        keys = ", ".join(map(quote, list(first)[:_KEYS_SHOWN]))
        known = (words for key, words in _ADVICE_BY_KEY.items() if key in first)
        looks = next(known, f"objects with the keys {keys}, which no format has")
        message = f'this looks like {looks}; give each a list of "messages", or add a format'
    return Finding(message, code="wrong_format")


def _pointers_to_records(data: Any, path: str, depth: int) -> Iterator[str]:
    members = data.items() if type(data) is dict and depth else ()
    for key, value in members:
        if type(value) in (dict, list) and value and formats_that_read(value):
            yield path + pointer_step(key)
        yield from _pointers_to_records(value, path + pointer_step(key), depth - 1)
