"""A body as the arguments of Anthropic's client."""

from ..wire.clients import with_extra_body
from ..wire.reading import Unread
from ..wire.values import Wire


def client_arguments(body: Wire) -> Wire:
    """Only the beta client has `betas`, and both have the header that it stands for."""
    betas = Unread(body).take_strings("betas")
    if betas:
        del body["betas"]
    arguments = with_extra_body(
        body, "model", "max_tokens", "messages", "system", "tools", "stream"
    )
    return arguments | ({"extra_headers": {"anthropic-beta": ",".join(betas)}} if betas else {})
