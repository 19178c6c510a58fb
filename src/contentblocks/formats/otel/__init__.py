"""The input and output messages of OpenTelemetry's conventions for generative AI."""

from ..format import Clues, Format
from .hints import HINTS
from .keys import KEYS
from .reply import read_response, write_response
from .request import read_request, write_request
from .target import Otel

FORMAT = Format(
    read_request,
    write_request,
    Otel,
    HINTS,
    KEYS,
    Clues(layouts=("typed parts with content",), is_strict=True),
    read_response=read_response,
    write_response=write_response,
    model_keys=(),
    body_types=(list, dict),
)
