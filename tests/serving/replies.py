"""Replies and streams as each back end sends them, and a client's next request."""

import json

from tests.formats.support import MODELS

import contentblocks as cb

PAIRS = [(source, target) for source in MODELS for target in MODELS if source != target]
ARGUMENTS = {"city": 'Tromsø {"north"}', "days": [1, 2]}
TEXT = json.dumps(ARGUMENTS)
SIGNATURE = "c2lnbmVkIGJ5IHRoZSBpc3N1ZXIh"
THOUGHT, SAID = "Two cities.", "I will look."


def chunk(delta, reason=None, **top):
    choice = {"index": 0, "delta": delta, "finish_reason": reason}
    head = {"id": "r1", "object": "chat.completion.chunk", "model": "deepseek-reasoner"}
    return {**head, "choices": [choice], **top}


def piece(index, text, name=None, id=None):
    call = {"index": index, "function": {"arguments": text} | ({"name": name} if name else {})}
    return chunk({"tool_calls": [call | ({"id": id} if id else {})]})


def claude(*blocks, reason="tool_use"):
    """Each block is its start, and its deltas."""
    usage = {"input_tokens": 20, "cache_read_input_tokens": 80, "output_tokens": 1}
    message = {"id": "r1", "model": MODELS["anthropic"], "content": [], "usage": usage}
    events = [{"type": "message_start", "message": message}]
    for index, (start, *deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
        events.append({"type": "content_block_stop", "index": index})
    last = {"type": "message_delta", "delta": {"stop_reason": reason}}
    return [*events, last | {"usage": {"output_tokens": 30}}, {"type": "message_stop"}]


def claude_call(id, *texts, name="weather"):
    deltas = [{"type": "input_json_delta", "partial_json": text} for text in texts]
    return [{"type": "tool_use", "id": id, "name": name, "input": {}}, *deltas]


def _anthropic():
    thinking = [
        {"type": "thinking", "thinking": "", "signature": ""},
        {"type": "thinking_delta", "thinking": THOUGHT},
        {"type": "signature_delta", "signature": SIGNATURE},
    ]
    text = [{"type": "text", "text": ""}, {"type": "text_delta", "text": SAID}]
    return claude(thinking, text, claude_call("c1", TEXT[:9], TEXT[9:]), claude_call("c2", ""))


def _chat():
    usage = {"prompt_tokens": 100, "completion_tokens": 30, "prompt_cache_hit_tokens": 80}
    return [
        chunk({"role": "assistant", "reasoning_content": THOUGHT}),
        chunk({"content": SAID}),
        piece(0, "", "weather", "c1"),
        piece(0, TEXT[:9]),
        piece(0, TEXT[9:]),
        piece(1, "", "weather", "c2"),
        chunk({}, "tool_calls"),
        {"id": "r1", "choices": [], "usage": usage},
    ]


def _responses():
    summary = [{"type": "summary_text", "text": THOUGHT}]
    said = [{"type": "output_text", "text": SAID, "annotations": []}]
    call = {"type": "function_call", "name": "weather"}
    items = [
        {"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": SIGNATURE},
        {"type": "message", "id": "msg_1", "role": "assistant", "content": said},
        {**call, "id": "fc_1", "call_id": "c1", "arguments": TEXT},
        {**call, "id": "fc_2", "call_id": "c2", "arguments": "{}"},
    ]
    kinds = ["reasoning_summary_text", "output_text", *["function_call_arguments"] * 2]
    head = {"id": "r1", "model": MODELS["openai-responses"]}
    events = [{"type": "response.created", "response": {**head, "output": []}}]
    for index, (item, kind, text) in enumerate(
        zip(items, kinds, [THOUGHT, SAID, TEXT, "{}"], strict=True)
    ):
        place = {"output_index": index, "item_id": item["id"], "content_index": 0}
        empty = {key: item[key] for key in ("type", "id", "call_id", "name") if key in item}
        empty |= {"content": [{**said[0], "text": ""}]} if "content" in item else {}
        empty |= {"arguments": ""} if "arguments" in item else {}
        events.append({"type": "response.output_item.added", **place, "item": empty})
        events.append({"type": f"response.{kind}.delta", **place, "delta": text})
        events.append({"type": "response.output_item.done", **place, "item": item})
    usage = {
        "input_tokens": 100,
        "output_tokens": 30,
        "input_tokens_details": {"cached_tokens": 80},
    }
    last = {**head, "status": "completed", "output": items, "usage": usage}
    return [*events, {"type": "response.completed", "response": last}]


def gemini(*parts, **last):
    head = {"responseId": "r1", "modelVersion": MODELS["gemini"]}
    events = [{**head, "candidates": [{"content": {"role": "model", "parts": [p]}}]} for p in parts]
    events[-1]["candidates"][0] |= {"finishReason": "STOP", **last}
    usage = {"promptTokenCount": 100, "cachedContentTokenCount": 80, "candidatesTokenCount": 30}
    events[-1]["usageMetadata"] = usage
    return events


def _gemini():
    return gemini(
        {"text": THOUGHT, "thought": True},
        {"text": SAID},
        {"functionCall": {"name": "weather", "args": ARGUMENTS}, "thoughtSignature": SIGNATURE},
        {"functionCall": {"name": "weather", "args": {}}},
    )


def _bedrock():
    blocks = [
        (
            None,
            [
                {"reasoningContent": {"text": THOUGHT}},
                {"reasoningContent": {"signature": SIGNATURE}},
            ],
        ),
        (None, [{"text": SAID}]),
        ("c1", [{"toolUse": {"input": TEXT[:9]}}, {"toolUse": {"input": TEXT[9:]}}]),
        ("c2", []),
    ]
    events = [{"messageStart": {"role": "assistant"}}]
    for index, (id, deltas) in enumerate(blocks):
        place, start = {"contentBlockIndex": index}, {
            "toolUse": {"toolUseId": id, "name": "weather"}
        }
        events += [{"contentBlockStart": {**place, "start": start}}] if id else []
        events += [{"contentBlockDelta": {**place, "delta": delta}} for delta in deltas]
        events.append({"contentBlockStop": place})
    usage = {"inputTokens": 20, "cacheReadInputTokens": 80, "outputTokens": 30}
    return [*events, {"messageStop": {"stopReason": "tool_use"}}, {"metadata": {"usage": usage}}]


def _ollama():
    calls = [{"function": {"name": "weather", "arguments": each}} for each in (ARGUMENTS, {})]
    fields = [{"thinking": THOUGHT}, {"content": SAID}, {"tool_calls": calls}, {}]
    head = {"model": MODELS["ollama"], "created_at": "2027-01-02T00:00:00Z", "done": False}
    events = [{**head, "message": {"role": "assistant", "content": "", **each}} for each in fields]
    events[-1] |= {"done": True, "done_reason": "stop", "prompt_eval_count": 100, "eval_count": 30}
    return events


STREAMS = dict(
    zip(
        MODELS, (_anthropic(), _chat(), _responses(), _gemini(), _bedrock(), _ollama()), strict=True
    )
)
"""The same reply from each: a thought, a text and two calls, with 80 of 100 input tokens cached."""
BACKENDS = MODELS | {"openai-chat": "deepseek-reasoner"}


def reply_of(source):
    return cb.read_stream(STREAMS[source], source, model=BACKENDS[source])


def converted(events, source, target, **options):
    converter = cb.StreamConverter(source, target, model=BACKENDS[source], **options)
    return [out for event in events for out in converter.feed(event)] + converter.finish()


def encoded(events, format):
    return b"".join(cb.encode_event(event, format) for event in events)


def next_request(format, body):
    """As a client goes on: it hands back the reply as it got it, and answers the calls."""
    ids = [call.id for call in cb.read_response(body, format).message.tool_calls]
    ask = {"role": "user", "content": "Go on."}
    if format == "openai-responses":
        answers = [{"type": "function_call_output", "call_id": id, "output": "ok"} for id in ids]
        return {"model": "gpt-5", "input": [ask, *body["output"], *(answers or [ask])]}
    if format in ("openai-chat", "ollama"):
        said = body["message"] if format == "ollama" else body["choices"][0]["message"]
        answers = [{"role": "tool", "tool_call_id": id, "content": "ok"} for id in ids]
        return {"model": "gpt-4.1", "messages": [ask, said, *(answers or [ask])]}
    if format == "gemini":
        results = [
            {"functionResponse": {"name": "weather", "response": {"output": "ok"}}} for _ in ids
        ]
        turns = [
            {"role": "user", "parts": p} for p in ([{"text": "Hi"}], results or [{"text": "Hi"}])
        ]
        return {"contents": [turns[0], body["candidates"][0]["content"], turns[1]]}
    if format == "bedrock":
        results = [{"toolResult": {"toolUseId": id, "content": [{"text": "ok"}]}} for id in ids]
        turns = [
            {"role": "user", "content": c} for c in ([{"text": "Hi"}], results or [{"text": "Hi"}])
        ]
        return {"messages": [turns[0], body["output"]["message"], turns[1]]}
    results = [{"type": "tool_result", "tool_use_id": id, "content": "ok"} for id in ids]
    turns = [
        ask,
        {"role": "assistant", "content": body["content"]},
        ask | {"content": results or "Hi"},
    ]
    return {"model": "claude-sonnet-4-5", "max_tokens": 9, "messages": turns}


def echo(source, client):
    """The request in which `client` hands back what it was served from `source`."""
    return next_request(client, cb.write_response(reply_of(source), client)[0])
