"""Runs a command that writes records, such that a failed run costs no data."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, NamedTuple

import click

from ..files.identity import STDOUT, is_input, is_regular_input, same_output
from ..files.json_text import rounded_numbers, serialize
from ..files.records import STDIN, Layout, Record, names_lines
from ..findings import Finding, refuse_removals
from ..reading.loader import Loader
from ..running.exits import unwinding_on_signals
from ..running.loop import run
from ..running.reporter import Reporter
from .output import Output
from .permissions import access_limits
from .writer import Lines

Rewrite = Callable[[Record], tuple[Any, Sequence[Finding]]]
"""Gives a record's new data and the changes made, or raises as `loop.Work` does."""


class Destination(NamedTuple):
    """What the user has said with `-o`, `--in-place`, `--rejects` and `--lossy`."""

    output: str | None = None
    in_place: bool = False
    rejects: str | None = None
    lossy: bool = False

    def replaces_one_of(self, files: Sequence[str]) -> bool:
        return self.in_place or is_input(self.output or STDOUT, files)


def rewrite_files(
    rewrite: Rewrite,
    files: Sequence[str],
    loader: Loader | None,
    destination: Destination,
    reporter: Reporter,
    jobs: int,
    verdict: str,
) -> None:
    """Write every record anew, and end the command. No file changes unless all has gone well."""
    _refuse_clashes(files, destination)
    rewrite = partial(_listing_rounded_numbers, rewrite)
    if destination.replaces_one_of(files) and not destination.lossy:
        rewrite = partial(_refusing_removals, rewrite)
    with unwinding_on_signals(), ExitStack() as cleanup:
        outputs: list[Output] = []

        def begin(name: str, private_as: list[os.stat_result]) -> Output:
            outputs.append(Output(name, private_as))
            cleanup.callback(outputs[-1].discard)
            return outputs[-1]

        # The rejects come first, so that they are safe before their source is replaced.
        rejects = None
        if destination.rejects:
            rejects = begin(destination.rejects, access_limits(files, destination.rejects))
        complete = True
        for name, sources in _outputs_and_inputs(files, destination):
            regular = [file for file in sources if is_regular_input(file)]
            output = begin(name, [] if os.path.exists(name) else access_limits(regular, name))
            complete &= _fill(output, rejects, rewrite, sources, loader, reporter, jobs)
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


def _listing_rounded_numbers(rewrite: Rewrite, record: Record) -> tuple[Any, Sequence[Finding]]:
    data, findings = rewrite(record)
    for part in record.parts or (record,):
        if rounded := rounded_numbers(part.raw):
            findings = [*findings, *(each._replace(line=part.line) for each in rounded)]
    return data, findings


def _refusing_removals(rewrite: Rewrite, record: Record) -> tuple[Any, Sequence[Finding]]:
    data, changes = rewrite(record)
    refuse_removals(changes)
    return data, changes


def _outputs_and_inputs(
    files: Sequence[str], destination: Destination
) -> list[tuple[str, Sequence[str]]]:
    """Each output, with the files that go into it."""
    if destination.in_place:
        return [(file, [file]) for file in {os.path.realpath(f): f for f in files}.values()]
    return [(destination.output or STDOUT, files)]


def _fill(
    output: Output,
    rejects: Output | None,
    rewrite: Rewrite,
    files: Sequence[str],
    loader: Loader | None,
    reporter: Reporter,
    jobs: int,
) -> bool:
    """Returns whether every record has found a place."""
    as_lines = len(files) > 1 or names_lines(output.name)
    work, complete = partial(_rewritten, rewrite, as_lines), True
    on_screen = output.name == STDOUT and sys.stdout.isatty()
    items = 0
    with closing(run(work, files, loader, reporter, jobs, bar=not on_screen)) as results:
        for record, written in results:
            if written is not None:
                text, is_item = written
                output.write((b",\n" if items else b"[\n") + text[:-1] if is_item else text)
                items += is_item
            elif rejects and not record.fault:
                raw = record.raw
                if record.layout is Layout.ITEM:
                    raw = b" ".join(raw.splitlines())
                rejects.write(raw if raw.endswith(b"\n") else raw + b"\n")
            else:
                complete = False
    if items:
        output.write(b"\n]\n")
    output.close()
    return complete


def _rewritten(
    rewrite: Rewrite, as_lines: bool, record: Record
) -> tuple[tuple[bytes, bool], Sequence[Finding]]:
    """The text, and whether it is an item of an array."""
    data, findings = rewrite(record)
    if type(data) is Lines:
        return (b"".join(map(serialize, data)), False), findings
    text = serialize(data, indented=record.multiline and not as_lines)
    return (text, record.layout is Layout.ITEM and not as_lines), findings


def _refuse_clashes(files: Sequence[str], destination: Destination) -> None:
    output, in_place, rejects, _ = destination
    if in_place and output:
        raise click.UsageError("give either --in-place or -o")
    if in_place and (STDIN in files or not all(map(os.path.isfile, files))):
        raise click.UsageError("--in-place needs regular files")
    if output and not os.path.isfile(output) and output != STDOUT and is_input(output, files):
        raise click.UsageError("the output is the pipe that is being read")
    if not rejects:
        return
    if is_input(rejects, files) or same_output(rejects, output or STDOUT):
        raise click.UsageError("--rejects needs a file of its own, not an input or the output")
    if destination.replaces_one_of(files) and os.path.isfile(rejects) and os.path.getsize(rejects):
        raise click.UsageError(
            f"{rejects!r} may hold the only copy of records rejected before; name a new file"
        )
