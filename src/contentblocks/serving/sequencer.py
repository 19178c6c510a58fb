"""Puts a source's neutral events in an order that the target's grammar allows.

A piece is passed on at once unless the target has another block open, takes calls only whole, or
would be given arguments that are yet to be rewritten.
"""

import re
from collections import deque
from dataclasses import replace
from typing import Any

from ..adapt.texts import with_whole_characters
from ..formats.given_names import GivenNames
from ..formats.wire.arguments import compact, parse
from ..formats.wire.assembler import Assembler, Delta
from ..formats.wire.call_ids import MADE_UP, digest
from ..formats.wire.serving import Part, ReplyWriter, spans_in
from ..formats.wire.tool_names import given_name
from ..formats.wire.values import Wire
from ..model import (
    ContentBlock,
    ReasoningBlock,
    RefusalBlock,
    Response,
    TextBlock,
    ToolUseBlock,
)
from ..reports import ProviderError
from .errors import BAD_GATEWAY
from .fitting import Fitter
from .pending import Pending

_TOLD_AS_DELTAS = (TextBlock, RefusalBlock, ReasoningBlock, ToolUseBlock)
_PLACEHOLDER = ["{}"]
"""Some servers send it ahead of the real arguments."""
_ESCAPE = re.compile(r"_x[0-9A-F]{2,6}_")
_HALF_AN_ESCAPE = re.compile(r"_(x[0-9A-F]{0,6})?\Z")
_ESCAPED_KEY = re.compile(r'"([\w-]*_x[\w-]*)"(?=\s*:)')
_MOST_HELD_FOR_AN_ESCAPE = 16


class Sequencer:
    def __init__(
        self, writer: ReplyWriter, source: Assembler, names: GivenNames, issuer: str
    ) -> None:
        self.events: list[Wire] = writer.start(None)
        """What is ready to be sent."""
        self.flowing: dict[str | int, Pending] = {}
        """The open blocks whose next piece can go straight out."""
        self.uncited = False
        """Whether a citation came after its text was closed."""
        self.has_cut_call = False
        """Whether a call was passed on as far as it came, and so was not wrapped."""
        self._writer, self._source, self._names, self._issuer = writer, source, names, issuer
        self._fitter = Fitter(writer)
        self._waiting: deque[Pending] = deque()
        self._current: Pending | None = None
        """The text, refusal or reasoning that the source has open."""
        self._calls: dict[int, Pending] = {}
        self._last_call: Pending | None = None
        self._text_length = self._citations = self._whole_blocks = 0
        self._signatures: set[str] = set()

    def add(self, delta: Delta) -> None:
        if delta.call_index is not None:
            self._add_to_call(delta.call_index, delta)
        elif delta.text:
            if self._current is None or self._current.key != delta.kind:
                self._current = self._begin(delta.kind)
            self._current.unsent.append(delta.text)
            self._advance(self._current)

    def end_call(self, index: int, text: str | None = None) -> None:
        """`text` is all of its arguments, where the source repeats them."""
        call = self._calls[index]
        if call.blocks is None and not self._is_broken(call, text or call.text()):
            self._end_call(call, text)
            self._advance(call)

    def end_blocks(self, blocks: list[ContentBlock], signs_call: bool = False) -> None:
        """The source has finished these. Their texts have come as deltas already."""
        thoughts = [block for block in blocks if type(block) is ReasoningBlock]
        if thoughts:
            signed = max(thoughts, key=lambda each: bool(each.signature))
            if len(thoughts) > 1:  # the summaries of one item
                signed.text = "\n\n".join([each.text for each in thoughts])
            self._end_reasoning(signed, signs_call)
        elif self._current and self._current.key == "text":
            texts = [block for block in blocks if type(block) is TextBlock]
            self._end_current(spans_in(texts))
        for block in blocks:
            if type(block) not in _TOLD_AS_DELTAS:
                self._whole_blocks += 1
                self._add_whole(self._fitter.block(block))

    def catch_up(self, response: Response) -> None:
        """Pass on what only the whole reply shows, and close every block."""
        blocks: list[Any] = response.message.content_blocks
        for block in blocks:
            signature = block.signature if type(block) is ReasoningBlock else None
            if signature is not None and signature not in self._signatures:
                self._end_reasoning(block, False)
        self._catch_up_text([block for block in blocks if type(block) is TextBlock])
        for index, call in enumerate(response.message.tool_calls):
            self._catch_up_call(index, call, response.finish_reason)
        for index in self._calls:
            self.end_call(index)
        wholes = [b for b in blocks if type(b) not in _TOLD_AS_DELTAS]
        self.end_blocks(wholes[self._whole_blocks :])

    def _begin(self, key: str | int | None) -> Pending:
        self._end_current()
        if call := self._last_call:  # Chat tells no other way that a call is over.
            call.is_named = True
            self._advance(call, is_followed=True)
        pending = Pending(key)
        pending.offset = self._text_length
        if self._calls or self._text_length:
            pending.before_call = len(self._calls)
        if not self._writer.interleaves_calls:
            self._waiting.append(pending)
        return pending

    def _add_whole(self, blocks: list[ContentBlock]) -> None:
        if blocks:
            pending = self._begin(None)
            pending.blocks = blocks
            self._advance(pending)

    def _add_to_call(self, index: int, delta: Delta) -> None:
        call = self._calls.get(index)
        if call is None:
            call = self._begin(index)
            self._calls[index] = self._last_call = call
            call.is_named = not self._source.has_late_names
            call.is_free_text = index in self._source.free_text_calls
        if call.blocks is not None:  # `catch_up` finds out if this was more than white space.
            return
        call.call_id, call.name = call.call_id or delta.call_id, delta.name or call.name
        if text := (
            delta.text if call.sent or call.unsent or call.is_free_text else delta.text.lstrip()
        ):
            if text[0] == "{" and not call.sent and call.unsent == _PLACEHOLDER:
                call.unsent, call.scanned = [], 0
            call.unsent.append(text)
            call.is_named = True
        self._advance(call)

    def _end_current(self, spans: Any = (), signed: ReasoningBlock | None = None) -> None:
        pending, self._current = self._current, None
        if pending is None:
            return
        text = pending.text()
        if pending.key == "reasoning":
            block = signed or ReasoningBlock(text, issuer=self._issuer)
            pending.blocks = [self._fitter.reasoning(block, text, pending.before_call)]
        elif pending.key == "refusal":
            pending.blocks = self._fitter.block(RefusalBlock(text))
        else:
            citations = [replace(citation, start=start, end=end) for citation, start, end in spans]
            self._text_length += len(text)
            self._citations += len(citations)
            pending.blocks = self._fitter.block(TextBlock(text, citations or None))
        self._advance(pending)

    def _end_reasoning(self, block: ReasoningBlock, signs_call: bool) -> None:
        self._signatures.add(block.signature or "")
        if block.text and self._current and self._current.key == "reasoning":
            self._end_current(signed=block)
        elif block.signature:
            self._end_current()
            place = len(self._calls) if self._calls or self._text_length or signs_call else None
            self._add_whole([self._fitter.reasoning(block, "", place)])

    def _is_broken(self, call: Pending, text: str) -> bool:
        """Such a call stays open, since a client would mend what it has of it, and run it."""
        return bool(call.sent) and not self._writer.has_text_arguments and parse(text)[1] is None

    def _end_call(self, call: Pending, whole: str | None, is_cut: bool = False) -> None:
        sent, text = "".join(call.sent), call.text()
        if whole is not None and whole.lstrip().startswith(sent):
            text = whole if call.is_free_text else whole.lstrip()
        call.arguments = text
        block = ToolUseBlock("", self._names.of(call.name or ""), text)
        if not call.is_free_text:
            text = self._with_given_keys(text, sent) if text or is_cut else "{}"
            block.arguments, block.raw_arguments = None if is_cut else parse(text)[0], text
        block = self._fitter.call(block, self._id_of(call), call.is_free_text)
        if not sent and call.part:
            text = self._writer.streamed_text(block)
        call.rest = text[len(sent) :]
        call.blocks = [block]

    def _with_given_keys(self, text: str, sent: str) -> str:
        if not self._names.spells_keys or not _ESCAPE.search(text):
            return text
        block = ToolUseBlock("", "", parse(text)[0], text)
        self._names.restore_keys(block)
        if block.raw_arguments is not None:
            return text
        restored = _ESCAPED_KEY.sub(lambda key: compact(given_name(key[1])), text)
        is_exact = restored.startswith(sent) and parse(restored)[0] == block.arguments
        return restored if is_exact else text if sent else compact(block.arguments)

    def _id_of(self, call: Pending) -> str:
        if call.part:
            return str(call.part.block.id)
        call.call_id = call.call_id or MADE_UP + digest(f"{self._writer.id}:{call.key}")
        return self._fitter.call_id(ToolUseBlock(call.call_id, "", None))

    def _catch_up_text(self, texts: list[TextBlock]) -> None:
        current = self._current
        length = len(current.text()) if current and current.key == "text" else 0
        self.add(Delta("text", "".join([t.text for t in texts])[self._text_length + length :]))
        late, current = spans_in(texts)[self._citations :], self._current
        offset = current.offset if current and current.key == "text" else None
        self.uncited = bool(late) and offset is None
        if offset is not None:
            late = [
                (each, max(start - offset, 0), max(end - offset, 0)) for each, start, end in late
            ]
        self._end_current(late)

    def _catch_up_call(self, index: int, final: ToolUseBlock, reason: str | None) -> None:
        is_free_text = type(final.arguments) is str and final.raw_arguments is None
        if index not in self._calls:
            if is_free_text:
                self._source.free_text_calls.add(index)
            text = (
                final.arguments if is_free_text else final.raw_arguments or compact(final.arguments)
            )
            self._add_to_call(index, Delta("tool_call", str(text), index, final.id, final.name))
        call = self._calls[index]
        if final.arguments is None and call.sent and not self._writer.has_text_arguments:
            if reason in ("stop", "tool_use"):
                cause = f"the model wrote no valid JSON as the arguments of call {index}"
                raise ProviderError(cause, status=BAD_GATEWAY)
            self.has_cut_call = True
        if call.blocks is None:
            self._end_call(call, None, is_cut=final.arguments is None)
            self._advance(call)
        final.id = call.call_id or final.id
        given = ToolUseBlock(
            "", "", call.arguments if call.is_free_text else parse(call.arguments)[0]
        )
        self._names.restore_keys(given)
        if final.arguments is not None and given.arguments != final.arguments:
            cause = f"the back end changed the arguments of call {index} after it had sent them"
            raise ProviderError(cause, status=BAD_GATEWAY)

    def _advance(self, pending: Pending, is_followed: bool = False) -> None:
        if self._writer.interleaves_calls:
            self._send(pending, is_followed)
            return
        waiting = self._waiting
        while waiting and self._send(waiting[0], is_followed or len(waiting) > 1):
            waiting.popleft()

    def _send(self, pending: Pending, is_followed: bool) -> bool:
        """Send all that can go. True once the block is closed."""
        if pending.is_closed:
            return True
        writer, is_call = self._writer, type(pending.key) is int
        may_be_over = is_call and is_followed and pending.blocks is None and pending.name
        if may_be_over and not pending.is_broken and pending.is_balanced():
            pending.is_broken = self._is_broken(pending, pending.text())
            if not pending.is_broken:
                self._end_call(pending, None)
        if pending.part is None:
            if pending.blocks is not None:
                self.events += [event for b in pending.blocks if b for event in writer.whole(b)]
                pending.is_closed = True
                return True
            if is_call and not self._can_open(pending):
                return False
            pending.part = Part(self._opening(pending))
            self.events += writer.open(pending.part)
        self.flowing.pop(pending.key, None)  # type: ignore[arg-type]
        if pending.blocks is None and is_call and self._holds_back(pending):
            return False
        if text := "".join(pending.unsent) if pending.rest is None else pending.rest:
            if pending.blocks is None and 0xD800 <= ord(text[-1]) <= 0xDBFF:
                return False  # The other half of the character may follow.
            self.events.append(writer.extend(pending.part, with_whole_characters(text)))
        pending.sent += pending.unsent
        pending.unsent = []
        if pending.blocks is None:
            if pending.sent:
                self.flowing[pending.key] = pending  # type: ignore[index]
            return False
        for block in pending.blocks:
            pending.part.block = block
            self.events += writer.close(pending.part)
        pending.is_closed = True
        return True

    def _can_open(self, call: Pending) -> bool:
        writer = self._writer
        if not (call.name and call.is_named and writer.streams_arguments):
            return False
        if call.is_free_text:
            return writer.has_text_arguments
        return not writer.reshapes(self._names.of(call.name))

    def _opening(self, pending: Pending) -> ContentBlock:
        if pending.key == "reasoning":
            return ReasoningBlock("")
        if pending.key == "refusal" and self._writer.has_refusals:
            return RefusalBlock("")
        if type(pending.key) is str:
            return TextBlock("")
        call = ToolUseBlock(
            "", self._names.of(pending.name or ""), "" if pending.is_free_text else {}
        )
        return self._fitter.call(call, self._id_of(pending), pending.is_free_text)

    def _holds_back(self, call: Pending) -> bool:
        """Whether what has come of its arguments may yet have to be rewritten."""
        if call.is_free_text or call.is_held or not call.unsent:
            return call.is_held
        if not call.sent and call.unsent == _PLACEHOLDER:
            return True
        text = "".join(call.unsent)
        is_no_object = not call.sent and text[0] != "{" and not self._writer.has_text_arguments
        has_escape = self._names.spells_keys and _ESCAPE.search(text) is not None
        call.is_held = is_no_object or has_escape
        may_escape = self._names.spells_keys and len(call.unsent) < _MOST_HELD_FOR_AN_ESCAPE
        return call.is_held or (may_escape and _HALF_AN_ESCAPE.search(text) is not None)
