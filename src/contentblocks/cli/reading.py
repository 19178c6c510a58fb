"""Turns a record's data into canonical objects, or says which format it is in instead."""

from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from ..formats.registry import load_format
from ..formats.requests import read_request
from ..formats.responses import read_response
from ..model import Conversation, Response, ValidationError, list_errors
from ..reports import Change, Problem, ProviderError
from .findings import SURPRISES, BadRecord, Finding
from .shapes import Shape, shape_of
from .signs import ALL_FORMATS, CANONICAL, messages_key, signs_in

_MOST_SUGGESTED = 3
_TELLING_PLACES = ("/messages", "/contents", "/input", "/system", "/tools")


class Loaded(NamedTuple):
    """A record as canonical objects, and the form that it came in."""

    value: Conversation | Response
    shape: Shape
    format: str

    @property
    def conversation(self) -> Conversation:
        """Raises `BadRecord` for a response."""
        if isinstance(self.value, Response):
            raise BadRecord(Finding("expected a conversation, found a response", code="format"))
        return self.value

    def finding(self, report: Change | Problem) -> Finding:
        """What the library says of the conversation, as said of the record."""
        canonical = self.format != CANONICAL
        path = report.path if canonical else self.shape.pointer(report.path)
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

    def read(self, data: Any) -> Loaded:
        """Raises `BadRecord`."""
        path = None if self.format == CANONICAL else _sign_against(data, self.format)
        if path is not None:
            if names := _likely_formats(data):
                message = f"this is not {self.format}; {_suggestion(names, 'try')}"
                raise BadRecord(Finding(message, path, "wrong_format"))
        shape = self._shape_of(data)
        try:
            return Loaded(self._build(data, shape), shape, self.format)
        except ProviderError:
            message = "this is the provider's report of an error, not a reply"
            raise BadRecord(Finding(message, code="provider_error")) from None
        except ValidationError as error:
            raise BadRecord(*self._explain(data, shape, error)) from None

    def accepts(self, data: Any) -> bool:
        try:
            self._build(data, self._shape_of(data))
        except (ProviderError, *SURPRISES):  # A ValidationError is a ValueError.
            return False
        return True

    def _shape_of(self, data: Any) -> Shape:
        shape = shape_of(data, self.format)
        return Shape.CONVERSATION if shape is Shape.LIST and self._takes_arrays() else shape

    def _takes_arrays(self) -> bool:
        return self.format != CANONICAL and list in load_format(self.format).body_types

    def _build(self, data: Any, shape: Shape) -> Conversation | Response:
        format, model, vendor = self.format, self.model, self.vendor
        body = shape.wrap(data, messages_key(format))
        if format == CANONICAL:
            return (Response if shape is Shape.RESPONSE else Conversation).from_dict(body)
        if shape is Shape.RESPONSE:
            return read_response(body, format, model=model, vendor=vendor, candidate=self.candidate)
        return read_request(body, format, model=model, vendor=vendor)

    def _explain(self, data: Any, shape: Shape, error: ValidationError) -> list[Finding]:
        message = error.message.replace("candidate=", "--candidate ")
        finding = Finding(message, shape.pointer(error.path), error.code)
        if self.format == CANONICAL:
            return canonical_faults(data, "try") or [finding]
        # A bad setting tells nothing: other formats would only keep it as an unknown key.
        if shape is not Shape.CONVERSATION or error.path.startswith(_TELLING_PLACES):
            if names := _likely_formats(data):
                return [_with_advice(finding, _suggestion(names, "try"))]
        return _batch_of_records(data) or [finding]


def canonical_faults(data: Any, command: str) -> list[Finding]:
    """All that is wrong with a canonical record. `command` goes before a suggested `--from`."""
    shape = shape_of(data)
    errors = list_errors(
        shape.wrap(data), "Response" if shape is Shape.RESPONSE else "Conversation"
    )
    if not errors:
        return []
    findings = [Finding(error.message, shape.pointer(error.path), error.code) for error in errors]
    return advice_on(data, findings, command)


def advice_on(data: Any, findings: list[Finding], command: str) -> list[Finding]:
    """The faults of a record that was to be canonical or, if it is something else, what it is."""
    if _sign_against(data, CANONICAL) is not None and (names := _likely_formats(data)):
        # Every message would have the same errors, and the first is enough.
        return [_with_advice(findings[0], _suggestion(names, command))]
    return _batch_of_records(data) or findings


def _sign_against(data: Any, format: str) -> str | None:
    """The place of the first thing that `format` cannot have."""
    return next((path for path, formats in signs_in(data) if format not in formats), None)


def _likely_formats(data: Any) -> list[str]:
    """Those that fit every sign, and whose readers take the record."""
    fitting = set(ALL_FORMATS).intersection(*(formats for _, formats in signs_in(data)))
    names = (name for name in ALL_FORMATS if name in fitting and Reader(name).accepts(data))
    return list(islice(names, _MOST_SUGGESTED))


def _suggestion(names: list[str], command: str) -> str:
    return f"it reads as {' or '.join(names)}: {command} --from {names[0]}"


def _with_advice(finding: Finding, advice: str) -> Finding:
    return finding._replace(message=f"{finding.message}; {advice}", code="wrong_format")


def _batch_of_records(data: Any) -> list[Finding]:
    first = data[0] if type(data) is list and data else None
    if type(first) is list or (type(first) is dict and "role" not in first and "messages" in first):
        message = "expected a message, found a whole record; put one on each line: jq -c '.[]'"
        return [Finding(message, "/0", "wrong_format")]
    return []
