"""The helpers, accessors and views, and the shape of the classes."""

import copy
import pickle
import subprocess
import sys
import typing

import pytest

from contentblocks import model as cb

TEXT = cb.TextBlock("Hello ")
IMAGE = cb.ImageBlock(cb.UrlSource("https://example.com/a.png"))
THOUGHT = cb.ReasoningBlock("hm", "sig")
CALL = cb.ToolUseBlock("c1", "calc", {"x": 6})
RESULT = cb.ToolResultBlock("c1", [cb.TextBlock("4"), IMAGE, cb.TextBlock("2")])
OTHER = cb.OtherBlock("chart", {"text": "no"})
BLOCKS = [TEXT, IMAGE, THOUGHT, CALL, RESULT, OTHER, cb.RefusalBlock("!")]


def test_strings_and_blocks():
    assert cb.content_of_string("") == []
    assert cb.content_of_string(" ") == [cb.TextBlock(" ")]
    assert cb.string_of_content(BLOCKS) == "Hello 42!"
    assert cb.text_of_message(cb.ToolMessage([cb.ToolResultBlock("c", "42")])) == "42"
    assert cb.content_opt(cb.UserMessage([TEXT])) == "Hello "
    assert cb.content_opt(cb.UserMessage([cb.TextBlock(""), IMAGE])) is None


def test_plain_data_is_not_taken_for_a_block_without_text():
    with pytest.raises(cb.ValidationError, match="/0: expected a TextBlock"):
        cb.string_of_content([TEXT.to_dict()])


@pytest.mark.parametrize(
    ("accessor", "value"),
    [("as_text", "Hello "), ("as_image", IMAGE), ("as_reasoning", "hm"), ("as_tool_call", CALL)],
)
def test_an_accessor_answers_for_its_own_type_only(accessor, value):
    answers = [getattr(block, accessor)() for block in BLOCKS]
    assert [answer for answer in answers if answer is not None] == [value]


@pytest.mark.parametrize(
    ("block", "shown"),
    [
        (cb.TextBlock("a" * 60), "a" * 60),
        (IMAGE, "image:url(https://example.com/a.png)"),
        (cb.ImageBlock.from_bytes(b"", media_type="image/png"), "image:base64(image/png)"),
        (CALL, 'tool_call:calc({"x":6})'),
        (cb.ToolUseBlock("c", "calc", None, '{"x'), 'tool_call:calc({"x)'),
        (cb.ReasoningBlock("a" * 50), "[reasoning] " + "a" * 50),
        (cb.ReasoningBlock("a" + "é" * 25), "[reasoning] a" + "é" * 24 + "..."),
        (cb.ToolResultBlock("c", [TEXT]), 'tool_result:c([{"type":"text","text":"Hello "}])'),
        (OTHER, "other:chart"),
    ],
)
def test_str(block, shown):
    assert str(block) == shown


def test_views_follow_the_blocks():
    message = cb.AssistantMessage([THOUGHT, CALL, THOUGHT])
    assert (message.tool_calls, message.reasoning_content) == ([CALL], "hmhm")
    message.content_blocks.clear()
    assert (message.tool_calls, message.reasoning_content, message.tool_call_id) == ([], None, None)
    assert cb.ToolMessage([RESULT]).tool_call_id == "c1"
    with pytest.raises(AttributeError):
        message.tool_calls = []


@pytest.mark.parametrize("last", [block for block in BLOCKS if block is not RESULT])
def test_marking_a_message_leaves_the_original(last):
    message = cb.AssistantMessage([TEXT, last], name="a")
    marked = cb.mark_message(message, ttl="1h")
    assert [block.cache_control for block in marked.content_blocks] == [None, cb.CacheControl("1h")]
    assert marked.name == "a"
    assert last.cache_control is None


def test_marking():
    assert cb.mark_message(cb.UserMessage([])) == cb.UserMessage([])
    tool = cb.FunctionTool("calc")
    assert cb.mark_tool(tool).to_dict()["cache_control"] == {"type": "ephemeral"}
    assert tool.cache_control is None
    with pytest.raises(cb.ValidationError, match='expected "5m" or "1h"'):
        cb.mark_tool(tool, "1d")


def test_visitor():
    class Names(cb.BlockVisitor):
        def visit_tool_use(self, block):
            return block.name

        def visit_other(self, block):
            return block.type_name

    assert list(filter(None, map(Names().visit, BLOCKS))) == ["calc", "chart"]


def test_bytes():
    block = cb.FileBlock.from_bytes(b"\xfe\x80", "application/pdf", filename="a.pdf")
    assert block == cb.FileBlock(cb.Base64Source("/oA="), "application/pdf", "a.pdf")
    for spelling in ("/oA=", "_oA", "/o\r\nA="):
        assert cb.Base64Source(spelling).to_bytes() == b"\xfe\x80"
    with pytest.raises(cb.ValidationError, match="/data: not valid base64"):
        cb.Base64Source("data:image/png;base64,AAAA").to_bytes()


def test_classes_are_plain_dataclasses():
    assert (TEXT.type, cb.UserMessage.role) == ("text", "user")
    assert isinstance(IMAGE, cb.UserContent) and not isinstance(CALL, cb.UserContent)
    assert not hasattr(TEXT, "__dict__")
    assert pickle.loads(pickle.dumps(BLOCKS)) == copy.deepcopy(BLOCKS) == BLOCKS
    assert typing.get_type_hints(cb.Conversation)["messages"] == list[cb.Message]


def test_a_whole_float_becomes_an_int():
    assert type(cb.Settings.from_dict({"max_tokens": 8.0}).max_tokens) is int


def test_a_subclass_stands_for_its_base():
    class Note(cb.TextBlock):
        pass

    note = Note.from_dict(TEXT.to_dict())
    assert type(note) is Note
    assert cb.UserMessage([note]).to_json() == cb.UserMessage([TEXT]).to_json()
    assert cb.UserMessage([note]).to_dict() == cb.UserMessage([TEXT]).to_dict()


def test_importing_loads_only_the_classes():
    code = "import sys, contentblocks_model; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    lazy = {f"contentblocks_model.{name}" for name in ("dicts", "_schema", "_rules", "_decode")}
    assert not loaded & {*lazy, "pydantic", "pydantic_core"}
