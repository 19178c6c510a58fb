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
from ..formats import CANONICAL
from ..reading.reader import Loaded
from ..reading.shapes import Shape
from ..running.loop import report_on
from ..running.reporter import Reporter
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import write_back
from . import options
from .base import RecordsCommand
from .recipient import Recipient

# What a request needs, and what is only stored or trained on does not.
_CODES_OF_REQUESTS = (rules.TOKEN_LIMIT.code, rules.NO_MODEL.code)
_CODES_OF_NEXT_REPLY = (rules.UNANSWERED_CALL.code, rules.PREFILL.code)


@click.command(cls=RecordsCommand)
@options.records
@options.recipient
@click.option("--repair", is_flag=True, help="Write the mended records, in the format of --from.")
@options.destination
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
    recipient = Recipient.of(
        source, at, unknown, target, model, vendor, unique_keys=repair, unique_ids=True
    )
    checker = _Checker(recipient, lossy)
    if repair:
        reporter = Reporter(as_json, verbose=True)
        rewrite_files(
            checker.mended, files, recipient.loader, destination, reporter, jobs, "written"
        )
    elif any(destination):
        raise click.UsageError("-o, --in-place, --rejects and --lossy need --repair")
    else:
        reporter = Reporter(as_json, json_on_stdout=True)
        report_on(checker.inspect, files, recipient.loader, reporter, jobs)
        reporter.finish(f"fit for {recipient.format or 'their format'}")


@dataclass(frozen=True, slots=True)
class _Checker:
    recipient: Recipient
    lossy: bool

    def inspect(self, record: Record) -> tuple[None, list[Finding]]:
        loaded = self.recipient.loader.load(record)
        return None, [*loaded.notes, *self._problems(loaded, _ends_in_answer(loaded))]

    def mended(self, record: Record) -> tuple[Any, list[Finding]]:
        loaded, recipient = self.recipient.loader.load(record), self.recipient
        if loaded.shape is Shape.MESSAGE:
            # Alone, every call and every result would seem to have lost its partner.
            raise BadRecord(Finding("one message is no history to mend", code="format"))
        given, ends_in_answer = loaded.conversation, _ends_in_answer(loaded)
        end = _start_of_last_reply(given) if ends_in_answer else len(given.messages)
        history, changes = checks.repair(
            replace(given, messages=given.messages[:end]),
            recipient.format_for(loaded),
            model=recipient.model,
            vendor=recipient.vendor,
        )
        history.messages += given.messages[end:]
        repaired = loaded._replace(value=history)
        problems = self._problems(repaired, ends_in_answer)
        if errors := [found for found in problems if found.level == "error"]:
            raise BadRecord(*(_unmended(error, moved=bool(changes)) for error in errors))
        mended, further = write_back(loaded, history if changes else None, self.lossy)
        findings = [*loaded.notes, *map(loaded.finding, changes), *further]
        if not self.lossy:
            refuse_removals(findings)
        return mended, findings

    def _problems(self, loaded: Loaded, ends_in_answer: bool) -> list[Finding]:
        recipient, value = self.recipient, loaded.value
        if isinstance(value, Response):  # It is checked as the next turn of a history.
            history = Conversation([UserMessage([TextBlock("-")]), value.message])
            model = recipient.model or (
                value.model if recipient.format_for(loaded) == loaded.format else None
            )
        else:
            history, model = value, recipient.model
        problems = checks.check(
            history, recipient.format_for(loaded), model=model, vendor=recipient.vendor
        )
        if ends_in_answer or _has_only_messages(loaded):
            problems = [each for each in problems if each.code not in _CODES_OF_REQUESTS]
        if ends_in_answer:
            last = range(_start_of_last_reply(history), len(history.messages))
            places = tuple(f"/messages/{index}/" for index in last)
            problems = [
                each
                for each in problems
                if each.code not in _CODES_OF_NEXT_REPLY or not f"{each.path}/".startswith(places)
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


def _ends_in_answer(loaded: Loaded) -> bool:
    """Whether it is a reply or a row to train on, and so no request."""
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
