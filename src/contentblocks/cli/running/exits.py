"""The exit codes, and how a command ends when something outside its data goes wrong."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from ..terminal.text import say

BAD_DATA = 1
WRONG_CALL = 2
"""Raise `click.UsageError` for this one."""
# As a shell reports a process that a signal has ended.
_SIGNALLED = 128
INTERRUPTED = _SIGNALLED + signal.SIGINT
PIPE_CLOSED = _SIGNALLED + 13


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Turns a closed pipe, Ctrl-C or a full disk into an exit code, with no traceback."""
    try:
        yield
        sys.stdout.flush()
    except click.ClickException as error:
        error.show(shown := io.StringIO())  # It may repeat a file's name.
        for line in shown.getvalue().rstrip().split("\n"):
            say(line)
        _leave(error.exit_code)
    except KeyboardInterrupt:
        _leave(INTERRUPTED)
    except BrokenPipeError:
        _leave(PIPE_CLOSED)
    except MemoryError:
        say("Error: out of memory")
        _leave(BAD_DATA)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        with suppress(OSError):
            say(f"Error: {place}{error.strerror or error}")
        _leave(BAD_DATA)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Lets `kill` and a closed terminal run the clean-up code, as Ctrl-C does."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(_SIGNALLED + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _leave(code: int) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python flushes once more as it exits, and would complain of the same failure.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
