"""Calls and results: their ids, names, arguments and order."""

import json
import re

import pytest
from tests.switching import wire
from tests.switching.build import (
    CLAUDE,
    MODELS,
    OPENAI,
    TARGETS,
    assistant,
    call,
    codes,
    exchange,
    result,
    results,
    system,
    talk,
    tool,
    user,
)
from tests.switching.judge import each_target, write

import contentblocks as cb


def read_back(conversation, format, model=None):
    return cb.read_request(write(conversation, format, model)[0], format)


@each_target
@pytest.mark.parametrize(
    ("ids", "illegal_in"),
    [
        (["call_1", "toolu-2"], ()),
        (["fn.add:0", "fn.add|0"], CLAUDE),
        (["x" * 49 + "1", "x" * 49 + "2"], ("openai-chat",)),
        (["x" * 69 + "1", "x" * 69 + "2"], (*OPENAI, "bedrock")),
        (["same", "same"], TARGETS),
    ],
)
def test_ids_are_renamed_only_where_they_are_illegal(format, ids, illegal_in):
    body, changes = write(talk(*exchange(*ids)), format)
    sent = wire.keys(format, body, "call")
    assert len(set(sent)) == 2 and wire.keys(format, body, "result") == sent
    assert (sent != ids) == (format in illegal_in) == any(c.path.endswith("/id") for c in changes)


@each_target
def test_an_id_used_in_two_steps_keeps_each_result_with_its_own_call(format):
    conversation = talk(*exchange(result("0", "first")), *exchange(result("0", "second")))
    body, _ = write(conversation, format)
    first, second = wire.parts(format, body, "result")
    assert wire.holds(first.wire, "first") and wire.holds(second.wire, "second")
    assert first.key == "0" != second.key


def test_a_new_id_never_clashes_with_a_given_one():
    (new,) = wire.keys("anthropic", write(talk(*exchange("a.b")), "anthropic")[0], "call")
    for ids in ([new, "a.b"], ["a.b", new]):
        body, _ = write(talk(*exchange(*ids)), "anthropic")
        assert len(set(wire.keys("anthropic", body, "call"))) == 2


def test_mistral_gets_short_ids_and_no_user_turn_after_a_result():
    conversation = talk(*exchange("call_1"), system("Be brief."), user("So?"))
    body, _ = write(conversation, "openai-chat", "mistral-large-latest")
    assert re.fullmatch("[A-Za-z0-9]{9}", *wire.keys("openai-chat", body, "call"))
    roles = [message["role"] for message in body["messages"]]
    assert roles == ["user", "assistant", "tool", "assistant", "user", "user"]


@each_target
@pytest.mark.parametrize("name", ["files.read", "3d view", "n" * 130, "天気"])
def test_a_tool_has_one_legal_name_everywhere(format, name):
    messages = user("Go."), assistant(call("a", name)), results(result("a", tool_name=name))
    choice = None if format == "ollama" else cb.NamedTool(name)
    sent = read_back(
        talk(*messages, tools=[tool(name), tool(name + "?")], tool_choice=choice), format
    )
    first, second = (each.name for each in sent.tools)
    pattern = {"gemini": r"[A-Za-z_][\w.:-]{0,127}", "ollama": ".+"}.get(format, r"[\w-]{1,64}")
    assert re.fullmatch(pattern, first, re.ASCII) and first != second
    assert sent.messages[1].tool_calls[0].name == first
    assert sent.messages[2].content_blocks[0].tool_name in (None, first)
    assert sent.settings.tool_choice == (choice and cb.NamedTool(first))


@each_target
def test_arguments_keep_their_key_order_and_values(format):
    arguments = {"to": 1, "at": [True, None, 2**70, "é"]}
    conversation = talk(user("Go."), assistant(call("a", arguments=arguments)), results("a"))
    sent = read_back(cb.Conversation.from_json(conversation.to_json()), format)
    assert json.dumps(sent.messages[1].tool_calls[0].arguments) == json.dumps(arguments)


@each_target
def test_arguments_that_were_cut_off_do_not_pose_as_finished(format):
    text = '{"dir":"logs","keep":'
    cut = call("a", arguments=None, raw_arguments=text)
    body, changes = write(talk(user("Go."), assistant(cut), results("a")), format)
    assert wire.holds(body, text)
    assert ("arguments-shape" in codes(changes)) == (format not in OPENAI)


def test_parallel_results_reach_gemini_as_one_turn_in_the_calls_order():
    reply = assistant(call("a", "weather"), call("b", "clock"))
    body, _ = write(talk(user("Go."), reply, results("b"), results("a"), user("So?")), "gemini")
    answers, question = (turn["parts"] for turn in body["contents"][2:])
    assert [part["functionResponse"]["name"] for part in answers] == ["weather", "clock"]
    assert question == [{"text": "So?"}]


@each_target
def test_a_call_that_was_never_answered_gets_an_error_result(format):
    body, changes = write(talk(user("Go."), assistant(call("a")), user("Never mind.")), format)
    *_, answer, last = wire.parts(format, body)
    assert wire.holds(answer.wire, "Error") and last.key == "Never mind."
    assert "unanswered-call" in codes(changes, "adapted")


@each_target
def test_a_result_without_a_call_is_a_loss(format):
    conversation = talk(results(result("gone", "42")), user("So?"))
    with pytest.raises(cb.LossError, match=r"/messages/0/content_blocks/0: .* lossy=True"):
        write(conversation, format)
    assert not wire.holds(write(conversation, format, lossy=True)[0], "gone")


@each_target
@pytest.mark.parametrize("between", [user("Wait."), system("Wait.")])
def test_nothing_stands_between_a_call_and_its_result(format, between):
    question, reply, answers = exchange("a")
    body, changes = write(talk(question, reply, between, answers), format)
    assert [part.kind for part in wire.parts(format, body)] == ["text", "call", "result", "text"]
    assert "misplaced-result" in codes(changes, "adapted")


@pytest.mark.parametrize(
    ("format", "model", "expected"),
    [
        ("anthropic", None, '"is_error": true'),
        ("bedrock", None, '"status": "error"'),
        ("gemini", None, '{"error": "no such city"}'),
        ("bedrock", "writer.palmyra-x5-v1:0", '"content": [{"text": "Error: no such city"}]}'),
        *((format, None, '"Error: no such city"') for format in (*OPENAI, "ollama")),
    ],
)
def test_a_failure_is_still_a_failure(format, model, expected):
    body, _ = write(talk(*exchange(result("a", "no such city", is_error=True))), format, model)
    assert expected in json.dumps(body)
    assert ('"status"' in json.dumps(body)) == ("status" in expected)


@each_target
@pytest.mark.parametrize("value", [{"n": 1}, [1, 2], 0, False, {"a": {"$ref": "#/b"}}])
def test_a_json_result_keeps_its_value(format, value):
    sent = read_back(talk(*exchange(result("a", "", result=value))), format)
    (answer,) = sent.messages[2].content_blocks
    text = (
        answer.content if isinstance(answer.content, str) else cb.string_of_content(answer.content)
    )
    assert (json.loads(text) if text else answer.result) == value


@each_target
@pytest.mark.parametrize("content", ["", " ", [], [""]])
@pytest.mark.parametrize("is_error", [None, True])
def test_an_empty_result_still_answers_its_call(format, content, is_error):
    body, _ = write(talk(*exchange(result("a", content, is_error=is_error))), format)
    assert wire.keys(format, body, "result") == ["a"]


@pytest.mark.parametrize("settings", [{"tools": []}, {"tool_choice": "none"}])
def test_bedrock_gets_a_tool_list_for_a_history_with_calls(settings):
    body, changes = write(talk(*exchange("a"), user("Summarise this."), **settings), "bedrock")
    (placeholder,) = body["toolConfig"]["tools"]
    assert placeholder["toolSpec"]["name"] != "weather" and "tool-history" in codes(changes)


@pytest.mark.parametrize("model", ["meta.llama3-3-70b-instruct-v1:0", "writer.palmyra-x5-v1:0"])
def test_results_stand_alone_for_models_that_need_it(model):
    body, _ = write(talk(*exchange("a"), user("So?")), "bedrock", model)
    assert [list(entry) for entry in body["messages"][2]["content"]] == [["toolResult"]]


@each_target
def test_the_model_sees_a_results_text_in_place_of_its_value(format):
    body, changes = write(talk(*exchange(result("a", "sunny", result={"raw": 1}))), format)
    assert wire.holds(body, "sunny") and not wire.holds(body, "raw")
    assert codes(changes, "omitted") == ["shadowed-result"]


@each_target
def test_a_call_is_answered_even_if_only_an_orphan_followed_it(format):
    body, _ = write(talk(user("Go."), assistant(call("a")), results("b")), format, lossy=True)
    assert wire.keys(format, body, "result") == ["a"]


def test_an_added_result_names_the_toolset_of_its_call():
    click = call("a", provider_options={"anthropic": {"toolset_name": "computer"}})
    conversation = talk(user("Go."), assistant(click), user("Never mind."))
    for history in (conversation, cb.repair(conversation, "anthropic")[0]):
        body, _ = cb.write_request(history, "anthropic", model=MODELS["anthropic"])
        assert wire.parts("anthropic", body, "result")[0].wire.get("toolset_name") == "computer"
