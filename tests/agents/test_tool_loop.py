"""The steps of a tool loop, and the example that joins them."""

import sqlite3

import pytest
from examples import agent
from tests.serving.replies import claude, claude_call
from tests.switching.build import MODELS, assistant, call, results, talk, user

import contentblocks as cb


def test_pending_calls_are_the_last_replys_that_lack_a_result():
    given = talk(
        user("Go."),
        assistant(call("old")),
        user("No."),
        assistant(call("a"), call("b"), call("b")),
        results("b"),
    )
    for history in (given, cb.History(given)):
        assert [each.id for each in cb.pending_calls(history)] == ["a", "b"]
    assert cb.pending_calls(talk(user("Hi"))) == []


def test_usage_adds_up_and_an_unreported_count_stays_absent():
    assert cb.total_usage([cb.Usage(1, 2), None, cb.Usage(10, None, 0)]) == cb.Usage(11, 2, 0)


@pytest.mark.parametrize(
    ("outcome", "shown"),
    [("text", "text"), ({"a": 1}, '{"a":1}'), (0, "0"), (False, "false"), (None, "")],
)
def test_a_result_is_text_or_json(outcome, shown):
    assert cb.text_of_message(cb.tool_message(call("c"), outcome)) == shown


def test_a_call_that_the_user_has_overruled_is_not_pending():
    asked = cb.assistant_message(cb.ToolUseBlock("c1", "pay", {}))
    assert cb.pending_calls([asked, cb.user_message("No, cancel.")]) == []


def test_the_example_agent_runs_a_tool_and_resumes_after_a_crash(server, clients, tmp_path, capsys):
    def answer(body):
        last = body["messages"][-1]["content"][-1]
        assert last["cache_control"]
        if last["type"] == "tool_result":
            return claude(
                [{"type": "text", "text": f"It is {last['content']}."}], reason="end_turn"
            )
        return claude(claude_call("c1", '{"a": 6,', '"b": 7}', name="multiply"))

    server.reply, path, client = answer, tmp_path / "agent.db", clients["anthropic"]._client
    whole = agent.main(path, MODELS["anthropic"], "6 x 7?", client=client).conversation
    with sqlite3.connect(path) as store:
        store.execute("delete from history where rowid > 3")
    store.close()
    assert agent.main(path, MODELS["anthropic"], client=client).conversation == whole
    assert capsys.readouterr().out == "It is 42." * 2
