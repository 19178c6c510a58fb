"""Reasoning goes back to whoever can verify it, and nowhere else."""

import pytest
from tests.switching import wire
from tests.switching.build import (
    CLAUDE,
    PLACEHOLDER,
    TARGETS,
    assistant,
    call,
    codes,
    results,
    talk,
    user,
)
from tests.switching.judge import write

import contentblocks as cb

SIGNATURE = "c2lnbmVkIGJ5IG9uZSBpc3N1ZXI="
VERIFIERS = {
    "anthropic": CLAUDE,
    "openai": ("openai-responses",),
    "gemini": ("gemini",),
    "elsewhere": (),
    None: (),
}


def after_thinking(*reasoning):
    return talk(user("Go."), assistant(*reasoning, "7", call("a")), results("a"))


@pytest.mark.parametrize("format", TARGETS)
@pytest.mark.parametrize("issuer", VERIFIERS)
def test_a_signature_goes_only_where_it_can_be_verified(issuer, format):
    body, changes = write(after_thinking(cb.ReasoningBlock("try 7", SIGNATURE, issuer)), format)
    omitted = [(c.kind, c.path) for c in changes if c.code == "foreign-reasoning"]
    is_own = format in VERIFIERS[issuer]
    assert wire.holds(body, SIGNATURE) == wire.holds(body, "try 7") == is_own
    assert omitted == ([] if is_own else [("omitted", "/messages/1/content_blocks/0")])
    assert wire.keys(format, body, "text") == ["Go.", "7"]


@pytest.mark.parametrize("format", CLAUDE)
@pytest.mark.parametrize("signature", [None, ""])
def test_claude_gets_no_unsigned_thinking(format, signature):
    body, _ = write(after_thinking(cb.ReasoningBlock("try 7", signature, "anthropic")), format)
    assert not wire.holds(body, "try 7")


@pytest.mark.parametrize("origin", [{"vendor": "deepseek"}, {"model": "MiniMax-M2"}])
def test_a_compatible_endpoint_is_an_issuer_of_its_own(origin):
    thinking = {"type": "thinking", "thinking": "hm", "signature": SIGNATURE}
    reply = {"type": "message", "role": "assistant", "content": [thinking], "stop_reason": None}
    blocks = cb.read_response(reply, "anthropic", **origin).message.content_blocks
    assert not wire.holds(write(after_thinking(*blocks), "anthropic")[0], SIGNATURE)
    assert wire.holds(write(after_thinking(*blocks), "anthropic", **origin)[0], SIGNATURE)


def test_empty_and_redacted_thinking_go_back_whole_and_in_order():
    conversation = after_thinking(
        cb.ReasoningBlock("", "b25l", "anthropic"),
        cb.ReasoningBlock("", "dHdv", "anthropic", redacted=True),
    )
    sent = {f: wire.parts(f, write(conversation, f)[0], "reasoning") for f in CLAUDE}
    assert [part.wire for part in sent["anthropic"]] == [
        {"type": "thinking", "thinking": "", "signature": "b25l"},
        {"type": "redacted_thinking", "data": "dHdv"},
    ]
    assert [part.wire["reasoningContent"] for part in sent["bedrock"]] == [
        {"reasoningText": {"text": "", "signature": "b25l"}},
        {"redactedContent": "ZEhkdg=="},  # Converse encodes the same text once more
    ]


def test_claudes_signature_does_not_go_to_another_model_on_bedrock():
    conversation = after_thinking(cb.ReasoningBlock("hm", SIGNATURE, "anthropic"))
    assert not wire.holds(write(conversation, "bedrock", "us.amazon.nova-pro-v1:0")[0], SIGNATURE)


@pytest.mark.parametrize("format", TARGETS)
def test_a_turn_of_foreign_reasoning_alone_is_left_out(format):
    thought = cb.ReasoningBlock("hm", SIGNATURE, "elsewhere")
    body, changes = write(talk(user("One."), assistant(thought), user("Two.")), format)
    assert {part.role for part in wire.parts(format, body)} == {"user"}
    assert codes(changes, "omitted") == ["foreign-reasoning"]


@pytest.mark.parametrize("format", ["gemini", "openai-chat"])
@pytest.mark.parametrize(
    ("model", "signature", "expected"),
    [
        ("gemini-3-pro-preview", None, PLACEHOLDER),
        ("gemini-3-pro-preview", SIGNATURE, SIGNATURE),
        ("gemini-2.5-flash", None, None),
    ],
)
def test_gemini_gets_a_signature_on_the_first_call_only(format, model, signature, expected):
    own = [cb.ReasoningBlock("", signature, "gemini")] if signature else []
    conversation = talk(user("Go."), assistant(*own, call("a"), call("b")), results("a", "b"))
    calls = [p.wire for p in wire.parts(format, write(conversation, format, model)[0], "call")]
    google = [each.get("extra_content", {}).get("google", each) for each in calls]
    found = [each.get("thoughtSignature") or each.get("thought_signature") for each in google]
    assert found == [expected, None]


def test_a_signature_stays_on_the_part_that_it_came_with():
    parts = [{"text": "One."}, {"text": "", "thoughtSignature": SIGNATURE}]
    reply = {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}
    conversation = talk(user("Go."), cb.read_response(reply, "gemini").message, user("More."))
    assert write(conversation, "gemini")[0]["contents"][1]["parts"] == parts


def paired_items(encrypted="Y2lwaGVy", **options):
    reasoning = {"type": "reasoning", "id": "rs_1", "summary": []}
    text = {"type": "output_text", "text": "7", "annotations": []}
    message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
    output = [
        reasoning | ({"encrypted_content": encrypted} if encrypted else {}),
        message | {"content": [text], "phase": "final_answer"},
    ]
    reply = {"object": "response", "status": "completed", "output": output}
    message = cb.read_response(reply, "openai-responses").message
    return talk(user("Go."), message, user("More."), options={"openai-responses": options}), output


def test_responses_items_go_back_together():
    conversation, output = paired_items()
    body, changes = write(conversation, "openai-responses")
    assert (body["input"][1:3], changes) == (output, [])


@pytest.mark.parametrize(("removed", "code"), [(0, "lone-item"), (1, "lone-reasoning")])
def test_neither_half_of_a_pair_goes_alone_under_its_id(removed, code):
    conversation, _ = paired_items()
    del conversation.messages[1].content_blocks[removed]
    body, changes = cb.write_request(conversation, "openai-responses", model="gpt-5.1")
    assert not wire.holds(body, "rs_1") and not wire.holds(body, "msg_1")
    assert ("7" in wire.keys("openai-responses", body, "text")) == (removed == 0)
    assert codes(changes) == [code]


@pytest.mark.parametrize("store", [True, False])
def test_reasoning_without_content_needs_the_servers_copy(store):
    conversation, _ = paired_items(encrypted=None, store=store)
    body, _ = cb.write_request(conversation, "openai-responses", model="gpt-5.1")
    assert wire.holds(body, "rs_1") == wire.holds(body, "msg_1") == store


@pytest.mark.parametrize(
    ("origin", "fields"),
    [
        ({"model": "deepseek-reasoner"}, {"reasoning_content": "check stock"}),
        ({"model": "my-own-model"}, {"reasoning_content": "check stock"}),
        ({"model": "qwen3-32b", "vendor": "groq"}, {"reasoning": "check stock"}),
        ({"model": "qwen3-32b", "vendor": "vllm"}, {"reasoning": "check stock"}),
        (
            {"model": "anthropic/claude-sonnet-4.5"},
            {
                "reasoning_details": [
                    {"type": "reasoning.text", "text": "check stock", "signature": SIGNATURE}
                ],
            },
        ),
    ],
)
def test_chat_reasoning_goes_back_to_its_server_and_not_to_openai(origin, fields):
    function = {"name": "weather", "arguments": "{}"}
    calls = [{"id": "a", "type": "function", "function": function}]
    turn = {"role": "assistant", "content": None, "tool_calls": calls, **fields}
    reply = {"choices": [{"index": 0, "message": turn, "finish_reason": "tool_calls"}]}
    message = cb.read_response(reply, "openai-chat", **origin).message
    conversation = talk(user("Go."), message, results("a"))
    assert cb.write_request(conversation, "openai-chat", **origin)[0]["messages"][1] == turn
    assert not wire.holds(write(conversation, "openai-chat")[0], "check stock")


def test_deepseek_gets_empty_reasoning_on_a_foreign_turn_with_calls():
    conversation = after_thinking(cb.ReasoningBlock("hm", SIGNATURE, "anthropic"))
    body, _ = write(conversation, "openai-chat", "deepseek-reasoner")
    assert body["messages"][1]["reasoning_content"] == ""
