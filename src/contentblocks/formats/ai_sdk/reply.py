"""A reply: one assistant message, alone or among the messages of a result's `response`."""

from typing import Any

from ...model import AssistantMessage, Response, Usage
from ...reports import FormatError
from ..target import Target
from ..wire.reading import Unread, objects
from ..wire.replies import make_response, raise_reported, unread_reply
from .hints import EXTRAS
from .messages import read_message

_REASONS = {"tool-calls": "tool_use", "content-filter": "content_filter"}
_BESIDE_MESSAGE = ("finishReason", "usage", "id", "modelId")


def read_response(body: Any, target: Target, candidate: int | None) -> Response:
    holder = body if type(body) is dict else {"messages": body}
    raise_reported(holder)
    if "messages" in holder:
        turns, rest = objects(holder, "messages"), unread_reply(holder, "messages")
    else:
        turns, rest = [holder], unread_reply(holder, *holder.keys() - _BESIDE_MESSAGE)
    messages = [read_message(turn, target) for turn in turns]
    if len(messages) != 1 or type(messages[0]) is not AssistantMessage:
        cause = "a reply is one assistant message; read_request reads several"
        raise FormatError(cause, code="format")
    EXTRAS.drop(messages[0], *_BESIDE_MESSAGE)
    reason = rest.take("finishReason", str)
    usage = _read_usage(rest.enter("usage", "totalTokens"))
    reason = _REASONS.get(reason or "", reason)
    return make_response(messages[0], reason, usage, rest, EXTRAS, model_key="modelId")


def _read_usage(counts: Unread) -> Usage:
    inputs, outputs = counts.enter("inputTokenDetails"), counts.enter("outputTokenDetails")
    return Usage(
        input_tokens=counts.take_count("inputTokens"),
        output_tokens=counts.take_count("outputTokens"),
        cache_read_tokens=inputs.take_count("cacheReadTokens"),
        cache_write_tokens=inputs.take_count("cacheWriteTokens"),
        reasoning_tokens=outputs.take_count("reasoningTokens"),
    )
