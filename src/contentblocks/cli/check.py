"""`contentblocks check`"""

from dataclasses import dataclass
from typing import Any

import click

from .. import checks
from ..model import Unknown
from . import options
from .findings import BadRecord, Finding, refuse_removals
from .formats import CANONICAL, PROVIDER, FormatsCommand
from .reading import Loaded, Reader
from .records import Record
from .reporter import Reporter
from .rewriting import Destination, rewrite_files
from .running import report_on
from .shapes import Shape
from .writing import Writer


@click.command(cls=FormatsCommand)
@options.files
@options.source
@options.unknown
@click.option(
    "--to",
    "target",
    type=PROVIDER,
    metavar="FORMAT",
    help="The provider whose rules apply.  [default: that of --from]",
)
@options.model
@options.vendor
@click.option("--repair", is_flag=True, help="Write the mended records, in the format of --from.")
@options.destination
@options.lossy
@options.as_json
@options.jobs
def check(
    files: tuple[str, ...],
    source: str,
    unknown: Unknown,
    target: str | None,
    model: str | None,
    vendor: str | None,
    repair: bool,
    output: str | None,
    in_place: bool,
    rejects: str | None,
    lossy: bool,
    as_json: bool,
    jobs: int,
) -> None:
    """Say, offline, what a provider would refuse.

    Errors fail the run, and warnings do not.

    \b
    Examples:
      contentblocks check history.json --to anthropic --model claude-sonnet-4-5
      contentblocks check log.jsonl --from openai-chat --repair --in-place
    """
    target = target or source
    if target == CANONICAL:
        raise click.UsageError("name the provider whose rules apply, such as --to anthropic")
    destination = Destination(output, in_place, rejects, lossy)
    reader = Reader(source, model, vendor) if source == target else Reader(source, unknown=unknown)
    checker = _Checker(reader, target, model, vendor, lossy)
    if repair:
        reporter = Reporter(as_json, verbose=True)
        rewrite_files(checker.mended, files, destination, reporter, jobs, "written")
    elif any(destination):
        raise click.UsageError("-o, --in-place, --rejects and --lossy need --repair")
    else:
        reporter = Reporter(as_json, json_on_stdout=True)
        report_on(checker.inspect, files, reporter, jobs)
        reporter.finish(f"fit for {target}")


@dataclass(frozen=True, slots=True)
class _Checker:
    reader: Reader
    target: str
    model: str | None
    vendor: str | None
    lossy: bool

    def inspect(self, record: Record) -> tuple[None, list[Finding]]:
        return None, self._problems(self.reader.read(record.parse()))

    def mended(self, data: Any) -> tuple[Any, list[Finding]]:
        loaded = self.reader.read(data)
        if loaded.shape is Shape.MESSAGE:
            # Alone, every call and every result would seem to have lost its partner.
            message = "one message is no history to mend; join the messages in a list: jq -s ."
            raise BadRecord(Finding(message, code="format"))
        history, changes = checks.repair(
            loaded.conversation, self.target, model=self.model, vendor=self.vendor
        )
        repaired = loaded._replace(value=history)
        if errors := [found for found in self._problems(repaired) if found.level == "error"]:
            raise BadRecord(*(_unmended(error, moved=bool(changes)) for error in errors))
        if not changes:
            return data, []
        mended, further = Writer(loaded.format, lossy=self.lossy).write(repaired)
        findings = [*map(loaded.finding, changes), *further]
        if not self.lossy:
            refuse_removals(findings)
        return mended, findings

    def _problems(self, loaded: Loaded) -> list[Finding]:
        problems = checks.check(
            loaded.conversation, self.target, model=self.model, vendor=self.vendor
        )
        return [loaded.finding(problem) for problem in problems]


def _unmended(error: Finding, moved: bool) -> Finding:
    """Where the repair has `moved` things, the pointer is no longer one into the file."""
    message = f"--repair cannot mend this: {error.message}"
    return error._replace(message=message, canonical=error.canonical or moved)
