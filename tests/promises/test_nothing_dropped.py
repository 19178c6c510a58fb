"""Whatever a source sets is in the body, or in a change of its own that names it."""

import copy
import json
import random
import re

import pytest
from tests.formats.support import containers
from tests.promises.corpus import BODIES, EFFORT, MODELS, naming, nodes, write
from tests.shared_data import PROVIDERS
from tests.switching.build import OPENAI, PNG, codes, exchange, resolve, result, talk, tool, user
from tests.switching.histories import history

import contentblocks as cb

KEY, WORDS = "novel_key", "novel-words"
SETTINGS = {
    "max_tokens": 77,
    "temperature": 0,
    "top_p": 0,
    "stop": ["END"],
    "tool_choice": "none",
    "allowed_tools": ["clock"],
    "parallel_tool_calls": False,
    "response_format": cb.ResponseFormat("json"),
}


def with_a_new_key(format, count):
    """Conversations read from samples in which one object has a key that no format has."""
    rng = random.Random(format)
    for _ in range(count * EFFORT):
        body = copy.deepcopy(rng.choice(BODIES[format]))
        holder = rng.choice([each for each in containers(body) if type(each) is dict])
        holder[KEY] = rng.choice([False, 0, WORDS, {"inner": WORDS}])
        try:
            yield body, cb.read_request(body, format)
        except cb.FormatError:
            continue


def names_it(change, document):
    """Whether the change is about the new key, or about one thing that holds it."""
    try:
        held = resolve(document, change.path)
    except LookupError:
        return False
    if change.path.endswith("/cache_control"):  # A mark's other keys stand beside it.
        held = resolve(document, change.path.removesuffix("/cache_control"))
    is_a_whole = re.fullmatch(r"|.*/provider_options(/[^/]+)?", change.path)
    return KEY in change.path or (not is_a_whole and KEY in json.dumps(held))


@pytest.mark.parametrize("source", MODELS)
def test_a_new_key_is_sent_or_listed(source):
    for given, conversation in with_a_new_key(source, 60):
        document = conversation.to_dict()
        assert KEY in json.dumps(document)
        if KEY in str([message.metadata for message in conversation.messages]):
            continue  # It is the application's own.
        for format in MODELS:
            body, changes = write(conversation, format)
            listed = [change for change in changes if names_it(change, document)]
            with naming(format, given, changes):
                assert KEY in json.dumps(body) or any(c.kind != "adapted" for c in listed)


@pytest.mark.parametrize("format", MODELS)
def test_an_option_of_the_targets_own_is_sent_or_listed_wherever_it_stands(format):
    for seed in range(6 * EFFORT):
        conversation = history(seed)
        holders = [each for each in nodes(conversation) if hasattr(each[1], "provider_options")]
        for path, node in holders:
            node.provider_options = {format: {KEY: 1}}
            body, changes = write(conversation, format)
            listed = [
                c for c in changes if c.kind != "adapted" and names_it(c, conversation.to_dict())
            ]
            assert KEY in json.dumps(body) or listed, (seed, path)
            node.provider_options = None


@pytest.mark.parametrize("format", MODELS)
@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_changes_the_body_or_is_listed(format, name):
    plain = talk(user("Go."), tools=[tool(), tool("clock")])
    changed = talk(user("Go."), tools=[tool(), tool("clock")], **{name: SETTINGS[name]})
    body, changes = write(changed, format)
    assert body != write(plain, format)[0] or f"/settings/{name}" in [c.path for c in changes]


@pytest.mark.parametrize("source", MODELS)
def test_unknown_content_is_sent_or_lost(source):
    blocks = (
        cb.OtherBlock(f"{source}.novel", {"text": WORDS}),
        cb.OtherBlock(f"{source}.novel_tool_result", {"content": WORDS}),
        cb.TextBlock("A", provider_options={source: {KEY: WORDS}}),
    )
    for block in blocks:
        for kind in (cb.SystemMessage, cb.UserMessage, cb.AssistantMessage):
            for format in PROVIDERS:
                conversation = talk(kind([block]), user("Go."))
                if cb.is_valid(conversation.to_dict()):
                    body, changes = write(conversation, format)
                    assert WORDS in json.dumps(body) or "lost" in [c.kind for c in changes], format


@pytest.mark.parametrize("source", MODELS)
def test_the_texts_of_every_sample_are_sent_or_lost(source):
    for given in BODIES[source]:
        conversation, words = cb.read_request(given, source), {}
        for path, node in nodes(conversation):
            if type(node) in (cb.TextBlock, cb.RefusalBlock):
                node.text = words[path] = f"text{len(words)}x"
            elif type(node) is cb.ToolUseBlock:
                words[path] = f"argument{len(words)}x"
                node.arguments = {"a": words[path]}
        for format in MODELS:
            body, changes = write(conversation, format)
            lost = tuple(change.path + "/" for change in changes if change.kind == "lost")
            for path, word in words.items():
                assert word in json.dumps(body) or (path + "/").startswith(lost), (format, given)


@pytest.mark.parametrize("value", [False, True])
@pytest.mark.parametrize("formats", [OPENAI, OPENAI[::-1]])
def test_store_reaches_both_of_openais_formats(formats, value):
    source, format = formats
    body, _ = cb.convert_request({**BODIES[source][0], "store": value}, source, format)
    assert body["store"] is value


def test_lossy_takes_the_codes_that_are_allowed():
    conversation = talk(user("Go.", cb.OtherBlock("chart")), options={"openai-chat": {"n": 2}})
    with pytest.raises(cb.LossError, match=re.escape('lossy=["vital-option"]')) as caught:
        cb.write_request(conversation, "gemini", lossy=["unsupported-type"])
    assert [change.path for change in caught.value.changes] == ["/provider_options/openai-chat/n"]
    allowed = cb.write_request(conversation, "gemini", lossy={"unsupported-type", "vital-option"})
    assert allowed == cb.write_request(conversation, "gemini", lossy=True)


@pytest.mark.parametrize("source", MODELS)
def test_converting_gives_what_reading_and_writing_give(source):
    for body in BODIES[source]:
        before, conversation = copy.deepcopy(body), cb.read_request(body, source)
        for format, model in MODELS.items():
            converted = cb.convert_request(body, source, format, model=model, lossy=True)
            assert converted == write(conversation, format), (format, body)
            assert {*map(id, containers(converted[0]))}.isdisjoint(map(id, containers(body)))
        assert cb.convert_request(body, source, source) == (body, [])
        assert body == before


@pytest.mark.parametrize("format", MODELS)
def test_a_results_own_name_is_sent_or_listed(format):
    body, changes = write(talk(*exchange(result("a", tool_name="another"))), format)
    assert "another" in json.dumps(body) or any(c.path.endswith("/tool_name") for c in changes)


def test_namespaces_whose_tools_share_a_name_are_a_loss():
    function = {"type": "function", "name": "find", "parameters": {"type": "object"}}
    tools = [{"type": "namespace", "name": name, "tools": [function]} for name in ("crm", "shop")]
    with pytest.raises(cb.LossError, match="/tools/1"):
        cb.convert_request({"input": "Go.", "tools": tools}, "openai-responses", "gemini")


def test_a_generated_image_is_a_call_and_its_result():
    drawn = {
        "type": "image_generation_call",
        "id": "ig",
        "revised_prompt": "A heron",
        "result": PNG,
    }
    body = {"input": [{"role": "user", "content": "Draw."}, drawn]}
    sent, _ = cb.convert_request(body, "openai-responses", "anthropic", model=MODELS["anthropic"])
    _, asked, answered = (turn["content"][0] for turn in sent["messages"])
    assert (asked["input"], answered["content"][0]["type"]) == ({"prompt": "A heron"}, "image")


@pytest.mark.parametrize("is_approved", [True, False])
def test_a_denial_of_the_ai_sdk_is_a_loss(is_approved):
    answer = {"type": "tool-approval-response", "approvalId": "a", "approved": is_approved}
    conversation = cb.read_request([{"role": "tool", "content": [answer]}], "ai-sdk")
    assert bool(codes(write(conversation, "anthropic")[1], "lost")) != is_approved
