"""Writes the measured figures into docs/performance.md, and draws its chart."""

import os
import platform
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from matplotlib import pyplot, rc_context

from .timing import Row, amount

DOCS = Path(__file__).parent.parent / "docs"

_LEAD = "<!-- `make bench` writes this table. -->\n"
_START = "<!-- `make bench` writes all that follows. -->\n"
_PEERS = (
    *("pydantic", "msgspec", "pydantic-ai-slim", "langchain-core", "jsonschema", "jsonschema-rs"),
    *("fastjsonschema", "check-jsonschema", "llm-rosetta", "llm-babel", "martian-linguafranca"),
    *("anthropic", "openai", "datamodel-code-generator"),
)
_PAIR = r"[\w-]+ to [\w-]+"
# The rows that most users care about: a label, and patterns of the work, the case and the peer.
# fmt: off
_HEADLINES = (
    ("`convert_request`, 5 messages", _PAIR, "5 messages", ".*"),
    ("`convert_request`, 200 messages", _PAIR, "200 messages", ".*"),
    ("`convert_request`, recorded requests", _PAIR, "recorded requests", ".*"),
    ("`History.write`, a run of 200 turns", "a run written for .*", "200 turns", ".+"),
    ("`read_stream` of parsed JSON, recorded", ".* stream from JSON", "recorded streams", ".*"),
    ("`read_stream` of SDK objects, recorded", ".* stream from SDK objects", "recorded streams", ".*"),
    ("`StreamConverter`, 2,000 words", ".*, an event", "2,000 words", "linguafranca"),
    ("`from_dict`, 200 messages", "from_dict", "200 messages", "Pydantic"),
    ("`to_dict`, 200 messages", "to_dict", "200 messages", "Pydantic"),
    ("`from_json`, 200 messages", "from_json", "200 messages", "Pydantic"),
    ("`to_json`, 200 messages", "to_json", "200 messages", "Pydantic"),
    ("`is_valid`, 200 messages", "is_valid", "200 messages", "jsonschema-rs"),
)
# fmt: on


class Builds(NamedTuple):
    pure: list[Row]
    compiled: list[Row]


def write_report(results: Mapping[str, Builds], seed: int) -> None:
    page, headlines = DOCS / "performance.md", dict(_headlines(results))
    opening, _, rest = page.read_text(encoding="utf-8").partition(_LEAD)
    by_hand = rest[rest.index("\n![") :].partition(_START)[0]
    sections = [opening + _LEAD, _lead_table(headlines) + by_hand + _START, _setting(seed)]
    for title, builds in results.items():
        sections += [f"## {title}\n", *_tables(builds)]
    page.write_text("\n".join(sections), encoding="utf-8")
    _draw(headlines, DOCS / "performance.svg")


def _headlines(results: Mapping[str, Builds]) -> Iterator[tuple[str, Builds]]:
    for label, *patterns in _HEADLINES:
        found = Builds([], [])
        for builds in results.values():
            for rows, matching in zip(builds, found, strict=True):
                for row in rows:
                    if all(map(re.fullmatch, patterns, (row.work, row.case, row.peer))):
                        matching.append(row)
        if found.pure:
            yield label, found


def _lead_table(headlines: Mapping[str, Builds]) -> str:
    lines = ["| Work | Peer | Pure | Compiled |", "|---" * 4 + "|"]
    for label, builds in headlines.items():
        peers = ", ".join(dict.fromkeys(row.peer for row in builds.pure))
        lines.append(f"| {label} | {peers} | {' | '.join(map(_span, builds))} |")
    return "\n".join(lines) + "\n"


def _span(rows: list[Row]) -> str:
    ratios = [row.ratio for row in rows]
    return " to ".join(dict.fromkeys(map(_ratio, (min(ratios), max(ratios)))))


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


def _tables(builds: Builds) -> Iterator[str]:
    """A line for each job, and a column for each case. Jobs with the same cases share a table."""
    rows = builds.pure
    is_race = len({(row.work, row.case) for row in rows}) == len(rows)  # one peer for each cell
    compiled = {(row.work, row.case, "" if is_race else row.peer): row for row in builds.compiled}
    lines: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        lines[row.work, "" if is_race else row.peer].append(row)
    tables: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for (work, peer), cells in lines.items():
        peers = peer or ", ".join(dict.fromkeys(row.peer for row in cells if row.peer))
        labels = {"Work": work, "Peer": peers} if peers else {"Work": work}
        texts = [_cell(row, compiled.get((work, row.case, peer))) for row in cells]
        head = (*labels, *(row.case for row in cells))
        tables[head].append(f"| {' | '.join([*labels.values(), *texts])} |")
    for head, body in tables.items():
        yield "\n".join([f"| {' | '.join(head)} |", "|---" * len(head) + "|", *body, ""])


def _cell(pure: Row, compiled: Row | None) -> str:
    """Only times, and how they grow, differ between the builds."""
    is_timed = pure.unit == "s" or pure.case.endswith("in time")
    rows = [pure, compiled] if compiled and is_timed else [pure]
    ours = " / ".join(
        f"{row.ours:.1f}x" if row.unit == "x" else amount(row.ours, row.unit) for row in rows
    )
    if pure.ratio is None:
        return ours
    return f"{' / '.join(_ratio(row.ratio) for row in rows)} ({ours})"


def _ratio(ratio: float) -> str:
    text = f"{ratio:.2f}x" if ratio < 10 else f"{ratio:,.0f}x"
    return f"**{text}**" if round(ratio, 2) < 1 else text


def _draw(headlines: Mapping[str, Builds], path: Path) -> None:
    places = range(len(headlines))
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "contentblocks"}):
        figure, axes = pyplot.subplots(figsize=(9, 0.4 * len(headlines) + 1), layout="constrained")
        for build, shift, colour in (("pure", -0.2, "#9dbdd0"), ("compiled", 0.2, "#2b6282")):
            worst = [min(row.ratio for row in getattr(each, build)) for each in headlines.values()]
            heights, widths = [place + shift for place in places], [ratio - 1 for ratio in worst]
            axes.barh(heights, widths, height=0.4, left=1, color=colour, label=build)
        axes.set_yticks(places, [label.replace("`", "") for label in headlines])
        axes.invert_yaxis()
        axes.axvline(1, color="grey", linewidth=0.8)
        axes.set_xscale("log")
        axes.set_xticks([0.25, 0.5, 1, 2, 4, 8, 16, 32], minor=False)
        axes.minorticks_off()
        axes.xaxis.set_major_formatter("{x:g}x")
        axes.set_xlabel("times as fast as the peer, in the worst format")
        axes.legend()
        figure.savefig(path, metadata={"Date": None, "Creator": None})
