"""Cache marks, judged on the final prompt: where they may sit, how many, and in what order."""

from itertools import groupby
from typing import Any

from ..formats.target import Place
from ..formats.wire.marks import Markable
from ..model import CacheControl, Conversation
from . import rules
from .state import Adaptation

_FIELD = "/cache_control"

# Where a mark sits: the index of its message (-1 for the tool list), and its index in there.
Site = tuple[int, int]


def adapt_marks(conversation: Conversation, state: Adaptation) -> None:
    prompt = _Prompt(conversation)
    given: dict[Site, CacheControl] = {}
    for group, nodes in prompt.groups.items():
        for node in nodes:
            if node.cache_control:
                given |= {
                    (group, at): it.cache_control for at, it in enumerate(nodes) if it.cache_control
                }
                break
    marks = _placed(given, prompt, state)
    for site, mark in marks.items():
        unsupported = mark.ttl is not None and mark.ttl not in state.target.mark_ttls
        if unsupported and state.breaks(rules.TTL, prompt.node(site), _FIELD):
            marks[site] = CacheControl()
    if state.target.mark_limit is not None:
        automatic = state.target.automatic_ttl(conversation)
        _keep_to_limit(marks, state.target.mark_limit, automatic, prompt, state)
        if automatic or len(marks) > 1:
            _order_lifetimes(marks, automatic, prompt, state)
    if marks != given:
        _stamp(conversation, given, marks, prompt, state)


class _Prompt:
    """The things that can carry a mark, in the order in which providers read them."""

    def __init__(self, conversation: Conversation) -> None:
        self.messages = conversation.messages
        self.groups: dict[int, Any] = {-1: conversation.tools or ()}
        self.groups.update(enumerate([message.content_blocks for message in self.messages]))

    def node(self, site: Site) -> Any:
        return self.groups[site[0]][site[1]]

    def place(self, group: int) -> Place:
        return "tools" if group < 0 else self.messages[group].role


def _can_carry(group: int, node: Markable, prompt: _Prompt, state: Adaptation) -> bool:
    is_open = group < 0 or state.target.can_mark_in(prompt.messages[group])
    return is_open and state.target.can_mark(node, prompt.place(group))


def _placed(
    given: dict[Site, CacheControl], prompt: _Prompt, state: Adaptation
) -> dict[Site, CacheControl]:
    """Each mark on a node that can carry it: the nearest earlier one beside it, else the first."""
    marks: dict[Site, CacheControl] = {}
    for group, sites in groupby(given, lambda site: site[0]):
        able = [_can_carry(group, node, prompt, state) for node in prompt.groups[group]]
        nearest = able.index(True) if True in able else None
        scanned = 0
        for site in sites:
            for index in range(scanned, site[1] + 1):
                nearest = index if able[index] else nearest
            scanned = site[1] + 1
            rule = rules.MARK_NOWHERE if nearest is None else rules.MARK_PLACE
            if nearest == site[1] or not state.breaks(rule, prompt.node(site), _FIELD):
                marks[site] = given[site]
            elif nearest is not None:
                marks.setdefault((group, nearest), given[site])
    return dict(sorted(marks.items()))


def _keep_to_limit(
    marks: dict[Site, CacheControl],
    limit: int,
    automatic: str | None,
    prompt: _Prompt,
    state: Adaptation,
) -> None:
    excess = len(marks) + state.nested_marks + (automatic is not None) - limit
    if excess <= 0:
        return
    # The last mark covers the most. After it, the last on the system text and on the tools
    # serve other conversations too. Of the rest, the later ones are worth more.
    last_in: dict[str, Site] = {prompt.place(site[0]): site for site in marks}
    anchors = [last_in.get("tools"), last_in.get("system"), max(marks, default=None)]
    by_worth = sorted(marks, key=lambda site: (site == anchors[2], site in anchors, site))
    for site in by_worth[:excess]:
        if state.breaks(rules.TOO_MANY_MARKS, prompt.node(site), _FIELD, limit=limit):
            del marks[site]


def _order_lifetimes(
    marks: dict[Site, CacheControl], automatic: str | None, prompt: _Prompt, state: Adaptation
) -> None:
    """No `1h` may follow a `5m`. Raising the earlier is free: the later pays for its prefix."""
    last_group = len(prompt.messages) - 1
    end = (last_group, len(prompt.groups[last_group]) - 1)
    long_follows = automatic == "1h"
    for site in reversed(marks):
        is_long = marks[site].ttl == "1h"
        wanted = "5m" if site == end and automatic == "5m" else "1h" if long_follows else None
        conflict = wanted is not None and is_long != (wanted == "1h")
        if conflict and state.breaks(rules.TTL_ORDER, prompt.node(site), _FIELD, ttl=wanted):
            marks[site] = CacheControl("1h" if wanted == "1h" else "5m")
        long_follows = long_follows or marks[site].ttl == "1h"


def _stamp(
    conversation: Conversation,
    given: dict[Site, CacheControl],
    marks: dict[Site, CacheControl],
    prompt: _Prompt,
    state: Adaptation,
) -> None:
    changed = sorted(site for site in {*given, *marks} if given.get(site) != marks.get(site))
    for group, sites in groupby(changed, lambda site: site[0]):
        nodes = list(prompt.groups[group])
        for site in sites:
            nodes[site[1]] = state.edit(nodes[site[1]], cache_control=marks.get(site))
        if group < 0:
            conversation.tools = nodes
        else:
            conversation.messages[group] = state.with_blocks(prompt.messages[group], nodes)
