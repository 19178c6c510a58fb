"""Prints styled lines. Rich chooses the colours and wraps long lines, but is too slow for all."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from .text import safe

Span = tuple[str, str]
"""A text and its style."""

_NARROWEST_TEXT = 20


class Printer:
    def __init__(self, console: Console, *, wraps: bool = True) -> None:
        self._console = console
        self.is_ascii = console.options.ascii_only
        self.width = console.width
        self._wraps = wraps and console.is_terminal
        self._codes: dict[str, tuple[str, str]] = {}
        self._lines: list[str] = []

    def line(self, spans: Sequence[Span] = (), margin: Span = ("", "")) -> None:
        """Every text is made safe. `margin` starts each row that the line takes."""
        spans = [(safe(text), style) for text, style in spans if text]
        room = max(self.width - len(margin[0]), _NARROWEST_TEXT)
        start = self._styled(*margin) if margin[0] else ""
        if self._wraps and sum(cell_len(text) for text, _ in spans) > room:
            rows = Text.assemble(*spans).wrap(self._console, room)
            self._lines += [start + self._rendered(row) for row in rows]
        else:
            self._lines.append(start + "".join([self._styled(*span) for span in spans]))

    def flush(self) -> None:
        self._console.file.write("\n".join(self._lines) + "\n")
        self._console.file.flush()
        self._lines = []

    def _styled(self, text: str, style: str) -> str:
        if style not in self._codes:
            before, _, after = self._rendered(Text.assemble(("X", style))).partition("X")
            self._codes[style] = before, after
        before, after = self._codes[style]
        return before + text + after

    def _rendered(self, text: Text) -> str:
        with self._console.capture() as captured:
            self._console.print(text, end="", soft_wrap=True)
        return captured.get()
