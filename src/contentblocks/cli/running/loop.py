"""The loop of every command that reads records."""

import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import partial
from typing import TypeVar

import click

from ...model import ValidationError
from ..files.identity import STDOUT, is_input
from ..files.json_text import TOO_DEEP
from ..files.records import Record, read_records
from ..findings import UNFORESEEN_ERRORS, BadRecord, Finding
from ..reading.loader import Loader
from ..terminal.progress import Bar
from .exits import WRONG_CALL
from .reporter import Reporter

T = TypeVar("T")

Work = Callable[[Record], tuple[T, Sequence[Finding]]]
"""Gives a result and remarks for one record, or raises `BadRecord` or `ValidationError`."""


def run(
    work: Work[T],
    files: Sequence[str],
    loader: Loader | None,
    reporter: Reporter,
    jobs: int = 1,
    *,
    bar: bool = True,
) -> Generator[tuple[Record, T | None], None, None]:
    """Each record with its result, or with None if it is bad. All findings go to `reporter`.

    Without a `loader`, each line is a record. Turn `bar` off if the caller prints to the terminal
    as the records come.
    """
    _refuse_feedback(files)
    progress = Bar(bar)
    records = read_records(files, progress.watch, loader.at if loader else None)
    if loader:
        records = loader.records(records)
    outcomes: Iterable[tuple[Record, tuple[T | None, Sequence[Finding]]]]
    if jobs > 1:
        from .workers import in_parallel

        outcomes = in_parallel(partial(_attempt, work), records, jobs)
    else:
        outcomes = ((record, _attempt(work, record)) for record in records)
    first_places: dict[str, str] = {}
    try:
        for record, (result, findings) in outcomes:
            if findings:
                findings = _that_hold(findings, record, first_places)
            if progress.active:
                progress.tick(reporter.records)
                if any(map(reporter.prints, findings)):
                    progress.clear()
            yield record, result if reporter.add(record, findings) else None
    finally:
        progress.clear()


def _that_hold(
    findings: Sequence[Finding], record: Record, first_places: dict[str, str]
) -> list[Finding]:
    """Settles those that depend on earlier records, which a worker process has not seen."""
    certain, repeated = [], []
    for finding in findings:
        if finding.if_repeated is None:
            certain.append(finding)
        elif place := first_places.get(finding.if_repeated):
            repeated = [finding._replace(message=f"{finding.message} at {place}")]
        else:
            first_places[finding.if_repeated] = record.place
    return certain + repeated


def _refuse_feedback(files: Sequence[str]) -> None:
    """A command that appends to its own input would read what it wrote, without end."""
    if is_input(sys.stderr, files):
        sys.exit(WRONG_CALL)  # The message, too, would go into that file.
    if is_input(STDOUT, files):
        raise click.UsageError("the output is redirected into an input; use --in-place")


def report_on(
    work: Work[None], files: Sequence[str], loader: Loader | None, reporter: Reporter, jobs: int
) -> None:
    """Run `work` for its findings alone."""
    for _ in run(work, files, loader, reporter, jobs):
        pass


def _attempt(work: Work[T], record: Record) -> tuple[T | None, Sequence[Finding]]:
    try:
        return work(record)
    except BadRecord as error:
        return None, error.findings
    except ValidationError as error:
        return None, [Finding.of(error)]
    except RecursionError:
        return None, [TOO_DEEP]
    except UNFORESEEN_ERRORS as error:
        # Its text might quote content, and the other records can go on.
        message = (
            f"the record could not be processed ({type(error).__name__}); "
            "look for a value of the wrong type, such as an edited hint in provider_options"
        )
        return None, [Finding(message, code="unexpected")]
