"""Reading whole replies."""

from typing import Any

from .adapt.adapting import note_as_sent
from .formats.bodies import translate_response
from .formats.given_names import GivenNames
from .formats.registry import FormatName
from .model import (
    Conversation,
    Response,
)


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
        note_as_sent(Conversation([response.message]), target.for_reply())
    return GivenNames(target, request).restore(response)
