"""The bytes of a stream: server-sent events, JSON lines, or AWS's binary frames."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

from ...reports import FormatError
from .arguments import compact_ascii
from .values import Wire

MAX_EVENT_BYTES = 32 << 20
DONE = "[DONE]"
"""The data that ends a Chat stream."""

_OTHER_FIELD = re.compile(rb":|(id|retry)(:|$)|(data|event)$")
_FIELDS = (b"data:", b"event:", b"id:", b"retry:", b"data: [DONE]")
_RUN_TOGETHER = "events run into each other; keep their line ends"


def server_sent(event: Wire, name: str | None = None) -> bytes:
    """In ASCII, so that no client takes a character of the text for the end of a line."""
    data = f"data: {compact_ascii(event)}\n\n"
    return (data if name is None else f"event: {name}\n{data}").encode()


def named_by_type(event: Wire) -> bytes:
    name = event.get("type")
    if type(name) is not str or not name.isprintable():
        raise FormatError("expected the event's type, on one line", "/type", "format")
    return server_sent(event, name)


def refuse_size(size: int) -> None:
    if size > MAX_EVENT_BYTES:
        raise ValueError(f"the event is over the limit of {MAX_EVENT_BYTES >> 20} MiB")


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def parse_event(data: bytes) -> Any:
    try:
        return _decode(data.decode(errors="surrogatepass"))
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


class Lines:
    """Finds the events in server-sent events or JSON lines. Raises `ValueError` for a bad one."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._data = bytearray()
        """That of an event whose data spans lines."""
        self._name = b""
        self._line = 0
        self._ended_in_return = False

    @property
    def is_between_events(self) -> bool:
        return not self._partial

    @property
    def place(self) -> str:
        return f"line {max(self._line, 1)}"

    def events(self, chunk: bytes) -> Iterator[Any]:
        if self._ended_in_return and chunk[:1] == b"\n":
            chunk, self._ended_in_return = chunk[1:], False
        if not chunk:
            return
        self._ended_in_return = chunk.endswith(b"\r")
        lines = chunk.splitlines()
        rest = b"" if chunk.endswith((b"\n", b"\r")) else lines.pop()
        if lines and self._partial:
            lines[0], self._partial = bytes(self._partial + lines[0]), bytearray()
        for line in lines:
            self._line += 1
            if (event := self._take(line)) is not None:
                yield event
        self._partial += rest
        refuse_size(len(self._partial) + len(self._data))

    def last_events(self) -> Iterator[Any]:
        """One that lacks only its line end. Less than that is where the stream was cut."""
        line, self._partial = bytes(self._partial), bytearray()
        self._line += bool(line)
        if line.startswith(b"event:") and b"data:" in line:
            raise ValueError(_RUN_TOGETHER)
        if any(field.startswith(line) for field in _FIELDS):
            line = b""
        try:
            yield from filter(None, (self._take(line), self._take(b"")))
        except UnicodeDecodeError:
            pass
        except json.JSONDecodeError as error:
            if error.msg == "Extra data":
                raise ValueError(_RUN_TOGETHER) from None
        self._data.clear()

    def _take(self, line: bytes) -> Any:
        refuse_size(len(line) + len(self._data))
        if self._line <= 1:
            line = line.removeprefix(BOM_UTF8)
        if line.startswith(b"data:"):
            return self._take_data(line[5:].strip())
        if not (line := line.strip()):
            data, self._data = bytes(self._data).strip(), bytearray()
            return self._event(data) if data else None
        if line.startswith(b"event:"):
            self._name = line[6:].strip()
        elif line.startswith(b"{"):
            return parse_event(line)
        elif not _OTHER_FIELD.match(line):
            raise ValueError("expected a server-sent event, or a JSON object on one line")
        return None

    def _take_data(self, data: bytes) -> Any:
        """A line that is whole needs no blank line after it, which captures often lack."""
        if not self._data and (data.endswith(b"}") or data == DONE.encode()):
            try:
                return self._event(data)
            except json.JSONDecodeError as error:
                if error.pos < len(error.doc):
                    raise
        self._data += data + b"\n"
        return None

    def _event(self, data: bytes) -> Any:
        name, self._name = self._name, b""
        if data == DONE.encode():
            return None
        if name != b"error":
            return parse_event(data)
        error = parse_event(data) if data.startswith(b"{") else data.decode(errors="replace")
        if type(error) is dict and error.get("error"):
            return {"type": "error", **error}
        return {"type": "error", "error": error}
