"""The opt-in build hook that compiles the model's passes, the formats and the rules with mypyc."""

import ast
import runpy
import shutil
import tempfile
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LIBRARY, _MODEL = "contentblocks", "contentblocks_model"


class MypycHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("an editable install cannot be compiled; leave out --editable")
        # Built elsewhere, since a binary left beside its source would hide later changes to it.
        self._scratch = tempfile.TemporaryDirectory()
        destination = Path(self._scratch.name, "binaries")
        for binary in self._compile(destination):
            build_data["force_include"][str(destination / binary)] = binary.as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _compile(self, destination: Path) -> list[Path]:
        compiling = runpy.run_path(f"{self.root}/codegen/contentblocks_codegen/compiling.py")
        model, library = Path(self.root, "generated", _MODEL), Path(self._scratch.name, _LIBRARY)
        shutil.copytree(Path(self.root, "src", _LIBRARY), library)
        modules = sorted(path.relative_to(library).as_posix() for path in library.rglob("*.py"))
        modules = [
            module
            for module in modules
            if _matches(module, self.config["compiled"])
            and not _matches(module, self.config["interpreted"])
        ]
        for module in modules:
            source = (library / module).read_text(encoding="utf-8")
            if "cached_property" in source:
                raise ValueError(f"{module}: a compiled cached_property is worked out at each use")
            (library / module).write_text(with_final_constants(source), encoding="utf-8")
        files = [f"{_LIBRARY}/{module}" for module in modules]
        packages = {_LIBRARY: library, _MODEL: model}
        # Outside the package, since mypyc works out each module's `__file__` from where it lies.
        binary = f"{_LIBRARY}_compiled"
        return [
            *compiling["compile_passes"](model, _MODEL, destination),
            *compiling["compile_modules"](packages, binary, files, destination, is_strict=True),
        ]


def _matches(module: str, patterns: list[str]) -> bool:
    return any(fnmatch(module, pattern) for pattern in patterns)


def with_final_constants(source: str) -> str:
    """Declares each constant `Final`, so that mypyc need not look it up at every use.

    Lines keep their numbers, which tracebacks give.
    """
    lines, (docstring, *statements) = source.split("\n"), ast.parse(source).body
    changed = [each.target.id for each in statements if isinstance(each, ast.AugAssign)]
    for statement in statements:
        match statement:
            case ast.Assign(targets=[ast.Name(name)]):
                old, new = f"{name} =", f"{name}: Final ="
            case ast.AnnAssign(target=ast.Name(name), annotation=annotation):
                written = ast.get_source_segment(source, annotation)
                old, new = f"{name}: {written}", f"{name}: Final[{written}]"
            case _:
                continue
        if name.isupper() and len(name) > 1 and name not in changed:  # A letter is a `TypeVar`.
            lines[statement.lineno - 1] = lines[statement.lineno - 1].replace(old, new, 1)
    lines[docstring.end_lineno - 1] += "; from typing import Final"
    return "\n".join(lines)
