"""Reading, writing and converting requests."""

from typing import Any

from .adapt.adapting import Adapted, adapt, note_as_sent
from .adapt.findings import as_changes
from .adapt.intake import restore_own_data, take_in
from .detection import formats_of, read_content, with_likely_format
from .formats.registry import FormatName, load_format, target_for
from .formats.target import Target
from .formats.wire.reading import read_object
from .formats.wire.values import Wire
from .model import Conversation
from .reports import Change, FormatError, Lossy, refuse_losses


def read_request(
    body: Any, format: FormatName, *, model: str | None = None, vendor: str | None = None
) -> Conversation:
    """Read a request body. Written for the same format, the result gives an equal body.

    `model` is for bodies that do not name theirs, as with Gemini and Bedrock. `vendor` says who
    serves a compatible endpoint, and becomes the issuer of its reasoning.

    Raises `FormatError` where `body` is not of this format.
    """
    conversation, target = _read(body, format, model, vendor)
    note_as_sent(conversation, target)
    return conversation


def write_request(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    lossy: Lossy = False,
    version: str | None = None,
) -> tuple[Any, list[Change]]:
    """The request body for `format`, and each change that it took.

    `version` picks the generation of a format that has several.

    Raises `LossError` where the model would miss something, unless `lossy` is true or holds the
    code of each loss, and `ValidationError` for an invalid conversation.
    """
    copy, left_out = take_in(conversation)
    target = target_for(copy, format, model, vendor, version)
    if target.keeps_own_data:
        restore_own_data(copy, conversation)
    request, findings = adapt(copy, target)
    return _write((request, left_out + findings), target, lossy)


def convert_request(
    body: Any,
    source: FormatName,
    target: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    lossy: Lossy = False,
    version: str | None = None,
    source_model: str | None = None,
    source_vendor: str | None = None,
) -> tuple[Any, list[Change]]:
    """What `read_request` and then `write_request` give, without the work that storage needs.

    `source_model` and `source_vendor` are the `model` and `vendor` to read with. The paths of
    changes lead into the conversation that `read_request` would give.
    """
    conversation, read_for = _read(body, source, source_model, source_vendor)
    if source == target:  # No other format asks what this one was sent.
        adapted = note_as_sent(conversation, read_for)
        if (model, vendor, version) == (None, None, None):
            return _write(adapted, read_for, lossy)
    write_for = target_for(conversation, target, model, vendor, version)
    return _write(adapt(conversation, write_for), write_for, lossy)


def client_arguments(body: Wire, format: FormatName) -> Wire:
    """A written body as keyword arguments for the provider's official Python client.

    Raises `FormatError` where `body` is not of this format.
    """
    convert = load_format(format).client_arguments
    if convert is None:
        raise ValueError(f"{format} has no official client")
    return read_object(body, f"a body of {format}", convert)


def _read(
    body: Any, format: str, model: str | None, vendor: str | None
) -> tuple[Conversation, Target]:
    try:
        return read_content(body, format, model, vendor)
    except FormatError as error:
        raise with_likely_format(error, body, format) from None


def _write(adapted: Adapted, target: Target, lossy: Lossy) -> tuple[Any, list[Change]]:
    request, findings = adapted
    changes = as_changes(findings, target) if findings else []
    if changes:
        refuse_losses(changes, lossy)
    return target.format.write_request(request, target), changes


def detect_format(body: Any) -> list[str]:
    """The formats in which a request or a reply is read with its content, the likeliest first."""
    return formats_of(body)
