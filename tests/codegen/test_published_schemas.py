"""Other projects' schemas generate, and give the verdicts of jsonschema-rs."""

import copy
import json
import random

import jsonschema_rs
import pytest
from benchmarks.schema_samples import Sampler
from tests.codegen.schemas import PUBLISHED
from tests.formats.support import containers
from tests.model.verdicts import verdict
from tests.promises.corpus import EFFORT
from tests.shared_data import shared

ODD_VALUES = [None, True, -1, 0.5, 2.0, 10**6, "", "text", "form", [], [{}], {}, {"type": "x"}]


def mutant(data, rng):
    """A copy in which one value is replaced, removed or added."""
    data = copy.deepcopy(data)
    holders = [each for each in containers(data) if each]
    if not holders:
        return rng.choice(ODD_VALUES)
    holder = rng.choice(holders)
    key = rng.choice([*holder, "more"] if isinstance(holder, dict) else range(len(holder)))
    if rng.random() < 0.3 and key != "more":
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return data


@pytest.mark.parametrize("name", PUBLISHED)
def test_samples_and_their_mutants_get_the_same_verdict(build, name):
    path = shared(f"data/schemas/{name}.json")
    schema, package = json.loads(path.read_bytes()), build(path, finished=False)
    holder = "$defs" if "$defs" in schema else "definitions"
    nodes = {key: {"$ref": f"#/{holder}/{key}"} for key in schema[holder]}
    nodes[package.is_valid.__defaults__[0]] = schema
    sampler, rng, counts = Sampler(schema, EFFORT), random.Random(EFFORT), [0, 0]
    for kind, node in nodes.items():
        rooted = {key: schema[key] for key in ("$schema", holder) if key in schema} | node
        theirs = jsonschema_rs.validator_for(rooted, validate_formats=False)
        for sample in [sampler.sample(node) for _ in range(6 * EFFORT)]:
            for data in (sample, mutant(sample, rng), mutant(sample, rng)):
                is_valid = theirs.is_valid(data)
                assert verdict(package, kind, data) == is_valid, (kind, data)
                counts[is_valid] += 1
    assert min(counts) > sum(counts) / 5
