"""anyllm's response record, both ways."""

from typing import Any

from ...model import AssistantMessage, Response, Usage
from ...reports import FormatError
from ..target import Target
from ..wire.extras import present
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .blocks import BLOCKS, read_blocks, write_blocks
from .hints import EXTRAS

_COUNTS = {
    "input_tokens": "input_tokens",
    "output_tokens": "output_tokens",
    "cache_read_tokens": "cached_input_tokens",
    "cache_write_tokens": "cache_creation_input_tokens",
    "reasoning_tokens": "reasoning_tokens",
}


def read_response(body: Any, target: Target, candidate: int | None) -> Response:
    if type(body) is not dict:
        raise FormatError("expected a response record; read_request reads messages", code="format")
    message = AssistantMessage(read_blocks(objects(body, "content"), BLOCKS, target))
    rest = Unread(body, "content")
    reason = rest.take("finish_reason", str)
    response = Response(
        message,
        "tool_use" if reason == "tool_calls" else reason,
        _read_usage(rest.enter("usage"), target),
        rest.take("model", str),
        rest.take("id", str),
    )
    if reason == "tool_use":
        EXTRAS.set_hint(response, "$tool_use")
    if target.vendor is not None:  # the issuer and the counts were read by it
        EXTRAS.set_hint(response, "$vendor", target.vendor)
        EXTRAS.set_hint(response, "$model", response.model)
    return EXTRAS.keep(response, rest)


def write_response(response: Response, target: Target) -> Wire:
    reason = response.finish_reason
    if reason == "tool_use" and not EXTRAS.get(response, "$tool_use"):
        reason = "tool_calls"
    record = present(
        content=write_blocks(response.message.content_blocks),
        finish_reason=reason,
        usage=response.usage and _write_usage(response.usage, target),
        model=response.model,
        id=response.id,
    )
    return EXTRAS.restore(record, response)


def _read_usage(counts: Unread, target: Target) -> Usage | None:
    taken: Wire = {name: counts.take_count(key) for name, key in _COUNTS.items()}
    usage = Usage(**taken)
    for name, apart in _counted_apart(usage, target).items():
        setattr(usage, name, getattr(usage, name) + apart)
    return None if usage == Usage() else usage


def _write_usage(usage: Usage, target: Target) -> Wire:
    counts: Wire = dict(usage.to_dict())
    for name, apart in _counted_apart(usage, target).items():
        counts[name] = max(counts[name] - apart, 0)
    return {_COUNTS[name]: count for name, count in counts.items()}


def _counted_apart(usage: Usage, target: Target) -> dict[str, int]:
    """anyllm copies each provider's counts, and not every provider's are totals as ours are."""
    apart = {}
    writes_cache = target.vendor is None and usage.cache_write_tokens is not None
    if usage.input_tokens is not None and (target.vendor == "anthropic" or writes_cache):
        apart["input_tokens"] = (usage.cache_read_tokens or 0) + (usage.cache_write_tokens or 0)
    if usage.output_tokens is not None and target.vendor == "gemini":
        apart["output_tokens"] = usage.reasoning_tokens or 0
    return apart
