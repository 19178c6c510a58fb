"""Whether a provider would take a body: its SDK's types, and its rules on order and ids."""

import functools
import json
import re
from collections.abc import Iterator

import botocore.session
import botocore.validate
import ollama
import pytest
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from google.genai import types as genai
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter
from tests.switching import wire
from tests.switching.build import CLAUDE, MODELS, PLACEHOLDER, TARGETS

import contentblocks as cb

_CALL_IDS = {
    "anthropic": r"[A-Za-z0-9_-]+",
    "openai-chat": r"(?s).{1,40}",
    "openai-responses": r"(?s).{1,64}",
    "bedrock": r"[A-Za-z0-9_.:-]{1,64}",
}
_REQUESTS = {
    "anthropic": MessageCreateParamsNonStreaming,
    "openai-chat": CompletionCreateParamsNonStreaming,
    "openai-responses": ResponseCreateParamsNonStreaming,
}
# Keys that servers take and the SDKs' types lack.
_UNTYPED = {"temperature", "top_p", "reasoning", "reasoning_content", "extra_content"}

each_target = pytest.mark.parametrize("format", TARGETS)


def write(conversation, format, model=None, **options):
    """`write_request`, for the format's usual model, with the body held to the provider's rules."""
    body, changes = cb.write_request(conversation, format, model=model or MODELS[format], **options)
    assert_legal(format, {key: value for key, value in body.items() if key != "stream"})
    return body, changes


def assert_legal(format, body):
    body = json.loads(json.dumps(body))
    assert not re.search(r'"\$(?!ref|defs|schema)\w+":|"provider_options"', json.dumps(body))
    _TYPE_CHECKS.get(format, _typed_dicts)(format, body)
    found = wire.parts(format, body)
    _assert_pairing(format, found)
    if format in CLAUDE:
        _assert_claude_rules(format, body, found)
    if format == "gemini":
        _assert_gemini_rules(body, found)
    if format == "bedrock":
        _assert_converse_rules(body, found)


@functools.cache
def _adapter(format):
    return TypeAdapter(_REQUESTS[format])


def _typed_dicts(format, body):
    if format == "openai-responses":
        body = {**body, "input": [_as_the_sdk_wants(item) for item in body["input"]]}
    if "mistral" in body["model"]:
        body = {**body, "messages": [_without_thinking(message) for message in body["messages"]]}
    extra = _UNTYPED | ({"cache_control"} if "/" in body["model"] else set())
    _assert_kept(body, _adapter(format).validate_python(body), extra)


def _without_thinking(message):
    """Mistral has a part that OpenAI's types lack."""
    if not isinstance(message["content"], list):
        return message
    return {**message, "content": [p for p in message["content"] if p["type"] != "thinking"]}


def _as_the_sdk_wants(item):
    """The Responses types require a few keys that the server does not."""
    if item.get("type") == "reasoning":
        return {"id": "rs_0", **item}
    for key in ("content", "output"):
        if isinstance(item.get(key), list):
            defaults = {"input_image": {"detail": "auto"}, "output_text": {"annotations": []}}
            item = {**item, key: [defaults.get(part["type"], {}) | part for part in item[key]]}
    if item.get("role") == "assistant" and isinstance(item["content"], list):
        assert {part["type"] for part in item["content"]} <= {"output_text", "refusal"}
        return {"type": "message", "id": "msg_0", "status": "completed", **item}
    return item


def _assert_kept(given, validated, extra):
    """Pydantic checks an iterable only as it is consumed, and drops the keys it does not know."""
    if isinstance(validated, Iterator | list):
        for pair in zip(given, validated, strict=True):
            _assert_kept(*pair, extra)
    elif isinstance(validated, dict):
        assert given.keys() - validated.keys() <= extra
        for key in validated:
            _assert_kept(given[key], validated[key], extra)


def _gemini_types(format, body):
    text = json.dumps(body).replace(PLACEHOLDER, "c2ln")
    fields = json.loads(text)
    for content in fields.pop("contents"):
        genai.Content.model_validate_json(json.dumps(content))
    config = fields.pop("generationConfig", {}) | fields
    genai.GenerateContentConfig.model_validate_json(json.dumps(config))


@functools.cache
def _converse():
    service = botocore.session.get_session().get_service_model("bedrock-runtime")
    return service.operation_model("Converse").input_shape


def _converse_types(format, body):
    botocore.validate.validate_parameters({"modelId": "m", **body}, _converse())


def _ollama_types(format, body):
    assert body.keys() <= {"model", "messages", "tools", "options", "format", "think"}
    for message in cb.client_arguments(body, format)["messages"]:
        images = [ollama.Image(value=image) for image in message.pop("images", [])]
        role = ollama.Message(**message, images=images).role
        assert role in ("system", "user", "assistant", "tool")


_TYPE_CHECKS = {"gemini": _gemini_types, "bedrock": _converse_types, "ollama": _ollama_types}


def _assert_pairing(format, found):
    """Each step's calls are answered before anything else is said, and only those are."""
    asked = [part.key for part in found if part.kind == "call"]
    if format in _CALL_IDS:
        assert all(re.fullmatch(_CALL_IDS[format], call_id) for call_id in asked)
        assert len(set(asked)) == len(asked)
    waiting, answering, step = [], None, None
    for part in found:
        if part.kind == "result":
            assert part.key in waiting, "a result answers no open call"
            if format in ("gemini", "ollama"):
                assert part.key == waiting[0], "results are paired by order"
            if format in (*CLAUDE, "gemini"):
                assert answering in (None, part.turn), "the results are split over turns"
            waiting.remove(part.key)
            answering = part.turn if waiting else None
        elif waiting and part.kind != "mark":
            same_step = part.turn == step or format not in ("openai-chat", "ollama")
            assert part.role == "assistant" and same_step and answering is None, "unanswered"
        if part.kind == "call":
            waiting.append(part.key)
            step = part.turn
    assert not waiting, "a call has no result"


def _assert_claude_rules(format, body, found):
    messages = body["messages"]
    assert messages and all(message["content"] for message in messages)
    assert all(part.key.strip() for part in found if part.kind == "text")
    for part in found:
        if part.kind == "result":
            result = part.wire.get("toolResult", part.wire)
            content = result.get("content", "")
            assert content != [] and (content or not result.get("is_error"))
            assert isinstance(content, str) or all(p.get("text", "-").strip() for p in content)
        if part.kind == "reasoning":
            assert "cache_control" not in part.wire
            assert format == "bedrock" or part.wire.get("signature") or part.wire.get("data")
    roles = "".join(message["role"][0] for message in messages)
    assert not re.search("^s|as|su", roles), "a system message is out of place"
    lifetimes = [mark.get("ttl", "5m") for mark in wire.marks(body)]
    assert len(lifetimes) <= 4 and lifetimes == sorted(lifetimes)


def _assert_gemini_rules(body, found):
    roles = [content["role"] for content in body["contents"]]
    assert roles and all(content["parts"] for content in body["contents"])
    assert all(p.key or "thoughtSignature" in p.wire for p in found if p.kind == "text")
    for part in found:
        if part.kind == "call":
            assert part.turn > 0 and roles[part.turn - 1] == "user"
        if part.kind == "result":
            response = part.wire["functionResponse"]
            assert response["name"] and '"$ref":' not in json.dumps(response["response"])
            assert {other.kind for other in found if other.turn == part.turn} == {"result"}
    assert body.get("tools") or "toolConfig" not in body


def _assert_converse_rules(body, found):
    assert "toolConfig" in body or all(part.kind != "call" for part in found)
    for entry in body.get("toolConfig", {}).get("tools", []):
        assert re.fullmatch(r"[\w-]{1,64}", entry.get("toolSpec", {"name": "x"})["name"], re.ASCII)
    for _, entries in wire.turns("bedrock", body):
        for before, entry in zip([None, *entries], entries, strict=False):
            if "cachePoint" in entry:
                assert before and not {"cachePoint", "reasoningContent", "video"} & before.keys()
                assert before.get("document", {}).get("format") in (None, "pdf")
        assert any("text" in e for e in entries) or not any("document" in e for e in entries)
    for part in found:
        assert part.role == "user" or not {"image", "document"} & part.wire.keys()
    nested = [p.wire["toolResult"]["content"] for p in found if p.kind == "result"]
    entries = [part.wire for part in found] + [entry for each in nested for entry in each]
    names = [entry["document"]["name"] for entry in entries if "document" in entry]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[A-Za-z0-9()\[\]-]+( [A-Za-z0-9()\[\]-]+)*", name) for name in names)
