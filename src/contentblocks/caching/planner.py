"""Chooses where the cache marks go."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ..adapt.adapting import run_rules
from ..adapt.findings import as_changes
from ..adapt.intake import take_in
from ..adapt.marks import Site
from ..adapt.rules import MARK_NOWHERE, TOO_MANY_MARKS
from ..adapt.state import Adaptation
from ..formats.registry import FormatName, target_for
from ..model import AssistantMessage, Conversation
from .layout import Layout
from .marks import (
    TOOLS,
    Node,
    Stamp,
    node_at,
    path_of,
    restamped,
    site_of,
    stamp_on,
)
from .policy import Ttl, has_long_marks, policy_of, why_no_marks
from .prompt import marks_on, sent_nodes

_REASONS = {
    "tail": "the end of the prompt, for the next request to read",
    "previous": "where the last request ended, which no later mark looks back to",
    "earlier": "where the last planned request ended, which no later mark looks back to",
    "system": "the end of the system prompt, which other conversations share",
    "turn": "the last point that stays when the model drops this turn's thinking",
    "tools": "the end of the tools, which outlast a change to the system prompt",
    "system-start": "the system prompt less its last block, in case that one varies",
    "kept": "an old mark, kept because entries are looked for only at marks",
    "caller": "set by the caller",
    "automatic": "the request's top-level mark, which the provider puts on the last block",
}
_GEMINI_ROUTE = "Gemini routes use only the last mark, and may bill twice for one on the history"


class Breakpoint(NamedTuple):
    """A mark that is used, or one that was weighed and dropped."""

    path: str
    """A JSON Pointer to the block or tool."""
    ttl: Ttl
    purpose: str
    """A stable name for what it is for; `caller` and `automatic` are not the planner's."""
    reason: str

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


class BreakpointPlan(NamedTuple):
    used: list[Breakpoint]
    """The marks that will be sent, the caller's included, in the order of the prompt."""
    dropped: list[Breakpoint]


def plan_breakpoints(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    ttl: Ttl = "5m",
    pause: float = 0,
    limit: int | None = None,
) -> BreakpointPlan:
    """The marks that `apply_breakpoints` would leave on the request, and those it passes over.

    `pause` is how many seconds may pass before the next request; the marks must outlive it.
    `limit` lowers the provider's limit on marks, as when a gateway adds one of its own.
    """
    return _planned(conversation, format, model, vendor, ttl, pause, limit).plan()


def apply_breakpoints(
    conversation: Conversation,
    format: FormatName,
    *,
    model: str | None = None,
    vendor: str | None = None,
    ttl: Ttl = "5m",
    pause: float = 0,
    limit: int | None = None,
) -> Conversation:
    """A copy with the planned marks in place of earlier planned ones. The caller's marks stay.

    The copy shares the messages that did not change.
    """
    planner = _planned(conversation, format, model, vendor, ttl, pause, limit)
    return restamped(conversation, planner.edits())


def _planned(
    conversation: Conversation,
    format: str,
    model: str | None,
    vendor: str | None,
    ttl: Ttl,
    pause: float,
    limit: int | None,
) -> "Planner":
    copy, _ = take_in(conversation)
    return Planner(Layout(copy, target_for(copy, format, model, vendor)), ttl, pause, limit)


class _Mark(NamedTuple):
    site: Site
    ttl: Ttl
    purpose: str


class Planner:
    def __init__(self, layout: Layout, ttl: Ttl, pause: float, limit: int | None) -> None:
        if ttl not in ("5m", "1h"):
            raise ValueError(f'ttl must be "5m" or "1h", not {ttl!r}')
        if limit is not None and limit < 0:
            raise ValueError(f"limit must be 0 or more, not {limit}")
        conversation, target = layout.conversation, layout.target
        self.conversation, self.target = conversation, target
        self.ttl: Ttl = ttl
        self.layout, self.policy = layout, policy_of(target)
        lifetimes = self.policy.lifetimes
        outliving = [name for name, lifetime in lifetimes.items() if lifetime.seconds >= pause]
        self.outlives = any(name == "5m" or name in target.mark_ttls for name in outliving)
        if self.outlives and "5m" not in outliving:
            self.ttl = "1h"
        self.limit = min((n for n in (limit, target.mark_limit) if n is not None), default=None)
        self.used: list[_Mark] = []
        self.dropped: list[Breakpoint] = []
        self.old: dict[Site, Stamp] = {}
        self.long_enough = self.layout.first_long_enough()
        sites = layout.marked
        if reason := why_no_marks(target):
            self._refuse_all(sites, reason)
            return
        self.old = {site: s for site in sites if (s := stamp_on(node_at(conversation, site)))}
        self._take_callers(sites)
        self._choose()
        self._settle_lifetimes()

    def plan(self) -> BreakpointPlan:
        return BreakpointPlan([self._describe(mark) for mark in self.used], self.dropped)

    def edits(self) -> dict[Site, Stamp | None]:
        ours = [mark for mark in self.used if mark.purpose not in ("caller", "automatic")]
        new: dict[Site, Stamp] = {mark.site: (mark.purpose, mark.ttl) for mark in ours}
        return {s: new.get(s) for s in self.old | new if self.old.get(s) != new.get(s)}

    def _refuse_all(self, sites: list[Site], reason: str) -> None:
        ends = {self.layout.end_of(*span): name for name, span in self._parts().items()}
        for site, purpose in (ends | dict.fromkeys(sites, "caller")).items():
            if site:
                self._drop(site, purpose, reason)

    def _take_callers(self, sites: list[Site]) -> None:
        """Count the caller's marks as the writer will send them."""
        conversation, target = self.conversation, self.target
        if self.policy.style == "marks" and (automatic := target.automatic_ttl(conversation)):
            end = (self.layout.length, 0)
            self.used.append(_Mark(end, "1h" if automatic == "1h" else "5m", "automatic"))
        nodes = {site: node_at(conversation, site) for site in sites}
        given = {s: n for s, n in nodes.items() if s not in self.old or len(marks_on(n)) > 1}
        too_many = len(given) + len(self.used) > (target.mark_limit or len(given))
        # The top-level mark may clash with one on the last block.
        if (
            too_many
            or (given and self.used)
            or not all(
                node.cache_control and len(marks_on(node)) == 1 and self.layout.carries(site)
                for site, node in given.items()
            )
        ):
            sent = self._ask_writer(given)
        else:
            sent = list(given.items())
        self.used += [_Mark(s, m.ttl or "5m", "caller") for s, node in sent for m in marks_on(node)]

    def _ask_writer(self, sites: Iterable[Site]) -> list[tuple[Site, Node]]:
        """Where the writer has marks to move or leave out, it is run on the messages concerned."""
        groups = self.layout.context_of(group for group, _ in sites)
        theirs = restamped(self.conversation, dict.fromkeys(self.old))
        excerpt = replace(theirs, messages=[theirs.messages[group] for group in groups])
        state = Adaptation(excerpt, self.target)
        adapted = run_rules(state)

        def site(path: str) -> Site:
            group, index = site_of(path)
            return group if group == TOOLS else groups[group], index

        for change in as_changes(state.findings, self.target):
            if change.code in (MARK_NOWHERE.code, TOO_MANY_MARKS.code):
                self._drop(site(change.path), "caller", change.message)
        return [(site(sent.path), sent.node) for sent in sent_nodes(adapted, state) if sent.ttl]

    def _choose(self) -> None:
        taken = {mark.site for mark in self.used}
        for site, purpose in self._candidates():
            if site is None or site in taken:
                continue
            taken.add(site)
            if not self.outlives:
                self._drop(site, purpose, "the entry would expire during the pause, unread")
            elif self.policy.style == "automatic" and purpose != "system":
                self._drop(site, purpose, _GEMINI_ROUTE)
            elif self.limit is not None and len(self.used) >= self.limit:
                self._drop(site, purpose, f"the limit of {self.limit} marks is reached")
            else:
                self.used.append(_Mark(site, self.ttl, purpose))
        self.used.sort()

    def _candidates(self) -> Iterator[tuple[Site | None, str]]:
        """The most valuable first. Each is worked out once those before it are settled."""
        layout = self.layout
        ends = {name: self._end(name, *span) for name, span in self._parts().items()}
        tail, system = ends["tail"], ends["system"]
        automatic = any(mark.purpose == "automatic" for mark in self.used)
        yield None if automatic else tail, "tail"
        previous = layout.last(layout.opening, layout.previous_end()) if tail else None
        # A final assistant message is a prefill, which the next request will not repeat.
        prefilled = tail != previous and type(layout.messages[-1]) is AssistantMessage
        yield previous if prefilled else self._unreached(previous), "previous"
        spare = [(system, "system"), (self._turn_start() if tail else None, "turn")]
        spare += [(ends["tools"], "tools")]
        spare += [(system and layout.last(0, layout.opening, before=system), "system-start")]
        yield from [(site, name) for site, name in spare if site and site >= self.long_enough]
        if self.policy.style == "marks":
            yield self._unreached(self._planned_end(tail, previous)), "earlier"
        yield from spare  # marks cost nothing, and the estimate of their prefix may be low
        if self.policy.style == "breakpoints":
            yield from [(site, "kept") for site in reversed(self.old) if layout.carries(site)]

    def _parts(self) -> dict[str, tuple[int, int]]:
        opening, length = self.layout.opening, self.layout.length
        return {"tools": (TOOLS, 0), "system": (0, opening), "tail": (opening, length)}

    def _end(self, purpose: str, start: int, stop: int) -> Site | None:
        is_futile = purpose == "tail" and not self.target.facts.cache_messages
        site = None if is_futile else self.layout.last(start, stop)
        if site is None and (end := self.layout.end_of(start, stop)):
            self._drop(end, purpose, "nothing here can carry a cache mark for this model")
        return site

    def _turn_start(self) -> Site | None:
        layout = self.layout
        start = layout.thinking_start(layout.length)
        return layout.last(layout.opening, start) if start < layout.length else None

    def _planned_end(self, tail: Site | None, previous: Site | None) -> Site | None:
        """Our last tail mark, where more than one reply has been added since."""
        by_purpose = {purpose: site for site, (purpose, _) in self.old.items()}
        site = by_purpose.get("earlier" if by_purpose.get("tail") == tail else "tail")
        return site if site and previous and site < previous and self.layout.carries(site) else None

    def _unreached(self, entry: Site | None) -> Site | None:
        """`entry`, unless one of the marks so far finds it."""
        later = [mark.site for mark in self.used if entry and mark.site >= entry]
        if entry is None or not later or self.policy.style != "marks":
            return entry
        nearest = min(*later, self.layout.end_of(0, self.layout.length) or entry)
        return None if self.layout.reaches(nearest, entry, self.policy.lookback) else entry

    def _settle_lifetimes(self) -> None:
        """No `1h` may follow a `5m`, and it is our marks that give way."""
        given = [mark for mark in self.used if mark.purpose in ("caller", "automatic")]
        long_until = max((mark.site for mark in given if mark.ttl == "1h"), default=(TOOLS, -1))
        short_from = next((mark.site for mark in given if mark.site > long_until), None)
        has_long = has_long_marks(self.target)
        for index, mark in enumerate(self.used):
            is_long = mark.site <= long_until or (
                mark.ttl == "1h" and (short_from is None or mark.site < short_from)
            )
            ttl: Ttl = "1h" if is_long and has_long else "5m"
            if ttl != mark.ttl:
                self.used[index] = mark._replace(ttl=ttl)

    def _describe(self, mark: _Mark) -> Breakpoint:
        site, ttl, purpose = mark
        path, reason = path_of(site), _REASONS[purpose]
        if purpose == "automatic":
            path = f"/provider_options/{self.target.name}/cache_control"
        elif purpose != "caller" and ttl != self.ttl:
            ordered = "1h" in self.target.mark_ttls
            why = "no 1h mark may follow a 5m one" if ordered else "this model has no 1h"
            reason += f"; it is not {self.ttl}, since {why}"
        if site < self.long_enough:
            least = self.target.facts.min_cache_tokens
            reason += f"; idle for now, as its prefix seems under the minimum of {least:,} tokens"
        return Breakpoint(path, ttl, purpose, reason)

    def _drop(self, site: Site, purpose: str, reason: str) -> None:
        marks = marks_on(node_at(self.conversation, site)) if purpose == "caller" else None
        ttl = (marks[0].ttl or "5m") if marks else self.ttl
        self.dropped.append(Breakpoint(path_of(site), ttl, purpose, reason))
