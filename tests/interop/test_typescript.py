"""The generated types under `tsc --strict`."""

import json
import shutil
from pathlib import Path

import pytest
from tests.schema_tools.examples import examples
from tests.shared_data import ROOT
from tests.vendoring.commands import AWKWARD, contentblocks, run


@pytest.fixture(scope="module")
def compiles(node_project):
    shutil.copy(ROOT / "generated/typescript/contentblocks.ts", node_project)
    tsc = [node_project / "node_modules/.bin/tsc", "--strict", "--noEmit", "--target", "es2022"]

    def compiles(source):
        (node_project / "main.ts").write_text(source)
        return run(*tsc, "main.ts", cwd=node_project) == ""

    return compiles


def test_the_valid_examples_compile(compiles):
    declarations = [
        f"// {name}\nexport const example{number}: Types.{kind} = {json.dumps(data)};\n"
        for number, (name, kind, data) in enumerate(examples("valid"))
    ]
    assert compiles('import type * as Types from "./contentblocks";\n' + "".join(declarations))


def test_unions_narrow_with_and_without_an_extension(compiles, node_project):
    contentblocks("generate", "--out", node_project / "charts", "--extend", AWKWARD)
    assert compiles(Path(__file__).with_name("narrowing.ts").read_text())
