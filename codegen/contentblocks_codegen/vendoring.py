"""The files of a vendored library: its hand-written code around a generated model."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .errors import GeneratorError
from .generator import Source, package_files
from .literals import compact_json, markdown
from .runtime.errors import printable

_SEAM = "model"
_LEFT_OUT = ("cli", "__main__.py", f"{_SEAM}.py")
_SUFFIXES = (".py", ".pyi", ".typed", ".json")

_NOTICE = """\
# A vendored copy of contentblocks

| | |
|---|---|
| Version | {version} |
| Files SHA-256 | `{files}` |
| Schema | `{id}` |
| Schema SHA-256 | `{hash}` |
| Extensions | {extensions} |

Two copies are the same if their files' SHA-256 is.

Do not edit these files. To refresh them, with `--check` to only compare:

    {command}
"""


@dataclass(frozen=True)
class Library:
    """The hand-written package that is to be copied."""

    folder: Path
    version: str
    license: str
    names: Collection[str]
    """What it exports beside the model's names."""


def vendored_files(library: Library, source: Source, command: str) -> dict[str, str]:
    """The text of each file of the copy, by its name within the package."""
    for name, definition in source.model.definitions.items():
        if name in library.names:
            message = f"the library needs the name {name}. Choose another."
            raise GeneratorError(definition.place, message)
    files = {
        **_hand_written(library.folder),
        **{f"{_SEAM}/{name}": text for name, text in package_files(source, command).items()},
        "LICENSE": library.license,
    }
    extensions = [f"`{name}` ({digest})" for name, digest in source.extensions.items()]
    notice = _NOTICE.format(
        version=library.version,
        files=hashlib.sha256(compact_json(sorted(files.items())).encode()).hexdigest(),
        id=source.id,
        hash=source.hash,
        extensions=markdown(", ".join(extensions)) or "none",
        command=printable(command),
    )
    return files | {"VENDORED.md": notice}


def _hand_written(folder: Path) -> dict[str, str]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")))
    return {
        path.as_posix(): (folder / path).read_text(encoding="utf-8")
        for path in paths
        if path.suffix in _SUFFIXES and path.parts[0] not in _LEFT_OUT
    }
