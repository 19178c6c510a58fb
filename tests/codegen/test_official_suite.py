"""For each schema of the official test suite, the generator refuses it or agrees on every case."""

import json

import pytest
from tests.model.verdicts import verdict
from tests.shared_data import ROOT, shared

from contentblocks_codegen import GeneratorError


@pytest.mark.filterwarnings("ignore::contentblocks_codegen.SchemaWarning")
def test_no_disagreement(build, write):
    paths = sorted(shared("data/json-schema-test-suite").glob("*.json"))
    groups = [group for path in paths for group in json.loads(path.read_bytes())]
    accepted = cases = 0
    for group in groups:
        try:
            package = build(write("schema.json", group["schema"]), finished=False)
        except GeneratorError as error:
            assert error.place.startswith("schema.json#")
            continue
        accepted += 1
        (root,) = package.is_valid.__defaults__
        for case in group["tests"]:
            cases += 1
            label = group["description"], case["description"]
            assert verdict(package, root, case["data"]) == case["valid"], label
    counts = f"| {len(groups)} | {len(groups) - accepted} | {accepted} | {cases} | 0 |"
    assert counts in (ROOT / "docs/generator.md").read_text(encoding="utf-8"), counts
