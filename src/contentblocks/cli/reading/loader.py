"""Turns the records of files into canonical objects, whatever their layout and their envelope."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import Any

from ..files.envelopes import Envelope, envelope_of, repeated_id
from ..files.joining import joined
from ..files.json_text import parse
from ..files.records import Layout, Record
from ..findings import BadRecord, Finding
from ..formats import AUTO, CANONICAL
from . import captures, guessing
from .logs import Log
from .reader import Loaded, Reader
from .shapes import Shape

_RECORDS_SAMPLED = 8
_LAYOUTS = {
    None: "",
    Layout.ITEM: ", an array of records",
    Layout.MESSAGES: ", a history with a message on each line",
    Layout.HISTORY: ", the lines of a History",
    Layout.LOG: ", a log",
    Layout.EVENTS: ", the stream of one reply",
    Layout.FRAMES: ", the stream of one reply",
}


@dataclass(frozen=True, slots=True)
class Loader:
    """The format of `reader` may be `AUTO`."""

    reader: Reader
    at: str | None = None
    """The JSON Pointer of each record in its envelope."""
    joins_messages: bool = True
    """False where each line of a history can be handled alone."""
    wants_requests: bool = False
    """Whether to take the request of an envelope that has the reply too."""
    unique_keys: bool = False
    """Whether an object that repeats a key is bad."""
    unique_ids: bool = False
    """Whether a batch's line that repeats an id is bad. Otherwise it gets a warning."""

    def records(self, lines: Iterable[Record]) -> Iterator[Record]:
        """Runs before the records are handed out, so that every worker gets the same guess."""
        records = joined(lines, self.at, self.joins_messages, self.unique_keys)
        if self.reader.format != AUTO:
            return records
        files = groupby(records, attrgetter("file", "reading"))
        return chain.from_iterable(self._with_format(of_file) for _, of_file in files)

    def load(self, record: Record) -> Loaded:
        """Raises `BadRecord`."""
        if not record.is_whole_file:
            loaded = self._load_record(record)
        elif record.layout is Layout.HISTORY:
            loaded = self._load_history(record)
        elif record.layout in (Layout.LOG, Layout.MESSAGES):
            loaded = self._load_log(record)
        else:
            loaded = self._load_stream(record)
        value, shape, format, _, envelope, notes, left_behind = loaded
        if self.reader.format == AUTO:
            within = "" if not envelope else f", at {envelope.pointer} of each"
            notes = (_read_as(format, _LAYOUTS[record.layout], within), *notes)
        if envelope and (line_id := envelope.batch_id) is not None:
            level = "error" if self.unique_ids else "warning"
            notes += (repeated_id(line_id, f"input {record.reading}", level),)
        return Loaded(value, shape, format, record, envelope, notes, left_behind)

    def _with_format(self, records: Iterator[Record]) -> Iterator[Record]:
        """A file whose first records are nothing known gets one message, and is read no further."""
        head = list(islice(records, _RECORDS_SAMPLED))
        if head[0].is_whole_file:
            yield from chain(head, records)
            return
        formats: list[str] = []
        is_known = False
        for record in head:
            try:
                data, envelope = self._unwrapped(record.parse())
            except BadRecord as error:
                is_known |= error.findings[0].code == "provider_error"
                continue
            narrowed = [name for name in formats if guessing.fits_clues(data, name)]
            formats = narrowed or formats or _formats_of(data, envelope)
            is_known = is_known or bool(formats or _nearest(data, envelope))
        if not is_known:
            fault = guessing.unreadable(head[0]) if not self.at else self._fault_at(head[0])
            yield head[0]._replace(fault=fault._replace(line=fault.line or head[0].line))
            return
        guess = formats[0] if formats else None
        for record in chain(head, records):
            yield Record(*record[:-1], guess)

    def _fault_at(self, record: Record) -> Finding:
        try:
            return guessing.unknown_record(self._unwrapped(record.parse())[0])
        except BadRecord as error:
            return error.findings[0]

    def _unwrapped(self, data: Any) -> tuple[Any, Envelope | None]:
        """A span's attribute, or a database's column, often has the record as JSON text."""
        envelope = envelope_of(data, self.at, self.wants_requests)
        inner = envelope.record if envelope else data
        if envelope and type(inner) is str:
            inner = parse(inner.encode(errors="surrogatepass"), 0, unique_keys=self.unique_keys)
        return inner, envelope

    def _load_record(self, record: Record) -> Loaded:
        data, envelope = self._unwrapped(record.parse(unique_keys=self.unique_keys))
        if envelope is None:
            return self._read(self.reader, data, record.format, None)
        try:
            return self._read(self.reader, data, record.format, envelope)._replace(
                envelope=envelope
            )
        except BadRecord as error:
            inside = [each._replace(path=envelope.pointer + each.path) for each in error.findings]
            raise BadRecord(*inside) from None

    def _read(
        self, reader: Reader, data: Any, guess: str | None, envelope: Envelope | None
    ) -> Loaded:
        if reader.format != AUTO:
            return reader.read(data)
        if guess:
            try:
                return _of_format(reader, guess).read(data)
            except BadRecord:
                pass  # The file mixes formats, or this record is bad.
        names = _formats_of(data, envelope)
        name = names[0] if names else guess or _nearest(data, envelope)
        if name is None:
            raise BadRecord(guessing.unknown_record(data))
        return _of_format(reader, name).read(data)

    def _load_history(self, record: Record) -> Loaded:
        from .histories import load_history  # Slow to import, and seldom needed.

        if self.reader.format not in (AUTO, CANONICAL):
            message = (
                f"this is not {self.reader.format}, but a History's lines: try --from canonical"
            )
            raise BadRecord(Finding(message, code="wrong_format"))
        return load_history(record, self.reader.unknown, self.unique_keys)

    def _load_log(self, record: Record) -> Loaded:
        log = Log(record, self.at, self.unique_keys)
        reader = replace(self.reader, model=self.reader.model or log.model, written_as=None)
        try:
            loaded = self._read(reader, log.messages(), log.format, None)
        except BadRecord as error:
            places = [log.place_of(each.path) for each in error.findings]
            found = zip(error.findings, places, strict=True)
            raise BadRecord(*(it._replace(line=at[0], path=at[1]) for it, at in found)) from None
        if log.is_bare:
            return loaded._replace(shape=Shape.LINES)
        alone = replace(reader, format=loaded.format)
        log.put_metadata(loaded.conversation, alone.count_blocks)
        return loaded._replace(shape=Shape.LOG)

    def _load_stream(self, record: Record) -> Loaded:
        events, reader = captures.events_in(record), self.reader
        found = captures.format_of(events) or (
            "bedrock" if record.layout is Layout.FRAMES else None
        )
        format = found if reader.format == AUTO else reader.format
        if format is None or format == CANONICAL or format != (found or format):
            advice = f"of {found}: try --from {found}" if found else "that no format has"
            raise BadRecord(Finding(f"this is a stream of events {advice}", code="wrong_format"))
        return _of_format(reader, format).read_events(events)


def _formats_of(data: Any, envelope: Envelope | None) -> list[str]:
    names = guessing.formats_that_read(data)
    usual = envelope.batch.formats if envelope and envelope.batch else ()
    return sorted(names, key=lambda name: name not in usual)


def _nearest(data: Any, envelope: Envelope | None) -> str | None:
    usual = envelope.batch.formats[0] if envelope and envelope.batch else None
    return guessing.nearest_format(data) or usual


@lru_cache(maxsize=64)
def _of_format(reader: Reader, format: str) -> Reader:
    return replace(reader, format=format)


@lru_cache(maxsize=64)
def _read_as(format: str, layout: str, within: str) -> Finding:
    return Finding(f"read as {format}{layout}{within}", code="format", level="note")
