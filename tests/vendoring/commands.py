"""Runs commands as a user would."""

import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from contentblocks.cli import main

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
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result
