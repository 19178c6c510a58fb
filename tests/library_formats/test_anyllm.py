import json

import pytest
from tests.library_formats.samples import ANYLLM, round_trip, spelled, summary
from tests.shared_data import shared

import contentblocks as cb

FORMATS = {"anthropic": "anthropic", "gemini": "gemini", "openai": "openai-chat"}


def fixture(name):
    return json.loads(shared(f"data/seed-systems/anyllm/{name}.json").read_bytes())


def reply_of(*blocks):
    return [{"role": "assistant", "content": list(blocks)}]


def test_response_records_come_back():
    paths = list(shared("data/seed-systems/anyllm").glob("*/*_expected.json"))
    assert paths
    for record in (json.loads(path.read_bytes()) for path in paths):
        stored = cb.Response.from_json(cb.read_response(record, "anyllm").to_json())
        written, changes = cb.write_response(stored, "anyllm")
        assert (spelled(written), changes) == (spelled(record), [])


@pytest.mark.parametrize("provider", FORMATS)
def test_a_providers_reply_reads_as_its_record_does(provider):
    def facts(response):
        message = response.message
        calls = [(call.name, call.arguments) for call in message.tool_calls]
        thoughts = [(b.text, b.signature) for b in message.content_blocks if b.as_reasoning()]
        return cb.text_of_message(message), calls, thoughts, response.finish_reason, response.usage

    raw = cb.read_response(fixture(f"{provider}/response_raw"), FORMATS[provider])
    expected = fixture(f"{provider}/response_expected")
    assert facts(raw) == facts(cb.read_response(expected, "anyllm"))
    expected["usage"].pop("total_tokens", None)
    assert cb.write_response(raw, "anyllm")[0]["usage"] == expected["usage"]


def test_we_decode_as_anyllm_does_and_keep_what_it_drops():
    lines = shared("data/seed-systems/anyllm-observed/decode-cases.jsonl").read_bytes().splitlines()
    for case in map(json.loads, lines):
        given = json.loads(case["input"])
        body = [given] if "role" in given else reply_of(given)
        if "error" not in case:
            (message,) = round_trip(body, "anyllm").messages
            if "role" not in given:
                assert str(message.content_blocks[0]).replace("anyllm.", "") == case["display"]
        elif "duplicate" not in case["error"]:  # parsed JSON has no repeated keys
            with pytest.raises(cb.FormatError):
                cb.read_request(body, "anyllm")


@pytest.mark.parametrize(
    ("fields", "name", "value"),
    [
        ({"tool_choice": "disabled"}, "tool_choice", "none"),
        ({"tool_choice": {"specific": {"name": "calc"}}}, "tool_choice", cb.NamedTool("calc")),
        ({"response_format": "json"}, "response_format", cb.ResponseFormat("json")),
        (
            {"response_format": {"json_schema": {"name": "n", "schema": {}, "strict": True}}},
            "response_format",
            cb.ResponseFormat("json", {}, "n", strict=True),
        ),
        ({"stop": ["END"]}, "stop", ["END"]),
        ({"parallel_tool_calls": False}, "parallel_tool_calls", False),
    ],
)
def test_settings(fields, name, value):
    assert getattr(round_trip(ANYLLM | fields, "anyllm").settings, name) == value


@pytest.mark.parametrize("text", ["", '{"x": 6', '{"x": 6}', '{ "x":6.0 }', "null", "[1]", "NaN"])
def test_argument_text_survives(text):
    round_trip(reply_of({"type": "tool_call", "id": "c", "name": "f", "arguments": text}), "anyllm")


@pytest.mark.parametrize("name", ["file", "tool_result", "refusal", "anthropic.thing", "anyllm.x"])
def test_an_unknown_block_survives_whatever_its_name(name):
    block = {"type": name, "source": None, "cache_control": 1}
    (read,) = round_trip(reply_of(block), "anyllm").messages[0].content_blocks
    assert read.type_name == "anyllm." + name


def test_a_block_of_no_provider_is_stored_and_a_providers_is_not():
    own = cb.Conversation([cb.UserMessage([cb.OtherBlock("chart", {"points": [1]})])])
    body, changes = cb.write_request(own, "anyllm")
    assert (body["messages"][0]["content"], changes) == ([{"type": "chart", "points": [1]}], [])
    with pytest.raises(cb.LossError):
        upload = cb.UserMessage([cb.OtherBlock("anthropic.container_upload")])
        cb.write_request(cb.Conversation([upload]), "anyllm")


def test_the_model_says_who_signed():
    conversation = cb.read_request(ANYLLM, "anyllm")
    assert "c2ln" in spelled(cb.write_request(conversation, "anthropic", lossy=True)[0])
    body, changes = cb.write_request(conversation, "anyllm", model="gemini-2.5-pro")
    assert "c2ln" not in spelled(body)
    assert summary(changes) == [("omitted", "/messages/3/content_blocks/0/signature")]


@pytest.mark.parametrize("vendor", [None, "anthropic"])
def test_without_a_model_the_caller_says_who_signed(vendor):
    conversation = round_trip(ANYLLM["messages"], "anyllm", vendor=vendor)
    assert ("c2ln" in spelled(cb.write_request(conversation, "anthropic", lossy=True)[0])) == bool(
        vendor
    )


def test_a_reply_that_does_not_fit_is_reported():
    audio = cb.FileBlock(cb.Base64Source("SUQz"), "audio/mpeg")
    response = cb.Response(cb.AssistantMessage([cb.TextBlock("Listen."), audio]), "stop")
    with pytest.raises(cb.LossError):
        cb.write_response(response, "anyllm")
    record, changes = cb.write_response(response, "anyllm", lossy=True)
    assert record == {"content": [{"type": "text", "text": "Listen."}], "finish_reason": "stop"}
    assert summary(changes) == [("lost", "/message/content_blocks/1")]
    with pytest.raises(ValueError, match="par has no clients"):
        cb.write_response(response, "par")
