"""The formats of frameworks and data sets, on their JSON. `tests/interop` has the real packages."""

import json
import re

import jsonschema_rs
import pytest
from tests.frameworks import samples
from tests.frameworks.facts import SIGNED, agent_turns, facts
from tests.shared_data import PROVIDERS, exchanges, shared
from tests.switching.histories import history

import contentblocks as cb

# These keep the fields that they have no place for in a note.
WITH_NOTES = ("langchain", "pydantic-ai", "otel")
CASES = [(format, body) for format, bodies in samples.BODIES.items() for body in bodies]


def through(conversation, format):
    body, _ = cb.write_request(conversation, format, lossy=True)
    return cb.read_request(json.loads(json.dumps(body)), format)


def without_spellings(conversation):
    """Without what only says how a format spelled it."""
    plain = cb.Conversation.from_json(conversation.to_json())
    for _, node in cb.objects_in(plain):
        for format in WITH_NOTES if getattr(node, "provider_options", None) else ():
            node.provider_options.pop(format, None)
        if getattr(node, "provider_options", None) == {}:
            node.provider_options = None
    return plain


@pytest.mark.parametrize(("format", "body"), CASES)
def test_a_body_comes_back_as_it_was(format, body):
    conversation = cb.Conversation.from_json(cb.read_request(body, format).to_json())
    assert cb.write_request(conversation, format) == (body, [])
    assert format in cb.detect_format(body)


@pytest.mark.parametrize("issuer", SIGNED)
@pytest.mark.parametrize("format", WITH_NOTES)
def test_signatures_marks_flags_ids_and_metadata_are_kept(format, issuer):
    given = agent_turns(*SIGNED[issuer])
    assert cb.write_request(given, format)[1] == []
    assert without_spellings(through(given, format)) == given


@pytest.mark.parametrize("format", WITH_NOTES)
def test_messy_histories_keep_what_they_say(format):
    for seed in range(60):
        given = history(seed)
        for _, block in cb.walk(given):
            block.cache_control = None  # One on a block that is left out moves.
        wanted = [each for each in facts(given) if type(each) is str or len(each) == 4]
        found = facts(through(given, format))
        texts_and_reasoning = [
            each for each in wanted if type(each) is str or type(each[3]) is not bool
        ]
        assert all(each in found for each in texts_and_reasoning), seed


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("format", ["langchain", "pydantic-ai"])
def test_recorded_requests_keep_their_texts_calls_and_signatures(format, provider):
    for row in exchanges(provider)[::3]:
        given = cb.read_request(row["request"], provider, model=row.get("model"))
        assert facts(through(given, format)) == facts(given)


@pytest.mark.parametrize(
    ("format", "index", "target", "model", "signature"),
    [
        ("langchain", 0, "anthropic", "claude-sonnet-4-5", "c2ln"),
        ("langchain", 1, "openai-responses", "gpt-5", "ZW5j"),
        ("langchain", 3, "gemini", "gemini-3-pro-preview", "Y2Fs"),
        ("pydantic-ai", 0, "anthropic", "claude-sonnet-4-5", "c2ln"),
        ("pydantic-ai", 1, "gemini", "gemini-3-pro-preview", "dGV4"),
    ],
)
def test_a_signature_goes_to_its_issuer_and_to_no_other(format, index, target, model, signature):
    body = samples.BODIES[format][index]
    assert signature in json.dumps(
        cb.convert_request(body, format, target, model=model, lossy=True)[0]
    )
    other, _ = cb.convert_request(body, format, "openai-chat", model="deepseek-chat", lossy=True)
    assert signature not in json.dumps(other)


def test_an_agents_instructions_are_a_system_message():
    body, _ = cb.convert_request(
        samples.PYDANTIC_AI[0], "pydantic-ai", "anthropic", model="claude-sonnet-4-5"
    )
    assert [each["text"] for each in body["system"]] == ["Be brief.", "Answer in French."]


@pytest.mark.parametrize("format", samples.BODIES)
def test_an_edit_shows_in_every_copy_that_the_format_has(format):
    words = re.compile("Hm|brief")
    assert words.search(json.dumps(samples.BODIES[format]))
    for body in samples.BODIES[format]:
        edited = cb.map_text(cb.read_request(body, format), lambda text: words.sub("Ah", text))
        assert not words.search(json.dumps(cb.write_request(edited, format)[0]))


def test_a_note_that_an_edit_has_outdated_is_listed_and_not_applied():
    body, _ = cb.write_request(agent_turns(*SIGNED["two"]), "langchain")
    del body[2]["data"]["content"][:2]
    sent, changes = cb.convert_request(
        body, "langchain", "openai-chat", model="grok-4", vendor="xai"
    )
    assert "eGFp" not in json.dumps(sent)
    assert any(change.path.endswith("response_metadata/contentblocks") for change in changes)


@pytest.mark.parametrize("format", ["pydantic-ai", "otel"])
def test_a_tools_json_never_becomes_a_file(format):
    value = [{"kind": "image-url", "type": "uri", "url": samples.URL, "uri": samples.URL}]
    given = agent_turns()
    given.messages[-1].content_blocks = [cb.ToolResultBlock("c1", "", result=value)]
    assert through(given, format).messages[-1].content_blocks[0].result == value


def test_what_is_written_is_valid_under_opentelemetrys_schema():
    schema = json.loads(shared("data/schemas/otel-input-messages.json").read_text())
    validator = jsonschema_rs.validator_for(schema)
    for seed in range(40):
        validator.validate(cb.write_request(history(seed), "otel", lossy=True)[0])


def test_opentelemetrys_output_messages_are_a_reply():
    body = [samples.said("assistant", samples.text("Hi"), finish_reason="tool_call")]
    reply = cb.read_response(body, "otel")
    assert reply == cb.Response(cb.assistant_message("Hi"), "tool_use")
    assert cb.write_response(reply, "otel") == (body, [])
    with pytest.raises(cb.FormatError, match="2 replies"):
        cb.read_response(body * 2, "otel")


def test_the_shared_sharegpt_rows_come_back_and_their_calls_are_paired():
    for row in json.loads(shared("data/files/sharegpt.json").read_text()):
        conversation = cb.read_request(row, "sharegpt")
        assert cb.write_request(conversation, "sharegpt") == (row, [])
        assert cb.check(conversation, "openai-chat", model="gpt-4.1") == []


def test_a_rows_pictures_are_never_left_behind_without_a_word():
    row = {"messages": [{"role": "user", "content": "<image>Who?"}], "images": ["1.jpg"]}
    assert cb.detect_format(row)[0] == "huggingface"
    with pytest.raises(cb.LossError, match="images"):
        cb.convert_request(row, "huggingface", "openai-chat", model="gpt-4.1")


def test_results_are_put_in_the_order_of_their_calls_where_nothing_else_pairs_them():
    calls = [cb.ToolUseBlock(name, name, {}) for name in "ab"]
    results = [cb.ToolResultBlock(name, name.upper()) for name in "ba"]
    given = cb.Conversation(
        [cb.user_message("Go"), cb.AssistantMessage(calls), cb.ToolMessage(results)]
    )
    row, _ = cb.write_request(given, "sharegpt")
    assert [turn["value"] for turn in row["conversations"][2:]] == ["A", "B"]


@pytest.mark.parametrize(
    ("format", "body", "path"),
    [
        ("langchain", [{"type": "remove", "data": {"id": "1"}}], "/0/type"),
        ("langchain", [samples.lc("human", [{"type": "text"}])], "/0/data/content/0/text"),
        ("pydantic-ai", [samples.request(samples.part("user-prompt", 5))], "/0/parts/0/content"),
        ("otel", [samples.said("critic")], "/0/role"),
        ("huggingface", {"messages": [], "tools": "[oops"}, "/tools"),
        (
            "sharegpt",
            {"conversations": samples.turns(("function_call", "f()"))},
            "/conversations/0/value",
        ),
    ],
)
def test_bad_input_is_refused_with_its_place(format, body, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.read_request(body, format)
    assert caught.value.path == path


def test_what_langchain_keeps_beside_a_block_reaches_the_provider():
    body, _ = cb.convert_request(
        samples.LANGCHAIN[4], "langchain", "anthropic", model="claude-sonnet-4-5"
    )
    [document], (search, _), [result] = (turn["content"] for turn in body["messages"])
    assert (document["title"], document["cache_control"]) == ("a.pdf", samples.MARK)
    assert search == {
        "type": "server_tool_use",
        "id": "s1",
        "name": "web_search",
        "input": {"q": 1},
    }
    assert json.loads(result["content"]) == [{"url": samples.URL}]


def test_one_observation_can_answer_several_calls():
    results = cb.read_request(samples.SHAREGPT[2], "sharegpt").messages[-1].content_blocks
    assert [(each.content, each.result) for each in results] == [("F", None), ("", {"g": 1})]


def test_a_generated_picture_is_no_loss():
    picture = samples.PICTURE | {"identifier": "f0", "vendor_metadata": None}
    body = [
        samples.request(samples.part("user-prompt", "Draw.")),
        samples.response(samples.part("file", picture)),
    ]
    assert cb.convert_request(body, "pydantic-ai", "gemini", model="gemini-2.5-pro")[1] == []


@pytest.mark.parametrize("media_type", [None, "", "AUDIO/wav"])
def test_a_recording_that_only_its_address_shows_is_a_part_of_a_template(media_type):
    recording = cb.FileBlock(cb.UrlSource("https://example.com/a.mp3"), media_type)
    row, _ = cb.write_request(cb.Conversation([cb.user_message(recording)]), "huggingface")
    assert row["messages"][0]["content"] == [{"type": "audio", "url": "https://example.com/a.mp3"}]


def test_what_a_provider_put_on_its_text_goes_back_to_it_from_langchain():
    body, _ = cb.convert_request(samples.CITED, "langchain", "anthropic", model="claude-sonnet-4-5")
    assert body["messages"][1]["content"][0]["citations"] == [samples.CITATION]
    body, _ = cb.convert_request(samples.PHASED, "langchain", "openai-responses", model="gpt-5.4")
    assert body["input"][1] == {"role": "assistant", "content": "So.", "phase": "commentary"}
