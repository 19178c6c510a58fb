"""The model with a project's extensions, made for the length of one command."""

import importlib.util
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ... import model
from ..running.exits import WRONG_CALL, unwinding_on_signals
from .generating import SCHEMA, using_generator


@contextmanager
def package_for(extensions: tuple[str, ...]) -> Iterator[str | None]:
    """The folder of a model with these extensions; None for the installed one."""
    if not extensions:
        yield None
        return
    with unwinding_on_signals(), tempfile.TemporaryDirectory(prefix="contentblocks-") as folder:
        with using_generator(WRONG_CALL):
            from contentblocks_codegen.generator import read_source, runnable_files

            for name, text in runnable_files(read_source(SCHEMA, extensions)).items():
                Path(folder, name).write_text(text, encoding="utf-8")
        yield folder


@cache
def model_in(folder: str | None) -> Any:
    if folder is None:
        return model
    spec: Any = importlib.util.spec_from_file_location(
        Path(folder).name, Path(folder, "__init__.py")
    )
    package = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package
