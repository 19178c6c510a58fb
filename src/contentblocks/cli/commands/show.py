"""`contentblocks show`"""

from functools import partial

import click

from ...model import Unknown
from ..files.records import Record
from ..findings import Finding
from ..reading.loader import Loader
from ..reading.reader import Loaded, Reader
from ..running.loop import run
from ..running.reporter import Reporter
from ..terminal.text import console
from . import options
from .base import RecordsCommand


@click.command(cls=RecordsCommand)
@options.records
@click.option("--full", is_flag=True, help="Shorten nothing, and spell out unknown blocks.")
@options.candidate
@options.as_json
def show(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    unknown: Unknown,
    full: bool,
    candidate: int | None,
    as_json: bool,
) -> None:
    """Print conversations for a person to read.

    Each call stands beside its result. Media appear as their type and size.

    \b
    Example:
      contentblocks show request.json --from anthropic
    """
    from ..terminal.printer import Printer  # They import rich, which `--help` should not wait for.
    from ..terminal.transcript import Transcript

    screen, reporter = Printer(console()), Reporter(as_json)
    loader = Loader(Reader(source, candidate=candidate, written_as=None, unknown=unknown), at)
    for record, loaded in run(partial(_load, loader), files, loader, reporter, bar=False):
        if loaded:
            transcript = Transcript(screen, full)
            transcript.print(loaded, record.place, first=reporter.records == 1)
    if reporter.bad or as_json:
        reporter.finish("shown")


def _load(loader: Loader, record: Record) -> tuple[Loaded, list[Finding]]:
    loaded = loader.load(record)
    return loaded, list(loaded.notes)
