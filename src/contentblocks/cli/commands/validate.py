"""`contentblocks validate`"""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, get_args

import click

from ... import model
from ...formats.registry import format_names
from ...model import Unknown
from ...reports import quote
from ..files.records import Record
from ..findings import Finding
from ..formats import CANONICAL
from ..reading.loader import Loader
from ..reading.reader import Reader, canonical_faults
from ..reading.shapes import definition_of, shape_of
from ..running.loop import report_on
from ..running.reporter import Reporter
from ..schemas.config import Config
from . import options
from .base import RecordsCommand


@click.command(cls=RecordsCommand)
@options.records
@click.option(
    "--kind",
    metavar="KIND",
    help="The definition that every record must fit, such as Message or ContentBlock.",
)
@click.option(
    "--unknown-types",
    type=click.Choice(["keep", "refuse"]),
    help="What to do with a block or tool whose type is neither in the schema nor a provider's.  "
    "[default: keep]",
)
@options.as_json
@options.jobs
@click.pass_obj
def validate(
    config: Config,
    files: tuple[str, ...],
    source: str,
    at: str | None,
    kind: str | None,
    unknown: Unknown,
    unknown_types: str | None,
    as_json: bool,
    jobs: int,
) -> None:
    """Check records against the canonical schema, with the project's extensions.

    A record is a conversation, a list of messages, one message or a response. With --from, it
    must be read as that format.

    \b
    Example:
      contentblocks validate history.json logs/*.jsonl.gz
    """
    refuses_types = (unknown_types or config.unknown_types) == "refuse"
    if kind is not None and kind not in model.KINDS:
        message = f"{kind!r} is not one of {', '.join(model.KINDS)}."
        raise click.BadParameter(message, param_hint="'--kind'")
    reporter, loader = Reporter(as_json, json_on_stdout=True), None
    if source != CANONICAL or at:
        loader = Loader(Reader(source, unknown=unknown), at, unique_ids=True)
    validator = _Validator(kind, unknown, refuses_types, loader)
    report_on(validator.faults, files, loader, reporter, jobs)
    reporter.finish("valid")


@dataclass(frozen=True, slots=True)
class _Validator:
    kind: str | None
    unknown: Unknown
    refuses_types: bool
    loader: Loader | None
    """For records that may be in another format, or in an envelope."""

    def faults(self, record: Record) -> tuple[None, list[Finding]]:
        if self.loader is None:
            return None, self._faults(record.parse())
        loaded = self.loader.load(record)
        faults = self._faults(loaded.value.to_dict())
        return None, [*loaded.notes, *(each._replace(canonical=True) for each in faults)]

    def _faults(self, data: Any) -> list[Finding]:
        if self.kind:
            errors = model.list_errors(data, self.kind, unknown=self.unknown)
            findings = [Finding.of(error) for error in errors]
        else:
            findings = canonical_faults(data, "contentblocks convert", self.unknown)
        return findings or (self._unknown_types(data) if self.refuses_types else [])

    def _unknown_types(self, data: Any) -> list[Finding]:
        shape = shape_of(data)
        kind, body = (self.kind, data) if self.kind else (definition_of(shape), shape.wrap(data))
        prefixes = tuple(f"{name}." for name in format_names())
        unions: dict[type, object] = {
            model.OtherBlock: model.ContentBlock,
            model.OtherTool: model.Tool,
        }
        findings = []
        for path, node in model.objects_in(model.from_dict(body, kind, unknown=self.unknown)):
            if type(node) in unions and not node.type.startswith(prefixes):
                place = (path if self.kind else shape.pointer(path)) + "/type"
                findings.append(
                    Finding(_no_such(node.type, unions[type(node)]), place, "unknown_type")
                )
        return findings


def _no_such(tag: str, union: object) -> str:
    known = [each.type for each in get_args(union) if isinstance(each.type, str)]
    close = get_close_matches(tag[:100].lower(), known, 1)
    advice = f"did you mean {quote(close[0])}?" if close else "if it is yours, pass --extend"
    return f"the schema has no type {quote(tag)}; {advice}"
