"""Chooses what goes.

The cut stands only at multiples of a large step, measured from the start of the history. So it
stays where it is while turns are added, and the prompt stays cached, until it has to jump. Turns
before the cut go. Where it stands inside a long turn, that turn's request stays, and its results
before the cut are cleared.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..adapt.texts import in_tags
from ..counting.prompts import Sizes
from ..formats.target import Target
from ..model import (
    ContentBlock,
    Conversation,
    Message,
    ReasoningBlock,
    TextBlock,
    ToolMessage,
    UserMessage,
    checked_copy,
)
from ..reports import BudgetError
from .units import count_opening, is_marked, unit_starts

Summary = str | Callable[[list[Message]], str]

CLEARED = "[This result was cleared to save space.]"
_STEP = 0.45
"""Of the room for messages. A larger one costs less, and leaves less of the budget in use."""
_SMALL_REST = 0.1
"""Of that room. So little of a turn after the cut goes too, so that the history opens a turn."""
_CLEARED_ROOM = 0.2
"""Of that room. Past it, the oldest of the steps whose results are cleared go as a whole."""
_LARGEST_SHOWN = 3


def trim_sized(
    sizes: Sizes, budget: object, summary: Summary | None
) -> tuple[list[Message], list[Message]]:
    """The messages to keep, and those that were removed or that blocks were removed from."""
    if budget is None:
        budget = _default_budget(sizes.conversation, sizes.target)
    elif isinstance(budget, bool) or not isinstance(budget, int):
        raise TypeError(f"budget must be a count of tokens or None, not a {type(budget).__name__}")
    if sizes.total() <= budget:
        return sizes.conversation.messages, []
    return _Trimmer(sizes, budget, summary).trimmed()


def _default_budget(conversation: Conversation, target: Target) -> int:
    facts, settings = target.facts, conversation.settings
    window = target.context_window(conversation)
    if window is None:
        raise ValueError("the model's context window is not known; pass a budget")
    output = (settings and settings.max_tokens) or min(facts.default_max_tokens, window // 2)
    return window - min(output, facts.max_output_tokens or output)


class _Trimmer:
    def __init__(self, sizes: Sizes, budget: int, summary: Summary | None) -> None:
        self._sizes, self._budget, self._summary = sizes, budget, summary
        self._messages = messages = sizes.conversation.messages
        self._opening = count_opening(messages)
        self._starts = unit_starts(messages, self._opening)
        self._turns = [
            start
            for start in self._starts
            if type(messages[start]) is UserMessage and not is_marked(messages[start], "summary")
        ]
        self._room = budget - sizes.fixed - sizes.ends[self._opening]
        self._voids_thinking = sizes.target.facts.binds_thinking
        self._pinned = self._pinned_units()
        self._spare = 0.0
        """What the cut in hand leaves of the budget."""
        self._summary_size = self._size_of_summary(summary) if isinstance(summary, str) else 0.0

    def trimmed(self) -> tuple[list[Message], list[Message]]:
        while True:
            kept, removed = self._applied(*self._first_that_fits())
            if self._summary is None:
                return kept, removed
            text = _text_of(self._summary, removed)
            size = self._size_of_summary(text)
            if size <= self._summary_size + self._spare:
                kept.insert(self._opening, _summary_message(text))
                return kept, removed
            self._summary_size = size  # More has to go, which the summary must then cover.

    def _first_that_fits(self) -> tuple[int, set[int], dict[int, Message]]:
        sizes, starts = self._sizes, self._starts
        if not starts or self._room <= 0:
            raise self._too_large(())
        positions = self._positions()
        size = positions[-1]
        if not (self._counts_reasoning() or self._voids_thinking):
            # A new turn frees the last one's reasoning, for which the cut must not move back.
            size = max(sizes.peak, sizes.exact_total() - sizes.fixed)
        step, origin = self._room * _STEP, positions[self._opening]
        steps = max(math.ceil((size - origin - self._room) / step), 1)
        while True:
            cut = self._cut_at(origin + steps * step, positions)
            stay: set[int] = set()
            for room in (_CLEARED_ROOM, 0) if cut == starts[-1] else (_CLEARED_ROOM,):
                stay, cleared = self._before(cut, room * self._room)
                self._spare = self._budget - self._size_with(cut, stay, cleared)
                if self._spare >= 0:
                    return cut, stay, cleared
            if cut == starts[-1]:
                raise self._too_large([*stay, *range(cut, len(self._messages))])
            steps = max(steps + 1, int((positions[cut] - origin) / step))

    def _counts_reasoning(self) -> bool:
        return self._sizes.target.facts.keeps_old_thinking and not self._voids_thinking

    def _positions(self) -> list[float]:
        """Where each message starts, in tokens that no later turn changes."""
        ends, reasoning = self._sizes.ends, self._sizes.reasoning_ends
        if self._counts_reasoning() and reasoning[-1]:
            return [end + more for end, more in zip(ends, reasoning, strict=True)]
        return ends

    def _cut_at(self, position: float, positions: list[float]) -> int:
        starts, turns = self._starts, self._turns
        cut = starts[min(bisect_left(starts, position, key=positions.__getitem__), len(starts) - 1)]
        at = bisect_left(turns, cut)
        next_turn = turns[at] if at < len(turns) else cut
        is_near = positions[next_turn] - positions[cut] <= self._room * _SMALL_REST
        return next_turn if is_near else cut

    def _unit(self, index: int) -> range:
        at = bisect_right(self._starts, index)
        stop = self._starts[at] if at < len(self._starts) else len(self._messages)
        return range(self._starts[at - 1], stop)

    def _request_of(self, index: int) -> range:
        """The user's words that open the turn of this message."""
        at = bisect_right(self._turns, index)
        return self._unit(self._turns[at - 1]) if at else range(0)

    def _pinned_units(self) -> set[int]:
        """With the newest request. An earlier summary stays until a new one takes its place."""
        pinned = set(self._request_of(len(self._messages)))
        for index in range(self._opening, len(self._messages)):
            message = self._messages[index]
            if type(message) is UserMessage and index >= self._sizes.turn_start:
                pinned.update(self._unit(index))
            if not message.metadata or index in pinned:
                continue
            if is_marked(message, "pinned"):
                pinned.update(self._unit(index), self._request_of(index))
            elif is_marked(message, "summary") and self._summary is None:
                pinned.add(index)
        return pinned

    def _before(self, cut: int, room: float) -> tuple[set[int], dict[int, Message]]:
        """Of the messages before the cut: those that stay, and those that stay with cleared results."""
        request = self._request_of(cut)
        stay = {index for index in (*self._pinned, *request) if index < cut}
        cleared: dict[int, Message] = {}
        starts = self._starts
        first = bisect_left(starts, request.stop if request else self._opening)
        for at in reversed(range(first, bisect_left(starts, cut))):
            unit = [index for index in range(starts[at], starts[at + 1]) if index not in stay]
            lighter = {index: self._cleared(self._messages[index]) for index in unit}
            room -= sum(map(self._sizes.of, lighter.values()), 0.0) + self._reasoning_in(unit)
            if room < 0:
                break
            cleared |= lighter
        return stay, cleared

    def _cleared(self, message: Message) -> Message:
        if type(message) is not ToolMessage:
            return message
        size, blocks = self._sizes.meter.exact_size, []
        for block in message.content_blocks:
            marker = replace(block, content=CLEARED, result=None)
            blocks.append(marker if size(marker) < size(block) else block)
        return replace(message, content_blocks=blocks)

    def _reasoning_in(self, indexes: Any) -> float:
        ends = self._sizes.reasoning_ends
        counted_from = 0 if self._counts_reasoning() else self._sizes.turn_start
        if self._voids_thinking or not ends[-1]:
            return 0
        return sum([ends[i + 1] - ends[i] for i in indexes if i >= counted_from], 0.0)

    def _size_with(self, cut: int, stay: set[int], cleared: dict[int, Message]) -> float:
        sizes, ends = self._sizes, self._sizes.ends
        size = sizes.fixed + ends[self._opening] + self._summary_size + ends[-1] - ends[cut]
        size += sum([ends[index + 1] - ends[index] for index in stay], 0.0)
        size += sum(map(sizes.of, cleared.values()), 0.0)
        return size + self._reasoning_in([*stay, *cleared, *range(cut, len(self._messages))])

    def _applied(
        self, cut: int, stay: set[int], cleared: dict[int, Message]
    ) -> tuple[list[Message], list[Message]]:
        messages = self._messages
        kept, removed = messages[: self._opening], []
        for index in range(self._opening, len(messages)):
            given: Any = messages[index]
            if index < cut and index not in stay and index not in cleared:
                removed.append(given)
                continue
            message: Any = cleared.get(index, given)
            if self._voids_thinking and ReasoningBlock in map(type, message.content_blocks):
                blocks: list[ContentBlock] = [
                    b for b in message.content_blocks if not self._is_bound(b)
                ]
                message = replace(message, content_blocks=blocks)
            if message is not given:
                staying = set(map(id, message.content_blocks))
                gone: list[ContentBlock] = [b for b in given.content_blocks if id(b) not in staying]
                removed += [replace(given, content_blocks=gone)] if gone else []
            if message.content_blocks or not given.content_blocks:
                kept.append(message)
        return kept, removed

    def _is_bound(self, block: ContentBlock) -> bool:
        return type(block) is ReasoningBlock and self._sizes.is_sent(block)

    def _size_of_summary(self, text: str) -> float:
        return self._sizes.of(_summary_message(text))

    def _too_large(self, staying: Any) -> BudgetError:
        sizes, ends = self._sizes, self._sizes.ends
        parts = {f"/messages/{i}": ends[i + 1] - ends[i] + self._reasoning_in([i]) for i in staying}
        parts |= {
            f"the system prompt, /messages/{i}": ends[i + 1] - ends[i] for i in range(self._opening)
        }
        parts |= {"the tools and settings": sizes.fixed, "the summary": self._summary_size}
        largest = sorted(parts, key=parts.__getitem__, reverse=True)[:_LARGEST_SHOWN]
        listed = "; ".join(f"{name}: {parts[name]:,.0f}" for name in largest if parts[name] >= 1)
        return BudgetError(
            f"what must stay comes to {sum(parts.values(), 0.0):,.0f} tokens or more, and the budget is "
            f"{self._budget:,}. The largest are {listed}"
        )


def _text_of(summary: str | Callable[[list[Message]], object], removed: list[Message]) -> str:
    text = (
        summary
        if isinstance(summary, str)
        else summary([checked_copy(message, "Message") for message in removed])
    )
    if not isinstance(text, str):
        raise TypeError(f"a summary must be a string, not a {type(text).__name__}")
    return str.__str__(text)  # An enum would format as its name.


def _summary_message(text: str) -> Message:
    said = TextBlock(in_tags("summary", f"Earlier in this conversation:\n{text}"))
    return UserMessage([said], metadata={"summary": True})
