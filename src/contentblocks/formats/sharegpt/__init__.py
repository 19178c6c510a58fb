"""ShareGPT's rows, with the calls and observations that LLaMA-Factory adds."""

from ..format import Clues, Format
from .hints import HINTS
from .keys import KEYS
from .request import read_request, write_request
from .target import ShareGpt

FORMAT = Format(
    read_request,
    write_request,
    ShareGpt,
    HINTS,
    KEYS,
    Clues(body_keys="conversations", message_keys="from", is_strict=True),
    messages_key="conversations",
    model_keys=(),
)
