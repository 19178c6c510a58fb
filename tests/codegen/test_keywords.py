"""Small schemas: what the generated code makes of them, or why they are refused."""

import re
from pathlib import Path

import pytest
from tests.model.verdicts import verdict

from contentblocks_codegen import GeneratorError, generate, patterns, read_source


def record(required=(), **properties):
    closed = {"type": "object", "additionalProperties": False}
    return {**closed, "properties": properties, "required": list(required)}


def tagged(tag, **properties):
    return record(["kind"], kind={"const": tag}, **properties)


@pytest.mark.parametrize(
    ("schema", "valid", "invalid"),
    [
        (record(["a"], a={"type": ["string", "null"]}), [{"a": None}], [{}]),
        (record(a={"type": ["string", "null"]}), [{}, {"a": None}], [{"a": 1}]),
        ({"type": ["number", "boolean"]}, [True, 1, 1.5], [None, float("inf")]),
        ({"type": "number", "exclusiveMinimum": 0}, [0.5], [True, 0]),
        ({"type": "string", "pattern": "^[0-9]+$"}, ["42"], ["42\n"]),
        ({"oneOf": [{"const": "a"}, {"const": "b"}, {"const": 1}]}, ["b", 1.0], ["c", True]),
        (
            {"anyOf": [{"type": "null"}, tagged("a"), tagged("b", n={"type": "integer"})]},
            [None, {"kind": "a"}, {"kind": "b", "n": 1}],
            [{"kind": "c"}, {"kind": "a", "n": 1}, {}, []],
        ),
        (
            record(a={}) | {"additionalProperties": {"type": "integer"}, "maxProperties": 2},
            [{"a": "x", "b": 1}],
            [{"b": "x"}, {"a": 1, "b": 1, "c": 1}],
        ),
        (
            {"type": ["array", "integer"], "items": {"$ref": "#"}},
            [[1, [[], 2]]],
            [[1, [["2"]]]],
        ),
    ],
)
def test_verdicts(build, write, schema, valid, invalid):
    package = build(write("schema.json", schema))
    assert all(verdict(package, "Root", data) for data in valid)
    assert not any(verdict(package, "Root", data) for data in invalid)


def test_a_recursive_type_stops_at_the_limit(build, write):
    package = build(write("schema.json", record(next={"$ref": "#"})))
    data = {}
    for _ in range(package.MAX_DEPTH - 1):
        data = {"next": data}
    assert verdict(package, "Root", data)
    assert not verdict(package, "Root", {"next": data})
    loop = package.Root()
    loop.next = loop
    for write_out in (loop.to_dict, loop.to_json):
        with pytest.raises(package.ValidationError, match="holds itself"):
            write_out()


@pytest.mark.parametrize(
    ("schema", "place", "words"),
    [
        (record(a={"allOf": [{}]}), "/properties/a/allOf", "not supported"),
        ({"type": "string", "format": "uri"}, "/format", "would not be checked"),
        ({"type": "string", "maxLenght": 1}, "/maxLenght", "Did you mean 'maxLength'?"),
        ({"type": "string", "minimum": 1}, "/minimum", "has no effect"),
        ({"type": "array", "items": {"minLength": "1"}}, "/items/minLength", "not of type"),
        ({"$ref": "https://example.com/a.json"}, "/$ref", "not a definition of this schema"),
        (record(a={"$ref": "#", "minItems": 1}), "/properties/a/minItems", "beside '$ref'"),
        ({"oneOf": [record(["x"], x={}), record(["y"], y={})]}, "/oneOf", "has no tag"),
        ({"oneOf": [tagged("a"), tagged("b"), tagged("a") | {"title": "A"}]}, "/oneOf/2", "both"),
        ({"oneOf": [{"type": "integer"}, {"type": "number"}]}, "/oneOf", "cannot be told apart"),
        ({"oneOf": [{"$ref": "#"}, {"type": "null"}]}, "", "refers to itself"),
        ({"enum": [[1]]}, "/enum", "not supported"),
        (record(**{"a-b": {}, "a_b": {}}), "/properties/a_b", "both be named a_b"),
        ({"$defs": {"ValidationError": {}}}, "/$defs/ValidationError", "needs the name"),
        ({"$defs": {"3d": {}}}, "/$defs/3d", "Start the name with a letter"),
        (record(a={"type": "integer", "x-bytes": True}), "/properties/a/x-bytes", "does not apply"),
        ({"pattern": r"\p{L}"}, "/pattern", "not supported in a pattern"),
    ],
)
def test_refusals(write, schema, place, words):
    with pytest.raises(GeneratorError) as caught:
        generate(write("schema.json", schema))
    assert caught.value.place == f"schema.json#{place}"
    assert words in caught.value.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"type": "string",}', "line 1 column"),
        ('{"type": "string", "type": "null"}', "stands twice"),
        ('{"maximum": NaN}', "not a finite number"),
        ('{"items":' * 2000 + "{}" + "}" * 2000, "nested too deeply"),
    ],
    ids=["comma", "repeat", "nan", "deep"],
)
def test_unreadable_files(tmp_path, text, words):
    (tmp_path / "schema.json").write_text(text)
    with pytest.raises(GeneratorError, match=words):
        read_source(tmp_path / "schema.json")


def test_a_missing_file():
    with pytest.raises(GeneratorError, match=r"missing\.json: cannot be read"):
        read_source(Path("missing.json"))


@pytest.mark.parametrize(
    ("pattern", "found", "not_found"),
    [
        (r"^\d$", "1", "\u0661"),
        (r"^\w$", "a", "é"),
        (r"^\s$", "\xa0", "\x1c"),
        (r"^[\s$.]$", "\ufeff", "a"),
        ("^a.$", "ab", "a\r"),
        (r"^\$\++[+]+$", "$+++", "$"),
        ("^(?:a|[[])(?!b)", "[", "ab"),
    ],
)
def test_patterns_mean_what_they_do_in_javascript(pattern, found, not_found):
    assert re.search(patterns.translate(pattern), found)
    assert not re.search(patterns.translate(pattern), not_found)


@pytest.mark.parametrize("pattern", ["(?i)a", r"a\Z", r"(a)\1", "a++", "[]a]", "a{,2}", "(", "a\\"])
def test_patterns_of_another_dialect_are_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        patterns.translate(pattern)
