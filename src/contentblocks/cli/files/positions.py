"""Finds the line that a JSON Pointer leads to in a document."""

import json
import re
from bisect import bisect_left

from ...model import pointer_step

_PUNCTUATION = re.compile(r"[\s,:]*")
_read_value = json.JSONDecoder(parse_int=len).raw_decode  # An integer may be too long to build.


class Positions:
    """Scans each object or array once, and only if a pointer goes through it."""

    def __init__(self, text: str) -> None:
        """`text` is valid JSON."""
        self._text = text
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._members: dict[int, dict[str, int]] = {}

    def lines_before(self, pointer: str) -> int:
        """How many lines precede the value or, if it is missing, what should hold it."""
        offset = self._skip(0)
        for step in re.findall("/[^/]*", pointer):
            if offset not in self._members:
                self._members[offset] = self._scan(offset)
            if step not in self._members[offset]:
                break
            offset = self._members[offset][step]
        return bisect_left(self._breaks, offset)

    def _scan(self, start: int) -> dict[str, int]:
        text, members = self._text, dict[str, int]()
        if text[start] not in "{[":
            return members
        offset = self._skip(start + 1)
        while text[offset] not in "}]":
            key = len(members)
            if text[start] == "{":
                key, end = _read_value(text, offset)
                offset = self._skip(end)
            members[pointer_step(key)] = offset
            offset = self._skip(_read_value(text, offset)[1])
        return members

    def _skip(self, offset: int) -> int:
        found = _PUNCTUATION.match(self._text, offset)
        return found.end() if found else offset
