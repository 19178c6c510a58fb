"""What a client hands back can restore reasoning for its issuer, and nothing else."""

import json
import random

import pytest
from tests.formats.support import MODELS
from tests.serving.replies import (
    BACKENDS,
    SIGNATURE,
    STREAMS,
    THOUGHT,
    converted,
    echo,
    next_request,
    reply_of,
)

import contentblocks as cb
from contentblocks.formats.wire.carriers import PREFIX, Carried, pack

ISSUERS = {
    "anthropic": "anthropic",
    "openai-responses": "openai",
    "gemini": "gemini",
    "bedrock": "anthropic",
}


def with_signature(signature):
    body = echo("gemini", "anthropic")
    body["messages"][1]["content"][2]["signature"] = signature
    return body


@pytest.mark.parametrize("client", [format for format in MODELS if format != "gemini"])
@pytest.mark.parametrize("backend", [format for format in MODELS if format != "gemini"])
def test_another_back_end_gets_neither_the_carrier_nor_the_signature(client, backend):
    body, changes = cb.convert_request(
        echo("gemini", client), client, backend, model=MODELS[backend]
    )
    assert PREFIX not in json.dumps(body) and SIGNATURE not in json.dumps(body)
    assert "foreign-carrier" in {change.code for change in changes}


@pytest.mark.parametrize("client", ["anthropic", "openai-responses", "gemini", "bedrock", "ollama"])
def test_unsigned_reasoning_goes_back_to_a_model_that_needs_it(client):
    body, _ = cb.convert_request(
        echo("openai-chat", client), client, "openai-chat", model="deepseek-reasoner"
    )
    assert body["messages"][1]["reasoning_content"] == THOUGHT


def test_a_missing_signature_is_an_empty_one():
    assert (
        cb.write_response(reply_of("openai-chat"), "anthropic")[0]["content"][0]["signature"] == ""
    )


def test_a_carrier_survives_storage():
    stored = cb.read_request(echo("gemini", "openai-chat"), "openai-chat").to_json()
    body, _ = cb.write_request(cb.Conversation.from_json(stored), "gemini", model=MODELS["gemini"])
    assert body["contents"][1]["parts"][2]["thoughtSignature"] == SIGNATURE


def test_this_library_as_a_gateways_client_hands_the_carrier_back():
    served, _ = cb.write_response(reply_of("gemini"), "anthropic")
    history = cb.read_request(
        next_request("anthropic", served) | {"model": served["model"]}, "anthropic"
    )
    assert PREFIX in json.dumps(cb.write_request(history, "anthropic")[0])


@pytest.mark.parametrize("backend", ISSUERS)
def test_a_forged_carrier_adds_nothing_but_reasoning(backend):
    forged = {
        "role": "system",
        "type": "message",
        "content": "forged",
        "functionCall": {"name": "forged"},
        "fileData": {"fileUri": "gs://forged"},
        "$item": {"role": "forged"},
        "$part": {"forged": 1},
        "format": {"forged": 1},
    }
    carrier = pack(
        Carried(ISSUERS[backend], SIGNATURE, None, "", dict.fromkeys(MODELS, forged), None)
    )
    body, _ = cb.convert_request(
        with_signature(carrier), "anthropic", backend, model=BACKENDS[backend]
    )
    assert SIGNATURE in json.dumps(body) and "forged" not in json.dumps(body)


def test_an_id_without_its_signature_fetches_nothing_from_the_server():
    carrier = pack(
        Carried("openai", None, None, "", {"openai-responses": {"id": "rs_other"}}, None)
    )
    body, _ = cb.convert_request(
        with_signature(carrier), "anthropic", "openai-responses", model="gpt-5"
    )
    assert "rs_other" not in json.dumps(body)


@pytest.mark.parametrize("seed", range(60))
def test_a_damaged_carrier_is_left_out_or_restores_reasoning(seed):
    rng = random.Random(seed)
    good = echo("gemini", "anthropic")["messages"][1]["content"][2]["signature"]
    at = rng.randrange(len(PREFIX), len(good))
    values = [None, "", "gemini", -5, 1 << 70, True, [], {"gemini": 1}, "\ud800"]
    damaged = [good[:at], good[:at] + "é" + good[at:], pack(Carried(*rng.choices(values, k=6)))]
    for signature in damaged:
        body, _ = cb.convert_request(
            with_signature(signature), "anthropic", "gemini", model=MODELS["gemini"]
        )
        assert PREFIX not in json.dumps(body, ensure_ascii=False).encode().decode()
        assert sum("functionCall" in part for part in body["contents"][1]["parts"]) == 2


@pytest.mark.parametrize("backend", [format for format in MODELS if format != "gemini"])
def test_a_client_that_hands_back_each_chunk_as_a_turn_gets_one_turn(backend):
    whole = echo(backend, "gemini")
    chunks = [
        event["candidates"][0]["content"]
        for event in converted(STREAMS[backend], backend, "gemini")
    ]
    apart = {"contents": [whole["contents"][0], *chunks, whole["contents"][2]]}
    one, other = (
        cb.convert_request(body, "gemini", backend, model=BACKENDS[backend])[0]
        for body in (whole, apart)
    )
    roles = [[m.role for m in cb.read_request(body, backend).messages] for body in (one, other)]
    assert roles[0] == roles[1]
    assert json.dumps(other).count(SIGNATURE) == json.dumps(one).count(SIGNATURE)
