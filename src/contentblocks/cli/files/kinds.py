"""What a JSON value is at first sight: a record, a message, a line of a log or an event."""

from typing import Any

from ...formats.clues import MESSAGE_KEYS
from ..findings import BadRecord
from .envelopes import envelope_of, value_at

_REPLY_KEYS = frozenset(["usage", "stop_reason", "finish_reason", "finishReason"])
_RECORD_KEYS = frozenset(["messages", "contents", "conversations", "choices", "candidates"])
_LOG_POINTERS = ("/message", "/payload")


def is_record(value: Any, at: str | None = None) -> bool:
    """Whether it stands alone, where a message would be one of a list."""
    if type(value) is not dict:
        return type(value) is list
    if at:
        return value_at(value, at) is not None and not message_pointer(value, at)
    if "role" in value or stream_format(value):
        return False
    if not _RECORD_KEYS.isdisjoint(value) or ("input" in value and "type" not in value):
        return True
    try:
        return envelope_of(value, None) is not None
    except BadRecord:
        return True


def is_message(value: Any, may_be_reply: bool = False) -> bool:
    if type(value) is not dict or not _RECORD_KEYS.isdisjoint(value):
        return False
    if not may_be_reply and not _REPLY_KEYS.isdisjoint(value):
        return False
    if not MESSAGE_KEYS.isdisjoint(value) or {"from", "value"} <= value.keys():
        return True
    kind = value.get("type")
    is_step = type(kind) is str and (kind == "reasoning" or kind.endswith(("_call", "_output")))
    return is_step or (
        type(kind) is str and type(value.get("data")) is dict and "content" in value["data"]
    )


def is_codex_item(value: Any) -> bool:
    """Codex logs snapshots of the workspace among its items, and these are none."""
    return type(value) is dict and value.get("type") != "ghost_snapshot"


def is_bare_item(line: Any) -> bool:
    """Older logs of Codex have their items among other lines, with no envelope."""
    return is_message(line) and "type" in line and "payload" not in line


def is_whole_reply(value: Any) -> bool:
    """One of Ollama's, or ours, has a `message`, as a line of a log does."""
    return "done" in value or not _REPLY_KEYS.isdisjoint(value)


def message_pointer(line: Any, at: str | None, is_in_log: bool = False) -> str | None:
    """Where a line of a log has its message. An assistant's alone does not show that it is a log."""
    if at:
        return at if is_message(value_at(line, at), may_be_reply=True) else None
    if type(line) is not dict:
        return None
    if line.get("type") == "response_item" and is_codex_item(line.get("payload")):
        return "/payload"
    for pointer in _LOG_POINTERS:
        message = line.get(pointer[1:])
        if type(message) is dict and "role" in message and not stream_format(line):
            return (
                pointer if is_in_log or "type" in line or message["role"] != "assistant" else None
            )
    return None


def stream_format(event: Any) -> str | None:
    """The format of a stream that can open with this event."""
    if type(event) is not dict:
        return None
    kind = event.get("type")
    if kind == "message_start":
        return "anthropic"
    if type(kind) is str and kind.startswith("response."):
        return "openai-responses"
    if "messageStart" in event:
        return "bedrock"
    if event.get("done") is False:
        return "ollama"
    choice, candidate = value_at(event, "/choices/0"), value_at(event, "/candidates/0")
    is_chunk = type(choice) is dict and "delta" in choice and "message" not in choice
    if is_chunk or event.get("object") == "chat.completion.chunk" or event.get("choices") == []:
        return "openai-chat"
    is_unfinished = type(candidate) is dict and not {"finishReason", "finish_reason"} & set(
        candidate
    )
    return "gemini" if is_unfinished else None


def is_canonical_conversation(value: Any) -> bool:
    messages = value.get("messages") if type(value) is dict else None
    return type(messages) is list and all(map(is_canonical_message, messages[:1]))


def is_canonical_message(value: Any) -> bool:
    return is_message(value) and "content_blocks" in value
