"""The dataclasses as they are, in Pydantic models and FastAPI routes."""

import dataclasses
import sys
from typing import Annotated

import pydantic
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from tests.vendoring.commands import run

import contentblocks_model as model

MESSAGE = {"role": "user", "content_blocks": [{"type": "chart", "points": [1, None]}]}


class Job(pydantic.BaseModel):
    history: list[model.Message]
    note: model.TextBlock | str | None = None


app = FastAPI()


@app.post("/echo")
def echo(conversation: model.Conversation) -> model.Conversation:
    return conversation


@app.post("/jobs")
def jobs(job: Job) -> list[model.Message]:
    return job.history


@app.post("/by-tag")
def by_tag(
    history: list[Annotated[model.Message, model.ByTag]],
) -> list[Annotated[model.Message, model.ByTag]]:
    return history


@app.get("/unannotated")
def unannotated():
    image = model.ImageBlock(model.UrlSource("u"), cache_control=model.CacheControl())
    return {"reply": [model.UserMessage([image])]}


client = TestClient(app)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("note", [None, "hi", {"type": "text", "text": "hi"}])
def test_models_hold_our_objects(note):
    data = {"history": [MESSAGE], "note": note}
    job = Job.model_validate(data)
    assert job.history == [model.message_from_dict(MESSAGE)]
    assert job.model_dump() == data
    assert Job.model_validate_json(job.model_dump_json()) == job == Job(**dict(job))


def test_unknown_blocks_come_back():
    assert client.post("/echo", json={"messages": [MESSAGE]}).json() == {"messages": [MESSAGE]}
    assert client.post("/jobs", json={"history": [MESSAGE]}).json() == [MESSAGE]


def test_a_lone_surrogate_is_written_in_the_portable_form():
    sent = model.Conversation([model.AssistantMessage([model.TextBlock("cut \ud83d")])])
    headers = {"content-type": "application/json"}
    reply = client.post("/echo", content=sent.to_json(), headers=headers)
    assert reply.json()["messages"][0]["content_blocks"][0]["text"] == "cut \ufffd"
    assert model.Conversation.from_json(reply.content) == sent
    job = Job(history=sent.messages)
    assert Job.model_validate_json(job.model_dump_json()) == job
    assert job.model_dump()["history"] == sent.to_dict()["messages"]


def test_a_422_has_our_errors_and_no_content():
    blocks = '[{"type": "text", "text": ["secret"]}, {"type": "x", "a/\\ud83d": NaN}]'
    body = f'{{"messages": [{{"role": "user", "content_blocks": {blocks}}}]}}'
    reply = client.post("/echo", content=body, headers={"content-type": "application/json"})
    assert reply.status_code == 422
    first, second = reply.json()["detail"]
    assert first["loc"] == ["body", "messages", 0, "content_blocks", 0, "text"]
    assert (first["type"], first["msg"]) == ("wrong_type", "expected a string, found an array")
    assert second["loc"][-2:] == [1, "a/?"]
    assert "secret" not in reply.text


def test_openapi_has_our_schema():
    components = app.openapi()["components"]
    assert set(model.KINDS) - set(components["schemas"]) == {"ContentBlock", "Response", "Usage"}
    schema = {"components": components, "$ref": "#/components/schemas/Conversation"}
    validator = Draft202012Validator(schema)
    assert validator.is_valid({"messages": [MESSAGE]})
    assert not validator.is_valid({"messages": [MESSAGE | {"content_blocks": [{"type": "text"}]}]})


def test_a_route_with_no_annotation_keeps_every_tag():
    (message,) = client.get("/unannotated").json()["reply"]
    (block,) = message["content_blocks"]
    tags = message["role"], block["type"], block["source"]["type"], block["cache_control"]["type"]
    assert tags == ("user", "image", "url", "ephemeral")


@pytest.mark.parametrize("slots", [False, True])
def test_tags_are_fields_that_cannot_be_given(slots):
    @dataclasses.dataclass(slots=slots)
    class Note(model.TextBlock):
        author: str = ""

    note = dataclasses.replace(Note.from_dict({"type": "text", "text": "a"}), author="b")
    assert note == Note("a", author="b")
    assert dataclasses.asdict(note)["type"] == model.TextBlock.type == "text"
    assert "type=" not in repr(note)
    with pytest.raises(AttributeError):
        model.TextBlock("a").type = "image"


def test_by_tag_reports_the_errors_of_one_member():
    assert client.post("/by-tag", json=[MESSAGE]).json() == [MESSAGE]
    wrong = MESSAGE | {"content_blocks": [{"type": "text", "text": 5}]}
    errors = client.post("/by-tag", json=[wrong, MESSAGE | {"role": "robot"}]).json()["detail"]
    assert [(error["loc"], error["type"]) for error in errors] == [
        (["body", 0, "content_blocks", 0, "text"], "wrong_type"),
        (["body", 1, "role"], "wrong_value"),
    ]


@pytest.mark.filterwarnings("error")
def test_by_tag_keeps_objects_and_the_schema():
    adapter = pydantic.TypeAdapter(Annotated[model.ContentBlock, model.ByTag] | None)
    for block in (model.TextBlock("a"), model.OtherBlock("chart", {"points": [1]})):
        assert adapter.validate_python(block) is block
        assert adapter.validate_json(adapter.dump_json(block)) == block
    assert adapter.json_schema() == pydantic.TypeAdapter(model.ContentBlock | None).json_schema()
    with pytest.raises(TypeError, match="ByTag annotates one of Message"):
        pydantic.TypeAdapter(Annotated[int, model.ByTag])


def test_pydantic_is_not_imported_unless_it_is_in_use():
    source = "import sys, contentblocks as cb; cb.Conversation([]).to_json(); print(*sys.modules)"
    assert "pydantic" not in run(sys.executable, "-c", source, cwd=".")
