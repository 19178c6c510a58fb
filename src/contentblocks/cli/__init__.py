"""The command line. A command's module is imported only when that command is called."""

import gc
from importlib import import_module
from typing import Any

import click

from ..version import __version__
from .running.exits import ending_cleanly

# Each is the click command of the same name in the module of the same name in `commands`.
COMMANDS = (
    "validate",
    "convert",
    "migrate",
    "check",
    "show",
    "cache",
    "schema",
    "generate",
    "vendor",
)
# Records have no cycles, and at Python's usual pace the search for them goes over large ones often.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f".commands.{cmd_name}", __name__), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with ending_cleanly():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="contentblocks")
def main() -> None:
    """Validate, convert and inspect LLM conversations.

    Commands read JSON or JSON Lines, from files or standard input. They exit with 0 for success,
    1 for bad data and 2 for a wrong call.

    \b
    Example:
      contentblocks convert request.json --from anthropic --to openai-chat
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
