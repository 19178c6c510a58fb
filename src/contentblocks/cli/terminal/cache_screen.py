"""Draws each prompt as a bar: what is read from the cache, what is written, and the marks."""

import textwrap
from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from ...caching import BreakpointPlan, CacheReport
from .printer import Printer, Span
from .text import console, counted, safe

_WIDEST_BAR = 72
_BESIDE_BAR = 27
"""The columns that a request's number, verdict and size take."""
_FOOTNOTE = "Token counts are estimates. Paths lead into the canonical form."
_COST_LABELS = {
    "no_caching": "no caching",
    "as_sent": "as sent",
    "plan_5m": "with the plan, 5m",
    "plan_1h": "with the plan, 1h",
}
# Each has a shape of its own, so that the bar can be read without colour.
_CELLS = {
    "read": ("█", "#", "green"),
    "written": ("▒", "+", "yellow"),
    "uncached": ("·", ".", "red"),
    "mark": ("|", "|", "bold cyan"),
}


class CacheScreen:
    def __init__(self) -> None:
        self._printer = Printer(console(), wraps=False)
        self._shown = 0

    def plan(self, place: str, plan: BreakpointPlan, report: CacheReport) -> None:
        self._line(f"{place}: about {report.input_tokens:,} tokens, on an empty cache")
        self._printer.line(_bar(report, self._width(), self._printer.is_ascii))
        self._printer.line(_legend(self._printer.is_ascii))
        for title, marks in (("used", plan.used), ("dropped", plan.dropped)):
            if marks:
                self._line(f"{counted(len(marks), 'mark')} {title}:", "bold")
            for mark in marks:
                self._line(f"  {mark.path}" + (f" ({mark.ttl})" if marks is plan.used else ""))
                self._note(mark.reason, 4)
        self._line(_FOOTNOTE, "dim")
        self._printer.flush()

    def request(self, place: str, report: CacheReport) -> None:
        if not self._shown:
            self._printer.line(_legend(self._printer.is_ascii))
        self._shown += 1
        verdict = "miss" if not report.hit else "part" if report.cause else "hit"
        drawn = _bar(report, self._width() - _BESIDE_BAR, self._printer.is_ascii)
        size = f" {verdict:4} {'~' + format(report.input_tokens, ','):>9} tokens"
        self._printer.line([(f"{self._shown:>4} ", ""), *drawn, (size, "")])
        if report.cause not in (None, "first"):
            against = "" if report.earlier is None else f", against {report.earlier + 1}"
            self._note(f"{place}{against}: {report}", 5)
        self._printer.flush()

    def summary(self, requests: int, costs: Mapping[str, float], causes: Counter[str]) -> None:
        self._line("")
        self._line(f"Simulated input cost of {requests:,} requests, in uncached tokens", "bold")
        for name, cost in costs.items():
            share = cost / (costs["no_caching"] or 1)
            self._line(f"  {_COST_LABELS[name]:18}{cost:>14,.0f}{share:>7.0%}")
        if causes:
            self._line("Causes: " + ", ".join(f"{n:,} {c}" for c, n in causes.most_common()))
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


def _bar(report: CacheReport, width: int, is_ascii: bool) -> list[Span]:
    """The whole prompt over `width` cells. However small a part is, it gets one."""
    sizes = {
        "read": report.read_tokens,
        "written": report.written_tokens,
        "uncached": report.uncached_tokens,
    }
    total = report.input_tokens or 1
    cuts = sorted({*report.marks})
    # Each mark has a cell of its own, unless there are so many that they would fill the bar.
    cuts = cuts[-(width // 4) :]
    room = width - len(cuts)
    counts = {part: size and max(1, round(room * size / total)) for part, size in sizes.items()}
    counts[max(counts, key=counts.__getitem__)] += room - sum(counts.values())
    cells: list[str] = []
    start = 0
    for part, size in sizes.items():
        drawn = 0
        for cut in [cut for cut in cuts if start < cut <= start + size]:
            upto = round(counts[part] * (cut - start) / size)
            cells += [part] * (upto - drawn) + ["mark"]
            drawn = upto
        cells += [part] * (counts[part] - drawn)
        start += size
    return [_cells(name, is_ascii, len(list(run))) for name, run in groupby(cells)]


def _legend(is_ascii: bool) -> list[Span]:
    spans = [
        span for name in _CELLS for span in (_cells(name, is_ascii), (f" {name}", ""), ("  ", ""))
    ]
    return spans[:-1]


def _cells(name: str, is_ascii: bool, count: int = 1) -> Span:
    shape, plain, style = _CELLS[name]
    return (plain if is_ascii else shape) * count, style
