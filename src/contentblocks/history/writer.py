"""Writes a growing history for one target, each stretch of it once.

A request adapts an excerpt: the first stretch, the last, and those that are new or have a cache
mark. The others are put between them as the bytes that they gave before.
"""

from collections.abc import Sequence

from ..adapt.findings import Finding
from ..adapt.state import Adaptation
from ..adapt.tools import adapt_tools
from ..caching.layout import Layout
from ..caching.marks import Stamps, restamped
from ..formats.target import Target
from ..model import Conversation, OtherBlock, Tool
from ..reports import Change
from .encoding import Frame, encoded
from .excerpt import Excerpt
from .stretches import Stretches


class Writer:
    def __init__(self, conversation: Conversation, target: Target) -> None:
        """`conversation` only ever gains messages."""
        self.layout = Layout(conversation, target)
        self.has_losses = False
        self._conversation, self._target = conversation, target
        self._stretches = Stretches(conversation.messages, target)
        self._pieces: list[bytes] = []
        """For each stretch, its turns without the planner's marks."""
        self._unwritten: set[int] = set()
        """The settled stretches that have had a mark each time."""
        self._settled = 0
        """How many stretches are followed by another, and have their changes in `_changes`."""
        self._changes: tuple[list[Change], ...] = ([], [], [])
        self._call_ranks: dict[str, int] = {}
        self._has_orphans = False
        self._head: tuple[Stamps, Conversation] | None = None
        self._tools: tuple[Sequence[Tool], list[Tool], Adaptation] | None = None
        self._frame: Frame | None = None

    def update(self) -> None:
        new = self._conversation.messages[self.layout.length :] if self._has_orphans else ()
        if any(OtherBlock in map(type, message.content_blocks) for message in new):
            self._has_orphans = False
            self._forget_from(0)  # It may stand for the call that an earlier result answers.
        self.layout.update()
        self._stretches.divide_new()

    def write(self, stamps: Stamps) -> tuple[bytes, list[Change]]:
        stretches, ranks = self._stretches, self._call_ranks
        while True:
            while ranks and next(reversed(ranks.values())) > stretches[self._settled].calls:
                ranks.popitem()
            marked = {stretches.holding_message(site[0]) for site in (*stamps, *self.layout.marked)}
            chosen = sorted({0, *marked, *self._unwritten, *range(self._settled, len(stretches))})
            excerpt = Excerpt(self._stamped_head(stamps), stretches, chosen, stamps)
            excerpt.adapt(self._target, ranks, self._adapted_tools)
            if not excerpt.dependent:
                self._has_orphans |= excerpt.has_orphans
                return self._encoded(excerpt, marked), self._settle(excerpt)
            self._forget_from(min(excerpt.dependent) - 1)
            stretches[:] = [
                each for at, each in enumerate(stretches) if at not in excerpt.dependent
            ]

    def _forget_from(self, first: int) -> None:
        self._settled = first = min(self._settled, first)
        for changes, count in zip(self._changes, self._stretches[first].change_counts, strict=True):
            del changes[count:]
        del self._pieces[first:]
        self._unwritten = {at for at in self._unwritten if at < first}

    def _stamped_head(self, stamps: Stamps) -> Conversation:
        """The tools and the first stretch, as the same objects while their marks stay."""
        stop = self._stretches.stop_of(0)
        own = {site: stamp for site, stamp in stamps.items() if site[0] < stop}
        if self._head is None or self._head[0] != own or len(self._head[1].messages) != stop:
            given = self._conversation
            head = Conversation(
                given.messages[:stop], given.tools, given.settings, given.provider_options
            )
            self._head = own, restamped(head, own)
        return self._head[1]

    def _adapted_tools(self, tools: Sequence[Tool], state: Adaptation) -> list[Tool]:
        if self._tools is None or self._tools[0] is not tools:
            alone = Adaptation(state.original, self._target)
            self._tools = tools, adapt_tools(tools, alone), alone
        state.take_over(self._tools[2])
        return list(self._tools[1])

    def _encoded(self, excerpt: Excerpt, marked: set[int]) -> bytes:
        request, pieces, last = excerpt.request, self._pieces, len(self._stretches) - 1
        if not last:
            return encoded(self._target.format.write_request(request, self._target))
        head = Conversation(
            excerpt.messages_of(0), request.tools, request.settings, request.provider_options
        )
        if self._frame is None or self._frame.head != head:
            self._frame = Frame(head, self._target)
        frame, unmarked = self._frame, {}
        pieces += [b""] * (last + 1 - len(pieces))
        for position, at in enumerate(excerpt.chosen[1:], 1):
            if at in marked or at == last:
                unmarked[at] = pieces[at]
            pieces[at] = frame.turns(excerpt.messages_of(position))
        pieces[0], pieces[last] = frame.opening, pieces[last] + frame.closing
        whole = b",".join(pieces)
        for at, data in unmarked.items():
            pieces[at] = data
        self._unwritten = {at for at, data in unmarked.items() if not data and at != last}
        return whole

    def _settle(self, excerpt: Excerpt) -> list[Change]:
        """All changes, in the order of `write_request`, which has one phase after the other."""
        latest: list[list[Change]] = [[], [], []]
        for at, found in zip(excerpt.chosen, excerpt.found, strict=True):
            if at >= self._settled:
                for changes, more in zip(self._changes, latest, strict=True):
                    changes += more
                self._stretches[at].change_counts = tuple(map(len, self._changes))
                latest = [self._listed(excerpt, findings) if findings else [] for findings in found]
        self._settled = len(self._stretches) - 1
        every = self._listed(excerpt, excerpt.found_before)
        for changes, more in zip(self._changes, latest, strict=True):
            every += changes
            every += more
        every += self._listed(excerpt, excerpt.found_after)
        return every

    def _listed(self, excerpt: Excerpt, findings: list[Finding]) -> list[Change]:
        changes = excerpt.changes_of(findings)
        for change in changes:
            self.has_losses |= change.kind == "lost"
        return changes
