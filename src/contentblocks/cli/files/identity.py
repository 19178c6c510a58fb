"""Whether two names, or a name and a standard stream, are one file."""

import os
import stat
import sys
from collections.abc import Iterable
from typing import IO, Any

from .records import STDIN

STDOUT = "-"


def input_status(name: str) -> os.stat_result | None:
    """None where there is no such file."""
    return _status(sys.stdin if name == STDIN else name)


def output_status(name: str) -> os.stat_result | None:
    return _status(sys.stdout if name == STDOUT else name)


def is_regular_input(name: str) -> bool:
    status = input_status(name)
    return status is not None and stat.S_ISREG(status.st_mode)


def is_input(output: str | IO[Any], inputs: Iterable[str]) -> bool:
    """Whether writing there changes a file or a pipe that is read."""
    written = output_status(output) if isinstance(output, str) else _status(output)
    if written is None or stat.S_IFMT(written.st_mode) not in (stat.S_IFREG, stat.S_IFIFO):
        return False
    return any(os.path.samestat(written, read) for read in filter(None, map(input_status, inputs)))


def same_output(first: str, second: str) -> bool:
    """Either may not exist yet. `/dev/stdout`, and the file that a shell's `>>` names, are `-`."""
    one, other = output_status(first), output_status(second)
    if one and other:
        return os.path.samestat(one, other)
    return os.path.realpath(first) == os.path.realpath(second)


def _status(file: str | IO[Any] | None) -> os.stat_result | None:
    if file is None:  # A stream that was closed at the start.
        return None
    try:
        return os.stat(file if isinstance(file, str) else file.fileno())
    except (OSError, ValueError):
        return None
