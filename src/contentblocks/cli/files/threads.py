"""Tells apart the conversations whose lines stand in one log."""

from collections.abc import Iterable
from typing import Any

_ID_KEYS = (
    *("conversation_id", "conversationId", "thread_id", "threadId", "chat_id", "chatId"),
    *("session_id", "sessionId"),
)


def threads_of(lines: Iterable[Any]) -> list[list[int]]:
    """The positions of each conversation's lines. One that names none stays with the line before."""
    threads: list[list[int]] = [[]]
    by_id: dict[object, list[int]] = {}
    current = threads[0]
    for position, line in enumerate(lines):
        if (name := _id_in(line)) is not None:
            if name not in by_id and by_id and not _goes_on(line):
                current = []
                threads.append(current)
            current = by_id.setdefault(name, current)
        current.append(position)
    return threads


def _id_in(line: Any) -> object:
    given = map(line.get, _ID_KEYS) if type(line) is dict else ()
    return next((each for each in given if type(each) in (str, int)), None)


def _goes_on(line: dict[str, Any]) -> bool:
    """A coding agent gives a new id to a session that is resumed, or that a sub-agent works in."""
    return any(
        map(line.get, ("parentUuid", "logicalParentUuid", "isSidechain", "parent_tool_use_id"))
    )
