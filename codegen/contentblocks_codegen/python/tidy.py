"""Turns rendered Python into finished Python."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ruff import find_ruff_bin  # type: ignore[import-untyped]

# Templates import all that they might need, and spell each part of an expression on its own. These
# rules drop and sort the imports, sort `__all__`, spell unions and class tests shortly, and drop
# idle parentheses.
_FIXES = "F401,I001,RUF022,PYI030,PYI061,RUF020,UP007,UP045,SIM101,UP034"
_COMMON = (
    "--isolated",
    "--no-cache",
    "--quiet",
    "--target-version=py311",
    "--no-respect-gitignore",
)


def finished(sources: Mapping[str, str]) -> dict[str, str]:
    """By file name. Ruff lays them out as black would, which takes a hundred times as long."""
    with tempfile.TemporaryDirectory() as folder:
        for name, source in sources.items():
            Path(folder, name).write_bytes(source.encode())
        for words in (
            ["check", "--fix-only", "--unsafe-fixes", f"--select={_FIXES}"],
            ["format", "--line-length=100"],
        ):
            subprocess.run([find_ruff_bin(), *words, *_COMMON, *sources], cwd=folder, check=True)
        return {name: Path(folder, name).read_bytes().decode() for name in sources}


def without_gaps(source: str) -> str:
    """Drops the blank lines that macros leave inside functions."""
    return re.sub(r"\n\s*\n(?= +\S)", "\n", source)
