"""OpenAI's Responses API."""

from ..registry import Format
from .reply import read_response
from .request import client_arguments, read_request, write_request
from .stream import Stream
from .target import Responses

FORMAT = Format(Responses, read_request, write_request, read_response, Stream, client_arguments)
