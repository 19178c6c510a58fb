"""What a command has to say about a record."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model import ValidationError

UNFORESEEN_ERRORS = (AssertionError, AttributeError, LookupError, TypeError, ValueError)
"""What a reader or a writer raises if it trips over data that nobody foresaw."""


class Finding(NamedTuple):
    """An error, a warning or a change."""

    message: str
    path: str = ""
    """A JSON Pointer into the record."""
    code: str = "invalid"
    level: str = "error"
    """A problem's severity or a change's kind."""
    canonical: bool = False
    """Whether `path` leads into the canonical form of a provider's record instead."""
    line: int | None = None
    """The line of the file, where `path` cannot tell it."""
    if_repeated: str | None = None
    """Where set, it holds only if an earlier record had a finding with the same value here."""

    @classmethod
    def of(cls, error: ValidationError) -> "Finding":
        return cls(error.message, error.path, error.code)

    def refused(self) -> "Finding":
        """This change, as the error of a run that may not make it."""
        return self._replace(level="error", message=f"{self.message} (needs --lossy)")


class BadRecord(Exception):
    """A record cannot be used, for these reasons."""

    def __init__(self, *findings: Finding) -> None:
        self.findings = findings


def refuse_removals(changes: Iterable[Finding]) -> None:
    """Raises `BadRecord` if any of the changes leaves something out."""
    if refusals := [change.refused() for change in changes if change.level in ("omitted", "lost")]:
        raise BadRecord(*refusals)
