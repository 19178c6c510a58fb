"""Splits files into records: one for each line of JSON Lines, or one for a whole document."""

import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import IO, Any, NamedTuple

from .findings import BadRecord, Finding
from .json_text import parse

MAX_RECORD_BYTES = 128 * 2**20
STDIN = "-"

_BOM = b"\xef\xbb\xbf"
_GZIP_MAGIC = b"\x1f\x8b"
_LINES_SAMPLED = 100
_BLOCK_BYTES = 2**20
# No single document holds this. It parts those that `jq .` prints one after another.
_DOCUMENT_END = re.compile(rb"\n[}\]]\s{0,100}\n(?=[{\[])")
_LONGEST_DOCUMENT_END = 104


class Record(NamedTuple):
    """One JSON value, not yet parsed, and where it begins."""

    file: str
    line: int
    raw: bytes
    multiline: bool = False
    """Whether it is a document laid out over several lines."""
    fault: Finding | None = None
    """Why the file cannot be read from here on. Such a record stands for all that is left."""

    def parse(self, *, unique_keys: bool = False) -> Any:
        """The record's data. Raises `BadRecord`."""
        if self.fault:
            raise BadRecord(self.fault)
        return parse(self.raw, self.line, unique_keys=unique_keys)


class _Unreadable(Exception):
    def __init__(self, message: str, code: str, line: int = 1) -> None:
        self.finding = Finding(message, code=code, line=line)


def read_records(
    files: Iterable[str], on_open: Callable[[str, IO[bytes]], None] | None = None
) -> Iterator[Record]:
    """The records of each file in turn, in constant memory. `-` is standard input."""
    for file in files:
        name, line = "<stdin>" if file == STDIN else file, 0
        try:
            with ExitStack() as stack:
                stream = (
                    sys.stdin.buffer if file == STDIN else stack.enter_context(open(file, "rb"))
                )
                if on_open:
                    on_open(name, stream)
                for record in _split(name, _unpacked(file, stream)):
                    line = record.line
                    yield record
            if not line and not names_lines(file):
                raise _Unreadable("the input is empty", "empty")
        except _Unreadable as error:
            yield Record(name, line + 1, b"", fault=error.finding)
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or f"bad gzip data: {error}"
            yield Record(name, line + 1, b"", fault=Finding(cause, code="unreadable"))


def names_gzip(file: str) -> bool:
    return file.lower().endswith(".gz")


def names_lines(file: str) -> bool:
    return file.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))


def _unpacked(file: str, stream: IO[bytes]) -> Any:
    if not names_gzip(file):
        return stream
    import gzip

    return gzip.open(stream)


def _split(name: str, stream: IO[bytes]) -> Iterator[Record]:
    lines = _filled_lines(name, stream)
    head: list[Record] = []
    if _is_document(name, lines, head):
        return _documents(head, stream)
    return chain(head, lines)


def _filled_lines(name: str, stream: IO[bytes]) -> Iterator[Record]:
    for number, raw in enumerate(iter(partial(stream.readline, MAX_RECORD_BYTES + 1), b""), 1):
        if len(raw) > MAX_RECORD_BYTES:
            raise _too_large(number)
        if number == 1:
            _refuse_other_encodings(raw)
        raw = raw.removeprefix(_BOM)  # On any line, since files get joined.
        if raw and not raw.isspace():
            yield Record(name, number, raw)


def _refuse_other_encodings(start: bytes) -> None:
    if start.startswith(_GZIP_MAGIC):
        raise _Unreadable("this is gzip data; end its name in .gz, or unpack it", "encoding")
    encoding = json.detect_encoding(start).upper()
    if start[:4].strip(b"\0") and not encoding.startswith("UTF-8"):
        raise _Unreadable(f"the encoding is {encoding}; save the file as UTF-8", "encoding")


def _too_large(line: int) -> _Unreadable:
    limit = f"{MAX_RECORD_BYTES // 2**20} MiB"
    message = f"a record is over the limit of {limit}; the rest of the file was not read"
    return _Unreadable(message, "too_large", line)


def _is_document(name: str, lines: Iterator[Record], head: list[Record]) -> bool:
    """Tells a document of many lines from JSON Lines, even where these begin with bad ones.

    No document has a whole value on its first line, on its last, or on two lines running.
    The lines that it took to tell are added to `head`.
    """
    after_whole, size = True, 0
    for record in lines:
        head.append(record)
        if names_lines(name) and head[0].raw.strip() not in (b"{", b"["):
            return False
        whole = _is_whole(record)
        if whole and after_whole:
            return False
        after_whole, size = whole, size + len(record.raw)
        if len(head) == _LINES_SAMPLED or size > MAX_RECORD_BYTES:
            return True
    return len(head) > 1 and not after_whole


def _is_whole(record: Record) -> bool:
    try:
        return record.raw[0] in b"{[" and record.parse() is not None
    except BadRecord:
        return False


def _documents(head: list[Record], stream: IO[bytes]) -> Iterator[Record]:
    name, line = head[0].file, head[0].line
    text, searched, next_line = bytearray(), 0, line
    for record in head:
        text += b"\n" * (record.line - next_line) + record.raw
        next_line = record.line + 1
    while True:
        while end := _DOCUMENT_END.search(text, searched):
            raw = bytes(text[: end.end()])
            yield Record(name, line, raw, multiline=True)
            del text[: len(raw)]
            line, searched = line + raw.count(b"\n"), 0
        if len(text) > MAX_RECORD_BYTES:
            raise _too_large(line)
        searched = max(0, len(text) - _LONGEST_DOCUMENT_END)
        if not (block := stream.read(_BLOCK_BYTES)):
            break
        text += block
    yield Record(name, line, bytes(text), multiline=True)
