"""Replies, streams and errors in the format of whichever client asked."""

from .converter import StreamConverter
from .errors import ServedError, write_error
from .replies import encode_event, stream_media_type, write_response, write_stream

__all__ = [
    "ServedError",
    "StreamConverter",
    "encode_event",
    "stream_media_type",
    "write_error",
    "write_response",
    "write_stream",
]
