"""After an edit to a canonical field, the old value is in no body and not in the stored form."""

import json
import re

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.formats.reply_bodies import REPLIES
from tests.formats.support import assert_round_trip
from tests.promises.corpus import BODIES, MODELS, nodes, write
from tests.shared_data import PROVIDERS, exchanges

import contentblocks as cb

# The wire's keys under which a person's or a model's words stand.
PROSE_KEYS = ("text", "content", "thinking", "reasoning", "reasoning_content", "refusal", "city")
PROSE_KEYS += ("description", "output", "transcript", "instructions", "system", "input", "result")
PROSE_FIELDS = ("text", "content", "description", "arguments", "result", "parameters", "schema")


def with_marked_prose(value, key=None):
    if isinstance(value, dict):
        return {name: with_marked_prose(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [with_marked_prose(item, key) for item in value]
    if isinstance(value, str) and key == "arguments":
        return value.replace("Oslo", "old-words")
    return value + " old-words" if isinstance(value, str) and value and key in PROSE_KEYS else value


def edit(value, cleared):
    """Replaces all prose in canonical fields. With `cleared`, JSON values become None."""
    for _, node in nodes(value):
        for name in PROSE_FIELDS:
            old = getattr(node, name, None)
            if isinstance(old, str):
                setattr(node, name, "new")
            elif old is not None and not (name == "content" and isinstance(old, list)):
                setattr(node, name, None if cleared else {"new": 1})
        if type(node) is cb.ToolUseBlock and node.arguments is None and not cleared:
            node.arguments = {"new": 1}


def places_with_old_words(value):
    """Outside unknown blocks, keys and citations, which an edit of the fields does not touch."""
    stored = value.to_dict()
    assert json.loads(value.to_json()) == stored
    for path, node in nodes(value):
        for format, options in (getattr(node, "provider_options", None) or {}).items():
            hints = {key: item for key, item in options.items() if re.match(r"\$[a-z]", key)}
            yield from (f"{path} {format} {key}" for key in hints if "old-words" in str(hints[key]))
        if type(node) is cb.ToolUseBlock and node.arguments and "old-words" in node.to_json():
            yield path


def is_only_in_fields(value):
    unread = [
        (getattr(node, "data", None), getattr(node, "cited_text", None), options)
        for _, node in nodes(value)
        for options in [getattr(node, "provider_options", None)]
    ]
    unparsed = [n for _, n in nodes(value) if type(n) is cb.ToolUseBlock and n.arguments is None]
    return "old-words" not in str(unread) and not unparsed


@pytest.mark.parametrize("cleared", [False, True])
@pytest.mark.parametrize("source", MODELS)
def test_an_edited_request_keeps_no_old_words(source, cleared):
    checked = 0
    for body in BODIES[source]:
        try:
            conversation = cb.read_request(with_marked_prose(body), source)
        except cb.FormatError:  # a word that was no prose
            continue
        is_whole = is_only_in_fields(conversation)
        edit(conversation, cleared)
        assert list(places_with_old_words(conversation)) == []
        if is_whole:
            checked += 1
            assert "old-words" not in conversation.to_json()
            for format in MODELS:
                assert "old-words" not in json.dumps(write(conversation, format)[0]), format
    assert checked or len(BODIES[source]) == 1


@pytest.mark.parametrize("format", REPLIES)
def test_an_edited_reply_keeps_no_old_words(format):
    for reply in REPLIES[format].values():
        message = cb.read_response(with_marked_prose(reply.body), format).message
        edit(message, cleared=False)
        assert list(places_with_old_words(message)) == []


@pytest.mark.parametrize("format", PROVIDERS)
def test_no_recorded_text_is_stored_a_second_time(format):
    for row in exchanges(format)[::3]:
        values = [cb.read_request(row["request"], format)]
        if isinstance(row.get("response"), dict) and "error" not in row["response"]:
            values.append(cb.read_response(row["response"], format, candidate=0).message)
        for _, node in nodes(values):
            if type(node) in (cb.TextBlock, cb.ReasoningBlock) and len(node.text) > 40:
                assert json.dumps(node.text) not in json.dumps(node.provider_options), row["id"]


def test_the_text_of_a_message_has_json_results_and_transcripts():
    answer = cb.ToolMessage([cb.ToolResultBlock("a", "", result={"sky": "grey"})])
    assert cb.text_of_message(answer) == '{"sky":"grey"}'
    message = {"role": "assistant", "audio": {"id": "a1", "data": "AAAA", "transcript": "Rain."}}
    spoken = cb.read_response({"choices": [{"message": message}]}, "openai-chat").message
    assert cb.text_of_message(spoken) == "Rain."
    spoken.content_blocks[0].text = "[gone]"
    assert "Rain." not in spoken.to_json()


SAID, PARSED = '{"a":"old-words"}', {"a": "old-words"}
_CALL = b.call(function={"name": "f", "arguments": SAID, "parsed_arguments": PARSED})
_ITEMS = (
    r.message_item(b.said(SAID) | {"parsed": PARSED}),
    b.item_call("c1", SAID, parsed_arguments=PARSED),
)
DUMPS = {
    "anthropic": (
        b.anthropic(b.user(), b.assistant([b.text(SAID, parsed_output=PARSED)])),
        r.anthropic(b.text(SAID, parsed_output=PARSED)),
    ),
    "openai-chat": (
        b.chat(b.user(), b.assistant(SAID, parsed=PARSED, tool_calls=[_CALL]), b.answer()),
        r.chat(SAID, parsed=PARSED, tool_calls=[_CALL]),
    ),
    "openai-responses": (b.responses(b.user(), *_ITEMS, b.item_output()), r.responses(*_ITEMS)),
}


@pytest.mark.parametrize("format", DUMPS)
def test_the_parsed_copy_in_an_sdks_dump_follows_an_edit(format):
    request, reply = DUMPS[format]
    assert_round_trip(request, format)
    conversation, response = cb.read_request(request, format), cb.read_response(reply, format)
    edit([conversation, response], cleared=False)
    assert "old-words" not in conversation.to_json() + response.to_json()
    assert "old-words" not in json.dumps(write(conversation, format)[0])


@pytest.mark.parametrize("format", DUMPS)
def test_the_parsed_copy_in_a_reply_does_not_go_back(format):
    reply = cb.read_response(DUMPS[format][1], format).message
    conversation = cb.Conversation([cb.UserMessage([cb.TextBlock("Hi")]), reply])
    body = json.dumps(write(conversation, format)[0])
    assert "old-words" in body
    assert "parsed" not in body


def test_a_quote_in_several_pieces_is_one_field():
    cited = {"content": [{"text": "A"}], "citations": [{"sourceContent": [{"text": "old"}] * 2}]}
    body = b.bedrock(b.user([b.A]), b.assistant([{"citationsContent": cited}]))
    assert_round_trip(body, "bedrock")
    conversation = cb.read_request(body, "bedrock")
    conversation.messages[1].content_blocks[0].citations[0].cited_text = "new"
    assert "old" not in conversation.to_json()


def test_a_new_response_format_replaces_an_unusual_one():
    config = {"responseMimeType": "text/x.enum", "responseSchema": {"enum": ["old"]}, "topK": 3}
    conversation = cb.read_request(b.gemini(generationConfig=config), "gemini")
    conversation.settings = cb.Settings(response_format=cb.ResponseFormat("json"))
    body, changes = write(conversation, "gemini")
    assert body["generationConfig"] == {"responseMimeType": "application/json", "topK": 3}
    assert len(changes) == 2
