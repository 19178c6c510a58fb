"""Converse's stream events, decoded from the binary framing as boto3 gives them."""

from dataclasses import dataclass, field
from typing import Any

from ...reports import ProviderError
from ..wire.arguments import server_input
from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.extras import present
from ..wire.media import base64_bytes
from ..wire.reading import WrongValue, maybe, need, objects
from ..wire.replies import update_set
from ..wire.values import Wire, copied


@dataclass(slots=True)
class _Block:
    start: Wire = field(default_factory=dict)
    call_index: int | None = None
    ended: bool = False
    pieces: dict[str, list[Any]] = field(default_factory=dict)

    def add(self, key: str, piece: Any) -> Any:
        self.pieces.setdefault(key, []).append(piece)
        return piece

    def text(self, key: str) -> str | None:
        return "".join(self.pieces[key]) if key in self.pieces else None


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._top: Wire = {}
        self._blocks: dict[int, _Block] = {}
        self._started: list[_Block] = []
        self._calls = 0

    def feed(self, event: Wire) -> News:
        deltas: News = []
        for name in event:
            if name.endswith("Exception"):
                raise ProviderError({"type": name, **copied(need(event, name, dict))})
            if name == "contentBlockDelta":
                given = need(event, name, dict)
                deltas = self._extend(self._block(given), need(given, "delta", dict))
            elif name == "contentBlockStart":
                given = need(event, name, dict)
                deltas = self._open(self._block(given, is_start=True), need(given, "start", dict))
            elif name == "contentBlockStop":
                deltas = self._close(self._block(need(event, name, dict)))
            elif name in ("messageStop", "metadata"):
                update_set(self._top, need(event, name, dict) | {"p": None})  # p is padding
                self.complete = "stopReason" in self._top
            elif name != "messageStart":
                continue
            self.recognised = True
        return deltas

    def body(self) -> Wire:
        content = [entry for block in self._started for entry in self._finished(block)]
        return self._top | {"output": {"message": {"role": "assistant", "content": content}}}

    def _block(self, event: Wire, is_start: bool = False) -> _Block:
        """Text and reasoning have no start event, so any event can open a block."""
        index = need(event, "contentBlockIndex", int)
        if is_start or index not in self._blocks:
            self._blocks[index] = _Block()
            self._started.append(self._blocks[index])
        return self._blocks[index]

    def _open(self, block: _Block, start: Wire) -> News:
        block.start = {key: need(start, key, dict) for key in start}
        call = start.get("toolUse")
        if call is None or call.get("type") == "server_tool_use":
            return []
        block.call_index, self._calls = self._calls, self._calls + 1
        call_id, name = need(call, "toolUseId", str), need(call, "name", str)
        return [Delta("tool_call", "", block.call_index, call_id, name)]

    def _close(self, block: _Block) -> News:
        block.ended = True
        if not self.gives_block_ends:
            return []
        if block.call_index is not None or (not block.start and block.pieces.keys() <= {"text"}):
            return [BlockEnd(None, block.call_index)]
        return [BlockEnd({"output": {"message": {"content": copied(self._finished(block))}}})]

    def _extend(self, block: _Block, delta: Wire) -> News:
        if "text" in delta:
            return [Delta("text", block.add("text", need(delta, "text", str)))]
        if "toolUse" in delta:
            if "toolUse" not in block.start:
                raise WrongValue(delta, "toolUse", "no call with this index was started")
            text = block.add("input", need(need(delta, "toolUse", dict), "input", str))
            return [] if block.call_index is None else [Delta("tool_call", text, block.call_index)]
        if reasoning := maybe(delta, "reasoningContent", dict):
            if "signature" in reasoning:
                block.add("signature", need(reasoning, "signature", str))
            if "redactedContent" in reasoning:
                block.add("redacted", _bytes(reasoning, "redactedContent"))
            if "text" in reasoning:
                return [Delta("reasoning", block.add("thought", need(reasoning, "text", str)))]
        elif "citation" in delta:
            block.add("citations", need(delta, "citation", dict))
        elif "toolResult" in delta:
            block.pieces.setdefault("result", []).extend(objects(delta, "toolResult"))
        elif source := maybe(maybe(delta, "image", dict) or {}, "source", dict):
            block.add("image", _bytes(source, "bytes") if "bytes" in source else source)
        return []

    def _finished(self, block: _Block) -> list[Wire]:
        pieces, start = block.pieces, block.start
        entries: list[Wire] = []
        if "thought" in pieces or "signature" in pieces:
            text = present(text=block.text("thought") or "", signature=block.text("signature"))
            entries.append({"reasoningContent": {"reasoningText": text}})
        if "redacted" in pieces:
            entries.append({"reasoningContent": {"redactedContent": b"".join(pieces["redacted"])}})
        if "citations" in pieces:
            content = [{"text": block.text("text")}] if block.text("text") else None
            entries.append(
                {"citationsContent": present(content=content, citations=pieces["citations"])}
            )
        elif block.text("text"):
            entries.append({"text": block.text("text")})
        if "toolUse" in start:
            entries.append({"toolUse": start["toolUse"] | {"input": self._input(block)}})
        if "toolResult" in start:
            entries.append(
                {"toolResult": start["toolResult"] | {"content": pieces.get("result", [])}}
            )
        if "image" in start and (image := pieces.get("image")):
            source = image[-1] if type(image[-1]) is dict else {"bytes": b"".join(image)}
            entries.append({"image": start["image"] | {"source": source}})
        return entries

    def _input(self, block: _Block) -> Any:
        text = block.text("input") or ""
        if block.call_index is None:
            return server_input(text)
        return self.arguments(block.call_index, text, block.ended or self.complete)


def _bytes(holder: Wire, key: str) -> bytes:
    if type(holder[key]) is bytes:
        return bytes(holder[key])
    need(holder, key, str)
    return base64_bytes(holder, key)
