"""Compiles the passes of a generated package with mypyc, which needs a C compiler.

The dataclasses stay interpreted, so that they can be subclassed and check nothing when set. The
build hook runs this file on its own, so it imports nothing of its package.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MODULES = ("_check", "_copy", "_decode", "_encode", "_runtime", "_write")
# Skipping the dataclasses hides their annotations, which mypyc would take as true and so turn
# True into 1, or 1 into 1.0, before the passes could check it.
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

name, *files = sys.argv[1:]
extensions = mypycify(["--follow-imports=skip", *files], debug_level="0", group_name=name)
arguments = ["--quiet", "build_ext", "--parallel=2", "--build-lib=binaries"]
setup(packages=[], ext_modules=extensions, script_args=arguments)
"""


def compile_passes(package: Path, name: str, destination: Path) -> list[Path]:
    """Puts the binaries in `destination`. `name` is the dotted one that `package` is imported by."""
    relative = Path(*name.split("."))
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(package, scratch / relative, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
        for parent in relative.parents[:-1]:
            Path(scratch, parent, "__init__.py").touch()
        files = [str(relative / f"{module}.py") for module in MODULES]
        subprocess.run(
            [sys.executable, "-c", _SETUP, f"{name}._passes", *files], cwd=scratch, check=True
        )
        binaries = Path(scratch, "binaries", relative).iterdir()
        return [Path(shutil.copy(binary, destination)) for binary in binaries]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m contentblocks_codegen.compiling")
    parser.add_argument("name", help="the package, as it is imported from the current folder")
    name = parser.parse_args().name
    package = Path(*name.split("."))
    if not all((package / f"{module}.py").is_file() for module in MODULES):
        parser.error(f"{package} is not a generated package")
    print(f"Wrote {len(compile_passes(package, name, package))} binaries in {package}.")


if __name__ == "__main__":
    main()
