"""What is passed on when, and streams that are unusual or broken."""

import copy
import json
import random

import pytest
from tests.formats.reply_bodies import REPLIES
from tests.formats.support import MODELS, PNG, cases, mutated, shown
from tests.serving.replies import (
    ARGUMENTS,
    PAIRS,
    STREAMS,
    TEXT,
    chunk,
    claude,
    claude_call,
    converted,
    gemini,
    next_request,
    piece,
    reply_of,
)
from tests.shared_data import exchanges

import contentblocks as cb

END = chunk({}, "tool_calls")
NOT_CHAT = [format for format in MODELS if format != "openai-chat"]
NOT_CLAUDE = [format for format in MODELS if format != "anthropic"]


def served(events, source, target, **options):
    return cb.read_stream(converted(events, source, target, **options), target)


def seen_after_each(events, source, target):
    converter, reader = cb.StreamConverter(source, target), cb.StreamReader(target)
    return [
        "".join(delta.text for out in converter.feed(event) for delta in reader.feed(out))
        for event in events
    ]


@pytest.mark.parametrize("target", ["anthropic", "openai-responses", "bedrock"])
def test_text_and_the_arguments_of_each_call_go_out_as_they_arrive(target):
    texts = ["Hel", "lo", '{"a":', '"}"', "}", '{"b"', ":2}"]
    events = [chunk({"content": text}) for text in texts[:2]]
    events += [piece(0, texts[2], "f", "c1"), piece(0, texts[3]), piece(0, texts[4])]
    events += [piece(1, texts[5], "f", "c2"), piece(1, texts[6])]
    assert seen_after_each(events, "openai-chat", target) == texts


def test_interleaved_calls_wait_only_where_one_block_is_open_at_a_time():
    texts = ['{"a":', '{"b":', "1}", "2}"]
    events = [piece(0, texts[0], "f", "c1"), piece(1, texts[1], "g", "c2")]
    events += [piece(0, texts[2]), piece(1, texts[3])]
    assert seen_after_each(events, "openai-chat", "openai-responses") == texts
    assert seen_after_each(events, "openai-chat", "anthropic") == ['{"a":', "", "1}", '{"b":2}']


@pytest.mark.parametrize("target", NOT_CHAT)
@pytest.mark.parametrize("seed", range(30))
def test_calls_and_text_in_any_order_come_out_whole(target, seed):
    rng = random.Random(seed)
    wanted = [{"n": index, "s": rng.choice(['}"{', "\\", '\\"}', ""])} for index in range(3)]
    queues = [[chunk({"content": letter}) for letter in "text"]]
    for index, arguments in enumerate(wanted):
        text, size = json.dumps(arguments), rng.randint(1, 5)
        queues.append([piece(index, text[at : at + size]) for at in range(0, len(text), size)])
    events = [piece(index, "", "f", f"c{index}") for index in range(3)]
    while queues := [queue for queue in queues if queue]:
        events.append(rng.choice(queues).pop(0))
    out = converted([*events, END], "openai-chat", target)
    seen = shown(cb.read_stream(out, target).message)
    assert (seen["text"], seen["calls"]) == ("text", [("f", each) for each in wanted])
    if target == "anthropic":
        ends = ("content_block_start", "content_block_stop")
        edges = [(event["type"], event["index"]) for event in out if event["type"] in ends]
        assert edges == [(edge, i) for i in range(len(edges) // 2) for edge in ends]


@pytest.mark.parametrize("target", NOT_CHAT)
@pytest.mark.parametrize(
    "events",
    [
        [piece(0, "{}", "weather", "c1"), piece(0, TEXT)],
        [piece(0, "", "wea", "c1"), piece(0, "", "ther", "c1"), piece(0, TEXT)],
        [piece(0, "", None, "c1"), piece(0, TEXT[:5]), piece(0, TEXT[5:], "weather")],
        [piece(0, TEXT, "weather", "c1"), piece(0, TEXT, "weather", "c1")],
        [piece(None, " " + TEXT, "weather"), piece(None, "\n")],
    ],
    ids=["placeholder", "name in parts", "late name", "repeated", "no id"],
)
def test_the_habits_of_compatible_servers_do_not_reach_the_client(target, events):
    response = served([*events, chunk({}, "stop")], "openai-chat", target)
    assert shown(response.message)["calls"] == [("weather", ARGUMENTS)]
    assert (response.finish_reason, response.usage.output_tokens) == ("tool_use", 0)


@pytest.mark.parametrize("target", NOT_CHAT)
def test_calls_that_share_an_id_get_their_own(target):
    events = [piece(0, '{"a":1}', "f", "same"), piece(1, '{"a":2}', "g", "same"), END]
    assert len({c.id for c in served(events, "openai-chat", target).message.tool_calls}) == 2


@pytest.mark.parametrize("target", NOT_CLAUDE)
def test_a_call_that_ran_out_of_tokens_cannot_be_run(target):
    response = served(claude(claude_call("c1", TEXT[:9]), reason="max_tokens"), "anthropic", target)
    assert response.finish_reason == "length"
    assert [call.arguments for call in response.message.tool_calls] == [None]


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_source_that_is_cut_anywhere_ends_in_an_error(source, target):
    events = STREAMS[source]
    for end in range(len(events)):
        if end and cb.read_stream(events[:end], source).finish_reason != "incomplete":
            break
        with pytest.raises(cb.ProviderError):
            served(events[:end], source, target)


@pytest.mark.parametrize("target", MODELS)
def test_the_sources_error_becomes_the_targets_and_nothing_follows_it(target):
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    converter = cb.StreamConverter("anthropic", target)
    events = [out for event in [*STREAMS["anthropic"][:7], error] for out in converter.feed(event)]
    assert converter.feed(STREAMS["anthropic"][7]) == converter.finish() == []
    assert cb.text_of_message(converter.response.message) == "I will look."
    with pytest.raises(cb.ProviderError, match="Overloaded"):
        cb.read_stream(events, target)


@pytest.mark.parametrize("target", [format for format in MODELS if format != "gemini"])
def test_a_reply_that_failed_is_not_served_as_finished(target):
    events = gemini({"text": "Hm"}, finishReason="MALFORMED_FUNCTION_CALL")
    with pytest.raises(cb.ProviderError, match="MALFORMED_FUNCTION_CALL"):
        served(events, "gemini", target)
    response = cb.read_stream(events, "gemini")
    with pytest.raises(cb.LossError, match="/finish_reason"):
        cb.write_response(response, target)
    body, _ = cb.write_response(response, target, lossy=["unfinished-reply"])
    assert cb.read_response(body, target).finish_reason == "length"


@pytest.mark.parametrize("target", NOT_CLAUDE)
def test_a_server_tool_is_a_loss_and_never_a_call(target):
    search = claude_call("s1", '{"query":"x"}')
    search[0]["type"] = "server_tool_use"
    events = claude(search, [{"type": "text", "text": "Found."}], reason="end_turn")
    with pytest.raises(cb.LossError, match="server_tool_use"):
        converted(events, "anthropic", target)
    response = served(events, "anthropic", target, lossy=["server-tool"])
    assert (response.message.tool_calls, response.finish_reason) == ([], "stop")


@pytest.mark.parametrize("target", ["anthropic", "openai-chat", "openai-responses", "bedrock"])
def test_citations_that_come_last_reach_the_client(target):
    support = {"segment": {"startIndex": 4, "endIndex": 8}, "groundingChunkIndices": [0]}
    grounding = {
        "groundingChunks": [{"web": {"uri": "https://a.example"}}],
        "groundingSupports": [support],
    }
    events = gemini({"text": "The "}, {"text": "fact."}, groundingMetadata=grounding)
    whole = cb.read_response(cb.write_response(cb.read_stream(events, "gemini"), target)[0], target)
    for response in (whole, served(events, "gemini", target)):
        (citation,) = response.message.content_blocks[0].citations
        assert citation.url == "https://a.example"
        assert (citation.start, citation.end) == ((4, 8) if "openai" in target else (None, None))


@pytest.mark.parametrize("target", ["openai-chat", "openai-responses", "bedrock"])
def test_a_picture_reaches_each_client_that_has_a_place_for_it(target):
    events = gemini({"text": "Here."}, {"inlineData": {"mimeType": "image/png", "data": PNG}})
    assert served(events, "gemini", target).to_json().count(PNG) == 1
    with pytest.raises(cb.LossError, match="image/png"):
        converted(events, "gemini", "anthropic")


@pytest.mark.parametrize("target", MODELS)
@pytest.mark.parametrize("size", [1, 3, 100])
def test_a_tool_and_its_arguments_get_their_names_back(target, size):
    long = "files." + "x" * 140
    tools = [
        cb.FunctionTool(long, None, {"type": "object", "properties": {"$filter": {}, "a_b": {}}})
    ]
    request = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")])], tools)
    (sent,) = cb.write_request(request, "anthropic", model="claude-sonnet-4-5")[0]["tools"]
    text = json.dumps(dict.fromkeys(reversed(sent["input_schema"]["properties"]), "_x41_ v_"))
    assert "$" not in text
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    events = claude(claude_call("c1", *pieces, name=sent["name"]))
    out = converted(events, "anthropic", target, request=request)
    assert long in json.dumps(out)
    if target != "anthropic":
        (call,) = cb.read_stream(out, target).message.tool_calls
        assert call.arguments == {"a_b": "_x41_ v_", "$filter": "_x41_ v_"}


@pytest.mark.parametrize("client", ["anthropic", "bedrock"])
def test_an_id_that_the_client_does_not_take_comes_back_as_it_was(client):
    events = [piece(0, "{}", "weather", "functions.weather:0"), END]
    body, _ = cb.write_response(served(events, "openai-chat", client), client)
    assert "functions.weather" not in json.dumps(body)
    sent, _ = cb.convert_request(next_request(client, body), client, "openai-chat", model="kimi-k2")
    call, result = sent["messages"][1:]
    assert call["tool_calls"][0]["id"] == result["tool_call_id"] == "functions.weather:0"


def test_custom_and_namespaced_tools_are_called_as_the_client_declared_them():
    inner = {"type": "function", "name": "find", "parameters": {"type": "object"}}
    tools = [
        {"type": "custom", "name": "patch"},
        {"type": "namespace", "name": "crm", "tools": [inner]},
    ]
    request = cb.read_request({"input": "Hi", "tools": tools}, "openai-responses")
    events = claude(
        claude_call("c1", '{"input": "a', '\\nb"}', name="patch"),
        claude_call("c2", "{}", name="find"),
    )
    whole, _ = cb.write_response(
        cb.read_stream(events, "anthropic"), "openai-responses", request=request
    )
    streamed = converted(events, "anthropic", "openai-responses", request=request)[-1]["response"]
    for patch, find in (whole["output"], streamed["output"]):
        assert (patch["type"], patch["input"], find["namespace"]) == (
            "custom_tool_call",
            "a\nb",
            "crm",
        )


@pytest.mark.parametrize("target", NOT_CHAT)
def test_free_text_is_wrapped_where_arguments_must_be_an_object(target):
    pieces = [
        {"id": "c1", "type": "custom", "custom": {"name": "run", "input": "{ x"}},
        {"custom": {"input": " }"}},
    ]
    events = [*(chunk({"tool_calls": [{"index": 0, **each}]}) for each in pieces), END]
    (call,) = served(events, "openai-chat", target).message.tool_calls
    assert call.arguments == ("{ x }" if target == "openai-responses" else {"input": "{ x }"})


def test_arguments_that_change_after_they_were_sent_end_in_an_error():
    events = copy.deepcopy(STREAMS["openai-responses"])
    events[9]["item"]["arguments"] = '{"city":"Oslo"}'
    with pytest.raises(cb.ProviderError, match="changed the arguments of call 0"):
        served(events, "openai-responses", "anthropic")


@pytest.mark.parametrize("asks", [False, True])
def test_only_a_chat_client_that_asks_for_usage_gets_a_chunk_without_a_choice(asks):
    body = {"messages": [], "stream": True, "stream_options": {"include_usage": asks}}
    request = cb.read_request(body, "openai-chat")
    *others, last = converted(STREAMS["gemini"], "gemini", "openai-chat", request=request)
    assert all(each["choices"] for each in others)
    assert (last["choices"] == [], last["usage"]["total_tokens"]) == (asks, 130)
    assert [
        cb.encode_event(e, "openai-chat").endswith(b"[DONE]\n\n") for e in (others[-1], last)
    ] == [False, True]


@pytest.mark.parametrize("format", MODELS)
def test_a_stream_for_its_own_format_is_passed_on_as_it_came(format):
    assert converted(STREAMS[format], format, format)[: len(STREAMS[format])] == STREAMS[format]


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_the_changes_are_those_of_the_whole_reply_and_the_input_is_left_alone(source, target):
    events = copy.deepcopy(STREAMS[source])
    converter = cb.StreamConverter(source, target, model=reply_of(source).model)
    for event in events:
        converter.feed(event)
    converter.finish()
    assert converter.changes == cb.write_response(reply_of(source), target)[1]
    assert events == STREAMS[source]


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_damaged_stream_gives_a_legal_stream_or_a_documented_error(source, target):
    rng = random.Random(f"{source} {target}")
    for _ in range(120):
        try:
            out = converted(mutated(STREAMS[source], rng), source, target, lossy=True)
        except cb.FormatError:
            continue
        try:
            assert cb.read_stream(out, target).finish_reason != "incomplete"
        except cb.ProviderError:
            assert "rror" in json.dumps(out[-1]) or "Exception" in json.dumps(out[-1])


def _assert_same_as_whole(events, source, model=None):
    reply = cb.read_stream(events, source, model=model)
    for target in MODELS.keys() - {source}:
        converter = cb.StreamConverter(source, target, model=model, lossy=True)
        out = [each for event in events for each in converter.feed(event)] + converter.finish()
        if converter.error is None:
            streamed = cb.read_stream(out, target)
            whole = cb.read_response(cb.write_response(reply, target, lossy=True)[0], target)
            one, other = shown(streamed.message), shown(whole.message)
            assert (one["text"], one["refusal"]) == (other["text"], other["refusal"])
            assert [name for name, _ in one["calls"]] == [name for name, _ in other["calls"]]
            assert (streamed.finish_reason, streamed.usage) == (whole.finish_reason, whole.usage)
        else:
            assert reply.finish_reason not in ("stop", "tool_use", "length")


@pytest.mark.parametrize(("source", "name"), cases(REPLIES))
def test_a_stream_says_what_the_whole_reply_does(source, name):
    case = REPLIES[source][name]
    reply = cb.read_response(case.body, source)
    own = cb.read_response(cb.write_response(reply, source)[0], source)
    assert shown(own.message) == shown(reply.message)
    events, _ = cb.write_stream(reply, source)
    assert shown(cb.read_stream(events, source).message) == shown(reply.message)
    _assert_same_as_whole(events, source)


@pytest.mark.parametrize("source", MODELS)
def test_recorded_replies_are_replayed_and_converted(source):
    for row in exchanges(source)[::4]:
        try:
            read = cb.read_stream if "events" in row else cb.read_response
            reply = read(row.get("events") or row["response"], source, model=row.get("model"))
        except (cb.ProviderError, cb.FormatError):
            continue
        if reply.finish_reason in ("stop", "tool_use"):
            events, _ = cb.write_stream(reply, source)
            assert shown(cb.read_stream(events, source).message) == shown(reply.message), row["id"]
            _assert_same_as_whole(row.get("events") or events, source, row.get("model"))


@pytest.mark.parametrize("target", ["anthropic", "bedrock"])
@pytest.mark.parametrize("text", ['{"a":[1,2', '{"a":1}{"a":2}', "{'a': 1}"])
def test_bad_json_that_was_passed_on_is_never_closed_as_a_call(target, text):
    events = [piece(0, text[:3], "f", "c1"), piece(0, text[3:]), piece(1, "{}", "g", "c2"), END]
    out = converted(events, "openai-chat", target)
    assert "block_stop" not in json.dumps(out) and "BlockStop" not in json.dumps(out)
    with pytest.raises(cb.ProviderError, match="no valid JSON"):
        cb.read_stream(out, target)


@pytest.mark.parametrize("target", NOT_CHAT)
def test_a_character_in_two_halves_is_whole_again(target):
    events = [chunk({"content": text}) for text in ("a", "\ud83d", "\ude00", "\ud83d")]
    response = served([*events, chunk({}, "stop")], "openai-chat", target)
    assert cb.text_of_message(response.message) == "a\U0001f600\ufffd"


@pytest.mark.parametrize("target", ["openai-chat", "openai-responses", "gemini", "bedrock"])
def test_what_only_its_provider_reads_in_a_citation_is_no_loss(target):
    cited = {
        "type": "web_search_result_location",
        "url": "https://a.example",
        "encrypted_index": "e",
    }
    events = claude(
        [{"type": "text", "text": "So."}, {"type": "citations_delta", "citation": cited}],
        reason="end_turn",
    )
    assert (
        served(events, "anthropic", target).message.content_blocks[0].citations[0].url
        == cited["url"]
    )


@pytest.mark.parametrize("word", ["text", "input_text"])
def test_a_compatible_servers_word_for_text_is_streamed_as_output_text(word):
    item = {"type": "message", "role": "assistant", "content": [{"type": word, "text": "Hi"}]}
    reply = cb.read_response({"status": "completed", "output": [item]}, "openai-responses")
    events, _ = cb.write_stream(reply, "openai-responses")
    deltas = [each["delta"] for each in events if each["type"] == "response.output_text.delta"]
    assert deltas == ["Hi"]
