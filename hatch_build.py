"""The opt-in build hook that compiles the generated package's passes with mypyc."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PACKAGE = "contentblocks_model"


class MypycHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("an editable install cannot be compiled; leave out --editable")
        compiling = runpy.run_path(f"{self.root}/codegen/contentblocks_codegen/compiling.py")
        # Built elsewhere, since a binary left beside its source would hide later changes to it.
        self._scratch = tempfile.TemporaryDirectory()
        package = Path(self.root, "generated", _PACKAGE)
        for binary in compiling["compile_passes"](package, _PACKAGE, Path(self._scratch.name)):
            build_data["force_include"][str(binary)] = f"{_PACKAGE}/{binary.name}"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
