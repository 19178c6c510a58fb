"""A stream gives the reply that the unstreamed call would, and says so when it does not."""

import json

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.formats.reply_bodies import REPLIES
from tests.formats.support import MODELS, assert_deltas_add_up, cases, shown

import contentblocks as cb

CUT = '{"dir":"logs","keep":'
ERROR = {"message": "Overloaded"}


def streams_of_a_call(*pieces, out_of_tokens=False):
    """By format, a stream whose one call has these pieces of argument text."""
    text, reason = "".join(pieces), "max_tokens" if out_of_tokens else "tool_use"
    end = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    item = b.item_call("c1", text, id="fc_1", status="incomplete" if out_of_tokens else "completed")
    return {
        "anthropic": r.anthropic_events([b.use(input={}), *r.json_deltas(*pieces)], reason=reason),
        "openai-chat": r.chat_events(
            r.calls(b.call("c1", "", index=0)),
            *[r.calls(r.piece(piece, index=0)) for piece in pieces],
            reason="length" if out_of_tokens else "tool_calls",
        ),
        "openai-responses": r.streamed_response(item, **end if out_of_tokens else {}).events,
        "bedrock": r.bedrock_events(r.bedrock_call("c1", *pieces), reason=reason),
    }


TEXT_ARGUMENTS = list(streams_of_a_call())


@pytest.mark.parametrize(("format", "name"), cases(REPLIES))
def test_a_stream_gives_the_unstreamed_reply(format, name):
    body, events = REPLIES[format][name]
    assert (
        cb.read_stream(iter(events), format).to_dict() == cb.read_response(body, format).to_dict()
    )


@pytest.mark.parametrize(("format", "name"), cases(REPLIES))
def test_the_deltas_add_up_to_the_reply(format, name):
    assert_deltas_add_up(REPLIES[format][name].events, format)


@pytest.mark.parametrize(("format", "name"), cases(REPLIES))
def test_a_stream_cut_anywhere_keeps_what_arrived_and_invents_nothing(format, name):
    events = REPLIES[format][name].events
    whole = cb.read_stream(events, format)
    reader, seen = cb.StreamReader(format), {"text": "", "reasoning": "", "refusal": ""}
    assert reader.finish().finish_reason == "incomplete"
    for event in events:
        for delta in reader.feed(event):
            if delta.kind in seen:
                seen[delta.kind] += delta.text
        part = cb.Response.from_json(reader.finish().to_json())
        assert seen.items() <= shown(part.message).items()
        assert part.finish_reason == "incomplete" or part.message == whole.message
        for call, final in zip(part.message.tool_calls, whole.message.tool_calls, strict=False):
            is_marked = call.arguments is None and call.raw_arguments is not None
            assert is_marked or call.arguments == final.arguments
    assert reader.finish() == whole


@pytest.mark.parametrize("format", TEXT_ARGUMENTS)
def test_a_cut_call_keeps_its_raw_text(format):
    events = streams_of_a_call(CUT)[format]
    last = next(at for at, event in enumerate(events) if "logs" in str(event))
    response = cb.read_stream(events[: last + 1], format)
    (call,) = response.message.tool_calls
    assert (response.finish_reason, call.arguments, call.raw_arguments) == ("incomplete", None, CUT)


@pytest.mark.parametrize("format", TEXT_ARGUMENTS)
@pytest.mark.parametrize("text", [CUT, ""])
def test_a_call_that_ran_out_of_tokens_does_not_pose_as_finished(text, format):
    response = cb.read_stream(streams_of_a_call(text, out_of_tokens=True)[format], format)
    (call,) = response.message.tool_calls
    assert (response.finish_reason, call.arguments, call.raw_arguments) == ("length", None, text)


@pytest.mark.parametrize("format", TEXT_ARGUMENTS)
def test_a_call_without_arguments_has_an_empty_object(format):
    message = cb.read_stream(streams_of_a_call("")[format], format).message
    assert message.tool_calls[0].arguments == {}
    result = cb.ToolMessage([cb.ToolResultBlock("c1", "Rainy")])
    body, _ = cb.write_request(cb.Conversation([message, result]), "openai-chat", model="gpt-4.1")
    assert body["messages"][0]["tool_calls"][0]["function"]["arguments"] == "{}"


@pytest.mark.parametrize("format", TEXT_ARGUMENTS)
def test_long_arguments_are_not_parsed_piece_by_piece(format, monkeypatch):
    text = json.dumps({"note": "x" * 20_000})
    events = streams_of_a_call(*[text[at : at + 4] for at in range(0, len(text), 4)])[format]
    parsed, decode = [], json.JSONDecoder.raw_decode

    def counting(self, given, *rest, **options):
        parsed.append(len(given))
        return decode(self, given, *rest, **options)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counting)
    assert len(cb.read_stream(events, format).message.tool_calls[0].arguments["note"]) == 20_000
    assert sum(parsed) <= 4 * len(text)


@pytest.mark.parametrize(
    ("format", "event"),
    [
        ("anthropic", b.typed("error", error=ERROR)),
        ("openai-chat", {"error": ERROR}),
        ("openai-chat", {**r.chunk({}, "error"), "error": ERROR}),
        ("openai-chat", {**r.chunk({}), "x_groq": {"error": "Overloaded"}}),
        ("openai-chat", {"choices": [{"index": 0, "delta": {}, "error": ERROR}]}),
        ("openai-responses", b.typed("error", code="busy", **ERROR)),
        ("openai-responses", b.typed("response.failed", response=r.responses(status="failed", error=ERROR))),
        ("gemini", {"error": ERROR}),
        ("bedrock", {"throttlingException": ERROR}),
        ("ollama", {"error": "Overloaded"}),
    ],
)  # fmt: skip
def test_an_error_event_raises_with_the_reply_so_far(format, event):
    events = REPLIES[format]["full"].events
    last = next(at for at, given in enumerate(events) if "ing.'" in str(given))
    with pytest.raises(cb.ProviderError, match="Overloaded") as caught:
        cb.read_stream([*events[: last + 1], event], format)
    assert shown(caught.value.partial.message)["text"] == "Checking."
    assert caught.value.partial.finish_reason == "incomplete"
    with pytest.raises(cb.ProviderError, match="Overloaded"):
        cb.read_stream([event], format)


@pytest.mark.parametrize(
    ("format", "event"),
    [
        ("anthropic", b.typed("yet_to_come")),
        ("openai-chat", "[DONE]"),
        ("openai-chat", {"id": "", "model": "", "choices": [], "usage": None}),
        ("openai-chat", {"choices": None}),
        ("openai-responses", b.typed("keepalive")),
        ("bedrock", {"yetToCome": {}}),
    ],
)
def test_events_that_say_nothing_change_nothing(format, event):
    events = REPLIES[format]["full"].events
    padded = [given for own in events for given in (event, own, event)]
    assert cb.read_stream(padded, format) == cb.read_stream(events, format)


def test_repeated_running_totals_are_not_added_up():
    events = [{**event, "usage": r.CHAT_USAGE} for event in REPLIES["openai-chat"]["full"].events]
    usage = cb.read_stream(events, "openai-chat").usage
    assert (usage.cache_read_tokens, usage.output_tokens) == (900, 30)


def test_sources_named_in_several_gemini_chunks_are_all_kept():
    def cited(words, url, reason):
        return r.gemini(words, reason=reason, citationMetadata={"citations": [{"uri": url}]})

    message = cb.read_stream([cited("A", "a", None), cited("B", "b", "STOP")], "gemini").message
    assert [citation.url for citation in message.content_blocks[0].citations] == ["a", "b"]


@pytest.mark.parametrize("format", ["openai-chat", "gemini"])
def test_interleaved_candidates_need_a_choice(format):
    order = [(0, "A", None), (1, "B", None), (1, "b", "stop"), (0, "a", "stop")]
    events = [
        (
            r.gemini(text, reason=reason and "STOP", index=index)
            if format == "gemini"
            else r.chunk({"content": text}, reason, index=index)
        )
        for index, text, reason in order
    ]
    with pytest.raises(cb.FormatError, match="candidate="):
        cb.read_stream(events, format)
    for index, text in enumerate(("Aa", "Bb")):
        assert shown(cb.read_stream(events, format, candidate=index).message)["text"] == text


@pytest.mark.parametrize("format", MODELS)
def test_a_finished_reply_does_not_change_with_later_events(format):
    reader, earlier = cb.StreamReader(format), []
    for event in REPLIES[format]["full"].events:
        reader.feed(event)
        response = reader.finish()
        earlier.append((response, response.to_json()))
    assert all(response.to_json() == stored for response, stored in earlier)


def bare_chunks(*deltas, finish="tool_calls"):
    choices = [{"index": 0, "delta": each} for each in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    return [{"choices": [each]} for each in choices]


def call_delta(arguments, name=None, **keys):
    return {"tool_calls": [keys | {"function": {"name": name, "arguments": arguments}}]}


def calls_in(events):
    found = cb.read_stream(events, "openai-chat").message.tool_calls
    return [(call.name, call.arguments) for call in found]


@pytest.mark.parametrize(
    "keys",
    [
        [{"index": 0, "id": "a"}, {"index": 0}, {"index": 1, "id": "b"}, {"index": 1}],
        [{"index": 0, "id": "a"}, {"index": 0}, {"index": 0, "id": "b"}, {"index": 0}],
        [{"index": 0, "id": each} for each in "wxyz"],
        [{"index": 0, "id": ""}] * 4,
        [{"id": "a"}, {}, {"id": "b"}, {}],
        [{}] * 4,
    ],
)
def test_calls_are_neither_split_nor_merged(keys):
    parts = [('{"x"', "one"), (":1}", None), ('{"y"', "two"), (":2}", None)]
    deltas = [call_delta(*part, **each) for part, each in zip(parts, keys, strict=True)]
    assert calls_in(bare_chunks(*deltas)) == [("one", {"x": 1}), ("two", {"y": 2})]


@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_the_last_call_of_a_reply_that_was_cut_short_is_not_runnable(finish):
    deltas = call_delta("{}", "one", index=0, id="a"), call_delta("", "two", index=1, id="b")
    assert calls_in(bare_chunks(*deltas, finish=finish)) == [("one", {}), ("two", None)]


def test_text_under_an_unknown_key_is_joined():
    deltas = {"musing": "Six "}, {"musing": "sevens."}, {"content": "42"}
    assert (
        "Six sevens."
        in cb.read_stream(bare_chunks(*deltas, finish="stop"), "openai-chat").to_json()
    )
