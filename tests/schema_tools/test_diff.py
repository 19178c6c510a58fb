"""`contentblocks schema diff`"""

import json
import random
from pathlib import Path

import jsonschema_rs
import pytest
from tests.codegen import random_schemas
from tests.codegen.schemas import INTEGER, STRING
from tests.vendoring.commands import CHART, contentblocks

import contentblocks as cb
from contentblocks_codegen.diff import comparison as diffing


@pytest.fixture
def diff(tmp_path):
    """Runs the command on two schemas."""

    def diff(old, new, *options, code):
        files = tmp_path / "old.json", tmp_path / "new.json"
        for file, schema in zip(files, (old, new), strict=True):
            file.write_text(schema if isinstance(schema, str) else json.dumps(schema))
        return contentblocks("schema", "diff", *files, *options, code=code)

    return diff


def rows(result):
    return [tuple(json.loads(line).values())[:4] for line in result.stdout.splitlines()]


def edited(path, value):
    """The canonical schema with one value set or, for None, removed."""
    schema = cb.load_schema()
    *steps, last = path.split("/")
    node = schema["$defs"]
    for step in steps:
        node = node[step]
    if value is None:
        del node[last]
    else:
        node[last] = value
    return schema


TEXT, TOKENS = "TextBlock/properties", "Usage/properties/input_tokens"


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (f"{TEXT}/lang", STRING, ("TextBlock.lang", "new optional field", True, False)),
        (f"{TEXT}/citations", None, ("TextBlock.citations", "optional field removed", False, True)),
        (f"{TEXT}/text/type", "integer", ("TextBlock.text", "a string becomes an integer", False, False)),
        (f"{TEXT}/text/type", ["string", "null"], ("TextBlock.text", "now takes null", True, False)),
        (f"{TEXT}/text/maxLength", 9, ("TextBlock.text", "new maxLength 9", False, True)),
        (f"{TEXT}/text/minLength", 0, ("TextBlock.text", "new minLength 0", True, True)),
        (f"{TEXT}/text/pattern", "a", ("TextBlock.text", 'new pattern "a"', False, True)),
        (f"{TEXT}/text/description", "New.", ("TextBlock.text", "description changed", True, True)),
        ("TextBlock/x-display", "text", ("TextBlock", "x-display changed", True, True)),
        ("TextBlock/required", ["type"], ("TextBlock.text", "now optional", True, False)),
        ("Usage/required", ["input_tokens"], ("Usage.input_tokens", "now required", False, True)),
        ("Usage/additionalProperties", True, ("Usage", "now takes other keys", True, False)),
        (f"{TOKENS}/type", "number", ("Usage.input_tokens", "an integer becomes a number", True, False)),
        (f"{TOKENS}/minimum", -1, ("Usage.input_tokens", "minimum 0 becomes -1", True, False)),
        ("CacheControl/properties/ttl/enum", ["5m"], ("CacheControl.ttl", 'no longer takes "1h"', False, True)),
        ("OtherBlock/properties/id", STRING, ("OtherBlock.id", "new optional field", False, True)),
        ("Settings/properties/stop/items/minLength", 1, ("Settings.stop[]", "new minLength 1", False, True)),
        ("Response", None, ("Response", "definition removed", False, True)),
        ("Note", STRING, ("Note", "new definition", True, True)),
    ],
)  # fmt: skip
def test_one_edit_is_one_change(diff, path, value, expected):
    result = diff(cb.load_schema(), edited(path, value), "--json", code=0 if expected[2] else 1)
    assert rows(result) == [expected]


def test_a_schema_does_not_differ_from_itself(diff):
    result = diff(cb.load_schema(), cb.load_schema(), code=0)
    assert result.output == "0 changes; none can break stored data.\n"


def test_a_role_that_loses_a_block(diff):
    branches = cb.load_schema()["$defs"]["UserContent"]["oneOf"]
    new = edited("UserContent/oneOf", [each for each in branches if "Image" not in each["$ref"]])
    expected = ("UserContent", "no longer takes ImageBlock", False, True)
    assert rows(diff(cb.load_schema(), new, "--json", code=1)) == [expected]


def test_a_renamed_definition_is_judged_by_its_contents(diff):
    renamed = json.dumps(cb.load_schema()).replace("Citation", "Quote")
    assert len(rows(diff(cb.load_schema(), renamed, "--json", code=0))) == 2
    changed = renamed.replace('"cited_text"', '"quote"')
    assert "TextBlock.citations[].cited_text" in diff(cb.load_schema(), changed, code=1).stdout


def test_a_new_block_is_safe_once_its_type_is_known_to_be_unused(diff):
    old, new = cb.load_schema(), contentblocks("schema", "--extend", CHART).stdout
    assert "pass --unused chart" in diff(old, new, code=1).stderr
    changes = rows(diff(old, new, "--unused", "chart", "--json", code=0))
    assert ("UserContent", "now takes ChartBlock", True, True) in changes
    assert all(accepted for *_, accepted in changes)
    # Without the extension, stored charts load as unknown blocks.
    assert "no longer takes ChartBlock" in diff(new, old, code=0).stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (STRING | {"pattern": "a"}, STRING | {"pattern": "b"}, 'pattern "a" becomes "b"'),
        (STRING, STRING | {"$dynamicRef": "#"}, "new.json#/$dynamicRef: cannot be compared"),
        ({"not": {"const": 1}}, {"not": {"const": True}}, "alternatives or conditions changed"),
        (
            {"$defs": {"D": STRING}, "not": {"$ref": "#/$defs/D"}},
            {"$defs": {"D": {}}, "not": {"$ref": "#/$defs/D"}},
            "alternatives or conditions changed",
        ),
    ],
)
def test_what_cannot_be_judged_counts_as_breaking(diff, old, new, words):
    last = diff(old, new, code=1).stdout.splitlines()[-1]
    assert last.startswith("UNKNOWN") and words in last


@pytest.mark.parametrize("text", ["{", '{"type": 5}', "[" * 100_000])
def test_a_file_that_is_no_schema_is_a_wrong_call(diff, text):
    assert "new.json" in diff({}, text, code=2).stderr


def test_a_key_cannot_drive_the_terminal(diff):
    new = edited(f"{TEXT}/\x1b[2J\ud800", STRING)
    assert diff(cb.load_schema(), new, code=0).stdout.replace("\n", "").isprintable()


def record(rng, depth, **tag):
    properties = {key: some_schema(rng, depth - 1) for key in "ab" if rng.random() < 0.5}
    required = [key for key in properties if rng.random() < 0.3]
    rest = True if "not" in tag.get("t", {}) else rng.choice([False, True, INTEGER])
    node = {"type": "object", "properties": properties | tag, "required": [*required, *tag]}
    return node | {"additionalProperties": rest} | rng.choice([{}, {}, {}, {"maxProperties": 1}])


def some_schema(rng, depth):
    match rng.randrange(8 if depth else 4):
        case 0:
            limit = rng.choice(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"])
            return {"type": rng.choice(["integer", "number"]), limit: rng.choice([0, 0.5, 1])}
        case 1:
            limits = [{}, {"minLength": 1}, {"pattern": "^x"}, {"not": {"enum": ["x"]}}]
            return STRING | rng.choice(limits)
        case 2:
            return {"enum": rng.sample(SCALARS, rng.randrange(3))}
        case 3:
            return rng.choice([True, {"type": ["boolean", "null"]}, {"type": "object"}])
        case 4:
            items = rng.choice([some_schema(rng, depth - 1), {"$ref": "#"}, {"$ref": "#/$defs/D"}])
            return {"type": "array", "items": items} | rng.choice([{}, {"minItems": 1}])
        case 5:
            return record(rng, depth)
    tags = rng.sample("xy", rng.randint(1, 2))
    branches = [record(rng, depth, t={"const": tag}) for tag in tags]
    other = record(rng, depth, t=STRING | {"not": {"enum": tags}})
    return {"oneOf": [*branches, *rng.choice([[], [other], [STRING]])]}


SCALARS = [None, True, False, -1, 0, 0.5, 1, 2, "", "x", "y"]
OBJECTS = [
    tag | rest
    for tag in ({}, {"t": "x"}, {"t": "y"}, {"t": "z"})
    for rest in ({}, *({key: value} for key in "abc" for value in [*SCALARS, {}, []]))
]
DATA = [*SCALARS, *OBJECTS, [], *([value] for value in [*SCALARS, *OBJECTS, [], [[]]])]


def test_a_change_that_is_called_safe_is_safe(monkeypatch, tmp_path):
    rng = random.Random(7)
    schemas = {
        str(number): {"oneOf": [some_schema(rng, 1)], "$defs": {"D": some_schema(rng, 1)}}
        for number in range(70)
    }
    bundles = {}
    for name, schema in schemas.items():
        (tmp_path / name).write_text(json.dumps(schema))
        bundles[name] = diffing.bundle(str(tmp_path / name), diffing.Report())
    monkeypatch.setattr(diffing, "bundle", lambda name, report: bundles[name])
    valid = {}
    for name, schema in schemas.items():
        validator = jsonschema_rs.Draft202012Validator(schema)
        valid[name] = {index for index, data in enumerate(DATA) if validator.is_valid(data)}
    safe = 0
    for old in schemas:
        for new in schemas:
            changes = diffing.differences(old, new)
            if all(each.stored_data_loads for each in changes):
                safe += old != new
                assert valid[old] <= valid[new], (schemas[old], schemas[new])
            if all(each.old_services_accept for each in changes):
                assert valid[new] <= valid[old], (schemas[old], schemas[new])
    assert safe > 50


@pytest.mark.parametrize(
    ("options", "adding", "removing"),
    [
        ([], 0, 1),
        (["--require", "backward"], 0, 1),
        (["--require", "forward"], 1, 0),
        (["--require", "full"], 1, 1),
        (["--require", "full", "--unknown", "keep"], 0, 1),
    ],
)
def test_what_is_required_decides_the_exit_code(diff, options, adding, removing):
    ours, more = cb.load_schema(), edited(f"{TEXT}/tone", STRING)
    diff(ours, more, *options, code=adding)
    diff(more, ours, *options, code=removing)


def test_services_that_keep_unknown_keys_still_refuse_a_new_value(diff):
    longer = edited("CacheControl/properties/ttl/enum", ["5m", "1h", "24h"])
    diff(cb.load_schema(), longer, "--require", "forward", "--unknown", "keep", code=1)


def test_a_change_that_is_called_safe_is_safe_with_every_keyword(tmp_path):
    rng, judged = random.Random(7), 0
    samples = [*random_schemas.SCALARS, *(random_schemas.some_data(rng, 3) for _ in range(150))]
    files = str(tmp_path / "old.json"), str(tmp_path / "new.json")
    for seed in range(1, 120, 3):
        old = random_schemas.some_document(seed)
        changed = {
            f"D{rng.randrange(random_schemas.COUNT)}": random_schemas.some_schema(rng, 0, 1, False)
        }
        root = {"$ref": f"#/$defs/D{rng.randrange(random_schemas.COUNT)}"}
        schemas = old | root, old | root | {"$defs": old["$defs"] | changed}
        for file, schema in zip(files, schemas, strict=True):
            Path(file).write_text(json.dumps(schema))
        before, after = (jsonschema_rs.validator_for(each).is_valid for each in schemas)
        changes = diffing.differences(*files)
        if all(each.stored_data_loads for each in changes):
            judged += 1
            assert all(after(data) for data in samples if before(data)), seed
        if all(each.old_services_accept for each in changes):
            assert all(before(data) for data in samples if after(data)), seed
    assert judged


def test_openapi_documents_are_compared_by_their_components(diff):
    old = json.loads(contentblocks("schema", "Message", "--openapi").stdout)
    new = json.loads(json.dumps(old))
    del new["components"]["schemas"]["ImageBlock"]["properties"]["detail"]
    assert "ImageBlock.detail: optional field removed" in diff(old, new, code=1).stdout
    assert "Export version 3.1" in diff(old, new | {"openapi": "3.0.3"}, code=2).stderr


def test_data_is_not_taken_for_a_schema(diff):
    assert "is no schema" in diff({"id": "a", "messages": []}, {"messages": [1]}, code=2).stderr


def test_a_key_that_an_open_object_was_free_to_have_can_be_declared_unused(diff):
    schemas = cb.load_schema(), edited("OtherBlock/properties/app:acl", STRING)
    assert "pass --unused app:acl" in diff(*schemas, code=1).stderr
    diff(*schemas, "--unused", "app:acl", code=0)
