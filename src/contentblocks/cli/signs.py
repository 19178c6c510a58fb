"""Tell-tale keys and tags, by which a record shows which formats it can be in.

A reader keeps what it does not know, so it often takes another provider's body without complaint.
Only what a format cannot hold belongs here: compatible servers accept many extra keys.
"""

from collections.abc import Iterator
from typing import Any

from ..formats.registry import FORMATS

CANONICAL = "canonical"
ALL_FORMATS = (CANONICAL, *FORMATS)
MESSAGE_MARKS = frozenset(["role", "content_blocks", "parts", "call_id"])
"""The keys that show an object to be one message."""

_MESSAGE_LISTS = {"openai-responses": "input", "gemini": "contents"}

Sign = tuple[str, frozenset[str]]
"""A JSON Pointer, and the formats that can have what stands there."""


def _table(rows: dict[str, str]) -> dict[str, frozenset[str]]:
    return {word: frozenset(of.split()) for words, of in rows.items() for word in words.split()}


_BODY_KEYS = _table(
    {
        "messages": "canonical anthropic openai-chat bedrock ollama par ai-sdk anyllm",
        "system": "anthropic bedrock ai-sdk anyllm",
        "max_tokens": "anthropic openai-chat ollama anyllm",
        "anthropic_version stop_sequences mcp_servers stop_reason": "anthropic",
        "choices max_completion_tokens n": "openai-chat",
        "stream_options": "openai-chat openai-responses",
        "response_format": "openai-chat anyllm",
        "input": "openai-responses",
        "contents candidates generationConfig systemInstruction": "gemini",
        "output": "openai-responses bedrock",
        "finish_reason": "canonical par anyllm",
        "toolConfig": "bedrock gemini",
        "inferenceConfig additionalModelRequestFields stopReason": "bedrock",
        "modelId": "bedrock ai-sdk",
        "options format think keep_alive done_reason": "ollama",
    }
)
_TOOL_KEYS = _table(
    {
        "input_schema": "anthropic",
        "function": "openai-chat ollama",
        "name": "canonical anthropic openai-responses anyllm",
    }
)
_MESSAGE_KEYS = _table(
    {
        "content": " ".join(name for name in FORMATS if name != "gemini"),
        "content_blocks": "canonical par",
        "parts": "gemini ai-sdk",
        "tool_calls": "openai-chat ollama par",
        "tool_call_id": "openai-chat ollama par anyllm",
        "tool_name": "ollama",
        "call_id": "openai-responses",
        "providerOptions": "ai-sdk",
    }
)
_ROLES = _table(
    {
        "developer": "openai-chat openai-responses",
        "model": "gemini",
        "tool": "canonical openai-chat ollama par ai-sdk anyllm gemini",
    }
)
_PART_TYPES = _table(
    {
        "tool_use tool_result server_tool_use redacted_thinking": "anthropic",
        "image_url": "openai-chat",
        "input_text output_text input_image input_file": "openai-responses",
        "tool-call tool-result step-start": "ai-sdk",
        "tool_call": "anyllm",
    }
)
_PART_KEYS = _table(
    {
        "source": "anthropic anyllm",
        "toolUse toolResult cachePoint reasoningContent": "bedrock",
        "functionCall functionResponse inlineData fileData": "gemini",
        "mediaType providerOptions": "ai-sdk",
    }
)
_UNTYPED_PART = frozenset(["bedrock", "gemini"])
_WORD_FOR_ROLE = frozenset(ALL_FORMATS) - {"par"}
_OPENING_SYSTEM = frozenset(ALL_FORMATS) - {"anthropic", "bedrock", "gemini"}


def messages_key(format: str) -> str:
    """Where a request of this format has its messages."""
    return _MESSAGE_LISTS.get(format, "messages")


def signs_in(data: Any) -> Iterator[Sign]:
    """The signs in a body, a list of messages or one message."""
    if type(data) is list:
        yield from _in_messages(data, "")
    elif type(data) is dict:
        yield from _in_keys(data, "", _BODY_KEYS)
        if not MESSAGE_MARKS.isdisjoint(data):
            yield from _in_message(data, "")
        for key in ("messages", *_MESSAGE_LISTS.values()):
            yield from _in_messages(data.get(key), f"/{key}")
        for path, tool in _objects(data.get("tools"), "/tools"):
            yield from _in_keys(tool, path, _TOOL_KEYS)


def _in_messages(messages: Any, path: str) -> Iterator[Sign]:
    for place, message in _objects(messages, path):
        if message is messages[0] and message.get("role") == "system":
            yield f"{place}/role", _OPENING_SYSTEM
        yield from _in_message(message, place)


def _in_message(message: dict[str, Any], path: str) -> Iterator[Sign]:
    yield from _in_keys(message, path, _MESSAGE_KEYS)
    role, images = message.get("role"), message.get("images")
    if type(role) is list:
        yield f"{path}/role", frozenset(["par"])
    elif type(role) is str:
        yield f"{path}/role", _ROLES.get(role, _WORD_FOR_ROLE)
    if type(images) is list and images and type(images[0]) is str:
        yield f"{path}/images", frozenset(["ollama"])
    for place, call in _objects(message.get("tool_calls"), f"{path}/tool_calls"):
        yield from _in_call(call, place)
    for key in ("content", "parts"):
        for place, part in _objects(message.get(key), f"{path}/{key}"):
            yield from _in_part(part, place)


def _in_call(call: dict[str, Any], path: str) -> Iterator[Sign]:
    function = call.get("function")
    arguments = function.get("arguments") if type(function) is dict else None
    if type(arguments) is str:
        yield f"{path}/function/arguments", frozenset(["openai-chat"])
    elif type(arguments) is dict and "type" not in call:
        yield f"{path}/function/arguments", frozenset(["ollama"])


def _in_part(part: dict[str, Any], path: str) -> Iterator[Sign]:
    yield from _in_keys(part, path, _PART_KEYS)
    tag = part.get("type")
    if tag is None and "text" in part:
        yield path, _UNTYPED_PART
    elif type(tag) is str and tag in _PART_TYPES:
        yield f"{path}/type", _PART_TYPES[tag]
    elif tag == "thinking" and type(part.get("thinking")) is str:
        yield f"{path}/type", frozenset(["anthropic"])


def _in_keys(holder: dict[str, Any], path: str, table: dict[str, frozenset[str]]) -> list[Sign]:
    return [(f"{path}/{key}", table[key]) for key in holder if key in table and holder[key]]


def _objects(items: Any, path: str) -> list[tuple[str, dict[str, Any]]]:
    if type(items) is not list:
        return []
    return [(f"{path}/{index}", item) for index, item in enumerate(items) if type(item) is dict]
