"""Draws a prompt as a bar: what is read from the cache, what is written, and where the marks are."""

from itertools import groupby

from ...caching import CacheReport
from .printer import Span

# Each has a shape of its own, so that the bar can be read without colour.
_CELLS = {
    "read": ("█", "#", "green"),
    "written": ("▒", "+", "yellow"),
    "uncached": ("·", ".", "red"),
    "mark": ("|", "|", "bold cyan"),
}


def bar(report: CacheReport, width: int, is_ascii: bool) -> list[Span]:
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


def legend(is_ascii: bool) -> list[Span]:
    spans = [
        span for name in _CELLS for span in (_cells(name, is_ascii), (f" {name}", ""), ("  ", ""))
    ]
    return spans[:-1]


def _cells(name: str, is_ascii: bool, count: int = 1) -> Span:
    shape, plain, style = _CELLS[name]
    return (plain if is_ascii else shape) * count, style
