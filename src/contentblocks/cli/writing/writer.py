"""Turns canonical objects back into a record's data, in the shape that it came in."""

from dataclasses import dataclass
from typing import Any

from ...formats.registry import load_format
from ...formats.wire.arguments import compact
from ...model import Conversation, Response, ValidationError
from ...reports import Change, LossError
from ...requests import write_request
from ...serving import write_response
from ..files.envelopes import batch_for, batch_line, id_in, keys_left_behind, repeated_id
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..formats import CANONICAL
from ..reading.reader import Loaded
from ..reading.shapes import Shape, messages_key

# What a writer adds to any request, so that bare messages are whole without it.
_SUPPLIED_KEYS = frozenset(["model", "max_tokens", "stream", "settings", "provider_options"])


class Lines(list[Any]):
    """Values that each get a line of their own."""


@dataclass(frozen=True, slots=True)
class Writer:
    """Writes records in one format. The options are those of `write_request`."""

    format: str = CANONICAL
    model: str | None = None
    vendor: str | None = None
    lossy: bool = False
    version: str | None = None
    batch: bool | None = None
    """Whether to write the lines of a batch; None where that is as the input has it."""

    def write(self, loaded: Loaded) -> tuple[Any, list[Finding]]:
        """The data, and the changes that it took. Raises `BadRecord`."""
        try:
            body, changes = self._body(loaded)
        except LossError as error:
            raise BadRecord(*(loaded.finding(loss).refused() for loss in error.changes)) from None
        except ValidationError as error:
            raise BadRecord(Finding.of(error)._replace(canonical=True)) from None
        envelope = loaded.envelope
        is_batch = bool(envelope and envelope.batch) if self.batch is None else self.batch
        is_same = self.format == loaded.format and self.batch is None
        is_plain_envelope = envelope and not (envelope.batch or is_batch)
        stays_in_envelope = envelope and (
            is_same or (is_plain_envelope and self.format != CANONICAL)
        )
        is_bare = loaded.shape in (Shape.LIST, Shape.MESSAGE, Shape.LINES)
        if is_bare and not is_batch and (stays_in_envelope or not envelope):
            body, changes = self._unwrapped(body, changes, loaded.shape)
        findings = [loaded.finding(change) for change in changes]
        if envelope and stays_in_envelope:
            inner = compact(body) if type(envelope.record) is str else body
            return envelope.around(inner), findings + _if_repeated(envelope.batch_id)
        if self.format == CANONICAL:
            return loaded.with_envelope_as_metadata().to_dict() if envelope else body, findings
        batch = batch_for(self.format) if is_batch else None
        if batch:
            is_reply = isinstance(loaded.value, Response)
            body = batch_line(batch, self.format, line_id := _id_of(loaded), body, is_reply)
            findings += _if_repeated(line_id)
        if envelope:
            findings += keys_left_behind(envelope, keeps_id=batch is not None)
        return body, findings + _lines_left_behind(loaded)

    def _body(self, loaded: Loaded) -> tuple[Any, list[Change]]:
        if self.format == CANONICAL:
            return loaded.value.to_dict(), []
        if isinstance(loaded.value, Response):
            format = load_format(self.format)
            if format.write_response or format.reply_writer:
                return write_response(
                    loaded.value,
                    self.format,
                    lossy=self.lossy,
                    model=self.model,
                    vendor=self.vendor,
                )
            message = f"a response cannot be written as {self.format}; use --to canonical"
            raise BadRecord(Finding(message, code="format"))
        return write_request(
            loaded.value,
            self.format,
            model=self.model,
            vendor=self.vendor,
            lossy=self.lossy,
            version=self.version,
        )

    def _unwrapped(
        self, body: Any, changes: list[Change], shape: Shape
    ) -> tuple[Any, list[Change]]:
        """The messages alone or, where that would leave something out, the next larger shape."""
        messages, key = body, messages_key(self.format)
        if type(body) is dict:
            if body.keys() - _SUPPLIED_KEYS != {key} or type(body[key]) is not list:
                return body, [*changes, _widened(shape, "whole request")]
            messages = body[key]
        changes = [change for change in changes if not change.path.startswith("/settings")]
        if shape is not Shape.MESSAGE:
            return Lines(messages) if shape is Shape.LINES else messages, changes
        if len(messages) == 1:
            return messages[0], changes
        return messages, [*changes, _widened(shape, Shape.LIST.value)]


def write_back(
    loaded: Loaded, edited: Conversation | None, lossy: bool
) -> tuple[Any, list[Finding]]:
    """The record as the kind of file that it came from; `edited` is None where nothing changed."""
    record = loaded.record
    assert record is not None
    if loaded.is_stored_history:
        return _stored_again(record, edited)
    if edited is None:
        lines = Lines(part.parse() for part in record.parts)
        return lines or record.parse(), _if_repeated(
            loaded.envelope.batch_id if loaded.envelope else None
        )
    if loaded.shape is Shape.LOG:
        # Its lines refer to each other in ways that only the agent that wrote them defines.
        message = "an agent's log cannot be edited; use `convert` first, which keeps all of it"
        raise BadRecord(Finding(message, code="format"))
    return Writer(loaded.format, lossy=lossy).write(loaded._replace(value=edited))


def _stored_again(record: Record, edited: Conversation | None) -> tuple[Lines, list[Finding]]:
    """As a `History` does it: the conversation is appended, and replaces the lines before it."""
    lines = Lines(part.data for part in record.parts if part.data is not None)
    if edited is not None:
        lines.append(edited.to_dict())
    return lines, [
        Finding("this line is torn; it is left out", "", "stored-lines", "omitted", line=part.line)
        for part in record.parts
        if part.data is None
    ]


def _if_repeated(line_id: str | None) -> list[Finding]:
    return [] if line_id is None else [repeated_id(line_id, "output")]


def _id_of(loaded: Loaded) -> str:
    """That of its envelope, also after a stay in the canonical form; else its own, or its place."""
    value, record = loaded.value, loaded.record
    metadata = value.message.metadata if isinstance(value, Response) else value.metadata
    found = id_in(loaded.envelope.own_keys() if loaded.envelope else metadata or {})
    place = f"{record.reading}-{record.line}-{record.item}" if record else "0"
    return str(found if found is not None else value.id or f"record-{place}")


def _lines_left_behind(loaded: Loaded) -> list[Finding]:
    if loaded.shape is not Shape.LOG:
        return []
    count = len((loaded.conversation.metadata or {}).get("other_lines", ()))
    lines = f", and {count:,} of its lines," if count else ""
    message = f"the log's own keys{lines} are no part of the conversation"
    return [Finding(f"{message}; they are left out", code="envelope", level="omitted")]


def _widened(shape: Shape, larger: str) -> Change:
    return Change("adapted", "", f"a {shape.value} had to become a {larger}", "record-shape")
