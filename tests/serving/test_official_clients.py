"""Each provider's own client reads what we serve it, from the bytes on."""

import json

import pytest
from tests.formats.support import MODELS, send, shown
from tests.serving.replies import (
    ARGUMENTS,
    BACKENDS,
    PAIRS,
    SAID,
    SIGNATURE,
    STREAMS,
    THOUGHT,
    converted,
    encoded,
    next_request,
    reply_of,
)

import contentblocks as cb

pytestmark = pytest.mark.filterwarnings("ignore:The model .* is deprecated")

ASKED = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")])])
WITH_HELPERS = ("anthropic", "openai-chat", "openai-responses")
SIGNERS = ("anthropic", "openai-responses", "gemini", "bedrock")


def ask(clients, format, stream=False):
    body, _ = cb.write_request(ASKED, format, model=MODELS[format])
    return send(clients, body, format, stream)


def serve_events(server, events, format):
    server.reply = 200, cb.stream_media_type(format), encoded(events, format)


def through_helper(clients, format):
    """The whole reply, as the client's own accumulator makes it."""
    body, _ = cb.write_request(ASKED, format, model=MODELS[format])
    with clients[format].stream(**cb.client_arguments(body, format)) as stream:
        name = {"anthropic": "message", "openai-chat": "completion"}.get(format, "response")
        return getattr(stream, f"get_final_{name}")()


def assert_is_the_reply(response, source, target):
    seen = shown(response.message)
    assert seen["reasoning"].startswith(THOUGHT)
    assert (seen["text"], seen["calls"]) == (SAID, [("weather", ARGUMENTS), ("weather", {})])
    assert len({call.id for call in response.message.tool_calls}) == 2
    usage = response.usage
    assert (response.finish_reason, usage.input_tokens, usage.output_tokens) == (
        "tool_use",
        100,
        30,
    )
    assert (usage.cache_read_tokens or 0) == (0 if "ollama" in (source, target) else 80)


@pytest.mark.parametrize(("source", "target"), [*PAIRS, *((each, each) for each in MODELS)])
def test_a_whole_reply_and_its_replay_as_a_stream(server, clients, source, target):
    server.reply, _ = cb.write_response(reply_of(source), target)
    assert_is_the_reply(cb.read_response(ask(clients, target), target), source, target)
    serve_events(server, cb.write_stream(reply_of(source), target)[0], target)
    assert_is_the_reply(cb.read_stream(ask(clients, target, stream=True), target), source, target)
    if target in WITH_HELPERS:
        whole = through_helper(clients, target)
        assert_is_the_reply(cb.read_response(whole, target), source, target)


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_converted_stream(server, clients, source, target):
    serve_events(server, converted(STREAMS[source], source, target), target)
    assert_is_the_reply(cb.read_stream(ask(clients, target, stream=True), target), source, target)
    if target in WITH_HELPERS:
        whole = through_helper(clients, target)
        assert_is_the_reply(cb.read_response(whole, target), source, target)


@pytest.mark.parametrize(("source", "target"), [p for p in PAIRS if p[1] in WITH_HELPERS])
def test_each_event_has_all_that_the_clients_types_require(source, target):
    anthropic, openai, pydantic = map(pytest.importorskip, ("anthropic", "openai", "pydantic"))
    event_type, body_type = {
        "anthropic": (anthropic.types.RawMessageStreamEvent, anthropic.types.Message),
        "openai-chat": (openai.types.chat.ChatCompletionChunk, openai.types.chat.ChatCompletion),
        "openai-responses": (
            openai.types.responses.ResponseStreamEvent,
            openai.types.responses.Response,
        ),
    }[target]
    events = (
        converted(STREAMS[source], source, target) + cb.write_stream(reply_of(source), target)[0]
    )
    assert len(pydantic.TypeAdapter(list[event_type]).validate_python(events)) == len(events)
    assert body_type.model_validate(cb.write_response(reply_of(source), target)[0]).id


@pytest.mark.parametrize("how", ["whole", "streamed"])
@pytest.mark.parametrize(("source", "target"), [p for p in PAIRS if p[0] in SIGNERS])
def test_a_signature_comes_back_through_the_clients_own_objects(
    server, clients, source, target, how
):
    if how == "whole":
        server.reply, _ = cb.write_response(reply_of(source), target)
        got = cb.read_response(ask(clients, target), target)
    else:
        serve_events(server, converted(STREAMS[source], source, target), target)
        if target in WITH_HELPERS:
            got = cb.read_response(through_helper(clients, target), target)
        else:
            got = cb.read_stream(ask(clients, target, stream=True), target)
    echoed = next_request(target, cb.write_response(got, target)[0])
    body, _ = cb.convert_request(echoed, target, source, model=BACKENDS[source])
    turn = cb.read_request(body, source, model=BACKENDS[source]).messages[1].content_blocks
    (signed,) = [block for block in turn if getattr(block, "signature", None)]
    assert signed.signature == SIGNATURE
    if source == "gemini":
        assert turn[turn.index(signed) + 1].arguments == ARGUMENTS
    else:
        assert (turn[0], signed.text) == (signed, THOUGHT)
    assert json.dumps(body).count(THOUGHT) <= 1


@pytest.mark.parametrize(("source", "target"), [*PAIRS, *((each, each) for each in MODELS)])
def test_a_cut_stream_makes_the_client_raise(server, clients, source, target):
    serve_events(server, converted(STREAMS[source][:3], source, target), target)
    with pytest.raises(Exception, match="ended before its reply did"):
        list(ask(clients, target, stream=True))


@pytest.mark.parametrize("target", MODELS)
@pytest.mark.parametrize(
    "error",
    [
        {"type": "rate_limit_error", "message": "Slow down."},
        {"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "message": "Slow down."}},
        {"type": "throttlingException", "message": "Slow down."},
        '{"error": {"code": "rate_limit_exceeded", "message": "Slow down."}}',
    ],
)
def test_an_error_is_raised_as_the_clients_own(server, clients, target, error):
    status, body, _ = cb.write_error(cb.ProviderError(error), target)
    server.reply = status, "application/json", json.dumps(body).encode()
    with pytest.raises(Exception, match=r"Slow down\.") as caught:
        ask(clients, target)
    kinds = ("RateLimitError", "ClientError", "ThrottlingException", "ResponseError")
    assert (status, type(caught.value).__name__ in kinds) == (429, True)
