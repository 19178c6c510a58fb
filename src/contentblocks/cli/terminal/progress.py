"""A progress bar on a terminal, for runs that turn out to be long."""

import os
import sys
import time
from typing import IO, TYPE_CHECKING

from .text import console, counted, safe

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class Bar:
    """Shows how much of the current file has been read. It draws only when `tick` is called."""

    def __init__(self, wanted: bool = True) -> None:
        self.active = wanted and sys.stderr.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._progress: Progress | None = None
        self._name = ""
        self._stream: IO[bytes] | None = None

    def watch(self, name: str, stream: IO[bytes]) -> None:
        self.clear()
        self._name, self._stream, self._progress = name, stream, None

    def tick(self, records: int) -> None:
        if time.monotonic() < self._due or not self._stream or self._stream.closed:
            return
        self._due = time.monotonic() + _REDRAW_SECONDS
        size = os.fstat(self._stream.fileno()).st_size if self._stream.seekable() else None
        if self._progress is None:
            self._progress = _new_progress()
            self._progress.add_task(safe(os.path.basename(self._name)), total=size, records="")
        position, count = self._stream.tell() if size else 0, counted(records, "record")
        self._progress.update(self._progress.task_ids[0], completed=position, records=count)
        self._progress.start()
        self._progress.refresh()

    def clear(self) -> None:
        """Take the bar off the screen, until the next tick."""
        if self._progress and self._progress.live.is_started:
            self._progress.stop()


def _new_progress() -> "Progress":
    from rich import progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[records]}"),
        progress.TimeRemainingColumn(),
        console=console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
