"""The opt-in build hook that compiles the generated package's passes with mypyc.

The dataclasses stay interpreted, so that they can be subclassed and check nothing when set.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PACKAGE = "contentblocks_model"
_MODULES = ("_check", "_copy", "_decode", "_encode", "_runtime", "_write")
# Skipping the dataclasses hides their annotations, which mypyc would take as true and so turn
# True into 1, or 1 into 1.0, before the passes could check it.
_ARGUMENTS = ["--follow-imports=skip", *(f"{_PACKAGE}/{module}.py" for module in _MODULES)]
_SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify({_ARGUMENTS}, debug_level="0", group_name="{_PACKAGE}._passes")
setup(packages=[], ext_modules=extensions)
"""


class MypycHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("an editable install cannot be compiled; leave out --editable")
        # Built elsewhere, since a binary left beside its source would hide later changes to it.
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "generated", _PACKAGE), folder / _PACKAGE)
        command = [sys.executable, "-c", _SETUP, "--quiet", "build_ext", "--build-lib", "binaries"]
        subprocess.run(command, cwd=folder, check=True)
        for binary in (folder / "binaries" / _PACKAGE).iterdir():
            build_data["force_include"][str(binary)] = f"{_PACKAGE}/{binary.name}"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
