"""Prints findings as they come, for a person or a machine, and sums them up."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..files.positions import Positions
from ..files.records import Record
from ..findings import Finding
from ..terminal.text import counted, say
from .exits import BAD_DATA

_CHANGE_KINDS = ("adapted", "omitted", "lost")
_HARMLESS = ("adapted", "omitted")


class Reporter:
    """Give `add` every record, good or bad, and call `finish` at the end."""

    def __init__(
        self, as_json: bool = False, *, json_on_stdout: bool = False, verbose: bool = False
    ) -> None:
        """`json_on_stdout` is for commands with no other output; `verbose` lists every change."""
        self.records = 0
        self.bad = 0
        self._as_json, self._verbose = as_json, verbose
        self._json_stream = sys.stdout if json_on_stdout else sys.stderr
        self._levels: Counter[str] = Counter()
        self._changes: Counter[tuple[str, str]] = Counter()
        self._noted: set[tuple[str, str]] = set()
        self._examples: dict[tuple[str, str], str] = {}

    def add(self, record: Record, findings: Iterable[Finding] = ()) -> bool:
        """Count a record and print what was found in it. Returns whether it has no error."""
        self.records += 1
        if not findings:
            return True
        errors, positions = self._levels["error"], None
        for finding in findings:
            if finding.level == "note":
                self._note(record, finding)
                continue
            self._count(finding)
            if not self.prints(finding):
                continue
            line = finding.line or record.line
            if record.multiline and finding.path and not finding.canonical:
                positions = positions or Positions(record.raw.decode())
                line += positions.lines_before(finding.path)
            self._print(record.file, line, finding)
        good = self._levels["error"] == errors
        self.bad += not good
        return good

    def prints(self, finding: Finding) -> bool:
        """Whether a finding gets a line of its own, besides being counted."""
        return finding.level != "note" and (self._verbose or finding.level not in _HARMLESS)

    def finish(self, verdict: str, note: str = "", *, failed: bool | None = None) -> None:
        """Print the counts, where `verdict` names the good records. Exits if the run has failed.

        Any bad record fails the run, unless `failed` says otherwise.
        """
        failed = self.bad > 0 if failed is None else failed
        if self._as_json:
            self._print_json({"summary": self._summary(failed)})
        else:
            self._print_changes()
            say(self._counts(verdict) + (f"; {note}" if note else ""))
        if failed:
            self._json_stream.flush()
            sys.exit(BAD_DATA)

    def _note(self, record: Record, note: Finding) -> None:
        """Each is said once for a file."""
        if (record.file, note.message) not in self._noted:
            self._noted.add((record.file, note.message))
            self._print(record.file, note.line or record.line, note)

    def _count(self, finding: Finding) -> None:
        self._levels[finding.level] += 1
        if finding.level in _CHANGE_KINDS:
            self._changes[finding.level, finding.code] += 1
            self._examples.setdefault((finding.level, finding.code), finding.message)

    def _print(self, file: str, line: int, finding: Finding) -> None:
        message, path, code, level, canonical, *_ = finding
        if self._as_json:
            place = {"file": file, "line": line, "path": path, "canonical": canonical}
            self._print_json(place | {"level": level, "code": code, "message": message})
        else:
            pointer = f"{'canonical ' if canonical else ''}{path}: " if path else ""
            say(f"{file}:{line}: {level}: {pointer}{message}")

    def _print_json(self, data: dict[str, Any]) -> None:
        self._json_stream.write(json.dumps(data) + "\n")

    def _changes_of(self, kind: str) -> dict[str, int]:
        return {code: count for (of, code), count in self._changes.most_common() if of == kind}

    def _print_changes(self) -> None:
        for kind in filter(self._levels.get, _CHANGE_KINDS):
            say(f"{kind}: {self._levels[kind]:,}")
            for code, count in self._changes_of(kind).items():
                example = ("such as: " if count > 1 else "") + self._examples[kind, code]
                say(f"  {count:,} {code} ({example})")

    def _counts(self, verdict: str) -> str:
        if self.bad:
            errors = counted(self._levels["error"], "error")
            counts = f"{errors} in {self.bad:,} of {counted(self.records, 'record')}"
        else:
            counts = f"{counted(self.records, 'record')} {verdict}"
        warnings = self._levels["warning"]
        return counts + (f", {counted(warnings, 'warning')}" if warnings else "")

    def _summary(self, failed: bool) -> dict[str, Any]:
        return {
            "ok": not failed,
            "records": self.records,
            "bad_records": self.bad,
            "errors": self._levels["error"],
            "warnings": self._levels["warning"],
            "changes": {kind: self._changes_of(kind) for kind in _CHANGE_KINDS},
        }
