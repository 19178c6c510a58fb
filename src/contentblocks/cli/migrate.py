"""`contentblocks migrate`"""

from typing import Any

import click

from .. import migration
from ..model import ValidationError
from . import options
from .findings import BadRecord, Finding
from .reading import advice_on
from .reporter import Reporter
from .rewriting import Destination, rewrite_files


@click.command()
@options.files
@options.destination
@options.as_json
@options.jobs
def migrate(
    files: tuple[str, ...],
    output: str | None,
    in_place: bool,
    rejects: str | None,
    as_json: bool,
    jobs: int,
) -> None:
    """Turn old and loose messages into canonical ones.

    These have `content` as a string, or `tool_calls`, `tool_call_id` and `reasoning_content` as
    fields. Canonical records stay as they are.

    \b
    Example:
      contentblocks migrate history.jsonl --in-place
    """
    destination = Destination(output, in_place, rejects)
    rewrite_files(_migrated, files, destination, Reporter(as_json), jobs, "migrated")


def _migrated(data: Any) -> tuple[Any, list[Finding]]:
    try:
        migrated = migration.migrate(data)
    except ValidationError as error:
        raise BadRecord(*advice_on(data, [Finding.of(error)], "contentblocks convert")) from None
    if isinstance(migrated, list):
        return [message.to_dict() for message in migrated], []
    return migrated.to_dict(), []
