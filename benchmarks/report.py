"""Writes the measured figures into docs/performance.md, and draws its chart."""

import os
import platform
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from importlib.metadata import version
from pathlib import Path

from matplotlib import pyplot, rc_context

from .timing import Row, amount

DOCS = Path(__file__).parent.parent / "docs"

_START = "<!-- `make bench` writes all that follows. -->\n"
_PEERS = (
    *("pydantic", "msgspec", "pydantic-ai-slim", "langchain-core", "jsonschema", "jsonschema-rs"),
    *("fastjsonschema", "check-jsonschema", "llm-rosetta", "llm-babel", "martian-linguafranca"),
    *("anthropic", "openai", "datamodel-code-generator"),
)
_CHARTED_CASES = ("200 messages", "2,000 words")


def write_report(results: Mapping[str, list[Row]], seed: int) -> None:
    page = DOCS / "performance.md"
    sections = [page.read_text(encoding="utf-8").partition(_START)[0] + _START, _setting(seed)]
    for title, rows in results.items():
        sections += [f"## {title}\n", *_tables(rows)]
    page.write_text("\n".join(sections), encoding="utf-8")
    _draw(results, DOCS / "performance.svg")


def _setting(seed: int) -> str:
    info = Path("/proc/cpuinfo")
    names = (
        [line for line in info.read_text().splitlines() if "model name" in line]
        if info.exists()
        else []
    )
    processor = names[0].partition(": ")[2] if names else platform.processor()
    versions = ", ".join(f"{name} {version(name)}" for name in _PEERS)
    return (
        f"Measured on {date.today()} with seed {seed}: Python {platform.python_version()}, "
        f"{platform.system()}, {os.cpu_count()} cores of {processor}. Peers: {versions}.\n"
    )


def _tables(rows: list[Row]) -> Iterator[str]:
    """A line for each job, and a column for each case. Jobs with the same cases share a table."""
    is_race = len({(row.work, row.case) for row in rows}) == len(rows)  # one peer for each cell
    lines: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        lines[row.work, "" if is_race else row.peer].append(row)
    tables: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for (work, peer), cells in lines.items():
        target = next((f"{row.target:g}x" for row in cells if row.target), "")
        peers = peer or ", ".join(dict.fromkeys(row.peer for row in cells if row.peer))
        labels = {"Work": work, "Peer": peers, "Target": target} if peers else {"Work": work}
        texts = [*labels.values(), *map(_cell, cells)]
        tables[(*labels, *(row.case for row in cells))].append(f"| {' | '.join(texts)} |")
    for head, body in tables.items():
        yield "\n".join([f"| {' | '.join(head)} |", "|---" * len(head) + "|", *body, ""])


def _cell(row: Row) -> str:
    ours = f"{row.ours:.1f}x" if row.unit == "x" else amount(row.ours, row.unit)
    if row.ratio is None:
        return ours
    ratio = f"{row.ratio:.2f}x" if row.ratio < 10 else f"{row.ratio:,.0f}x"
    ratio = f"**{ratio}**" if round(row.ratio, 2) < 1 else ratio
    return f"{ratio}{' †' if row.missed else ''} ({ours})"


def _draw(results: Mapping[str, list[Row]], path: Path) -> None:
    rows = [
        (f"{row.work} / {row.peer}", row)
        for suite in results.values()
        for row in suite
        if row.target and row.case in _CHARTED_CASES
    ][::-1]
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "contentblocks"}):
        figure, axes = pyplot.subplots(figsize=(9, 0.3 * len(rows) + 1.2), layout="constrained")
        labels, ratios = [label for label, _ in rows], [row.ratio for _, row in rows]
        colours = ["#d98e32" if row.missed else "#3b7ea1" for _, row in rows]
        axes.barh(labels, [ratio - 1 for ratio in ratios], left=1, color=colours)
        axes.scatter([row.target for _, row in rows], labels, marker="|", c="black", label="target")
        axes.axvline(1, color="grey", linewidth=0.8)
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter("{x:g}x")
        axes.set_xlabel("times as good as the peer, at 200 messages or 2,000 words")
        axes.margins(y=0.01)
        axes.legend()
        figure.savefig(path, metadata={"Date": None, "Creator": None})
