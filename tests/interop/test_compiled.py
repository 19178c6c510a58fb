"""The opt-in mypyc build behaves as the pure Python does."""

import os
import sys

import pytest
from benchmarks.model_compiled import install_compiled
from tests.shared_data import ROOT
from tests.vendoring.commands import bare_python, run

REPORT = """
import contentblocks_model as model
from contentblocks_model import _check, _decode, _encode, _runtime, _write
print([each.__file__.endswith(".py") for each in (_check, _decode, _encode, _runtime, _write)])
print(model.TextBlock.from_json('{"type": "text", "text": "Hi"}').to_json())
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    install_compiled(folder)
    return folder


def python(installed, *words, cwd):
    return run(sys.executable, *words, cwd=cwd, env=os.environ | {"PYTHONPATH": str(installed)})


def test_it_is_compiled_and_needs_no_other_package(installed):
    expected = [str([False] * 5), '{"type":"text","text":"Hi"}']
    assert bare_python(REPORT, installed).splitlines() == expected
    assert python(installed, "-c", REPORT, cwd=ROOT).splitlines() == expected
    (wheel,) = installed.glob("*.dist-info/WHEEL")
    assert "none-any" not in wheel.read_text()


def test_the_models_tests_pass(installed):
    arguments = ["-m", "pytest", "-p", "no:cacheprovider", "tests/model"]
    assert " passed" in python(installed, *arguments, cwd=ROOT)


def test_vendoring_gives_pure_python(installed, tmp_path):
    python(installed, installed / "bin/contentblocks", "vendor", "blocks", cwd=tmp_path)
    assert {path.suffix for path in tmp_path.rglob("*")} <= {
        "",
        ".json",
        ".md",
        ".py",
        ".ts",
        ".typed",
    }
    source = "import blocks; print(blocks.is_valid({'type': 'text', 'text': 'Hi'}, 'TextBlock'))"
    assert bare_python(source, tmp_path) == "True\n"
