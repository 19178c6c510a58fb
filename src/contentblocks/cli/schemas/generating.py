"""What the commands that need the generator share."""

import json
import os
import re
import shlex
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import click

from ..running.exits import BAD_DATA, WRONG_CALL
from ..terminal.text import counted, say

SCHEMA = str(resources.files("contentblocks_model") / "schema.json")

LIBRARY = Path(__file__).resolve().parents[2]

_ISOLATED_INSTALL = 'pipx install ".[codegen]"'
_MOST_NAMED = 12


class Refresh(NamedTuple):
    """What the user has said with `--check`, `--force` and `--remove-types`."""

    check: bool
    force: bool
    remove_types: bool


@contextmanager
def using_generator(refusal_code: int = BAD_DATA) -> Iterator[None]:
    """Turns a refusal of the generator, or its absence, into a message and an exit code."""
    try:
        from contentblocks_codegen import ConflictError, GeneratorError, SchemaWarning

        try:
            with warnings.catch_warnings(action="always", category=SchemaWarning):
                warnings.showwarning = lambda message, *_: say(f"Warning: {message}")
                yield
        except GeneratorError as error:
            for line in str(error).split("\n"):
                say(f"Error: {line}")
            if isinstance(error, ConflictError):
                say("Move your work aside, or pass --force to lose it.")
            raise SystemExit(refusal_code) from None
    except ModuleNotFoundError as error:
        say(f"Error: this command needs the codegen extra ({error.name} is missing).")
        say('Install it with: pip install "contentblocks[codegen]"')
        say(f"Or, in a checkout, apart from your project's own tools: {_ISOLATED_INSTALL}")
        raise SystemExit(WRONG_CALL) from None


def command_line(words: Sequence[str], extensions: Sequence[str]) -> str:
    """How to regenerate. It names no folder, so that the files are the same from anywhere."""
    options = [word for path in extensions for word in ("--extend", Path(path).name)]
    return shlex.join(["contentblocks", *words, *options])


def update(folder: str, files: Mapping[str, str], schema_name: str, how: Refresh) -> None:
    """Brings `folder` in step with `files`, of which `schema_name` is the merged schema."""
    from contentblocks_codegen import sync

    if not folder:
        raise click.UsageError("the name of DIR is empty")
    removed = _removed(Path(folder, schema_name), files[schema_name])
    if removed and not (how.check or how.remove_types):
        say(f"Error: nothing was written, because {folder} would lose {removed}.")
        say("Is an --extend missing? To remove them, pass --remove-types.")
        raise SystemExit(BAD_DATA)
    files = {
        name: _with_formatting_off(text) if name.endswith(".py") else text
        for name, text in files.items()
    }
    drifts = sync(files, folder, check=how.check, force=how.force)
    if not drifts:
        say(f"{folder} is up to date.")
    elif how.check:
        for drift in drifts:
            say(os.path.join(folder, str(drift)))
        say(f"{folder} differs in {counted(len(drifts), 'file')}. To refresh it, omit --check.")
    else:
        say(f"Updated {counted(len(drifts), 'file')} in {folder}.")
    if removed:
        say(f"No longer defined: {removed}." + " Is an --extend missing?" * how.check)
    if drifts:
        _note_other_versions()
    if not (name := Path(folder).resolve().name).isidentifier():
        say(f"Note: an import statement cannot name {name!r}; use letters, digits and _.")
    if how.check and drifts:
        raise SystemExit(BAD_DATA)


def _with_formatting_off(source: str) -> str:
    """A project's own black or ruff would otherwise reformat the file, which counts as an edit."""
    return "# fmt: off\n" + re.sub(r"(?m)^ *# fmt: o(?:n|ff)\n", "", source) if source else source


def _note_other_versions() -> None:
    from importlib import metadata  # Slow to import, and seldom needed.

    for requirement in metadata.requires("contentblocks") or ():
        pin = re.fullmatch(r"([\w-]+)==([\w.]+); extra == .codegen.", requirement)
        if pin and (found := metadata.version(pin[1])) != pin[2]:
            say(f"Note: {pin[1]} is {found}, not {pin[2]}, so the files may differ from others'.")
            say(f"To keep your own version, install contentblocks apart: {_ISOLATED_INSTALL}")


def _removed(old_schema: Path, new_schema: str) -> str:
    """The types and fields that the folder has and would no longer have, in words."""
    try:
        old = _keys_by_type(old_schema.read_bytes())
    except (OSError, ValueError):
        return ""  # Syncing says what is wrong with the file.
    new = _keys_by_type(new_schema)
    names = [name for name in old if name not in new]
    names += [f"{name}.{key}" for name in new for key in old.get(name, ()) if key not in new[name]]
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)


def _keys_by_type(text: str | bytes) -> dict[str, list[str]]:
    match json.loads(text):
        case {"$defs": dict(definitions)} | {"definitions": dict(definitions)}:
            return {
                name: list(node.get("properties", ())) if isinstance(node, dict) else []
                for name, node in definitions.items()
            }
    return {}
