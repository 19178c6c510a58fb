"""Runs commands as a user would."""

import importlib
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from tests.cli.harness import cli

CHART = Path(__file__).with_name("chart.json")
TEAM = CHART.with_name("team.json")
AWKWARD = CHART.parent.parent / "codegen/awkward.json"


def run(*words, cwd, code=0, **options):
    """The output of a process, which must exit with `code`."""
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def bare_python(source, cwd):
    """Runs code where no installed package can be imported."""
    return run(sys.executable, "-S", "-E", "-W", "error", "-c", source, cwd=cwd)


def contentblocks(*words, code=0):
    """Runs the command line in this process, which saves starting one."""
    result = cli(*words)
    assert result.exit_code == code, result.output
    return result


@contextmanager
def imported(project, *names):
    """These packages of `project`, in this process. They are forgotten afterwards."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(project)
        yield [importlib.import_module(name) for name in names]
    roots = {name.partition(".")[0] for name in names}
    for name in [name for name in sys.modules if name.partition(".")[0] in roots]:
        del sys.modules[name]
