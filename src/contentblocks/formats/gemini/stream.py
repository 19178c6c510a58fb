"""Gemini's stream chunks, each of which is a small response."""

import re
from typing import Any

from ...model import MAX_DEPTH
from ..wire.arguments import compact
from ..wire.assembler import Assembler, BlockEnd, Delta, News
from ..wire.reading import WrongValue, maybe, maybe_number, maybe_objects, need
from ..wire.replies import raise_reported, update_set
from ..wire.values import Wire, copied, without_voids
from .reply import REPLY_KEYS
from .spelling import camel, in_camel_case, object_at

_PATH_STEP = re.compile(r"\.([^.\[]+)|\['([^']*)'\]|\[(\d+)\]")
_IN_EVERY_CHUNK = {"content", "index"}
_UNSIGNED_TEXT = {"text", "thought"}


class _Text:
    """A string that is still arriving."""

    def __init__(self, *pieces: str) -> None:
        self.pieces = list(pieces)


class Stream(Assembler):
    def __init__(self, candidate: int | None) -> None:
        super().__init__(candidate)
        self._top: Wire = {}
        self._candidate: Wire = {}
        self._parts: list[Wire] = []
        self._sources: dict[str, dict[str, Wire]] = {}
        self._calls = 0
        self._open_call: Wire | None = None

    def feed(self, event: Wire) -> News:
        if "error" in event:
            raise_reported(event)
        event = in_camel_case(event)
        self.recognised = self.recognised or any(key in event for key in REPLY_KEYS)
        update_set(self._top, event)
        if "promptFeedback" in event and object_at(event, "promptFeedback").get("blockReason"):
            self.complete = True
        deltas: News = []
        for candidate in maybe_objects(event, "candidates"):
            if (self.candidate or candidate.get("index")) and not self.is_chosen(candidate):
                continue
            if not candidate.keys() <= _IN_EVERY_CHUNK:
                self._note(without_voids(in_camel_case(candidate)))
            for part in maybe_objects(maybe(candidate, "content", dict) or {}, "parts"):
                deltas += self._add(part)
        return deltas

    def head(self) -> tuple[Any, Any]:
        return self._top.get("responseId"), self._top.get("modelVersion")

    def body(self) -> Wire:
        if self._open_call is not None:
            # Without its closing brace, so that it does not pass for a whole call's text.
            self.cut_calls[self._calls - 1] = compact(_joined(self._open_call["args"]))[:-1]
        content = {"role": "model", "parts": _joined(self._parts)}
        candidate = self._candidate | {"content": content}
        if self._sources:
            cited = {key: list(known.values()) for key, known in self._sources.items()}
            candidate["citationMetadata"] = cited
        return self._top | {"candidates": [candidate], "error": None}

    def _note(self, candidate: Wire) -> None:
        if cited := maybe(candidate, "citationMetadata", dict):
            self._note_sources(cited)
        self._candidate |= candidate
        self.complete = self.complete or bool(self._candidate.get("finishReason"))

    def _note_sources(self, cited: Wire) -> None:
        """Each chunk names only the sources of its own text, though some repeat the others."""
        for key in cited:
            known = self._sources.setdefault(camel(key), {})
            known |= {repr(source): source for source in maybe_objects(cited, key)}

    def _add(self, given: Wire) -> News:
        part = in_camel_case(given)
        if None in part.values():
            part = {key: value for key, value in part.items() if value is not None}
        if "functionCall" in part:
            piece = in_camel_case(need(part, "functionCall", dict))
            return [*self._signature_of(part), *self._add_call(part, piece)]
        text = maybe(given, "text", str)
        last = self._parts[-1] if self._parts else {}
        # A signed part is never merged with another: its signature covers only itself.
        if text is None or not part.keys() <= _UNSIGNED_TEXT:
            self._parts.append(part)
        elif type(last.get("text")) is _Text and last.get("thought") == part.get("thought"):
            last["text"].pieces.append(text)
        elif text:
            self._parts.append(part | {"text": _Text(text)})
        deltas: News = [Delta("reasoning" if part.get("thought") else "text", text)] if text else []
        if not self.gives_block_ends or part.keys() <= _UNSIGNED_TEXT:
            return deltas
        if text and not part.get("thought"):
            return [*self._signature_of(part), *deltas]
        return [*deltas, BlockEnd(_reply_of(part))]

    def _signature_of(self, part: Wire) -> News:
        """It goes ahead of the part that it signs."""
        if not self.gives_block_ends or not part.get("thoughtSignature"):
            return []
        signed = {"thoughtSignature": part["thoughtSignature"], "text": "(told as deltas)"}
        return [BlockEnd(_reply_of(signed), signs_call="functionCall" in part)]

    def _add_call(self, part: Wire, piece: Wire) -> News:
        """Calls come whole, except on Vertex, which can stream their arguments value by value."""
        call, delta = self._open_call, None
        if call is None:
            name, call_id = need(piece, "name", str), maybe(piece, "id", str)
            call = {k: v for k, v in piece.items() if k not in ("partialArgs", "willContinue")}
            call["args"] = copied(maybe(piece, "args", dict) or {})
            self._parts.append(part | {"functionCall": call})
            self._calls += 1
            delta = Delta("tool_call", "", self._calls - 1, call_id, name)
        for argument in maybe_objects(piece, "partialArgs"):
            _set_argument(call["args"], in_camel_case(argument))
        self._open_call = call if piece.get("willContinue") else None
        if self._open_call is None:
            self.cut_calls.pop(self._calls - 1, None)
            delta = delta or Delta("tool_call", "", self._calls - 1)
            delta.text = compact(_joined(call["args"]))
            if self.gives_block_ends:
                return [delta, BlockEnd(None, self._calls - 1)]
        return [delta] if delta else []


def _reply_of(part: Wire) -> Wire:
    return {"candidates": [{"content": {"parts": [part]}}]}


def _set_argument(arguments: Wire, piece: Wire) -> None:
    path = _PATH_STEP.findall(need(piece, "jsonPath", str))
    steps = [int(index) if index else name or quoted for name, quoted, index in path]
    if len(steps) > MAX_DEPTH:
        raise WrongValue(piece, "jsonPath", f"the path is more than {MAX_DEPTH} levels deep")
    holder: Any = arguments
    try:
        for step, following in zip(steps, [*steps[1:], None], strict=True):
            if step == len(holder) if type(holder) is list else step not in holder:
                empty: Any = _Text() if following is None else [] if type(following) is int else {}
                if type(holder) is list:
                    holder.append(empty)
                else:
                    holder[step] = empty
            if following is not None:
                holder = holder[step]
        values = [
            maybe(piece, "stringValue", str),
            maybe_number(piece, "numberValue"),
            maybe(piece, "boolValue", bool),
        ]
        value = next((value for value in values if value is not None), None)
        if type(value) is str:
            holder[steps[-1]].pieces.append(value)
        else:
            holder[steps[-1]] = value
    except (AttributeError, LookupError, TypeError, ValueError):
        raise WrongValue(piece, "jsonPath", "the path does not fit the arguments so far") from None


def _joined(value: Any) -> Any:
    if type(value) is _Text:
        return "".join(value.pieces)
    if type(value) is dict:
        return {key: _joined(item) for key, item in value.items()}
    return [_joined(item) for item in value] if type(value) is list else value
