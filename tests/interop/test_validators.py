"""Ajv and jsonschema-rs give the verdicts of the generated validator."""

import contextlib
import copy
import functools
import json
import random
import shutil
from pathlib import Path

import jsonschema_rs
import pytest
from tests.formats.support import containers
from tests.schema_tools.examples import examples
from tests.shared_data import PROVIDERS, exchanges
from tests.vendoring.commands import contentblocks, run

import contentblocks as cb

# As the docs give them. Ajv's warnings would spoil the script's output, so there must be none.
WHOLE_SCHEMA_OPTIONS = {"strictSchema": False, "allowUnionTypes": True}
ROOTED_OPTIONS = {"allowUnionTypes": True}


@functools.cache
def rooted_schemas():
    return {kind: json.loads(contentblocks("schema", kind).stdout) for kind in cb.KINDS}


def ajv(folder, options, schemas, cases):
    script = shutil.copy(Path(__file__).with_name("verdicts.cjs"), folder)
    job = json.dumps({"options": options, "schemas": schemas, "cases": cases})
    return json.loads(run("node", script, cwd=folder, input=job))


@pytest.fixture(params=["ajv", "ajv-rooted", "jsonschema-rs"])
def judge(request):
    """Gives another validator's verdicts on pairs of a kind and data."""
    schema = cb.load_schema()
    if request.param == "jsonschema-rs":
        validators = {
            kind: jsonschema_rs.validator_for(schema | {"$ref": f"#/$defs/{kind}"})
            for kind in cb.KINDS
        }
        return lambda cases: [validators[kind].is_valid(data) for kind, data in cases]
    folder = request.getfixturevalue("node_project")
    if request.param == "ajv-rooted":
        return functools.partial(ajv, folder, ROOTED_OPTIONS, rooted_schemas())
    return lambda cases: ajv(
        folder,
        WHOLE_SCHEMA_OPTIONS,
        [schema],
        [(f"{cb.SCHEMA_ID}#/$defs/{kind}", data) for kind, data in cases],
    )


def assert_agreement(judge, documents):
    theirs = judge([(kind, data) for _, kind, data in documents])
    assert set(theirs) == {True, False}
    pairs = zip(documents, theirs, strict=True)
    assert [name for (name, kind, data), valid in pairs if valid != cb.is_valid(data, kind)] == []


def test_examples_against_every_kind(judge):
    documents = [
        (f"{name} as {kind}", kind, data) for name, _, data in examples() for kind in cb.KINDS
    ]
    assert_agreement(judge, documents)


def canonical_forms(exchange, format):
    yield cb.read_request(exchange["request"], format)
    # A reply that is refused has no canonical form. Which ones may be is for the formats' tests.
    with contextlib.suppress(cb.ProviderError, cb.FormatError):
        if "events" in exchange:
            yield cb.read_stream(exchange["events"], format, candidate=0)
        else:
            yield cb.read_response(exchange["response"], format, candidate=0)


def damaged(data, rng):
    """A copy in which one value is replaced."""
    data = copy.deepcopy(data)
    holder = rng.choice([each for each in containers(data) if each] or [data])
    key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = rng.choice([None, True, -1, 0.5, "text", "tool", [], {}])
    return data


@functools.cache
def traffic(format):
    rng = random.Random(format)
    documents = []
    for exchange in exchanges(format):
        for value in canonical_forms(exchange, format):
            name, kind, data = exchange["id"], type(value).__name__, value.to_dict()
            documents += [(name, kind, data), (f"{name}, damaged", kind, damaged(data, rng))]
    return documents


@pytest.mark.parametrize("format", PROVIDERS)
def test_recorded_traffic_whole_and_damaged(judge, format):
    assert_agreement(judge, traffic(format))
