"""Sends requests through the simulated cache, and reports on each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..adapt.intake import take_in
from ..counting.meter import CountTokens
from ..formats.registry import FormatName, target_for
from ..model import Conversation
from .cache import Cache, Use
from .causes import Cause, miss, nothing_stored, obstacle
from .layout import Layout
from .marks import marked_sites, node_at, stamp_conversation, without_marks
from .planner import BreakpointPlan, Planner
from .policy import Ttl, has_long_marks
from .prompt import Prompt, PromptReader, read_prompt


class CacheReport(NamedTuple):
    """What the cache does with one request. The token counts are estimates."""

    hit: bool
    """Whether anything is read."""
    cause: str | None
    """A stable name for why not all is read that the earlier request cached; else None."""
    path: str | None
    """A JSON Pointer to the cause, such as the first difference."""
    reason: str
    read_tokens: int
    written_tokens: int
    uncached_tokens: int
    cost: float
    """The input's price, in uncached input tokens."""
    marks: list[int]
    """For each mark, the tokens of the prefix that it ends."""
    earlier: int | None
    """The index of the request that this one was compared with."""

    @property
    def input_tokens(self) -> int:
        return self.read_tokens + self.written_tokens + self.uncached_tokens

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}" if self.path else self.reason


class RunCost(NamedTuple):
    """The simulated input cost of a series of requests."""

    reports: list[CacheReport]

    @property
    def cost(self) -> float:
        """In uncached input tokens."""
        return sum(report.cost for report in self.reports)

    @property
    def input_tokens(self) -> int:
        """What the run costs with no caching."""
        return sum(report.input_tokens for report in self.reports)

    @property
    def ratio(self) -> float:
        """The cost as a share of that with no caching."""
        return self.cost / self.input_tokens if self.input_tokens else 1.0


def explain_cache(
    previous: Conversation,
    current: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    elapsed: float = 0,
    count_tokens: CountTokens | None = None,
) -> CacheReport:
    """Whether `current`, sent `elapsed` seconds later, can read what `previous` cached.

    `count_tokens` takes a text and gives its tokens, in place of the built-in estimate.
    """
    requests, times = (previous, current), (0, elapsed)
    run = price_run(
        requests, format, model=model, vendor=vendor, times=times, count_tokens=count_tokens
    )
    return run.reports[1]


def price_run(
    requests: Iterable[Conversation],
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    times: Sequence[float] | None = None,
    replan: Ttl | None = None,
    count_tokens: CountTokens | None = None,
) -> RunCost:
    """Send `requests` to one cache, which starts empty. They may be of many conversations.

    `times` says when each starts, in seconds; without it nothing expires. With `replan`, each
    request's marks give way to those that `apply_breakpoints` sets for that lifetime.
    """
    if times is not None:
        requests = list(requests)
        if len(times) != len(requests):
            raise ValueError(f"there are {len(requests)} requests but {len(times)} times")
    run, reports = _Run(), []
    for index, given in enumerate(requests):
        request, _ = take_in(given)
        reader = PromptReader(target_for(request, format, model, vendor), count_tokens)
        prompt = _replanned(request, reader, replan) if replan else reader.read(request)
        reports.append(run.send(prompt, 0 if times is None else times[index]))
    return RunCost(reports)


def preview_plan(
    conversation: Conversation,
    format: str,
    model: str | None,
    vendor: str | None,
    ttl: Ttl,
    pause: float,
) -> tuple[BreakpointPlan, CacheReport]:
    """The plan, and what an empty cache does with the request that follows it."""
    request, _ = take_in(conversation)
    target = target_for(request, format, model, vendor)
    planner = Planner(Layout(request, target), ttl, pause, None)
    plan = planner.plan()
    stamp_conversation(request, planner.edits())
    return plan, _Run().send(read_prompt(request, target), 0)


class Comparison:
    """Sends each request to three caches: as it is, and with planned marks of either lifetime."""

    def __init__(self, format: str, model: str | None, vendor: str | None) -> None:
        self._format, self._model, self._vendor = format, model, vendor
        self._as_sent, self._short, self._long = _Run(), Cache(), Cache()

    def send(self, conversation: Conversation, now: float) -> tuple[CacheReport, dict[Ttl, float]]:
        """The report on the request as it is, and by lifetime its cost with the planned marks."""
        request, _ = take_in(conversation)
        reader = PromptReader(target_for(request, self._format, self._model, self._vendor))
        report = self._as_sent.send(reader.read(request), now)
        short = long = _replanned(request, reader, "5m")
        if has_long_marks(reader.target):
            # Where there are no other marks, the lifetime has no say in the choice of places.
            long = short._replace(marks=dict.fromkeys(short.marks, "1h"))
        return report, {
            "5m": self._short.send(short, now).cost,
            "1h": self._long.send(long, now).cost,
        }


def _replanned(request: Conversation, reader: PromptReader, ttl: Ttl) -> Prompt:
    """With the planner's marks in place of all others."""
    planned = without_marks(request, reader.target)
    stamps = Planner(Layout(planned, reader.target), ttl, 0, None).edits()
    stamp_conversation(planned, stamps)
    for site in {*marked_sites(request), *stamps}:
        reader.note_copy(node_at(planned, site), node_at(request, site))
    return reader.read(planned)


class _Earlier(NamedTuple):
    number: int
    prompt: Prompt
    time: float


class _Run:
    """One cache, and of the requests sent to it those that a later one may continue."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._last: _Earlier | None = None
        self._last_with: dict[int, _Earlier] = {}

    def send(self, prompt: Prompt, now: float) -> CacheReport:
        if self._last and now < self._last.time:
            raise ValueError(
                "the time goes backwards; give the requests in the order they were sent"
            )
        keys = [piece.key for piece in prompt.pieces]
        # Conversations may be interleaved, so the one to compare with has the most in common.
        known = (self._last_with[key] for key in reversed(keys) if key in self._last_with)
        earlier = next(known, self._last)
        use = self._cache.send(prompt, now)
        cause = obstacle(prompt)
        if cause is None and earlier:
            cause = miss(earlier.prompt, prompt, use.read_to, now - earlier.time)
        elif cause is None:
            first = Cause("first", None, "it is the first request, so the cache is empty")
            cause = nothing_stored(prompt, "this request") or first
        self._last = _Earlier(self._last.number + 1 if self._last else 0, prompt, now)
        self._last_with.update(dict.fromkeys(keys, self._last))
        return _report(prompt, use, cause, earlier.number if earlier else None)


def _report(prompt: Prompt, use: Use, cause: Cause | None, earlier: int | None) -> CacheReport:
    read, cached = prompt.tokens_to(use.read_to), prompt.tokens_to(use.written_to)
    amount = f"an estimated {read:,} of {prompt.tokens:,} tokens"
    if cause is None:
        reason = f"all that was cached is read, {amount}"
    else:
        reason = f"{cause.text}; {amount} are still read" if read else cause.text
    least = prompt.target.facts.min_cache_tokens
    if abs(read - least) < least - prompt.minimum:
        reason += f"; that is close to the model's minimum of {least:,}, so it may be a miss"
    return CacheReport(
        hit=use.read_to >= 0,
        cause=cause.code if cause else None,
        path=cause.path if cause else None,
        reason=reason,
        read_tokens=read,
        written_tokens=cached - read,
        uncached_tokens=prompt.tokens - cached,
        cost=use.cost,
        marks=[prompt.tokens_to(index) for index in prompt.marks],
        earlier=earlier,
    )
