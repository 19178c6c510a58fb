"""Compiles Python modules with mypyc, which needs a C compiler.

Of a generated package only the passes are compiled. The dataclasses stay interpreted, so that they
can be subclassed and check nothing when set. The build hook runs this file on its own, so it
imports nothing of its package.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

MODULES = ("_check", "_copy", "_decode", "_encode", "_runtime", "_spelling", "_write")
# setuptools compiles the files of one extension in turn, and nearly all of them are in one.
_SETUP = """
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

class OnEveryCore(build_ext):
    def build_extensions(self):
        compile = self.compiler.compile

        def compile_each(sources, **options):
            first = compile(sources[:1], **options)  # MSVC sets itself up on its first use.
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return sum(pool.map(lambda each: compile([each], **options), sources[1:]), first)

        self.compiler.compile = compile_each
        super().build_extensions()

library, *arguments = sys.argv[1:]
extensions = mypycify(arguments, debug_level="0", group_name=library, multi_file=True)
extensions[0].include_dirs.append(os.path.join("build", *library.split(".")[:-1]))
if os.name == "posix":  # Calls between the modules are then direct.
    extensions[0].extra_compile_args += ["-fvisibility=hidden"]
command = ["--quiet", "build_ext", "--build-lib=binaries"]
setup(packages=[], ext_modules=extensions, cmdclass={"build_ext": OnEveryCore}, script_args=command)
"""


def compile_modules(
    packages: dict[str, Path],
    library: str,
    arguments: Sequence[str],
    destination: Path,
    is_strict: bool = False,
) -> list[Path]:
    """Puts the binaries under `destination`, in the folders of their packages, and lists them.

    `packages` has the folder of each by its dotted name. `arguments` are mypy's options and the
    files. Their code goes into one binary, `library`, and each module gets a small one that loads it.
    With `is_strict`, a warning is an error.
    """
    with tempfile.TemporaryDirectory() as scratch:
        for name, folder in packages.items():
            relative = Path(*name.split("."))
            shutil.copytree(
                folder, scratch / relative, ignore=shutil.ignore_patterns("*.so", "*.pyd")
            )
            for parent in relative.parents[:-1]:
                Path(scratch, parent, "__init__.py").touch()
        command = [sys.executable, "-c", _SETUP, library, *arguments]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        # mypyc only warns where it changes what code does, as by making a list of a generator.
        if done.returncode or (is_strict and ".py:" in done.stdout):
            raise RuntimeError(f"mypyc has not compiled {library}:\n{done.stdout}{done.stderr}")
        built = Path(scratch, "binaries")
        shutil.copytree(built, destination, dirs_exist_ok=True)
        return [path.relative_to(built) for path in built.rglob("*") if path.is_file()]


def compile_passes(package: Path, name: str, destination: Path) -> list[Path]:
    """`name` is the dotted one that the generated `package` is imported by."""
    files = [str(Path(*name.split("."), f"{module}.py")) for module in MODULES]
    # Skipping the dataclasses hides their annotations, which mypyc would take as true and so turn
    # True into 1, or 1 into 1.0, before the passes could check it.
    arguments = ["--follow-imports=skip", *files]
    return compile_modules({name: package}, f"{name}._passes", arguments, destination)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m contentblocks_codegen.compiling")
    parser.add_argument("name", help="the package, as it is imported from the current folder")
    name = parser.parse_args().name
    package = Path(*name.split("."))
    if not all((package / f"{module}.py").is_file() for module in MODULES):
        parser.error(f"{package} is not a generated package")
    print(f"Wrote {len(compile_passes(package, name, Path()))} binaries in {package}.")


if __name__ == "__main__":
    main()
