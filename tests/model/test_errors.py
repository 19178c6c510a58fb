"""Errors name the place and the cause, and hostile input gets nothing worse than an error."""

import collections
import enum
import json
import pickle

import pytest

import contentblocks_model as model
from contentblocks_model import MAX_DEPTH, ToolUseBlock, ValidationError

SECRET = "the launch code is 1234"


def user(*blocks):
    return {"role": "user", "content_blocks": list(blocks)}


def call(arguments):
    return {"type": "tool_use", "id": "c", "name": "f", "arguments": arguments}


def refusal(function, *arguments):
    with pytest.raises(ValidationError) as caught:
        function(*arguments)
    return caught.value


@pytest.mark.parametrize(
    ("block", "path", "code", "words"),
    [
        ({"type": "text", "text": 5}, "/text", "wrong_type", "expected a string, found a number"),
        (call({}), "/type", "not_allowed", "a user message cannot hold a tool_use block"),
        ({"type": "text"}, "", "missing_key", 'a text block needs "text": a string'),
        ({"text": SECRET}, "", "missing_key", 'a block needs "type"'),
        (SECRET, "", "wrong_type", "expected an object, found a string"),
        ({"type": [SECRET]}, "/type", "wrong_value", "found an array"),
        (
            {"type": "text", "text": SECRET, "cache_contrl": {}},
            "/cache_contrl",
            "unknown_key",
            'did you mean "cache_control"?',
        ),
        ({"type": "text", "text": "", "a/~": 1}, "/a~1~0", "unknown_key", 'can have "text", '),
        ({"type": "x", "cache_control": None}, "/cache_control", "wrong_type", "leave the key out"),
        (
            {"type": "x", "cache_control": {"type": "ephemeral", "ttl": SECRET}},
            "/cache_control/ttl",
            "wrong_value",
            'expected "5m" or "1h", found a string',
        ),
        (
            {"type": "text", "text": "", "citations": [{"start": -1}]},
            "/citations/0/start",
            "out_of_range",
            "expected at least 0",
        ),
    ],
)
def test_place_and_cause(block, path, code, words):
    error = refusal(model.validate, {"messages": [user(block)]})
    assert (error.path, error.code) == (f"/messages/0/content_blocks/0{path}", code)
    assert words in error.message
    assert str(error) == f"{error.path}: {error.message}"
    assert SECRET not in str(error)


def test_all_errors_are_listed():
    data = {"messages": [user({"type": "text"}, 1), user(), {}], "tools": 1}
    paths = [error.path for error in model.list_errors(data)]
    blocks = "/messages/0/content_blocks"
    assert paths == [f"{blocks}/0", f"{blocks}/1", "/messages/2", "/tools"]
    assert model.list_errors({"messages": []}) == []


@pytest.mark.parametrize(
    "message",
    [
        {"role": "user", "content": "hi"},
        {"role": "User", "content_blocks": []},
        {"role": "developer", "content": "hi"},
        {"refusal": None, "role": "assistant", "content_blocks": [], "tool_calls": []},
        {"role": "assistant", "content_blocks": [], "reasoning_content": "hm"},
        {"role": "tool", "content_blocks": [], "tool_call_id": "c"},
    ],
)
def test_old_style_messages_are_sent_to_migrate(message):
    assert "migrate" in refusal(model.message_from_dict, message).message


def test_other_faults_are_not_sent_to_migrate():
    assert "migrate" not in refusal(model.message_from_dict, user() | {"role": "bot"}).message


def test_a_key_cannot_drive_the_terminal():
    assert str(refusal(model.validate, {"messages": [], "\x1b[2J\ud83d": 1})).isprintable()


def test_an_unknown_kind_is_a_wrong_call():
    with pytest.raises(ValueError, match="expected one of Conversation, Message"):
        model.is_valid({}, "message")


class NarrowError(ValidationError):
    def __init__(self, *, count):
        super().__init__(f"{count} faults", "/a", "narrow")
        self.count = count


@pytest.mark.parametrize("error", [ValidationError("bad", "/a", "x"), NarrowError(count=2)])
def test_errors_can_be_pickled(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"messages": [', "bad_json"),
        ('{"messages": []}{}', "bad_json"),
        ('{"messages": }', "bad_json"),
        ("", "bad_json"),
        (b'{"messages": "\xff"}', "bad_json"),
        ("1" * 5000, "bad_json"),
        ("[" * 100_000, "too_deep"),
        ('{"messages": [], "settings": {"top_p": NaN}}', "wrong_type"),
        ('{"messages": [], "provider_options": {"a": {"b": 1e999}}}', "wrong_type"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_malformed_json(text, code):
    assert refusal(model.Conversation.from_json, text).code == code


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le"])
def test_json_with_a_byte_order_mark(encoding):
    text = '\ufeff{"name": "é"}\r\n'
    assert model.NamedTool.from_json(text.encode(encoding) if encoding else text).name == "é"


@pytest.mark.parametrize("saved", [str, str.encode, "\ufeff{}\r\n".format])
@pytest.mark.parametrize(
    ("members", "path"),
    [
        ('"id":"b","arguments":{}', ""),
        ('"arguments":{"a/b":[1,{"id":1,"\\u0069d":2}]}', "/arguments/a~1b/1"),
    ],
)
def test_a_repeated_key_is_refused_in_its_place(members, path, saved):
    text = '{"type":"tool_use","id":"a","name":"f",' + members + "}"
    with pytest.raises(model.ValidationError, match='repeats the key "id"') as raised:
        model.ToolUseBlock.from_json(saved(text))
    assert (raised.value.path, raised.value.code) == (path, "repeated_key")


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def holding_itself():
    value = {}
    value["a"] = value["b"] = value
    return value


@pytest.mark.parametrize(
    ("arguments", "path", "code"),
    [
        (nested(MAX_DEPTH + 1), "/arguments", "too_deep"),
        (holding_itself(), "/arguments", "too_deep"),
        ({"a": [float("nan")]}, "/arguments/a/0", "wrong_type"),
        ({"a": b"bytes"}, "/arguments/a", "wrong_type"),
        ({"a": (1, 2)}, "/arguments/a", "wrong_type"),
        ({1: "a"}, "/arguments", "wrong_type"),
    ],
)
def test_what_json_cannot_hold_is_refused_everywhere(arguments, path, code):
    block = ToolUseBlock("c", "f", arguments)
    errors = [
        *model.list_errors(call(arguments), "ContentBlock"),
        refusal(ToolUseBlock.from_dict, call(arguments)),
        refusal(block.to_dict),
        refusal(block.to_json),
    ]
    assert [(error.path, error.code) for error in errors] == [(path, code)] * 4


@pytest.mark.parametrize(
    ("arguments", "path", "code"),
    [
        (json.dumps(nested(MAX_DEPTH + 1)), "", "too_deep"),
        ('{"a":' * MAX_DEPTH + "{}" + "}" * MAX_DEPTH, "", "too_deep"),
        ("NaN", "", "wrong_type"),
        ('{"a": [1, -Infinity]}', "/a/1", "wrong_type"),
        ('[{"a": 1e999}]', "/0/a", "wrong_type"),
    ],
    ids=lambda value: value[:20],
)
def test_parsed_free_json_is_held_to_the_same_limits(arguments, path, code):
    text = json.dumps({"role": "assistant", "content_blocks": [call({}), call("ARGUMENTS")]})
    error = refusal(model.message_from_json, text.replace('"ARGUMENTS"', arguments))
    assert (error.path, error.code) == (f"/content_blocks/1/arguments{path}", code)


@pytest.mark.parametrize("arguments", [nested(MAX_DEPTH), "\ud83d", {"\udc00": 10**400}, -0.0])
def test_awkward_values_survive(arguments):
    message = model.AssistantMessage([ToolUseBlock("c", "f", arguments)])
    assert model.message_from_json(message.to_json().encode()) == message
    assert model.message_from_dict(message.to_dict()) == message


def test_an_integer_too_long_to_read_is_not_written():
    assert refusal(ToolUseBlock("c", "f", 10**5000).to_json).code == "out_of_range"


def result_holding_itself():
    block = model.ToolResultBlock("c", [])
    block.content.append(block)
    return block


@pytest.mark.parametrize(
    ("value", "path", "words"),
    [
        (model.UserMessage("hi"), "/content_blocks", "expected an array, found a string"),
        (model.UserMessage([{"type": "text"}]), "/content_blocks/0", "expected a TextBlock"),
        (model.UserMessage([ToolUseBlock("c", "f", {})]), "/content_blocks/0", "cannot hold"),
        (model.OtherBlock("text", {"text": "hi"}), "/type", "reserved"),
        (model.OtherBlock("x", {"cache_control": 1}), "/cache_control", "has its own field"),
        (model.OtherBlock("x", []), "", "expected a dict"),
        (model.Usage(input_tokens=True), "/input_tokens", "expected an integer, found a boolean"),
        (result_holding_itself(), "/content/0", "cannot hold"),
    ],
)
def test_invalid_objects_are_not_written(value, path, words):
    for write in (value.to_dict, value.to_json):
        assert refusal(write).path == path
        assert words in refusal(write).message


def test_subclasses_of_json_types_count():
    word = enum.StrEnum("Word", ["text"]).text
    number = enum.IntEnum("Number", ["one"]).one
    block = model.content_block_from_dict(collections.OrderedDict(type=word, text=word))
    assert block.to_json() == '{"type":"text","text":"text"}'
    assert ToolUseBlock("c", "f", [word, number]).to_json().endswith('["text",1]}')


def test_a_defaultdict_gains_no_key():
    data = collections.defaultdict(list)
    assert not model.is_valid(data)
    assert refusal(model.Conversation.from_dict, data).code == "missing_key"
    assert not data
