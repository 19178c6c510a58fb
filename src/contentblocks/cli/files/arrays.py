"""Splits one JSON array into its items, without holding all of it."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

_BLOCK_BYTES = 2**20
_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_WORD = 16
_scan = json.JSONDecoder(parse_int=len, parse_float=len).raw_decode  # Only their ends matter.


class BadArray(Exception):
    """The rest cannot be split. `raw` is the bad item, or None where `cause` says what is wrong."""

    def __init__(self, line: int, raw: bytes | None, cause: str = "") -> None:
        self.line, self.raw, self.cause = line, raw, cause


class Items:
    """Its text is in Latin-1, so that a character is a byte, whatever the strings hold."""

    def __init__(self, head: bytes, stream: IO[bytes], limit: int) -> None:
        """`head` is what was read so far, up to the opening bracket at least."""
        self._text, self._at = head.decode("latin-1"), head.index(b"[") + 1
        self._line = 1 + head.count(b"\n", 0, self._at)
        self._stream, self._limit = stream, limit
        self._is_probing = True

    def first(self) -> Any:
        """The first item, with every number as its length; None if there is none to read."""
        try:
            return self._next_value()[0] if self._peek() in ("{", "[") else None
        except BadArray:
            return None

    def read_so_far(self) -> bytes:
        """After `first`, for a caller that is not going to iterate."""
        return self._text.encode("latin-1")

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        """Each item with its line. Arrays that follow the first go on with it."""
        self._is_probing = False
        while True:
            end = self._next_value()[1]
            yield self._line, self._text[self._at : end].encode("latin-1")
            self._advance(end)
            if self._take("]"):
                if not self._peek():
                    return
                if not self._take("["):
                    raise BadArray(self._line, None, "something else follows the array")
            elif not self._take(","):
                cause = "no comma between two items" if self._peek() else "the array is cut off"
                raise BadArray(self._line, None, cause)
            if self._peek() in ("]", ""):
                cause = (
                    "a comma before the closing bracket" if self._peek() else "the array is cut off"
                )
                raise BadArray(self._line, None, cause)

    def _next_value(self) -> tuple[Any, int]:
        while True:
            try:
                return _scan(self._text, self._at)
            except RecursionError:
                end, may_be_cut = self._at + _BLOCK_BYTES, False
            except json.JSONDecodeError as error:
                may_be_cut = error.msg.startswith("Unterminated")
                may_be_cut |= error.pos > len(self._text) - _LONGEST_WORD
                end = len(self._text) if may_be_cut else self._text.find("\n", error.pos) + 1
            is_large = len(self._text) - self._at > self._limit
            if not may_be_cut or is_large or not self._read_more():
                raise BadArray(self._line, self._text[self._at : end or None].encode("latin-1"))

    def _read_more(self) -> bool:
        if not self._is_probing:
            self._text, self._at = self._text[self._at :], 0
        block = self._stream.read(max(_BLOCK_BYTES, len(self._text) - self._at))
        self._text += block.decode("latin-1")
        return bool(block)

    def _peek(self) -> str:
        while True:
            space = _SPACE.match(self._text, self._at)
            self._advance(space.end() if space else self._at)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        is_there = self._peek() == mark
        self._at += is_there
        return is_there

    def _advance(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end
