"""Converse's response body."""

from ...model import AssistantMessage, OtherBlock, Response, ToolUseBlock
from ..wire.reading import need, objects
from ..wire.replies import (
    keep_apart,
    make_response,
    raise_reported,
    unread_reply,
    usage_beside_cache,
)
from ..wire.values import Wire
from .blocks import READERS, read_entries
from .hints import EXTRAS
from .target import Bedrock

_COUNTS = ("inputTokens", "outputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")
_REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "content_filtered": "content_filter",
    "guardrail_intervened": "content_filter",
}


def read_response(body: Wire, target: Bedrock, candidate: int | None) -> Response:
    raise_reported({"error": body.get("Error")})  # as boto3 has it
    raise_reported(body, "output")
    entries = objects(need(need(body, "output", dict), "message", dict), "content")
    blocks = read_entries(entries, READERS["assistant"], OtherBlock, target)
    # A reply adds to its calls a `type` that a request may not carry.
    calls = [block for block in blocks if type(block) is ToolUseBlock]
    added = [EXTRAS.take_out(call, lambda key, value: True) for call in calls]
    set_apart = [keys for keys in added if keys != {"toolUse": {"type": "tool_use"}}]
    rest = unread_reply(body, "output", "ResponseMetadata")
    reason = rest.take("stopReason", str)
    usage = usage_beside_cache(rest.enter("usage", "totalTokens"), *_COUNTS)
    reason = _REASONS.get(reason or "", reason)
    response = make_response(AssistantMessage(blocks), reason, usage, rest, EXTRAS)
    response.model = target.model
    return keep_apart(response, set_apart, EXTRAS)
