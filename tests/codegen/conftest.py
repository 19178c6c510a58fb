import importlib
import itertools
import json
import warnings

import pytest

from contentblocks_codegen import generate, read_source, sync
from contentblocks_codegen.generator import runnable_files

_numbers = itertools.count()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves a JSON document in the current folder, which is a temporary one."""
    monkeypatch.chdir(tmp_path)

    def write(name, document):
        (tmp_path / name).write_text(json.dumps(document))
        return name

    return write


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Generates a package and imports it."""
    root = tmp_path_factory.mktemp("packages")

    def build(schema_path, *extension_paths, finished=True):
        name = f"package{next(_numbers)}"
        with pytest.MonkeyPatch.context() as patch:
            if finished:
                sync(generate(schema_path, extension_paths), root / name)
            else:  # Several times as fast, and a verdict is the same.
                sync(runnable_files(read_source(schema_path, extension_paths)), root / name)
            patch.syspath_prepend(root)
            with warnings.catch_warnings(action="error"):
                return importlib.import_module(name)

    return build
