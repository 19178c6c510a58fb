"""The portable form, and the numbers that the default form protects."""

import json

import jsonschema_rs
import pytest
from tests.model.hops import awkward_conversation, hopped

import contentblocks as cb

ORDER = 1234567890123456789


def test_every_byte_survives_and_the_form_is_valid():
    validator = jsonschema_rs.validator_for(cb.load_schema())
    for seed in range(400):
        conversation = awkward_conversation(seed)
        for path, value in cb.objects_in(conversation):
            back = type(value).from_json(hopped(value.to_json(portable=True)))
            assert back.to_json() == value.to_json(), (seed, path)
        stored = json.loads(hopped(conversation.to_json(portable=True)))
        assert cb.is_valid(stored) and validator.is_valid(stored), seed


def test_what_needs_no_note_has_none():
    message = cb.AssistantMessage([cb.TextBlock("é\ufffd"), cb.ToolUseBlock("c", "f", {"a": 0.5})])
    assert json.loads(message.to_json(portable=True)) == message.to_dict()


def stored_call(**arguments):
    return json.loads(hopped(cb.ToolUseBlock("c", "f", arguments).to_json(portable=True)))


def test_another_services_edits_show():
    call = stored_call(z=ORDER, gone=1.0, text="secret\0", other=ORDER, items=[1.0])
    assert "secret" not in call["$exact"]
    del call["arguments"]["gone"]
    call["arguments"] |= {"text": "x", "other": 5, "items": [1, 2], "a": 1}
    arguments = cb.ToolUseBlock.from_dict(call).arguments
    assert repr(arguments) == repr({"z": ORDER, "text": "x", "other": 5, "items": [1.0, 2], "a": 1})


@pytest.mark.parametrize(
    "edit",
    [
        lambda items: [*items, 5],
        lambda items: [5, *items],
        lambda items: items[1:],
        lambda items: items[:-1],
        lambda items: [items[-1], *items[:-1]],
    ],
)
def test_large_integers_survive_an_edit_to_their_array(edit):
    items = [ORDER * 2, ORDER, ORDER + 1, {"id": ORDER * 3}]  # The middle two are one double.
    call = stored_call(items=items)
    call["arguments"]["items"] = edit(call["arguments"]["items"])
    assert cb.ToolUseBlock.from_dict(call).arguments == {"items": edit(items)}


@pytest.mark.parametrize(
    "outline",
    [{"name": "x", "type": "y"}, {"arguments": {"n": 6, "t": "x"}}, {"arguments": [{"n": True}]}],
)
def test_a_forged_note_changes_no_meaning(outline):
    call = {"type": "tool_use", "id": "c", "name": "\ufffd", "arguments": {"n": 1, "t": "\ufffd"}}
    read = cb.ToolUseBlock.from_dict(call | {"$exact": "1:" + json.dumps(outline)})
    assert read.to_json() == json.dumps(call, separators=",:")


@pytest.mark.parametrize("note", ["", "1:{", "2:{}", "1:" + '{"a":' * 5000])
def test_what_is_no_note_is_carried(note):
    for data in ({"type": "text", "text": "", "$exact": note}, {"type": "x", "$exact": note}):
        assert cb.content_block_from_dict(data).to_dict() == data


def chat_request(text):
    call = {"id": "c1", "type": "function", "function": {"name": "find", "arguments": text}}
    return {"model": "gpt-4.1", "messages": [{"role": "assistant", "tool_calls": [call]}]}


@pytest.mark.parametrize(
    "text",
    [
        f'{{"order":{ORDER}}}',
        f'{{"a": [-{ORDER}, 1]}}',
        '{"z":1.0,"a":1e+22}',
        '{\n"a":-0.0}',
        f'{{"a":{10**400}}}',
    ],
)
def test_a_number_in_a_string_survives_in_the_default_form(text):
    stored = cb.read_request(chat_request(text), "openai-chat").to_json()
    back = cb.Conversation.from_json(hopped(stored))
    assert repr(back.messages[0].tool_calls[0].arguments) == repr(json.loads(text))
    assert cb.write_request(back, "openai-chat")[0] == chat_request(text)


def test_a_number_that_claude_streamed_survives_in_the_default_form():
    block = {"type": "tool_use", "id": "c1", "name": "find", "input": {}}
    delta = {"type": "input_json_delta", "partial_json": f'{{"order": {ORDER}}}'}
    events = [
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
    ]
    stored = cb.read_stream(events, "anthropic").to_json()
    assert cb.Response.from_json(hopped(stored)).message.tool_calls[0].arguments == {"order": ORDER}


@pytest.mark.parametrize("edited", [ORDER + 1, 1234567890123456800, 7])
def test_an_edit_of_a_large_number_is_not_undone(edited):
    conversation = cb.read_request(chat_request(f'{{"order":{ORDER}}}'), "openai-chat")
    conversation.messages[0].tool_calls[0].arguments["order"] = edited
    body, _ = cb.write_request(cb.Conversation.from_json(conversation.to_json()), "openai-chat")
    assert body == chat_request(f'{{"order":{edited}}}')
