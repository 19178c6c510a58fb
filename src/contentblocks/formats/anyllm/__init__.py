"""The request and response records of the Rust crate anyllm."""

from ..registry import Format
from .reply import read_response, write_response
from .request import read_request, write_request
from .target import Anyllm

FORMAT = Format(
    Anyllm,
    read_request,
    write_request,
    read_response,
    write_response=write_response,
    body_types=(dict, list),
)
