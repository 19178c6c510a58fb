import datetime
import json
import sqlite3

import pydantic
import pytest
from examples import agent
from tests.serving.replies import claude, claude_call
from tests.switching.build import MODELS, assistant, call, results, talk, user

import contentblocks as cb


class Task(pydantic.BaseModel):
    """Something to do."""

    title: str
    due: datetime.date | None = None
    steps: list["Task"] = []


def plan(task: Task, urgent: bool = False):
    """Plans a task."""
    return task.due, urgent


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


@pytest.mark.parametrize("outcome", ["text", {"a": 1}, 0, False, None])
def test_a_result_is_text_or_json(outcome):
    shown = cb.text_of_message(cb.tool_message(call("c"), outcome))
    assert shown == (
        outcome
        if outcome == "text"
        else "" if outcome is None else json.dumps(outcome).replace(" ", "")
    )


@pytest.mark.parametrize("format", MODELS)
def test_typed_tools_can_be_sent_anywhere(format):
    tools = [cb.tool_from(plan), cb.tool_from(Task)]
    assert [(tool.name, tool.description) for tool in tools] == [
        ("plan", "Plans a task."),
        ("Task", "Something to do."),
    ]
    body, _ = cb.write_request(
        talk(cb.user_message("Go."), tools=tools), format, model=MODELS[format]
    )
    assert '"urgent"' in json.dumps(body)


def test_a_call_is_checked_and_converted_before_it_runs():
    asked = call("c", arguments={"task": {"title": "a", "due": "2027-01-02"}})
    assert cb.call_tool(plan, asked) == (datetime.date(2027, 1, 2), False)
    for arguments in ({"task": 5}, None, ["positional"]):
        with pytest.raises(ValueError):
            cb.call_tool(plan, call("c", arguments=arguments))


def test_a_reply_is_parsed_unless_it_is_cut_or_refused():
    assert cb.response_format_from(Task).schema["required"] == ["title"]
    for text in ('{"title": "a"}', '```json\n{"title": "a"}\n```'):
        assert cb.parse_reply(cb.Response(assistant(text), "stop"), Task) == Task(title="a")
    for reply in (
        cb.Response(assistant('{"title": "a"}'), "length"),
        assistant(cb.RefusalBlock("No.")),
    ):
        with pytest.raises(cb.ValidationError):
            cb.parse_reply(reply, Task)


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
