"""Files that take their new content all at once, or not at all."""

import gzip
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

import click

from ..files.identity import STDOUT, output_status, same_output
from ..files.records import names_gzip
from .permissions import set_permissions


class Output:
    """Gathers bytes beside a file until `commit`. A pipe or a device gets them at once."""

    def __init__(self, name: str, sources: Sequence[os.stat_result] = ()) -> None:
        """The file is made as private as each of `sources`."""
        self.name, self._sources = name, sources
        self._target = os.path.realpath(name)  # A symlink stays, and its file is replaced.
        self._draft: str | None = None
        self._found = _revision(self._target)
        try:
            self._file = self._open()
        except OSError as error:
            raise click.UsageError(f"cannot write {name!r}: {error.strerror}") from None
        self._stream: IO[bytes] | gzip.GzipFile = self._file
        if names_gzip(name):
            self._stream = gzip.GzipFile("", "wb", 6, self._file, mtime=0)
        self._live = self._file.isatty()

    @property
    def is_staged(self) -> bool:
        """Whether a failed run leaves no trace here."""
        return self._draft is not None

    def write(self, data: bytes) -> None:
        with self._naming_errors():
            while data:  # An unbuffered stdout may take only a part.
                data = data[self._stream.write(data) :]
            if self._live:
                self._stream.flush()

    def close(self) -> None:
        """Put every byte on the disk. This is the step that a full disk fails."""
        if self._file.closed:
            return
        with self._naming_errors():
            if self._stream is not self._file:
                self._stream.close()
            self._file.flush()
            if self._draft:
                set_permissions(self._draft, output_status(self._target), self._sources)
                os.fsync(self._file.fileno())
            if self._file is not sys.stdout.buffer:
                self._file.close()

    def refuse_if_changed(self) -> None:
        """To replace a log that has grown meanwhile would lose its new records."""
        if self._draft and _revision(self._target) != self._found:
            raise click.ClickException(
                f"{self.name!r} changed during the run; no file was replaced"
            )

    def commit(self) -> None:
        if self._draft:
            with self._naming_errors():
                os.replace(self._draft, self._target)
            self._draft = None

    def discard(self) -> None:
        """Remove what has not been committed."""
        if self._draft:
            for stream in (self._stream, self._file):
                with suppress(OSError):
                    stream.close()
            with suppress(FileNotFoundError):
                os.unlink(self._draft)

    def _open(self) -> IO[bytes]:
        if same_output(self.name, STDOUT):
            return sys.stdout.buffer
        if os.path.exists(self.name):
            if not os.path.isfile(self.name):
                return open(self.name, "wb")
            open(self.name, "ab").close()  # A rename would go past a read-only mode.
        folder = os.path.dirname(self._target)
        handle, self._draft = tempfile.mkstemp(".tmp", ".contentblocks-", folder)
        return open(handle, "wb")

    @contextmanager
    def _naming_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            error.filename = "<stdout>" if self.name == STDOUT else self.name
            raise


def _revision(name: str) -> tuple[int, int] | None:
    try:
        status = os.stat(name)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
