"""Replies, streams and errors for Anthropic's clients."""

from typing import ClassVar

from ...model import (
    Citation,
    ContentBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    Usage,
)
from ..wire.arguments import compact
from ..wire.serving import Failure, Part, ReplyWriter, counts_of, word_for
from ..wire.values import Wire
from .blocks import write_blocks
from .hints import EXTRAS

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    409: "conflict_error",
    413: "request_too_large",
    429: "rate_limit_error",
    500: "api_error",
    504: "timeout_error",
    529: "overloaded_error",
}
_TOO_LONG = "prompt is too long"
_KEYS_OF_DELTA = ("stop_reason", "stop_sequence", "stop_details", "container")


class Writer(ReplyWriter):
    reasons: ClassVar = {
        "stop": "end_turn",
        "length": "max_tokens",
        "tool_use": "tool_use",
        "content_filter": "refusal",
    }
    own_reasons: ClassVar = ("pause_turn", "compaction", "schema_enforcement_failed")
    carries_unsigned = False
    has_plain_ids = True
    _count = 0

    def body(self, response: Response) -> Wire:
        content = [_write(block) for block in response.message.content_blocks]
        return self._finished(response, content)

    def start(self, usage: Usage | None) -> list[Wire]:
        message = self._message([], None, usage)
        message["stop_sequence"] = None
        message["usage"]["output_tokens"] = 0
        message["usage"].pop("output_tokens_details", None)
        return [{"type": "message_start", "message": message}]

    def open(self, part: Part) -> list[Wire]:
        part.index, self._count = self._count, self._count + 1
        start = _write(part.block)
        if part.kind is TextBlock:
            start["text"] = ""
            start.pop("citations", None)
        elif start["type"] == "thinking":
            start |= {"thinking": "", "signature": ""}
        elif "input" in start:
            start["input"], part.wire = {}, start["input"]
        return [{"type": "content_block_start", "index": part.index, "content_block": start}]

    def extend(self, part: Part, text: str) -> Wire:
        if part.kind is TextBlock:
            delta = {"type": "text_delta", "text": text}
        elif part.kind is ReasoningBlock:
            delta = {"type": "thinking_delta", "thinking": text}
        else:
            delta = {"type": "input_json_delta", "partial_json": text}
        return {"type": "content_block_delta", "index": part.index, "delta": delta}

    def close(self, part: Part) -> list[Wire]:
        block = part.block
        deltas: list[Wire] = []
        if part.kind is TextBlock:
            citations = _write(block)["citations"] if block.citations else ()
            deltas = [{"type": "citations_delta", "citation": each} for each in citations]
        elif part.kind is ReasoningBlock:
            if block.signature and not block.redacted:
                deltas = [{"type": "signature_delta", "signature": block.signature}]
        elif part.kind is not ToolUseBlock and part.wire:  # the input of a server's tool
            deltas = [{"type": "input_json_delta", "partial_json": compact(part.wire)}]
        events = [{"type": "content_block_delta", "index": part.index, "delta": d} for d in deltas]
        return [*events, {"type": "content_block_stop", "index": part.index}]

    def end(self, response: Response) -> list[Wire]:
        message = self._finished(response, [])
        delta = {key: message.pop(key) for key in _KEYS_OF_DELTA if key in message}
        others = {key: message[key] for key, _ in EXTRAS.unread(response) if key in message}
        last = {**others, "type": "message_delta", "delta": delta, "usage": message["usage"]}
        return [last, {"type": "message_stop"}]

    @staticmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        status = 529 if failure.status == 503 else failure.status
        message = failure.message
        if failure.is_too_long and _TOO_LONG not in message:  # which is all that clients go by
            message = f"{_TOO_LONG}: {message}"
        error = {"type": word_for(status, _ERROR_TYPES), "message": message}
        return status, {"type": "error", "error": error}

    def _finished(self, response: Response, content: list[Wire]) -> Wire:
        reason = response.finish_reason
        if reason == "end_turn" and EXTRAS.get(response, "stop_sequence"):
            reason = "stop_sequence"
        message = EXTRAS.restore(self._message(content, reason, response.usage), response)
        message.setdefault("stop_sequence", None)
        return message

    def _message(self, content: list[Wire], reason: str | None, usage: Usage | None) -> Wire:
        counts = counts_of(usage)
        counted: Wire = {
            "input_tokens": counts.uncached,
            "cache_creation_input_tokens": counts.cache_write,
            "cache_read_input_tokens": counts.cache_read,
            "output_tokens": counts.output,
        }
        if usage and usage.reasoning_tokens is not None:
            counted["output_tokens_details"] = {"thinking_tokens": counts.reasoning}
        return {
            "id": self.id,
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": content,
            "stop_reason": reason,
            "usage": counted,
        }


def _write(block: ContentBlock) -> Wire:
    part = write_blocks([block])[0]
    if type(block) is TextBlock and block.citations:
        pairs = zip(block.citations, part["citations"], strict=True)
        part["citations"] = [_completed(citation, wire) for citation, wire in pairs]
    elif part["type"] == "thinking":
        part.setdefault("signature", "")
    return part


def _completed(citation: Citation, wire: Wire) -> Wire:
    if EXTRAS.has(citation):
        return wire | (EXTRAS.get(citation, "$reply") or {})
    return {
        "type": "web_search_result_location",
        "url": citation.url,
        "title": citation.title,
        "cited_text": citation.cited_text or "",
        "encrypted_index": "",
    }
