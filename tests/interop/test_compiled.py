"""The compiled wheel. `make test-compiled` runs all the other tests on it."""

import os
import sys

import pytest
from tests.shared_data import ROOT
from tests.vendoring.commands import bare_python, run

from contentblocks_codegen.compiling import compile_modules

REPORT = """
import contentblocks as cb
from contentblocks.adapt import messages
from contentblocks.formats.anthropic import blocks
from contentblocks_model import _decode
print([each.__file__.endswith(".py") for each in (messages, blocks, _decode)])
body = {"messages": [{"role": "user", "content": "Hi"}], "temperature": 1}
print(cb.convert_request(body, "openai-chat", "gemini")[0]["generationConfig"])
"""


@pytest.fixture(scope="module")
def installed():
    run("make", "compiled", cwd=ROOT)
    return ROOT / ".venv/compiled"


def python(build, *words, cwd=ROOT):
    return run(sys.executable, *words, cwd=cwd, env=os.environ | {"PYTHONPATH": str(build)})


def test_it_is_compiled_and_needs_no_other_package(installed):
    expected = [str([False] * 3), "{'temperature': 1}"]
    assert bare_python(REPORT, installed).splitlines() == expected
    (wheel,) = installed.glob("*.dist-info/WHEEL")
    assert "none-any" not in wheel.read_text()


def test_both_builds_give_the_same_bytes_and_errors_for_damaged_bodies(installed):
    pure, compiled = (python(build, "-m", "tests.interop.outcomes") for build in ("", installed))
    assert pure.count("FormatError") > 1000 and "TypeError" not in pure
    assert compiled.splitlines() == pure.splitlines()


def test_vendoring_gives_pure_python(installed, tmp_path):
    python(installed, installed / "bin/contentblocks", "vendor", "blocks", cwd=tmp_path)
    suffixes = {path.suffix for path in tmp_path.rglob("*")}
    assert suffixes <= {"", ".json", ".md", ".py", ".ts", ".typed"}
    source = "import blocks; print(blocks.is_valid({'type': 'text', 'text': 'Hi'}, 'TextBlock'))"
    assert bare_python(source, tmp_path) == "True\n"


def test_a_generator_that_would_become_a_list_stops_the_build(tmp_path):
    (tmp_path / "lazy").mkdir()
    (tmp_path / "lazy/__init__.py").touch()
    source = "def first(n: int) -> int:\n    each = (i for i in range(n))\n    return next(each)\n"
    (tmp_path / "lazy/first.py").write_text(source)
    with pytest.raises(RuntimeError, match="generator comprehension"):
        compile_modules(
            {"lazy": tmp_path / "lazy"}, "binary", ["lazy/first.py"], tmp_path, is_strict=True
        )
