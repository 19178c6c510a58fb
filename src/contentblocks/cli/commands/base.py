"""The class of every command that reads records."""

from importlib import import_module
from typing import Any

import click

from ..formats import ANY_FORMAT, FormatChoice
from ..schemas.config import find_config


class RecordsCommand(click.Command):
    """Runs with the project's extensions, and ends its help with the formats.

    The command has `options.project`, which are taken here. The configuration is `ctx.obj`.
    """

    def invoke(self, ctx: click.Context) -> Any:
        ctx.obj = config = find_config(ctx.params.pop("no_config"))
        extensions = config.extended_with(ctx.params.pop("extensions"))
        if not extensions:
            return self.run(ctx)
        from ..schemas.extended import extended_library  # Slow to import, and seldom needed.

        with extended_library(extensions):
            module = import_module(self.callback.__module__)
            return getattr(module, str(self.name)).run(ctx)

    def run(self, ctx: click.Context) -> Any:
        """Installed formats load only now, so that they import the library that is in use."""
        for param in self.params:
            if isinstance(param.type, FormatChoice) and param.name:
                param.type.load(ctx.params[param.name], param, ctx)
        return super().invoke(ctx)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.epilog = f"Formats: {', '.join(ANY_FORMAT.names())}."
        super().format_epilog(ctx, formatter)
