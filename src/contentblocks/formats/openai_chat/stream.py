"""Chat's stream chunks."""

from typing import Any

from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.reading import maybe, maybe_objects, need, objects
from ..wire.replies import raise_reported
from ..wire.values import Wire
from .growing import Growing
from .hints import DETAIL_LISTS
from .streamed_calls import StreamedCalls

_TEXT_KINDS: dict[str, Any] = {
    "content": "text",
    "reasoning_content": "reasoning",
    "reasoning": "reasoning",
    "refusal": "refusal",
}
_DETAIL_TEXTS = ("text", "summary", "thinking")
_PER_CHUNK = ("choices", "obfuscation", "p", "error")


class Stream(Assembler):
    has_late_names = True

    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._top: Wire = {}
        self._choice: Wire = {}
        self._message = Growing()
        self._parts: list[tuple[str, Growing]] = []
        self._details: list[Growing] = []
        self._details_key = DETAIL_LISTS[0]
        self._objects: dict[str, Growing] = {}
        self._calls = StreamedCalls(self.free_text_calls)
        self._other_texts: dict[str, list[str]] = {}
        self._has_deltas = False
        self._ends: list[BlockEnd] = []

    def feed(self, event: Wire) -> News:
        if "choices" not in event:
            return self._feed_other(event)
        self.recognised = True
        for key, value in event.items():
            if value or key not in self._top:
                self._top[key] = value
        if "error" in event or "x_groq" in event:
            self._check_errors(event)
        deltas: News = []
        for choice in maybe_objects(event, "choices"):
            if (self.candidate or choice.get("index")) and not self.is_chosen(choice):
                continue
            delta = maybe(choice, "delta", dict)
            if not delta and not self._has_deltas:  # A server that cannot stream sends all at once.
                delta = maybe(choice, "message", dict)
            for key, value in (delta or {}).items():
                if value and delta and key != "role":
                    self._has_deltas = True
                    self._add(delta, key, value, deltas)
            if self._ends:
                self._place_ends(deltas)
            for key, value in choice.items():
                if value and key != "delta":
                    self._note(choice, key, value)
        return deltas

    def head(self) -> tuple[Any, Any]:
        return self._top.get("id"), self._top.get("model")

    def body(self) -> Wire:
        message = self._message.whole() | {key: it.whole() for key, it in self._objects.items()}
        for key, texts in self._other_texts.items():
            # One value in every chunk is a label, and anything else is text in pieces.
            message[key] = texts[0] if len(set(texts)) == 1 else "".join(texts)
        if self._parts:
            message["content"] = [_whole_part(kind, part) for kind, part in self._parts]
            self._flush_content(message)
        if self._details:
            message[self._details_key] = [detail.whole() for detail in self._details]
        calls = self._calls.whole()
        if calls:
            message["tool_calls"] = calls
        legacy = [message["function_call"]] if message.get("function_call", {}).get("name") else []
        self._note_cut_calls([*legacy, *[call.get("function") for call in calls]])
        top = {key: value for key, value in self._top.items() if key not in _PER_CHUNK}
        if type(top.get("x_groq")) is dict and not top.get("usage"):
            top["usage"] = top["x_groq"].get("usage")
        return top | {"choices": [self._choice | {"message": message}]}

    def _place_ends(self, deltas: News) -> None:
        """Whatever the order of a chunk's keys, its reasoning ends after its own text."""
        at = max((i + 1 for i, each in enumerate(deltas) if _is_thought(each)), default=0)
        deltas[at:at], self._ends = self._ends, []

    def _note_cut_calls(self, functions: list[Wire | None]) -> None:
        for index, function in enumerate(functions):
            if function is not None:
                function.setdefault("name", "")
                self.arguments(index, maybe(function, "arguments", str) or "", self.complete)

    def _feed_other(self, event: Wire) -> News:
        if type(event.get("chunk")) is dict:  # from the SDK's `stream` helper
            return self.feed(event["chunk"])
        raise_reported(event, "usage" if "type" not in event or "object" in event else None)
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

    def _add(self, delta: Wire, key: str, value: Any, deltas: News) -> None:
        if key in _TEXT_KINDS and type(value) is str:
            self._message.pieces.setdefault(key, []).append(value)
            if key != "reasoning" or delta.get("reasoning_content") != value:
                deltas.append(Delta(_TEXT_KINDS[key], value))
        elif key == "tool_calls":
            for piece in objects(delta, key):
                if self.gives_block_ends and "extra_content" in piece:
                    signed = {"function": {"name": ""}, "extra_content": piece["extra_content"]}
                    deltas.append(BlockEnd(_reply_of({"tool_calls": [signed]}), signs_call=True))
                deltas.append(self._calls.add(piece))
        elif key == "content":
            self._add_parts(objects(delta, key, "a string or an array"), deltas)
        elif key in DETAIL_LISTS:
            self._details_key = key
            is_mirrored = delta.get("reasoning") or delta.get("reasoning_content")
            for piece in objects(delta, key):
                piece = self._add_detail(piece)
                texts = [] if is_mirrored else [maybe(piece, name, str) for name in _DETAIL_TEXTS]
                deltas += [Delta("reasoning", text) for text in texts if text]
                if self.gives_block_ends and (piece.get("signature") or piece.get("data")):
                    self._ends.append(BlockEnd(_reply_of({key: [self._details[-1].whole()]})))
        elif key in ("function_call", "audio"):
            piece = need(delta, key, dict)
            self._objects.setdefault(key, Growing()).extend(
                piece, "arguments", "transcript", "data"
            )
            if key == "function_call":
                text, name = maybe(piece, "arguments", str), maybe(piece, "name", str)
                deltas.append(Delta("tool_call", text or "", 0, None, name))
            elif transcript := maybe(piece, "transcript", str):
                deltas.append(Delta("text", transcript))
        elif type(value) is list:
            self._message.fields.setdefault(key, []).extend(value)
        elif key in ("token_id", "channel"):
            return
        elif type(value) is str:
            self._other_texts.setdefault(key, []).append(value)
        else:
            self._message.fields[key] = value

    def _add_detail(self, piece: Wire) -> Wire:
        """Returns what is new in it. Details can share an index, and an encrypted one is whole."""
        last = self._details[-1] if self._details else None
        if last and piece.get("signature") and not last.fields.get("signature"):
            so_far = last.whole()  # Gateways send all the text again with its signature.
            piece = {k: v for k, v in piece.items() if k not in _DETAIL_TEXTS or v != so_far.get(k)}
        continues = (
            last is not None
            and "data" not in piece
            and all(last.fields.get(key) == piece.get(key) for key in ("type", "index"))
            and not (last.fields.get("signature") and any(map(piece.get, _DETAIL_TEXTS)))
        )
        if not continues:
            self._details.append(Growing())
        self._details[-1].extend(piece, *_DETAIL_TEXTS)
        return piece

    def _add_parts(self, parts: list[Wire], deltas: News) -> None:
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

    def _part(self, kind: str) -> Growing:
        if not self._parts or self._parts[-1][0] != kind or kind not in ("text", "thinking"):
            self._parts.append((kind, Growing({"type": kind})))
        return self._parts[-1][1]

    def _flush_content(self, message: Wire) -> None:
        text, parts = "".join(self._message.pieces.get("content", ())), message["content"]
        if text and parts[-1]["type"] == "text":
            parts[-1]["text"] += text
        elif text:
            parts.append({"type": "text", "text": text})


def _is_thought(delta: Any) -> bool:
    return type(delta) is Delta and delta.kind == "reasoning"


def _reply_of(message: Wire) -> Wire:
    return {"choices": [{"message": message}]}


def _whole_part(kind: str, part: Growing) -> Wire:
    whole = part.whole()
    if kind == "thinking":
        whole["thinking"] = [{"type": "text", "text": whole["thinking"]}]
    return whole
