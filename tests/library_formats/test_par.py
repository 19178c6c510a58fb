import json

import pytest
from tests.library_formats.samples import (
    PAR,
    every_block,
    par_image,
    par_message,
    par_text,
    round_trip,
    summary,
)
from tests.shared_data import shared

import contentblocks as cb

KEYS = {"role", "tool_calls", "tool_call_id", "name"}


def observed(pattern):
    paths = sorted(shared("data/seed-systems/par-observed").glob(pattern))
    assert paths
    return [json.loads(path.read_bytes()) for path in paths]


def test_files_that_par_wrote_come_back():
    for body in observed("*-messages.json"):
        round_trip(body, "par")
        round_trip({"messages": body, "metadata": [["key", 1]]}, "par")


def test_what_the_engine_wrote_is_what_we_write_without_hints():
    for body in observed("0.10.0-[oa][pn]*-messages.json"):
        conversation = cb.read_request(body, "par")
        assert "provider_options" not in conversation.to_json()


@pytest.mark.parametrize("version", PAR)
def test_a_file_goes_back_in_its_generation(version):
    conversation = round_trip(PAR[version], "par", model="claude-sonnet-4-5")
    conversation.messages.append(cb.UserMessage([cb.TextBlock("More.")]))
    body, _ = cb.write_request(conversation, "par")
    assert body[-1].keys() == body[0].keys()


def test_generations_may_be_mixed_in_one_file():
    mixed = [message for body in PAR.values() for message in body]
    body, _ = cb.write_request(round_trip(mixed, "par"), "par", version="0.10")
    assert {frozenset(message) for message in body} == {frozenset(PAR["0.10"][0])}


def test_fields_become_blocks():
    _, reply, answer = cb.read_request(PAR["0.10"], "par").messages
    call = cb.ToolUseBlock("c1", "calc", {"x": 6})
    assert reply == cb.AssistantMessage([cb.ReasoningBlock("Hm."), call])
    (result,) = answer.content_blocks
    assert (result.tool_use_id, result.content, result.cache_control.ttl) == ("c1", "42", "1h")


def test_results_are_lifted_out_of_a_user_message():
    messages = cb.read_request(PAR["0.6.4"], "par").messages
    assert [m.role for m in messages] == ["user", "assistant", "tool", "user", "assistant"]


def test_a_block_in_a_role_that_we_forbid_is_kept():
    conversation = round_trip(
        [par_message("System", par_image(), ["Audio_block", {"a": 1}])], "par"
    )
    names = [block.type_name for block in conversation.messages[0].content_blocks]
    assert names == ["par.Image_block", "par.Audio_block"]


@pytest.mark.parametrize(
    ("version", "keys", "has_detail"),
    [
        ("0.7.9", {"content_blocks"}, False),
        ("0.8.2", {"content_blocks"}, False),
        ("0.8.3", {"content_blocks", "reasoning_content"}, False),
        (None, {"content_blocks", "reasoning_content"}, False),
        ("0.12", {"content_blocks", "reasoning_content"}, True),
        ("0.18.0", {"content_blocks"}, True),
    ],
)
def test_each_version_gets_just_its_own_keys(version, keys, has_detail):
    body, _ = cb.write_request(every_block(), "par", version=version, lossy=True)
    assert all(message.keys() == KEYS | keys for message in body)
    assert ("detail" in body[1]["content_blocks"][1][1]) == has_detail
    round_trip(body, "par")


def test_an_older_version_reports_what_it_cannot_hold():
    conversation = cb.read_request(PAR["0.13"], "par")
    with pytest.raises(cb.LossError, match="/messages/0/content_blocks/0"):
        cb.write_request(conversation, "par", version="0.5")
    body, changes = cb.write_request(conversation, "par", version="0.10")
    assert body[1]["reasoning_content"] == "Hm."
    assert summary(changes) == [
        ("omitted", "/messages/1/content_blocks/0/signature"),
        ("omitted", "/messages/1/content_blocks/1"),
    ]
    with pytest.raises(ValueError, match="the versions of par"):
        cb.write_request(conversation, "par", version="new")


def test_only_anthropics_signatures_are_stored():
    reply = cb.AssistantMessage([cb.ReasoningBlock("Hm.", "Z2Vt", "gemini")])
    body, changes = cb.write_request(cb.Conversation([reply]), "par", version="0.13")
    assert body[0]["content_blocks"][0][1]["signature"] is None
    assert [change.code for change in changes] == ["foreign-signature"]


def test_signatures_and_marks_reach_anthropic():
    body, _ = cb.write_request(cb.read_request(PAR["0.13"], "par"), "anthropic")
    assert body["messages"][1]["content"][:2] == [
        {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"},
        {"type": "redacted_thinking", "data": "b3Bh"},
    ]
    body, _ = cb.write_request(cb.read_request(PAR["0.10"], "par"), "anthropic")
    assert body["messages"][2]["content"][0]["cache_control"] == {"type": "ephemeral", "ttl": "1h"}


@pytest.mark.parametrize(
    ("message", "path"),
    [
        (par_message("User") | {"role": "User"}, "/0/role"),
        (par_message("Robot"), "/0/role/0"),
        (par_message("User", {"type": "text"}), "/0/content_blocks/0"),
        (par_message("User", par_text(5)), "/0/content_blocks/0/1/text"),
        (par_message("User", par_text("a", {"type": 1})), "/0/content_blocks/0/1/cache_control"),
        (par_message("Assistant", tool_calls=[{"id": "c"}]), "/0/tool_calls/0/name"),
    ],
)
def test_malformed_data_is_refused_with_its_path(message, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.read_request([message], "par")
    assert caught.value.path == path


def test_invoke_results_that_par_wrote():
    anthropic, openai, older = (cb.read_response(b, "par") for b in observed("*-invoke.json"))
    assert anthropic.usage == cb.Usage(31, 5, 8, 3)
    assert openai.usage == older.usage == cb.Usage(20, 5, 8)
    assert openai.message.reasoning_content == "Tool said 42."
    assert (cb.text_of_message(older.message), older.finish_reason) == ("It is 42.", "stop")


def test_an_invoke_result_with_reasoning_blocks_and_calls():
    reply = PAR["0.13"][1]
    body = {"text": None, "reasoning": reply["content_blocks"], "tool_calls": reply["tool_calls"]}
    response = cb.read_response(body | {"finish_reason": ["Tool_calls"]}, "par")
    assert response.message == cb.read_request([reply], "par").messages[0]
    assert response.finish_reason == "tool_use"
    with pytest.raises(cb.ProviderError, match="no agent"):
        cb.read_response({"status": "error", "message": "no agent"}, "par")
