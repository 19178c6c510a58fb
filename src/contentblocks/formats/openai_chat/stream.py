"""Chat's stream chunks."""

from dataclasses import dataclass, field
from typing import Any

from ..wire.arguments import compact
from ..wire.reading import maybe, maybe_objects, need, objects
from ..wire.replies import Assembler, Delta, raise_reported
from ..wire.values import Wire
from .hints import DETAIL_LISTS

_TEXT_KINDS: dict[str, Any] = {
    "content": "text",
    "reasoning_content": "reasoning",
    "reasoning": "reasoning",
    "refusal": "refusal",
}
_CALL_KINDS = ("function", "custom")
_DETAIL_TEXTS = ("text", "summary", "thinking")
_PER_CHUNK = ("choices", "obfuscation", "p")


@dataclass(slots=True)
class _Growing:
    """An object whose text fields arrive in pieces, while its other fields are just set."""

    fields: Wire = field(default_factory=dict)
    pieces: dict[str, list[str]] = field(default_factory=dict)

    def extend(self, piece: Wire, *text_keys: str) -> None:
        for key, value in piece.items():
            if key in text_keys and type(value) is str:
                self.pieces.setdefault(key, []).append(value)
            elif value is not None and (value != "" or key not in self.fields):
                self.fields[key] = value

    def whole(self) -> Wire:
        return self.fields | {key: "".join(texts) for key, texts in self.pieces.items()}


@dataclass(slots=True)
class _Call:
    index: int
    kind: str
    """The key under which its name and its text stand."""
    outer: _Growing = field(default_factory=_Growing)
    inner: _Growing = field(default_factory=_Growing)


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._top: Wire = {}
        self._choice: Wire = {}
        self._message = _Growing()
        self._parts: list[tuple[str, _Growing]] = []
        self._details: list[_Growing] = []
        self._details_key = DETAIL_LISTS[0]
        self._objects: dict[str, _Growing] = {}
        self._calls: list[_Call] = []
        self._by_index: dict[int | None, _Call] = {}
        self._by_id: dict[str, _Call] = {}

    def feed(self, event: Wire) -> list[Delta]:
        if "choices" not in event:
            return self._feed_other(event)
        self.recognised = True
        for key, value in event.items():
            if value or key not in self._top:
                self._top[key] = value
        if "error" in event or "x_groq" in event:
            self._check_errors(event)
        deltas: list[Delta] = []
        for choice in maybe_objects(event, "choices"):
            if (self.candidate or choice.get("index")) and not self.is_chosen(choice):
                continue
            for key, value in (maybe(choice, "delta", dict) or {}).items():
                if value:
                    self._add(choice["delta"], key, value, deltas)
            for key, value in choice.items():
                if value and key != "delta":
                    self._note(choice, key, value)
        return deltas

    def body(self) -> Wire:
        message = self._message.whole() | {key: it.whole() for key, it in self._objects.items()}
        if self._parts:
            message["content"] = [_whole_part(kind, part) for kind, part in self._parts]
            self._flush_content(message)
        if self._details:
            message[self._details_key] = [detail.whole() for detail in self._details]
        calls = [call.outer.whole() | {call.kind: call.inner.whole()} for call in self._calls]
        if calls:
            message["tool_calls"] = calls
        legacy = [message["function_call"]] if message.get("function_call", {}).get("name") else []
        self._note_cut_calls([*legacy, *(call.get("function") for call in calls)])
        top = {key: value for key, value in self._top.items() if key not in (*_PER_CHUNK, "error")}
        if type(top.get("x_groq")) is dict and not top.get("usage"):
            top["usage"] = top["x_groq"].get("usage")
        return top | {"choices": [self._choice | {"message": message}]}

    def _note_cut_calls(self, functions: list[Wire | None]) -> None:
        out_of_tokens = self._choice.get("finish_reason") == "length"
        for index, function in enumerate(functions):
            if function is not None:
                function.setdefault("name", "")
                ended = self.complete and not (out_of_tokens and function is functions[-1])
                self.arguments(index, maybe(function, "arguments", str) or "", ended)

    def _feed_other(self, event: Wire) -> list[Delta]:
        if type(event.get("chunk")) is dict:  # from the SDK's `stream` helper
            return self.feed(event["chunk"])
        raise_reported(event)
        if event.get("usage"):
            self._top["usage"] = event["usage"]
        return []

    @staticmethod
    def _check_errors(event: Wire) -> None:
        raise_reported(event)
        raise_reported(maybe(event, "x_groq", dict) or {})

    def _note(self, choice: Wire, key: str, value: Any) -> None:
        if key == "error":
            raise_reported(choice)
        elif key == "logprobs":
            value = need(choice, key, dict)
            for name in ("content", "refusal"):
                tokens = maybe(value, name, list) or ()
                self._choice.setdefault(key, {}).setdefault(name, []).extend(tokens)
        elif key != "index":
            self._choice[key] = value
            self.complete = self.complete or key == "finish_reason"

    def _add(self, delta: Wire, key: str, value: Any, deltas: list[Delta]) -> None:
        if key in _TEXT_KINDS and type(value) is str:
            self._message.pieces.setdefault(key, []).append(value)
            if key != "reasoning" or delta.get("reasoning_content") != value:
                deltas.append(Delta(_TEXT_KINDS[key], value))
        elif key == "tool_calls":
            for piece in objects(delta, key):
                deltas.append(self._add_call(piece))
        elif key == "content":
            self._add_parts(objects(delta, key, "a string or an array"), deltas)
        elif key in DETAIL_LISTS:
            self._details_key = key
            is_mirrored = delta.get("reasoning") or delta.get("reasoning_content")
            for piece in objects(delta, key):
                self._add_detail(piece)
                texts = [] if is_mirrored else [maybe(piece, name, str) for name in _DETAIL_TEXTS]
                deltas += [Delta("reasoning", text) for text in texts if text]
        elif key in ("function_call", "audio"):
            piece = need(delta, key, dict)
            self._objects.setdefault(key, _Growing()).extend(
                piece, "arguments", "transcript", "data"
            )
            if key == "function_call":
                text, name = maybe(piece, "arguments", str), maybe(piece, "name", str)
                deltas.append(Delta("tool_call", text or "", 0, None, name))
            elif transcript := maybe(piece, "transcript", str):
                deltas.append(Delta("text", transcript))
        elif type(value) is list:
            self._message.fields.setdefault(key, []).extend(value)
        elif key not in ("role", "token_id", "channel"):
            self._message.fields[key] = value

    def _add_call(self, piece: Wire) -> Delta:
        """Servers omit `index`, or send 0 for all calls, so an unseen id also opens a call."""
        index, call_id = maybe(piece, "index", int), maybe(piece, "id", str)
        kind = "custom" if piece.get("custom") and not piece.get("function") else "function"
        inner = maybe(piece, kind, dict) or {}
        call = self._find_call(index, call_id, inner)
        is_new = call is None
        if call is None:
            call = _Call(len(self._calls), kind)
            self._calls.append(call)
        self._by_index[index] = call
        if call_id:
            self._by_id[call_id] = call
        if type(inner.get("arguments")) is dict:
            inner = inner | {"arguments": compact(inner["arguments"])}
        name = None if call.inner.fields.get("name") else maybe(inner, "name", str)
        call.inner.extend(inner, "arguments", "input")
        if len(piece) > 2 or index is None:
            call.outer.extend({key: piece[key] for key in piece if key not in _CALL_KINDS})
        text = maybe(inner, "input" if kind == "custom" else "arguments", str) or ""
        return Delta("tool_call", text, call.index, (call_id or None) if is_new else None, name)

    def _find_call(self, index: int | None, call_id: str | None, inner: Wire) -> _Call | None:
        call = self._by_index.get(index)
        if call_id:
            known = call.outer.fields.get("id") if call else None
            if call is not None and known in (call_id, None, ""):
                return call
            return None if call is None and index is not None else self._by_id.get(call_id)
        if index is None and self._calls:
            return None if inner.get("name") else self._calls[-1]
        return call

    def _add_detail(self, piece: Wire) -> None:
        """Details of different types can share an index, and each encrypted one is whole."""
        last = self._details[-1] if self._details else None
        continues = (
            last is not None
            and "data" not in piece
            and all(last.fields.get(key) == piece.get(key) for key in ("type", "index"))
            and not (last.fields.get("signature") and any(map(piece.get, _DETAIL_TEXTS)))
        )
        if not continues:
            self._details.append(_Growing())
        self._details[-1].extend(piece, *_DETAIL_TEXTS)

    def _add_parts(self, parts: list[Wire], deltas: list[Delta]) -> None:
        """Mistral streams its thinking as parts, and the answer as plain text."""
        if earlier := self._message.pieces.pop("content", None):
            self._part("text").extend({"text": "".join(earlier)}, "text")
        for part in parts:
            kind = need(part, "type", str)
            if kind == "thinking":
                chunks = maybe_objects(part, "thinking")
                text = "".join(maybe(chunk, "text", str) or "" for chunk in chunks)
                self._part(kind).extend(part | {"thinking": text}, "thinking")
                deltas.append(Delta("reasoning", text))
            else:
                self._part(kind).extend(part, "text")
                deltas += [Delta("text", need(part, "text", str))] if kind == "text" else []

    def _part(self, kind: str) -> _Growing:
        if not self._parts or self._parts[-1][0] != kind or kind not in ("text", "thinking"):
            self._parts.append((kind, _Growing({"type": kind})))
        return self._parts[-1][1]

    def _flush_content(self, message: Wire) -> None:
        text, parts = "".join(self._message.pieces.get("content", ())), message["content"]
        if text and parts[-1]["type"] == "text":
            parts[-1]["text"] += text
        elif text:
            parts.append({"type": "text", "text": text})


def _whole_part(kind: str, part: _Growing) -> Wire:
    whole = part.whole()
    if kind == "thinking":
        whole["thinking"] = [{"type": "text", "text": whole["thinking"]}]
    return whole
