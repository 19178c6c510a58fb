"""`contentblocks cache plan` and `contentblocks cache explain`"""

import json
import math
import textwrap
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import click

from ...caching import BreakpointPlan, CacheReport, apply_breakpoints, plan_breakpoints
from ...caching.explain import Run
from ...caching.policy import Ttl
from ...model import Unknown
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..formats import PROVIDER, FormatsCommand
from ..reading.reader import Loaded
from ..running.loop import run
from ..running.reporter import Reporter
from ..terminal.cache_screen import bar, legend
from ..terminal.printer import Printer
from ..terminal.text import console, counted, safe
from ..writing.rewriting import Destination, rewrite_files
from ..writing.writer import Writer
from . import options
from .provider import Aim

_TTLS: tuple[Ttl, ...] = ("5m", "1h")
_WIDEST_BAR = 72
_FOOTNOTE = "Token counts are estimates. Paths lead into the canonical form."


def _takes_requests(command: options.F) -> options.F:
    """Adds `files`, `source`, `unknown`, `target`, `model` and `vendor`."""
    target = click.option(
        "--to",
        "target",
        type=PROVIDER,
        metavar="FORMAT",
        help="The provider whose cache it is.  [default: that of --from]",
    )
    return options.files(
        options.source(options.unknown(target(options.model(options.vendor(command)))))
    )


@click.group()
def cache() -> None:
    """Plan prompt-cache marks, explain a miss and price a log.

    All is worked out offline: token counts are estimates, and costs are simulated.
    """


@cache.command(cls=FormatsCommand)
@_takes_requests
@click.option(
    "--ttl", type=click.Choice(_TTLS), default="5m", show_default=True, help="The marks' lifetime."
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
@options.lossy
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
    aim = Aim.of(source, at, unknown, target, model, vendor, unique_keys=apply)
    planner = _Planner(aim, ttl, pause, lossy)
    destination, reporter = Destination(output, in_place, rejects, lossy), Reporter(as_json)
    if apply:
        rewrite_files(planner.marked, files, aim.loader, destination, reporter, 1, "written")
        return
    if any(destination):
        raise click.UsageError("-o, --in-place, --rejects and --lossy need --apply")
    screen = _Screen()
    for record, outcome in run(planner.preview, files, aim.loader, reporter, bar=False):
        if outcome and as_json:
            lists = outcome[0]._asdict().items()
            _print_json(record, {name: [mark._asdict() for mark in marks] for name, marks in lists})
        elif outcome:
            screen.plan(record, *outcome)
    if reporter.bad:
        reporter.finish("planned")


@cache.command(cls=FormatsCommand)
@_takes_requests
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
    aim = Aim.of(source, at, unknown, target, model, vendor)
    log = _Log(aim, elapsed)
    reporter, screen = Reporter(as_json), _Screen()
    for record, report in run(log.send, files, aim.loader, reporter, bar=False):
        if report and as_json:
            _print_json(record, report._asdict())
        elif report:
            screen.request(record, report)
    if reporter.bad:  # A cost that leaves some requests out would mislead.
        reporter.finish("explained")
    if log.requests < 2:
        raise click.UsageError("give two or more requests; `cache plan` is for a single one")
    if as_json:
        totals = {"requests": log.requests, "causes": log.causes, "costs": log.costs}
        click.echo(json.dumps({"summary": totals}))
    else:
        screen.summary(log)


@dataclass(frozen=True, slots=True)
class _Planner:
    aim: Aim
    ttl: Ttl
    pause: int
    lossy: bool

    def preview(self, record: Record) -> tuple[tuple[BreakpointPlan, CacheReport], list[Finding]]:
        loaded, aim = self.aim.loader.load(record), self.aim
        sending = Run(aim.format_for(loaded), aim.model, aim.vendor, None)
        report = sending.send(self._ask(apply_breakpoints, loaded), 0)
        return (self._ask(plan_breakpoints, loaded), report), list(loaded.notes)

    def marked(self, record: Record) -> tuple[Any, list[Finding]]:
        loaded = self.aim.loader.load(record)
        marked = loaded._replace(value=self._ask(apply_breakpoints, loaded))
        written, changes = Writer(loaded.format, lossy=self.lossy).write(marked)
        return written, [*loaded.notes, *changes]

    def _ask(self, function: Any, loaded: Loaded) -> Any:
        return function(
            loaded.conversation,
            self.aim.format_for(loaded),
            model=self.aim.model,
            vendor=self.aim.vendor,
            ttl=self.ttl,
            pause=self.pause,
        )


class _Log:
    """Sends each request as it is, and as the planner would mark it, and keeps the totals."""

    def __init__(self, aim: Aim, elapsed: int) -> None:
        self.requests = 0
        self.causes: Counter[str] = Counter()
        self.costs = dict.fromkeys(("no_caching", "as_sent", *(f"plan_{t}" for t in _TTLS)), 0.0)
        self._aim, self._elapsed = aim, elapsed
        self._runs: dict[tuple[str, Ttl | None], Run] = {}
        self._now: float | None = None

    def send(self, record: Record) -> tuple[CacheReport, list[Finding]]:
        loaded = self._aim.loader.load(record)
        format, conversation = self._aim.format_for(loaded), loaded.conversation
        now = self._time_of(loaded)
        report = self._run(format, None).send(conversation, now)
        self._now = now
        self.requests += 1
        self.causes.update([report.cause] if report.cause not in (None, "first") else [])
        self.costs["no_caching"] += report.input_tokens
        self.costs["as_sent"] += report.cost
        for ttl in _TTLS:
            self.costs[f"plan_{ttl}"] += self._run(format, ttl).send(conversation, now).cost
        return report, list(loaded.notes)

    def _run(self, format: str, replan: Ttl | None) -> Run:
        if (format, replan) not in self._runs:
            self._runs[format, replan] = Run(format, self._aim.model, self._aim.vendor, replan)
        return self._runs[format, replan]

    def _time_of(self, loaded: Loaded) -> float:
        keys = loaded.envelope.own_keys() if loaded.envelope else {}
        if "time" not in keys:
            return 0.0 if self._now is None else self._now + self._elapsed
        now = _seconds(keys["time"])
        if self._now is not None and now < self._now:
            raise BadRecord(Finding("this is before the last request; sort the log", "/time"))
        return now


def _seconds(time: Any) -> float:
    try:
        if type(time) in (int, float) and math.isfinite(time):
            return float(time)
        moment = datetime.fromisoformat(time)
    except (OverflowError, TypeError, ValueError):
        raise BadRecord(Finding("expected seconds, or a time in ISO 8601", "/time")) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _print_json(record: Record, data: dict[str, Any]) -> None:
    click.echo(json.dumps({"file": record.file, "line": record.line} | data))


class _Screen:
    def __init__(self) -> None:
        self._printer = Printer(console(), wraps=False)
        self._shown = 0

    def plan(self, record: Record, plan: BreakpointPlan, report: CacheReport) -> None:
        self._line(f"{_name(record)}: about {report.input_tokens:,} tokens, on an empty cache")
        self._printer.line(bar(report, self._width(), self._printer.is_ascii))
        self._printer.line(legend(self._printer.is_ascii))
        for title, marks in (("used", plan.used), ("dropped", plan.dropped)):
            if marks:
                self._line(f"{counted(len(marks), 'mark')} {title}:", "bold")
            for mark in marks:
                self._line(f"  {mark.path}" + (f" ({mark.ttl})" if marks is plan.used else ""))
                self._note(mark.reason, 4)
        self._line(_FOOTNOTE, "dim")
        self._printer.flush()

    def request(self, record: Record, report: CacheReport) -> None:
        if not self._shown:
            self._printer.line(legend(self._printer.is_ascii))
        self._shown += 1
        verdict = "miss" if not report.hit else "part" if report.cause else "hit"
        drawn = bar(report, self._width() - 27, self._printer.is_ascii)
        size = f" {verdict:4} {'~' + format(report.input_tokens, ','):>9} tokens"
        self._printer.line([(f"{self._shown:>4} ", ""), *drawn, (size, "")])
        if report.cause not in (None, "first"):
            against = "" if report.earlier is None else f", against {report.earlier + 1}"
            self._note(f"{_name(record)}{against}: {report}", 5)
        self._printer.flush()

    def summary(self, log: _Log) -> None:
        self._line("")
        self._line(f"Simulated input cost of {log.requests:,} requests, in uncached tokens", "bold")
        labels = ("no caching", "as sent", *(f"with the plan, {ttl}" for ttl in _TTLS))
        for label, cost in zip(labels, log.costs.values(), strict=True):
            share = cost / (log.costs["no_caching"] or 1)
            self._line(f"  {label:18}{cost:>14,.0f}{share:>7.0%}")
        if log.causes:
            self._line("Causes: " + ", ".join(f"{n:,} {c}" for c, n in log.causes.most_common()))
        self._line(_FOOTNOTE, "dim")
        self._printer.flush()

    def _width(self) -> int:
        return max(min(self._printer.width, _WIDEST_BAR), 40)

    def _line(self, text: str, style: str = "") -> None:
        self._printer.line([(text, style)])

    def _note(self, text: str, indent: int) -> None:
        width = max(self._printer.width - indent - 1, 20)
        for line in textwrap.wrap(
            safe(text), width, break_long_words=False, break_on_hyphens=False
        ):
            self._line(" " * indent + line)


def _name(record: Record) -> str:
    return safe(f"{record.file}:{record.line}")
