"""`contentblocks migrate`"""

from functools import partial
from typing import Any

import click

from ... import migration
from ...model import Unknown, ValidationError
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..formats import CANONICAL
from ..reading.loader import Loader
from ..reading.reader import Reader, advice_on
from ..running.reporter import Reporter
from ..writing.converting import converted
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import Writer
from . import options
from .base import RecordsCommand


@click.command(cls=RecordsCommand)
@options.records
@options.destination
@options.as_json
@options.jobs
def migrate(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    output: str | None,
    in_place: bool,
    rejects: str | None,
    unknown: Unknown,
    lossy: bool,
    as_json: bool,
    jobs: int,
) -> None:
    """Turn old and loose messages into canonical ones.

    These have `content` as a string, or `tool_calls`, `tool_call_id` and `reasoning_content` as
    fields. Canonical records stay as they are. With --from, other records are converted.

    \b
    Example:
      contentblocks migrate history.jsonl --in-place
    """
    destination = Destination(output, in_place, rejects, lossy)
    loader, rewrite = None, partial(_migrated, unknown)
    if source != CANONICAL or at:
        loader = Loader(Reader(source, unknown=unknown), at, unique_keys=True)
        rewrite = partial(converted, loader, Writer(), destination.replaces_one_of(files))
    rewrite_files(rewrite, files, loader, destination, Reporter(as_json), jobs, "migrated")


def _migrated(unknown: Unknown, record: Record) -> tuple[Any, list[Finding]]:
    data = record.parse(unique_keys=True)
    try:
        migrated = migration.migrate(data, unknown=unknown)
    except ValidationError as error:
        raise BadRecord(*advice_on(data, [Finding.of(error)], "contentblocks convert")) from None
    if isinstance(migrated, list):
        return [each.to_dict() for each in migrated], []
    return migrated.to_dict(), []
