"""Runs a format's reader on what the caller gave, and turns its failure into a `FormatError`."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..reports import FormatError
from .fitting.target import Target
from .registry import load_format, target_of
from .wire.reading import Misfit, kind_of
from .wire.values import copied

T = TypeVar("T")


def read_body(
    read: Callable[[Any, Target], T], body: Any, format: str, model: str | None, vendor: str | None
) -> T:
    spec = load_format(format)

    def attempt(body: Any) -> T:
        named = model
        for key in spec.model_keys if type(body) is dict else ():
            if type(body.get(key)) is str:
                named = body[key]
        return read(body, target_of(format, named, vendor))

    if type(body) in spec.body_types:
        try:
            return attempt(body)
        except Misfit:
            pass  # Perhaps an SDK's object or bytes. Plain JSON does not pay for that search.
    if isinstance(body, (str, bytes)):
        raise FormatError("expected parsed JSON, found text; call json.loads first", code="format")
    body = copied(body)
    if type(body) not in spec.body_types:
        raise FormatError(f"expected a body of {format}, found {kind_of(body)}", code="format")
    try:
        return attempt(body)
    except Misfit as misfit:
        raise misfit.located(body) from None
