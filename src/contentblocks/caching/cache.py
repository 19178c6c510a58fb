"""A simulated prompt cache: what each request reads, what it writes, and what that costs."""

from typing import NamedTuple

from .policy import Ttl, lifetimes_of, policy_of
from .prompt import Prompt

# OpenAI's explicit breakpoints
_WRITTEN_MARKS = 4
_FIRST_MARKS_TRIED, _LAST_MARKS_TRIED = 2, 50
_TURN_ENDS_TRIED = 21


class Stops(NamedTuple):
    """Where, by the index of a piece, a request writes entries and where it looks for them."""

    writes: dict[int, Ttl]
    lookups: set[int]


class Use(NamedTuple):
    """What one request did. An index of -1 stands for nothing."""

    read_to: int
    written_to: int
    cost: float
    """In uncached input tokens."""


class _Entry(NamedTuple):
    used_at: float
    seconds: int


def stops_of(prompt: Prompt) -> Stops:
    policy = policy_of(prompt.target)
    if policy.style == "marks":
        tried = {mark - back for mark in prompt.marks for back in range(policy.lookback)}
        return Stops(prompt.marks, {index for index in tried if index >= 0})
    if policy.style == "breakpoints":
        return _breakpoint_stops(prompt)
    everywhere = range(len(prompt.pieces) if policy.style == "automatic" else 0)
    return Stops(dict.fromkeys(everywhere, "5m"), set(everywhere))


def _breakpoint_stops(prompt: Prompt) -> Stops:
    marks = list(prompt.marks)
    lookups = {*marks[:_FIRST_MARKS_TRIED], *marks[-_LAST_MARKS_TRIED:]}
    if prompt.target.caches_only_at_marks(prompt.conversation):
        return Stops(dict.fromkeys(marks[-_WRITTEN_MARKS:], "5m"), lookups)
    places = [piece.sent.place for piece in prompt.pieces]
    ends = [
        index
        for index, place in enumerate(places)
        if place not in ("tools", "assistant") and places[index + 1 : index + 2] != [place]
    ]
    opening = [index for index in ends[:1] if places[index] == "system"]
    writes = sorted({*marks[1 - _WRITTEN_MARKS :], *ends[-1:]})
    return Stops(dict.fromkeys(writes, "5m"), {*lookups, *opening, *ends[-_TURN_ENDS_TRIED:]})


def stored_by(prompt: Prompt) -> dict[int, Ttl]:
    """The writes that take effect: a prefix under the minimum is passed over in silence."""
    writes = stops_of(prompt).writes
    return {i: ttl for i, ttl in writes.items() if prompt.tokens_to(i) >= prompt.minimum}


class Cache:
    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}

    def holds(self, key: int, now: float) -> bool:
        entry = self._entries.get(key)
        return entry is not None and now - entry.used_at <= entry.seconds

    def send(self, prompt: Prompt, now: float) -> Use:
        pieces, lifetimes = prompt.pieces, lifetimes_of(prompt.conversation, prompt.target)
        found = [i for i in stops_of(prompt).lookups if self.holds(pieces[i].key, now)]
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
