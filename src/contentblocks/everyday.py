"""Small helpers that most programs need."""

import dataclasses
import json
from collections import Counter
from collections.abc import Iterable, Reversible
from enum import Enum
from typing import Any

from .model import (
    AssistantMessage,
    ContentBlock,
    Conversation,
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    Usage,
    UserMessage,
    checked_copy,
)


def system_message(*content: Any) -> SystemMessage:
    """Each item is a string or a block."""
    return checked_copy(SystemMessage(_blocks(content)), "SystemMessage")


def user_message(*content: Any) -> UserMessage:
    """Each item is a string or a block."""
    return checked_copy(UserMessage(_blocks(content)), "UserMessage")


def assistant_message(*content: Any) -> AssistantMessage:
    """Each item is a string or a block."""
    return checked_copy(AssistantMessage(_blocks(content)), "AssistantMessage")


def tool_message(
    call: ToolUseBlock | str, outcome: Any, *, is_error: bool | None = None
) -> ToolMessage:
    """The result of a call, or of the call with this id.

    `outcome` is a text, or other JSON. That may hold Pydantic models, dataclasses, dates and enums.
    """
    if not isinstance(outcome, str):
        outcome = _as_json(outcome)
    call_id = call.id if isinstance(call, ToolUseBlock) else call
    is_text = isinstance(outcome, str) or outcome is None
    content, result = (outcome or "", None) if is_text else ("", outcome)
    block = ToolResultBlock(call_id, content, result=result, is_error=is_error)
    return checked_copy(ToolMessage([block]), "ToolMessage")


def pending_calls(history: Conversation | Reversible[Message]) -> list[ToolUseBlock]:
    """The calls of the last reply that have no result yet, in a conversation or a `History`.

    A user's turn after the reply abandons them.
    """
    answered: list[str] = []
    calls: list[ToolUseBlock] = []
    has_reply = False
    for given in reversed(history.messages if isinstance(history, Conversation) else history):
        message = checked_copy(given, "Message")
        if type(message) is AssistantMessage:
            calls[:0], has_reply = message.tool_calls, True
        elif has_reply or type(message) is UserMessage:
            break
        elif type(message) is ToolMessage:
            answered += [block.tool_use_id for block in message.content_blocks]
    results, pending = Counter(answered), []
    for call in calls:
        results[call.id] -= 1
        if results[call.id] < 0:
            pending.append(call)
    return pending


def total_usage(usages: Iterable[Usage | None]) -> Usage:
    """The sum of each count. One that no reply reported stays absent."""
    totals: dict[str, int] = {}
    for usage in filter(None, usages):
        copy = checked_copy(usage, "Usage")
        for name in Usage.__match_args__:
            if (count := getattr(copy, name)) is not None:
                totals[name] = totals.get(name, 0) + count
    return Usage(*map(totals.get, Usage.__match_args__))


def _as_json(outcome: object) -> Any:
    """What cannot be made JSON stays, to be refused with its path."""
    try:
        return json.loads(json.dumps(outcome, default=_plain))
    except (TypeError, ValueError, RecursionError):
        return outcome


def _plain(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "isoformat"):
        return value.isoformat()
    # A block is no JSON result: it belongs in a `ToolResultBlock`'s content.
    if dataclasses.is_dataclass(value) and not isinstance(value, ContentBlock):
        return {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
    if type(value).__module__ in ("decimal", "pathlib", "uuid"):
        return str(value)
    raise TypeError


def _blocks(content: Iterable[Any]) -> list[Any]:
    return [TextBlock(item) if isinstance(item, str) else item for item in content]
