"""Runs the suites. A run of all of them also rewrites the figures in docs/performance.md."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from .offline import run_offline
from .report import Builds, write_report
from .timing import Row, table

SUITES = {
    "model": "The model",
    "convert": "Provider to provider",
    "streams": "Streams",
    "serving": "Serving another format",
    "agents": "Long-running agents",
    "frameworks": "Frameworks and files",
    "caching": "Planning cache marks",
    "model_extremes": "The model on invalid and extreme input",
    "published": "Another project's schema: 100 MCP messages of each kind",
    "scaling": "Large inputs, and growth",
    "cli": "Commands",
}
_ON_BOTH_BUILDS = (
    "model",
    "convert",
    "streams",
    "serving",
    "agents",
    "frameworks",
    "caching",
    "scaling",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--seed", type=int, default=20270102)
    parser.add_argument("--compiled", type=Path, required=True, help="where that build is")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    results = {}
    for name in arguments.suites or SUITES:
        pure = _measured(name, arguments.seed, None)
        has_compiled = name in _ON_BOTH_BUILDS
        compiled = _measured(name, arguments.seed, arguments.compiled) if has_compiled else []
        results[SUITES[name]] = Builds(pure, compiled)
    if not arguments.suites:
        write_report(results, arguments.seed)


def _measured(suite: str, seed: int, build: Path | None) -> list[Row]:
    # A process of its own, so that no suite pays for the heap that another left.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        rows = pool.submit(run_offline, suite, seed, build).result()
    print(f"\n## {SUITES[suite]}, {'compiled' if build else 'pure'}\n\n{table(rows)}", flush=True)
    return rows


if __name__ == "__main__":
    main()
