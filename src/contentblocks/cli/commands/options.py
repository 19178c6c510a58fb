"""The arguments and options that commands share, as decorators."""

import os
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..files.records import STDIN
from ..formats import CANONICAL, PROVIDER, SOURCE

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(exists=True, dir_okay=False)
FOLDER = click.Path(file_okay=False)
_OUTPUT = click.Path(dir_okay=False, allow_dash=True, readable=False)


def _files_or_stdin(_: click.Context, __: object, names: tuple[str, ...]) -> tuple[str, ...]:
    if not names and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("name a FILE, or pipe records to standard input")
    return names or (STDIN,)


def _jobs_or_cores(_: click.Context, __: object, count: int) -> int:
    cores = os.cpu_count() or 1
    return min(count, 4 * cores) or cores  # Beyond that, more processes only cost memory.


def _named(_: click.Context, __: object, name: str | None) -> str | None:
    if name == "":
        raise click.BadParameter("the name is empty")
    return name


def _pointer(_: click.Context, __: object, pointer: str | None) -> str | None:
    if pointer and not pointer.startswith("/"):
        raise click.BadParameter("expected a JSON Pointer, such as /payload/request")
    return pointer or None


_files = click.argument(
    "files",
    nargs=-1,
    metavar="[FILE]...",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True),
    callback=_files_or_stdin,
)
_format = click.option(
    "--from",
    "source",
    type=SOURCE,
    default=CANONICAL,
    show_default=True,
    metavar="FORMAT",
    help="The format of the input, or auto to find it.",
)
_at = click.option(
    "--at", metavar="POINTER", callback=_pointer, help="Where each record is in its envelope."
)
candidate = click.option(
    "--candidate",
    type=click.IntRange(min=0),
    metavar="N",
    help="Which to take of a response's several replies, counted from 0.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Report as JSON Lines.")
verbose = click.option("-v", "--verbose", is_flag=True, help="List every change.")
jobs = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=0),
    default=1,
    metavar="N",
    callback=_jobs_or_cores,
    help="Work in N processes, keeping the order; 0 is one for each core.",
)
_extend = click.option(
    "--extend",
    "extensions",
    type=FILE,
    multiple=True,
    help="Add the block types and fields of this file. May be repeated.",
)
_no_config = click.option(
    "--no-config", is_flag=True, help="Ignore [tool.contentblocks] in pyproject.toml."
)


def unknown(help: str) -> Callable[[F], F]:
    choice = click.Choice(["refuse", "keep"])
    return click.option("--unknown", type=choice, default="refuse", show_default=True, help=help)


def project(command: F) -> F:
    """Adds `extensions` and `no_config`."""
    return _extend(_no_config(command))


def records(command: F) -> F:
    """For a `RecordsCommand`. Adds `files`, `source`, `at` and `unknown`."""
    with_unknown = unknown("What to do with a key that the canonical schema does not have.")
    return _files(_format(_at(with_unknown(project(command)))))


def recipient(command: F) -> F:
    """Adds `target`, `model` and `vendor`."""
    target = click.option(
        "--to",
        "target",
        type=PROVIDER,
        metavar="FORMAT",
        help="The provider that the records are for.  [default: that of --from]",
    )
    model = click.option("--model", metavar="NAME", help="The model, in place of the record's own.")
    vendor = click.option(
        "--vendor", metavar="NAME", help="Who serves a compatible endpoint, such as openrouter."
    )
    return target(model(vendor(command)))


def refresh(command: F) -> F:
    """Adds `check`, `force` and `remove_types`."""
    check = click.option(
        "--check", is_flag=True, help="Write nothing; exit 1 if DIR is stale or edited."
    )
    force = click.option(
        "--force",
        is_flag=True,
        help="Overwrite or delete files that were edited or are in the way.",
    )
    remove_types = click.option(
        "--remove-types", is_flag=True, help="Let DIR lose types and fields that it has now."
    )
    return check(force(remove_types(command)))


def destination(command: F) -> F:
    """Adds `output`, `in_place`, `rejects` and `lossy`."""
    output = click.option(
        "-o", "--output", type=_OUTPUT, callback=_named, help="Write here, if the run succeeds."
    )
    in_place = click.option(
        "--in-place", is_flag=True, help="Replace each FILE, if the run succeeds."
    )
    rejects = click.option(
        "--rejects", type=_OUTPUT, callback=_named, help="Put bad records here instead of failing."
    )
    lossy = click.option(
        "--lossy", is_flag=True, help="Go on where something is lost, or an input loses a detail."
    )
    return output(in_place(rejects(lossy(command))))
