"""The places in a conversation that are worth a mark, found from its two ends."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..adapt.blocks import adapt_blocks
from ..adapt.marks import Site
from ..adapt.messages import MessageFold
from ..adapt.state import Adaptation
from ..adapt.tools import adapt_tools
from ..counting.prompts import meter_for
from ..formats.target import Place, Target
from ..model import (
    AssistantMessage,
    Conversation,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    Tool,
    ToolMessage,
    ToolResultBlock,
    UserMessage,
)
from .marks import TOOLS, Node, marked_blocks, marked_sites, node_at, nodes_in


class Layout:
    """After messages are appended, `update` looks only at those, and so do the next questions."""

    def __init__(self, conversation: Conversation, target: Target) -> None:
        self.conversation, self.target = conversation, target
        self.messages = conversation.messages
        self.length = 0
        self.opening = 0
        """The index of the first message after the system prompt."""
        self.marked = marked_sites(conversation)
        self._excerpt_target = _for_excerpts(target)
        self._tool_carries: dict[Site, bool] = {}
        self._long_enough: Site | None = None
        self._latest_user = 0, -1
        """Where the last search for one started, and what it found."""
        self._without_reasoning = 0, 0
        """A run of messages that is known to hold no reasoning."""
        self._note_length()

    def update(self) -> None:
        self.marked += marked_blocks(self.messages[self.length :], self.length)
        self._note_length()

    def _note_length(self) -> None:
        self.length = len(self.messages)
        while self.opening < self.length and type(self.messages[self.opening]) is SystemMessage:
            self.opening += 1

    def carries(self, site: Site) -> bool:
        """Whether a mark here reaches the wire as it is."""
        if site[0] != TOOLS:
            return self._carries(site)
        if site not in self._tool_carries:
            self._tool_carries[site] = self._carries(site)
        return self._tool_carries[site]

    def _carries(self, site: Site) -> bool:
        group, target, node = site[0], self.target, node_at(self.conversation, site)
        place: Place = "tools" if group == TOOLS else self.messages[group].role
        if place == "system" and not target.can_mark_in(self.messages[group]):
            return False
        if type(node) is TextBlock:
            return bool(node.text.strip()) and target.can_mark(node, place)
        if type(node) is ToolResultBlock:
            return target.can_mark(node, place)
        sent: Sequence[Node]
        if group == TOOLS:
            tools = (self.conversation.tools or [])[site[1] : site[1] + 1]
            sent = adapt_tools(tools, self._trial([], tools))
        else:
            sent = adapt_blocks([node], place, self._trial([self.messages[group]]))
        return bool(sent) and target.can_mark(sent[-1], place)

    def last(self, start: int, stop: int, before: Site | None = None) -> Site | None:
        """The last node in these groups that can carry a mark."""
        for group in reversed(range(start, stop)):
            for index in reversed(range(len(nodes_in(self.conversation, group)))):
                if (before is None or (group, index) < before) and self.carries((group, index)):
                    return group, index
        return None

    def end_of(self, start: int, stop: int) -> Site | None:
        """The last node in these groups, of any kind."""
        for group in range(stop - 1, start - 1, -1):
            if size := len(nodes_in(self.conversation, group)):
                return group, size - 1
        return None

    def previous_end(self) -> int:
        """How many messages of the last request that got a reply are still the same prompt."""
        reply = self._reply_start(self._latest(AssistantMessage, self.length))
        user = self._user_before(self.length)
        return min(reply, self.thinking_start(user)) if user > reply else reply

    def thinking_start(self, stop: int) -> int:
        """The first reply, in the turn that ends at `stop`, that the next user turn will alter."""
        if self.target.facts.keeps_old_thinking:
            return stop
        start = self._user_before(stop) + 1
        known_from, known_to = self._without_reasoning
        for index in range(known_to if known_from == start else start, stop):
            for block in self.messages[index].content_blocks:
                if type(block) is not ReasoningBlock:
                    continue
                if self.target.takes_reasoning(block, self.conversation):
                    return self._reply_start(index)
            self._without_reasoning = start, index + 1
        return stop

    def reaches(self, mark: Site, entry: Site, lookback: int) -> bool:
        """Whether a mark finds the entry. Blocks count as sent, since the writer may add some."""
        if mark[0] - entry[0] >= lookback:
            return False
        trial = self._trial(self.messages[entry[0] + 1 : mark[0] + 1])
        MessageFold(trial).finish()
        sent = sum(len(message.content_blocks) for message in trial.request.messages)
        return self._nodes_after(entry) + sent - self._nodes_after(mark) < lookback

    def context_of(self, groups: Iterable[int]) -> list[int]:
        """These messages, and those that decide how they are written: the ends, and their calls."""
        end, _ = self.last(0, self.length) or (0, 0)
        wanted = {*groups, *range(self.opening + 1), *range(end, self.length)}
        wanted -= {TOOLS, self.length}
        for group in list(wanted):
            if type(self.messages[group]) is ToolMessage:
                reply = self._reply_start(self._latest(AssistantMessage, group))
                wanted.update(range(max(reply, 0), group))
        return sorted(wanted)

    def first_long_enough(self) -> Site:
        """Where the prefix seems to reach the model's minimum; past the end if it never does."""
        if self._long_enough:
            return self._long_enough
        meter = meter_for(self.target)
        tokens = meter.rates.tools if self.conversation.tools else 0
        for group in range(TOOLS, self.length):
            for index, node in enumerate(nodes_in(self.conversation, group)):
                tokens += 0 if self.target.is_deferred(node) else meter.size(node)
                if tokens >= meter.minimum:
                    self._long_enough = group, index
                    return group, index
        return self.length, 0

    def _nodes_after(self, site: Site) -> int:
        return len(nodes_in(self.conversation, site[0])) - 1 - site[1]

    def _user_before(self, stop: int) -> int:
        searched_from, found = self._latest_user
        if stop < searched_from:
            return self._latest(UserMessage, stop)
        for index in range(stop - 1, searched_from - 1, -1):
            if type(self.messages[index]) is UserMessage:
                found = index
                break
        self._latest_user = stop, found
        return found

    def _latest(self, kind: type, stop: int) -> int:
        index = stop - 1
        while index >= 0 and type(self.messages[index]) is not kind:
            index -= 1
        return index

    def _reply_start(self, index: int) -> int:
        while index > 0 and type(self.messages[index - 1]) is AssistantMessage:
            index -= 1
        return index

    def _trial(self, messages: list[Message], tools: list[Tool] | None = None) -> Adaptation:
        """The writer's rules on an excerpt, which takes no longer as the history grows."""
        excerpt = Conversation(messages, tools, self.conversation.settings)
        return Adaptation(excerpt, self._excerpt_target)


@lru_cache(maxsize=256)
def _for_excerpts(target: Target) -> Target:
    return target.varied(user_first=False, needs_user_turn=False)
