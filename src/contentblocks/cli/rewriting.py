"""Runs a command that writes records, such that a failed run costs no data."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, NamedTuple

import click

from .exits import unwinding_on_signals
from .findings import Finding
from .json_text import serialize
from .records import STDIN, Record, names_lines
from .replacing import STDOUT, Output, is_stdout, same_file
from .reporter import Reporter
from .running import run

Rewrite = Callable[[Any], tuple[Any, Sequence[Finding]]]
"""Gives a record's new data and the changes made, or raises as `running.Work` does."""


class Destination(NamedTuple):
    """What the user has said with `-o`, `--in-place` and `--rejects`."""

    output: str | None = None
    in_place: bool = False
    rejects: str | None = None


def rewrite_files(
    rewrite: Rewrite,
    files: Sequence[str],
    destination: Destination,
    reporter: Reporter,
    jobs: int,
    verdict: str,
) -> None:
    """Write every record anew, and end the command. No file changes unless all has gone well."""
    _refuse_clashes(files, destination)
    with unwinding_on_signals(), ExitStack() as cleanup:
        outputs: list[Output] = []

        def begin(name: str) -> Output:
            outputs.append(Output(name))
            cleanup.callback(outputs[-1].discard)
            return outputs[-1]

        # The rejects come first, so that they are safe before their source is replaced.
        rejects = begin(destination.rejects) if destination.rejects else None
        complete = True
        for name, sources in _plan(files, destination):
            complete &= _fill(begin(name), rejects, rewrite, sources, reporter, jobs)
        if rejects:
            rejects.close()
        if complete:
            for output in outputs:
                output.refuse_if_changed()
            for output in outputs:
                output.commit()
            note = f"rejected to {rejects.name}" if rejects and reporter.bad else ""
        else:
            note = "no file was changed" if outputs[-1].is_staged else "the output is incomplete"
    reporter.finish(verdict, note, failed=not complete)


def _plan(files: Sequence[str], destination: Destination) -> list[tuple[str, Sequence[str]]]:
    """Each output, with the files that go into it."""
    if destination.in_place:
        return [(file, [file]) for file in {os.path.realpath(f): f for f in files}.values()]
    return [(destination.output or STDOUT, files)]


def _fill(
    output: Output,
    rejects: Output | None,
    rewrite: Rewrite,
    files: Sequence[str],
    reporter: Reporter,
    jobs: int,
) -> bool:
    """Returns whether every record has found a place."""
    as_lines = len(files) > 1 or names_lines(output.name)
    work, complete = partial(_rewritten, rewrite, as_lines), True
    on_screen = output.name == STDOUT and sys.stdout.isatty()
    with closing(run(work, files, reporter, jobs, bar=not on_screen)) as results:
        for record, text in results:
            if text is not None:
                output.write(text)
            elif rejects and not record.fault:
                rejects.write(record.raw if record.raw.endswith(b"\n") else record.raw + b"\n")
            else:
                complete = False
    output.close()
    return complete


def _rewritten(rewrite: Rewrite, as_lines: bool, record: Record) -> tuple[bytes, Sequence[Finding]]:
    data, findings = rewrite(record.parse(unique_keys=True))
    return serialize(data, indented=record.multiline and not as_lines), findings


def _refuse_clashes(files: Sequence[str], destination: Destination) -> None:
    output, in_place, rejects = destination
    if in_place and output:
        raise click.UsageError("give either --in-place or -o")
    if in_place and (STDIN in files or not all(map(os.path.isfile, files))):
        raise click.UsageError("--in-place needs regular files")
    if any(os.path.isfile(file) and is_stdout(file) for file in files):
        raise click.UsageError("the output is redirected into an input; use --in-place")
    if not rejects:
        return
    if any(same_file(rejects, name) for name in (*files, output or STDOUT)):
        raise click.UsageError("--rejects needs a file of its own, not an input or the output")
    replaces_input = in_place or (output and any(same_file(output, file) for file in files))
    if replaces_input and os.path.isfile(rejects) and os.path.getsize(rejects):
        raise click.UsageError(
            f"{rejects!r} may hold the only copy of records rejected before; name a new file"
        )
