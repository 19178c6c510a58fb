"""Reasoning goes only to its issuer, and the names of models and tools mean what they did."""

import itertools
import json
import random

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.promises.corpus import BODIES, EFFORT, MODELS, write
from tests.shared_data import PROVIDERS
from tests.switching.build import codes, talk, tool, user

import contentblocks as cb

SIGNATURE = "c2lnbmVk"
SIGNED_REPLIES = {
    "anthropic": lambda model: r.anthropic(b.thinking("Hm.", SIGNATURE), b.text("A"), model=model),
    "openai-chat": lambda model: r.chat(
        model=model, reasoning_details=[b.typed("reasoning.encrypted", data=SIGNATURE)]
    ),
    "openai-responses": lambda model: r.responses(
        b.item_reasoning(id="rs_1", encrypted_content=SIGNATURE),
        r.message_item(b.said("A")),
        model=model,
    ),
}
ENDPOINTS = [
    *((format, MODELS[format], None) for format in PROVIDERS if format != "bedrock"),
    *itertools.product(
        SIGNED_REPLIES, ["acme/chat", "zenith/chat", "custom:a", "custom:b"], [None]
    ),
    *itertools.product(SIGNED_REPLIES, ["open-weights-3"], ["acme", "zenith"]),
]
CALLS = {
    "anthropic": lambda name: r.anthropic(b.typed("tool_use", id="c1", name=name, input={})),
    "openai-chat": lambda name: r.chat(None, tool_calls=[b.call(function={"name": name})]),
    "openai-responses": lambda name: r.responses(b.item_call() | {"name": name}),
    "gemini": lambda name: r.gemini({"functionCall": {"name": name}}),
    "bedrock": lambda name: r.bedrock({"toolUse": {"toolUseId": "c1", "name": name, "input": {}}}),
    "ollama": lambda name: r.ollama("", tool_calls=[{"function": {"name": name, "arguments": {}}}]),
}


@pytest.mark.parametrize("issuer", [each for each in ENDPOINTS if each[0] in SIGNED_REPLIES])
def test_a_signature_goes_to_no_other_vendor(issuer):
    format, model, vendor = issuer
    reply = cb.read_response(SIGNED_REPLIES[format](model), format, vendor=vendor)
    conversation = talk(user("Go."), reply.message, user("More."))
    for endpoint in ENDPOINTS:
        body, _ = cb.write_request(conversation, endpoint[0], model=endpoint[1], vendor=endpoint[2])
        are_both_openais = {model, endpoint[1]} == {"gpt-4.1", "gpt-5"}
        if endpoint == issuer:
            assert SIGNATURE in json.dumps(body)
        elif not are_both_openais and (vendor is None or vendor != endpoint[2]):
            assert SIGNATURE not in json.dumps(body), endpoint


@pytest.mark.parametrize(("source", "format"), list(itertools.permutations(PROVIDERS, 2)))
@pytest.mark.parametrize("is_known", [True, False])
def test_a_models_name_is_listed_for_another_provider(source, format, is_known):
    model = MODELS[source] if is_known else "unheard-of-1"
    body = {key: value for key, value in BODIES[source][0].items() if "model" not in key}
    conversation = cb.read_request(body, source, model=model)
    _, changes = cb.write_request(conversation, format, lossy=True)
    is_same_provider = is_known and {source, format} == {"openai-chat", "openai-responses"}
    assert ("foreign-model" in codes(changes)) != is_same_provider
    assert "foreign-model" not in codes(write(conversation, format)[1])


def test_a_models_name_is_listed_for_another_vendor_of_the_same_format():
    body = b.chat(model="acme-1")
    for vendor, expected in (("acme", []), ("openai", ["foreign-model"])):
        options = {"source_vendor": "acme", "vendor": vendor}
        assert (
            codes(cb.convert_request(body, "openai-chat", "openai-chat", **options)[1]) == expected
        )


def sent_names(conversation, format):
    sent = cb.read_request(write(conversation, format)[0], format)
    return [each.name for each in sent.tools]


@pytest.mark.parametrize("format", PROVIDERS)
def test_a_replys_call_has_the_name_that_the_caller_gave(format):
    rng, pieces = random.Random(format), [".", "/", " ", "é", "_", "_x2E_", "a", "7", "-", "😀"]
    for _ in range(40 * EFFORT):
        short = {"".join(rng.choices(pieces, k=rng.randint(1, 4))) for _ in range(4)}
        names = [*sorted(short), "files." * 30 + "read", "files." * 30 + "write"]
        conversation = talk(user("Go."), tools=[tool(name) for name in names])
        for name, sent in zip(names, sent_names(conversation, format), strict=True):
            request = None if name in short else conversation
            reply = cb.read_response(CALLS[format](sent), format, request=request)
            assert reply.message.tool_calls[0].name == name


def test_a_streams_call_has_the_name_that_the_caller_gave():
    (sent,) = sent_names(talk(user("Go."), tools=[tool("files.read")]), "openai-chat")
    reader = cb.StreamReader("openai-chat")
    (delta,) = reader.feed(r.chunk({"tool_calls": [b.call(function={"name": sent})]}))
    assert delta.name == reader.finish().message.tool_calls[0].name == "files.read"
