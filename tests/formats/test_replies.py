"""Reading replies, and sending them back as their provider wants them."""

import json

import pytest
from tests.formats import reply_bodies as r
from tests.formats import request_bodies as b
from tests.formats.reply_bodies import REPLIES
from tests.formats.support import MODELS, shown, without

import contentblocks as cb

TURNS = {"gemini": "contents", "openai-responses": "input"}
ISSUERS = {"openai-chat": "deepseek", "openai-responses": "openai", "bedrock": "anthropic"}


def sent_back(message, format, model=None, **options):
    """The turns written for `message`, once it has been stored and its calls answered."""
    results = [cb.ToolResultBlock(call.id, "Rainy") for call in message.tool_calls]
    after = cb.ToolMessage(results) if results else cb.UserMessage([cb.TextBlock("Thanks")])
    history = cb.Conversation([cb.UserMessage([cb.TextBlock("Weather?")]), message, after])
    history = cb.Conversation.from_json(history.to_json())
    body, changes = cb.write_request(history, format, model=model or MODELS[format], **options)
    turns = body[TURNS.get(format, "messages")][1:]
    own = [
        turn
        for turn in turns
        if turn.get("role") not in ("user", "tool", "function")
        and "output" not in turn.get("type", "")
    ]
    return own, changes


def full(format):
    return cb.read_response(REPLIES[format]["full"].body, format)


@pytest.mark.parametrize("format", MODELS)
def test_a_reply_reads_alike_in_every_format(format):
    response = full(format)
    calls = [("weather", b.OSLO), ("weather", {})]
    expected = {"reasoning": "Hm.", "text": "Checking.", "refusal": "", "calls": calls}
    assert shown(response.message) == expected
    assert [call.id for call in response.message.tool_calls] == ["c1", "c2"]
    assert response.message.content_blocks[0].issuer == ISSUERS.get(format, format)
    assert response.finish_reason == "tool_use"


@pytest.mark.parametrize(
    ("format", "counts"),
    [
        ("anthropic", (900, 20, None)),
        ("openai-chat", (900, 20, 10)),
        ("openai-responses", (900, 20, 10)),
        ("gemini", (900, None, 10)),
        ("bedrock", (900, 20, None)),
        ("ollama", (None, None, None)),
    ],
)
def test_input_includes_the_cache_and_output_the_reasoning(format, counts):
    assert full(format).usage == cb.Usage(1000, 30, *counts)


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        (None, None),
        ({"prompt_tokens": 9, "prompt_cache_hit_tokens": 8}, cb.Usage(9, cache_read_tokens=8)),
        ({"prompt_tokens": 0, "prompt_tokens_details": None}, cb.Usage(0)),
    ],
)
def test_vendors_usage(usage, expected):
    assert cb.read_response(r.chat(usage=usage), "openai-chat").usage == expected


def incomplete(reason):
    return r.responses(status="incomplete", incomplete_details={"reason": reason})


# fmt: off
ENDINGS = {
    "anthropic": (lambda word: r.anthropic(reason=word), "stop_sequence", "max_tokens", "refusal", "pause_turn"),
    "openai-chat": (lambda word: r.chat(reason=word), "stop", "length", "content_filter", "insufficient_system_resource"),
    "openai-responses": (lambda word: incomplete(word) if word else r.responses(), None, "max_output_tokens", "content_filter", "max_messages"),
    "gemini": (lambda word: r.gemini(reason=word), "STOP", "MAX_TOKENS", "SAFETY", "MALFORMED_FUNCTION_CALL"),
    "bedrock": (lambda word: r.bedrock(reason=word), "end_turn", "max_tokens", "guardrail_intervened", "malformed_tool_use"),
    "ollama": (lambda word: r.ollama(reason=word), "stop", "length", "content_filter", "load"),
}
# fmt: on


@pytest.mark.parametrize("format", MODELS)
def test_finish_reasons_are_normalised_or_kept(format):
    reply, *words = ENDINGS[format]
    reasons = [cb.read_response(reply(word), format).finish_reason for word in words]
    assert reasons == ["stop", "length", "content_filter", words[-1]]


def test_gemini_may_give_its_reason_as_a_number():
    reasons = [cb.read_response(r.gemini(reason=n), "gemini").finish_reason for n in (1, 2, 3)]
    assert reasons == ["stop", "length", "content_filter"]


def test_a_blocked_prompt_is_a_filtered_reply():
    body = {"promptFeedback": {"blockReason": "SAFETY"}}
    for response in (cb.read_response(body, "gemini"), cb.read_stream([body], "gemini")):
        assert (response.finish_reason, response.message.content_blocks) == ("content_filter", [])


@pytest.mark.parametrize("format", [format for format in MODELS if "cited" in REPLIES[format]])
def test_citations_are_neutral_and_count_characters(format):
    block = cb.read_response(REPLIES[format]["cited"].body, format).message.content_blocks[-1]
    (citation,) = block.citations
    assert (citation.url, citation.title) == (b.URL, "Rain")
    span = "Så vått" if format in ("anthropic", "bedrock") else "vått"
    assert block.text[citation.start : citation.end] == span


@pytest.mark.parametrize("format", ["openai-chat", "openai-responses"])
def test_a_refusal_is_not_text(format):
    message = cb.read_response(REPLIES[format]["refusal"].body, format).message
    assert shown(message) == {"refusal": "I cannot.", "text": "", "reasoning": "", "calls": []}


@pytest.mark.parametrize(
    ("format", "key", "reply"), [("openai-chat", "choices", r.chat), ("gemini", "candidates", r.gemini)]
)  # fmt: skip
def test_several_candidates_need_a_choice(format, key, reply):
    body = {**reply("A"), key: [reply("A")[key][0], {**reply("B")[key][0], "index": 1}]}
    assert shown(cb.read_response(body, format, candidate=1).message)["text"] == "B"
    for candidate in (None, 2, -1):
        with pytest.raises(cb.FormatError, match="candidate"):
            cb.read_response(body, format, candidate=candidate)


@pytest.mark.parametrize("format", MODELS)
def test_an_error_body_is_the_providers_error(format):
    body = {"message": "Overloaded"}
    with pytest.raises(cb.ProviderError, match="Overloaded"):
        cb.read_response(body if format == "bedrock" else {"error": body}, format)


def test_made_up_ids_differ_within_a_reply_and_between_replies():
    body = r.gemini(b.part_call(), b.part_call())
    replies = [cb.read_response({**body, "responseId": id}, "gemini") for id in "ab"]
    assert len({call.id for reply in replies for call in reply.message.tool_calls}) == 4
    assert '"id"' not in json.dumps(sent_back(replies[0].message, "gemini")[0])


def own_turns(body, format):
    if format == "anthropic":
        return [b.assistant(body["content"])]
    if format == "openai-chat":
        return [without(body["choices"][0]["message"], "annotations")]
    if format == "gemini":
        return [body["candidates"][0]["content"]]
    if format == "ollama":
        return [without(body["message"], "index")]
    return [body["output"]["message"]] if format == "bedrock" else body["output"]


@pytest.mark.parametrize(
    ("format", "name"),
    [(format, name) for format in MODELS for name in ("full", "cited") if name in REPLIES[format]]
    + [("openai-chat", name) for name in ("legacy", "mistral", "gemini", "index 0 for all")]
    + [("gemini", "signature last"), ("openai-responses", "refusal")],
)
def test_a_reply_goes_back_as_it_came(format, name):
    body = REPLIES[format][name].body
    response = cb.read_response(body, format)
    turns, changes = sent_back(response.message, format, response.model)
    assert [without(turn, "reasoning_content") for turn in turns] == [
        without(turn, "reasoning_content") for turn in own_turns(body, format)
    ]
    assert not any(change.kind == "lost" for change in changes)


@pytest.mark.parametrize(
    ("model", "vendor", "fields"),
    [
        ("deepseek-reasoner", None, {"reasoning_content": "Hm."}),
        ("kimi-k2-thinking", None, {"reasoning_content": "Hm."}),
        ("my-model", None, {"reasoning_content": "Hm."}),
        ("my-model", None, {"reasoning": "Hm."}),
        ("gpt-oss-120b", None, {"reasoning": "Hm."}),
        ("openai/gpt-oss-120b", "groq", {"reasoning": "Hm."}),
        ("Qwen/Qwen3-8B", None, {"reasoning_content": "Hm."}),
        ("Qwen/Qwen3-8B", "vllm", {"reasoning_content": "Hm."}),
        ("qwen3:8b", "ollama", {"reasoning": "Hm."}),
        (r.ROUTED, None, {"reasoning_details": b.DETAILS}),
        (r.ROUTED, "openrouter", {"reasoning_details": b.DETAILS}),
    ],
)
def test_a_vendors_reasoning_goes_back_in_its_own_spelling(model, vendor, fields):
    body = r.chat(None, model=model, tool_calls=[b.call()], **fields)
    message = cb.read_response(body, "openai-chat", vendor=vendor).message
    assert shown(message)["reasoning"] == "Hm."
    assert vendor in (None, message.content_blocks[0].issuer)
    turns, _ = sent_back(message, "openai-chat", model, vendor=vendor)
    assert turns == [b.assistant(None, tool_calls=[b.call()], **fields)]


# fmt: off
REPLY_ONLY = {
    "anthropic": r.anthropic(b.text("A", citations=None), b.use(caller=None)),
    "openai-chat": r.chat("A", model="gpt-4.1", refusal=None, annotations=[], audio=None, tool_calls=[b.call(index=0)], executed_tools=[{"a": 1}]),
    "openai-responses": r.responses(b.item_reasoning(id="rs_1", status=None, content=None), {**r.message_item(b.said("A", annotations=[], logprobs=[{"token": "A"}])), "phase": None}, b.item_call(id="fc_1", status=None, created_by="me")),
    "gemini": r.gemini({"text": "A", "thought": None}, {**b.part_call(id=None), "text": None, **b.SIGNATURE}),
    "bedrock": r.bedrock(b.entry_call(type="tool_use")),
    "ollama": r.ollama("A", thinking=None, images=None, tool_calls=r.NATIVE_CALLS),
}
# fmt: on


@pytest.mark.parametrize("format", MODELS)
def test_nulls_and_reply_only_fields_do_not_go_back(format):
    turns, _ = sent_back(cb.read_response(REPLY_ONLY[format], format).message, format)
    assert "null" not in json.dumps(turns)
    assert turns == without(turns, "index", "logprobs", "created_by", "executed_tools")
    assert format != "bedrock" or turns == without(turns, "type")


@pytest.mark.parametrize("source", MODELS)
@pytest.mark.parametrize("format", MODELS)
def test_reasoning_goes_only_to_its_issuer_and_never_as_prose(source, format):
    turns, changes = sent_back(full(source).message, format)
    is_own = source == format != "openai-chat" or {source, format} == {"anthropic", "bedrock"}
    assert ("Hm." in json.dumps(turns)) == is_own
    assert is_own or ("c2ln" not in json.dumps(turns) and "omitted" in [c.kind for c in changes])


@pytest.mark.parametrize("format", ["anthropic", "openai-responses", "gemini", "bedrock"])
def test_a_signature_from_a_compatible_endpoint_goes_back_only_there(format):
    message = cb.read_stream(REPLIES[format]["full"].events, format, vendor="acme").message
    assert "c2ln" in json.dumps(sent_back(message, format, vendor="acme")[0])
    assert "c2ln" not in json.dumps(sent_back(message, format)[0])


def test_unsigned_reasoning_does_not_go_to_anthropic():
    message = cb.AssistantMessage([cb.ReasoningBlock("try 7"), cb.TextBlock("7")])
    assert sent_back(message, "anthropic")[0] == [b.assistant([b.text("7")])]


def test_gemini_gets_the_placeholder_on_the_first_foreign_call_only():
    (turn,), _ = sent_back(full("anthropic").message, "gemini")
    signatures = [part.get("thoughtSignature") for part in turn["parts"]]
    assert signatures == [None, "skip_thought_signature_validator", None]


@pytest.mark.parametrize(
    ("kept", "ids"),
    [([0, 1], ["rs_1", "msg_1"]), ([1], [None]), ([0], []), ([0, 2], [None])],
)
def test_responses_items_go_back_in_pairs_or_without_ids(kept, ids):
    blocks = full("openai-responses").message.content_blocks
    turns, _ = sent_back(cb.AssistantMessage([blocks[at] for at in kept]), "openai-responses")
    assert [turn.get("id") for turn in turns] == ids


def test_the_last_call_of_a_reply_that_ran_out_of_tokens_is_not_runnable():
    use = {"type": "tool_use", "id": "a", "name": "rm", "input": {}}
    reply = cb.read_response({"stop_reason": "max_tokens", "content": [use]}, "anthropic")
    assert reply.message.tool_calls[0].arguments is None


def test_thinking_that_is_only_in_the_total_counts_as_output():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 40}
    body = {"model": "gemini-2.5-pro", "choices": [{"message": {"content": "a"}}], "usage": usage}
    assert cb.read_response(body, "openai-chat").usage.output_tokens == 30


@pytest.mark.parametrize(
    ("format", "body"),
    [
        ("openai-chat", {"object": "error", "message": "No such model", "type": "invalid_model"}),
        ("openai-chat", [{"error": {"code": 404, "message": "No such model"}}]),
        ("openai-chat", {"detail": "No such model"}),
        ("bedrock", {"message": "No such model"}),
        ("ollama", {"error": "No such model"}),
    ],
)
def test_each_vendors_error_body_raises(format, body):
    with pytest.raises(cb.ProviderError, match="No such model"):
        cb.read_response(body, format)


def test_a_signature_that_follows_the_text_goes_back_on_openrouter():
    text = {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": "42"}],
    }
    signature = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2ln"}
    model, ask = "google/gemini-3-flash-preview", cb.UserMessage([cb.TextBlock("Why?")])
    reply = cb.read_response({"model": model, "output": [text, signature]}, "openai-responses")
    history = cb.Conversation([ask, reply.message, ask])
    assert cb.write_request(history, "openai-responses", model=model)[0]["input"][2] == signature
