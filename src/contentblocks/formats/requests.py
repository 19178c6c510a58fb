"""Reading and writing requests."""

from typing import Any

from ..model import Conversation, Settings
from ..reports import Change, refuse_losses
from .bodies import read_body
from .faults import explaining_faults
from .fitting.conversation import fit_conversation
from .fitting.fit import Fit
from .fitting.target import Target
from .registry import load_format, target_for
from .wire.values import Wire, copied


def read_request(
    body: Any, format: str, *, model: str | None = None, vendor: str | None = None
) -> Conversation:
    """Read a request body. Written for the same format, the result gives an equal body.

    `model` is for bodies that do not name theirs, as with Gemini and Bedrock. `vendor` says who
    serves a compatible endpoint, and becomes the issuer of its reasoning.

    Raises `FormatError` where `body` is not of this format.
    """
    reader = load_format(format).read_request

    def read(body: Any, target: Target) -> Conversation:
        conversation = reader(body, target)
        settings = conversation.settings or Settings()
        settings.model = target.model
        conversation.settings = None if settings == _NO_SETTINGS else settings
        if vendor is not None:
            target.pin(target.extras.set_hint(conversation, "$vendor", vendor))
        fit_conversation(Fit(conversation, target, "read"))
        return conversation

    return read_body(read, body, format, model, vendor)


_NO_SETTINGS = Settings()


def write_request(
    conversation: Conversation,
    format: str,
    *,
    model: str | None = None,
    vendor: str | None = None,
    lossy: bool = False,
    version: str | None = None,
) -> tuple[Any, list[Change]]:
    """The request body for `format`, and each change that it took.

    `version` picks the generation of a format that has several.

    Raises `LossError` where the model would miss something, unless `lossy` is set.
    """
    spec = load_format(format)
    if version is not None and version not in spec.versions:
        raise ValueError(f"the versions of {format} are: {', '.join(spec.versions) or 'none'}")
    target = target_for(conversation, format, model, vendor)

    def write(conversation: Conversation) -> tuple[Any, list[Change]]:
        fit = Fit(conversation, target, "write", version)
        return spec.write_request(fit_conversation(fit), fit), fit.changes

    body, changes = explaining_faults(write, conversation)
    if not lossy:
        refuse_losses(changes)
    return body, changes


def client_arguments(body: Wire, format: str) -> Wire:
    """A written body as keyword arguments for the provider's official Python client."""
    convert = load_format(format).client_arguments
    if convert is None:
        raise ValueError(f"{format} has no official client")
    return convert(copied(body))
