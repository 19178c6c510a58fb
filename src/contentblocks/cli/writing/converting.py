"""One record in another format, with all that it loses on the way."""

from typing import Any

from ...adapt.intake import additions_of
from ...formats.registry import load_format
from ...model import objects_in
from ...reports import Change
from ..files.records import Record
from ..findings import Finding
from ..formats import CANONICAL, ROWS
from ..reading.loader import Loader
from ..reading.reader import Loaded
from ..reading.shapes import Shape
from .rows import rows_of
from .writer import Writer

_DEPTHS_THAT_STORES_KEEP = (2, 4)
"""Those of the pointers to a message and to a block."""


def converted(
    loader: Loader, writer: Writer, replaces_input: bool, record: Record
) -> tuple[Any, list[Finding]]:
    loaded = loader.load(record)
    data, changes = rows_of(loaded) if writer.format == ROWS else writer.write(loaded)
    changes += loaded.left_behind
    if replaces_input:
        changes += _one_way(loaded, writer.format == ROWS)
        if writer.format not in (CANONICAL, ROWS):
            changes += _own_data_left_out(loaded, load_format(writer.format).target.keeps_own_data)
    return data, [*loaded.notes, *changes]


def _own_data_left_out(loaded: Loaded, is_store: bool) -> list[Finding]:
    """Writers leave it out without a word, but here there would be no other copy of it."""
    message = "only the canonical form has a place for the application's own data; it is left out"
    return [
        loaded.finding(Change("omitted", path, message, "own-data"))
        for path, node in objects_in(loaded.value)
        if additions_of(node).keys() - {"unknown_fields"}
        and not (is_store and path.count("/") in _DEPTHS_THAT_STORES_KEEP)
    ]


def _one_way(loaded: Loaded, as_rows: bool) -> list[Finding]:
    """For a record that is written over: a finding, if it could not be had back."""
    is_reply = loaded.shape is Shape.RESPONSE and loaded.format != CANONICAL
    if (
        as_rows
        or loaded.shape is Shape.LOG
        or (is_reply and not load_format(loaded.format).write_response)
    ):
        cause = f"a {loaded.shape.value} of {loaded.format} cannot be restored from what is written"
        return [Finding(f"{cause}; it is replaced", code="one-way", level="omitted")]
    return []
