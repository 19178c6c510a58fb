"""Replies by format, whole and streamed. Each `full` one thinks, says "Checking." and calls twice."""

from typing import NamedTuple

from tests.formats import request_bodies as b
from tests.formats.request_bodies import OSLO, assistant, typed
from tests.formats.support import MODELS

PIECES = ('{"ci', 'ty":', '"Oslo"}')


class Reply(NamedTuple):
    body: dict
    events: list


# fmt: off
def anthropic(*content, reason="end_turn", **fields):
    return {"id": "r1", "type": "message", "role": "assistant", "model": MODELS["anthropic"], "content": list(content), "stop_reason": reason, "stop_sequence": None, "usage": {"input_tokens": 80, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 20, "output_tokens": 30}, **fields}


def anthropic_events(*blocks, reason="end_turn"):
    """Each block is its start and then its deltas."""
    usage = {**anthropic()["usage"], "output_tokens": 1}
    events = [typed("message_start", message=anthropic(reason=None, usage=usage)), typed("ping")]
    for index, (start, *deltas) in enumerate(blocks):
        events.append(typed("content_block_start", index=index, content_block=start))
        events += [typed("content_block_delta", index=index, delta=delta) for delta in deltas]
        events.append(typed("content_block_stop", index=index))
    usage = {"input_tokens": None, "cache_read_input_tokens": 900, "output_tokens": 30}
    return [*events, typed("message_delta", delta={"stop_reason": reason, "stop_sequence": None}, usage=usage), typed("message_stop")]


def json_deltas(*pieces):
    return [typed("input_json_delta", partial_json=piece) for piece in pieces]


CITED = typed("web_search_result_location", url=b.URL, title="Rain", cited_text="Wet", encrypted_index="aQ==")
ANTHROPIC = {
    "full": Reply(
        anthropic(b.thinking("Hm."), b.text("Checking."), b.use(), b.use("c2", {}), reason="tool_use"),
        anthropic_events([b.thinking("", ""), typed("thinking_delta", thinking="Hm."), typed("signature_delta", signature="c2ln")], [b.text(""), typed("text_delta", text="Check"), typed("text_delta", text="ing.")], [b.use(input={}), *json_deltas("", *PIECES)], [b.use("c2", {}), *json_deltas("")], reason="tool_use"),
    ),
    "cited": Reply(
        anthropic(typed("redacted_thinking", data="b3Bh"), b.SEARCH, b.FOUND, b.text("Så vått", citations=[CITED])),
        anthropic_events([typed("redacted_thinking", data="b3Bh")], [{**b.SEARCH, "input": {}}, *json_deltas('{"query":', '"rain"}')], [b.FOUND], [b.text("", citations=[]), typed("citations_delta", citation=CITED), typed("text_delta", text="Så vått")]),
    ),
}

CHAT_USAGE = {"prompt_tokens": 1000, "completion_tokens": 30, "total_tokens": 1030, "prompt_tokens_details": {"cached_tokens": 900, "cache_write_tokens": 20}, "completion_tokens_details": {"reasoning_tokens": 10}}


def chat(content="A", reason="stop", model="deepseek-chat", usage=CHAT_USAGE, **message):
    return {"id": "r1", "object": "chat.completion", "created": 1, "model": model, "choices": [{"index": 0, "message": assistant(content, **message), "finish_reason": reason}], "usage": usage}


def chunk(delta, reason=None, model="deepseek-chat", index=0):
    return {"id": "r1", "object": "chat.completion.chunk", "created": 1, "model": model, "choices": [{"index": index, "delta": delta, "finish_reason": reason}]}


def chat_events(*deltas, reason="stop", model="deepseek-chat"):
    chunks = [chunk(delta, model=model) for delta in (assistant(""), *deltas)]
    return [*chunks, chunk({}, reason, model), {**chunk({}, model=model), "choices": [], "usage": CHAT_USAGE}]


def piece(arguments, **fields):
    return {"function": {"arguments": arguments}, **fields}


def calls(*pieces):
    return {"tool_calls": list(pieces)}


def two_calls(*deltas):
    """The same two calls, as one more server streams them."""
    return Reply(chat(None, "tool_calls", tool_calls=[b.call(), b.call("c2", "{}")]), chat_events(*deltas))


ANNOTATION = b.tagged("url_citation", {"url": b.URL, "title": "Rain", "start_index": 3, "end_index": 7})
ROUTED, MAGISTRAL, GEMINI_3 = "anthropic/claude-sonnet-4.5", "magistral-medium-latest", MODELS["gemini"]
CHAT = {
    "full": Reply(
        chat("Checking.", "tool_calls", reasoning_content="Hm.", tool_calls=[b.call(), b.call("c2", "{}")]),
        chat_events({"reasoning_content": "Hm.", "content": None}, {"content": "Check"}, {"content": "ing."}, calls(b.call("c1", "", index=0)), *[calls(piece(text, index=0)) for text in PIECES], calls(b.call("c2", "{}", index=1)), reason="tool_calls"),
    ),
    "cited": Reply(chat("Så vått", annotations=[ANNOTATION]), chat_events({"content": "Så vått"}, {"annotations": [ANNOTATION]})),
    "refusal": Reply(chat(None, refusal="I cannot."), chat_events({"refusal": "I can"}, {"refusal": "not."})),
    "one index twice in a chunk": two_calls(calls(b.call("c1", "", index=0), piece('{"city"', index=0)), calls(piece(':"Oslo"}', index=0), b.call("c2", "{}", index=1))),
    "index 0 for all": two_calls(calls(b.call(index=0)), calls(b.call("c2", "{", index=0)), calls(piece("}", index=0))),
    "no index": two_calls(calls(b.call("c1", PIECES[0])), *[calls(piece(text)) for text in PIECES[1:]], calls(b.call("c2", "{}"))),
    "interleaved": two_calls(calls(b.call("c1", "", index=1), b.call("c2", "{", index=2)), *[calls(piece(text, index=1, id="")) for text in PIECES], calls(piece("}", index=2, id=None))),
    "id and name repeated": two_calls(*[calls(b.call("c1", text, index=0)) for text in PIECES], calls(b.call("c2", "{}", index=1))),
    "id before name": two_calls(calls({"index": 0, "id": "c1", "type": "function"}), calls(b.call(index=0)), calls(b.call("c2", "{}", index=1))),
    "legacy": Reply(chat(None, "function_call", function_call=b.call()["function"]), chat_events({"function_call": {"name": "weather", "arguments": ""}}, *[{"function_call": {"arguments": text}} for text in PIECES], reason="function_call")),
    "openrouter": Reply(
        chat(reasoning="Hm.", reasoning_details=b.DETAILS, model=ROUTED),
        chat_events(*[{"reasoning": text, "reasoning_details": [{**b.DETAILS[0], "text": text, "signature": signature}]} for text, signature in (("H", ""), ("m.", None), ("", "c2ln"))], {"reasoning_details": b.DETAILS[1:]}, {"content": "A"}, model=ROUTED),
    ),
    "mistral": Reply(
        chat([b.tagged("thinking", [b.text("Hm.")]), b.text("AB")], model=MAGISTRAL),
        chat_events({"content": [b.tagged("thinking", [b.text("H")])]}, {"content": [b.tagged("thinking", [b.text("m.")]), b.text("A")]}, {"content": "B"}, model=MAGISTRAL),
    ),
    "gemini": Reply(chat(None, tool_calls=[b.call(**b.SIGNED)], model=GEMINI_3), chat_events(calls(b.call(**b.SIGNED)), model=GEMINI_3)),
}


def responses(*output, status="completed", **fields):
    usage = {"input_tokens": 1000, "input_tokens_details": {"cached_tokens": 900, "cache_write_tokens": 20}, "output_tokens": 30, "output_tokens_details": {"reasoning_tokens": 10}, "total_tokens": 1030}
    return {"id": "r1", "object": "response", "created_at": 1, "model": "gpt-5", "status": status, "error": None, "output": list(output), "usage": usage, **fields}


def message_item(*content):
    return assistant(list(content), type="message", id="msg_1", status="completed")


def _item_events(item):
    if item["type"] == "function_call":
        start = {"arguments": ""}
        news = [("function_call_arguments.delta", {"delta": text}) for text in (PIECES if item["arguments"] == b.OSLO_TEXT else [item["arguments"]])]
    elif item["type"] == "reasoning":
        start = {"summary": [], "encrypted_content": "cGFy"}
        news = [("reasoning_summary_text.delta", {"delta": part["text"], "summary_index": at}) for at, part in enumerate(item["summary"])]
    else:
        start, (part,) = {"content": []}, item["content"]
        key = "text" if "text" in part else "refusal"
        news = [("content_part.added", {"part": {**part, key: ""}, "content_index": 0}), (part["type"] + ".delta", {"delta": part[key], "content_index": 0, "logprobs": []})]
    return [("output_item.added", {"item": {**item, **start, "status": "in_progress"}}), *news, ("output_item.done", {"item": item})]


def streamed_response(*output, status="completed", **fields):
    body = responses(*output, status=status, **fields)
    events = [typed("response.created", response=responses(status="in_progress", usage=None))]
    for index, item in enumerate(output):
        events += [typed("response." + kind, output_index=index, item_id=item["id"], **news) for kind, news in _item_events(item)]
    events.append(typed("response." + status, response=body))
    return Reply(body, [{**event, "sequence_number": at} for at, event in enumerate(events)])


RESPONSES = {
    "full": streamed_response(b.item_reasoning("Hm.", id="rs_1", encrypted_content="c2ln"), message_item(b.said("Checking.", annotations=[])), b.item_call(id="fc_1"), b.item_call("c2", "{}", id="fc_2")),
    "cited": streamed_response(message_item(b.said("Så vått", annotations=[typed("url_citation", **ANNOTATION["url_citation"])]))),
    "refusal": streamed_response(message_item(b.tagged("refusal", "I cannot."))),
}
RESPONSES["only the last event"] = Reply(RESPONSES["full"].body, RESPONSES["full"].events[-1:])
RESPONSES["no deltas"] = Reply(RESPONSES["full"].body, [event for event in RESPONSES["full"].events if "delta" not in event])


def gemini(*parts, reason="STOP", **candidate):
    usage = {"promptTokenCount": 1000, "cachedContentTokenCount": 900, "candidatesTokenCount": 20, "thoughtsTokenCount": 10} if reason else {"promptTokenCount": 1000}
    candidate |= {"finishReason": reason} if reason else {}
    return {"responseId": "r1", "modelVersion": GEMINI_3, "candidates": [{"content": b.parts("model", *parts), **candidate}], "usageMetadata": usage}


def gemini_events(*parts, reason="STOP", **candidate):
    return [*[gemini(part, reason=None) for part in parts], gemini("", reason=reason, **candidate)]


def partial(*arguments, **fields):
    return {"functionCall": {"partialArgs": list(arguments), "willContinue": True, **fields}}


THOUGHT, GEMINI_CALLS = {"text": "Hm.", "thought": True}, ({**b.part_call(id="c1"), **b.SIGNATURE}, b.part_call(id="c2", args={}))
GROUNDING = {"groundingChunks": [{"web": {"uri": b.URL, "title": "Rain"}}], "groundingSupports": [{"segment": {"startIndex": 4, "endIndex": 9, "text": "vått"}, "groundingChunkIndices": [0]}]}
GEMINI = {
    "full": Reply(gemini(THOUGHT, "Checking.", *GEMINI_CALLS), gemini_events(THOUGHT, "Check", "ing.", *GEMINI_CALLS)),
    "cited": Reply(gemini("Så vått", groundingMetadata=GROUNDING), gemini_events("Så ", "vått", groundingMetadata=GROUNDING)),
    "signature last": Reply(gemini("AB", {"text": "", **b.SIGNATURE}), gemini_events("A", "B", {"text": "", **b.SIGNATURE})),
    "thought is false": Reply(gemini("AB"), gemini_events({"text": "A", "thought": False}, {"text": "B", "thought": False})),
    "numbers for enums": Reply(gemini("AB", reason=1), gemini_events("A", "B", reason=1)),
    "arguments in pieces": Reply(
        gemini(b.part_call(args={"city": "Oslo", "days": [{"n": 0}]})),
        gemini_events(partial(name="weather"), partial({"jsonPath": "$.city", "stringValue": "Os", "willContinue": True}), partial({"jsonPath": "$.city", "stringValue": "lo"}, {"jsonPath": "$.days[0].n", "numberValue": 0}), {"functionCall": {}}),
    ),
}

BEDROCK_END = {"usage": {"inputTokens": 80, "cacheReadInputTokens": 900, "cacheWriteInputTokens": 20, "outputTokens": 30, "totalTokens": 1030}, "metrics": {"latencyMs": 1}}


def bedrock(*content, reason="end_turn"):
    return {"output": {"message": assistant(list(content))}, "stopReason": reason, **BEDROCK_END}


def bedrock_events(*blocks, reason="end_turn"):
    """Each block is its start, or None, and then its deltas."""
    events = [{"messageStart": {"role": "assistant"}}]
    for index, (start, *deltas) in enumerate(blocks):
        at = {"contentBlockIndex": index}
        events += [{"contentBlockStart": {**at, "start": start}}] if start else []
        events += [{"contentBlockDelta": {**at, "delta": delta}} for delta in deltas]
        events.append({"contentBlockStop": at})
    return [*events, {"messageStop": {"stopReason": reason}}, {"metadata": BEDROCK_END}]


def bedrock_call(id, *pieces):
    return [{"toolUse": {"toolUseId": id, "name": "weather"}}, *[{"toolUse": {"input": text}} for text in pieces]]


REDACTED, SOURCE = {"reasoningContent": {"redactedContent": "/oA="}}, {"title": "Rain", "location": {"web": {"url": b.URL}}}
BEDROCK = {
    "full": Reply(
        bedrock(b.entry_reasoning(text="Hm.", signature="c2ln"), {"text": "Checking."}, b.entry_call(), b.entry_call("c2", input={}), reason="tool_use"),
        bedrock_events([None, {"reasoningContent": {"text": "Hm."}}, {"reasoningContent": {"signature": "c2ln"}}], [None, {"text": "Check"}, {"text": "ing."}], bedrock_call("c1", *PIECES), bedrock_call("c2", ""), reason="tool_use"),
    ),
    "cited": Reply(bedrock(REDACTED, {"citationsContent": {"content": [{"text": "Så vått"}], "citations": [SOURCE]}}), bedrock_events([None, REDACTED], [None, {"citation": SOURCE}, {"text": "Så vått"}])),
}


def ollama(content="A", reason="stop", **message):
    end = {"done_reason": reason, "prompt_eval_count": 1000, "eval_count": 30} if reason else {}
    return {"model": "qwen3", "created_at": "2026-01-01T00:00:00Z", "message": assistant(content, **message), "done": bool(reason), **end}


NATIVE_CALLS = [{"id": id, "function": {"index": at, "name": "weather", "arguments": arguments}} for at, (id, arguments) in enumerate((("c1", OSLO), ("c2", {})))]
OLLAMA = {
    "full": Reply(
        ollama("Checking.", thinking="Hm.", tool_calls=NATIVE_CALLS),
        [ollama("", None, thinking="Hm."), ollama("Check", None), ollama("ing.", None), *[ollama("", None, tool_calls=[call]) for call in NATIVE_CALLS], ollama("")],
    ),
}
# fmt: on

REPLIES = dict(zip(MODELS, (ANTHROPIC, CHAT, RESPONSES, GEMINI, BEDROCK, OLLAMA), strict=True))
