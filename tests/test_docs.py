"""Runs the examples of the README and of every docs page.

A page's blocks run in order, in one namespace and one folder: `python` blocks as code or as
doctests, and the `$ ` lines of `console` blocks in a shell. A block with a `title="name"` is
written to that file instead. The official clients call a stand-in on loopback.
"""

import doctest
import os
import re
import subprocess
import sys
import types
from pathlib import Path

import pytest

from tests.docs_provider import serving
from tests.shared_data import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.DOTALL | re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def provider():
    with serving() as environment:
        yield environment


@each_page
def test_examples_run(page, provider, tmp_path, monkeypatch):
    for name, value in provider.items():
        monkeypatch.setenv(name, value)
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for language, title, text in FENCE.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        elif language == "console":
            run_console(text)
        elif language in ("python", "pycon") and ">>>" in text:
            run_doctest(text, vars(module), page.name)
        elif language == "python":
            exec(compile(text, page.name, "exec"), vars(module))


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def anchors_of(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def run_doctest(text, namespace, name):
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    test.globs = namespace
    report = []
    result = doctest.DocTestRunner(optionflags=FLAGS).run(
        test, out=report.append, clear_globs=False
    )
    assert not result.failed, "".join(report)


def run_console(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        output = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path, "COLUMNS": "100"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert doctest.OutputChecker().check_output(expected, output, FLAGS), f"{command}\n{output}"
