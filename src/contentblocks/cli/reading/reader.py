"""Turns a record's data into canonical objects, or says which format it is in instead."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...adapt.adapting import note_as_sent
from ...detection import read_content
from ...formats.bodies import translate_request
from ...formats.clues import clue_against
from ...formats.registry import load_format
from ...model import Conversation, Response, Unknown, ValidationError, list_errors
from ...reports import Change, Problem, ProviderError
from ...responses import read_response
from ...streams import read_stream
from ..files.envelopes import Envelope
from ..files.records import Layout, Record
from ..findings import BadRecord, Finding
from ..formats import CANONICAL
from .guessing import formats_that_read
from .shapes import Shape, clues_of, definition_of, messages_key, shape_of

_MOST_SUGGESTED = 3
_PLACES_THAT_SHOW_A_FORMAT = ("/system", "/tools")


class Loaded(NamedTuple):
    """A record as canonical objects, and the form that it came in."""

    value: Conversation | Response
    shape: Shape
    format: str
    record: Record | None = None
    envelope: Envelope | None = None
    notes: tuple[Finding, ...] = ()
    """What there is to say of how it was read."""
    left_behind: tuple[Finding, ...] = ()
    """What the file has besides `value`, and so what is written from that lacks."""

    @property
    def is_stored_history(self) -> bool:
        return self.record is not None and self.record.layout is Layout.HISTORY

    @property
    def conversation(self) -> Conversation:
        """Raises `BadRecord` for a response."""
        if isinstance(self.value, Response):
            raise BadRecord(Finding("expected a conversation, found a response", code="format"))
        return self.value

    def with_envelope_as_metadata(self) -> Conversation | Response:
        value = self.value
        if self.envelope and (keys := self.envelope.own_keys()):
            holder = value.message if isinstance(value, Response) else value
            holder.metadata = keys | (holder.metadata or {})
        return value

    def finding(self, report: Change | Problem) -> Finding:
        """What the library says of the conversation, as said of the record."""
        canonical = self.format != CANONICAL or self.shape in (Shape.LINES, Shape.LOG)
        canonical |= self.is_stored_history
        path = report.path
        if not canonical:
            path = (self.envelope.pointer if self.envelope else "") + self.shape.pointer(path)
        if isinstance(report, Change):
            return Finding(report.message, path, report.code, report.kind, canonical)
        message = f"{report.message}; {report.remedy}"
        return Finding(message, path, report.code, report.severity, canonical)


@dataclass(frozen=True, slots=True)
class Reader:
    """Reads records of one format. The options are those of `read_response`."""

    format: str = CANONICAL
    model: str | None = None
    vendor: str | None = None
    candidate: int | None = None
    written_as: str | None = CANONICAL
    """What the records are written as next. Only that format or storage needs as-sent digests."""
    unknown: Unknown = "refuse"

    def read(self, data: Any) -> Loaded:
        """Raises `BadRecord`."""
        path = None if self.format == CANONICAL else clue_against(data, clues_of(self.format))
        if path is not None and (names := _likely_formats(data)):
            message = f"this is not {self.format}; {_suggestion(names, 'try')}"
            raise BadRecord(Finding(message, path, "wrong_format"))
        shape = shape_of(data, self.format)
        try:
            return Loaded(self._build(data, shape), shape, self.format)
        except ProviderError as error:
            raise BadRecord(_refusal(error)) from None
        except ValidationError as error:
            raise BadRecord(*self._explain(data, shape, _refusal(error))) from None

    def read_events(self, events: list[Any]) -> Loaded:
        """Raises `BadRecord`."""
        format = self.format
        if load_format(format).assembler is None:
            raise BadRecord(Finding(f"this is a stream, and {format} has none", code="format"))
        try:
            reply = read_stream(
                events, format, model=self.model, vendor=self.vendor, candidate=self.candidate
            )
        except (ProviderError, ValidationError) as error:
            raise BadRecord(_refusal(error)) from None
        cut = Finding("the stream is cut off", code="incomplete", level="warning")
        notes = (cut,) if reply.finish_reason == "incomplete" else ()
        return Loaded(reply, Shape.RESPONSE, format, notes=notes)

    def count_blocks(self, message: Any) -> int:
        """Of one message of a history that was read."""
        body = {messages_key(self.format): [message]}
        if self.format == CANONICAL:
            return len(message["content_blocks"])
        conversation, _ = translate_request(body, self.format, self.model, self.vendor)
        return sum(len(each.content_blocks) for each in conversation.messages)

    def _build(self, data: Any, shape: Shape) -> Conversation | Response:
        format, model, vendor = self.format, self.model, self.vendor
        body = shape.wrap(data, messages_key(format))
        if format == CANONICAL:
            return (Response if shape is Shape.RESPONSE else Conversation).from_dict(
                body, unknown=self.unknown
            )
        if shape is Shape.RESPONSE:
            if load_format(format).read_response is None:
                raise BadRecord(
                    Finding(f"this is no request, and {format} has no replies", code="format")
                )
            return read_response(body, format, model=model, vendor=vendor, candidate=self.candidate)
        conversation, target = read_content(body, format, model, vendor)
        if self.written_as in (CANONICAL, format):
            note_as_sent(conversation, target)
        return conversation

    def _explain(self, data: Any, shape: Shape, error: Finding) -> list[Finding]:
        key = messages_key(self.format)
        finding = error._replace(path=shape.pointer(error.path, key))
        if self.format == CANONICAL:
            return canonical_faults(data, "try", self.unknown) or [finding]
        # A bad setting tells nothing: other formats would only keep it as an unknown key.
        places = (f"/{key}", *_PLACES_THAT_SHOW_A_FORMAT)
        shows_format = (
            type(data) is list or shape is not Shape.CONVERSATION or error.path.startswith(places)
        )
        if shows_format and (names := [it for it in _likely_formats(data) if it != self.format]):
            return [_with_advice(finding, _suggestion(names, "try"))]
        return [finding]


def _refusal(error: ProviderError | ValidationError) -> Finding:
    """In the command line's words. A provider's own may quote content."""
    if isinstance(error, ProviderError):
        message = "this has the provider's report of an error, and no whole reply"
        return Finding(message, code="provider_error")
    return Finding(error.message.replace("candidate=", "--candidate "), error.path, error.code)


def canonical_faults(data: Any, command: str, unknown: Unknown) -> list[Finding]:
    """All that is wrong with a canonical record. `command` goes before a suggested `--from`."""
    shape = shape_of(data)
    errors = list_errors(shape.wrap(data), definition_of(shape), unknown=unknown)
    if not errors:
        return []
    findings = [Finding(error.message, shape.pointer(error.path), error.code) for error in errors]
    return advice_on(data, findings, command)


def advice_on(data: Any, findings: list[Finding], command: str) -> list[Finding]:
    """The faults of a record that was to be canonical or, if it is something else, what it is."""
    if clue_against(data, clues_of(CANONICAL)) is not None and (names := _likely_formats(data)):
        # Every message would have the same errors, and the first is enough.
        return [_with_advice(findings[0], _suggestion(names, command))]
    return findings


def _likely_formats(data: Any) -> list[str]:
    return formats_that_read(data)[:_MOST_SUGGESTED]


def _suggestion(names: list[str], command: str) -> str:
    return f"it reads as {' or '.join(names)}: {command} --from {names[0]}"


def _with_advice(finding: Finding, advice: str) -> Finding:
    return finding._replace(message=f"{finding.message}; {advice}", code="wrong_format")
