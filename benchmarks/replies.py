"""Seeded replies and streams in each provider's format."""

import json
import random
from collections.abc import Callable, Iterator

from .conversations import Json

_WORDS = ("the ", "cache ", "is ", "read ", "naïve ", "and ", "then ", "done.\n")


def pieces(words: int, argument_bytes: int, seed: int) -> tuple[list[str], list[str]]:
    """The deltas of a text, and those of one call's arguments, four bytes each."""
    rng = random.Random(seed)
    arguments = json.dumps({"path": "a.py", "body": rng.randbytes(argument_bytes // 2).hex()})
    return rng.choices(_WORDS, k=words), [arguments[i : i + 4] for i in range(0, len(arguments), 4)]


def _anthropic(text: list[str], arguments: list[str]) -> Iterator[Json]:
    usage = {"input_tokens": 9, "output_tokens": 1}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5"}
    yield {"type": "message_start", "message": {**message, "content": [], "usage": usage}}
    call = {"type": "tool_use", "id": "c", "name": "write", "input": {}}
    blocks = (
        ({"type": "text", "text": ""}, [{"type": "text_delta", "text": piece} for piece in text]),
        (call, [{"type": "input_json_delta", "partial_json": piece} for piece in arguments]),
    )
    for index, (start, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": d} for d in deltas)
        yield {"type": "content_block_stop", "index": index}
    end = {"stop_reason": "tool_use", "stop_sequence": None}
    yield {"type": "message_delta", "delta": end, "usage": {"output_tokens": 30}}
    yield {"type": "message_stop"}


def _chat(text: list[str], arguments: list[str]) -> Iterator[Json]:
    def chunk(delta: Json, reason: str | None = None) -> Json:
        head = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "gpt-4.1"}
        return {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}

    yield chunk({"role": "assistant", "content": ""})
    yield from (chunk({"content": piece}) for piece in text)
    function = {"name": "write", "arguments": ""}
    yield chunk({"tool_calls": [{"index": 0, "id": "c", "type": "function", "function": function}]})
    for piece in arguments:
        yield chunk({"tool_calls": [{"index": 0, "function": {"arguments": piece}}]})
    yield chunk({}, "tool_calls")


def _responses(text: list[str], arguments: list[str]) -> Iterator[Json]:
    def event(kind: str, **fields: object) -> Json:
        return {"type": f"response.{kind}", "sequence_number": 0, **fields}

    head = {"id": "r", "object": "response", "model": "gpt-5", "created_at": 1, "tools": []}
    part = {"type": "output_text", "text": "", "annotations": []}
    message = {"type": "message", "id": "m", "role": "assistant", "status": "completed"}
    call = {"type": "function_call", "id": "f", "call_id": "c", "name": "write", "arguments": ""}
    output = [
        {**message, "content": [{**part, "text": "".join(text)}]},
        {**call, "arguments": "".join(arguments)},
    ]
    place = {"item_id": "m", "output_index": 0, "content_index": 0}
    yield event("created", response={**head, "output": []})
    yield event("output_item.added", output_index=0, item={**message, "content": []})
    yield event("content_part.added", **place, part=part)
    yield from (event("output_text.delta", **place, delta=piece, logprobs=[]) for piece in text)
    yield event("output_item.done", output_index=0, item=output[0])
    yield event("output_item.added", output_index=1, item=call)
    for piece in arguments:
        yield event("function_call_arguments.delta", item_id="f", output_index=1, delta=piece)
    yield event("output_item.done", output_index=1, item=output[1])
    yield event("completed", response={**head, "status": "completed", "output": output})


def _gemini(text: list[str], arguments: list[str]) -> Iterator[Json]:
    call = {"functionCall": {"name": "write", "args": json.loads("".join(arguments))}}
    for piece in text:
        yield {"candidates": [{"content": {"role": "model", "parts": [{"text": piece}]}}]}
    yield {"candidates": [{"content": {"role": "model", "parts": [call]}, "finishReason": "STOP"}]}


def _bedrock(text: list[str], arguments: list[str]) -> Iterator[Json]:
    yield {"messageStart": {"role": "assistant"}}
    for piece in text:
        yield {"contentBlockDelta": {"contentBlockIndex": 0, "delta": {"text": piece}}}
    start = {"toolUse": {"toolUseId": "c", "name": "write"}}
    yield {"contentBlockStart": {"contentBlockIndex": 1, "start": start}}
    for piece in arguments:
        yield {
            "contentBlockDelta": {"contentBlockIndex": 1, "delta": {"toolUse": {"input": piece}}}
        }
    yield {"messageStop": {"stopReason": "tool_use"}}


def _ollama(text: list[str], arguments: list[str]) -> Iterator[Json]:
    call = {"function": {"name": "write", "arguments": json.loads("".join(arguments))}}
    for piece in text:
        yield {"message": {"role": "assistant", "content": piece}, "done": False}
    yield {"message": {"role": "assistant", "content": "", "tool_calls": [call]}, "done": True}


STREAMS: dict[str, Callable[[list[str], list[str]], Iterator[Json]]] = {
    "anthropic": _anthropic,
    "openai-chat": _chat,
    "openai-responses": _responses,
    "gemini": _gemini,
    "bedrock": _bedrock,
    "ollama": _ollama,
}


def stream(format: str, words: int, argument_bytes: int, seed: int = 0) -> list[Json]:
    """The events of a reply that has a text and then one call."""
    return list(STREAMS[format](*pieces(words, argument_bytes, seed)))
