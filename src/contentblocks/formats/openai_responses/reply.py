"""The Responses response body."""

from ...model import (
    AssistantMessage,
    ContentBlock,
    OtherBlock,
    ReasoningBlock,
    Response,
    ToolUseBlock,
    Usage,
)
from ..wire.reading import Unread, maybe, need, objects
from ..wire.replies import (
    keep_apart,
    make_response,
    mark_as_cut,
    raise_reported,
)
from ..wire.values import Wire, is_void
from .hints import EXTRAS
from .messages import read_reply_item
from .pairs import link_items
from .target import Responses

_REASONS = {"completed": "stop", "max_output_tokens": "length"}
# The body also repeats the whole request. These are the keys that say something new.
_NEWS = {
    *("id", "model", "usage", "service_tier", "conversation", "moderation", "content_filters"),
    *("input_transformations", "prompt_cache_diagnostics", "tool_usage"),
}
_REPLY_ONLY = {"created_by", "item_id", "logprobs", "output_index"}


def read_response(body: Wire, target: Responses, candidate: int | None) -> Response:
    raise_reported(body, "output")
    blocks = []
    for item in objects(body, "output"):
        blocks += read_reply_item(need(item, "type", str), item, target)
        if item.get("status") == "incomplete" and blocks and type(blocks[-1]) is ToolUseBlock:
            mark_as_cut(blocks[-1])
    set_apart = [
        EXTRAS.take_out(block, lambda key, _: key in _REPLY_ONLY)
        for block in blocks
        if EXTRAS.has(block) and not _REPLY_ONLY.isdisjoint(block.provider_options[EXTRAS.format])
    ]
    for block in blocks:
        _tidy(block)
    link_items(blocks)
    cause = maybe(maybe(body, "incomplete_details", dict) or {}, "reason", str)
    reason = cause or maybe(body, "status", str)
    rest = Unread.only(body, *[key for key in body if key in _NEWS and not is_void(body[key])])
    usage = _read_usage(rest.enter("usage", "total_tokens"))
    reason = _REASONS.get(reason or "", reason)
    response = make_response(AssistantMessage(blocks), reason, usage, rest, EXTRAS)
    return keep_apart(response, set_apart, EXTRAS)


def _tidy(block: ContentBlock) -> None:
    if type(block) is OtherBlock:
        block.data.pop("created_by", None)
    EXTRAS.drop_parsed(block)
    if type(block) in (ReasoningBlock, ToolUseBlock):
        EXTRAS.drop_voids(block)
        EXTRAS.drop(block, "$no_summary")
    if item := EXTRAS.get(block, "$item"):
        EXTRAS.set_hint(block, "$item", {key: value for key, value in item.items() if value})


def _read_usage(counts: Unread) -> Usage:
    details = counts.enter("input_tokens_details")
    return Usage(
        input_tokens=counts.take_count("input_tokens"),
        output_tokens=counts.take_count("output_tokens"),
        cache_read_tokens=details.take_count("cached_tokens"),
        cache_write_tokens=details.take_count("cache_write_tokens"),
        reasoning_tokens=counts.enter("output_tokens_details").take_count("reasoning_tokens"),
    )
