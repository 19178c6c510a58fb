"""One provider's stream, passed on as another's while it arrives."""

import os
from typing import Any

from ..adapt.findings import Finding, as_changes
from ..adapt.rules import ARGUMENTS
from ..adapt.texts import has_surrogate
from ..formats.bodies import translate_response
from ..formats.registry import FormatName, target_of
from ..formats.wire.assembler import Delta, News
from ..formats.wire.serving import ReplyWriter
from ..formats.wire.values import Wire
from ..model import Conversation, Response, ValidationError
from ..reports import (
    Change,
    FormatError,
    LossError,
    Lossy,
    ProviderError,
    refuse_losses,
)
from ..streams import EventReader
from .errors import BAD_GATEWAY, failure_of
from .finishing import has_failed
from .fitting import Fitter
from .replies import unfinished
from .rules import LATE_CITATION
from .sequencer import Sequencer
from .writers import new_writer, writer_class


class StreamConverter(EventReader):
    """It does no I/O: feed it from any loop, and send on what `feed` and `finish` return."""

    def __init__(
        self,
        source: FormatName,
        target: FormatName,
        *,
        model: str | None = None,
        vendor: str | None = None,
        lossy: Lossy = False,
        candidate: int | None = None,
        request: Conversation | None = None,
    ) -> None:
        """`model` and `vendor` say who answers. `request` is the client's, as it was read."""
        super().__init__(source, model, vendor, candidate, request)
        writer_class(target)
        self.changes: list[Change] = []
        """What `write_response` would list. It is filled by `finish`."""
        self.response: Response | None = None
        """The reply, once the stream has ended in any way but a malformed event."""
        self.error: Exception | None = None
        """What the client was told went wrong, if anything."""
        self._target, self._lossy, self._request = target, lossy, request
        self._passes_on = source == target
        self._assembler.gives_block_ends = not self._passes_on
        self._started: tuple[ReplyWriter, Sequencer] | None = None
        self._flowing: dict[Any, Any] = {}
        self._renamed: dict[str, str] = {}
        self._is_over = False

    def feed(self, event: Any) -> list[Wire]:
        """Take what `StreamReader.feed` does, and return the target's events that are due.

        The source's error becomes the target's. A malformed event raises `FormatError`.
        """
        if self._is_over:
            return []
        if type(event) is not dict:
            return [out for each in self._events_in(event) for out in self.feed(each)]
        try:
            news = self._read(event)
        except ProviderError as error:
            self.response = error.partial
            passed_on = self.fail(error)
            return [event] if self._passes_on else passed_on
        if len(news) == 1 and type(delta := news[0]) is Delta and (text := delta.text):
            index = delta.call_index
            pending = self._flowing.get(delta.kind if index is None else index)
            is_whole = text.isascii() or not has_surrogate(text)
            if pending is not None and is_whole and (index is None or self._goes_as_it_is(text)):
                pending.sent.append(text)
                return [self._extend(pending.part, text)]
        if self._passes_on:
            return [self._with_given_names(event, news)]
        return self._take(news) if news else []

    def finish(self) -> list[Wire]:
        """The events that end the stream: an error, if the source was cut off.

        Raises `LossError` as `write_response` does; `fail` then tells the client.
        """
        events = [out for event in self._last_events() for out in self.feed(event)]
        if self._is_over:
            return events
        if not self._count:
            return self.fail(ProviderError("the back end's stream is empty", status=BAD_GATEWAY))
        self.response = response = self._reply()
        writer, sequencer = self._start()
        is_told = self._passes_on and response.finish_reason != "incomplete"
        if not is_told and has_failed(response.finish_reason, writer):
            return events + self.fail(unfinished(response))
        if self._passes_on:
            self._is_over = True
            return events + writer.end_passed_on(response)
        sequencer.events[:0] = events
        fitter = Fitter(writer)
        fitted = fitter.response(response)
        self.changes = as_changes(fitter.findings, writer.target)
        refuse_losses(self.changes, self._lossy)
        try:
            sequencer.catch_up(response)
        except ProviderError as error:
            return self.fail(error)
        if sequencer.has_cut_call:
            self.changes = [each for each in self.changes if each.code != ARGUMENTS.code]
        if sequencer.uncited:
            late = Finding(LATE_CITATION, response, "", "/message")
            self.changes += as_changes([late], writer.target)
        self._is_over = True
        return _drained(sequencer) + writer.end(fitted)

    def fail(self, error: ProviderError | ValidationError | LossError) -> list[Wire]:
        """End the stream in the target's error, for one that `feed` or `finish` has raised."""
        failure = failure_of(error, BAD_GATEWAY)
        if self._is_over:
            return []
        self._is_over, self.error = True, error
        writer, sequencer = self._start()
        if self._passes_on:
            return [writer.error_event(failure)]
        return _drained(sequencer) + writer.fail(failure)

    def _start(self) -> tuple[ReplyWriter, Sequencer]:
        if self._started is None:
            reply_id, model = (each if type(each) is str else "" for each in self._assembler.head())
            self._model = model or self._model
            reply_id = reply_id or f"reply_{os.urandom(12).hex()}"
            writer = new_writer(self._target, reply_id, self._model, None, self._request)
            issuer = target_of(self._format, self._model, self._vendor).issuer
            sequencer = Sequencer(writer, self._assembler, self._names, issuer)
            self._started = writer, sequencer
            self._flowing, self._extend = sequencer.flowing, writer.extend
        return self._started

    def _goes_as_it_is(self, arguments: str) -> bool:
        return "_" not in arguments or not self._names.spells_keys

    def _take(self, news: News) -> list[Wire]:
        sequencer = (self._started or self._start())[1]
        for each in news:
            if isinstance(each, Delta):
                sequencer.add(each)
            elif each.call_index is not None:
                sequencer.end_call(each.call_index, each.arguments)
            else:
                sequencer.end_blocks(self._blocks_in(each.body), each.signs_call)
        return _drained(sequencer)

    def _blocks_in(self, body: Wire | None) -> list[Any]:
        if body is None:
            return []
        try:
            response, _ = translate_response(body, self._format, self._model, self._vendor)
        except FormatError as error:
            cause = f"the block that ends here is malformed: {error.message}"
            raise FormatError(cause, f"/{self._count - 1}", "format") from None
        return response.message.content_blocks

    def _with_given_names(self, event: Wire, deltas: list[Delta]) -> Wire:
        for delta in deltas:
            if delta.name and self._names.of(delta.name) != delta.name:
                self._renamed[delta.name] = self._names.of(delta.name)
        renamed: Wire = _with_names(event, self._renamed) if self._renamed else event
        return renamed


def _drained(sequencer: Sequencer) -> list[Wire]:
    events, sequencer.events = sequencer.events, []
    return events


def _with_names(value: Any, names: dict[str, str]) -> Any:
    if type(value) is list:
        return [_with_names(item, names) for item in value]
    if type(value) is not dict:
        return value
    return {
        key: (
            names.get(item, item)
            if key == "name" and type(item) is str
            else _with_names(item, names)
        )
        for key, item in value.items()
    }
