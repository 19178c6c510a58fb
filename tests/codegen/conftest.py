import importlib
import itertools
import json
import warnings

import black
import pytest

from contentblocks_codegen import generate, sync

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
    """Generates a package and imports it. Formatting, which takes most of the time, is left out."""
    root = tmp_path_factory.mktemp("packages")

    def build(schema_path, *extension_paths):
        name = f"package{next(_numbers)}"
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(black, "format_str", lambda source, mode: source)
            sync(generate(schema_path, extension_paths), root / name)
            patch.syspath_prepend(root)
            with warnings.catch_warnings(action="error"):
                return importlib.import_module(name)

    return build
