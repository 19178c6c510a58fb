"""Reading and writing requests."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..model import Conversation, Settings
from ..reports import Change, LossError
from .bodies import read_body
from .fitting.conversation import fit_conversation
from .fitting.fit import Fit
from .fitting.target import Target
from .registry import load_format, target_for
from .wire.values import Wire, copied

T = TypeVar("T")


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
    fit = Fit(conversation, target_for(conversation, format, model, vendor), "write", version)
    body = explaining_faults(lambda: spec.write_request(fit_conversation(fit), fit), conversation)
    if not lossy and (losses := [change for change in fit.changes if change.kind == "lost"]):
        raise LossError(losses)
    return body, fit.changes


def explaining_faults(work: Callable[[], T], conversation: Conversation) -> T:
    """Run `work`. Should it trip over a malformed object, raise the `ValidationError` for that."""
    try:
        return work()
    except (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        conversation.to_dict()
        raise


def client_arguments(body: Wire, format: str) -> Wire:
    """A written body as keyword arguments for the provider's official Python client."""
    convert = load_format(format).client_arguments
    if convert is None:
        raise ValueError(f"{format} has no official client")
    return convert(copied(body))
