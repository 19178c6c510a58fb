"""`contentblocks schema diff`"""

import dataclasses
import shlex
import sys
from typing import TYPE_CHECKING

import click

from ..files.json_text import serialize
from ..running.exits import BAD_DATA, WRONG_CALL
from ..schemas.generating import using_generator
from ..terminal.text import counted, safe, say
from . import options

if TYPE_CHECKING:
    from contentblocks_codegen.diff import Difference

_STORED = {True: "loads", False: "BREAKS", None: "UNKNOWN"}
_SERVICES = {True: "accept", False: "refuse", None: "unknown"}


@click.command()
@click.argument("old", type=options.FILE)
@click.argument("new", type=options.FILE)
@click.option(
    "--unused",
    multiple=True,
    metavar="NAME",
    help="No stored unknown block or tool has this type or key. May be repeated.",
)
@click.option(
    "--require",
    type=click.Choice(["backward", "forward", "full"]),
    default="backward",
    show_default=True,
    help="What must hold: stored data loads, old services accept new data, or both.",
)
@options.unknown("What the old services do with a key that their schema does not have.")
@options.as_json
def diff(
    old: str, new: str, unused: tuple[str, ...], require: str, unknown: str, as_json: bool
) -> None:
    """List the changes from one schema to another.

    Says of each whether stored data still loads, and whether services on the old schema accept
    new data. Exits with 1 if what is required does not hold, or cannot be judged.

    \b
    Example:
      contentblocks schema diff old.json new.json --unused chart
    """
    with using_generator(WRONG_CALL):
        from contentblocks_codegen.diff import differences

        changes = differences(old, new, unused, unknown == "keep")
    if as_json:
        sys.stdout.buffer.writelines(serialize(dataclasses.asdict(each)) for each in changes)
    elif changes:
        _row("Stored data", "Old services", "Change")
        for each in changes:
            verdicts = _STORED[each.stored_data_loads], _SERVICES[each.old_services_accept]
            _row(*verdicts, f"{each.place}: {each.change}")
    sys.stdout.flush()
    _conclude(changes, require)


def _row(stored: str, services: str, change: str) -> None:
    sys.stdout.buffer.write(f"{stored:13}{services:14}{safe(change)}\n".encode())


def _conclude(changes: "list[Difference]", require: str) -> None:
    breaking = [each for each in changes if not each.stored_data_loads]
    say(f"{counted(len(changes), 'change')}; {len(breaking) or 'none'} can break stored data.")
    for tag in dict.fromkeys(each.claimed_tag for each in breaking if each.claimed_tag):
        say(
            f"Unknown blocks or tools of the type {tag!r} were valid until now. "
            f"If none is stored, pass --unused {shlex.quote(tag)}."
        )
    for key in dict.fromkeys(each.claimed_key for each in breaking if each.claimed_key):
        say(
            f"The key {key!r} could hold anything until now. "
            f"If no stored data has it, pass --unused {shlex.quote(key)}."
        )
    refused = [each for each in changes if not each.old_services_accept]
    if require != "backward":
        say(f"Of these, {len(refused) or 'none'} can make old services refuse new data.")
    if {"backward": breaking, "forward": refused, "full": breaking + refused}[require]:
        raise SystemExit(BAD_DATA)
