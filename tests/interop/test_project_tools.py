"""A team's project, with its own black, pyright and pre-commit."""

import json
import os
import shutil
import sys

import pytest
from tests.shared_data import ROOT
from tests.vendoring.commands import AWKWARD, TEAM, contentblocks, run

CONFIG = '[tool.contentblocks]\nextensions = ["team.json"]\nvendor = "blocks"\nout = "model"\n'


def test_a_copy_is_clean_under_pyright(node_project, tmp_path):
    contentblocks("vendor", tmp_path / "blocks", "--extend", TEAM, "--extend", AWKWARD)
    (tmp_path / "usage.py").write_text(
        "import blocks as cb\n"
        "message = cb.UserMessage([cb.TicketBlock('Jam')], id='m1', tenant='t')\n"
        "print(cb.write_request(cb.Conversation([message]), 'gemini'), message.metadata)\n"
    )
    pyright = node_project / "node_modules/.bin/pyright"
    assert "0 errors, 0 warnings" in run(
        pyright, "--warnings", "--pythonversion", "3.11", cwd=tmp_path
    )


@pytest.fixture
def checkout(tmp_path):
    """The working tree as a repository, which is what pre-commit installs from."""
    folder = tmp_path / "checkout"
    for name in ("src", "codegen", "generated"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        "hatch_build.py",
        ".pre-commit-hooks.yaml",
    ):
        shutil.copy(ROOT / name, folder)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=tests", "-c", "user.email=", "commit", "-qm", "Copy", cwd=folder)
    return folder


def test_an_isolated_install_and_the_hooks_leave_the_projects_black_alone(checkout, tmp_path):
    project = tmp_path / "project"
    (project / "conversations").mkdir(parents=True)
    shutil.copy(TEAM, project)
    (project / "pyproject.toml").write_text(CONFIG + "[tool.black]\nline-length = 70\n")
    homes = {
        name: str(tmp_path / name)
        for name in ("PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR", "PRE_COMMIT_HOME")
    }
    environment = {"env": os.environ | homes, "cwd": project}

    run(sys.executable, "-m", "venv", tmp_path / "own", **environment)
    run(tmp_path / "own/bin/pip", "install", "black==24.1.0", **environment)
    run(sys.executable, "-m", "pipx", "install", ".[codegen]", **environment | {"cwd": checkout})
    for command in ("vendor", "generate"):
        assert "Note" not in run(tmp_path / "PIPX_BIN_DIR/contentblocks", command, **environment)
    assert "reformatted" not in run(tmp_path / "own/bin/black", ".", **environment)

    revision = run("git", "rev-parse", "HEAD", cwd=checkout).strip()
    hooks = [{"id": f"contentblocks-{name}"} for name in ("validate", "vendor", "generate")]
    config = {"repos": [{"repo": str(checkout), "rev": revision, "hooks": hooks}]}
    (project / ".pre-commit-config.yaml").write_text(json.dumps(config))
    message = {"role": "user", "content_blocks": [{"type": "ticket", "title": 5}], "tenant": "t"}
    (project / "conversations/a.json").write_text(json.dumps(message))
    run("git", "init", "-q", **environment)
    run("git", "add", ".", **environment)
    report = run(sys.executable, "-m", "pre_commit", "run", code=1, **environment)
    assert "/content_blocks/0/title: expected a string" in report and "tenant" not in report
    assert (report.count("Failed"), report.count("Passed")) == (1, 2)
