"""`contentblocks generate`"""

from pathlib import Path

import click

from ..schemas.config import find_config
from ..schemas.generating import SCHEMA, Refresh, command_line, update, using_generator
from . import options


@click.command()
@click.option(
    "--out",
    type=options.FOLDER,
    metavar="DIR",
    help="The package to write.  [default: the project's out]",
)
@click.option("--schema", type=options.FILE, help="A JSON Schema, in place of the canonical one.")
@options.project
@options.refresh
def generate(
    out: str | None,
    schema: str | None,
    extensions: tuple[str, ...],
    check: bool,
    force: bool,
    remove_types: bool,
    no_config: bool,
) -> None:
    """Write the model alone: dataclasses, validators and TypeScript types.

    \b
    Example:
      contentblocks generate --out myapp/blocks --extend chart.json
    """
    config = find_config(no_config or schema is not None)  # It is about the canonical schema.
    folder = config.out if out is None else out
    if folder is None:
        raise click.UsageError("pass --out DIR, or set out under [tool.contentblocks]")
    extensions = config.extended_with(extensions)
    words = ["generate", "--out", "DIR", *(["--schema", Path(schema).name] if schema else [])]
    with using_generator():
        import contentblocks_codegen as codegen

        files = codegen.generate(
            schema or SCHEMA, extensions, command=command_line(words, extensions)
        )
        update(folder, files, "schema.json", Refresh(check, force, remove_types))
