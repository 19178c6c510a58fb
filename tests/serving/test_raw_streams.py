"""Streams as bytes or text, in chunks that are split anywhere."""

import json
import random

import pytest
from tests.formats.support import MODELS, shown
from tests.serving.replies import STREAMS, chunk, converted, encoded

import contentblocks as cb
from contentblocks.formats.wire.framing import MAX_EVENT_BYTES

EVENTS = [chunk({"content": "naïve \u2028 🦀 [DONE]"}), chunk({}, "stop")]
LINES = [json.dumps(event, ensure_ascii=False) for event in EVENTS]
SPELLINGS = {
    "plain": "".join(f"data: {line}\n\n" for line in [*LINES, "[DONE]"]),
    "CRLF and a BOM": "\ufeff" + "".join(f"data: {line}\r\n\r\n" for line in LINES),
    "CR": "".join(f"data: {line}\r\r" for line in LINES),
    "comments and fields": "".join(
        f": ping\nid: 1\nretry: 9\nevent: x\ndata:{line}\n\n" for line in LINES
    ),
    "no blank lines": "\n".join(f"data: {line}" for line in LINES),
    "data over lines": "".join(
        "".join(f"data: {line}\n" for line in json.dumps(event, indent=1).split("\n")) + "\n"
        for event in EVENTS
    ),
    "JSON lines": "\n\n".join(LINES),
}


def split(data, rng):
    cuts = sorted(rng.sample(range(len(data)), 20))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


@pytest.mark.parametrize("name", SPELLINGS)
def test_each_spelling_gives_the_reply_of_the_parsed_events(name):
    text, wanted = SPELLINGS[name], cb.read_stream(EVENTS, "openai-chat")
    data = text.encode()
    for chunks in ([data], list(text), [data[at : at + 1] for at in range(len(data))]):
        assert cb.read_stream(chunks, "openai-chat") == wanted


@pytest.mark.parametrize("source", MODELS)
@pytest.mark.parametrize("seed", range(5))
def test_our_own_bytes_are_read_and_converted(source, seed):
    chunks = split(encoded(STREAMS[source], source), random.Random(seed))
    wanted = cb.read_stream(STREAMS[source], source)
    assert cb.read_stream(chunks, source) == wanted
    out = converted(chunks, source, "anthropic")
    assert shown(cb.read_stream(out, "anthropic").message) == shown(wanted.message)


@pytest.mark.parametrize("source", MODELS)
def test_bytes_that_end_inside_an_event_are_a_cut(source):
    data = encoded(STREAMS[source][:3], source)[:-9]
    assert cb.read_stream([data], source).finish_reason == "incomplete"


@pytest.mark.parametrize(
    "data", ['event: error\ndata: {"message": "Boom"}\n\n', "event: error\ndata: Boom\n\n"]
)
@pytest.mark.parametrize("format", ["anthropic", "openai-chat", "openai-responses", "gemini"])
def test_an_event_that_is_named_error_is_one(format, data):
    with pytest.raises(cb.ProviderError, match="Boom"):
        cb.read_stream([data], format)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b'data: {"choices": [}\n\n', "line 3: Expecting value"),
        (b'data: {"a": NaN}\n\n', "line 3: NaN is not JSON"),
        (b"data: [1]\n\n", "line 4: expected an object"),
        (b'data: {"a": "\xff"}\n\n', "line 3: 'utf-8'"),
        (b"<html>\n", "line 3: expected a server-sent event"),
        (b'data: {"a":' + b"[" * 100_000 + b"}\n", "line 3: the JSON is nested too deeply"),
        (b'data: {"choices": 5}\n\n', "/1/choices: expected an array"),
        (b'data: {"choices": []}data: {"choices": []}', "keep their line ends"),
    ],
    ids=range(8),
)
def test_a_malformed_event_is_named_by_its_place(bad, cause):
    with pytest.raises(cb.FormatError, match=cause) as caught:
        converted([encoded(EVENTS[:1], "openai-chat"), bad], "openai-chat", "anthropic")
    assert caught.value.path.startswith("/1")


def test_a_damaged_frame_is_refused():
    data = bytearray(encoded(STREAMS["bedrock"], "bedrock"))
    data[len(cb.encode_event(STREAMS["bedrock"][0], "bedrock")) + 40] ^= 1
    with pytest.raises(cb.FormatError, match=r"/1: byte \d+: the checksum"):
        cb.read_stream([data], "bedrock")


@pytest.mark.parametrize(
    "piece", [b"x" * (1 << 20), b"\ndata: " + b"x" * (1 << 20)], ids=["line", "lines"]
)
def test_an_endless_event_is_refused_at_the_limit(piece):
    reader = cb.StreamReader("openai-chat")
    reader.feed(b'data: {"a": "')
    with pytest.raises(cb.FormatError, match="32 MiB"):
        for _ in range((MAX_EVENT_BYTES >> 20) + 1):
            reader.feed(piece)


def test_no_text_can_end_an_event_early():
    event = {"type": "content_block_delta", "text": "a\n\nevent: message_stop\u2028\ud800"}
    assert cb.encode_event(event, "anthropic").decode("ascii").count("\n") == 3
    with pytest.raises(cb.FormatError):
        cb.encode_event({"type": "a\ndata: {}"}, "anthropic")
