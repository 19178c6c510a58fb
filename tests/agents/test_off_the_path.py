"""Agents' input that no recording has."""

import copy
import json
import pickle
from functools import partial
from pathlib import Path

import pytest

import contentblocks as cb

SECRET = "josé@example.com"


def hide(text):
    return text.replace(SECRET, "[x]")


def redacted(block):
    return cb.map_text(cb.user_message(block), hide).content_blocks[0]


@pytest.mark.parametrize(
    ("media_type", "encoding"),
    [
        ("text/plain", "utf-16"),
        ("text/plain; charset=utf-32", "utf-32"),
        ("text/csv; charset=windows-1252", "cp1252"),
        ("message/rfc822", "utf-8"),
        ("application/x-ndjson", "utf-8"),
    ],
)
def test_a_text_document_is_redacted_in_its_own_encoding(media_type, encoding):
    block = redacted(cb.FileBlock.from_bytes(f"to {SECRET}".encode(encoding), media_type))
    assert block.source.to_bytes().decode(encoding) == "to [x]"


def test_a_binary_file_stays_and_a_title_is_redacted():
    block = cb.FileBlock(cb.Base64Source("UEsDBP/+"), "application/zip", f"From {SECRET}")
    assert redacted(block) == cb.FileBlock(block.source, "application/zip", "From [x]")


def test_escapes_in_json_text_hide_nothing_and_stay_where_nothing_changes():
    def mapped(value):
        return cb.map_text(cb.tool_message("c", json.dumps(value)), hide).content_blocks[0].content

    assert json.loads(mapped({"to": SECRET, "k": '\\u00e9"\n😀'})) == {
        "to": "[x]",
        "k": '\\u00e9"\n😀',
    }
    assert mapped(["é"]) == '["\\u00e9"]'


def test_log_probabilities_go_with_their_text():
    tokens = [{"token": piece, "logprob": 0} for piece in SECRET.partition("@")]
    choice = {"message": {"role": "assistant", "content": SECRET}, "logprobs": {"content": tokens}}
    reply = cb.read_response({"choices": [choice]}, "openai-chat")
    assert "example" not in cb.map_text(reply, hide).to_json()
    assert cb.map_text(reply, str) == reply


def test_a_secret_that_a_signed_chunk_parts_is_found():
    signature = cb.ReasoningBlock("", "c2ln", "gemini")
    reply = cb.assistant_message(SECRET[:7], signature, SECRET[7:])
    assert cb.map_text(reply, hide) == cb.assistant_message("[x]")
    assert cb.map_text(reply, str) == reply


def test_a_reason_of_one_word_is_redacted():
    assert redacted(cb.OtherBlock("openai-responses.x", {"reason": SECRET})).data == {
        "reason": "[x]"
    }


def test_lines_appended_to_a_store_without_its_last_line_end_are_all_read():
    store = "".join(cb.History(cb.Conversation([cb.user_message("0")])).new_lines())
    for text in "123":
        history = cb.History.resume((store := store.rstrip()).splitlines())
        history.append(cb.user_message(text))
        store += "".join(history.new_lines())
    assert [cb.text_of_message(each) for each in cb.History.resume(store)] == list("0123")
    assert len(cb.History.resume(store[:-5])) == 3


@pytest.mark.parametrize("given", [Path("h.jsonl"), [("{}",)], [{}]])
def test_what_is_no_store_is_named(given):
    with pytest.raises(TypeError, match="expected"):
        cb.History.resume(given)


@pytest.mark.parametrize(
    "fork", [copy.copy, copy.deepcopy, lambda h: pickle.loads(pickle.dumps(h))]
)
def test_a_history_can_be_forked_and_sliced(fork):
    history = cb.History(cb.Conversation([cb.user_message("Hi")]))
    written = history.write("anthropic", model="claude-sonnet-4-5")
    other = fork(history)
    assert other.write("anthropic", model="claude-sonnet-4-5") == written
    other.append(cb.assistant_message("Yes?"))
    assert (len(history), other[-1:]) == (1, [cb.assistant_message("Yes?")])


def test_a_call_that_the_user_has_overruled_is_not_pending():
    asked = cb.assistant_message(cb.ToolUseBlock("c1", "pay", {}))
    assert cb.pending_calls([asked, cb.user_message("No, cancel.")]) == []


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


def test_a_tokenizer_that_gives_tokens_is_refused():
    with pytest.raises(TypeError, match="must return a count"):
        cb.count_tokens(cb.Conversation([cb.user_message("Hi")]), "anthropic", tokenizer=str.split)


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
