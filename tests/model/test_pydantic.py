"""The dataclasses as they are, in Pydantic models and FastAPI routes."""

import pydantic
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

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
