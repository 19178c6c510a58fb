"""Runs a format's reader on what the caller gave, and turns its failure into a `FormatError`."""

from collections.abc import Callable
from operator import index
from typing import Any, SupportsIndex, TypeVar

from ..model import Conversation, Response, Settings
from ..reports import FormatError
from .format import Format
from .registry import Unchecked, load_format, target_of
from .target import Target
from .wire.extras import has_hint
from .wire.reading import WrongValue, kind_of
from .wire.replies import raise_reported
from .wire.values import copied

T = TypeVar("T")

_NO_SETTINGS = Settings()


def translate_request(
    body: Any, format: Unchecked, model: Unchecked = None, vendor: Unchecked = None
) -> tuple[Conversation, Target]:
    """The conversation that a body spells, and the target that the body was for."""
    spec = load_format(format)
    conversation, target = _read(spec.read_request, body, format, spec, model, vendor)
    settings = conversation.settings
    if target.model is not None:
        conversation.settings = settings = settings or Settings()
        settings.model = target.model
    elif settings == _NO_SETTINGS:
        conversation.settings = None
    if vendor is not None:
        target.extras.set_hint(conversation, "$vendor", vendor)
    if (target.model is not None and vendor is not None) or not _shows_origin(conversation, target):
        target.extras.set_hint(conversation, "$model", target.model)
    return conversation, target


def _shows_origin(conversation: Conversation, target: Target) -> bool:
    """Whether the model's name or the options tell which format it was read from."""
    if target.is_home and target.needs_model and target.owns_home_models:
        return True
    if target.format.tuning is None:
        return target.model is None or target.extras.has(conversation)
    # Anyone can set a provider's keys, but only a reader leaves a hint.
    return has_hint((conversation.provider_options or {}).get(target.name, {}))


def translate_response(
    body: Any,
    format: Unchecked,
    model: Unchecked = None,
    vendor: Unchecked = None,
    candidate: SupportsIndex | None = None,
) -> tuple[Response, Target]:
    spec = load_format(format)
    read = spec.read_response
    if read is None:
        raise ValueError(f"{format} has no replies")
    if type(body) is list and list not in spec.body_types and body and type(body[0]) is dict:
        raise_reported(body[0])  # Google's endpoints can put an error in an array.
    chosen = None if candidate is None else index(candidate)
    return _read(lambda body, to: read(body, to, chosen), body, format, spec, model, vendor)


def _read(
    read: Callable[[Any, Target], T],
    body: Any,
    format: Unchecked,
    spec: Format,
    model: Unchecked,
    vendor: Unchecked,
) -> tuple[T, Target]:
    if type(body) in spec.body_types:
        try:
            target = target_of(format, _model_in(body, spec, model), vendor)
            return read(body, target), target
        except (WrongValue, AttributeError, TypeError):
            pass  # Perhaps it holds an SDK's object or bytes. Plain JSON does not pay for that.
    if isinstance(body, (str, bytes)):
        raise FormatError("expected parsed JSON, found text; call json.loads first", code="format")
    body = copied(spec.as_json(body) if spec.as_json else body)
    if type(body) not in spec.body_types:
        raise FormatError(f"expected a body of {format}, found {kind_of(body)}", code="format")
    try:
        target = target_of(format, _model_in(body, spec, model), vendor)
        return read(body, target), target
    except WrongValue as wrong:
        raise wrong.located(body) from None


def _model_in(body: Any, spec: Format, model: Unchecked) -> Unchecked:
    for key in spec.model_keys if type(body) is dict else ():
        if type(body.get(key)) is str:
            model = body[key]
    return model
