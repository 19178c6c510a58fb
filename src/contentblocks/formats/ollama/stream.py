"""Ollama's stream lines, each of which is a small response."""

from typing import Any

from ..wire.arguments import compact
from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.reading import maybe, maybe_objects, need
from ..wire.replies import raise_reported, update_set
from ..wire.values import Wire

_TEXT_KINDS: dict[str, Any] = {"thinking": "reasoning", "content": "text"}


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._top: Wire = {}
        self._texts: dict[str, list[str]] = {key: [] for key in _TEXT_KINDS}
        self._calls: list[Wire] = []
        self._images: list[Any] = []
        self._logprobs: list[Any] = []

    def feed(self, event: Wire) -> News:
        raise_reported(event)
        self.complete = need(event, "done", bool)
        self.recognised = True
        update_set(self._top, event)
        message = maybe(event, "message", dict) or {}
        deltas: News = []
        for key, kind in _TEXT_KINDS.items():
            if text := maybe(message, key, str):
                self._texts[key].append(text)
                deltas.append(Delta(kind, text))
        for call in maybe_objects(message, "tool_calls"):
            function = need(call, "function", dict)
            text, name = compact(function.get("arguments") or {}), need(function, "name", str)
            deltas.append(Delta("tool_call", text, len(self._calls), maybe(call, "id", str), name))
            if self.gives_block_ends:
                deltas.append(BlockEnd(None, len(self._calls)))
            self._calls.append(call)
        self._images += maybe(message, "images", list) or ()
        self._logprobs += maybe(event, "logprobs", list) or ()
        return deltas

    def head(self) -> tuple[Any, Any]:
        return None, self._top.get("model")

    def body(self) -> Wire:
        texts = {key: "".join(pieces) for key, pieces in self._texts.items()}
        message = {"role": "assistant", **texts, "tool_calls": self._calls, "images": self._images}
        return self._top | {"message": message, "logprobs": self._logprobs}
