"""A block between the stream that brings it and the stream that passes it on."""

import re
from typing import Any

from ..formats.wire.serving import Part

_TOKEN = re.compile(r'\\.?|["{}\[\]]', re.DOTALL)


class Pending:
    def __init__(self, key: str | int | None) -> None:
        self.key = key
        """The kind of its deltas, or the index of a call. None for a block that came whole."""
        self.part: Part | None = None
        """Set once the target has opened it."""
        self.sent: list[str] = []
        self.unsent: list[str] = []
        self.blocks: list[Any] | None = None
        """What the target is given for it. Set once the source has ended it."""
        self.offset = 0
        """For a text, where it starts in all of the reply's text."""
        self.before_call: int | None = None
        self.call_id: str | None = None
        self.name: str | None = None
        self.arguments = ""
        """A call's whole text, once it has ended."""
        self.rest: str | None = None
        """What the target is still to get of it, in place of `unsent`."""
        self.is_named = False
        """Whether a call's name is whole."""
        self.is_held = False
        """Whether the rest of a call's arguments waits for their end."""
        self.is_free_text = self.is_broken = self.is_closed = False
        self.scanned = self._depth = 0
        self._is_in_string = self._is_escaped = False

    def text(self) -> str:
        return "".join(self.sent) + "".join(self.unsent)

    def is_balanced(self) -> bool:
        """Whether a call's JSON has closed all that it opened. Each piece is looked at once."""
        sent = len(self.sent)
        for piece in (*self.sent[self.scanned :], *self.unsent[max(self.scanned - sent, 0) :]):
            self._scan(piece)
        self.scanned = sent + len(self.unsent)
        first = (self.sent or self.unsent or [""])[0]
        return "{" in first and not self._depth and not self.is_free_text

    def _scan(self, piece: str) -> None:
        start, self._is_escaped = int(self._is_escaped), False
        for token in _TOKEN.findall(piece, start):
            if token == '"':
                self._is_in_string = not self._is_in_string
            elif token[0] == "\\":
                self._is_escaped = len(token) == 1
            elif not self._is_in_string:
                self._depth += 1 if token in "{[" else -1
