"""Anthropic's stream events."""

from dataclasses import dataclass, field
from typing import Any

from ...reports import ProviderError
from ..wire.arguments import compact, server_input
from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.reading import WrongValue, maybe, maybe_objects, need
from ..wire.replies import update_set
from ..wire.values import Wire

_TEXT_KEYS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "input_json_delta": "partial_json",
}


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

    def feed(self, event: Wire) -> News:
        if (deltas := self.feed_text(event)) is not None:
            return deltas
        kind = need(event, "type", str)
        if kind == "content_block_delta":
            self._extend(self._block(event), need(event, "delta", dict))
        elif kind == "content_block_start":
            return self._open(need(event, "index", int), need(event, "content_block", dict))
        elif kind == "content_block_stop":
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

    def feed_text(self, event: Any) -> News | None:
        try:
            fields: Wire = event if type(event) is dict else event.__dict__
            if fields["type"] != "content_block_delta":
                return None
            given = fields["delta"]
            delta: Wire = given if type(given) is dict else given.__dict__
            key = _TEXT_KEYS[delta["type"]]
            index, text = fields["index"], delta[key]
            block = self._blocks[index]
        except (AttributeError, KeyError, TypeError):
            return None
        if type(text) is not str or type(index) is not int:
            return None
        if key in block.pieces:
            block.pieces[key].append(text)
        else:
            block.pieces[key] = [text]
        if not self.gives_deltas:
            return []
        if key != "partial_json":
            return [Delta("text" if key == "text" else "reasoning", text)]
        is_shown = text and block.call_index is not None
        return [Delta("tool_call", text, block.call_index)] if is_shown else []

    def head(self) -> tuple[Any, Any]:
        return self._message.get("id"), self._message.get("model")

    def body(self) -> Wire:
        content = [self._finished(block) for block in self._started]
        return {**self._message, "content": content, "usage": self._usage}

    def _start(self, message: Wire) -> News:
        self.recognised = True
        update_set(self._message, message)
        update_set(self._usage, maybe(message, "usage", dict) or {})
        deltas: News = []
        # A turn that a server tool resumes can come whole, in this one event.
        for index, part in enumerate(maybe_objects(message, "content")):
            deltas += self._open(-1 - index, part)
            self._blocks[-1 - index].ended = True
            deltas += self._ended(self._blocks[-1 - index])
        return deltas

    def _ended(self, block: _Block) -> News:
        if not self.gives_block_ends or block.is_cut:
            return []
        if block.call_index is not None:
            return [BlockEnd(None, block.call_index)]
        is_plain = block.start.get("type") == "text" and not block.citations
        if is_plain and not block.start.get("citations"):
            return [BlockEnd()]
        return [BlockEnd({"content": [self._finished(block)]})]

    def _block(self, event: Wire) -> _Block:
        block = self._blocks.get(need(event, "index", int))
        if block is None:
            raise WrongValue(event, "index", "no block with this index was started")
        return block

    def _open(self, index: int, start: Wire) -> News:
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

    def _extend(self, block: _Block, delta: Wire) -> None:
        """For a delta that `feed_text` has not taken."""
        kind = str(delta.get("type"))
        if kind in _TEXT_KEYS:
            need(delta, _TEXT_KEYS[kind], str)
        if kind == "citations_delta":
            block.citations.append(need(delta, "citation", dict))
            return
        for key, value in delta.items():  # signatures, compaction, and kinds yet to come
            if key != "type" and type(value) is str:
                block.pieces.setdefault(key, []).append(value)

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
