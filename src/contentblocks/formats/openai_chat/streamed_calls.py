"""Finds the call that each piece of a Chat stream belongs to.

Servers leave out `index`, repeat it or count it up, and do as much with ids and names. So no one of
them decides: a call goes on until a piece names another tool, or starts after its arguments ended.
"""

from dataclasses import dataclass, field

from ..wire.arguments import compact, parse
from ..wire.assembler import Delta
from ..wire.reading import maybe
from ..wire.values import Wire
from .growing import Growing

_KINDS = ("function", "custom")


@dataclass(slots=True)
class _Call:
    index: int
    kind: str
    """The key under which its name and its text stand."""
    id: str | None = None
    name: str | None = None
    pieces: list[str] = field(default_factory=list)
    outer: Growing = field(default_factory=Growing)
    inner: Growing = field(default_factory=Growing)

    def has_ended(self) -> bool:
        ends_in_brace = self.pieces and self.pieces[-1].rstrip().endswith("}")
        return bool(ends_in_brace) and parse("".join(self.pieces))[1] is not None

    def whole(self) -> Wire:
        inner = self.inner.whole() | {"name": self.name or ""}
        inner[_text_key(self.kind)] = "".join(self.pieces)
        return self.outer.whole() | ({"id": self.id} if self.id else {}) | {self.kind: inner}


class StreamedCalls:
    def __init__(self, free_text_calls: set[int]) -> None:
        self._free_text_calls = free_text_calls
        self._calls: list[_Call] = []
        self._by_index: dict[int | None, _Call] = {}
        self._by_id: dict[str | None, _Call] = {}

    def whole(self) -> list[Wire]:
        return [call.whole() for call in self._calls]

    def add(self, piece: Wire) -> Delta:
        index, call_id = maybe(piece, "index", int), maybe(piece, "id", str) or None
        kind = "custom" if piece.get("custom") and not piece.get("function") else "function"
        inner, key = maybe(piece, kind, dict) or {}, _text_key(kind)
        name = maybe(inner, "name", str) or None
        text = compact(inner[key]) if type(inner.get(key)) is dict else maybe(inner, key, str) or ""
        call = self._continued(index, call_id, name, text)
        if call and text[:1] == "{" and call.kind == "function" and call.has_ended():
            if call.id and call_id in (None, call.id) and text == "".join(call.pieces):
                text = ""  # The whole call, once more.
            elif call.pieces == ["{}"] and not name:
                call.pieces.clear()  # It held their place.
            elif name or call_id not in (None, call.id):
                name, call = name or call.name, None
        if call is None:
            call = _Call(len(self._calls), kind)
            self._calls.append(call)
            if kind == "custom":
                self._free_text_calls.add(call.index)
        self._by_index[index] = call
        delta = Delta("tool_call", text, call.index)
        if call_id:
            self._by_id[call_id] = call
            if not call.id:
                call.id = delta.call_id = call_id
        if name and name != call.name:
            call.name = delta.name = (call.name or "") + name
        if text:
            call.pieces.append(text)
        if len(inner) > 1 or key not in inner:
            call.inner.extend(inner)
        if len(piece) > 2 or index is None:
            call.outer.extend({key: piece[key] for key in piece if key not in _KINDS})
        return delta

    def _continued(
        self, index: int | None, call_id: str | None, name: str | None, text: str
    ) -> _Call | None:
        in_place = self._by_index.get(index)
        by_id = self._by_id.get(call_id) if in_place is None or in_place.id != call_id else in_place
        last = self._calls[-1] if self._calls else None
        if name is None:
            # With neither a name nor text, a new id or index opens a call whose name is to come.
            is_opening = not text and (in_place is None or (call_id and in_place.has_ended()))
            return by_id or (
                None if is_opening and (call_id or index is not None) else in_place or last
            )
        call = in_place if index is not None else by_id or last
        if call is None or call.name is None:
            return call
        has_same_id = call_id is not None and call_id == call.id
        if name != call.name:  # Under one id, and before any arguments, a name can come in parts.
            return call if has_same_id and not call.pieces else None
        is_mid_text = bool(call.pieces and text) and text[0] != "{" and not call.has_ended()
        return call if has_same_id or call_id is None or is_mid_text else by_id


def _text_key(kind: str) -> str:
    return "input" if kind == "custom" else "arguments"
