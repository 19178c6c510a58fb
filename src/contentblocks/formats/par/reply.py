"""What PAR's `invoke` returns."""

from typing import Any

from ...model import (
    AssistantMessage,
    ReasoningBlock,
    Response,
    Usage,
    content_of_string,
)
from ...reports import FormatError, ProviderError
from ..target import Target
from ..wire.reading import Unread, need, refuse
from ..wire.replies import make_response, total, unread_reply
from ..wire.values import copied
from .blocks import REASONING, read_blocks, read_call
from .hints import EXTRAS
from .records import variant

_REASONS = {
    "Stop": "stop",
    "Tool_calls": "tool_use",
    "Max_tokens": "length",
    "Content_filter": "content_filter",
}


def read_response(body: Any, target: Target, candidate: int | None) -> Response:
    if type(body) is not dict:
        raise FormatError("expected an invoke result; read_request reads messages", code="format")
    if body.get("error") or body.get("status") == "error":
        raise ProviderError(copied(body.get("error") or body))
    reply = need(body, "content", dict) if "status" in body else body
    if "text" not in reply:
        refuse(reply, "text", "a string or null")
    rest = unread_reply(reply)
    blocks = read_blocks(rest.take("reasoning", list) or [], REASONING, target)
    if thought := rest.take("reasoning_content", str):
        blocks.append(ReasoningBlock(thought, issuer=target.vendor))
    blocks += content_of_string(rest.take("text", str) or "")
    blocks += [read_call(call) for call in rest.take_objects("tool_calls")]
    reason = variant(reply, "finish_reason")[0] if rest.pop("finish_reason", None) else None
    usage = _read_usage(rest.enter("usage", "total_tokens"))
    reason = _REASONS.get(reason or "", reason)
    return make_response(AssistantMessage(blocks), reason, usage, rest, EXTRAS)


def _read_usage(counts: Unread) -> Usage:
    """PAR writes 0 for a count that it does not know."""

    def count(key: str) -> int | None:
        return counts.take_count(key) or None

    # Anthropic's two cache counts stand beside the prompt's; OpenAI's is a part of it.
    read, written = count("cache_read_input_tokens"), count("cache_creation_input_tokens")
    return Usage(
        input_tokens=total(count("prompt_tokens"), read, written),
        output_tokens=count("completion_tokens"),
        cache_read_tokens=total(read, count("cached_tokens")),
        cache_write_tokens=written,
    )
