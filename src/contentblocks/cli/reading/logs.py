"""A history that has a message on each line, bare or in an envelope, among other lines."""

from bisect import bisect_left
from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, NamedTuple

from ...formats.wire.values import Wire
from ...model import ContentBlock, Conversation, Message
from ..files.envelopes import Envelope, value_at
from ..files.kinds import is_bare_item, is_codex_item, message_pointer
from ..files.records import Layout, Record

# A logged reply has these besides what its next request would.
_REPLY_KEYS = (
    *("id", "type", "model", "usage", "stop_reason", "stop_sequence", "stop_details"),
    *("container", "context_management", "diagnostics"),
)
_OUTLINE_DEPTH = 3
"""From a message, through its list of parts, to the keys of each."""
_TAGS = ("role", "type")


class Entry(NamedTuple):
    """A line that holds a message, or a piece of one."""

    line: int
    pointer: str
    message: Any
    keys: Wire
    """The line's own."""


class Log:
    def __init__(self, record: Record, at: str | None, unique_keys: bool) -> None:
        self.others: list[Any] = []
        """The lines that are no part of the conversation."""
        self.model: str | None = None
        self._entries: list[Entry] = []
        self._prompt_after: dict[str, Entry] = {}
        lines = list(record.values(unique_keys=unique_keys))
        has_main_agent = any(
            message_pointer(value, at, is_in_log=True) and not _is_of_sub_agent(value)
            for _, value in lines
        )
        for line, value in lines:
            pointer = (
                message_pointer(value, at, is_in_log=True) if record.layout is Layout.LOG else ""
            )
            if pointer is None and is_bare_item(value):
                pointer = ""
            if has_main_agent and _is_of_sub_agent(value):
                self.others.append(value)
                continue
            self._note_model(value)
            if pointer is None:
                self.others.append(value)
                self._apply_edit(line, value)
            else:
                self._add(_entry(line, pointer, value))
        self._turns = _as_turns(self._entries)

    @property
    def format(self) -> str | None:
        """That of its replies, where they show it."""
        replies = (value_at(each.keys, "/reply/type") for each in self._entries)
        return "anthropic" if "message" in replies else None

    @property
    def is_bare(self) -> bool:
        """Whether the lines held nothing but messages."""
        return not self.others and not any(each.keys for turn in self._turns for each in turn)

    def messages(self) -> list[Any]:
        return [
            (
                first.message
                | {"content": [b for each in (first, *more) for b in each.message["content"]]}
                if more
                else first.message
            )
            for first, *more in self._turns
        ]

    def place_of(self, path: str) -> tuple[int | None, str]:
        """The line of a pointer into `messages`, and the pointer into that line."""
        index, *steps = path.removeprefix("/").split("/")
        if not index.isdecimal() or int(index) >= len(self._turns):
            return None, ""
        entry, *more = self._turns[int(index)]
        while more and steps[1:] and steps[1].isdecimal() and int(steps[1]) >= _part_count(entry):
            steps[1] = str(int(steps[1]) - _part_count(entry))
            entry, *more = more
        return entry.line, "/".join([entry.pointer, *steps])

    def put_metadata(self, conversation: Conversation, count_blocks: Callable[[Any], int]) -> None:
        """A line's keys go to the message that it opens or, if it goes on with one, to its block."""
        places: list[Message | ContentBlock] = [
            block if index else message
            for message in conversation.messages
            for index, block in enumerate(message.content_blocks)
        ]
        at, counts = 0, dict[Hashable, int]()
        for entry in (each for turn in self._turns for each in turn):
            if (outline := _outline(entry.message, _OUTLINE_DEPTH)) not in counts:
                counts[outline] = count_blocks(entry.message)
            count = counts[outline]
            if entry.keys and count and at < len(places):
                places[at].metadata = entry.keys | (places[at].metadata or {})
            elif entry.keys:
                self.others.append(entry.keys)
            at += count
        if self.others:
            conversation.metadata = {"other_lines": self.others}

    def _note_model(self, line: Any) -> None:
        for holder in (line, *line.values()) if type(line) is dict else ():
            model = holder.get("model") if type(holder) is dict else None
            if type(model) is str and not model.startswith("<"):  # as in "<synthetic>"
                self.model = model

    def _add(self, entry: Entry) -> None:
        """A summary replaces all before it, and a prompt one that had the same parent."""
        parent = entry.keys.get("parentUuid")
        if entry.keys.get("isCompactSummary"):
            self._set_aside_from(0)
        elif type(parent) is str and _is_prompt(entry.message):
            if earlier := self._prompt_after.get(parent):
                self._set_aside_from(earlier.line)
            self._prompt_after[parent] = entry
        self._entries.append(entry)

    def _apply_edit(self, line: int, other: Any) -> None:
        """Codex notes in a line of its own that turns were taken back or replaced."""
        count = value_at(other, "/payload/num_turns")
        if (
            value_at(other, "/payload/type") == "thread_rolled_back"
            and type(count) is int
            and count > 0
        ):
            prompts = [each for each in self._entries if _is_prompt(each.message)]
            if prompts:
                self._set_aside_from(prompts[-count:][0].line)
        pointer = "/payload/replacement_history"
        if type(items := value_at(other, pointer)) is list:
            self._set_aside_from(0)
            self._entries += [
                Entry(line, f"{pointer}/{index}", item, {})
                for index, item in enumerate(items)
                if is_codex_item(item)
            ]

    def _set_aside_from(self, line: int) -> None:
        start = bisect_left(self._entries, line, key=attrgetter("line"))
        self.others += [{**each.keys, "set_aside": each.message} for each in self._entries[start:]]
        del self._entries[start:]


def _outline(value: Any, depth: int) -> Hashable:
    """A message without its content. Those of one outline are read as equally many blocks."""
    if depth and type(value) is dict:
        return tuple(
            (key, item if key in _TAGS and type(item) is str else _outline(item, depth - 1))
            for key, item in value.items()
        )
    if depth and type(value) is list:
        return tuple(_outline(item, depth - 1) for item in value)
    return type(value).__name__, bool(value)


def _is_of_sub_agent(line: Any) -> bool:
    return type(line) is dict and bool(line.get("isSidechain") or line.get("parent_tool_use_id"))


def _entry(line: int, pointer: str, value: Any) -> Entry:
    message = Envelope(value, pointer).record
    keys = Envelope(value, pointer).own_keys() if pointer else {}
    if type(message) is dict and message.get("role") == "assistant" and "usage" in message:
        keys["reply"] = {key: message[key] for key in _REPLY_KEYS if key in message}
        message = {key: value for key, value in message.items() if key not in _REPLY_KEYS}
    return Entry(line, pointer, message, keys)


def _part_count(entry: Entry) -> int:
    return len(entry.message["content"])


def _is_prompt(message: Any) -> bool:
    if type(message) is not dict:
        return False
    content = message.get("content")
    blocks = content if type(content) is list else []
    has_results = any(type(b) is dict and b.get("type") == "tool_result" for b in blocks)
    return message.get("role") == "user" and not has_results


def _as_turns(entries: list[Entry]) -> list[list[Entry]]:
    """The lines of one reply share its id, and the results of its first calls may stand between."""
    turns: list[list[Entry]] = []
    latest: tuple[Any, list[Entry]] | None = None
    for entry in entries:
        reply = entry.keys.get("reply")
        is_piece = type(reply) is dict and type(entry.message.get("content")) is list
        reply_id = entry.keys["reply"].get("id") if is_piece else None
        if reply_id and latest and latest[0] == reply_id:
            latest[1].append(entry)
            continue
        turns.append([entry])
        if reply_id:
            latest = reply_id, turns[-1]
        elif _is_prompt(entry.message):
            latest = None
    return turns
