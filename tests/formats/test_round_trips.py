"""A request that is read, stored, loaded and written for its own format comes back equal."""

import json
import random

import pytest
from tests.formats import request_bodies as b
from tests.formats.request_bodies import REQUESTS
from tests.formats.support import (
    MODELS,
    PNG,
    SCHEMA,
    assert_points_into,
    assert_round_trip,
    blocks_of,
    cases,
    mutated,
    shares_values,
    without,
)

import contentblocks as cb


@pytest.mark.parametrize(("format", "name"), cases(REQUESTS))
def test_every_spelling_comes_back(format, name):
    assert_round_trip(REQUESTS[format][name], format)


@pytest.mark.parametrize("format", MODELS)
def test_a_mutated_request_comes_back_or_is_refused_at_a_place(format):
    rng, bodies, accepted = random.Random(format), list(REQUESTS[format].values()), 0
    for _ in range(1000):
        body = mutated(rng.choice(bodies), rng)
        try:
            assert_round_trip(body, format)
            accepted += 1
        except cb.FormatError as error:
            assert_points_into(body, error.path)
    assert accepted > 300


@pytest.mark.parametrize(
    ("format", "body"),
    [
        ("ollama", b.ollama(b.turn("", "A"))),
        ("ollama", b.ollama(b.turn("tool", "A", tool_name=""))),
        ("gemini", b.gemini(b.parts("model", b.part_call(id="a")), b.parts("user", b.part_result({}, id="a", name="")))),
        ("openai-responses", b.responses(b.user([b.typed("input_image", image_url=b.URL, detail="")]))),
        ("openai-chat", b.chat(b.user([b.tagged("input_audio", {"data": "QQ==", "format": ""})]))),
        ("openai-chat", b.chat(b.assistant("A", reasoning_details=[b.typed("", text="Hm.")]))),
    ],
)  # fmt: skip
def test_an_empty_string_is_a_value(format, body):
    assert_round_trip(body, format)


@pytest.mark.parametrize("format", MODELS)
def test_keys_that_look_like_hints_are_only_keys(format):
    body = json.loads(json.dumps(REQUESTS[format]["ordinary"]))
    turns = body.get("messages") or body.get("input") or body["contents"]
    for node in (body, *turns):
        node |= {"$role": "x", "$$list": 1, "$as_sent": 5, "$": None, "provider_options": {"a": 1}}
    assert_round_trip(body, format)


@pytest.mark.parametrize("format", MODELS)
def test_a_lone_surrogate_and_a_huge_number_survive(format):
    spelled = json.dumps(REQUESTS[format]["ordinary"]).replace("Weather?", "\\ud83d")
    assert_round_trip({**json.loads(spelled), "seed": 2**80 + 1}, format)


@pytest.mark.parametrize("format", MODELS)
def test_bodies_and_conversations_share_no_mutable_value(format):
    for body in REQUESTS[format].values():
        conversation = cb.read_request(body, format)
        stored, values = conversation.to_json(), _values(conversation)
        written, _ = cb.write_request(conversation, format)
        assert not shares_values(values, [body, written])
        assert conversation.to_json() == stored


def _values(node):
    """The lists and dicts that the objects hold, themselves and not copies."""
    if isinstance(node, list):
        return [node, *map(_values, node)]
    if hasattr(node, "__dataclass_fields__"):
        return [_values(getattr(node, name, None)) for name in node.__dataclass_fields__]
    return node


@pytest.mark.parametrize("format", MODELS)
def test_an_ordinary_request_reads_alike_with_next_to_no_hints(format):
    data = cb.read_request(REQUESTS[format]["ordinary"], format).to_dict()
    source = {"type": "base64", "data": PNG}
    expected = [
        ("system", [b.text("Be brief.")]),
        ("user", [b.text("Weather?"), b.typed("image", source=source, media_type="image/png")]),
        ("assistant", [b.text("Checking."), b.typed("tool_use", id="c1", name="weather", arguments=b.OSLO)]),
        ("tool", [b.typed("tool_result", tool_use_id="c1", content="Rainy")]),
    ]  # fmt: skip
    hints = json.dumps(data).count("provider_options")
    # Gemini notes that the call came unsigned. Where no name tells, a hint tells the format.
    assert hints <= (format not in ("anthropic", "openai-responses")) + (format == "gemini")
    data = without(data, "provider_options", "detail", "tool_name", "strict", "model")
    assert [(m["role"], m["content_blocks"]) for m in data["messages"]] == expected
    assert data["tools"] == [b.typed("function", **b.WEATHER, parameters=SCHEMA)]
    assert data["settings"] == {"max_tokens": 99, "temperature": 0.5}


@pytest.mark.parametrize(
    ("format", "spelled"),
    [
        ("anthropic", {"tool_choice": {"type": "none"}}),
        ("openai-chat", {"tool_choice": "none"}),
        ("openai-responses", {"tool_choice": "none"}),
        ("gemini", {"toolConfig": {"functionCallingConfig": {"mode": "NONE"}}}),
    ],
)
def test_a_ban_on_tools_is_never_loosened(format, spelled):
    conversation = cb.read_request({**REQUESTS[format]["ordinary"], **spelled}, format)
    assert conversation.settings.tool_choice == "none"
    body, _ = cb.write_request(conversation, "anthropic", model=MODELS["anthropic"])
    assert body["tool_choice"] == {"type": "none"}


def test_a_providers_own_blocks_keep_their_place_under_its_prefix():
    conversation = cb.read_request(b.ANTHROPIC["server tools"], "anthropic")
    assert [block["type"] for block in conversation.messages[1].to_dict()["content_blocks"]] == [
        *("reasoning", "anthropic.server_tool_use", "anthropic.web_search_tool_result"),
        *("reasoning", "reasoning", "tool_use"),
    ]


def test_results_without_ids_are_paired_in_order():
    conversation = cb.read_request(b.GEMINI["results"], "gemini")
    ids = [call.id for call in blocks_of(conversation, cb.ToolUseBlock)]
    assert len(set(ids)) == len(b.RESULTS)
    assert [result.tool_use_id for result in blocks_of(conversation, cb.ToolResultBlock)] == ids


def test_bytes_are_stored_as_json():
    document = {"document": {"format": "pdf", "name": "a", "source": {"bytes": b"\xfe\x80"}}}
    redacted = {"reasoningContent": {"redactedContent": b"\xfe\x80"}}
    given = b.bedrock(b.user([b.A, document]), b.assistant([redacted, b.A]))
    stored = json.dumps(cb.read_request(given, "bedrock").to_dict())
    body, _ = cb.write_request(cb.Conversation.from_json(stored), "bedrock")
    assert cb.client_arguments(body, "bedrock") == given
