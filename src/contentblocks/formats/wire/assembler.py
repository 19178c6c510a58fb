"""What a format's stream reader gives, and the class that it builds on."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .arguments import parse
from .reading import WrongValue, maybe
from .replies import SEVERAL_CANDIDATES
from .values import Wire


@dataclass(slots=True)
class Delta:
    """A piece of a reply, for showing it as it arrives."""

    kind: Literal["text", "reasoning", "refusal", "tool_call"]
    text: str
    """New text. For a call, the next piece of its arguments' JSON."""
    call_index: int | None = None
    """Which call of the reply this belongs to, from 0."""
    call_id: str | None = None
    """Set on a call's first piece, where the provider gives one."""
    name: str | None = None
    """The tool's name, set on a call's first piece."""


class BlockEnd(NamedTuple):
    """What a stream's writer needs besides the deltas: a block is over, or has come whole."""

    body: Wire | None = None
    """A reply that holds only this block, if it has more to it than its deltas gave."""
    call_index: int | None = None
    arguments: str | None = None
    """The whole text of a call, where the provider repeats it."""
    signs_call: bool = False
    """It is a signature, and belongs to the call that comes next."""


News = list[Delta | BlockEnd]
"""What one event adds to a reply."""


class Assembler(ABC):
    """Puts a stream's events together into the body that the unstreamed call returns."""

    has_late_names = False
    """Whether a tool's name may still grow until its arguments start."""

    def __init__(self, candidate: int | None) -> None:
        self.candidate = candidate
        self.recognised = False
        """Whether any event so far was of this format."""
        self.complete = False
        """Whether the provider has said that the reply is over."""
        self.cut_calls: dict[int, str] = {}
        """By call index, the text of each call whose arguments `body` could not give."""
        self.free_text_calls: set[int] = set()
        self.gives_deltas = True
        """False where nobody looks at them, so that `feed_text` need not make any."""
        self.gives_block_ends = False
        """Whether `feed` gives a `BlockEnd` among its deltas where a block is over."""

    @abstractmethod
    def feed(self, event: Wire) -> News:
        """It has a `BlockEnd` only if `gives_block_ends` is set."""

    def feed_text(self, event: Any) -> News | None:
        """`feed` for an event that only adds text to a block; None for any other.

        Most events are such, and this may be the SDK's object, which is slow to turn into JSON.
        """
        return None

    def head(self) -> tuple[Any, Any]:
        """The reply's id and its model, as far as the events have told."""
        return None, None

    @abstractmethod
    def body(self) -> Wire:
        """The reply so far. It may be asked for more than once."""

    def arguments(self, call_index: int, text: str, ended: bool) -> Any:
        """The value of a streamed call's arguments. No text is `{}` only once the call ended."""
        value, spelling = parse(text)
        if spelling is None or not (text or ended):
            self.cut_calls[call_index] = text
            return {}
        self.cut_calls.pop(call_index, None)
        return value

    def is_chosen(self, candidate: Wire) -> bool:
        index = maybe(candidate, "index", int) or 0
        if index and self.candidate is None:
            raise WrongValue(candidate, "index", SEVERAL_CANDIDATES)
        return index == (self.candidate or 0)
