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
from ..reading.reader import Reader, advice_on, canonical_faults
from ..running.reporter import Reporter
from ..schemas.config import find_config, no_config
from ..schemas.extended import model_in, package_for
from ..schemas.generating import extend
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import Writer, one_way
from . import options


@click.command()
@options.files
@options.source
@options.destination
@extend
@options.unknown
@no_config
@options.as_json
@options.jobs
def migrate(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    output: str | None,
    in_place: bool,
    rejects: str | None,
    extensions: tuple[str, ...],
    unknown: Unknown,
    no_config: bool,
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
    destination = Destination(output, in_place, rejects)
    with package_for(find_config(no_config).extended_with(extensions)) as folder:
        loader = None
        if source != CANONICAL or at:
            loader = Loader(Reader(source, unknown=unknown), at, unique_keys=True)
        rewrite = partial(_rewritten, folder, unknown, loader, destination.replaces_one_of(files))
        rewrite_files(rewrite, files, loader, destination, Reporter(as_json), jobs, "migrated")


def _rewritten(
    folder: str | None,
    unknown: Unknown,
    loader: Loader | None,
    replaces_input: bool,
    record: Record,
) -> tuple[Any, list[Finding]]:
    if loader is None:
        return _migrated(folder, unknown, record.parse(unique_keys=True))
    loaded = loader.load(record)
    converted, changes = Writer().write(loaded)
    return converted, [*loaded.notes, *changes, *(one_way(loaded) if replaces_input else ())]


def _migrated(folder: str | None, unknown: Unknown, data: Any) -> tuple[Any, list[Finding]]:
    """With extensions, our classes carry what they add, and the extended model checks that."""
    package = model_in(folder)
    try:
        if folder is None:
            migrated = migration.migrate(data, unknown=unknown)
        else:
            record = package.from_asdict(data, *migration.RECORD_KINDS)
            migrated = migration.migrate(record, unknown="keep")
    except ValidationError as error:
        raise BadRecord(*advice_on(data, [Finding.of(error)], "contentblocks convert")) from None
    result = (
        [each.to_dict() for each in migrated] if isinstance(migrated, list) else migrated.to_dict()
    )
    list_errors = partial(package.list_errors, unknown=unknown)
    if folder and (faults := canonical_faults(result, "contentblocks convert", list_errors)):
        raise BadRecord(*faults)
    return result, []
