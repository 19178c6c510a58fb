"""Ties each result to its call: legal ids and names, and every result in its place."""

import math
from collections import deque
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from ..formats.wire.call_ids import digest
from ..formats.wire.tool_names import ESCAPED, unescaped_id, wire_name
from ..model import (
    AssistantMessage,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..reports import quote
from . import rules
from .intake import additions_of, piece_of
from .options import list_own_options
from .results import adapt_result
from .state import Adaptation
from .texts import has_surrogate
from .tools import adapt_tool_name

_NO_RESULT = "Error: no result was recorded for this call."
_TWINS_SEARCHED = 128


class _Call:
    __slots__ = ("block", "rank", "step")

    def __init__(self, rank: int, step: int, block: ToolUseBlock) -> None:
        """Its rank among all calls, the index of the message that opens its step, and it as sent."""
        self.rank, self.step, self.block = rank, step, block


class _Additions:
    """What has to follow one step."""

    def __init__(self) -> None:
        self.results: list[ToolResultBlock] = []
        self.media: list[Any] = []
        self.sort = False


class Calls:
    """Follows the calls and results of a history as its messages are added to `out`."""

    def __init__(self, out: list[Message], state: Adaptation) -> None:
        self.step = -1
        """The step whose results may come next; -1 once another turn has closed it."""
        self._out = out
        self._state = state
        self._is_legal_id = state.target.call_id.fullmatch
        self._is_ordered = state.target.ordered_results
        self.released = 0
        self._ids = state.call_ranks
        self._legal_names: set[str] = set()
        self._last_answered = 0
        self._waiting: dict[str, _Call] = {}
        self._twins: dict[str, deque[_Call]] = {}
        self._unanswered: list[_Call] = []
        self._ranks: dict[int, int] = {}
        self._additions: dict[int, _Additions] = {}
        self._holders: dict[int, Message] = {}
        """By identity, the message of each result, where that has fields to hand on."""
        self._placed_holders: set[int] = set()

    def ask(self, message: Message) -> Message:
        """Open the calls of an assistant message that is about to be added."""
        state = self._state
        renamed: dict[int, ToolUseBlock] | None = None
        for given in message.content_blocks:
            if type(given) is not ToolUseBlock:
                continue
            if self.step < 0:
                self.step = len(self._out)
            block, name, call_id = given, given.name, given.id
            if name not in self._legal_names:
                name = self._adapt_name(given)
            if ESCAPED in call_id:
                call_id = self._models_own_id(given)
            if not self._is_legal_id(call_id):
                call_id = self._new_id(given, rules.CALL_ID, "")
            elif call_id in self._ids and self._is_taken(call_id):
                call_id = self._new_id(given, rules.REPEATED_ID, str(state.call_count))
            if call_id is not given.id or name is not given.name:
                renamed = renamed or {}
                block = renamed[id(given)] = self._state.edit(given, id=call_id, name=name)
                self._ids.setdefault(given.id, state.call_count + 1)
            state.call_count = rank = state.call_count + 1
            self._ids.setdefault(call_id, rank)
            call = _Call(rank, self.step, block)
            if self._waiting.setdefault(given.id, call) is not call:
                self._open_again(given.id, call)
        if not renamed:
            return message
        blocks = [renamed.get(id(block), block) for block in message.content_blocks]
        return self._state.edit(message, content_blocks=blocks)

    def answer(self, message: Message) -> None:
        """Add a tool message, less the results that belong elsewhere or nowhere."""
        kept = []
        changed = False
        holder = message if self._state.target.is_for_storage and additions_of(message) else None
        given: Any
        for given in message.content_blocks:
            block = self._place(given, holder)
            if block is not given:
                changed = True
            if block is not None:
                kept.append(block)
        if kept:
            if holder:
                self._placed_holders.add(id(holder))
            self._out.append(self._state.edit(message, content_blocks=kept) if changed else message)
        elif not changed and not self._state.breaks(rules.EMPTY_MESSAGE, message):
            self._out.append(message)
        else:
            list_own_options(message, self._state)

    def set_aside(self, step: int, label: str) -> None:
        """Put the media that is on its way in a user turn after the results of `step`."""
        media, self._state.aside = self._state.aside, []
        self._after(step).media += [self._state.derive(TextBlock(label), media[0]), *media]

    def close(self) -> None:
        """The history ends here, so each open call is answered or reported."""
        if self._waiting or self._unanswered:
            self._close_unanswered()
            self._waiting, self._twins, self._unanswered = {}, {}, []
        self.step, self._last_answered = -1, 0

    def release(self) -> list[Message]:
        """The messages since the last release, with all that was due in its place."""
        start, stop = self.released, len(self._out)
        self.released = stop
        if not self._additions:
            return self._out[start:stop]
        settled: list[Message] = []
        due = _Additions()
        for index in range(start, stop):
            if settled and not self._continues_step(settled[-1], self._out[index]):
                self._flush(due, settled)
                due = _Additions()
            settled.append(self._out[index])
            if more := self._additions.pop(index, None):
                due.results += more.results
                due.media += more.media
                due.sort |= more.sort
        self._flush(due, settled)
        return settled

    def _adapt_name(self, call: ToolUseBlock) -> str:
        known = len(self._state.findings)
        name = adapt_tool_name(call.name, call, self._state)
        if len(self._state.findings) == known:
            self._legal_names.add(name)
        return name

    def _is_taken(self, call_id: str) -> bool:
        """By an earlier call. Where a `History` goes over a turn again, later ones are known too."""
        return self._ids.get(call_id, math.inf) <= self._state.call_count

    def _models_own_id(self, call: ToolUseBlock) -> str:
        own = unescaped_id(call.id)
        is_usable = own != call.id and self._is_legal_id(own) and not has_surrogate(own)
        if is_usable and self._state.breaks(rules.ESCAPED_ID, call, "/id", id=quote(call.id)):
            return own
        return call.id

    def _new_id(self, block: ToolUseBlock, rule: rules.Rule, salt: str) -> str:
        """It depends only on what came before, so a longer history renames the call alike."""
        if not self._state.breaks(rule, block, "/id", id=quote(block.id)):
            return block.id
        call_id = digest(f"{salt}:{block.id}")
        while self._is_taken(call_id):
            call_id = digest(f"{self._state.call_count}:{call_id}")
        return call_id

    def _open_again(self, call_id: str, call: _Call) -> None:
        """Calls of one step that share an id are answered in order; an older one never is."""
        if self._waiting[call_id].step == self.step:
            self._twins.setdefault(call_id, deque()).append(call)
        else:
            self._unanswered += [self._waiting[call_id], *self._twins.pop(call_id, ())]
            self._waiting[call_id] = call

    def _among_twins(self, result: ToolResultBlock, first: _Call | None) -> _Call:
        """Of the open calls that share an id, the first; or the first of the result's name."""
        queue = self._twins[result.tool_use_id]
        queue.extendleft([first] if first else [])
        names = [call.block.name for call in islice(queue, _TWINS_SEARCHED)]
        index = names.index(result.tool_name) if result.tool_name in names else 0
        call = queue[index]
        del queue[index]
        self._waiting[result.tool_use_id] = queue.popleft()
        return call

    def _place(self, block: ToolResultBlock, holder: Message | None) -> ToolResultBlock | None:
        """The result as it is sent here; None where it moves or goes."""
        state, given = self._state, block.tool_use_id
        call = self._waiting.pop(given, None)
        if self._twins and self._twins.get(given):
            call = self._among_twins(block, call)
        if call is None:
            return self._place_orphan(block)
        rank, step, asked = call.rank, call.step, call.block
        block = adapt_result(block, state)
        name = block.tool_name
        if name and name != asked.name and self._is_unsent_name(block, asked):
            state.breaks(rules.FIELD, block, "/tool_name")
        if name and name not in self._legal_names:
            name = adapt_tool_name(name, block, state, "/tool_name")
        if asked.id != given or name is not block.tool_name:
            block = state.edit(block, tool_use_id=asked.id, tool_name=name)
        moves = step != self.step and state.breaks(rules.MISPLACED_RESULT, block, id=quote(given))
        if state.aside:
            self._attach_media(block, step if moves else len(self._out))
        if holder:
            self._holders[id(block)] = holder
        if moves:
            self._add_late(block, rank, step)
            return None
        if self._is_ordered:
            self._rank(block, rank, step)
        return block

    def _is_unsent_name(self, result: ToolResultBlock, asked: ToolUseBlock) -> bool:
        target = self._state.target
        is_calls_own = wire_name(result.tool_name or "", target.tool_name) == asked.name
        return not is_calls_own and not target.takes_result_name(result)

    def _place_orphan(self, block: ToolResultBlock) -> ToolResultBlock | None:
        self._state.orphans.append(block.tool_use_id)
        if self._is_left_out(block):
            return None
        block = adapt_result(block, self._state)
        if self._state.aside:
            self._attach_media(block, len(self._out))
        return block

    def _attach_media(self, result: ToolResultBlock, step: int) -> None:
        self.set_aside(step, f"Attached to the result of call {result.tool_use_id}:")

    def _is_left_out(self, orphan: ToolResultBlock) -> bool:
        state, call_id = self._state, orphan.tool_use_id
        if state.target.may_be_unpaired(orphan, state):
            return False
        sure = state.target.pairs_once or not self._is_taken(call_id)
        return state.breaks(rules.ORPHAN_RESULT, orphan, "", sure, id=quote(call_id))

    def _rank(self, result: ToolResultBlock, rank: int, step: int) -> None:
        self._ranks[id(result)] = rank
        overtaken = step == self.step and rank < self._last_answered
        if overtaken and self._state.breaks(rules.RESULT_ORDER, result):
            self._after(step).sort = True
        self._last_answered = max(rank, self._last_answered)

    def _add_late(self, result: ToolResultBlock, rank: int, step: int) -> None:
        self._ranks[id(result)] = rank
        additions = self._after(step)
        additions.results.append(result)
        additions.sort = self._is_ordered

    def _close_unanswered(self) -> None:
        state, target = self._state, self._state.target
        twins = [call for queue in self._twins.values() for call in queue]
        # A reply that was just appended still awaits its results.
        last = (self._out[-1], state.original.messages[-1])
        is_awaited = target.awaits_results and all(type(end) is AssistantMessage for end in last)
        answered: set[str] = set()
        if not target.pairs_once:
            results = [m.content_blocks for m in self._out if type(m) is ToolMessage]
            answered = {result.tool_use_id for blocks in results for result in blocks}
        open_calls = [*self._unanswered, *self._waiting.values(), *twins]
        for call in sorted(open_calls, key=attrgetter("rank")):
            rank, step, block = call.rank, call.step, call.block
            if target.may_be_unpaired(block, state):
                continue
            sure = block.id not in answered
            if is_awaited and step == self.step:
                state.report(rules.UNANSWERED_CALL, block, id=quote(block.id))
            elif state.breaks(rules.UNANSWERED_CALL, block, "", sure, id=quote(block.id)):
                result = ToolResultBlock(block.id, _NO_RESULT, is_error=target.error_flag or None)
                target.complete_result(result, block)
                self._add_late(state.derive(result, block), rank, step)

    def _after(self, step: int) -> _Additions:
        return self._additions.setdefault(step, _Additions())

    def _continues_step(self, previous: Message, message: Message) -> bool:
        if type(message) is ToolMessage:
            return True
        both_replies = type(previous) is type(message) is AssistantMessage
        return both_replies and self._state.target.joins_assistants

    def _flush(self, due: _Additions, settled: list[Message]) -> None:
        state = self._state
        results: list[Any] = due.results
        if due.sort and not self._holders:  # Stored messages that have ids stay whole.
            while type(settled[-1]) is ToolMessage:
                merged = settled.pop()
                results += merged.content_blocks
                list_own_options(merged, state)
            results.sort(key=lambda result: self._ranks.get(id(result), state.call_count + 1))
        for _, run in groupby(results, lambda result: id(self._holders.get(id(result)))):
            settled.append(self._message_of(list(run)))
        if due.media:
            settled.append(state.derive(UserMessage(due.media), due.media[0]))

    def _message_of(self, results: list[ToolResultBlock]) -> Message:
        message = ToolMessage(results)
        if holder := self._holders.get(id(results[0])):
            message = piece_of(message, holder, id(holder) not in self._placed_holders)
            self._placed_holders.add(id(holder))
        return self._state.derive(message, results[0])
