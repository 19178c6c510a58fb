"""`contentblocks convert`"""

from functools import partial
from typing import Any

import click

from ..adapt.intake import additions_of
from ..formats.registry import load_format
from ..model import Unknown, objects_in
from ..reports import Change
from . import options
from .findings import Finding
from .formats import ANY_FORMAT, CANONICAL, FormatsCommand
from .reading import Loaded, Reader
from .reporter import Reporter
from .rewriting import Destination, rewrite_files
from .shapes import Shape
from .writing import Writer


@click.command(cls=FormatsCommand)
@options.files
@options.source
@options.unknown
@click.option(
    "--to",
    "target",
    type=ANY_FORMAT,
    default=CANONICAL,
    show_default=True,
    metavar="FORMAT",
    help="The format to write.",
)
@options.destination
@options.lossy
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
@options.candidate
@options.verbose
@options.as_json
@options.jobs
def convert(
    files: tuple[str, ...],
    source: str,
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
    if target == CANONICAL:
        from_model, from_vendor = from_model or model, from_vendor or vendor
    reader = Reader(
        source, from_model, from_vendor, candidate, target in (source, CANONICAL), unknown
    )
    writer = Writer(target, model, vendor, lossy, to_version)
    destination = Destination(output, in_place, rejects, lossy)
    reporter = Reporter(as_json, verbose=verbose)
    rewrite = partial(_converted, reader, writer, destination.replaces_one_of(files))
    rewrite_files(rewrite, files, destination, reporter, jobs, "converted")


def _converted(
    reader: Reader, writer: Writer, replaces_input: bool, data: Any
) -> tuple[Any, list[Finding]]:
    loaded = reader.read(data)
    converted, changes = writer.write(loaded)
    if replaces_input and loaded.shape is Shape.RESPONSE and _is_one_way(loaded.format):
        cause = f"a response of {loaded.format} cannot be restored from what is written"
        changes.append(Finding(f"{cause}; it is replaced", code="one-way", level="omitted"))
    if replaces_input and writer.format != CANONICAL:
        changes += _own_data(loaded)
    return converted, changes


def _own_data(loaded: Loaded) -> list[Finding]:
    """Writers leave it out without a word, but here there would be no other copy of it."""
    message = "only the canonical form has a place for the application's own data; it is left out"
    return [
        loaded.finding(Change("omitted", path, message, "own-data"))
        for path, node in objects_in(loaded.value)
        if additions_of(node).keys() - {"unknown_fields"}
    ]


def _is_one_way(format: str) -> bool:
    return format != CANONICAL and load_format(format).write_response is None


def _check_version(target: str, version: str | None) -> None:
    if version is None:
        return
    versions = () if target == CANONICAL else load_format(target).versions
    if version not in versions:
        known = f"has {', '.join(versions)}" if versions else "has no versions"
        raise click.BadParameter(f"{target} {known}", param_hint="--to-version")
