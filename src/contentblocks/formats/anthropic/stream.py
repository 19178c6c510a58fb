"""Anthropic's stream events."""

from dataclasses import dataclass, field
from typing import Any

from ...reports import ProviderError
from ..wire.arguments import compact, server_input
from ..wire.reading import WrongValue, maybe, maybe_objects, need
from ..wire.replies import Assembler, Delta, Ended, update_set
from ..wire.values import Wire


@dataclass(slots=True)
class _Block:
    start: Wire
    call_index: int | None = None
    ended: bool = False
    is_cut: bool = False
    pieces: dict[str, list[str]] = field(default_factory=dict)
    """The text that has arrived, by the key that it extends."""
    citations: list[Wire] = field(default_factory=list)


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._message: Wire = {}
        self._usage: Wire = {}
        self._blocks: dict[int, _Block] = {}
        """By index, which some servers use again for the next block."""
        self._started: list[_Block] = []
        self._calls = 0

    def feed(self, event: Wire) -> list[Any]:
        kind = need(event, "type", str)
        if kind == "content_block_delta":
            return self._extend(self._block(event), need(event, "delta", dict))
        if kind == "content_block_start":
            return self._open(need(event, "index", int), need(event, "content_block", dict))
        if kind == "content_block_stop":
            block = self._block(event)
            block.ended, block.is_cut = True, bool(event.get("incomplete"))
            return self._ended(block)
        elif kind == "message_start":
            return self._start(need(event, "message", dict))
        elif kind == "message_delta":
            update_set(self._message, {**event, **need(event, "delta", dict), "delta": None})
            update_set(self._usage, maybe(event, "usage", dict) or {})
            self.complete = self._message.get("stop_reason") is not None
        elif kind == "message_stop":
            self.complete = True
        elif kind == "error":
            raise ProviderError(event.get("error"))
        elif kind != "ping":
            return []
        self.recognised = True
        return []

    def head(self) -> tuple[Any, Any]:
        return self._message.get("id"), self._message.get("model")

    def body(self) -> Wire:
        content = [self._finished(block) for block in self._started]
        return {**self._message, "content": content, "usage": self._usage}

    def _start(self, message: Wire) -> list[Any]:
        self.recognised = True
        update_set(self._message, message)
        update_set(self._usage, maybe(message, "usage", dict) or {})
        deltas = []
        # A turn that a server tool resumes can come whole, in this one event.
        for index, part in enumerate(maybe_objects(message, "content")):
            deltas += self._open(-1 - index, part)
            self._blocks[-1 - index].ended = True
            deltas += self._ended(self._blocks[-1 - index])
        return deltas

    def _ended(self, block: _Block) -> list[Any]:
        if not self.tells_ends or block.is_cut:
            return []
        if block.call_index is not None:
            return [Ended(None, block.call_index)]
        is_plain = block.start.get("type") == "text" and not block.citations
        if is_plain and not block.start.get("citations"):
            return [Ended()]
        return [Ended({"content": [self._finished(block)]})]

    def _block(self, event: Wire) -> _Block:
        block = self._blocks.get(need(event, "index", int))
        if block is None:
            raise WrongValue(event, "index", "no block with this index was started")
        return block

    def _open(self, index: int, start: Wire) -> list[Any]:
        self.recognised = True
        block = self._blocks[index] = _Block(dict(start))
        self._started.append(block)
        if start.get("type") == "tool_use":
            block.call_index, self._calls = self._calls, self._calls + 1
            whole = compact(start["input"]) if start.get("input") else ""
            call_id, name = need(start, "id", str), need(start, "name", str)
            return [Delta("tool_call", whole, block.call_index, call_id, name)]
        if thinking := maybe(start, "thinking", str):
            return [Delta("reasoning", thinking)]
        return [Delta("text", text)] if (text := maybe(start, "text", str)) else []

    def _extend(self, block: _Block, delta: Wire) -> list[Any]:
        kind = delta.get("type")
        if kind == "text_delta":
            return [Delta("text", self._add(block, delta, "text"))]
        if kind == "input_json_delta":
            text = self._add(block, delta, "partial_json")
            is_shown = text and block.call_index is not None
            return [Delta("tool_call", text, block.call_index)] if is_shown else []
        if kind == "thinking_delta":
            return [Delta("reasoning", self._add(block, delta, "thinking"))]
        if kind == "citations_delta":
            block.citations.append(need(delta, "citation", dict))
            return []
        for key, value in delta.items():  # signatures, compaction, and kinds yet to come
            if key != "type" and type(value) is str:
                self._add(block, delta, key)
        return []

    @staticmethod
    def _add(block: _Block, delta: Wire, key: str) -> str:
        text = need(delta, key, str)
        try:
            block.pieces[key].append(text)
        except KeyError:
            block.pieces[key] = [text]
        return text

    def _finished(self, block: _Block) -> Wire:
        part = dict(block.start)
        for key, pieces in block.pieces.items():
            part[key] = (maybe(part, key, str) or "") + "".join(pieces)
        if block.citations:
            part["citations"] = [*maybe_objects(part, "citations"), *block.citations]
        text = part.pop("partial_json", "")
        if block.call_index is None:
            if text:
                part["input"] = server_input(text)
        elif block.is_cut:
            self.cut_calls[block.call_index] = text
        elif text or not part.get("input"):
            part["input"] = self.arguments(block.call_index, text, block.ended)
        return part
