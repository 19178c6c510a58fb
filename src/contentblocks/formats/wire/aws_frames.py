"""AWS's binary event stream. A frame has two lengths, a checksum, headers, JSON and a checksum."""

import struct
from collections.abc import Iterator
from typing import Any
from zlib import crc32

from .arguments import compact_ascii
from .framing import parse_event, refuse_size
from .values import Wire

_PRELUDE = struct.Struct(">III")
_CHECKSUM = 4
_STRING = 7
# By the type of a header, the bytes of its value. The others have their length before them.
_FIXED_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


def frame(name: str, payload: Wire) -> bytes:
    kind = "exception" if name.endswith("Exception") else "event"
    fields = {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}
    headers = b"".join([_header(key.encode(), value.encode()) for key, value in fields.items()])
    body = headers + compact_ascii(payload).encode()
    lengths = struct.pack(">II", _PRELUDE.size + len(body) + _CHECKSUM, len(headers))
    start = lengths + crc32(lengths).to_bytes(_CHECKSUM) + body
    return start + crc32(start).to_bytes(_CHECKSUM)


def _header(name: bytes, value: bytes) -> bytes:
    return bytes([len(name)]) + name + struct.pack(">BH", _STRING, len(value)) + value


class Frames:
    """As `Lines`. The events are those that boto3 would give."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._offset = 0

    @property
    def is_between_events(self) -> bool:
        return not self._buffer

    @property
    def place(self) -> str:
        return f"byte {self._offset}"

    def events(self, chunk: bytes) -> Iterator[Any]:
        buffer = self._buffer
        buffer += chunk
        while len(buffer) >= _PRELUDE.size:
            length, header_length, checksum = _PRELUDE.unpack_from(buffer)
            if crc32(buffer[:8]) != checksum:
                raise ValueError("the checksum of a frame's lengths is wrong")
            refuse_size(length)
            if len(buffer) < length:
                return
            body = bytes(buffer[: length - _CHECKSUM])
            if crc32(body).to_bytes(_CHECKSUM) != buffer[length - _CHECKSUM : length]:
                raise ValueError("the checksum of a frame is wrong")
            payload_at = _PRELUDE.size + header_length
            event = _event(_headers(body[_PRELUDE.size : payload_at]), body[payload_at:])
            del buffer[:length]
            self._offset += length
            yield event

    def last_events(self) -> Iterator[Any]:
        return iter(())


def _headers(data: bytes) -> dict[str, str]:
    headers, at = {}, 0
    while at < len(data):
        type_at = at + 1 + data[at]
        if type_at >= len(data):
            raise ValueError("a frame's headers are cut off")
        name, size = data[at + 1 : type_at].decode(), _FIXED_SIZES.get(data[type_at])
        at = type_at + 1
        if size is None:
            size, at = int.from_bytes(data[at : at + 2]), at + 2
        if data[type_at] == _STRING:
            headers[name] = data[at : at + size].decode()
        at += size
    return headers


def _event(headers: dict[str, str], payload: bytes) -> Wire:
    if headers.get(":message-type") == "error":
        cause = headers.get(":error-message") or headers.get(":error-code")
        return {"modelStreamErrorException": {"message": cause}}
    name = headers.get(":exception-type") or headers.get(":event-type") or ""
    return {name: parse_event(payload or b"{}")}
