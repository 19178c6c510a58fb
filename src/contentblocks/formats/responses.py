"""Reading replies, whole or streamed."""

from collections.abc import Iterable
from typing import Any

from ..model import Response
from ..reports import FormatError, ProviderError, quote
from .bodies import read_body
from .registry import load_format
from .wire.reading import Misfit, kind_of
from .wire.replies import Delta
from .wire.values import Wire, copied


def read_response(
    body: Any,
    format: str,
    *,
    model: str | None = None,
    vendor: str | None = None,
    candidate: int | None = None,
) -> Response:
    """Read a reply, given as JSON data or as the official SDK's object.

    `model` and `vendor` are as for `read_request`. `candidate` picks one of several.

    Raises `ProviderError` for an error body, and `FormatError` for a body of another format.
    """
    read = load_format(format).read_response
    return read_body(
        lambda body, target: read(body, target, candidate), body, format, model, vendor
    )


class StreamReader:
    """Puts a streamed reply together. It does no I/O: feed it events from any loop."""

    def __init__(
        self,
        format: str,
        *,
        model: str | None = None,
        vendor: str | None = None,
        candidate: int | None = None,
    ) -> None:
        assembler = load_format(format).assembler
        if assembler is None:
            raise ValueError(f"{format} has no streams")
        self._assembler = assembler(candidate)
        self._format, self._model, self._vendor = format, model, vendor
        self._count = 0

    def feed(self, event: Any) -> list[Delta]:
        """Take the next event, as JSON data or as the SDK's object, and return what it adds.

        An error event raises `ProviderError`, with the reply so far as its `partial`.
        """
        self._count += 1
        if type(event) is not dict and (event := self._as_object(event)) is None:
            return []
        try:
            return self._assembler.feed(event)
        except Misfit as misfit:
            raise misfit.located(event, f"/{self._count - 1}") from None
        except ProviderError as error:
            self._assembler.recognised, self._assembler.complete = True, False
            error.partial = self.finish()
            raise

    def finish(self) -> Response:
        """The reply. If the stream was cut off, its finish reason is `incomplete`."""
        assembler = self._assembler
        if self._count and not assembler.recognised:
            raise FormatError(f"no event is one of a {self._format} stream", "/0", code="format")
        try:
            body = assembler.body()
            response = read_response(body, self._format, model=self._model, vendor=self._vendor)
        except Misfit as misfit:
            raise _bad_whole(f"{quote(str(misfit.key))}: {misfit.cause}") from None
        except FormatError as error:
            raise _bad_whole(str(error)) from None
        calls = response.message.tool_calls
        for index, text in assembler.cut_calls.items():
            for call in calls[index : index + 1]:
                call.arguments, call.raw_arguments = None, text
        if not assembler.complete:
            response.finish_reason = "incomplete"
        return response

    def _as_object(self, event: Any) -> Wire | None:
        """The event as a dict; None for the text that ends an OpenAI stream."""
        try:
            data = event if type(event) is bytes else copied(event)
            if type(data) is dict:
                return data
            if data == "[DONE]":
                return None
            raise FormatError(f"expected a parsed event, found {kind_of(data)}")
        except FormatError as error:
            path = f"/{self._count - 1}{error.path}"
            raise FormatError(error.message, path, code="format") from None


def _bad_whole(cause: str) -> FormatError:
    return FormatError(f"the events add up to a malformed reply: {cause}", code="format")


def read_stream(
    events: Iterable[Any],
    format: str,
    *,
    model: str | None = None,
    vendor: str | None = None,
    candidate: int | None = None,
) -> Response:
    """Read a whole stream of events. See `StreamReader`."""
    reader = StreamReader(format, model=model, vendor=vendor, candidate=candidate)
    for event in events:
        reader.feed(event)
    return reader.finish()
