"""A finished reply, written whole or as a stream."""

from dataclasses import replace
from typing import Any

from ..adapt.adapting import adapt
from ..adapt.findings import as_changes
from ..adapt.intake import take_in
from ..formats.registry import FormatName, find_format, load_format, target_for
from ..formats.wire.call_ids import digest
from ..formats.wire.framing import DONE
from ..formats.wire.reading import kind_of
from ..formats.wire.serving import ReplyWriter
from ..formats.wire.values import Wire, copied
from ..model import Conversation, Response, ValidationError
from ..reports import Change, FormatError, Lossy, ProviderError, quote, refuse_losses
from .errors import BAD_GATEWAY, failure_of
from .finishing import has_failed
from .fitting import Fitter
from .rules import UNFINISHED
from .writers import new_writer, writer_class


def write_response(
    response: Response,
    format: FormatName,
    *,
    lossy: Lossy = False,
    model: str | None = None,
    vendor: str | None = None,
    request: Conversation | None = None,
) -> tuple[Any, list[Change]]:
    """A reply as the body that `format` answers with, and each change that it took.

    `model` and `vendor` say who answered, where the reply does not. `request` is the client's,
    whose custom and namespaced tools are then called as it declared them.

    Raises `LossError` where part of the reply has no place there, unless `lossy` allows it.
    """
    if load_format(format).write_response:
        return _write_record(response, format, lossy)
    writer, fitted, changes = _fit(response, format, model, vendor, request)
    if changes:
        refuse_losses(changes, lossy)
    return writer.body(fitted), changes


def write_stream(
    response: Response,
    format: FormatName,
    *,
    lossy: Lossy = False,
    model: str | None = None,
    vendor: str | None = None,
    request: Conversation | None = None,
) -> tuple[list[Wire], list[Change]]:
    """As `write_response`, but the events of a stream. One that was cut off ends in an error."""
    writer, fitted, changes = _fit(response, format, model, vendor, request)
    changes = [change for change in changes if change.code != UNFINISHED.code]
    refuse_losses(changes, lossy)
    events = writer.start(fitted.usage)
    for block in fitted.message.content_blocks:
        events += writer.whole(block)
    if has_failed(response.finish_reason, writer):
        return events + writer.fail(failure_of(unfinished(response), BAD_GATEWAY)), changes
    return events + writer.end(fitted), changes


def encode_event(event: Any, format: FormatName) -> bytes:
    """The bytes to send for one event. Those of a Chat stream's last one end in `[DONE]`."""
    writer = writer_class(format)
    if not isinstance(event, dict):
        if event == DONE:
            return f"data: {DONE}\n\n".encode()
        if type(event := copied(event)) is not dict:
            raise FormatError(f"expected an event, found {kind_of(event)}", code="format")
    try:
        return writer.encode(event)
    except (TypeError, RecursionError):  # It may hold bytes, as boto3's do.
        return writer.encode(copied(event))


def stream_media_type(format: FormatName) -> str:
    """The `Content-Type` of a stream of `format`."""
    return writer_class(format).media_type


def unfinished(response: Response) -> ProviderError:
    cause = f"the back end's reply ended in {quote(response.finish_reason or '')}"
    if response.finish_reason == "incomplete":
        cause = "the back end's stream ended before its reply did"
    return ProviderError(cause, response, BAD_GATEWAY)


def _fit(
    response: Response,
    format: str,
    model: str | None,
    vendor: str | None,
    request: Conversation | None,
) -> tuple[ReplyWriter, Response, list[Change]]:
    response, left_out = take_in(response, "Response")
    reply_id = response.id or f"reply_{digest(response.to_json())}"
    writer = new_writer(format, reply_id, response.model or model, vendor, request)
    fitter = Fitter(writer, _is_own(response, writer))
    fitted = fitter.response(response)
    return writer, fitted, as_changes(left_out + fitter.findings, writer.target)


def _is_own(response: Response, writer: ReplyWriter) -> bool:
    """Whether it was read from the writer's format. Options tell, and failing that the model."""
    target, options = writer.target, response.provider_options or ()
    if any(map(find_format, options)):
        return target.name in options
    return target.is_home or target.model is None


def _write_record(response: Response, format: str, lossy: Lossy) -> tuple[Any, list[Change]]:
    """For a format that stores replies. Their message is adapted as one of a history is."""
    write = load_format(format).write_response
    assert write is not None
    response, left_out = take_in(response, "Response")
    alone = Conversation([response.message], provider_options=response.provider_options)
    target = target_for(alone, format, response.model, None).for_reply()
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


def _in_response(path: str) -> str:
    return path.replace("/messages/0", "/message", 1) if path.startswith("/messages/0") else path
