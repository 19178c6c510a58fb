"""The formats that a command takes: the canonical form, the library's, and installed ones."""

from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from ..formats.registering import register_format
from ..formats.registry import FORMATS, format_names

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

CANONICAL = "canonical"
AUTO = "auto"
ROWS = "rows"
ENTRY_POINT_GROUP = "contentblocks.formats"


class FormatChoice(click.ParamType[str]):
    """A format's name. An installed format is imported only when it is named."""

    name = "format"

    def __init__(self, *others: str) -> None:
        self._others = others

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not self._is_ready(value) and value not in _installed():
            self.fail(f"{value!r} is not one of {', '.join(self.names())}", param, ctx)
        return str(value)

    def load(self, name: str | None, param: click.Parameter, ctx: click.Context) -> None:
        try:
            if name and not self._is_ready(name):
                register_installed([name])
        except Exception as error:  # Another package's import can fail in any way.
            self.fail(f"the installed format {name!r} does not load: {error!r}", param, ctx)

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._others, *format_names(), *sorted(_installed())]))

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(name) for name in self.names() if name.startswith(incomplete)]

    def _is_ready(self, name: str) -> bool:
        return name in self._others or name in format_names()


ANY_FORMAT = FormatChoice(CANONICAL)
SOURCE = FormatChoice(CANONICAL, AUTO)
OUTPUT = FormatChoice(CANONICAL, ROWS)
PROVIDER = FormatChoice()


def outside_formats() -> list[str]:
    """Those that this process has registered."""
    return [name for name in format_names() if name not in FORMATS]


def register_installed(names: list[str]) -> None:
    for name in names:
        if name not in format_names():
            register_format(name, _installed()[name].load())


def _installed() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}
