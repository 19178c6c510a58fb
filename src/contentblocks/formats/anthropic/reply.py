"""Anthropic's response body."""

from ...model import (
    AssistantMessage,
    ContentBlock,
    OtherBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    Usage,
)
from ..target import Target
from ..wire.reading import Unread, objects
from ..wire.replies import (
    make_response,
    raise_reported,
    unread_reply,
    usage_beside_cache,
)
from ..wire.values import Wire
from .blocks import READERS, read_blocks
from .hints import EXTRAS

_REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
}


def read_response(body: Wire, target: Target, candidate: int | None) -> Response:
    raise_reported(body, "content")
    objects(body, "content")
    blocks = read_blocks(body, "content", READERS["assistant"], target)
    for block in blocks:
        _tidy(block)
    rest = unread_reply(body, "type", "role", "content")
    reason = rest.take("stop_reason", str)
    usage = _read_usage(rest.enter("usage"))
    reason = _REASONS.get(reason or "", reason)
    return make_response(AssistantMessage(blocks), reason, usage, rest, EXTRAS)


def _tidy(block: ContentBlock) -> None:
    """Drop what only states a default, and hold back what a request may not carry."""
    if block.provider_options and type(block) is not OtherBlock:
        EXTRAS.drop_voids(block)
        EXTRAS.drop_parsed(block)
    if type(block) is ToolUseBlock and EXTRAS.get(block, "caller") == {"type": "direct"}:
        EXTRAS.drop(block, "caller")
    if type(block) is TextBlock:
        for citation in block.citations or ():
            if held := EXTRAS.take_out(
                citation, lambda key, value: key == "file_id" and type(value) is str
            ):
                EXTRAS.set_hint(citation, "$reply", held)


def _read_usage(counts: Unread) -> Usage:
    keys = (
        "input_tokens",
        "output_tokens",
        "cache_read_input_tokens",
        "cache_creation_input_tokens",
    )
    usage = usage_beside_cache(counts, *keys)
    usage.reasoning_tokens = counts.enter("output_tokens_details").take_count("thinking_tokens")
    return usage
