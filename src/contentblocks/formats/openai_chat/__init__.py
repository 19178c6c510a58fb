"""OpenAI's Chat Completions API, and the vendors that are compatible with it."""

from ..registry import Format
from .reply import read_response
from .request import client_arguments, read_request, write_request
from .stream import Stream
from .target import Chat

FORMAT = Format(Chat, read_request, write_request, read_response, Stream, client_arguments)
