"""Requests as gateways and older clients spell them, carried to other providers."""

import pytest
from tests.switching import wire
from tests.switching.build import (
    MODELS,
    PNG,
    SCHEMA,
    TARGETS,
    codes,
    image,
)
from tests.switching.judge import write

import contentblocks as cb

HELLO = {"role": "user", "content": "Hello."}


def read(format, *turns, **fields):
    key = {"gemini": "contents", "openai-responses": "input"}.get(format, "messages")
    body = {key: list(turns), **fields}
    conversation = cb.read_request(body, format, model=MODELS[format])
    assert cb.write_request(conversation, format)[0][key] == body[key]
    return conversation


def errors(conversation, format):
    return codes(cb.check(conversation, format), "error")


def gemini_step(calls, responses):
    return read(
        "gemini",
        {"role": "user", "parts": [{"text": "Go."}]},
        {"role": "model", "parts": [{"functionCall": each} for each in calls]},
        {"role": "user", "parts": [{"functionResponse": each} for each in responses]},
    )


@pytest.mark.parametrize(
    ("asked", "answered"),
    [
        ({"name": "f", "id": "a"}, {"name": "f"}),
        ({"name": "f"}, {"name": "f", "id": "a"}),
        ({"name": "f", "id": "a"}, {"name": "f", "id": "b"}),
        ({"name": "f"}, {"name": "call_1"}),
    ],
)
def test_a_gemini_response_answers_the_open_call_however_it_is_labelled(asked, answered):
    conversation = gemini_step([asked], [{**answered, "response": {"output": "sunny"}}])
    assert errors(conversation, "gemini") == []
    assert wire.holds(write(conversation, "anthropic")[0], "sunny")


LEGACY_PAIR = [
    {"role": "assistant", "content": None, "function_call": {"name": "f", "arguments": "{}"}},
    {"role": "function", "name": "f", "content": "42"},
]
ITEM_PAIR = [
    {"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "a", "output": "done"},
]


def test_a_legacy_function_message_needs_no_call():
    assert errors(read("openai-chat", HELLO, LEGACY_PAIR[1], HELLO), "openai-chat") == []


@pytest.mark.parametrize(
    ("format", "turns"), [("openai-chat", LEGACY_PAIR), ("openai-responses", ITEM_PAIR * 2)]
)
def test_a_call_whose_result_was_cut_out_is_always_caught(format, turns):
    conversation = read(format, HELLO, *turns, HELLO)
    assert errors(conversation, format) == []
    conversation.messages = [each for each in conversation.messages if each.role != "tool"]
    assert "unanswered-call" in errors(conversation, format)


@pytest.mark.parametrize("content", ["", []])
def test_an_empty_prefill_is_no_error(content):
    prefill = {"role": "assistant", "content": content}
    assert errors(read("anthropic", HELLO, prefill, max_tokens=9), "anthropic") == []


@pytest.mark.parametrize("order", [(0, 1, 1), (0, 0, 1)])
def test_a_repeated_responses_item_is_not_reported_as_an_error(order):
    conversation = read("openai-responses", HELLO, *(ITEM_PAIR[index] for index in order))
    assert errors(conversation, "openai-responses") == []


@pytest.mark.parametrize("format", [format for format in TARGETS if format != "openai-chat"])
@pytest.mark.parametrize(
    "url",
    [
        f"data:image/png;charset=utf-8;base64,{PNG}",
        f"data:application/octet-stream;base64,{PNG}",
        f"data:;base64,{PNG}",
        f"data:image/png;base64,{PNG.rstrip('=')}",
        f"data:image/png;base64, {PNG}",
        PNG,
    ],
)
def test_an_inline_image_travels_however_it_is_spelt(format, url):
    part = {"type": "image_url", "image_url": {"url": url}}
    body, _ = write(read("openai-chat", {"role": "user", "content": [part]}), format)
    assert cb.read_request(body, format).messages[0].content_blocks[0].source == image().source


@pytest.mark.parametrize("format", ["openai-chat", "openai-responses"])
@pytest.mark.parametrize("role", ["system", "user", "assistant"])
@pytest.mark.parametrize("tag", ["text", "input_text", "output_text"])
def test_text_travels_under_any_of_its_tags(format, role, tag):
    turn = {"role": role, "content": [{"type": tag, "text": "Some words."}]}
    assert wire.holds(write(read(format, turn, HELLO), "anthropic")[0], "Some words.")


def test_a_responses_tool_that_is_strict_by_default_stays_strict():
    tools = [{"type": "function", "name": "weather", "parameters": SCHEMA}]
    conversation = read("openai-responses", HELLO, tools=tools)
    assert write(conversation, "openai-chat")[0]["tools"][0]["function"].get("strict") is True
    assert cb.write_request(conversation, "openai-responses")[0]["tools"] == tools


def test_a_document_made_of_text_blocks_travels_as_text():
    source = {"type": "content", "content": [{"type": "text", "text": "Some words."}]}
    turn = {"role": "user", "content": [{"type": "document", "source": source}]}
    assert wire.holds(write(read("anthropic", turn), "openai-chat")[0], "Some words.")


def test_calls_that_share_an_id_are_told_apart_by_name():
    calls = [{"name": name, "id": "a"} for name in "fg"]
    answers = [{**each, "response": {"output": f"from {each['name']}"}} for each in calls[::-1]]
    _, reply, *turns = write(gemini_step(calls, answers), "openai-chat")[0]["messages"]
    names = {each["id"]: each["function"]["name"] for each in reply["tool_calls"]}
    assert all(turn["content"] == f"from {names[turn['tool_call_id']]}" for turn in turns)


def test_a_token_limit_with_a_decimal_point_is_a_token_limit():
    body = {"model": "m", "max_tokens": 64.0, "messages": [HELLO]}
    conversation = cb.read_request(body, "anthropic")
    assert repr(cb.write_request(conversation, "anthropic")[0]["max_tokens"]) == "64.0"
    assert cb.write_request(conversation, "gemini")[0]["generationConfig"] == {
        "maxOutputTokens": 64
    }


def test_an_unknown_reply_block_that_holds_text_is_lost_and_no_mere_trace():
    reply = {"role": "assistant", "content": [{"type": "Text", "text": "Hello yourself."}]}
    conversation = cb.read_request({"messages": [HELLO, reply, HELLO]}, "anthropic")
    with pytest.raises(cb.LossError, match=r'gemini has no "anthropic.Text"\. Pass lossy'):
        cb.write_request(conversation, "gemini")
