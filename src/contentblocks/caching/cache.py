"""A simulated prompt cache: what each request reads, what it writes, and what that costs."""

from typing import NamedTuple

from .policy import Ttl, lifetimes_of, policy_of
from .prompt import Prompt

# OpenAI's explicit breakpoints
_WRITTEN_MARKS = 4
_FIRST_MARKS_TRIED, _LAST_MARKS_TRIED = 2, 50
_TURN_ENDS_TRIED = 21


class Use(NamedTuple):
    """What one request did. An index of -1 stands for nothing."""

    read_to: int
    written_to: int
    cost: float
    """In uncached input tokens."""


class _Entry(NamedTuple):
    used_at: float
    seconds: int


def writes_of(prompt: Prompt) -> dict[int, Ttl]:
    """By the index of a piece, where a request asks for an entry."""
    style = policy_of(prompt.target).style
    if style == "marks":
        return prompt.marks
    if style != "breakpoints":
        return dict.fromkeys(range(len(prompt.pieces) if style == "automatic" else 0), "5m")
    marks = list(prompt.marks)
    if prompt.target.caches_only_at_marks(prompt.conversation):
        return dict.fromkeys(marks[-_WRITTEN_MARKS:], "5m")
    return dict.fromkeys(sorted({*marks[1 - _WRITTEN_MARKS :], *_turn_ends(prompt)[-1:]}), "5m")


def stored_by(prompt: Prompt) -> dict[int, Ttl]:
    """The writes that take effect: a prefix under the minimum is passed over in silence."""
    pieces, minimum = prompt.pieces, prompt.minimum
    return {index: ttl for index, ttl in writes_of(prompt).items() if pieces[index].end >= minimum}


def _lookups_of(prompt: Prompt) -> set[int]:
    """The pieces at which a request looks for an entry."""
    policy, marks = policy_of(prompt.target), list(prompt.marks)
    if policy.style == "marks":
        return {i for mark in marks for i in range(max(mark + 1 - policy.lookback, 0), mark + 1)}
    if policy.style != "breakpoints":
        return set(writes_of(prompt))
    lookups = {*marks[:_FIRST_MARKS_TRIED], *marks[-_LAST_MARKS_TRIED:]}
    if prompt.target.caches_only_at_marks(prompt.conversation):
        return lookups
    ends = _turn_ends(prompt)
    opening = [index for index in ends[:1] if prompt.pieces[index].sent.place == "system"]
    return {*lookups, *opening, *ends[-_TURN_ENDS_TRIED:]}


def _turn_ends(prompt: Prompt) -> list[int]:
    """Of the turns that are not the model's."""
    places = [piece.sent.place for piece in prompt.pieces]
    return [
        index
        for index, place in enumerate(places)
        if place not in ("tools", "assistant") and places[index + 1 : index + 2] != [place]
    ]


class Cache:
    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}

    def holds(self, key: int, now: float) -> bool:
        entry = self._entries.get(key)
        return entry is not None and now - entry.used_at <= entry.seconds

    def send(self, prompt: Prompt, now: float) -> Use:
        pieces, lifetimes = prompt.pieces, lifetimes_of(prompt.conversation, prompt.target)
        found = [i for i in _lookups_of(prompt) if self.holds(pieces[i].key, now)]
        read_to = written_to = max(found, default=-1)
        cost = prompt.tokens_to(read_to) * prompt.target.facts.cache_read_price
        if found:
            self._renew(pieces[read_to].key, now)
        for index, ttl in stored_by(prompt).items():
            key = pieces[index].key
            if self.holds(key, now):
                self._renew(key, now)
            else:
                self._entries[key] = _Entry(now, lifetimes[ttl].seconds)
            if index > written_to:
                added = prompt.tokens_to(index) - prompt.tokens_to(written_to)
                cost += added * lifetimes[ttl].write_price
                written_to = index
        return Use(read_to, written_to, cost + prompt.tokens - prompt.tokens_to(written_to))

    def _renew(self, key: int, now: float) -> None:
        self._entries[key] = _Entry(now, self._entries[key].seconds)
