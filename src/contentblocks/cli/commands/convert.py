"""`contentblocks convert`"""

from functools import partial

import click

from ...formats.registry import load_format
from ...model import Unknown
from ..files.envelopes import batch_for
from ..formats import AUTO, CANONICAL, OUTPUT, ROWS
from ..reading.loader import Loader
from ..reading.reader import Reader
from ..running.reporter import Reporter
from ..writing.converting import converted
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import Writer
from . import options
from .base import RecordsCommand


@click.command(cls=RecordsCommand)
@options.records
@click.option(
    "--to",
    "target",
    type=OUTPUT,
    default=CANONICAL,
    show_default=True,
    metavar="FORMAT",
    help="The format to write, or rows for a line for each block.",
)
@options.destination
@click.option(
    "--model",
    metavar="NAME",
    help="The model to write for. With --to canonical: that of records which name none.",
)
@click.option(
    "--vendor",
    metavar="NAME",
    help="Who serves the target's endpoint, such as openrouter. With --to canonical: the source's.",
)
@click.option("--from-model", metavar="NAME", help="The model of records that name none.")
@click.option("--from-vendor", metavar="NAME", help="Who served the source's endpoint.")
@click.option("--to-version", metavar="VERSION", help="The generation to write, for par.")
@click.option(
    "--batch/--no-batch",
    default=None,
    help="Write the lines of the target's batch, or bare records.  [default: as the input]",
)
@options.candidate
@options.verbose
@options.as_json
@options.jobs
def convert(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    unknown: Unknown,
    target: str,
    output: str | None,
    in_place: bool,
    rejects: str | None,
    lossy: bool,
    model: str | None,
    vendor: str | None,
    from_model: str | None,
    from_vendor: str | None,
    to_version: str | None,
    batch: bool | None,
    candidate: int | None,
    verbose: bool,
    as_json: bool,
    jobs: int,
) -> None:
    """Convert requests, messages or responses to another format.

    \b
    Examples:
      contentblocks convert request.json --from anthropic
      contentblocks convert log.jsonl.gz --from openai-chat --to anthropic \\
          --model claude-sonnet-4-5 -o new.jsonl.gz --rejects bad.jsonl
    """
    _check_version(target, to_version)
    if batch and batch_for(target) is None:
        raise click.BadParameter(f"{target} has no batches", param_hint="--batch")
    if target in (CANONICAL, ROWS):
        from_model, from_vendor = from_model or model, from_vendor or vendor
    reader = Reader(source, from_model, from_vendor, candidate, target, unknown)
    joins_messages = target != CANONICAL or source == AUTO
    loader = Loader(reader, at, joins_messages, unique_keys=True)
    writer = Writer(target, model, vendor, lossy, to_version, batch)
    destination = Destination(output, in_place, rejects, lossy)
    reporter = Reporter(as_json, verbose=verbose)
    rewrite = partial(converted, loader, writer, destination.replaces_one_of(files))
    rewrite_files(rewrite, files, loader, destination, reporter, jobs, "converted")


def _check_version(target: str, version: str | None) -> None:
    if version is None:
        return
    versions = () if target in (CANONICAL, ROWS) else load_format(target).versions
    if version not in versions:
        known = f"has {', '.join(versions)}" if versions else "has no versions"
        raise click.BadParameter(f"{target} {known}", param_hint="--to-version")
