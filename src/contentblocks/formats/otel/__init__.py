"""The input and output messages of OpenTelemetry's conventions for generative AI."""

from ..format import Clues, Format
from .hints import HINTS, KEYS
from .messages import read_request, read_response, write_request, write_response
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
