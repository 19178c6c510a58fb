"""`contentblocks cache plan` and `contentblocks cache explain`"""

import json
import math
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import click

from ...caching import BreakpointPlan, CacheReport, apply_breakpoints
from ...caching.explain import Comparison, preview_plan
from ...caching.policy import TTLS, Ttl
from ...model import Unknown
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..reading.reader import Loaded
from ..running.loop import run
from ..running.reporter import Reporter
from ..terminal.cache_screen import CacheScreen
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import write_back
from . import options
from .base import RecordsCommand
from .recipient import Recipient

_LATEST_SECOND = 10**11
"""In the year 5138."""


@click.group()
def cache() -> None:
    """Plan prompt-cache marks, explain a miss and price a log.

    All is worked out offline: token counts are estimates, and costs are simulated.
    """


@cache.command(cls=RecordsCommand)
@options.records
@options.recipient
@click.option(
    "--ttl", type=click.Choice(TTLS), default="5m", show_default=True, help="The marks' lifetime."
)
@click.option(
    "--pause",
    type=click.IntRange(0, 10**9),
    default=0,
    metavar="SECONDS",
    help="How long may pass before the next request. The marks must outlive it.",
)
@click.option("--apply", is_flag=True, help="Write the marked records, in the format of --from.")
@options.destination
@options.as_json
def plan(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    unknown: Unknown,
    target: str | None,
    model: str | None,
    vendor: str | None,
    ttl: Ttl,
    pause: int,
    apply: bool,
    output: str | None,
    in_place: bool,
    rejects: str | None,
    lossy: bool,
    as_json: bool,
) -> None:
    """Show where the cache marks should go, and why.

    \b
    Examples:
      contentblocks cache plan request.json --from anthropic
      contentblocks cache plan history.json --to anthropic --ttl 1h --apply -o marked.json
    """
    recipient = Recipient.of(source, at, unknown, target, model, vendor, unique_keys=apply)
    planner = _Planner(recipient, ttl, pause, lossy)
    destination, reporter = Destination(output, in_place, rejects, lossy), Reporter(as_json)
    if apply:
        rewrite_files(planner.marked, files, recipient.loader, destination, reporter, 1, "written")
        return
    if any(destination):
        raise click.UsageError("-o, --in-place, --rejects and --lossy need --apply")
    screen = CacheScreen()
    for record, outcome in run(planner.preview, files, recipient.loader, reporter, bar=False):
        if outcome and as_json:
            lists = outcome[0]._asdict().items()
            _print_json(record, {name: [mark._asdict() for mark in marks] for name, marks in lists})
        elif outcome:
            screen.plan(record.place, *outcome)
    if reporter.bad:
        reporter.finish("planned")


@cache.command(cls=RecordsCommand)
@options.records
@options.recipient
@click.option(
    "--elapsed",
    type=click.IntRange(0, 10**9),
    default=0,
    metavar="SECONDS",
    help="The pause before each request that has no time of its own.",
)
@options.as_json
def explain(
    files: tuple[str, ...],
    source: str,
    at: str | None,
    unknown: Unknown,
    target: str | None,
    model: str | None,
    vendor: str | None,
    elapsed: int,
    as_json: bool,
) -> None:
    """Say what each request reads from the cache, why not more, and what it all costs.

    Give two or more requests, in the order in which they were sent. A record may also be
    {"time": ..., "request": ...}, with the time in seconds or in ISO 8601.

    \b
    Examples:
      contentblocks cache explain first.json second.json --from anthropic
      contentblocks cache explain log.jsonl --from openai-chat --vendor openrouter
    """
    recipient = Recipient.of(source, at, unknown, target, model, vendor)
    totals = _Totals(recipient, elapsed)
    reporter, screen = Reporter(as_json), CacheScreen()
    for record, report in run(totals.send, files, recipient.loader, reporter, bar=False):
        if report and as_json:
            _print_json(record, report._asdict())
        elif report:
            screen.request(record.place, report)
    if reporter.bad:  # A cost that leaves some requests out would mislead.
        reporter.finish("explained")
    if totals.requests < 2:
        raise click.UsageError("give two or more requests; `cache plan` is for a single one")
    if as_json:
        summary = {"requests": totals.requests, "causes": totals.causes, "costs": totals.costs}
        click.echo(json.dumps({"summary": summary}))
    else:
        screen.summary(totals.requests, totals.costs, totals.causes)


@dataclass(frozen=True, slots=True)
class _Planner:
    recipient: Recipient
    ttl: Ttl
    pause: int
    lossy: bool

    def preview(self, record: Record) -> tuple[tuple[BreakpointPlan, CacheReport], list[Finding]]:
        loaded, recipient = self.recipient.loader.load(record), self.recipient
        conversation, format = loaded.conversation, recipient.format_for(loaded)
        preview = preview_plan(
            conversation, format, recipient.model, recipient.vendor, self.ttl, self.pause
        )
        return preview, list(loaded.notes)

    def marked(self, record: Record) -> tuple[Any, list[Finding]]:
        loaded, recipient = self.recipient.loader.load(record), self.recipient
        marked = apply_breakpoints(
            loaded.conversation,
            recipient.format_for(loaded),
            model=recipient.model,
            vendor=recipient.vendor,
            ttl=self.ttl,
            pause=self.pause,
        )
        written, changes = write_back(loaded, marked, self.lossy)
        return written, [*loaded.notes, *changes]


class _Totals:
    """Sends each request as it is, and as the planner would mark it, and keeps the totals."""

    def __init__(self, recipient: Recipient, elapsed: int) -> None:
        self.requests = 0
        self.causes: Counter[str] = Counter()
        self.costs = dict.fromkeys(("no_caching", "as_sent", *(f"plan_{t}" for t in TTLS)), 0.0)
        self._recipient, self._elapsed = recipient, elapsed
        self._by_format: dict[str, Comparison] = {}
        self._now: float | None = None

    def send(self, record: Record) -> tuple[CacheReport, list[Finding]]:
        loaded = self._recipient.loader.load(record)
        format, conversation = self._recipient.format_for(loaded), loaded.conversation
        now = self._time_of(loaded)
        if format not in self._by_format:
            self._by_format[format] = Comparison(
                format, self._recipient.model, self._recipient.vendor
            )
        report, planned_costs = self._by_format[format].send(conversation, now)
        self._now = now
        self.requests += 1
        if report.cause and report.cause != "first":
            self.causes[report.cause] += 1
        self.costs["no_caching"] += report.input_tokens
        self.costs["as_sent"] += report.cost
        for ttl, cost in planned_costs.items():
            self.costs[f"plan_{ttl}"] += cost
        return report, list(loaded.notes)

    def _time_of(self, loaded: Loaded) -> float:
        keys = loaded.envelope.own_keys() if loaded.envelope else {}
        key = "time" if "time" in keys else "timestamp"
        if key not in keys:
            return 0.0 if self._now is None else self._now + self._elapsed
        now = _seconds(keys[key], f"/{key}")
        if self._now is not None and now < self._now:
            raise BadRecord(Finding("this is before the last request; sort the log", f"/{key}"))
        return now


def _seconds(time: Any, path: str) -> float:
    try:
        if type(time) in (int, float) and math.isfinite(time):
            while time > _LATEST_SECOND:  # It counts milliseconds, or a smaller unit.
                time /= 1000
            return float(time)
        moment = datetime.fromisoformat(time)
    except (OverflowError, TypeError, ValueError):
        raise BadRecord(Finding("expected seconds, or a time in ISO 8601", path)) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _print_json(record: Record, data: dict[str, Any]) -> None:
    click.echo(json.dumps({"file": record.file, "line": record.line} | data))
