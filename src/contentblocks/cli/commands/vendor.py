"""`contentblocks vendor`"""

from importlib import metadata
from pathlib import Path

import click

from ... import __all__ as library_names
from ...model import __all__ as model_names
from ...version import __version__
from ..schemas.config import find_config
from ..schemas.generating import LIBRARY, SCHEMA, Refresh, command_line, update, using_generator
from . import options


@click.command()
@click.argument("folder", type=options.FOLDER, metavar="[DIR]", required=False)
@options.project
@options.refresh
def vendor(
    folder: str | None,
    extensions: tuple[str, ...],
    check: bool,
    force: bool,
    remove_types: bool,
    no_config: bool,
) -> None:
    """Write the whole library into DIR, as a package that needs nothing installed.

    DIR and the extensions can stand in pyproject.toml, under [tool.contentblocks].

    \b
    Example:
      contentblocks vendor myapp/_vendor/blocks --extend chart.json
    """
    config = find_config(no_config)
    folder = config.vendor if folder is None else folder
    if folder is None:
        raise click.UsageError("name a DIR, or set vendor under [tool.contentblocks]")
    extensions = config.extended_with(extensions)
    if Path(folder).resolve().is_relative_to(LIBRARY):
        raise click.UsageError("DIR is within the library that is to be copied")
    with using_generator():
        from contentblocks_codegen import read_source
        from contentblocks_codegen.vendoring import Library, vendored_files

        license = metadata.distribution("contentblocks").read_text("licenses/LICENSE") or ""
        library = Library(LIBRARY, __version__, license, {*library_names} - {*model_names})
        source = read_source(SCHEMA, extensions)
        files = vendored_files(library, source, command_line(["vendor", "DIR"], extensions))
        update(folder, files, "model/schema.json", Refresh(check, force, remove_types))
