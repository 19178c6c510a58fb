"""Gemini's response body."""

from typing import Any

from ...model import AssistantMessage, Citation, OtherBlock, Response, TextBlock, Usage
from ..fitting.target import Target
from ..wire.call_ids import CallIds
from ..wire.extras import is_hint
from ..wire.reading import Unread, maybe, maybe_objects, refuse
from ..wire.replies import choose, make_response, raise_reported, total, unread_reply
from ..wire.values import Wire
from .blocks import read_parts
from .spelling import camel
from .target import EXTRAS

_FILTERED = (
    *("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR"),
    *("IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
)
_REASONS = {"STOP": "stop", "MAX_TOKENS": "length"} | dict.fromkeys(_FILTERED, "content_filter")
_NUMBERED_REASONS = {0: None, 1: "STOP", 2: "MAX_TOKENS", 3: "SAFETY", 4: "RECITATION"}
REPLY_KEYS = ("candidates", "promptFeedback", "usageMetadata")


def in_camel_case(wire: Wire) -> Wire:
    """The server writes camelCase, but a reply that was dumped from the SDK has snake_case."""
    if "_" not in "".join(wire):
        return wire
    return {camel(key): value for key, value in wire.items()}


def read_response(body: Wire, target: Target, candidate: int | None) -> Response:
    raise_reported(body)
    body = in_camel_case(body)
    if not any(key in body for key in REPLY_KEYS):
        refuse(body, "candidates", "an array")
    candidates = maybe_objects(body, "candidates")
    chosen = in_camel_case(choose(body, "candidates", candidates, candidate)) if candidates else {}
    parts = maybe_objects(maybe(chosen, "content", dict) or {}, "parts")
    blocks = [b for b in read_parts(parts, "assistant", CallIds(), target) if b != TextBlock("")]
    for block in blocks:
        _tidy(block)
    _add_citations(chosen, [block for block in blocks if type(block) is TextBlock])
    rest = unread_reply(body, "candidates", "createTime", "sdkHttpResponse", "parsed")
    details = rest["candidate"] = unread_reply(chosen, "index", "content")
    if type(number := details.get("finishReason")) is int:  # as Google's older clients ask for it
        del details["finishReason"]
        reason = _NUMBERED_REASONS.get(number, str(number))
    else:
        reason = details.take("finishReason", str)
    if reason is None and _object(body, "promptFeedback").get("blockReason"):
        reason = "content_filter"
    counts = rest["usageMetadata"] = unread_reply(_object(body, "usageMetadata"), "totalTokenCount")
    reason = _REASONS.get(reason or "", reason)
    message = AssistantMessage(blocks)
    return make_response(
        message, reason, _read_usage(counts), rest, EXTRAS, "modelVersion", "responseId"
    )


def _tidy(block: Any) -> None:
    """Drop the nulls and the spelling of a reply that was dumped from the SDK."""
    if type(block) is OtherBlock:
        block.data = {key: value for key, value in block.data.items() if value is not None}
        return
    EXTRAS.drop_voids(block)
    EXTRAS.drop(block, "$no_args", *([] if EXTRAS.get(block, "thought") else ["thought"]))
    if EXTRAS.has(block) and all(map(is_hint, block.provider_options[EXTRAS.format])):
        EXTRAS.drop(block, "$snake")


def _object(wire: Wire, key: str) -> Wire:
    return in_camel_case(maybe(wire, key, dict) or {})


def _add_citations(candidate: Wire, texts: list[TextBlock]) -> None:
    grounding = _object(candidate, "groundingMetadata")
    chunks = maybe_objects(grounding, "groundingChunks")
    cited: list[tuple[Wire, Wire]] = []
    for support in map(in_camel_case, maybe_objects(grounding, "groundingSupports")):
        for index in maybe(support, "groundingChunkIndices", list) or ():
            if type(index) is int and 0 <= index < len(chunks):
                sources = [value for value in chunks[index].values() if type(value) is dict]
                cited += [(_object(support, "segment"), source) for source in sources[:1]]
    recited = _object(candidate, "citationMetadata")
    for key in ("citations", "citationSources"):
        cited += [(in_camel_case(source), source) for source in maybe_objects(recited, key)]
    for span, source in cited if texts else ():
        block, start, end = _locate(span, texts)
        url, title, words = (maybe(source, key, str) for key in ("uri", "title", "text"))
        if url or title or words:
            block.citations = block.citations or []
            block.citations.append(Citation(url, title, words, start, end))


def _locate(span: Wire, texts: list[TextBlock]) -> tuple[TextBlock, int | None, int | None]:
    """Gemini counts UTF-8 bytes, from the start of a part or of the whole text."""
    start, end = maybe(span, "startIndex", int) or 0, maybe(span, "endIndex", int) or 0
    words = maybe(span, "text", str)
    for block in texts:
        data = block.text.encode(errors="surrogatepass")
        if 0 <= start < end <= len(data):
            first, last = (len(data[:edge].decode(errors="ignore")) for edge in (start, end))
            if words in (None, block.text[first:last]):
                return block, first, last
        if words and (found := block.text.find(words)) >= 0:
            return block, found, found + len(words)
        start, end = start - len(data), end - len(data)
    return texts[0], None, None


def _read_usage(counts: Unread) -> Usage:
    prompt, from_tools = counts.take_count("promptTokenCount"), counts.take_count(
        "toolUsePromptTokenCount"
    )
    thoughts = counts.take_count("thoughtsTokenCount")
    return Usage(
        input_tokens=total(prompt, from_tools),
        output_tokens=total(counts.take_count("candidatesTokenCount"), thoughts),
        cache_read_tokens=counts.take_count("cachedContentTokenCount"),
        reasoning_tokens=thoughts,
    )
