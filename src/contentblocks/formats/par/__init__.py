"""PAR's stored messages, in each of their generations, and its invoke result."""

from ..registry import Format
from .generations import VERSIONS
from .reader import read_request
from .reply import read_response
from .target import Par
from .writer import write_request

FORMAT = Format(
    Par, read_request, write_request, read_response, versions=VERSIONS, body_types=(list, dict)
)
