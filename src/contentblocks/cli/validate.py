"""`contentblocks validate`"""

from functools import partial

import click

from ..model import KINDS, list_errors
from . import options
from .findings import Finding
from .reading import canonical_faults
from .records import Record
from .reporter import Reporter
from .running import report_on


@click.command()
@options.files
@click.option(
    "--kind",
    type=click.Choice(KINDS, case_sensitive=True),
    metavar="KIND",
    help="The definition that every record must fit, such as Message or ContentBlock.",
)
@options.as_json
@options.jobs
def validate(files: tuple[str, ...], kind: str | None, as_json: bool, jobs: int) -> None:
    """Check records against the canonical schema.

    A record is a conversation, a list of messages, one message or a response.

    \b
    Example:
      contentblocks validate history.json logs/*.jsonl.gz
    """
    reporter = Reporter(as_json, json_on_stdout=True)
    report_on(partial(_faults, kind), files, reporter, jobs)
    reporter.finish("valid")


def _faults(kind: str | None, record: Record) -> tuple[None, list[Finding]]:
    if kind:
        return None, [Finding.of(error) for error in list_errors(record.parse(), kind)]
    return None, canonical_faults(record.parse(), "contentblocks convert")
