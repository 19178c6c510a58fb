"""Schemas are put in the target's dialect, and are held to the SDKs' own transforms."""

import copy
import datetime
import itertools
import json
import random
from typing import Annotated, Literal

import anthropic
import jsonschema_rs
import pydantic
import pytest
from openai.lib._pydantic import _ensure_strict_json_schema
from tests.codegen import random_schemas
from tests.codegen.schemas import STRING
from tests.shared_data import shared
from tests.switching.build import codes, talk, user
from tests.switching.judge import write

import contentblocks as cb
from contentblocks.cli.schemas.forms import rooted
from contentblocks.formats.wire.schemas import subschemas

CHAT = "openai-chat"


class Cat(pydantic.BaseModel):
    kind: Literal["cat"]
    lives: int = pydantic.Field(9, ge=1, le=9)


class Dog(pydantic.BaseModel):
    kind: Literal["dog"]
    home: pydantic.HttpUrl | None = None


Pet = Annotated[Cat | Dog, pydantic.Field(discriminator="kind")]


class Owner(pydantic.BaseModel):
    pet: Pet
    first: Cat = pydantic.Field(description="The oldest.")
    born: datetime.date | None = None
    tags: set[str] = pydantic.Field(min_length=2, max_length=4)
    place: tuple[float, float]


OWNER = {
    "pet": {"kind": "dog", "home": None},
    "first": {"kind": "cat", "lives": 3},
    "born": None,
    "tags": ["a", "b"],
    "place": [1, 2],
}


def as_response(schema, format, strict=True):
    given = copy.deepcopy(schema)
    wanted = cb.ResponseFormat("json", schema, strict=strict)
    body, _ = write(talk(user("Go."), response_format=wanted), format)
    assert schema == given
    return cb.read_request(body, format).settings.response_format


def as_tool(schema, format, strict=None):
    body, changes = write(
        talk(user("Go."), tools=[cb.FunctionTool("f", "F.", schema, strict)]), format
    )
    return cb.read_request(body, format).tools[0], changes


def keywords(schema):
    return {key for node in subschemas(schema) for key in node}


def assert_sdk_agrees(schema, format):
    again = copy.deepcopy(schema)
    if format == CHAT:
        assert _ensure_strict_json_schema(again, path=(), root=again) == schema
    else:  # Its SDK also moves these, which its documentation allows or which limit nothing.
        again["$defs"] = again.pop("definitions", again.get("$defs", {}))
        moved = keywords(again) - keywords(anthropic.transform_schema(again))
        assert moved <= {"$schema", "default", "pattern"}


def test_openais_sdk_has_nothing_to_add():
    arrived = as_response(Owner.model_json_schema(), CHAT)
    assert arrived.strict
    assert_sdk_agrees(arrived.schema, CHAT)
    assert keywords(arrived.schema).isdisjoint(["oneOf", "prefixItems", "uniqueItems"])
    assert jsonschema_rs.is_valid(arrived.schema, OWNER)


def test_anthropics_sdk_would_move_only_defaults():
    schema = as_response(Owner.model_json_schema(), "anthropic").schema
    assert_sdk_agrees(schema, "anthropic")
    assert (
        schema["$defs"]["Cat"]["properties"]["lives"]["description"] == '{"maximum":9,"minimum":1}'
    )
    assert jsonschema_rs.is_valid(schema, OWNER)


@pytest.mark.parametrize("format", ["anthropic", CHAT, "openai-responses", "gemini", "bedrock"])
def test_a_union_at_a_tools_root_becomes_one_object(format):
    arrived, changes = as_tool(pydantic.TypeAdapter(Pet).json_schema(), format)
    schema = arrived.parameters
    assert schema.keys().isdisjoint(["anyOf", "oneOf"]) and "schema-dialect" in codes(changes)
    assert (list(schema["properties"]), schema["required"]) == (["kind", "lives", "home"], ["kind"])
    assert '"const":"dog"' in schema["description"]
    assert all(jsonschema_rs.is_valid(schema, OWNER[key]) for key in ("pet", "first"))


def test_a_reference_at_the_root_is_followed():
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}}
    arrived, _ = as_tool({"$ref": "#/$defs/Node", "$defs": {"Node": node}}, "anthropic")
    assert arrived.parameters == node | {"$defs": {"Node": node}}


@pytest.mark.parametrize(
    ("schema", "format", "words"),
    [
        ({"type": "array", "items": STRING}, CHAT, '"type" at the root'),
        ({"anyOf": [{"type": "object"}, STRING]}, CHAT, '"type" at "/anyOf/1"'),
        ({"$ref": "#/$defs/A", "$defs": {"A": {"$ref": "#/$defs/A"}}}, CHAT, '"$ref" at "/$defs/A"'),
        ({"type": "object", "properties": {"a": {"type": "object"}}}, "anthropic", '"additionalProperties" at "/properties/a"'),
    ],
)  # fmt: skip
def test_an_answer_that_would_need_unwrapping_raises_and_names_the_keyword(schema, format, words):
    with pytest.raises(cb.LossError) as caught:
        as_response(schema, format)
    assert words in str(caught.value)


def test_an_optional_argument_stays_strict_only_if_the_model_can_say_nothing():
    def with_optional(schema):
        return as_tool({"type": "object", "properties": {"a": schema}}, CHAT, strict=True)

    assert with_optional({"type": ["string", "null"]})[0].strict
    arrived, (change,) = with_optional(STRING)
    assert not arrived.strict and '"required" at the root' in change.message


def test_an_illegal_property_name_is_spelled_and_read_back():
    schema = {"type": "object", "properties": {"$top": STRING}, "required": ["$top"]}
    history = [
        user("Go."),
        cb.AssistantMessage([cb.ToolUseBlock("c1", "f", {"$top": "5"})]),
        cb.ToolMessage([cb.ToolResultBlock("c1", "Done.")]),
    ]
    body, _ = write(talk(*history, tools=[cb.FunctionTool("f", "F.", schema)]), "anthropic")
    assert "$top" not in json.dumps(body)
    reply = cb.read_response({"content": body["messages"][1]["content"]}, "anthropic")
    assert reply.message.tool_calls[0].arguments == {"$top": "5"}


@pytest.mark.parametrize("format", ["anthropic", CHAT, "gemini"])
def test_a_tool_still_takes_every_object_that_it_took(format):
    rng, judged = random.Random(format), 0
    samples = [{}, *(random_schemas.some_data(rng, 3) for _ in range(200))]
    for seed in range(1, 90, 3):
        document = random_schemas.some_document(seed)
        for name, strict in itertools.product(document["$defs"], (None, True)):
            given = document | {"type": "object", "$ref": f"#/$defs/{name}"}
            conversation = talk(user("Go."), tools=[cb.FunctionTool("f", "F.", given, strict)])
            body, _ = cb.write_request(conversation, format, model="m", lossy=True)
            for tool in [each for each in cb.read_request(body, format).tools or () if not strict]:
                if 'Of":' in tool.parameters.get("description", ""):
                    continue  # A key of one alternative now has its type in all of them.
                before, after = map(jsonschema_rs.validator_for, (given, tool.parameters))
                taken = list(filter(before.is_valid, samples))
                judged += len(taken)
                assert all(map(after.is_valid, taken)), (seed, name)
    assert judged > 1000


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


@pytest.mark.parametrize("format", ["anthropic", CHAT])
def test_zods_intersections_tuples_and_references_still_take_their_values(format):
    schema = record(
        both={"allOf": [record(a=STRING), record(b=STRING)]},
        pair={"type": "array", "items": [STRING, {"type": "integer"}]},
        again={"$ref": "#/properties/both/allOf/0"},
    )
    value = {"both": {"a": "x", "b": "y"}, "pair": ["x", 1], "again": {"a": "x"}}
    for strict in (True, None):
        arrived, _ = as_tool(schema, format, strict)
        assert arrived.strict is strict
        assert jsonschema_rs.is_valid(arrived.parameters, value)
        assert not jsonschema_rs.is_valid(arrived.parameters, value | {"again": 5})


def test_only_claude_cannot_enforce_a_recursive_schema():
    tree = record(children={"type": "array", "items": {"$ref": "#"}})
    assert as_tool(tree, CHAT, True)[0].strict and not as_tool(tree, "anthropic", True)[0].strict
    with pytest.raises(cb.LossError, match=r"\$ref"):
        as_response(tree, "anthropic")


@pytest.mark.parametrize("format", ["anthropic", CHAT])
def test_each_object_of_mcps_schema_can_be_a_strict_tool_or_says_why_not(format):
    definitions = json.loads(shared("data/schemas/mcp-2025-11.json").read_bytes())["$defs"]
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "",
        "$defs": definitions,
    }
    enforced = 0
    for name in [name for name, node in definitions.items() if node.get("type") == "object"]:
        arrived, changes = as_tool(rooted(document, name), format, strict=True)
        assert bool(arrived.strict) != ("not-strict" in codes(changes))
        assert jsonschema_rs.meta.is_valid(arrived.parameters)
        if arrived.strict:
            enforced += 1
            assert_sdk_agrees(arrived.parameters, format)
    assert enforced
