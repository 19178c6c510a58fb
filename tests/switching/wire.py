"""Written bodies as flat lists of parts, read without the library's help."""

import json
from typing import Any, NamedTuple

MARK_KEYS = ("cache_control", "cachePoint", "prompt_cache_breakpoint")


class Part(NamedTuple):
    turn: int
    """-1 for the format's own system field."""
    role: str
    kind: str
    """`text`, `call`, `result`, `reasoning`, `mark` or `other`."""
    key: Any
    """The text, or the call id."""
    wire: Any


def parts(format, body, kind=None):
    found = [
        Part(turn, role, *_classify(piece), piece)
        for turn, (role, pieces) in enumerate(turns(format, body), -1)
        for piece in pieces
    ]
    return [part for part in found if kind in (None, part.kind)]


def keys(format, body, kind):
    return [part.key for part in parts(format, body, kind)]


def turns(format, body):
    """Each turn's role and pieces, starting with the system field."""
    if format == "gemini":
        yield "system", body.get("systemInstruction", {}).get("parts", [])
        for turn in body["contents"]:
            yield {"model": "assistant"}.get(turn["role"], turn["role"]), turn["parts"]
        return
    yield "system", _listed(body.get("system") or body.get("instructions"))
    for turn in body["input" if format == "openai-responses" else "messages"]:
        if turn.get("role") == "tool" or turn.get("type") == "function_call_output":
            yield "tool", [turn]
        elif "role" not in turn:
            yield "assistant", [turn]
        else:
            rest = [
                {key: turn[key]} for key in turn if key not in ("role", "content", "tool_calls")
            ]
            yield turn["role"], [*_listed(turn["content"]), *rest, *turn.get("tool_calls", [])]


def _listed(content):
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return content or []


def _classify(piece):
    tag = piece.get("type")
    for kind, nested, flat in (
        ("call", ("functionCall", "toolUse"), ("tool_use", "function_call")),
        ("result", ("functionResponse", "toolResult"), ("tool_result", "function_call_output")),
    ):
        inner = next((piece[key] for key in nested if key in piece), None)
        if inner is not None:
            return kind, inner.get("toolUseId") or inner.get("id")
        if tag in flat:
            return kind, piece.get("call_id") or piece.get("tool_use_id") or piece.get("id")
    if piece.get("role") == "tool":
        return "result", piece.get("tool_call_id")
    if "function" in piece:
        return "call", piece.get("id")
    thinks = {"thought", "thinking", "reasoning", "reasoning_content", "reasoningContent"}
    if tag in ("thinking", "redacted_thinking", "reasoning") or thinks & piece.keys():
        return "reasoning", None
    if "text" in piece:
        return "text", piece["text"]
    return ("mark" if "cachePoint" in piece else "other"), None


def marks(body):
    """The cache marks, in the order in which a provider reads the prompt."""
    tools = body.get("tools") or body.get("toolConfig")
    return list(_marks([tools, body.get("system"), body.get("messages"), body.get("input")]))


def _marks(value):
    if isinstance(value, list):
        for item in value:
            yield from _marks(item)
    elif isinstance(value, dict):
        yield from _marks(list(value.values()))
        yield from (value[key] for key in MARK_KEYS if key in value)


def unmarked(value):
    if isinstance(value, list):
        return [kept for item in value if (kept := unmarked(item)) != {}]
    if isinstance(value, dict):
        return {key: unmarked(item) for key, item in value.items() if key not in MARK_KEYS}
    return value


def holds(body, text):
    """Whether `text` stands anywhere in the body."""
    return json.dumps(text)[1:-1] in json.dumps(body)
