"""Responses stream events. Finished items come whole; deltas matter only for a cut-off one."""

from dataclasses import dataclass, field
from typing import Any

from ...reports import ProviderError
from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.reading import maybe, maybe_objects, need
from ..wire.replies import raise_reported
from ..wire.values import Wire

# By event: the kind of delta, and the part of the item that it extends.
_DELTAS: dict[str, tuple[Any, str]] = {
    "response.output_text.delta": ("text", "output_text"),
    "response.refusal.delta": ("refusal", "refusal"),
    "response.reasoning_summary_text.delta": ("reasoning", "summary_text"),
    "response.reasoning_text.delta": ("reasoning", "reasoning_text"),
    "response.function_call_arguments.delta": ("tool_call", "arguments"),
    "response.custom_tool_call_input.delta": ("tool_call", "input"),
}
_KIND_OF_PART = {part: kind for kind, part in _DELTAS.values()}
_WHOLE_ARGUMENTS = {
    "response.function_call_arguments.done": "arguments",
    "response.custom_tool_call_input.done": "input",
}
_ENDS = ("response.completed", "response.incomplete", "response.done")
_CALLS = ("function_call", "custom_tool_call")
_STREAMED_ITEMS = ("message", "reasoning", *_CALLS)


@dataclass(slots=True)
class _Item:
    wire: Wire
    call_index: int | None = None
    done: bool = False
    pieces: dict[tuple[str, Any], list[str]] = field(default_factory=dict)


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._response: Wire = {}
        self._items: list[_Item] = []
        self._by_index: dict[int | None, _Item] = {}
        self._by_id: dict[str, _Item] = {}
        self._calls = 0

    def feed(self, event: Wire) -> News:
        kind = event.get("type")
        if type(kind) is str and kind in _DELTAS:
            return self._extend(event, *_DELTAS[kind])
        raise_reported(event)
        kind = need(event, "type", str)
        if kind == "error":
            raise ProviderError(event)
        self.recognised = self.recognised or kind.startswith("response.")
        if kind in ("response.output_item.added", "response.output_item.done"):
            wire, index = need(event, "item", dict), maybe(event, "output_index", int)
            return self._take_item(wire, index, done=kind.endswith(".done"))
        if kind in _WHOLE_ARGUMENTS:
            return self._take_arguments(event, _WHOLE_ARGUMENTS[kind])
        if response := maybe(event, "response", dict):
            self._response = response
            raise_reported(response)
            if kind == "response.failed":
                raise ProviderError("the response failed")
            self.complete = kind in _ENDS
            if self.complete and not self._items:  # some compatible servers send nothing else
                items = enumerate(maybe_objects(response, "output"))
                return [delta for index, it in items for delta in self._take_item(it, index, True)]
        return []

    def head(self) -> tuple[Any, Any]:
        return self._response.get("id"), self._response.get("model")

    def body(self) -> Wire:
        final = maybe_objects(self._response, "output") if self.complete else []
        # The last event has all items too, and is the only source of one that was never announced.
        if len(final) > sum(item.done for item in self._items):
            output = [self._with_arguments(wire) for wire in final]
        else:
            output = [
                self._with_arguments(item.wire, item) if item.done else self._partial(item)
                for item in self._items
            ]
        return {**self._response, "output": output, "error": None}

    def _with_arguments(self, wire: Wire, item: _Item | None = None) -> Wire:
        """Some servers send a call's arguments only as events, and leave them out of the item."""
        item = item or self._by_id.get(str(wire.get("id") or wire.get("call_id")))
        if item is None or item.call_index is None:
            return wire
        sent = {part: "".join(pieces) for (part, _), pieces in item.pieces.items()}
        return wire | {key: text for key, text in sent.items() if wire.get(key) in (None, "", "{}")}

    def _item_of(self, event: Wire) -> _Item | None:
        """Some servers repeat an index, and others change an item's id from event to event."""
        item_id = event.get("item_id")
        by_id = self._by_id.get(item_id) if type(item_id) is str else None
        by_index = self._by_index.get(maybe(event, "output_index", int))
        return by_index if by_index and by_index.wire.get("id") == item_id else by_id or by_index

    def _take_arguments(self, event: Wire, key: str) -> News:
        item, text = self._item_of(event), maybe(event, key, str)
        if item is None or item.call_index is None or not text:
            return []
        is_new, item.pieces = not item.pieces, {(key, None): [text]}
        return [Delta("tool_call", text, item.call_index)] if is_new else []

    def _take_item(self, wire: Wire, index: int | None, done: bool) -> News:
        item = self._item_of({"item_id": wire.get("id"), "output_index": index})
        deltas: News = []
        if item is None or item.done or not done or _are_two_calls(item.wire, wire):
            item = self._by_index[index] = _Item(wire)
            self._items.append(item)
            if type(name := wire.get("id") or wire.get("call_id")) is str:
                self._by_id[name] = item
            if wire.get("type") in _CALLS:
                item.call_index, self._calls = self._calls, self._calls + 1
                if wire["type"] == "custom_tool_call":
                    self.free_text_calls.add(item.call_index)
                call_id, name = maybe(wire, "call_id", str), maybe(wire, "name", str)
                deltas.append(Delta("tool_call", "", item.call_index, call_id, name))
        item.wire, item.done = wire, done
        if done and item.call_index is not None:
            self.cut_calls.pop(item.call_index, None)
        if done and not item.pieces:
            deltas += _whole_deltas(item)
        return [*deltas, *self._ended(item)] if done and self.gives_block_ends else deltas

    def _ended(self, item: _Item) -> News:
        if item.call_index is None:
            return [BlockEnd({"output": [item.wire]})]
        if item.wire.get("status") == "incomplete":
            return []
        whole = self._with_arguments(item.wire, item)
        text = maybe(whole, "arguments", str) or maybe(whole, "input", str)
        return [BlockEnd(None, item.call_index, text)]

    def _extend(self, event: Wire, kind: Any, part: str) -> News:
        self.recognised = True
        text, index = need(event, "delta", str), maybe(event, "output_index", int)
        item = self._item_of(event) if kind == "tool_call" else self._by_index.get(index)
        if item is None:  # a stream that was resumed in the middle of an item
            if kind == "tool_call":
                return []
            wire = (
                {"type": "reasoning"}
                if kind == "reasoning"
                else {"type": "message", "role": "assistant"}
            )
            item = self._by_index[index] = _Item(wire)
            self._items.append(item)
        key = (
            part,
            maybe(event, "summary_index" if part == "summary_text" else "content_index", int),
        )
        if key in item.pieces:
            item.pieces[key].append(text)
            return [Delta(kind, text, item.call_index)]
        is_next_summary = self.gives_block_ends and kind == "reasoning" and bool(item.pieces)
        item.pieces[key] = [text]
        return [Delta(kind, "\n\n" + text if is_next_summary else text, item.call_index)]

    def _partial(self, item: _Item) -> Wire:
        """What had arrived of an item. The server has no finished copy, so its id is of no use."""
        wire = {
            k: v for k, v in item.wire.items() if k not in ("id", "status", "encrypted_content")
        }
        if wire.get("type") not in _STREAMED_ITEMS:
            return item.wire
        for (part, _), pieces in item.pieces.items():
            text = "".join(pieces)
            if part in ("arguments", "input"):
                wire[part] = text
            else:
                key = "summary" if part == "summary_text" else "content"
                whole = {"type": part, "refusal" if part == "refusal" else "text": text}
                wire[key] = [*(wire.get(key) or ()), whole]
        if item.call_index is not None and wire["type"] == "function_call":
            self.arguments(item.call_index, wire.setdefault("arguments", ""), ended=False)
        return wire


def _are_two_calls(one: Wire, other: Wire) -> bool:
    return any(one.get(key) and other.get(key, one[key]) != one[key] for key in ("type", "name"))


def _whole_deltas(item: _Item) -> News:
    """The deltas of an item that came in one piece."""
    wire = item.wire
    if item.call_index is not None:
        text = maybe(wire, "arguments", str) or maybe(wire, "input", str)
        return [Delta("tool_call", text, item.call_index)] if text else []
    if wire.get("type") not in ("message", "reasoning"):
        return []
    deltas: News = []
    for part in (*maybe_objects(wire, "summary"), *maybe_objects(wire, "content")):
        kind = _KIND_OF_PART.get(need(part, "type", str))
        if kind and (text := maybe(part, "refusal" if kind == "refusal" else "text", str)):
            deltas.append(Delta(kind, text))
    return deltas
