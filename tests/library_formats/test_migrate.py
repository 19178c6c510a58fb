import copy
from pathlib import Path

import pytest
from fastapi.encoders import jsonable_encoder
from hypothesis import given
from tests.library_formats.samples import PAR, URL
from tests.strategies import samples, seeded

import contentblocks as cb

NULLS = dict.fromkeys(("tool_calls", "tool_call_id", "name", "reasoning_content"))
CALL = {"id": "c1", "name": "calc", "arguments": {"x": None}}
CALL_BLOCK = cb.ToolUseBlock(**CALL)
RESULT = {"type": "tool_result", "tool_use_id": "c1", "content": "42"}
TEXT = {"type": "text", "text": "Hi"}
HI = [cb.TextBlock("Hi")]
ANSWER = cb.ToolMessage([cb.ToolResultBlock("c1", "42")])


def nested_call(text):
    return {"id": "c1", "type": "function", "function": {"name": "calc", "arguments": text}}


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"role": "USER", "content": "Hi"}, cb.UserMessage(HI)),
        ({"role": "system", "content": ""}, cb.SystemMessage([])),
        ({"role": "user", "content": None, "name": "ann"}, cb.UserMessage([], "ann")),
        ({"role": "user", "content": [TEXT]}, cb.UserMessage(HI)),
        ({"role": "user", "content": "Hi", "content_blocks": [TEXT]}, cb.UserMessage(HI)),
        (
            {"role": "Assistant", "content": "Hi", "tool_calls": [CALL], "reasoning_content": "Hm"},
            cb.AssistantMessage([cb.ReasoningBlock("Hm"), *HI, CALL_BLOCK]),
        ),
        (
            {"role": "assistant", "content_blocks": [CALL_BLOCK.to_dict()], "tool_calls": [CALL]},
            cb.AssistantMessage([CALL_BLOCK]),
        ),
        (
            {"role": "assistant", "tool_calls": [nested_call('{"x":null}'), nested_call("{")]},
            cb.AssistantMessage([CALL_BLOCK, cb.ToolUseBlock("c1", "calc", None, "{")]),
        ),
        (
            {"role": "Tool", "content": "42", "tool_call_id": "c1", "name": "calc"},
            cb.ToolMessage([cb.ToolResultBlock("c1", "42", "calc")]),
        ),
        ({"role": "Tool", "content_blocks": [RESULT], "tool_call_id": "c1"}, ANSWER),
        ({"role": "User", "content_blocks": [RESULT | {"cache_control": None}]}, ANSWER),
        (
            {"role": "User", "content_blocks": [{"type": "note", "text": None}]},
            cb.UserMessage([cb.OtherBlock("note", {"text": None})]),
        ),
    ],
)
def test_alone_in_a_list_and_in_a_conversation(record, expected):
    for loose in (record, NULLS | record):
        before = copy.deepcopy(loose)
        assert cb.migrate(loose) == expected
        assert cb.migrate([loose]) == [expected]
        assert cb.migrate({"messages": [loose], "tools": None}) == cb.Conversation([expected])
        assert loose == before


def test_nulls_inside_blocks():
    image = {"type": "image", "source": {"type": "url", "url": URL}, "data": "", "media_type": None}
    mark = {"cache_control": {"type": "ephemeral", "ttl": None}}
    (block,) = cb.migrate({"role": "user", "content_blocks": [image | mark]}).content_blocks
    assert block == cb.ImageBlock(cb.UrlSource(URL), cache_control=cb.CacheControl())


def test_results_beside_text_become_two_messages():
    mixed = {"role": "user", "content_blocks": [RESULT, TEXT]}
    assert cb.migrate([mixed]) == [ANSWER, cb.UserMessage(HI)]
    with pytest.raises(cb.ValidationError, match="inside an array"):
        cb.migrate(mixed)


@pytest.mark.parametrize("version", PAR)
def test_pars_stored_form(version):
    assert cb.migrate(PAR[version]) == cb.read_request(PAR[version], "par").messages


@seeded(40)
@given(samples("Conversation"))
def test_canonical_input_is_unchanged(data):
    assert cb.migrate(data).to_dict() == data


@pytest.mark.parametrize(
    ("record", "path"),
    [
        ("Hi", ""),
        ({"content": "Hi"}, ""),
        ({"role": "robot", "content": "Hi"}, "/role"),
        ({"role": ["Robot"], "content": "Hi"}, "/role/0"),
        ({"role": "user", "content": 5}, "/content"),
        ({"role": "user", "content": "Hi", "mood": "calm"}, "/mood"),
        ({"role": "user", "content": "Bye", "content_blocks": [TEXT]}, "/content"),
        ({"role": "user", "content": [{"type": "image_url"}]}, "/content/0/type"),
        ({"role": "User", "content_blocks": [TEXT | {"text": 5}]}, "/content_blocks/0/text"),
        ({"role": "user", "tool_calls": [CALL]}, "/tool_calls"),
        ({"role": "user", "reasoning_content": "Hm"}, "/reasoning_content"),
        ({"role": "assistant", "tool_calls": [CALL | {"id": 5}]}, "/tool_calls/0/id"),
        ({"role": "assistant", "tool_calls": [CALL | {"type": "mcp"}]}, "/tool_calls/0/type"),
        ({"role": "tool", "content": "42"}, "/tool_call_id"),
        ({"role": "tool", "content_blocks": [RESULT], "tool_call_id": "c2"}, "/tool_call_id"),
    ],
)
def test_what_cannot_be_carried_is_an_error_with_its_path(record, path):
    for given_as, prefix in (
        (record, ""),
        ([record], "/0"),
        ({"messages": [record]}, "/messages/0"),
    ):
        with pytest.raises(cb.ValidationError) as caught:
            cb.migrate(given_as)
        assert caught.value.path == prefix + path


def test_from_dict_stays_strict_and_points_here():
    with pytest.raises(cb.ValidationError, match="migrate"):
        cb.message_from_dict({"role": "user", "content": "Hi"})


def test_what_fastapi_makes_of_an_unannotated_route_is_read_back():
    stored = Path(__file__).parent.parent / "stored/v1"
    conversation = cb.Conversation.from_json((stored / "Conversation.json").read_bytes())
    conversation.id, conversation.schema, conversation.messages[0].metadata = "c", "s", {"a": None}
    look_alike = {"type_name": "x", "data": {}, "cache_control": None, "provider_options": None}
    conversation.messages.append(cb.AssistantMessage([cb.ToolUseBlock("c", "f", look_alike)]))
    conversation.messages.append(cb.UserMessage([cb.OtherBlock("x", {"a": None}, metadata={})]))
    response = cb.Response.from_json((stored / "Response.json").read_bytes())
    for value in (conversation, response, conversation.messages, *conversation.messages):
        assert cb.migrate(jsonable_encoder(value)) == value
    assert (
        cb.migrate({"messages": jsonable_encoder(conversation.messages)}).messages
        == conversation.messages
    )


def test_a_message_that_is_split_gives_its_id_to_one_piece():
    result = {"type": "tool_result", "tool_use_id": "c", "content": "42"}
    blocks = [result, {"type": "text", "text": "Hi"}]
    pieces = cb.migrate([{"role": "USER", "content": blocks, "id": "m1", "metadata": {"a": 1}}])
    assert [(each.id, each.metadata) for each in pieces] == [("m1", {"a": 1}), (None, {"a": 1})]
