"""The example gateway between the official clients and a mock back end."""

import json
import threading

import anthropic
import httpx
import openai
import pytest
from examples.gateway import CLIENT_PATHS
from tests.loopback import JsonHandler, listening
from tests.serving.replies import BACKENDS, SAID, SIGNATURE, STREAMS, encoded, gemini, reply_of
from tests.serving.running import answer, arguments, client_of, gateway, said

import contentblocks as cb

pytestmark = pytest.mark.usefixtures("server")  # which keeps proxies and real keys away

HI = [{"role": "user", "content": "Hi"}]
ERRORS = (anthropic.APIError, openai.APIError)


class _Backend(JsonHandler):
    """Answers as `server.format` would, unless `server.act` takes over."""

    def do_POST(self):
        mock = self.server
        mock.body = self.read_body()
        mock.headers = self.headers
        if mock.act:
            mock.act(self)
        elif "stream" in self.path or mock.body.get("stream"):
            self.send(200, encoded(STREAMS[mock.format], mock.format))
        else:
            self.send(
                200, json.dumps(cb.write_response(reply_of(mock.format), mock.format)[0]).encode()
            )


@pytest.fixture(scope="module")
def backend(request, server):
    with listening(_Backend) as mock:
        mock.format, mock.act = request.param, None
        with gateway(mock.format, mock.url, BACKENDS[mock.format], "our-key") as mock.gateway:
            yield mock


def next_turns(format, reply):
    """With the client's own objects, as its manual shows."""
    ids = [call.id for call in cb.read_response(reply, format).message.tool_calls]
    if format == "anthropic":
        results = [{"type": "tool_result", "tool_use_id": id, "content": "ok"} for id in ids]
        return [
            *HI,
            {"role": "assistant", "content": reply.content},
            {"role": "user", "content": results},
        ]
    if format == "openai-chat":
        return [
            *HI,
            reply.choices[0].message,
            *({"role": "tool", "tool_call_id": id, "content": "ok"} for id in ids),
        ]
    return [
        *HI,
        *reply.output,
        *({"type": "function_call_output", "call_id": id, "output": "ok"} for id in ids),
    ]


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("is_streamed", [False, True])
@pytest.mark.parametrize("format", CLIENT_PATHS)
@pytest.mark.parametrize("backend", BACKENDS, indirect=True)
def test_a_tool_loop_keeps_its_signature(backend, format, is_streamed):
    backend.act, client = None, client_of(format, backend.gateway)
    reply = answer(client, format, HI, is_streamed)
    assert said(reply, format) == SAID
    answer(client, format, next_turns(format, reply), is_streamed)
    is_signed = backend.format not in ("openai-chat", "ollama")
    assert json.dumps(backend.body).count(SIGNATURE) == is_signed
    assert "our-key" in str(backend.headers) and "the-clients-key" not in str(backend.headers)


@pytest.mark.parametrize("format", CLIENT_PATHS)
@pytest.mark.parametrize("backend", ["gemini"], indirect=True)
class TestFailures:
    @pytest.mark.parametrize("is_streamed", [False, True])
    def test_the_back_ends_error_is_the_clients_own(self, backend, format, is_streamed):
        body = json.dumps({"error": {"code": 429, "message": "Slow down."}}, indent=2).encode()
        backend.act = lambda handler: handler.send(429, body)
        with pytest.raises((anthropic.RateLimitError, openai.RateLimitError), match="Slow down"):
            answer(client_of(format, backend.gateway), format, HI, is_streamed)

    @pytest.mark.parametrize("is_streamed", [False, True])
    @pytest.mark.parametrize("missing", [0, 500])
    def test_a_cut_connection_raises(self, backend, format, is_streamed, missing):
        data = encoded(STREAMS["gemini"][:2], "gemini")
        backend.act = lambda handler: handler.send(200, data, missing=missing)
        with pytest.raises(ERRORS, match="back end"):
            answer(client_of(format, backend.gateway), format, HI, is_streamed)

    def test_a_client_that_hangs_up_stops_the_back_end(self, backend, format):
        stopped = threading.Event()

        def talk_forever(handler):
            handler.send(200, b"", missing=1 << 30)
            try:
                while not stopped.wait(0.005):
                    handler.wfile.write(encoded(gemini({"text": "a"}, {"text": "b"})[:1], "gemini"))
            except OSError:
                stopped.set()

        backend.act, client = talk_forever, client_of(format, backend.gateway)
        with client.create(**arguments(format, HI), stream=True) as stream:
            next(iter(stream))
        has_stopped = stopped.wait(20)
        stopped.set()
        assert has_stopped

    @pytest.mark.parametrize(
        "request_",
        [
            {"json": {"messages": 5, "input": 5}},
            {"json": []},
            {
                "content": json.dumps({"messages": HI, "input": HI}),
                "headers": {"content-type": "text/plain"},
            },
            {"json": {"messages": HI, "input": HI}, "headers": {"host": "other.example"}},
        ],
    )
    def test_a_bad_request_does_not_reach_the_back_end(self, backend, format, request_):
        backend.body = None
        status = httpx.post(backend.gateway + CLIENT_PATHS[format], **request_).status_code
        assert (status, backend.body) == (400, None)
