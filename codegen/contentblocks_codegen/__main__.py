"""Rebuilds this project's `generated/` and reference page. Run it from the project's root."""

import argparse
import sys
from collections.abc import Sequence

from .analysis import contract
from .errors import GeneratorError
from .generator import package_files, read_source, reference_page
from .output import MANIFEST, sync

_SCHEMA = "schema/contentblocks.schema.json"
_CONTRACT = "schema/contract.json"
_COMMAND = "make generate"


def project_files() -> dict[str, str]:
    source = read_source(_SCHEMA)
    contract.check(source.model, source.features, _CONTRACT)
    files = {"docs/reference.md": reference_page(source, _COMMAND)}
    for name, text in package_files(source, _COMMAND).items():
        folder = "generated" if name.startswith("typescript/") else "generated/contentblocks_model"
        files[f"{folder}/{name}"] = text
    return files


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m contentblocks_codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on drift")
    check = parser.parse_args(arguments).check
    try:
        drifts = sync(
            project_files(), ".", check=check, force=True, manifest=f"generated/{MANIFEST}"
        )
    except GeneratorError as error:
        print(error, file=sys.stderr)
        return 1
    if check and drifts:
        print(*drifts, f"Run `{_COMMAND}`.", sep="\n", file=sys.stderr)
        return 1
    print(f"Files updated: {len(drifts)}." if drifts else "The generated files are up to date.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
