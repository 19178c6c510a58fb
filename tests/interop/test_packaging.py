"""The distribution, installed into clean environments and used from another folder."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from tests.shared_data import ROOT
from tests.vendoring.commands import CHART, bare_python, run

CONVERSATION = {"messages": [{"role": "user", "content_blocks": [{"type": "text", "text": "Hi"}]}]}


@pytest.fixture(autouse=True)
def _hide_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, which tests that too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    (path,) = folder.glob("*.whl")
    return path.as_uri()


@pytest.fixture(scope="session")
def repository():
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return f"git+{ROOT.as_uri()}"


def install(requirement, folder, python=sys.executable):
    """Installs into the environment within `folder`, and returns where its programs are."""
    programs = folder / "environment/bin"
    if not programs.exists():
        run(python, "-m", "venv", "--without-pip", programs.parent, cwd=folder)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", requirement, cwd=folder)
    return programs


@pytest.mark.parametrize("origin", ["wheel", "repository"])
def test_a_clean_install(origin, request, tmp_path):
    program = install(request.getfixturevalue(origin), tmp_path) / "contentblocks"

    def command(*words, code=0):
        return run(program, *words, cwd=tmp_path, code=code)

    (tmp_path / "hi.json").write_text(json.dumps(CONVERSATION))
    assert "vendor" in command("--help")
    assert "valid" in command("validate", "hi.json")
    command("convert", "hi.json", "--to", "gemini", "-o", "gemini.json")
    assert json.loads((tmp_path / "gemini.json").read_text())["contents"][0]["parts"] == [
        {"text": "Hi"}
    ]
    (tmp_path / "schema.json").write_text(command("schema", "Message"))

    generating = [
        ("generate", "--out", "app/model", "--extend", CHART),
        ("vendor", "app/blocks", "--extend", CHART),
        ("schema", "diff", "schema.json", "schema.json"),
    ]
    for words in generating:
        assert 'pip install "contentblocks[codegen]"' in command(*words, code=2)
    install("contentblocks[codegen]", tmp_path)
    for words in generating:
        command(*words)

    source = """
from app import blocks, model
reply = blocks.UserMessage.from_json(model.UserMessage([model.ChartBlock([1])]).to_json())
print(blocks.check(blocks.Conversation([reply]), "gemini")[0].path)
"""
    assert bare_python(source, tmp_path) == "/messages/0/content_blocks/0\n"
    assert (tmp_path / "app/blocks/LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_the_command_runs_on_the_oldest_dependencies(wheel, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for requirement in project["dependencies"]:
        install(requirement.replace(">=", "=="), tmp_path)
    program = install(wheel, tmp_path) / "contentblocks"
    (tmp_path / "hi.json").write_text(json.dumps(CONVERSATION))
    assert "Hi" in run(program, "show", "hi.json", cwd=tmp_path)
    assert "contents" in run(program, "convert", "hi.json", "--to", "gemini", cwd=tmp_path)


def pythons():
    """Every CPython 3 on the PATH or under pyenv, with its version."""
    folders = [Path(folder) for folder in os.get_exec_path()]
    if shutil.which("pyenv"):
        folders += Path(run("pyenv", "root", cwd=ROOT).strip()).glob("versions/*/bin")
    for path in (path for folder in folders for path in folder.glob("python3*")):
        if re.fullmatch(r"python3(\.\d+)?", path.name) and os.access(path, os.X_OK):
            ask = [path, "-c", "import sys; print(sys.version_info[:3])"]
            # A shim of a version that is not selected fails.
            if (answer := subprocess.run(ask, capture_output=True, text=True)).returncode == 0:
                yield ast.literal_eval(answer.stdout), path


def test_the_newest_python_passes_the_tests(wheel, tmp_path):
    version, python = max(pythons())
    if version[:2] <= sys.version_info[:2]:
        pytest.skip("no Python here is newer than the one that `make test` uses")
    programs = install(f"contentblocks[dev] @ {wheel}", tmp_path, python)
    # The generator's own tests are slow, and equal bytes say as much.
    run(programs / "python", "-m", "contentblocks_codegen", "--check", cwd=ROOT)
    left_out = ["--ignore=tests/codegen", "--ignore=tests/vendoring"]
    assert " passed" in run(programs / "pytest", "-p", "no:cacheprovider", *left_out, cwd=ROOT)
