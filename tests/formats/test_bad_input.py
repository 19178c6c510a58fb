"""What is not of the named format raises `FormatError`, with a path into the caller's body."""

import contextlib
import itertools
import json
import random

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.formats.reply_bodies import REPLIES
from tests.formats.request_bodies import REQUESTS
from tests.formats.support import MODELS, assert_points_into, mutated

import contentblocks as cb

PAIRS = list(itertools.permutations(MODELS, 2))

# fmt: off
WRONG = [
    ("anthropic", {"messages": "private"}, "/messages"),
    ("anthropic", b.anthropic(b.user([b.text(5)])), "/messages/0/content/0/text"),
    ("anthropic", b.anthropic(b.user(), b.turn("tool", "private")), "/messages/1/role"),
    ("anthropic", b.anthropic(b.assistant([b.typed("tool_use", id="c1", input={})])), "/messages/0/content/0/name"),
    ("anthropic", b.anthropic(max_tokens="private"), "/max_tokens"),
    ("anthropic", b.anthropic(temperature=float("nan")), "/temperature"),
    ("anthropic", b.anthropic(b.assistant([b.use(input={"a": {1, 2}})])), "/messages/0/content/0/input/a"),
    ("anthropic", b.anthropic(metadata={"a/b": object()}), "/metadata/a~1b"),
    ("openai-chat", {"messages": ["private"]}, "/messages/0"),
    ("openai-chat", b.chat(b.user(5)), "/messages/0/content"),
    ("openai-chat", b.chat(b.assistant(None, tool_calls=[b.call("c1", 5)])), "/messages/0/tool_calls/0/function/arguments"),
    ("openai-chat", b.chat(tools=[b.typed("function", name="f")]), "/tools/0/function"),
    ("openai-responses", b.responses(input=5), "/input"),
    ("openai-responses", b.responses(b.typed("function_call", name="f", arguments="{}")), "/input/0/call_id"),
    ("gemini", {"contents": "private"}, "/contents"),
    ("gemini", b.gemini(b.parts("user", {"text": 5})), "/contents/0/parts/0/text"),
    ("gemini", b.gemini(b.user("private")), "/contents/0/parts"),
    ("bedrock", b.bedrock(b.user("private")), "/messages/0/content"),
    ("bedrock", b.bedrock(b.user([{"text": ["private"]}])), "/messages/0/content/0/text"),
    ("ollama", b.ollama(b.user([b.text("private")])), "/messages/0/content"),
    ("ollama", b.ollama(b.user(images=["private.png"])), "/messages/0/images/0"),
]
# fmt: on


@pytest.mark.parametrize(("format", "body", "path"), WRONG)
def test_the_error_names_the_place_and_quotes_no_content(format, body, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.read_request(body, format)
    assert caught.value.path == path
    assert "private" not in str(caught.value)


@pytest.mark.parametrize("format", MODELS)
@pytest.mark.parametrize("body", [None, 5, [], {}, "{}", b"{}", {"model": "m", "prompt": 5}])
@pytest.mark.parametrize("read", [cb.read_request, cb.read_response])
def test_what_is_no_body_is_never_an_empty_conversation(read, body, format):
    with pytest.raises(cb.FormatError):
        read(body, format)


@pytest.mark.parametrize(("source", "format"), PAIRS)
def test_another_formats_bodies_are_refused(source, format):
    with pytest.raises(cb.FormatError):
        cb.read_response(REPLIES[source]["full"].body, format)
    with pytest.raises(cb.FormatError):
        cb.read_stream(REPLIES[source]["full"].events, format)
    if (source, format) != ("ollama", "openai-chat"):  # which compatible servers take too
        with pytest.raises(cb.FormatError):
            cb.read_request(REQUESTS[source]["ordinary"], format)


@pytest.mark.parametrize("format", MODELS)
def test_what_is_read_can_be_stored(format):
    deep, looped = [], {}
    for _ in range(2000):
        deep = [deep]
    looped["self"] = looped
    for value in (deep, deep[0], looped, [float("inf")], {1: 2}, [b"\xfe"], [(1, 2)], [{1}]):
        with contextlib.suppress(cb.FormatError):
            conversation = cb.read_request({**REQUESTS[format]["ordinary"], "x": value}, format)
            assert cb.Conversation.from_json(conversation.to_json()) == conversation


@pytest.mark.parametrize("format", MODELS)
def test_a_mutated_reply_is_read_or_refused_at_a_place(format):
    rng, replies = random.Random(format), list(REPLIES[format].values())
    for _ in range(600):
        reply = rng.choice(replies)
        for read, given in ((cb.read_response, reply.body), (cb.read_stream, reply.events)):
            given = mutated(given, rng)
            before = json.dumps(given)
            try:
                response = read(given, format)
                assert cb.Response.from_json(response.to_json()) == response
            except cb.FormatError as error:
                if read is cb.read_response or error.path[1:2].isdigit():
                    assert_points_into(given, error.path)
            except cb.ProviderError as error:
                assert error.error
            assert json.dumps(given) == before


@pytest.mark.parametrize(
    ("format", "event", "path"),
    [
        ("anthropic", b.typed("content_block_delta", index=7, delta={}), "/1/index"),
        ("anthropic", "<html>\n", "/1"),
        ("openai-chat", r.chunk({"content": 5}), "/1/choices/0/delta/content"),
        ("openai-responses", b.typed("response.output_text.delta", delta=5), "/1/delta"),
        ("gemini", r.gemini({"text": 5}), "/1/candidates/0/content/parts/0/text"),
        ("bedrock", {"contentBlockDelta": {"delta": {}}}, "/1/contentBlockDelta/contentBlockIndex"),
        ("ollama", r.ollama(5), "/1/message/content"),
    ],
)
def test_a_bad_event_is_named_by_its_position(format, event, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.read_stream([REPLIES[format]["full"].events[0], event], format)
    assert caught.value.path == path


def test_an_unknown_format_lists_the_known_ones():
    with pytest.raises(ValueError, match="openai-chat"):
        cb.read_request({}, "openai")
