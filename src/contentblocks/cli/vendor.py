"""`contentblocks vendor`"""

from importlib import metadata
from pathlib import Path

import click

from .. import __all__ as library_names
from ..model import __all__ as model_names
from ..version import __version__
from .generate import FOLDER, SCHEMA, check, command, extend, force, update, using_generator

_LIBRARY = Path(__file__).resolve().parent.parent


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@extend
@check
@force
def vendor(folder: str, extensions: tuple[str, ...], check: bool, force: bool) -> None:
    """Write the whole library into DIR, as a package that needs nothing installed.

    \b
    Example:
      contentblocks vendor myapp/_vendor/blocks --extend chart.json
    """
    if Path(folder).resolve().is_relative_to(_LIBRARY):
        raise click.UsageError("DIR is within the library that is to be copied")
    with using_generator():
        from contentblocks_codegen import read_source
        from contentblocks_codegen.vendoring import Library, vendored_files

        license = metadata.distribution("contentblocks").read_text("licenses/LICENSE") or ""
        library = Library(_LIBRARY, __version__, license, {*library_names} - {*model_names})
        source = read_source(SCHEMA, extensions)
        files = vendored_files(library, source, command(["vendor", "DIR"], extensions))
        update(folder, files, "model/schema.json", check=check, force=force)
