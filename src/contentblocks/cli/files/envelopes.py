"""A record inside an envelope: a line of a provider's batch, or any object around it."""

import re
from typing import Any, NamedTuple

from ...formats.wire.values import Wire
from ...model import pointer_steps
from ...reports import quote
from ..findings import BadRecord, Finding


class Batch(NamedTuple):
    """The lines of one provider's batches."""

    formats: tuple[str, ...]
    """Those that its records are in."""
    id_key: str
    request: str
    reply: str
    id_pattern: str = r"(?s).+"


_OPENAI = Batch(("openai-chat", "openai-responses"), "custom_id", "/body", "/response/body")
_ANTHROPIC = Batch(("anthropic",), "custom_id", "/params", "/result/message", r"[\w-]{1,64}")
_GEMINI = Batch(("gemini",), "key", "/request", "/response")
_BEDROCK = Batch(("bedrock", "anthropic"), "recordId", "/modelInput", "/modelOutput")
_BATCHES = (_OPENAI, _ANTHROPIC, _GEMINI, _BEDROCK)

_OPENING_KEYS = frozenset(
    [pointer_steps(pointer)[0] for each in _BATCHES for pointer in (each.request, each.reply)]
) | {"custom_id", "key"}
_RECORD_KEYS = frozenset(["messages", "contents", "conversations", "role", "choices", "output"])
_URLS = {"openai-chat": "/v1/chat/completions", "openai-responses": "/v1/responses"}
# They say how a batch was run, which the next provider's envelope says in its own way.
_ROUTINE_KEYS = ("method", "url")


class Envelope(NamedTuple):
    outer: Any
    pointer: str
    batch: Batch | None = None

    @property
    def record(self) -> Any:
        return value_at(self.outer, self.pointer)

    @property
    def batch_id(self) -> str | None:
        found = id_in(self.outer) if self.batch else None
        return None if found is None else str(found)

    def own_keys(self) -> Wire:
        """All but the record."""
        return _without(self.outer, pointer_steps(self.pointer))

    def around(self, record: Any) -> Any:
        return _with(self.outer, pointer_steps(self.pointer), record)


def value_at(data: Any, pointer: str) -> Any:
    for step in pointer_steps(pointer):
        if type(data) is list and step.isdecimal() and int(step) < len(data):
            data = data[int(step)]
        else:
            data = data.get(step) if type(data) is dict else None
    return data


def _without(outer: Any, steps: list[str]) -> Wire:
    members = outer if type(outer) is dict else {str(at): item for at, item in enumerate(outer)}
    inner = _without(members[steps[0]], steps[1:]) if steps[1:] else None
    return {k: inner if k == steps[0] else v for k, v in members.items() if inner or k != steps[0]}


def _with(outer: Any, steps: list[str], record: Any) -> Any:
    if not steps:
        return record
    copy = outer.copy()
    key: Any = int(steps[0]) if type(outer) is list else steps[0]
    copy[key] = _with(outer[key] if type(outer) is list else outer.get(key, {}), steps[1:], record)
    return copy


def envelope_of(data: Any, at: str | None, wants_request: bool = False) -> Envelope | None:
    """Where a line has both, the reply is the record, unless the caller `wants_request`."""
    if at:
        if value_at(data, at) is None:
            raise BadRecord(Finding("there is nothing here; check --at", at, "format"))
        return Envelope(data, at)
    if (
        type(data) is not dict
        or _OPENING_KEYS.isdisjoint(data)
        or not _RECORD_KEYS.isdisjoint(data)
    ):
        return None
    for batch in _BATCHES:
        pointers = (batch.request, batch.reply) if wants_request else (batch.reply, batch.request)
        for pointer in pointers:
            if type(value_at(data, pointer)) is dict and not _has_failed(data):
                is_batch = id_in(data) is not None or len(data) == 1 or batch is _BEDROCK
                return Envelope(
                    data, pointer, batch if is_batch or "processed_time" in data else None
                )
    if _has_failed(data):
        message = (
            f"the request {quote(str(id_in(data)))} has no reply; --rejects sets such lines aside"
        )
        raise BadRecord(Finding(message, code="provider_error"))
    return None


def _has_failed(line: Wire) -> bool:
    outcome = value_at(line, "/result/type")
    if "processed_time" in line and line.get("status") and not line.get("response"):  # Vertex
        return True
    return id_in(line) is not None and bool(line.get("error") or outcome not in (None, "succeeded"))


def id_in(keys: Wire) -> Any:
    return next((keys[each.id_key] for each in _BATCHES if each.id_key in keys), None)


def repeated_id(line_id: str, scope: str, level: str = "error") -> Finding:
    """It holds if an earlier line of the same `scope`, an input or the output, had this id."""
    message = f"a batch's ids must differ, and {quote(line_id)} is also that of the record"
    return Finding(message, code="repeated_id", level=level, if_repeated=f"{scope}:{line_id}")


def batch_for(format: str) -> Batch | None:
    return next((batch for batch in _BATCHES if format in batch.formats), None)


def batch_line(batch: Batch, format: str, line_id: str, record: Any, is_reply: bool) -> Wire:
    """Raises `BadRecord` for an id that the provider refuses, since it is what finds the reply."""
    if not re.fullmatch(batch.id_pattern, line_id, re.ASCII):
        message = f"a batch of {format} takes only ids that match {batch.id_pattern}"
        raise BadRecord(Finding(f"{message}, which {quote(line_id)} does not", code="format"))
    line: Wire = {batch.id_key: line_id}
    if batch is _OPENAI:
        sent = {"method": "POST", "url": _URLS[format]}
        line |= {"response": {"status_code": 200}, "error": None} if is_reply else sent
    elif batch is _ANTHROPIC and is_reply:
        line["result"] = {"type": "succeeded"}
    elif batch is _ANTHROPIC:
        record.pop("anthropic_version", None)  # Only Bedrock and Vertex take it in the body.
    wrapped: Wire = Envelope(line, batch.reply if is_reply else batch.request).around(record)
    return wrapped


def keys_left_behind(envelope: Envelope, keeps_id: bool) -> list[Finding]:
    """For a record that leaves its envelope."""
    kept = (*_ROUTINE_KEYS, *(each.id_key for each in _BATCHES if keeps_id))
    keys = [key for key, value in envelope.own_keys().items() if value and key not in kept]
    names = ", ".join(map(quote, keys))
    message = f"only the canonical form has a place for the envelope's {names}; that is left out"
    return [Finding(message, code="envelope", level="omitted")] if keys else []
