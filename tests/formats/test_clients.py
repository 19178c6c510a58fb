"""The official clients send what we wrote, and we read what they return."""

import base64
import inspect

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.formats.reply_bodies import REPLIES
from tests.formats.request_bodies import REQUESTS
from tests.formats.support import MODELS, PNG, assert_deltas_add_up, cases, send, shown, without

import contentblocks as cb

pytestmark = pytest.mark.filterwarnings("ignore:The model .* is deprecated")

SENDABLE = {
    "anthropic": ("server tools", "results", "marks", "documents", "citations", "settings"),
    "openai-chat": ("media", "deepseek", "openrouter", "mistral", "gemini", "legacy", "settings"),
    "openai-responses": (
        "strings",
        "stored prompt",
        "replayed",
        "other calls",
        "media",
        "settings",
    ),
    "gemini": ("snake case", "signatures", "results", "files", "tool groups"),
    "bedrock": ("points", "results", "reasoning", "media", "guards and citations"),
}


def arrival(server, clients, body, format):
    server.reply = REPLIES[format]["full"].body
    send(clients, body, format)
    return server.received


def as_google_reads(value, key=None):
    """Google takes either spelling of a key and of base64, and its client picks its own."""
    if isinstance(value, dict):
        return {k.replace("_", "").lower(): as_google_reads(item, k) for k, item in value.items()}
    if isinstance(value, list):
        return [as_google_reads(item) for item in value]
    return base64.b64decode(value, altchars=b"-_") if key == "data" else value


def assert_arrives(body, received, format):
    if format == "ollama":  # its client adds two defaults, and has no field for ids
        body = {"stream": False, "tools": [], **without(body, "id", "tool_call_id")}
    elif format in ("gemini", "bedrock"):  # the model goes in the URL
        body = {key: value for key, value in body.items() if key not in ("model", "modelId")}
    if format == "gemini":
        body, received = (
            as_google_reads({k: v for k, v in it.items() if v}) for it in (body, received)
        )
    assert received == body


@pytest.mark.parametrize(("format", "name"), cases(SENDABLE) + [(f, "ordinary") for f in MODELS])
def test_a_request_arrives_as_it_was_written(server, clients, format, name):
    body, _ = cb.write_request(cb.read_request(REQUESTS[format][name], format), format)
    body.pop("stream", None)
    assert_arrives(body, arrival(server, clients, body, format), format)


@pytest.mark.parametrize("format", MODELS)
def test_a_converted_history_arrives_as_it_was_written(server, clients, format):
    conversation = cb.read_request(b.ANTHROPIC["ordinary"], "anthropic")
    body, _ = cb.write_request(conversation, format, model=MODELS[format])
    assert_arrives(body, arrival(server, clients, body, format), format)


def test_gemini_takes_a_body_with_lone_objects(server, clients):
    received = arrival(server, clients, b.GEMINI["lone objects"], "gemini")
    assert [turn["parts"] for turn in received["contents"]] == [[b.A]]


def test_ollama_does_not_open_an_image_that_names_a_file(server, clients, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "note").write_text("private")
    body, _ = cb.write_request(
        cb.read_request(b.ollama(b.user(images=["note"])), "ollama"), "ollama"
    )
    assert arrival(server, clients, body, "ollama")["messages"][0]["images"] == ["note"]


def test_boto3_gets_bytes_for_media_alone():
    lookalike = {"bytes": PNG}
    body = b.bedrock(b.user([b.IMAGE]), b.assistant([b.entry_call(input=lookalike)]))
    image, call = (turn["content"][0] for turn in cb.client_arguments(body, "bedrock")["messages"])
    assert image["image"]["source"] == {"bytes": base64.b64decode(PNG)}
    assert call["toolUse"]["input"] == lookalike
    assert body["messages"][0]["content"][0]["image"]["source"] == lookalike


def essence(response):
    return response.message, response.finish_reason, response.usage, response.model, response.id


def as_the_client_reads(reply, format):
    """Ollama's client has no field for a call's id, so it discards the server's."""
    return r.Reply(*without(list(reply), "id")) if format == "ollama" else reply


# Google's client never asks for enums as numbers, and turns streamed integers into floats.
RETURNED = [
    case for case in cases(REPLIES) if case[1] not in ("numbers for enums", "arguments in pieces")
]


@pytest.mark.parametrize(("format", "name"), RETURNED)
def test_the_clients_objects_read_as_the_json_does(server, clients, format, name):
    body, events = as_the_client_reads(REPLIES[format][name], format)
    request, expected = REQUESTS[format]["ordinary"], essence(cb.read_response(body, format))
    server.reply = body
    assert essence(cb.read_response(send(clients, request, format), format)) == expected
    server.reply = events
    received = list(send(clients, request, format, stream=True))
    assert essence(cb.read_stream(received, format)) == expected
    assert_deltas_add_up(received, format)


@pytest.mark.parametrize("format", ["anthropic", "openai-chat", "openai-responses"])
@pytest.mark.parametrize("name", ["full", "cited"])
def test_the_stream_helpers_events_and_results_read_alike(server, clients, format, name):
    body, server.reply = REPLIES[format][name]
    expected = essence(cb.read_response(body, format))
    request = {"anthropic": b.anthropic, "openai-chat": b.chat}.get(format, b.responses)()
    with clients[format].stream(**cb.client_arguments(request, format)) as stream:
        assert essence(cb.read_stream(stream, format)) == expected
        final = {"anthropic": "message", "openai-chat": "completion"}.get(format, "response")
        assert (
            essence(cb.read_response(getattr(stream, f"get_final_{final}")(), format)) == expected
        )


@pytest.mark.parametrize("format", [format for format in MODELS if format != "bedrock"])
@pytest.mark.parametrize("mode", ["python", "json"])
def test_a_dumped_reply_goes_back_without_the_dumps_nulls(server, clients, format, mode):
    server.reply = as_the_client_reads(REPLIES[format]["full"], format).body
    dump = send(clients, REQUESTS[format]["ordinary"], format).model_dump(mode=mode)
    dumped, given = (
        cb.write_request(cb.Conversation([response.message]), format, model=response.model)[0]
        for response in (cb.read_response(it, format) for it in (dump, server.reply))
    )
    assert dumped == given


@pytest.mark.parametrize(
    "format", ["anthropic", "openai-chat", "openai-responses", "gemini", "ollama"]
)
def test_a_history_may_hold_the_clients_objects(server, clients, format):
    server.reply = as_the_client_reads(REPLIES[format]["full"], format).body
    reply = send(clients, REQUESTS[format]["ordinary"], format)
    request = {
        "anthropic": lambda: b.anthropic(b.assistant(reply.content)),
        "openai-chat": lambda: b.chat(reply.choices[0].message),
        "openai-responses": lambda: b.responses(*reply.output),
        "gemini": lambda: b.gemini(reply.candidates[0].content),
        "ollama": lambda: b.ollama(reply.message),
    }[format]()
    (message,) = cb.read_request(request, format).messages
    assert shown(message) == shown(cb.read_response(server.reply, format).message)


def test_client_arguments_fit_the_clients_signature():
    ollama = pytest.importorskip("ollama")
    with pytest.raises(cb.FormatError, match="/shift: Ollama's client cannot send"):
        cb.client_arguments({"model": "m", "messages": [], "shift": True}, "ollama")
    arguments = cb.client_arguments({"model": "m", "messages": [], "think": True}, "ollama")
    assert arguments.keys() <= inspect.signature(ollama.Client.chat).parameters.keys()


def test_ollamas_client_is_given_the_keywords_that_it_would_drop():
    city = {"anyOf": [{"type": "string"}, {"type": "null"}], "description": "Where."}
    tool = cb.FunctionTool("weather", parameters={"type": "object", "properties": {"city": city}})
    body, _ = cb.write_request(cb.Conversation([], [tool]), "ollama", model="m")
    [given] = cb.client_arguments(body, "ollama")["tools"]
    description = given["function"]["parameters"]["properties"]["city"]["description"]
    assert description == 'Where. {"anyOf":[{"type":"string"},{"type":"null"}]}'
    assert body["tools"][0]["function"]["parameters"]["properties"]["city"] == city
