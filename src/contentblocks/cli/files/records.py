"""Splits files into records: one for each line of JSON Lines, each item of an array, or a document."""

import codecs
import io
import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from enum import Enum
from functools import partial
from itertools import chain
from typing import IO, Any, NamedTuple

from ...formats.wire.aws_frames import Frames
from ..findings import BadRecord, Finding
from .arrays import BadArray, Items
from .json_text import parse
from .kinds import is_record

MAX_RECORD_BYTES = 128 * 2**20
STDIN = "-"

_BOM = b"\xef\xbb\xbf"
_GZIP_MAGIC = b"\x1f\x8b"
_LINES_SAMPLED = 100
_BLOCK_BYTES = 2**20
_OPENING_BYTES = 2**12
_FRAME_PRELUDE_BYTES = 12
# No single document holds this. It parts those that `jq .` prints one after another.
_DOCUMENT_END = re.compile(rb"\n[}\]]\s{0,100}\n(?=[{\[])")
_LONGEST_DOCUMENT_END = 104


class Layout(Enum):
    """How a record stands in its file, unless it is a line or a document of its own."""

    ITEM = "it is an item of an array"
    MESSAGES = "each line is a message"
    HISTORY = "it is the lines that a `History` stored"
    LOG = "some lines hold a message"
    EVENTS = "it is a stream"
    FRAMES = "it is a stream in AWS's binary frames"


class Record(NamedTuple):
    """One JSON value, not yet parsed, and where it begins."""

    file: str
    line: int
    raw: bytes
    multiline: bool = False
    """Whether it is a document laid out over several lines."""
    fault: Finding | None = None
    """Why the file cannot be read from here on. Such a record stands for all that is left."""
    reading: int = 0
    """Counts the files, since one may be named twice."""
    layout: Layout | None = None
    item: int = 0
    """Its position in its array."""
    parts: tuple["Record", ...] = ()
    """The records that were joined into this one."""
    data: Any = None
    """What `raw` holds, where joining has had to parse it."""
    format: str | None = None
    """The guess of `--from auto` for its file."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def is_whole_file(self) -> bool:
        return self.layout not in (None, Layout.ITEM)

    def parse(self, *, unique_keys: bool = False) -> Any:
        """The record's data. Raises `BadRecord`."""
        if self.fault:
            raise BadRecord(self.fault)
        if self.data is not None:
            return self.data
        if self.layout is Layout.FRAMES:
            message = "this is a stream in AWS's binary frames: try --from auto"
            raise BadRecord(Finding(message, code="wrong_format"))
        return parse(self.raw, self.line, unique_keys=unique_keys)

    def values(self, *, unique_keys: bool = False) -> Iterator[tuple[int, Any]]:
        """For joined records: the line and the data of each, or of each item of the one array."""
        for part in self.parts:
            try:
                data = part.parse(unique_keys=unique_keys)
            except BadRecord as error:
                found = [each._replace(line=each.line or part.line) for each in error.findings]
                raise BadRecord(*found) from None
            is_array = type(data) is list and len(self.parts) == 1
            yield from ((part.line, value) for value in (data if is_array else [data]))


class _Unreadable(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class _Rewound(io.RawIOBase):
    """A stream, with the bytes that were taken from its start put back."""

    def __init__(self, head: bytes, stream: Any) -> None:
        self._head, self._stream = io.BytesIO(head), stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._stream.readinto1(buffer)


def read_records(
    files: Iterable[str],
    on_open: Callable[[str, IO[bytes]], None] | None = None,
    at: str | None = None,
) -> Iterator[Record]:
    """The records of each file in turn, in constant memory. `-` is standard input."""
    for reading, file in enumerate(files):
        name, line = "<stdin>" if file == STDIN else file, 0
        try:
            with ExitStack() as stack:
                stream = (
                    sys.stdin.buffer if file == STDIN else stack.enter_context(open(file, "rb"))
                )
                if on_open:
                    on_open(name, stream)
                for record in _split(
                    Record(name, 1, b"", reading=reading), _unpacked(file, stream), at
                ):
                    line = record.line
                    yield record
            if not line and not names_lines(file):
                raise _Unreadable(Finding("the input is empty", code="empty", line=1))
        except _Unreadable as error:
            yield Record(name, line + 1, b"", fault=error.finding, reading=reading)
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or f"bad gzip data: {error}"
            fault = Finding(cause, code="unreadable")
            yield Record(name, line + 1, b"", fault=fault, reading=reading)


def names_gzip(file: str) -> bool:
    return file.lower().endswith(".gz")


def names_lines(file: str) -> bool:
    return file.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))


def _unpacked(file: str, stream: IO[bytes]) -> Any:
    if not names_gzip(file):
        return stream
    import gzip

    return gzip.open(stream)


def _split(start: Record, stream: IO[bytes], at: str | None) -> Iterator[Record]:
    opening = stream.readline(_BLOCK_BYTES)
    if opening.startswith(
        b"\0"
    ):  # As a frame's length does, in which a line feed is no line's end.
        opening += stream.read(_FRAME_PRELUDE_BYTES)
        if _opens_frame(opening[:_FRAME_PRELUDE_BYTES]):
            raw = opening + stream.read(MAX_RECORD_BYTES)
            if len(raw) > MAX_RECORD_BYTES:
                raise _Unreadable(too_large(1))
            return iter([start._replace(raw=raw, layout=Layout.FRAMES)])
    while len(opening) < _OPENING_BYTES and not opening.removeprefix(_BOM).strip():
        if not (more := stream.readline(_BLOCK_BYTES)):
            break
        opening += more
    if opening.removeprefix(_BOM).lstrip().startswith(b"["):
        items = Items(opening, stream, MAX_RECORD_BYTES)
        if is_record(items.first(), at):
            return _items(start._replace(layout=Layout.ITEM), items)
        opening = items.read_so_far()
    stream = io.BufferedReader(_Rewound(opening, stream), _BLOCK_BYTES // 16)
    lines = _filled_lines(start, stream)
    head: list[Record] = []
    if _is_document(start.file, lines, head):
        return _documents(head, stream)
    return chain(head, lines)


def _opens_frame(prelude: bytes) -> bool:
    """Its checksum tells."""
    try:
        list(Frames().events(prelude))
    except ValueError:
        return False
    return len(prelude) == _FRAME_PRELUDE_BYTES


def _items(start: Record, items: Items) -> Iterator[Record]:
    try:
        for index, (line, raw) in enumerate(items):
            yield start._replace(line=line, raw=raw, multiline=b"\n" in raw, item=index)
    except BadArray as bad:
        fault = Finding(f"not valid JSON: {bad.cause}", code="bad_json", line=bad.line)
        if bad.raw is not None and len(bad.raw) > MAX_RECORD_BYTES:
            fault = too_large(bad.line)
        elif bad.raw is not None:
            try:
                parse(bad.raw, bad.line)
            except BadRecord as error:
                fault = error.findings[0]
        raise _Unreadable(fault) from None


def _filled_lines(start: Record, stream: IO[bytes]) -> Iterator[Record]:
    name, reading = start.file, start.reading
    for number, raw in enumerate(iter(partial(stream.readline, MAX_RECORD_BYTES + 1), b""), 1):
        if len(raw) > MAX_RECORD_BYTES:
            raise _Unreadable(too_large(number))
        if number == 1:
            _refuse_other_encodings(raw)
        raw = raw.removeprefix(_BOM)  # On any line, since files get joined.
        if raw and not raw.isspace():
            yield Record(name, number, raw, False, None, reading)


def _refuse_other_encodings(start: bytes) -> None:
    if start.startswith(_GZIP_MAGIC):
        message = "this is gzip data; end its name in .gz, or unpack it"
        raise _Unreadable(Finding(message, code="encoding", line=1))
    encoding = json.detect_encoding(start).upper()
    if not start[:4].strip(b"\0") or encoding.startswith("UTF-8"):
        return
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(start[:16])
    except UnicodeError:
        text = "\0"
    is_text = "".join(text.split()).isprintable()
    advice = f"the encoding is {encoding}; save the file as UTF-8"
    message = advice if is_text else "this is binary data, and neither JSON nor a stream's frames"
    raise _Unreadable(Finding(message, code="encoding", line=1))


def too_large(line: int) -> Finding:
    limit = f"{MAX_RECORD_BYTES // 2**20} MiB"
    message = f"a record is over the limit of {limit}; the rest of the file was not read"
    return Finding(message, code="too_large", line=line)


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
    first, line = head[0]._replace(multiline=True), head[0].line
    text, searched, next_line = bytearray(), 0, line
    for record in head:
        text += b"\n" * (record.line - next_line) + record.raw
        next_line = record.line + 1
    while True:
        while end := _DOCUMENT_END.search(text, searched):
            raw = bytes(text[: end.end()])
            yield first._replace(line=line, raw=raw)
            del text[: len(raw)]
            line, searched = line + raw.count(b"\n"), 0
        if len(text) > MAX_RECORD_BYTES:
            raise _Unreadable(too_large(line))
        searched = max(0, len(text) - _LONGEST_DOCUMENT_END)
        if not (block := stream.read(_BLOCK_BYTES)):
            break
        text += block
    yield first._replace(line=line, raw=bytes(text))
