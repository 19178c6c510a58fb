"""The library with a project's extensions, for the length of one command."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import ModuleType

from ..running.exits import WRONG_CALL, unwinding_on_signals
from .generating import LIBRARY, SCHEMA, using_generator

_PACKAGES = ("contentblocks", "contentblocks_model")


@contextmanager
def extended_library(extensions: Sequence[str]) -> Iterator[None]:
    """Within it, importing `contentblocks` gives a copy whose model has these extensions.

    Commands then do just what the project's vendored library does. Worker processes and installed
    formats import the copy too.
    """
    with unwinding_on_signals(), tempfile.TemporaryDirectory(prefix="contentblocks-") as folder:
        library, model = (Path(folder, name) for name in _PACKAGES)
        _write_model(model, extensions)
        # Compiled modules are bound to the installed model, so their sources stand in.
        compiled = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
        shutil.copytree(LIBRARY, library, ignore=compiled)
        installed = _unload()
        sys.path.insert(0, folder)
        try:
            yield
        finally:
            sys.path.remove(folder)
            _unload()
            sys.modules.update(installed)


def _write_model(folder: Path, extensions: Sequence[str]) -> None:
    with using_generator(WRONG_CALL):
        from contentblocks_codegen.generator import read_source, runnable_files

        files = runnable_files(read_source(SCHEMA, extensions))
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in _PACKAGES]
    return {name: sys.modules.pop(name) for name in names}
