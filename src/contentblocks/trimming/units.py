"""The parts of a history that stay or go as one."""

from typing import Any

from ..model import (
    AssistantMessage,
    ContentBlock,
    Message,
    OtherBlock,
    SystemMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)

_CALL_KEYS = ("call_id", "tool_use_id", "approval_request_id", "id")
"""By which a provider's own calls and results name each other."""
_ANSWERS = ("result", "output", "response")


def is_marked(message: Message, key: str) -> bool:
    return bool(message.metadata) and (message.metadata or {}).get(key) is True


def unit_starts(messages: list[Message], opening: int) -> list[int]:
    """Where each unit opens: what a user says, or a reply with all that answers its calls."""
    starts: list[int] = []
    asked_at: dict[Any, int] = {}
    previous: type | None = None
    block: ContentBlock
    for index in range(opening, len(messages)):
        message = messages[index]
        kind = type(message)
        if not starts or (kind is not previous and kind in (UserMessage, AssistantMessage)):
            starts.append(index)
        # A summary is a unit of its own, so that the next can replace it.
        previous = None if message.metadata and is_marked(message, "summary") else kind
        for block in message.content_blocks:
            if type(block) is ToolUseBlock:
                asked_at[block.id] = index
                continue
            if type(block) is ToolResultBlock:
                asked = asked_at.get(block.tool_use_id, index)
            elif type(block) is OtherBlock:
                name = next((block.data[key] for key in _CALL_KEYS if block.data.get(key)), None)
                is_answer = kind is not AssistantMessage or block.type.lower().endswith(_ANSWERS)
                if name and not is_answer:
                    asked_at[str(name)] = index
                asked = asked_at.get(str(name), index) if name else index
            else:
                continue
            while starts[-1] > asked:
                starts.pop()
    return starts


def count_opening(messages: list[Message]) -> int:
    for index, message in enumerate(messages):
        if type(message) is not SystemMessage:
            return index
    return len(messages)
