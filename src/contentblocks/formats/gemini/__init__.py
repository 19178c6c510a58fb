"""Google's Gemini generateContent API."""

from ..registry import Format
from .reply import read_response
from .request import client_arguments, read_request, write_request
from .stream import Stream
from .target import Gemini

FORMAT = Format(
    Gemini,
    read_request,
    write_request,
    read_response,
    Stream,
    client_arguments,
    model_keys=("model", "modelVersion"),
)
