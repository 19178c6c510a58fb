"""Some stretches of a history, adapted as they would be among all the others."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from ..adapt.adapting import run_rules
from ..adapt.findings import Finding, as_changes
from ..adapt.messages import MessageFold
from ..adapt.state import Adaptation
from ..caching.marks import Stamps, stamp_messages
from ..formats.target import Target
from ..model import AssistantMessage, Conversation, Message, Tool
from ..reports import Change
from .stretches import USERS, Stretches

_MESSAGES = "/messages/"


class Excerpt:
    def __init__(
        self,
        head: Conversation,
        stretches: Stretches,
        chosen: list[int],
        stamps: Stamps,
    ) -> None:
        """`head` has the first stretch, with its marks. `chosen` are that one, others, and the last."""
        self.chosen, self._stretches = chosen, stretches
        self.dependent: set[int] = set()
        """The stretches that have turned out to depend on the one before them."""
        self.has_orphans = False
        self.found: list[tuple[list[Finding], ...]] = []
        """For each stretch: while its messages were taken, as it was closed, and on their release."""
        messages = list(head.messages)
        self._starts, own = [0], {}
        for at in chosen[1:]:
            start, stop, offset = stretches[at].start, stretches.stop_of(at), len(messages)
            self._starts.append(offset)
            messages += stretches.messages[start:stop]
            for (group, index), stamp in stamps.items():
                if start <= group < stop:
                    own[group - start + offset, index] = stamp
        stamp_messages(messages, own)
        self._given = Conversation(messages, head.tools, head.settings, head.provider_options)
        self._ends: list[int] = []

    def adapt(
        self,
        target: Target,
        call_ranks: dict[str, int],
        for_tools: Callable[[Sequence[Tool], Adaptation], list[Tool]],
    ) -> None:
        self._target, state = target, Adaptation(self._given, target)
        state.history, state.call_ranks = self._stretches.messages, call_ranks
        self.request = run_rules(state, for_tools, self._fold)
        self.found_after = state.findings

    def messages_of(self, position: int) -> list[Message]:
        """Counted from the end, since a rule may have joined the first ones."""
        messages = self.request.messages
        shift = len(messages) - self._ends[-1]
        start = self._ends[position - 1] + shift if position else 0
        return messages[start : self._ends[position] + shift]

    def changes_of(self, findings: list[Finding]) -> list[Change]:
        """With paths into the whole history."""
        changes = as_changes(findings, self._target) if findings else []
        for change in changes:
            if change.path.startswith(_MESSAGES):
                number, slash, rest = change.path.removeprefix(_MESSAGES).partition("/")
                position = bisect_right(self._starts, int(number)) - 1
                start = self._stretches[self.chosen[position]].start
                index = int(number) - self._starts[position] + start
                change.path = f"{_MESSAGES}{index}{slash}{rest}"
        return changes

    def _fold(self, state: Adaptation) -> None:
        fold, previous = MessageFold(state), 0
        self.found_before, state.findings = state.findings, []
        for at, stop in zip(self.chosen, [*self._starts[1:], None], strict=True):
            stretch = self._stretches[at]
            if at == previous + 1:
                stretch.calls, stretch.file_names = (
                    state.call_count,
                    self._stretches[previous].file_names,
                )
                if len(stretch.file_names) != len(state.file_names):
                    stretch.file_names = dict(state.file_names)
            elif at:
                state.call_count, state.file_names = stretch.calls, dict(stretch.file_names)
            fold.take(stop)
            self._check(at, fold.unreleased(), state)
            taking, state.findings = state.findings, []
            fold.close()
            closing, state.findings = state.findings, []
            first = len(state.request.messages)
            fold.release()
            if at and not any(each.content_blocks for each in state.request.messages[first:]):
                self.dependent.add(at)  # A format's own rule has left nothing to write.
            self.found.append((taking, closing, state.findings))
            self._ends.append(len(state.request.messages))
            previous, state.findings = at, []

    def _check(self, at: int, taken: list[Message], state: Adaptation) -> None:
        """The rules may have removed what made it a stretch, or a result may have come late."""
        stretches = self._stretches
        if at and not (taken and type(taken[0]) is AssistantMessage):
            self.dependent.add(at)
        if at + 1 < len(stretches) and not (taken and type(taken[-1]) in USERS):
            self.dependent.add(at + 1)
        while state.orphans:
            self.has_orphans = True
            rank = state.call_ranks.get(state.orphans.pop(), 0)
            if 0 < rank <= stretches[at].calls:
                self.dependent.update(range(stretches.holding_call(rank, at) + 1, at + 1))
