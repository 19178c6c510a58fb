"""The classes that real schemas' idioms become, and the errors that they give."""

import ast
import json

import pytest
from tests.codegen.schemas import DRAFT_7, INTEGER, STRING, record, tagged
from tests.model.verdicts import verdict

from contentblocks_codegen import generate, literals
from contentblocks_codegen.runtime import _runtime


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def open_record(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


DEFINITIONS = {
    "Root": open_record("id", id=STRING),
    "Task": {"allOf": [ref("Root"), open_record("due", due=INTEGER)]},
    "Described": open_record(task={"allOf": [ref("Task")], "description": "The one."}),
    "Update": open_record("id", id=STRING)
    | {
        "oneOf": [
            open_record("kind", kind={"const": k}) | {"allOf": [ref("Task")]}
            for k in ("start", "end")
        ]
    },
    "Reply": {"anyOf": [ref("Root"), ref("Task"), {"type": "null"}]},
    "Part": {"anyOf": [open_record("kind", kind=STRING), tagged("text", text=STRING)]},
    "Level": {"anyOf": [{"enum": ["low", "high"]}, STRING]},
    "Book": open_record(isbn=STRING, title=STRING)
    | {"oneOf": [{"required": ["isbn"]}, {"required": ["title"]}]},
    "Order": open_record(
        kind=STRING, to=STRING, tags={"type": "array", "items": STRING, "uniqueItems": True}
    )
    | {
        "if": {"properties": {"kind": {"const": "post"}}},
        "then": {"properties": {"to": {"minLength": 3}}},
    }
    | {"dependentRequired": {"tags": ["kind"]}},
    "Point": {"type": "array", "prefixItems": [INTEGER, STRING], "items": False},
    "Labels": {
        "type": "object",
        "patternProperties": {"^x-": ref("Root")},
        "additionalProperties": False,
    },
    "Command": {"anyOf": [tagged("go", n=INTEGER), tagged("go", to=STRING), tagged("stop")]},
}


@pytest.fixture(scope="module")
def model(build, tmp_path_factory):
    path = tmp_path_factory.mktemp("classes") / "schema.json"
    path.write_text(json.dumps({"$defs": DEFINITIONS}))
    return build(path)


def test_a_schema_of_definitions_may_have_one_named_root(model):
    assert model.Root.from_dict({"id": "a"}).id == "a" and model.is_valid(5)


def test_all_of_is_one_class(model):
    described = model.Described.from_dict({"task": {"id": "a", "due": 1, "more": 2}})
    assert described.task == model.Task("a", 1, {"more": 2})


def test_what_stands_beside_a_union_is_in_each_branch(model):
    assert model.update_from_dict({"kind": "end", "id": "a", "due": 1}) == model.UpdateEnd("a", 1)


def test_the_most_specific_branch_is_built(model):
    assert model.reply_from_dict({"id": "a", "due": 1}) == model.Task("a", 1)
    assert model.reply_from_dict({"id": "a", "due": "x"}) == model.Root("a", {"due": "x"})
    assert model.part_from_dict({"kind": "text", "text": "a"}) == model.PartText("a")
    assert model.part_from_dict({"kind": "text", "text": 1}).extra == {"text": 1}
    assert model.from_dict({"x-a": {"id": "a"}}, "Labels") == {"x-a": model.Root("a")}
    assert model.to_dict("other", "Level") == "other"


def test_conditions_bind_objects_too(model):
    for value, cause in [
        (
            model.Book(isbn="1", title="t"),
            "exactly one of 2 alternatives, and fits numbers 1 and 2",
        ),
        (model.Order(kind="post", to="a"), "/to: expected a length of at least 3"),
    ]:
        for write in (value.to_dict, value.to_json, lambda v=value: model.checked_copy(v, v._kind)):
            with pytest.raises(model.ValidationError, match=cause):
                write()


@pytest.mark.parametrize(
    ("kind", "data", "errors"),
    [
        ("Order", {"tags": ["a", "a"], "to": "abc"}, ["/tags/1: repeats item 0"]),
        ("Order", {"tags": [], "to": "abc"}, ['"tags" needs "kind" beside it']),
        (
            "Point",
            [1, 2, 3],
            ["/1: expected a string, found a number", "/2: expected nothing here, found a number"],
        ),
        ("Labels", {"y": {"id": "a"}}, ['/y: this key matches none of "patternProperties"']),
        ("Reply", {"due": 1}, ['a task needs "id": a string']),
        ("Command", {"kind": "run"}, ['/kind: expected "go" or "stop", found "run"']),
        ("Command", {"kind": "go", "to": 1}, ["/to: expected a string, found a number"]),
    ],
)
def test_errors_name_the_place_and_the_cause(model, kind, data, errors):
    assert [str(error) for error in model.list_errors(data, kind)] == errors


def test_a_long_text_is_read_again_for_the_next_branch(build, write):
    def holding(items):
        return record(["a"], a={"type": "array", "items": items})

    package = build(write("schema.json", {"anyOf": [holding(STRING), holding(INTEGER)]}))
    assert verdict(package, "Root", {"a": [1, 2, 3]})


@pytest.mark.parametrize("keyword", ["anyOf", "oneOf", "allOf"])
def test_time_does_not_double_with_each_level(build, write, keyword):
    branches = [
        open_record(next={"$ref": "#"}, **{key: STRING}) | {"not": {"required": ["z"]}}
        for key in "ab"
    ]
    schema = {keyword: branches, "$schema": DRAFT_7, "dependencies": {"next": branches[0]}}
    package, data = build(write("schema.json", schema)), {"a": 1, "b": 1}
    for _ in range(40):
        data = {"next": data}
    assert not verdict(package, "Root", data)


def test_no_type_hides_a_helper_of_the_passes(build, write):
    names = [name.partition("_")[2] for name in vars(_runtime) if name.islower()]
    nested = {"type": "array", "items": record(["n"], n=INTEGER)}
    definitions = {name.title().replace("_", ""): nested for name in names if name.strip("_")}
    definitions.pop("Any")
    definitions["Note"] = record([], n=INTEGER, free={})
    package = build(write("schema.json", {"$defs": definitions}), finished=False)
    note = package.Note.from_dict({"n": 1, "free": [2], "more": 3}, unknown="keep")
    assert note.to_json() == '{"n":1,"free":[2],"more":3}'


@pytest.mark.parametrize(
    "text",
    [
        'Say "hi" twice.',
        '"',
        '"a""',
        'a """ b """" c',
        "\\",
        'a\\"',
        "long " * 30 + '"end"',
        "a\n\nb",
    ],
)
def test_a_docstring_says_what_the_description_does(text):
    source = literals.docstring(text)
    assert ast.literal_eval(source).split() == text.split()


def test_docstrings_are_laid_out_as_by_hand(write):
    field = STRING | {"description": 'Say "hi".\nThen wait.'}
    source = generate(write("schema.json", record([], a=field)))["classes.py"]
    assert '\n    """Say "hi".\n    Then wait.\n    """\n' in source
