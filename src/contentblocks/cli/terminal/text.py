"""Writing for a person. Text from a file stays text: no escape or markup in it takes effect."""

import io
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

ACTIVE_BEYOND_ASCII = r"\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
"""For a character class: what drives a terminal, reorders a line or has no UTF-8 form."""

_ACTIVE = re.compile(rf"[\x00-\x1f{ACTIVE_BEYOND_ASCII}]")


def safe(text: str) -> str:
    """`text` on one line, with its control characters spelled out."""
    return text if text.isprintable() else _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def safe_lines(text: str) -> list[str]:
    """Like `safe`, for text whose line breaks and tabs are layout."""
    return [safe(line.expandtabs(4)) for line in text.replace("\r\n", "\n").split("\n")]


def say(line: str) -> None:
    """Write one line to stderr."""
    sys.stderr.write(safe(line) + "\n")


def counted(count: int, noun: str) -> str:
    """Such as `1 record` or `2,500 records`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def console(*, stderr: bool = False) -> "Console":
    """A rich console that reads no markup. Text from a file must still go through `safe`."""
    from rich.console import Console

    class PipeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with the code that here means bad data.

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    return PipeConsole(stderr=stderr, markup=False, emoji=False, highlight=False)
