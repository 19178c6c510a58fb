"""Seeded schemas that mix all supported keywords give the verdicts of jsonschema-rs."""

import random

import jsonschema_rs
import pytest
from tests.codegen.random_schemas import SCALARS, some_data, some_document
from tests.model.verdicts import verdict
from tests.promises.corpus import EFFORT


@pytest.mark.filterwarnings("ignore::contentblocks_codegen.SchemaWarning")
@pytest.mark.parametrize("seed", range(12 * EFFORT))
def test_every_pass_agrees(build, write, seed):
    document, rng = some_document(seed), random.Random(seed)
    package = build(write("schema.json", document), finished=False)
    samples = [*SCALARS, *(some_data(rng, 3) for _ in range(70))]
    for kind in document["$defs"]:
        theirs = jsonschema_rs.validator_for(document | {"$ref": f"#/$defs/{kind}"})
        ours = jsonschema_rs.validator_for(package.load_schema() | {"$ref": f"#/$defs/{kind}"})
        for data in samples:
            expected = theirs.is_valid(data)
            assert verdict(package, kind, data) == expected == ours.is_valid(data), (kind, data)
