"""`contentblocks schema`"""

import sys
from typing import Any

import click

from ...model import load_schema, subschemas
from ...version import __version__
from ..files.json_text import serialize
from ..schemas import forms
from ..schemas.config import find_config
from ..schemas.generating import SCHEMA, using_generator
from . import options
from .schema_diff import diff


class _WithDiff(click.Command):
    """A click group could not take an optional argument beside its subcommand."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        if args[:1] == ["diff"]:
            return diff.make_context(f"{info_name} diff", args[1:], parent, **extra)
        return super().make_context(info_name, args, parent, **extra)


@click.command(cls=_WithDiff)
@click.argument("kind", required=False)
@click.option("--openapi", is_flag=True, help="Print OpenAPI 3.1 components.")
@click.option(
    "--open", "is_open", is_flag=True, help="Let every object have keys that a newer writer adds."
)
@options.project
def schema(
    kind: str | None, openapi: bool, is_open: bool, extensions: tuple[str, ...], no_config: bool
) -> None:
    """Print the JSON Schema, or compare two with `schema diff`.

    With KIND, such as Message, it is rooted at that definition and holds only what that needs.

    \b
    Examples:
      contentblocks schema Message > message.schema.json
      contentblocks schema diff old.json new.json
    """
    extensions = find_config(no_config).extended_with(extensions)
    document = _merged(extensions) if extensions else load_schema()
    if is_open:
        document = subschemas.opened(document)
    if kind is not None and kind not in document["$defs"]:
        message = f"{kind!r} is not one of {', '.join(document['$defs'])}."
        raise click.BadParameter(message, param_hint="KIND")
    if openapi:
        document = forms.openapi(document, kind, __version__)
    elif kind:
        document = forms.rooted(document, kind)
    sys.stdout.buffer.write(serialize(document, indented=True))


def _merged(extensions: tuple[str, ...]) -> Any:
    with using_generator():
        from contentblocks_codegen import read_source

        return read_source(SCHEMA, extensions).schema
