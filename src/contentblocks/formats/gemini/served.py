"""Replies, streams and errors for Gemini's clients."""

from itertools import accumulate
from typing import Any, ClassVar

from ...model import (
    Base64Source,
    Citation,
    ContentBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    UrlSource,
    Usage,
)
from ..wire.carriers import is_carrier
from ..wire.extras import merge, present
from ..wire.framing import server_sent
from ..wire.media import Media
from ..wire.serving import Failure, Part, ReplyWriter, counts_of, spans_in, word_for
from ..wire.texts import is_bare_signature
from ..wire.values import Wire
from .blocks import write_parts
from .hints import EXTRAS

_STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}


class Writer(ReplyWriter):
    reasons: ClassVar = {
        "stop": "STOP",
        "tool_use": "STOP",
        "length": "MAX_TOKENS",
        "content_filter": "SAFETY",
    }
    own_reasons: ClassVar = (
        *("LANGUAGE", "OTHER", "IMAGE_OTHER", "NO_IMAGE", "ESCALATION", "CONTINUATION"),
        *("MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "MISSING_THOUGHT_SIGNATURE"),
        *("UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS", "PUP_LIMITED_DISABLED"),
    )
    streams_arguments = False
    signs_whole_text = False

    def takes_media(self, block: Media) -> bool:
        return type(block.source) in (Base64Source, UrlSource) or self.target.carries(
            block, block.media_type, "assistant"
        )

    def takes_citation(self, citation: Citation) -> bool:
        return bool(citation.url or citation.title)

    def body(self, response: Response) -> Wire:
        blocks = [each for block in response.message.content_blocks for each in _apart(block)]
        texts = [block for block in blocks if type(block) is TextBlock]
        return self._finished(write_parts(blocks, {}), texts, response)

    def start(self, usage: Usage | None) -> list[Wire]:
        self._texts: list[TextBlock] = []
        self._signatures: list[Any] = []
        """They wait for the part that they stand on."""
        return []

    def extend(self, part: Part, text: str) -> Wire:
        if part.kind is ReasoningBlock:
            return self._chunk([*self._signed(), {"text": text, "thought": True}])
        return self._chunk(self._signed(TextBlock(text)) if self._signatures else [{"text": text}])

    def close(self, part: Part) -> list[Wire]:
        if part.kind is TextBlock:
            self._texts.append(part.block)
        elif part.kind is ReasoningBlock and part.block.signature:
            self._signatures.append(ReasoningBlock("", part.block.signature))
        return []

    def whole(self, block: ContentBlock) -> list[Wire]:
        chunks = []
        for each in _apart(block):
            if is_bare_signature(each):
                self._signatures.append(each)
            else:
                self._texts += [each] if type(each) is TextBlock else []
                chunks.append(self._chunk(self._signed(each)))
        return chunks

    def end(self, response: Response) -> list[Wire]:
        return [self._finished(self._signed() or [{"text": ""}], self._texts, response)]

    @staticmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        status = failure.usual_status
        error = {"code": status, "message": failure.message, "status": word_for(status, _STATUSES)}
        return status, {"error": error}

    @staticmethod
    def encode(event: Wire) -> bytes:
        return server_sent(event)

    def _signed(self, *blocks: Any) -> list[Wire]:
        signatures, self._signatures = self._signatures, []
        return write_parts([*signatures, *blocks], {}) if signatures or blocks else []

    def _chunk(self, parts: list[Wire]) -> Wire:
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "index": 0}],
            "modelVersion": self.model,
            "responseId": self.id,
        }

    def _finished(self, parts: list[Wire], texts: list[TextBlock], response: Response) -> Wire:
        body, counts = self._chunk(parts), counts_of(response.usage)
        body["usageMetadata"] = present(
            promptTokenCount=counts.input,
            candidatesTokenCount=counts.output - counts.reasoning,
            totalTokenCount=counts.input + counts.output,
            cachedContentTokenCount=counts.cache_read or None,
            thoughtsTokenCount=counts.reasoning or None,
        )
        candidate = body["candidates"][0]
        candidate["finishReason"] = response.finish_reason
        own = EXTRAS.restore(body, response).pop("candidate", None)
        for key, value in own.items() if type(own) is dict else ():
            merge(candidate, key, value)
        is_cited = "groundingMetadata" in candidate or "citationMetadata" in candidate
        if not is_cited and (spans := spans_in(texts)):
            candidate["groundingMetadata"] = _grounding(texts, spans)
        return body


def _apart(block: ContentBlock) -> list[ContentBlock]:
    """Clients drop thoughts, so a carrier goes on the next part, as Gemini's own signatures do."""
    if type(block) is ReasoningBlock and block.text and is_carrier(block.signature):
        return [ReasoningBlock(block.text), ReasoningBlock("", block.signature)]
    return [block]


def _grounding(texts: list[TextBlock], spans: list[tuple[Citation, int, int]]) -> Wire:
    text = "".join([block.text for block in texts])
    offsets = [0, *accumulate([len(each.encode(errors="replace")) for each in text])]  # in bytes
    sources: dict[tuple[str | None, str | None], int] = {}
    supports = []
    for citation, start, end in spans:
        start, end = min(start, len(text)), min(end, len(text))
        segment = {"startIndex": offsets[start], "endIndex": offsets[end], "text": text[start:end]}
        index = sources.setdefault((citation.url, citation.title), len(sources))
        supports.append({"segment": segment, "groundingChunkIndices": [index]})
    chunks = [{"web": present(uri=url, title=title)} for url, title in sources]
    return {"groundingChunks": chunks, "groundingSupports": supports}
