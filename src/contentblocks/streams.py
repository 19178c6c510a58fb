"""Reading streamed replies."""

import operator
from collections.abc import Iterable, Iterator
from typing import Any, cast

from .formats.bodies import translate_response
from .formats.given_names import GivenNames
from .formats.registry import FormatName, load_format, target_of
from .formats.wire.arguments import parse
from .formats.wire.assembler import Delta
from .formats.wire.aws_frames import Frames
from .formats.wire.framing import DONE, Lines
from .formats.wire.reading import WrongValue, kind_of
from .formats.wire.replies import unclosed
from .formats.wire.values import Wire, copied
from .model import Conversation, Response, ValidationError
from .reports import FormatError, ProviderError, quote


class EventReader:
    """What `StreamReader` and `StreamConverter` share: from any kind of event to a reply."""

    def __init__(
        self,
        format: str,
        model: str | None,
        vendor: str | None,
        candidate: int | None,
        request: Conversation | None,
    ) -> None:
        assembler = load_format(format).assembler
        if assembler is None:
            raise ValueError(f"{format} has no streams")
        self._assembler = assembler(None if candidate is None else operator.index(candidate))
        self._format, self._model, self._vendor = format, model, vendor
        self._names = GivenNames(target_of(format, model, vendor), request)
        self._splitter: Lines | Frames | None = None
        self._count = 0

    def _read(self, event: Wire) -> list[Any]:
        self._count += 1
        try:
            return self._assembler.feed(event)
        except WrongValue as wrong:
            raise wrong.located(event, f"/{self._count - 1}") from None
        except (AttributeError, TypeError, ValidationError) as error:
            self._as_object(event, self._count - 1)  # names the place, if it is a value
            cause = error.message if isinstance(error, ValidationError) else "expected JSON data"
            raise FormatError(cause, f"/{self._count - 1}", code="format") from None
        except ProviderError as error:
            self._assembler.recognised, self._assembler.complete = True, False
            error.partial = self._reply()
            raise

    def _events_in(self, given: Any) -> Iterable[Wire]:
        """Those of a raw chunk, or the one that an SDK's object stands for."""
        if isinstance(given, str):
            if given == DONE and (self._splitter is None or self._splitter.is_between_events):
                return ()
            given = given.encode(errors="surrogatepass")
        elif not isinstance(given, (bytes, bytearray, memoryview)):
            return (self._as_object(given, self._count),)
        if not given:
            return ()
        if self._splitter is None:  # A frame opens with its length, and so with a control byte.
            self._splitter = Frames() if given[0] < ord("\t") else Lines()
        return self._checked(self._splitter.events(bytes(given)))

    def _last_events(self) -> Iterable[Wire]:
        return self._checked(self._splitter.last_events()) if self._splitter else ()

    def _checked(self, events: Iterator[Any]) -> Iterator[Wire]:
        try:
            for event in events:
                if type(event) is not dict:
                    raise ValueError(f"expected an object, found {kind_of(event)}")
                yield event
        except ValueError as error:
            assert self._splitter is not None
            cause = f"{self._splitter.place}: {getattr(error, 'msg', error)}"
            raise FormatError(cause, f"/{self._count}", code="format") from None

    def _as_object(self, event: Any, index: int) -> Wire:
        try:
            data = copied(event)
        except FormatError as error:
            raise FormatError(error.message, f"/{index}{error.path}", code="format") from None
        if type(data) is not dict:
            raise FormatError(f"expected an event, found {kind_of(data)}", f"/{index}", "format")
        return data

    def _reply(self) -> Response:
        assembler = self._assembler
        if self._count and not assembler.recognised:
            raise FormatError(f"no event is one of a {self._format} stream", "/0", code="format")
        try:
            body = assembler.body()
            response, _ = translate_response(body, self._format, self._model, self._vendor)
        except WrongValue as wrong:
            raise _bad_whole(f"{quote(str(wrong.key))}: {wrong.cause}") from None
        except FormatError as error:
            raise _bad_whole(str(error)) from None
        if assembler.cut_calls:
            calls = response.message.tool_calls
            for index, text in assembler.cut_calls.items():
                for call in calls[index : index + 1]:
                    call.arguments = None
                    call.raw_arguments = text if parse(text)[1] is None else unclosed(text)
        if not assembler.complete:
            response.finish_reason = "incomplete"
        return self._names.restore(response)


def _bad_whole(cause: str) -> FormatError:
    return FormatError(f"the events add up to a malformed reply: {cause}", code="format")


class StreamReader(EventReader):
    """Puts a streamed reply together. It does no I/O: feed it events from any loop."""

    def __init__(
        self,
        format: FormatName,
        *,
        model: str | None = None,
        vendor: str | None = None,
        candidate: int | None = None,
        request: Conversation | None = None,
    ) -> None:
        """The arguments are those of `read_response`."""
        super().__init__(format, model, vendor, candidate, request)

    def feed(self, event: Any) -> list[Delta]:
        """Take the next event, and return what it adds.

        It is JSON data, the SDK's object, or any piece of the raw stream as bytes or text. An
        error event raises `ProviderError`, with the reply so far as its `partial`.
        """
        if type(event) is not dict:
            if type(event) is not bytes and (news := self._assembler.feed_text(event)) is not None:
                self._count += 1
                return cast("list[Delta]", news)
            return [delta for each in self._events_in(event) for delta in self.feed(each)]
        deltas: list[Delta] = self._read(event)
        for delta in deltas:
            if delta.name:
                delta.name = self._names.of(delta.name)
        return deltas

    def finish(self) -> Response:
        """The reply. If the stream was cut off, its finish reason is `incomplete`."""
        for event in self._last_events():
            self._read(event)
        return self._reply()

    def _read_all(self, events: Iterable[Any]) -> Response:
        self._assembler.gives_deltas = False
        feed_text = self._assembler.feed_text
        for event in events:
            if type(event) is not bytes and feed_text(event) is not None:
                self._count += 1
            else:
                for each in (event,) if type(event) is dict else self._events_in(event):
                    self._read(each)
        return self.finish()


def read_stream(
    events: Iterable[Any],
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    candidate: int | None = None,
    request: Conversation | None = None,
) -> Response:
    """Read a whole stream of events. See `StreamReader`."""
    reader = StreamReader(format, model=model, vendor=vendor, candidate=candidate, request=request)
    return reader._read_all(events)
