"""Small schemas: what the generated code makes of them, or why they are refused."""

import re
from pathlib import Path

import pytest
from tests.codegen.schemas import DRAFT_4, DRAFT_7, record, tagged
from tests.model.verdicts import verdict
from tests.vendoring.commands import contentblocks

from contentblocks_codegen import GeneratorError, SchemaWarning, generate, read_source
from contentblocks_codegen.reading import patterns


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
        ({"multipleOf": 0.1}, [0.3, 10**400, "x"], [0.35]),
        (
            {"uniqueItems": True},
            [[1, True, [1], [True]]],
            [[1, 1.0], [{"a": 1, "b": 2}, {"b": 2, "a": 1}]],
        ),
        ({"enum": list("abcdefghijk")}, ["k"], ["l", [], {}]),
        (
            record(**{"a-b": {"const": 1}, "a_b": {"const": 2}}),
            [{"a-b": 1, "a_b": 2}],
            [{"a-b": 2}],
        ),
        ({"properties": {"a": {}}, "unevaluatedProperties": False}, [{"a": 1}], [{"b": 1}]),
        (
            {"$schema": DRAFT_4, "type": "integer", "minimum": 1, "exclusiveMinimum": True},
            [2],
            [1, 2.0],
        ),
        (
            {"$schema": DRAFT_7, "items": [{"const": 1}], "additionalItems": False},
            [[1]],
            [[2], [1, 1]],
        ),
        (
            record(next={"allOf": [{"$ref": "#"}, {"required": ["n"]}]}, n={}),
            [{"next": {"n": 1, "next": {"n": 2}}}],
            [{"next": {"n": 1, "next": {}}}],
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
        ({"type": "array", "items": {"minLength": "1"}}, "/items/minLength", "not of type"),
        ({"items": [{}]}, "/items", 'Use "prefixItems"'),
        (
            {"allOf": [{}], "unevaluatedProperties": False},
            "/unevaluatedProperties",
            "not supported",
        ),
        ({"$dynamicRef": "#meta"}, "/$dynamicRef", "not supported"),
        ({"$schema": "https://example.com/meta"}, "/$schema", "none of the drafts"),
        ({"$ref": "#/$defs/Tre", "$defs": {"Tree": {}}}, "/$ref", "Did you mean '#/$defs/Tree'?"),
        ({"$ref": "#/required/0", "required": ["a"]}, "/$ref", "leads to no schema"),
        ({"oneOf": [{"$ref": "#"}, {"type": "null"}]}, "", "refers to itself"),
        (record(a={"not": {"$ref": "#/properties/a"}}), "/properties/a", "refers to itself"),
        (record(a={"type": "integer", "x-bytes": True}), "/properties/a/x-bytes", "does not apply"),
        ({"$defs": {"A": {"x-roles": ["user"]}}}, "/$defs/A/x-roles", "of an extension"),
        ({"pattern": r"\p{Script=Greek}"}, "/pattern", "not supported in a pattern"),
        ({"patternProperties": {"(": {}}}, "/patternProperties/(", "cannot be used"),
        ([], "", "an object, true or false"),
    ],
)
def test_refusals(write, schema, place, words):
    with pytest.raises(GeneratorError) as caught:
        generate(write("schema.json", schema))
    assert caught.value.place == f"schema.json#{place}"
    assert words in caught.value.message


def test_all_refusals_come_in_one_run(write):
    schema = record(a={"$ref": "gone.json"}, b={"minimum": "1"}, c={"$dynamicRef": "#x"})
    schema["$defs"] = {"Loop": {"allOf": [{"$ref": "#/$defs/Loop"}]}}
    report = contentblocks("generate", "--out", "x", "--schema", write("s.json", schema), code=1)
    assert [line.split(": ")[1] for line in report.output.splitlines()] == [
        "s.json#/properties/a/$ref",
        "s.json#/properties/b/minimum",
        "s.json#/properties/c/$dynamicRef",
        "s.json#/$defs/Loop",
    ]


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"maxLenght": 1}, "#/maxLenght: .* Did you mean 'maxLength'?"),
        (record(a={"x-privat": True}), "Did you mean 'x-private'?"),
        ({"nullable": True}, 'add "null" to "type"'),
        ({"items": {"x-text": True}}, "has no effect here"),
        ({"$schema": DRAFT_7, "prefixItems": [False]}, "draft 7 does not have it"),
        ({"$defs": {"ValidationError": {}}}, "so this is ValidationErrorType"),
        ({"$defs": {"3d": {}}}, "so this is Type3d"),
        ({"$defs": {"tree-node": {}, "TreeNode": {}}}, "tree-node: .* so this is TreeNodeType"),
    ],
)
def test_a_likely_mistake_is_warned_of(write, schema, words):
    with pytest.warns(SchemaWarning, match=words):
        read_source(write("schema.json", schema))


@pytest.mark.filterwarnings("error")
def test_annotations_and_a_teams_own_keywords_assert_nothing(build, write):
    notes = {"format": "uri", "readOnly": True, "discriminator": {}, "x-owner": 1, "example": 1}
    package = build(write("schema.json", {"type": "string", "x-team": {"$ref": "gone"}} | notes))
    assert verdict(package, "Root", "no uri") and not verdict(package, "Root", 1)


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
        (r"^[\p{Lu}\d]\P{L}$", "É-", "Éa"),
        (r"^[\s\S][^\S]$", "a\xa0", "a\x1c"),
        (r"^(?<year>\d)[^]\cJ$", "1\n\n", "1\n"),
        (r"^\u{1F600}\ud83d\ude00$", "😀😀", "😀"),
        ("a|[]", "a", "[]"),
    ],
)
def test_patterns_mean_what_they_do_in_javascript(pattern, found, not_found):
    assert re.search(patterns.translate(pattern), found)
    assert not re.search(patterns.translate(pattern), not_found)


@pytest.mark.parametrize(
    "pattern", ["(?i)a", r"a\Z", r"(a)\1", "a++", r"\k<a>", "a{,2}", "(", "a\\"]
)
def test_patterns_of_another_dialect_are_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        patterns.translate(pattern)
