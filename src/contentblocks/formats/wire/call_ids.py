"""Ids for calls that the wire gives none, and the pairing of results with such calls."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from ...model import ContentBlock, ToolResultBlock, ToolUseBlock
from ..hints import FLAG, Hint
from .arguments import compact
from .extras import Extras
from .values import Wire

MADE_UP = "local_"
"""Starts an id that we made up. Formats in which ids are optional leave it off the wire."""

HAS_ID = Hint("$id", (ToolUseBlock, ToolResultBlock), FLAG, "Whether the wire has its call id.")

_ALPHABET = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_LETTER_OF_BYTE = (_ALPHABET * 5)[:256]


def digest(text: str) -> str:
    """Nine letters and digits, which every provider takes as an id; the same on every run."""
    import hashlib  # slow to import, and seldom needed

    hashed = hashlib.sha256(text.encode(errors="surrogatepass")).digest()
    return hashed[:9].translate(_LETTER_OF_BYTE).decode()


def name_reply_calls(blocks: Sequence[ContentBlock], reply_id: Any) -> None:
    """Make a reply's made-up ids differ from those of the other replies in a history."""
    for block in blocks:
        if type(block) is ToolUseBlock and _is_counted(block.id):
            block.id = MADE_UP + digest(compact([reply_id, block.id, block.name, block.arguments]))


def _is_counted(call_id: str) -> bool:
    """One that a gateway has made up and served is distinct already, and must stay as it is."""
    return call_id.startswith(MADE_UP) and call_id.removeprefix(MADE_UP).isdigit()


def note_id(block: ToolUseBlock, given: str | None, extras: Extras) -> ToolUseBlock:
    """Note the rare real id that looks like one of ours."""
    return extras.set_hint(block, "$id") if given and given.startswith(MADE_UP) else block


def wire_id(key: str, call_id: str, block: ContentBlock, extras: Extras) -> Wire:
    """`{key: call_id}`, or nothing for an id that the wire did not have."""
    is_sent = extras.get(block, "$id") if block.provider_options else None
    if is_sent is None:
        is_sent = not call_id.startswith(MADE_UP)
    return {key: call_id} if is_sent else {}


class CallIds:
    """Follows the calls of one request, and finds the call that each result answers."""

    __slots__ = ("_answering", "_by_name", "_count", "_unsorted", "_waiting", "names")

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """The tool of each call so far."""
        self._count = 0
        self._answering = False
        self._waiting: set[str] = set()
        self._unsorted: list[str] = []
        """Calls that are filed by name only once a result's id finds no call."""
        self._by_name: dict[str | None, deque[str]] = {}

    def for_call(self, given: str | None, name: str) -> str:
        if self._answering:  # a new step: what is still waiting will never be answered
            self._answering = False
            self._waiting.clear()
            self._unsorted.clear()
            self._by_name.clear()
        call_id = given or self._make_up()
        self.names[call_id] = name
        self._waiting.add(call_id)
        self._unsorted.append(call_id)
        return call_id

    def pair(self, block: ToolResultBlock, given: str | None, extras: Extras) -> bool:
        """Give a result the id of its call. True where that is the id that the wire gave it."""
        block.tool_use_id = self.for_result(given, block.tool_name)
        has_id = given == block.tool_use_id
        if has_id == block.tool_use_id.startswith(MADE_UP):
            extras.set_hint(block, "$id", has_id)
        return has_id

    def for_result(self, given: str | None, name: str | None) -> str:
        """The given id if a call has it; else the oldest open call's, of this name if there is one."""
        self._answering = True
        if given in self.names:
            self._waiting.discard(given)
            return given
        for call_id in self._unsorted:
            for key in (self.names[call_id], None):
                self._by_name.setdefault(key, deque()).append(call_id)
        self._unsorted.clear()
        for key in (name, None):
            queue = self._by_name.get(key)
            while queue:
                if (call_id := queue.popleft()) in self._waiting:
                    self._waiting.remove(call_id)
                    return call_id
        return given or self._make_up()

    def _make_up(self) -> str:
        self._count += 1
        return f"{MADE_UP}{self._count}"
