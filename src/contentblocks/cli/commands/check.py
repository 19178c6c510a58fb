"""`contentblocks check`"""

from dataclasses import dataclass, replace
from typing import Any

import click

from ... import checks
from ...adapt import rules
from ...formats.registry import load_format
from ...model import AssistantMessage, Conversation, Response, TextBlock, Unknown, UserMessage
from ..files.records import Layout, Record, names_lines
from ..findings import BadRecord, Finding, refuse_removals
from ..formats import CANONICAL, PROVIDER, FormatsCommand
from ..reading.reader import Loaded
from ..reading.shapes import Shape
from ..running.loop import report_on
from ..running.reporter import Reporter
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import Lines, Writer
from . import options
from .provider import Aim

# What a request needs, and what is only stored or trained on does not.
_OF_REQUESTS = (rules.TOKEN_LIMIT.code, rules.NO_MODEL.code)
_OF_NEXT_REPLY = (rules.UNANSWERED_CALL.code, rules.PREFILL.code)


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
    at: str | None,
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
    destination = Destination(output, in_place, rejects, lossy)
    aim = Aim.of(source, at, unknown, target, model, vendor, unique_keys=repair)
    checker = _Checker(aim, lossy)
    if repair:
        reporter = Reporter(as_json, verbose=True)
        rewrite_files(checker.mended, files, aim.loader, destination, reporter, jobs, "written")
    elif any(destination):
        raise click.UsageError("-o, --in-place, --rejects and --lossy need --repair")
    else:
        reporter = Reporter(as_json, json_on_stdout=True)
        report_on(checker.inspect, files, aim.loader, reporter, jobs)
        reporter.finish(f"fit for {aim.format or 'their format'}")


@dataclass(frozen=True, slots=True)
class _Checker:
    aim: Aim
    lossy: bool

    def inspect(self, record: Record) -> tuple[None, list[Finding]]:
        loaded = self.aim.loader.load(record)
        return None, [*loaded.notes, *self._problems(loaded, _is_example(loaded))]

    def mended(self, record: Record) -> tuple[Any, list[Finding]]:
        loaded, aim = self.aim.loader.load(record), self.aim
        if loaded.shape is Shape.MESSAGE:
            # Alone, every call and every result would seem to have lost its partner.
            raise BadRecord(Finding("one message is no history to mend", code="format"))
        given, is_example = loaded.conversation, _is_example(loaded)
        end = _start_of_last_reply(given) if is_example else len(given.messages)
        history, changes = checks.repair(
            replace(given, messages=given.messages[:end]),
            aim.format_for(loaded),
            model=aim.model,
            vendor=aim.vendor,
        )
        history.messages += given.messages[end:]
        repaired = loaded._replace(value=history)
        problems = self._problems(repaired, is_example)
        if errors := [found for found in problems if found.level == "error"]:
            raise BadRecord(*(_unmended(error, moved=bool(changes)) for error in errors))
        if not changes:
            lines = Lines(part.parse() for part in record.parts)
            return lines or record.parse(), list(loaded.notes)
        mended, further = Writer(loaded.format, lossy=self.lossy).write(repaired)
        findings = [*loaded.notes, *map(loaded.finding, changes), *further]
        if not self.lossy:
            refuse_removals(findings)
        return mended, findings

    def _problems(self, loaded: Loaded, is_example: bool) -> list[Finding]:
        aim, value = self.aim, loaded.value
        if isinstance(value, Response):  # It is checked as the next turn of a history.
            history = Conversation([UserMessage([TextBlock("-")]), value.message])
            model = aim.model or (value.model if aim.format_for(loaded) == loaded.format else None)
        else:
            history, model = value, aim.model
        problems = checks.check(history, aim.format_for(loaded), model=model, vendor=aim.vendor)
        if is_example or _has_only_messages(loaded):
            problems = [each for each in problems if each.code not in _OF_REQUESTS]
        if is_example:
            last = range(_start_of_last_reply(history), len(history.messages))
            places = tuple(f"/messages/{index}/" for index in last)
            problems = [
                each
                for each in problems
                if each.code not in _OF_NEXT_REPLY or not f"{each.path}/".startswith(places)
            ]
        if isinstance(value, Response):
            problems = [
                replace(p, path=p.path.replace("/messages/1", "/message", 1)) for p in problems
            ]
        return [loaded.finding(problem) for problem in problems]


def _has_only_messages(loaded: Loaded) -> bool:
    """As a bare list has, or a format without settings."""
    is_store = (
        loaded.format != CANONICAL and not load_format(loaded.format).target.has_tools_and_settings
    )
    return is_store or loaded.shape is not Shape.CONVERSATION


def _is_example(loaded: Loaded) -> bool:
    """Whether its last turn is the answer: it is a reply, or a row to train on, and no request."""
    value, record = loaded.value, loaded.record
    if isinstance(value, Response):
        return True
    if loaded.format == CANONICAL or loaded.shape is not Shape.CONVERSATION or loaded.envelope:
        return False
    target = load_format(loaded.format).target
    if not target.has_tools_and_settings:
        return target.has_tools
    settings = value.settings
    is_request = settings and (settings.model or settings.max_tokens is not None)
    # A request of Gemini or Bedrock need not name its model, so only its file can tell.
    is_among_rows = record and (record.layout is Layout.ITEM or names_lines(record.file))
    is_unnamed = not is_request and (target.needs_model or is_among_rows)
    return bool(is_unnamed) and _start_of_last_reply(value) < len(value.messages)


def _start_of_last_reply(conversation: Conversation) -> int:
    end = len(conversation.messages)
    while end and type(conversation.messages[end - 1]) is AssistantMessage:
        end -= 1
    return end


def _unmended(error: Finding, moved: bool) -> Finding:
    """Where the repair has `moved` things, the pointer is no longer one into the file."""
    message = f"--repair cannot mend this: {error.message}"
    return error._replace(message=message, canonical=error.canonical or moved)
