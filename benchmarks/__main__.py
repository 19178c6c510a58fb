"""Runs the suites. A run of all of them also rewrites the figures in docs/performance.md."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from .offline import run_offline
from .report import write_report
from .timing import table

SUITES = {
    "model": "The model",
    "model_compiled": "The compiled model",
    "model_extremes": "The model on invalid and extreme input",
    "published": "Another project's schema: 100 MCP messages of each kind",
    "convert": "Provider to provider",
    "streams": "Streams",
    "serving": "Serving another format",
    "agents": "Long-running agents",
    "frameworks": "Frameworks and files",
    "caching": "Planning cache marks",
    "scaling": "Large inputs, and growth",
    "cli": "Commands",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    results = {}
    for name in arguments.suites or SUITES:
        # A process of its own, so that no suite pays for the heap that another left.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            results[SUITES[name]] = rows = pool.submit(run_offline, name, arguments.seed).result()
        print(f"\n## {SUITES[name]}\n\n{table(rows)}", flush=True)
    if not arguments.suites:
        write_report(results, arguments.seed)


if __name__ == "__main__":
    main()
