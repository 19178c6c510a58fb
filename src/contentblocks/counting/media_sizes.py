"""The pixels of a picture, the pages of a PDF and the seconds of a recording, from their bytes."""

import re
import struct
import zlib

# The markers of JPEG's frame headers. Three in their range mean something else.
_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_PAGE = re.compile(rb"/Type\s{0,9}/Page(?![A-Za-z])")
_PACKED_OBJECTS = re.compile(rb"/Type\s{0,9}/ObjStm.{0,300}?stream\r?\n", re.DOTALL)
_MOST_INFLATED = 64 << 20
_USUAL_BYTES_A_SECOND = {"audio": 16_000, "video": 250_000}


def pixels(data: bytes) -> tuple[int, int] | None:
    """The width and height of a PNG, JPEG, GIF or WebP; None where `data` does not tell."""
    try:
        if data.startswith(b"\x89PNG"):
            size = struct.unpack_from(">II", data, 16)
        elif data.startswith(b"GIF8"):
            size = struct.unpack_from("<HH", data, 6)
        else:
            size = _webp_pixels(data) if data[8:12] == b"WEBP" else _jpeg_pixels(data)
    except (struct.error, IndexError):
        return None
    return (size[0], size[1]) if all(size) else None


def _webp_pixels(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(1 + int.from_bytes(data[at : at + 3], "little") for at in (24, 27))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))


def _jpeg_pixels(data: bytes) -> tuple[int, ...]:
    at = 2
    while data.startswith(b"\xff\xd8") and data[at] == 0xFF:
        if data[at + 1] in _FRAME_MARKERS:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return 0, 0


def pages(pdf: bytes) -> int:
    """Newer files keep their pages in compressed streams of objects."""
    count, room, view = len(_PAGE.findall(pdf)), _MOST_INFLATED, memoryview(pdf)
    starts = [found.end() for found in _PACKED_OBJECTS.finditer(pdf)]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        try:
            objects = zlib.decompressobj().decompress(view[start:end], max(room, 1))
        except zlib.error:
            continue
        count, room = count + len(_PAGE.findall(objects)), room - len(objects)
    return max(count, 1)


def seconds(data: bytes, kind: str) -> float:
    """From the header of a WAV or an MP4, and otherwise at a usual bit rate."""
    rate = int.from_bytes(data[28:32], "little") if data[8:16] == b"WAVEfmt " else 0
    if data[4:8] == b"ftyp" and 0 < (at := data.find(b"mvhd")) < len(data) - 36:
        layout, offset = (">IQ", 24) if data[at + 4] else (">II", 16)
        units_a_second, units = struct.unpack_from(layout, data, at + offset)
        if units_a_second and units:
            return float(units / units_a_second)
    return len(data) / (rate or _USUAL_BYTES_A_SECOND[kind])
