"""Brings a folder in step with generated files, without harm to anything else in it."""

import contextlib
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from .errors import GeneratorError

MANIFEST = ".contentblocks.json"

State: TypeAlias = Literal["missing", "stale", "obsolete", "edited", "foreign"]

_WORDS: dict[State, str] = {
    "missing": "is missing",
    "stale": "is out of date",
    "obsolete": "is no longer generated",
    "edited": "was edited",
    "foreign": "was not written by contentblocks",
}


@dataclass(frozen=True)
class Drift:
    """One file that is not as it should be."""

    name: str
    state: State

    def __str__(self) -> str:
        return f"{self.name} {_WORDS[self.state]}"


class ConflictError(GeneratorError):
    """Syncing would overwrite or delete someone's work. `force` allows that."""


def sync(
    files: Mapping[str, str],
    folder: str | os.PathLike[str],
    *,
    check: bool = False,
    force: bool = False,
    manifest: str = MANIFEST,
) -> list[Drift]:
    """Writes `files` into `folder`, removes those written earlier only, and returns what differed.

    The file named `manifest` records what is ours. With `check`, nothing is changed. On any
    error, the folder's files are as they were.
    """
    folder = Path(folder)
    try:
        recorded = _recorded(_target(folder, manifest), force)
        hashes = {name: _hash(text.encode()) for name, text in sorted(files.items())}
        files = {**files, manifest: json.dumps({"sha256": hashes}, indent=2) + "\n"}
        recorded[manifest] = _hash_of_file(folder / manifest)
        states = {
            name: _state(_target(folder, name), files.get(name), recorded.get(name))
            for name in [*sorted((files.keys() | recorded.keys()) - {manifest}), manifest]
        }
        drifts = [Drift(name, state) for name, state in states.items() if state]
        if drifts and not check:
            if not force:
                _refuse_conflicts(folder, drifts)
            changes = {each.name: files.get(each.name) for each in drifts}
            _apply(folder, changes | dict.fromkeys(_binaries_of(folder, changes)))
        return drifts
    except OSError as error:
        raise GeneratorError(str(error.filename or folder), f"{error.strerror}.") from None


def _binaries_of(folder: Path, changes: Mapping[str, object]) -> list[str]:
    """What was compiled from a package that is about to change. Python would import it first."""
    # Imported late, or running that module as a program would find it loaded, and warn.
    from .compiling import MODULES

    packages = {Path(name).parent for name in changes if name.endswith(".py")}
    compiled = [each for each in packages if any((folder / each).glob("_passes__mypyc.*"))]
    stems = {"_passes__mypyc", *MODULES}
    return [
        (package / path.name).as_posix()
        for package in compiled
        for path in (folder / package).iterdir()
        if path.suffix in (".so", ".pyd") and path.name.partition(".")[0] in stems
    ]


def _hash(content: bytes) -> str:
    # Git on Windows changes line ends, and that is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _hash_of_file(path: Path) -> str | None:
    return _hash(path.read_bytes()) if path.exists() else None


def _target(folder: Path, name: str) -> Path:
    path = folder / name
    climbs_out = ".." in path.parts[len(folder.parts) :]
    if climbs_out or not path.parent.resolve().is_relative_to(folder.resolve()):
        raise GeneratorError(str(path), f"lies outside {folder}, so it is left alone.")
    return path


def _recorded(path: Path, force: bool) -> dict[str, str | None]:
    try:
        return dict(json.loads(path.read_bytes())["sha256"].items())
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError):
        if force:
            return {}
        raise ConflictError(str(path), "is not a readable record of generated files.") from None


def _state(path: Path, wanted: str | None, recorded: str | None) -> State | None:
    if path.is_symlink():
        return "foreign"
    found = _hash_of_file(path)
    if found == (None if wanted is None else _hash(wanted.encode())):
        return None
    if found is None:
        return "missing"
    if found != recorded:
        return "edited" if recorded else "foreign"
    return "obsolete" if wanted is None else "stale"


def _refuse_conflicts(folder: Path, drifts: list[Drift]) -> None:
    if conflicts := [str(each) for each in drifts if each.state in ("edited", "foreign")]:
        raise ConflictError(str(folder), f"nothing was written, because {'; '.join(conflicts)}.")


def _apply(folder: Path, changes: dict[str, str | None]) -> None:
    """Stages every file before it touches any, and undoes its work if it fails part way."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".staging-") as staging:
        for index, text in enumerate(changes.values()):
            if text is not None:
                Path(staging, f"{index}.new").write_bytes(text.encode())
        with contextlib.ExitStack() as undo:
            for index, (name, text) in enumerate(changes.items()):
                path, backup = folder / name, Path(staging, f"{index}.old")
                path.parent.mkdir(parents=True, exist_ok=True)
                if os.path.lexists(path):
                    shutil.copy2(path, backup, follow_symlinks=False)
                    undo.callback(backup.replace, path)
                else:
                    undo.callback(path.unlink, missing_ok=True)
                if text is None:
                    path.unlink()
                else:
                    Path(staging, f"{index}.new").replace(path)
            undo.pop_all()
    for name in [name for name, text in changes.items() if text is None]:
        # An empty folder would still import as a package.
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (folder / parent).rmdir()
