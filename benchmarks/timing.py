"""Side-by-side timing, and the rows that every suite reports."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

Work = Callable[[], object]

_SAMPLE_SECONDS = 0.02


@dataclass(frozen=True)
class Row:
    """One job done by us and by one peer. Less is better, except for a share in percent."""

    work: str
    case: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    unit: str = "s"

    @property
    def ratio(self) -> float | None:
        """How many times as fast, or as small, we are."""
        return None if self.theirs is None else self.theirs / self.ours


def best_times(works: Mapping[str, Work], rounds: int = 9) -> dict[str, float]:
    """The least CPU seconds that one call of each took.

    The contenders take turns, so that a busy spell of the machine hits them all. The garbage
    collector stays on, since users pay for it too.
    """
    calls = {name: _calls_per_sample(work) for name, work in works.items()}
    best = dict.fromkeys(works, float("inf"))
    with _heap_set_aside():
        for _ in range(rounds):
            for name, work in works.items():
                best[name] = min(best[name], _seconds(work, calls[name]) / calls[name])
    return best


@contextmanager
def _heap_set_aside() -> Iterator[None]:
    """Keeps the collector on, but off what exists so far: every peer's modules and inputs.

    Otherwise whoever sets off a full collection would pay for walking all of that.
    """
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def traced_bytes(build: Work) -> tuple[int, int]:
    """What the result holds, and the peak on the way to it."""
    gc.collect()  # Also empties the free lists, whose reuse would not be traced.
    tracemalloc.start()
    kept = build()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del kept
    return held, peak


def growth(work: str, case: str, tenth: Work, whole: Work) -> list[Row]:
    """A job's time, and how many times the time and the peak memory of a tenth of it that takes."""
    times = best_times({"tenth": tenth, "whole": whole}, rounds=3)
    memory = traced_bytes(whole)[1] / traced_bytes(tenth)[1]
    return [
        Row(work, case, times["whole"]),
        Row(work, f"{case}: growth in time", times["whole"] / times["tenth"], unit="x"),
        Row(work, f"{case}: growth in memory", memory, unit="x"),
    ]


def on_each(call: Callable[[Any], object], inputs: Sequence[Any]) -> Work:
    """The work of calling `call` on every input."""

    def work() -> None:
        for given in inputs:
            call(given)

    return work


def compare(
    work: str,
    case: str,
    ours: Work,
    peers: Mapping[str, Work],
    rounds: int = 9,
) -> list[Row]:
    """A row for each peer, or one row if there are none."""
    times = best_times({"": ours, **peers}, rounds)
    rows = [Row(work, case, times[""], p, times[p]) for p in peers]
    return rows or [Row(work, case, times[""])]


def table(rows: Iterable[Row]) -> str:
    """The rows as a Markdown table."""
    lines = ["| Work | Case | Ours | Peer | Theirs | Ratio |", "|---" * 6 + "|"]
    for row in rows:
        cells = [
            row.work,
            row.case,
            amount(row.ours, row.unit),
            row.peer,
            "" if row.theirs is None else amount(row.theirs, row.unit),
            "" if row.ratio is None else f"{row.ratio:,.2f}x",
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def amount(value: float, unit: str) -> str:
    """Such as `1.25 ms` or `340 kB`."""
    if unit == "%":
        return f"{value:.1f}%"
    for scale, prefix in ((1e6, "M"), (1e3, "k"), (1, ""), (1e-3, "m"), (1e-6, "µ")):
        if value >= scale * 0.9995:
            return f"{value / scale:.3g} {prefix}{unit}"
    return f"{value / 1e-9:.3g} n{unit}"


def _seconds(work: Work, calls: int) -> float:
    start = time.process_time()
    for _ in range(calls):
        work()
    return time.process_time() - start


def _calls_per_sample(work: Work) -> int:
    work()  # The first call may load modules.
    calls = 1
    while _seconds(work, calls) < _SAMPLE_SECONDS:
        calls *= 2
    return calls
