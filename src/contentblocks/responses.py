"""Reading replies, whole or streamed, and writing them for the formats that store them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from .adapt import adapt, rules
from .adapt.findings import as_changes
from .adapt.intake import take_in
from .formats.bodies import translate_response
from .formats.registry import FormatName, load_format, target_for, target_of
from .formats.target import Target
from .formats.wire.arguments import keep_long_numbers, parse
from .formats.wire.reading import WrongValue, kind_of
from .formats.wire.replies import Delta, unclosed
from .formats.wire.tool_names import given_name, wire_name
from .formats.wire.values import Wire, copied
from .model import (
    Conversation,
    FunctionTool,
    Response,
    ToolUseBlock,
    ValidationError,
    checked_copy,
)
from .reports import Change, FormatError, Lossy, ProviderError, quote, refuse_losses
from .requests import note_as_sent


class _GivenNames:
    """Gives a reply's calls the names that the caller gave the tools."""

    def __init__(self, target: Target, request: Conversation | None) -> None:
        self._renames = rules.TOOL_NAME.code not in target.tolerates
        self._spells_keys = bool(target.dialects and target.dialects.tool.property_name)
        self._by_wire_name: dict[str, str] = {}
        if request is not None:
            request = checked_copy(request, "Conversation")
            names = [tool.name for tool in request.tools or () if type(tool) is FunctionTool]
            names += [call.name for message in request.messages for call in message.tool_calls]
            self._by_wire_name = {name: name for name in names}
            for name in set(names):
                if (sent := wire_name(name, target.tool_name)) != name:
                    self._by_wire_name[sent] = name

    def of(self, name: str) -> str:
        return self._by_wire_name.get(name) or given_name(name) if self._renames else name

    def restore_keys(self, call: ToolUseBlock) -> None:
        arguments = call.arguments
        if self._spells_keys and type(arguments) is dict and "_x" in "".join(arguments):
            restored = {given_name(key): value for key, value in arguments.items()}
            if len(restored) == len(arguments) and restored.keys() != arguments.keys():
                call.arguments, call.raw_arguments = restored, None


def _with_calls_finished(response: Response, names: _GivenNames) -> Response:
    for block in response.message.content_blocks:
        if type(block) is ToolUseBlock:
            block.name = names.of(block.name)
            names.restore_keys(block)
            keep_long_numbers(block)
    return response


def read_response(
    body: Any,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    candidate: int | None = None,
    request: Conversation | None = None,
) -> Response:
    """Read a reply, given as JSON data or as the official SDK's object.

    `model` and `vendor` are as for `read_request`. `candidate` picks one of several. `request` is
    the conversation that was sent, which gives back the names of tools that were shortened.

    Raises `ProviderError` for an error body, and `FormatError` for a body of another format.
    """
    response, target = translate_response(body, format, model, vendor, candidate)
    if target.format.write_response:
        note_as_sent(Conversation([response.message]), _for_reply(target))
    return _with_calls_finished(response, _GivenNames(target, request))


def write_response(
    response: Response, format: FormatName, *, lossy: Lossy = False
) -> tuple[Any, list[Change]]:
    """A reply as the record that `format` stores, and each change that it took.

    Raises `LossError` where part of the reply has no place there, unless `lossy` allows it.
    """
    write = load_format(format).write_response
    if write is None:
        raise ValueError(f"replies cannot be written as {format}; write a conversation instead")
    response, left_out = take_in(response, "Response")
    alone = Conversation([response.message], provider_options=response.provider_options)
    target = _for_reply(target_for(alone, format, response.model, None))
    try:
        adapted, findings = adapt(alone, target)
    except ValidationError as error:
        raise ValidationError(error.message, _in_response(error.path), error.code) from None
    changes = as_changes(left_out, target)
    changes += [replace(c, path=_in_response(c.path)) for c in as_changes(findings, target)]
    refuse_losses(changes, lossy)
    message: Any = adapted.messages[0]
    response.message, response.provider_options = message, adapted.provider_options
    return write(response, target), changes


def _for_reply(target: Target) -> Target:
    return target.varied(is_for_reply=True, has_names=False)


def _in_response(path: str) -> str:
    return path.replace("/messages/0", "/message", 1) if path.startswith("/messages/0") else path


class StreamReader:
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
        assembler = load_format(format).assembler
        if assembler is None:
            raise ValueError(f"{format} has no streams")
        self._assembler = assembler(candidate)
        self._format, self._model, self._vendor = format, model, vendor
        self._names = _GivenNames(target_of(format, model, vendor), request)
        self._count = 0

    def feed(self, event: Any) -> list[Delta]:
        """Take the next event, as JSON data or as the SDK's object, and return what it adds.

        An error event raises `ProviderError`, with the reply so far as its `partial`.
        """
        self._count += 1
        if type(event) is not dict and (event := self._as_object(event)) is None:
            return []
        try:
            deltas = self._assembler.feed(event)
        except WrongValue as wrong:
            raise wrong.located(event, f"/{self._count - 1}") from None
        except (AttributeError, TypeError, ValidationError) as error:
            self._as_object(event)  # names the place, if it is a value
            cause = error.message if isinstance(error, ValidationError) else "expected JSON data"
            raise FormatError(cause, f"/{self._count - 1}", code="format") from None
        except ProviderError as error:
            self._assembler.recognised, self._assembler.complete = True, False
            error.partial = self.finish()
            raise
        for delta in deltas:
            if delta.name:
                delta.name = self._names.of(delta.name)
        return deltas

    def finish(self) -> Response:
        """The reply. If the stream was cut off, its finish reason is `incomplete`."""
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
        calls = response.message.tool_calls
        for index, text in assembler.cut_calls.items():
            for call in calls[index : index + 1]:
                call.arguments = None
                call.raw_arguments = text if parse(text)[1] is None else unclosed(text)
        if not assembler.complete:
            response.finish_reason = "incomplete"
        return _with_calls_finished(response, self._names)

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
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    candidate: int | None = None,
    request: Conversation | None = None,
) -> Response:
    """Read a whole stream of events. See `StreamReader`."""
    reader = StreamReader(format, model=model, vendor=vendor, candidate=candidate, request=request)
    for event in events:
        reader.feed(event)
    return reader.finish()
