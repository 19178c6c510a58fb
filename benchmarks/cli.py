"""The commands as whole processes on one core, beside loops over two validators."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import IO

from .conversations import conversation
from .timing import Row, table

SCHEMA = Path(__file__).parent.parent / "schema" / "contentblocks.schema.json"
RECORDS = 100_000
MEMORY_LIMIT = 100e6

_BIN = Path(sys.executable).parent
_OURS = _BIN / "contentblocks"
_LOOP = """
import json, sys, {module}
validate = {validator}
for line in open(sys.argv[2], encoding="utf-8"):
    validate(json.loads(line))
"""
_SCHEMA_DATA = "json.load(open(sys.argv[1], encoding='utf-8'))"
_VALIDATORS = {
    "jsonschema": f"jsonschema.Draft202012Validator({_SCHEMA_DATA}).validate",
    "fastjsonschema": f"fastjsonschema.compile({_SCHEMA_DATA})",
}
# A child's peak memory starts from its parent's, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""

Command = Sequence[str | Path]


def run(seed: int = 0) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        logs = _Logs(Path(folder), seed)
        rows = [_small_file(logs), *_validation(logs), *_other_commands(logs)]
        return [*rows, *_schema_commands(Path(folder))]


class _Logs:
    """Files of short agent runs."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._folder = folder
        runs = (conversation(5, seed * 1000 + index) for index in range(1000))
        self._lines = [json.dumps({"messages": each["messages"]}) + "\n" for each in runs]

    def of(self, records: int) -> Path:
        path = self._folder / f"{records}.json{'l' if records > 1 else ''}"
        if not path.exists():
            with path.open("w", encoding="utf-8") as file:
                file.writelines(islice(cycle(self._lines), records))
        return path


def _small_file(logs: _Logs) -> Row:
    ours = [_OURS, "validate", logs.of(1)]
    theirs = [_BIN / "check-jsonschema", "--schemafile", SCHEMA, logs.of(1)]
    rounds = [(_measure(ours)[0], _measure(theirs)[0]) for _ in range(7)]
    our_time, their_time = map(min, zip(*rounds, strict=True))
    return Row("contentblocks validate", "one small file", our_time, "check-jsonschema", their_time)


def _validation(logs: _Logs) -> Iterator[Row]:
    work, case = "contentblocks validate", f"{RECORDS:,} records"
    seconds, memory = min(_measure([_OURS, "validate", logs.of(RECORDS)]) for _ in range(3))
    fast = min(_loop_time("fastjsonschema", logs.of(RECORDS)) for _ in range(3))
    yield Row(work, case, seconds, "loop over fastjsonschema", fast)
    # The whole file would take jsonschema some minutes.
    start, sample = _loop_time("jsonschema", logs.of(1)), RECORDS // 100
    slow = start + (_loop_time("jsonschema", logs.of(sample)) - start) * RECORDS / sample
    yield Row(work, case, seconds, f"loop over jsonschema, scaled from {sample:,}", slow)
    yield Row(f"{work}, peak memory", case, memory, "limit", MEMORY_LIMIT, "B")
    with subprocess.Popen(["cat", *[logs.of(RECORDS)] * 10], stdout=subprocess.PIPE) as cat:
        tenfold = _measure([_OURS, "validate"], cat.stdout)[1]
    yield Row(f"{work}, peak memory", f"{RECORDS * 10:,} records", tenfold, case, memory, "B")


def _other_commands(logs: _Logs) -> Iterator[Row]:
    records = RECORDS // 10
    on_records = ("convert --to anthropic", "migrate", "check --to gemini", "show")
    caching = "--to anthropic --model claude-sonnet-4-5"
    for name, options in (
        *((words, "") for words in on_records),
        ("cache plan", caching),
        ("cache explain", caching),
    ):
        seconds, _ = _measure([_OURS, *name.split(), *options.split(), logs.of(records)])
        yield Row(f"contentblocks {name}", f"{records:,} records", seconds)


def _schema_commands(folder: Path) -> Iterator[Row]:
    commands: dict[str, Command] = {
        "schema": [],
        "schema diff": [SCHEMA, SCHEMA],
        "generate": ["--out", folder / "model"],
        "vendor": [folder / "library"],
    }
    for name, arguments in commands.items():
        seconds, _ = _measure([_OURS, *name.split(), *arguments])
        yield Row(f"contentblocks {name}", "our schema", seconds)


def _loop_time(module: str, log: Path) -> float:
    source = _LOOP.format(module=module, validator=_VALIDATORS[module])
    return _measure([sys.executable, "-c", source, SCHEMA, log])[0]


def _measure(command: Command, stdin: IO[bytes] | None = None) -> tuple[float, float]:
    """The CPU seconds and the peak bytes of a process."""
    # Installed packages come with their bytecode, which a checkout has only once it is cached.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    measured = [sys.executable, "-S", "-c", _MEASURE, *command]
    output = subprocess.check_output(
        measured, stdin=stdin, stderr=subprocess.DEVNULL, env=environment
    )
    seconds, memory = map(float, output.split())
    return seconds, memory


if __name__ == "__main__":
    print(table(run()))
