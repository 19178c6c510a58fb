"""`contentblocks generate`, and what the other commands that need the generator share with it."""

import json
import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import resources
from pathlib import Path

import click

from .exits import BAD_DATA, WRONG_CALL
from .terminal import counted, say

SCHEMA = str(resources.files("contentblocks_model") / "schema.json")

FILE = click.Path(exists=True, dir_okay=False)
FOLDER = click.Path(file_okay=False)

extend = click.option(
    "--extend",
    "extensions",
    type=FILE,
    multiple=True,
    help="Add the block types of this file. May be repeated.",
)
check = click.option(
    "--check", is_flag=True, help="Write nothing; exit 1 if DIR is stale or edited."
)
force = click.option(
    "--force", is_flag=True, help="Overwrite or delete files that were edited or are in the way."
)


@click.command()
@click.option("--out", required=True, type=FOLDER, metavar="DIR", help="The package to write.")
@click.option("--schema", type=FILE, help="A JSON Schema, in place of the canonical one.")
@extend
@check
@force
def generate(
    out: str, schema: str | None, extensions: tuple[str, ...], check: bool, force: bool
) -> None:
    """Write the model alone: dataclasses, validators and TypeScript types.

    \b
    Example:
      contentblocks generate --out myapp/blocks --extend chart.json
    """
    words = ["generate", "--out", "DIR", *(["--schema", Path(schema).name] if schema else [])]
    with using_generator():
        import contentblocks_codegen as codegen

        files = codegen.generate(schema or SCHEMA, extensions, command=command(words, extensions))
        update(out, files, "schema.json", check=check, force=force)


@contextmanager
def using_generator(refusal_code: int = BAD_DATA) -> Iterator[None]:
    """Turns a refusal of the generator, or its absence, into a message and an exit code."""
    try:
        from contentblocks_codegen import ConflictError, GeneratorError

        try:
            yield
        except GeneratorError as error:
            say(f"Error: {error}")
            if isinstance(error, ConflictError):
                say("Move your work aside, or pass --force to lose it.")
            raise SystemExit(refusal_code) from None
    except ModuleNotFoundError as error:
        say(f"Error: this command needs the codegen extra ({error.name} is missing).")
        say('Install it with: pip install "contentblocks[codegen]"')
        raise SystemExit(WRONG_CALL) from None


def command(words: Sequence[str], extensions: Sequence[str]) -> str:
    """How to regenerate. It names no folder, so that the files are the same from anywhere."""
    options = [word for path in extensions for word in ("--extend", Path(path).name)]
    return shlex.join(["contentblocks", *words, *options])


def update(
    folder: str, files: Mapping[str, str], schema_name: str, *, check: bool, force: bool
) -> None:
    """Brings `folder` in step with `files`, of which `schema_name` is the merged schema."""
    from contentblocks_codegen import sync

    if not folder:
        raise click.UsageError("the name of DIR is empty")
    dropped = _defined_in(Path(folder, schema_name)) - _definitions(files[schema_name])
    drifts = sync(files, folder, check=check, force=force)
    if not drifts:
        say(f"{folder} is up to date.")
    elif check:
        for drift in drifts:
            say(os.path.join(folder, str(drift)))
        say(f"{folder} differs in {counted(len(drifts), 'file')}. To refresh it, omit --check.")
    else:
        say(f"Updated {counted(len(drifts), 'file')} in {folder}.")
    if dropped:
        say(f"No longer defined: {', '.join(sorted(dropped))}. Is an --extend missing?")
    if not (name := Path(folder).resolve().name).isidentifier():
        say(f"Note: an import statement cannot name {name!r}; use letters, digits and _.")
    if check and drifts:
        raise SystemExit(BAD_DATA)


def _defined_in(path: Path) -> set[str]:
    try:
        return _definitions(path.read_bytes())
    except (OSError, ValueError):
        return set()  # Syncing says what is wrong with the file.


def _definitions(text: str | bytes) -> set[str]:
    match json.loads(text):
        case {"$defs": dict(definitions)}:
            return set(definitions)
    return set()
