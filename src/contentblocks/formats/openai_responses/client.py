"""A body as the arguments of OpenAI's client."""

from ..wire.clients import with_extra_body
from ..wire.values import Wire


def client_arguments(body: Wire) -> Wire:
    return with_extra_body(body, "model", "input", "instructions", "tools", "stream")
