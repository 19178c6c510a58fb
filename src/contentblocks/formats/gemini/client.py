"""A body as the arguments of Google's client."""

from ..wire.extras import present
from ..wire.values import Wire
from .spelling import Spelling


def client_arguments(body: Wire) -> Wire:
    """The client's own config has another shape, so the rest goes as it is, in `extra_body`."""
    spelling = Spelling()
    contents = [
        turn | {"parts": spelling.objects(turn, "parts")} if turn.get("parts") else turn
        for turn in spelling.objects(body, "contents")
    ]
    del body["contents"]
    arguments = present(model=body.pop("model", None), contents=contents)
    return arguments | {"config": {"http_options": {"extra_body": body}}}
