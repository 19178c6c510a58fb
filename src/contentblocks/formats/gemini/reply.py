"""Gemini's response body."""

from ...model import (
    AssistantMessage,
    ContentBlock,
    OtherBlock,
    Response,
    TextBlock,
    Usage,
)
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.extras import is_hint
from ..wire.reading import Unread, maybe, maybe_objects, refuse
from ..wire.replies import choose, make_response, raise_reported, total, unread_reply
from ..wire.values import Wire
from .blocks import read_parts
from .grounding import add_citations
from .hints import EXTRAS
from .spelling import in_camel_case, object_at

_FILTERED = (
    *("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR"),
    *("IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
)
_REASONS = {"STOP": "stop", "MAX_TOKENS": "length"} | dict.fromkeys(_FILTERED, "content_filter")
_NUMBERED_REASONS = {0: None, 1: "STOP", 2: "MAX_TOKENS", 3: "SAFETY", 4: "RECITATION"}
_NO_TEXT = TextBlock("")
REPLY_KEYS = ("candidates", "promptFeedback", "usageMetadata")


def read_response(body: Wire, target: Target, candidate: int | None) -> Response:
    raise_reported(body, "candidates")
    body = in_camel_case(body)
    if not any(key in body for key in REPLY_KEYS):
        refuse(body, "candidates", "an array")
    candidates = maybe_objects(body, "candidates")
    chosen = in_camel_case(choose(body, "candidates", candidates, candidate)) if candidates else {}
    parts = maybe_objects(maybe(chosen, "content", dict) or {}, "parts")
    blocks = [b for b in read_parts(parts, "assistant", CallIds(), target) if b != _NO_TEXT]
    for block in blocks:
        _tidy(block)
    add_citations(chosen, [block for block in blocks if type(block) is TextBlock])
    rest = unread_reply(body, "candidates", "createTime", "sdkHttpResponse", "parsed")
    details = rest["candidate"] = unread_reply(chosen, "index", "content")
    if type(number := details.get("finishReason")) is int:  # as Google's older clients ask for it
        del details["finishReason"]
        reason = _NUMBERED_REASONS.get(number, str(number))
    else:
        reason = details.take("finishReason", str)
    if reason is None and object_at(body, "promptFeedback").get("blockReason"):
        reason = "content_filter"
    counts = rest["usageMetadata"] = unread_reply(
        object_at(body, "usageMetadata"), "totalTokenCount"
    )
    reason = _REASONS.get(reason or "", reason)
    message = AssistantMessage(blocks)
    return make_response(
        message, reason, _read_usage(counts), rest, EXTRAS, "modelVersion", "responseId"
    )


def _tidy(block: ContentBlock) -> None:
    """Drop the nulls and the spelling of a reply that was dumped from the SDK."""
    if type(block) is OtherBlock:
        block.data = {key: value for key, value in block.data.items() if value is not None}
    if type(block) is OtherBlock or not block.provider_options:
        return
    EXTRAS.drop_voids(block)
    EXTRAS.drop(block, "$no_args", *([] if EXTRAS.get(block, "thought") else ["thought"]))
    if EXTRAS.has(block) and all(map(is_hint, block.provider_options[EXTRAS.format])):
        EXTRAS.drop(block, "$snake")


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
