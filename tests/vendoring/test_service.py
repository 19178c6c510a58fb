"""`examples/service.py`, behind a real uvicorn on loopback."""

import http.client
import json
import socket
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from tests.shared_data import ROOT

CHART = {"type": "chart", "points": [1, None]}
TEXT = {"type": "text", "text": "Hi"}


def said(*blocks):
    return {"messages": [{"role": "user", "content_blocks": list(blocks)}]}


@pytest.fixture(scope="module")
def call():
    # The socket listens before the server starts, so the first request simply waits for it.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address, descriptor = listener.getsockname(), listener.fileno()
        uvicorn = [sys.executable, "-m", "uvicorn", "examples.service:app", f"--fd={descriptor}"]
        server = subprocess.Popen(uvicorn, cwd=ROOT, pass_fds=[descriptor])

    def call(path, body=None):
        connection = http.client.HTTPConnection(*address, timeout=60)
        headers = {"content-type": "application/json"}
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        with connection.getresponse() as reply:
            return reply.status, json.load(reply)

    yield call
    server.terminate()
    server.wait()


def test_unknown_blocks_are_kept_in_the_reply(call):
    marked = CHART | {"cache_control": {"type": "ephemeral"}}
    assert call("/mark", said(TEXT, CHART)) == (200, said(TEXT, marked))


def test_a_422_has_our_path_and_words(call):
    status, reply = call("/mark", said(TEXT | {"text": ["secret"]}))
    (fault,) = reply["detail"]
    assert (status, fault["loc"]) == (422, ["body", "messages", 0, "content_blocks", 0, "text"])
    assert fault["msg"] == "expected a string, found an array"
    assert "secret" not in json.dumps(reply)


def test_a_request_is_written_or_its_loss_named(call):
    status, reply = call("/requests/gemini", said(TEXT))
    assert (status, reply["body"]["contents"]) == (
        200,
        [{"role": "user", "parts": [{"text": "Hi"}]}],
    )
    status, reply = call("/requests/gemini", said(TEXT, CHART))
    assert status == 409 and "/messages/0/content_blocks/1" in reply["detail"]
    assert call("/requests/nobody", said(TEXT))[0] == 404


def test_the_openapi_page_has_our_schema(call):
    _, page = call("/openapi.json")
    route = page["paths"]["/mark"]["post"]
    for part in (route["requestBody"], route["responses"]["200"]):
        validator = Draft202012Validator(page | part["content"]["application/json"]["schema"])
        assert validator.is_valid(said(TEXT, CHART))
        assert not validator.is_valid(said({"type": "reasoning", "text": ""}))
