"""Python functions and types as tools and as response formats."""

import datetime
import json
from functools import partial

import pydantic
import pytest
from tests.switching.build import MODELS, assistant, call, talk

import contentblocks as cb


class Task(pydantic.BaseModel):
    """Something to do."""

    title: str
    due: datetime.date | None = None
    steps: list["Task"] = []


def plan(task: Task, urgent: bool = False):
    """Plans a task."""
    return task.due, urgent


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
    assert cb.call_tool(plan, asked, name=asked.name) == (datetime.date(2027, 1, 2), False)
    for arguments in ({"task": 5}, None, ["positional"]):
        with pytest.raises(ValueError):
            cb.call_tool(plan, call("c", "plan", arguments=arguments))


def test_a_model_cannot_set_what_a_partial_has_bound():
    def orders(db: list, count: int, user: str) -> tuple:
        """Lists orders."""
        return db, count, user

    mine = partial(orders, [1], user="me")
    tool = cb.tool_from(mine)
    assert (tool.name, tool.description, list(tool.parameters["properties"])) == (
        "orders",
        "Lists orders.",
        ["count"],
    )
    assert cb.call_tool(mine, cb.ToolUseBlock("c", "orders", {"count": "2"})) == ([1], 2, "me")
    with pytest.raises(ValueError, match="user"):
        cb.call_tool(mine, cb.ToolUseBlock("c", "orders", {"count": 2, "user": "other"}))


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


def test_commentary_is_no_part_of_a_parsed_reply():
    items = [
        {
            "type": "message",
            "role": "assistant",
            "phase": phase,
            "content": [{"type": "output_text", "text": text}],
        }
        for phase, text in (("commentary", "Looking."), ("final_answer", '{"a": 1}'))
    ]
    assert cb.parse_reply(cb.read_response({"output": items}, "openai-responses"), dict) == {"a": 1}


def test_a_call_of_another_tool_runs_nothing():
    removed = []

    def remove(path: str = "all") -> None:
        removed.append(path)

    with pytest.raises(cb.ValidationError, match='for "list_files", not for "remove"'):
        cb.call_tool(remove, cb.ToolUseBlock("c", "list_files", {}))
    assert removed == []
