"""Ties each result to its call: legal ids and names, and every result in its place."""

import re
from collections import deque
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...model import (
    AssistantMessage,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ...reports import quote
from ..wire.call_ids import digest
from . import rules
from .fit import Fit
from .results import fit_result

_NO_RESULT = "Error: no result was recorded for this call."
_TWINS_SEARCHED = 128

# The step, which is the index of the message that opens it; the call's rank; the call as sent.
_Call = tuple[int, int, ToolUseBlock]


def fit_tool_name(name: str, node: Any, fit: Fit, field: str = "/name") -> str:
    """A legal name, the same for a tool, its calls and its results."""
    if fit.target.tool_name.fullmatch(name):
        return name
    stem = re.sub(r"[^a-zA-Z0-9_]", "_", name)[:53]
    legal = f"{stem if stem[:1].isalpha() else '_' + stem}_{digest(name)}"
    renamed = fit.breaks(rules.TOOL_NAME, node, field, name=quote(name), new=quote(legal))
    return legal if renamed else name


@dataclass(slots=True)
class _Additions:
    """What has to follow one step."""

    results: list[ToolResultBlock] = field(default_factory=list)
    media: list[Any] = field(default_factory=list)
    sort: bool = False


class Calls:
    """Follows the calls and results of a history as its messages are added to `out`."""

    def __init__(self, out: list[Message], fit: Fit) -> None:
        self.step = -1
        """The step whose results may come next; -1 once another turn has closed it."""
        self._out = out
        self._fit = fit
        self._is_legal_id = fit.target.call_id.fullmatch
        self._is_ordered = fit.target.ordered_results
        self._ids: set[str] = set()
        self._names: set[str] = set()
        self._count = 0
        self._last_answered = 0
        self._waiting: dict[str, _Call] = {}
        self._twins: dict[str, deque[_Call]] = {}
        self._unanswered: list[_Call] = []
        self._ranks: dict[int, int] = {}
        self._additions: dict[int, _Additions] = {}

    def ask(self, message: Message) -> Message:
        """Open the calls of an assistant message that is about to be added."""
        if self.step < 0:
            self.step = len(self._out)
        step, ids, waiting = self.step, self._ids, self._waiting
        renamed: list[Any] | None = None
        for index, block in enumerate(message.content_blocks):
            if type(block) is not ToolUseBlock:
                continue
            given = block.id
            if given in ids or block.name not in self._names or not self._is_legal_id(given):
                legal = self._legal_call(block)
                if legal is not block:
                    renamed = renamed or list(message.content_blocks)
                    block = renamed[index] = legal
            ids.add(block.id)
            self._count += 1
            if given in waiting:
                self._open_again(given, (step, self._count, block))
            else:
                waiting[given] = (step, self._count, block)
        return self._fit.with_blocks(message, renamed) if renamed else message

    def answer(self, message: Message) -> None:
        """Add a tool message, less the results that belong elsewhere or nowhere."""
        kept = []
        changed = False
        block: Any
        for block in message.content_blocks:
            given = block.tool_use_id
            call = self._waiting.pop(given, None)
            if self._twins and self._twins.get(given):
                call = self._among_twins(block, call)
            if call is None or call[0] != self.step or not _is_plain(block, call[2]):
                changed = True
                block = self._place(block, call)
                if block is None:
                    continue
            if self._is_ordered and call is not None:
                self._rank(block, call)
            kept.append(block)
        if kept:
            self._out.append(self._fit.with_blocks(message, kept) if changed else message)
        elif not changed and not self._fit.breaks(rules.EMPTY_MESSAGE, message):
            self._out.append(message)

    def set_aside(self, step: int, label: str, media: list[Any]) -> None:
        """Put `media` in a user turn after the results of `step`."""
        self._after(step).media += [self._fit.derive(TextBlock(label), media[0]), *media]

    def settle(self) -> list[Message]:
        """The whole history, with what was missing or set aside in its place."""
        self._fit.has_calls = self._count > 0
        if self._waiting or self._unanswered:
            self._close_unanswered()
        if not self._additions:
            return self._out
        settled: list[Message] = []
        due = _Additions()
        for index, message in enumerate(self._out):
            if settled and not self._continues_step(settled[-1], message):
                self._flush(due, settled)
                due = _Additions()
            settled.append(message)
            if more := self._additions.get(index):
                due.results += more.results
                due.media += more.media
                due.sort |= more.sort
        self._flush(due, settled)
        return settled

    def _legal_call(self, block: ToolUseBlock) -> ToolUseBlock:
        fit, call_id = self._fit, block.id
        name = fit_tool_name(block.name, block, fit)
        if fit.target.tool_name.fullmatch(block.name):
            self._names.add(name)
        rule = rules.REPEATED_ID if self._is_legal_id(call_id) else rules.CALL_ID
        wrong = rule is rules.CALL_ID or call_id in self._ids
        if wrong and fit.breaks(rule, block, "/id", id=quote(call_id)):
            # Depends only on what came before, so a longer history renames it alike.
            call_id = digest(f"{self._count if rule is rules.REPEATED_ID else ''}:{call_id}")
            while call_id in self._ids:
                call_id = digest(f"{self._count}:{call_id}")
        unchanged = (call_id, name) == (block.id, block.name)
        return block if unchanged else fit.edit(block, id=call_id, name=name)

    def _open_again(self, call_id: str, call: _Call) -> None:
        """Calls of one step that share an id are answered in order; an older one never is."""
        if self._waiting[call_id][0] == self.step:
            self._twins.setdefault(call_id, deque()).append(call)
        else:
            self._unanswered += [self._waiting[call_id], *self._twins.pop(call_id, ())]
            self._waiting[call_id] = call

    def _among_twins(self, result: ToolResultBlock, first: _Call | None) -> _Call:
        """Of the open calls that share an id, the first; or the first of the result's name."""
        queue = self._twins[result.tool_use_id]
        queue.extendleft([first] if first else [])
        names = [call[2].name for call in islice(queue, _TWINS_SEARCHED)]
        index = names.index(result.tool_name) if result.tool_name in names else 0
        call = queue[index]
        del queue[index]
        self._waiting[result.tool_use_id] = queue.popleft()
        return call

    def _place(self, block: ToolResultBlock, call: _Call | None) -> ToolResultBlock | None:
        """The result as it is sent here; None where it moves or goes."""
        fit, given = self._fit, block.tool_use_id
        if call is None:
            excused = fit.target.may_be_unpaired(block, fit)
            sure = fit.target.pairs_once or given not in self._ids
            if not excused and fit.breaks(rules.ORPHAN_RESULT, block, "", sure, id=quote(given)):
                return None
        aside: list[Any] = []
        block = fit_result(block, aside, fit)
        step = len(self._out)
        if call is not None:
            sent = call[2]
            name = block.tool_name and fit_tool_name(block.tool_name, block, fit, "/tool_name")
            if sent.id != given or name != block.tool_name:
                block = fit.edit(block, tool_use_id=sent.id, tool_name=name)
            if call[0] != self.step and fit.breaks(rules.MISPLACED_RESULT, block, id=quote(given)):
                step = call[0]
        if aside:
            self.set_aside(step, f"Attached to the result of call {block.tool_use_id}:", aside)
        if call is None or step != call[0]:
            return block
        self._add_late(block, call)
        return None

    def _rank(self, result: ToolResultBlock, call: _Call) -> None:
        self._ranks[id(result)] = call[1]
        overtaken = call[0] == self.step and call[1] < self._last_answered
        if overtaken and self._fit.breaks(rules.RESULT_ORDER, result):
            self._after(call[0]).sort = True
        self._last_answered = max(self._last_answered, call[1])

    def _add_late(self, result: ToolResultBlock, call: _Call) -> None:
        self._ranks[id(result)] = call[1]
        additions = self._after(call[0])
        additions.results.append(result)
        additions.sort = self._fit.target.ordered_results

    def _close_unanswered(self) -> None:
        fit = self._fit
        twins = [call for queue in self._twins.values() for call in queue]
        # A reply that was just appended still awaits its results: writing leaves it alone.
        last = (self._out[-1], fit.original.messages[-1])
        awaited = fit.mode != "repair" and all(type(end) is AssistantMessage for end in last)
        answered: set[str] = set()
        if not fit.target.pairs_once:
            results = [m.content_blocks for m in self._out if type(m) is ToolMessage]
            answered = {result.tool_use_id for blocks in results for result in blocks}
        for call in sorted([*self._unanswered, *self._waiting.values(), *twins]):
            step, _, block = call
            if fit.target.may_be_unpaired(block, fit):
                continue
            sure = block.id not in answered
            if awaited and step == self.step:
                fit.report(rules.UNANSWERED_CALL, block, id=quote(block.id))
            elif fit.breaks(rules.UNANSWERED_CALL, block, "", sure, id=quote(block.id)):
                flag = True if fit.target.error_flag or fit.mode == "repair" else None
                result = ToolResultBlock(block.id, _NO_RESULT, is_error=flag)
                fit.target.complete_result(result, block)
                self._add_late(fit.derive(result, block), call)

    def _after(self, step: int) -> _Additions:
        return self._additions.setdefault(step, _Additions())

    def _continues_step(self, previous: Message, message: Message) -> bool:
        if type(message) is ToolMessage:
            return True
        both_replies = type(previous) is type(message) is AssistantMessage
        return both_replies and self._fit.target.joins_assistants

    def _flush(self, due: _Additions, settled: list[Message]) -> None:
        results: list[Any] = due.results
        if due.sort:
            while type(settled[-1]) is ToolMessage:
                results += settled.pop().content_blocks
            results.sort(key=lambda result: self._ranks.get(id(result), self._count + 1))
        if results:
            settled.append(self._fit.derive(ToolMessage(results), results[0]))
        if due.media:
            settled.append(self._fit.derive(UserMessage(due.media), due.media[0]))


def _is_plain(block: ToolResultBlock, call: ToolUseBlock) -> bool:
    """Whether no rule on a result's names or content can apply."""
    if block.tool_use_id != call.id or (block.tool_name and block.tool_name != call.name):
        return False
    if block.is_error or block.result is not None or block.cache_control or block.provider_options:
        return False
    content: Any = block.content
    if type(content) is list and len(content) == 1 and type(content[0]) is TextBlock:
        part = content[0]
        if part.cache_control or part.provider_options or part.citations:
            return False
        content = part.text
    return type(content) is str and content != "" and not content.isspace()
