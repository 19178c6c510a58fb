"""The generated code and the stock `jsonschema` library give one verdict."""

import copy
import dataclasses
import json

import pytest
from benchmarks.conversations import conversation
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from tests.formats.support import containers
from tests.model.verdicts import verdict
from tests.shared_data import ROOT
from tests.strategies import DEFINITIONS, json_values, mutants, samples, seeded

import contentblocks_model as model

EXAMPLES = sorted((ROOT / "schema/examples").glob("*/*/*.json"))
WIDE_KINDS = ["Conversation", "Message", "ContentBlock", "Tool", "Settings", "Response"]


def stock_verdict(kind, data):
    return Draft202012Validator({"$defs": DEFINITIONS, "$ref": f"#/$defs/{kind}"}).is_valid(data)


def test_the_package_carries_the_schema():
    schema = json.loads((ROOT / "schema/contentblocks.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    model.load_schema()["$defs"].clear()
    assert model.load_schema() == schema
    assert schema["$id"] == model.SCHEMA_ID


def test_everything_in_the_schema_is_described():
    for node in DEFINITIONS.values():
        assert all(each["description"] for each in [node, *node.get("properties", {}).values()])


def test_every_definition_has_examples_of_both_sorts():
    filed = {path.parts[-3:-1] for path in EXAMPLES}
    assert filed == {(kind, sort) for kind in model.KINDS for sort in ("valid", "invalid")}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: "/".join(path.parts[-3:]))
def test_example(path):
    kind, sort = path.parts[-3:-1]
    data = json.loads(path.read_bytes())
    assert verdict(model, kind, data) == stock_verdict(kind, data) == (sort == "valid")


@pytest.mark.parametrize("kind", WIDE_KINDS)
@seeded(30)
@given(st.data())
def test_samples_come_back(kind, draws):
    data = draws.draw(samples(kind))
    assert stock_verdict(kind, data)
    assert verdict(model, kind, data)


@pytest.mark.parametrize("kind", WIDE_KINDS)
@seeded(50)
@given(st.data())
def test_mutants_get_one_verdict(kind, draws):
    data = draws.draw(mutants(kind))
    assert verdict(model, kind, data) == stock_verdict(kind, data)


def objects(value):
    if dataclasses.is_dataclass(value):
        yield value
        value = [getattr(value, each.name) for each in dataclasses.fields(value)]
    for item in value if isinstance(value, list) else []:
        yield from objects(item)


@seeded(150)
@given(samples("Message"), st.data())
def test_what_is_written_can_be_read(data, draws):
    message = model.message_from_dict(data)
    target = draws.draw(st.sampled_from(list(objects(message))[::-1]))
    name = draws.draw(st.sampled_from(target.__match_args__))
    blocks = st.lists(samples("ContentBlock").map(model.content_block_from_dict), max_size=1)
    setattr(target, name, draws.draw(json_values | blocks | st.sampled_from([b"", (), 1e999])))
    try:
        written = message.to_dict()
    except model.ValidationError as error:
        assert error.path
        for work in (model.UserMessage.to_json, model.text_of_message, model.mark_message):
            with pytest.raises(model.ValidationError) as caught:
                work(message)
            assert str(caught.value) == str(error)
    else:
        assert model.message_from_dict(written) == model.message_from_json(message.to_json())
        assert model.message_from_dict(written) == model.checked_copy(message, "Message")


@seeded(25)
@given(samples("Conversation"))
def test_nothing_mutable_is_shared(data):
    built = model.Conversation.from_dict(data)
    untouched = copy.deepcopy(built.to_dict())
    copied = objects(model.checked_copy(built, "Conversation"))
    held = [getattr(each, name) for each in copied for name in each.__match_args__]
    for container in list(containers([data, built.to_dict(), held])):
        container.clear()
    assert built.to_dict() == untouched


@pytest.mark.parametrize("size", [2, 5, 200])
def test_benchmark_conversations_are_valid_and_seeded(size):
    data = conversation(size, seed=3)
    assert verdict(model, "Conversation", data)
    assert len(data["messages"]) == size
    assert data == conversation(size, seed=3) != conversation(size, seed=4)


@pytest.mark.parametrize("index", [0, 100, 199])
def test_a_fault_in_a_long_text_keeps_its_place(index):
    data = conversation(200)
    data["messages"][index]["name"] = 5
    with pytest.raises(model.ValidationError) as caught:
        model.Conversation.from_json(json.dumps(data))
    assert (caught.value.path, caught.value.code) == (f"/messages/{index}/name", "wrong_type")


def test_a_base64_field_is_escaped_like_any_string():
    for character in [*map(chr, range(256)), "\ud83d"]:
        source = model.Base64Source(f"QQ{character}==")
        assert source.to_json() == json.dumps(source.to_dict(), separators=(",", ":"))


@pytest.mark.parametrize("number", [1, 1.0, 10**30 + 1])
def test_a_number_is_written_as_it_was_given(number):
    settings = model.Settings(temperature=number)
    assert settings.to_json() == f'{{"temperature":{number}}}'
    assert repr(settings.to_dict()["temperature"]) == repr(number)
