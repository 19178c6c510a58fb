"""Replies, streams and errors for Converse's clients."""

from typing import ClassVar

from ...model import (
    Base64Source,
    Citation,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    Usage,
)
from ...reports import FormatError
from ..wire.arguments import compact
from ..wire.aws_frames import frame
from ..wire.extras import present
from ..wire.media import COMMON_IMAGES, Media
from ..wire.serving import Failure, Part, ReplyWriter, counts_of, word_for
from ..wire.values import Wire
from .blocks import WRITERS, write_entries
from .hints import EXTRAS

_EXCEPTIONS = {
    400: "ValidationException",
    403: "AccessDeniedException",
    404: "ResourceNotFoundException",
    408: "ModelTimeoutException",
    424: "ModelErrorException",
    429: "ThrottlingException",
    500: "InternalServerException",
    503: "ServiceUnavailableException",
}
_STREAM_EXCEPTIONS = {
    400: "validationException",
    429: "throttlingException",
    500: "internalServerException",
    503: "serviceUnavailableException",
}
_NEAREST_STATUS = {401: 403, 504: 408, 529: 503}
# By the kind of block, the key of what its start event leaves for a delta.
_STARTED = {"toolUse": "input", "toolResult": "content", "image": "source"}


class Writer(ReplyWriter):
    media_type = "application/vnd.amazon.eventstream"
    reasons: ClassVar = {
        "stop": "end_turn",
        "length": "max_tokens",
        "tool_use": "tool_use",
        "content_filter": "content_filtered",
    }
    own_reasons: ClassVar = ("malformed_model_output", "malformed_tool_use")
    has_plain_ids = True
    _count = 0

    def takes_media(self, block: Media) -> bool:
        is_inline = type(block) is ImageBlock and type(block.source) is Base64Source
        return is_inline and block.media_type in COMMON_IMAGES

    def takes_citation(self, citation: Citation) -> bool:
        return True

    def takes_other(self, block: OtherBlock) -> bool:
        name = block.type.removeprefix(EXTRAS.prefix)
        return (
            super().takes_other(block) and name in _STARTED and type(block.data.get(name)) is dict
        )

    def body(self, response: Response) -> Wire:
        content = write_entries(response.message.content_blocks, WRITERS)
        message = {"role": "assistant", "content": content}
        return {"output": {"message": message}, **_outcome(response)}

    def start(self, usage: Usage | None) -> list[Wire]:
        return [{"messageStart": {"role": "assistant"}}]

    def open(self, part: Part) -> list[Wire]:
        part.index, self._count = self._count, self._count + 1
        if part.kind in (TextBlock, ReasoningBlock):
            return []
        entry = write_entries([part.block], WRITERS)[0]
        name = next(name for name in _STARTED if name in entry)
        fields = dict(entry[name])
        part.wire = name, fields.pop(_STARTED[name], None)
        return [{"contentBlockStart": {"contentBlockIndex": part.index, "start": {name: fields}}}]

    def extend(self, part: Part, text: str) -> Wire:
        if part.kind is TextBlock:
            return _delta(part, {"text": text})
        if part.kind is ReasoningBlock:
            return _delta(part, {"reasoningContent": {"text": text}})
        return _delta(part, {"toolUse": {"input": text}})

    def close(self, part: Part) -> list[Wire]:
        events = [_delta(part, delta) for delta in _last_deltas(part)]
        return [*events, {"contentBlockStop": {"contentBlockIndex": part.index}}]

    def end(self, response: Response) -> list[Wire]:
        rest = _outcome(response)
        stop = {
            k: rest.pop(k) for k in ("stopReason", "additionalModelResponseFields") if k in rest
        }
        return [{"messageStop": stop}, {"metadata": rest}]

    @staticmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        status = _NEAREST_STATUS.get(failure.status, failure.status)
        return status, {"__type": word_for(status, _EXCEPTIONS), "message": failure.message}

    @classmethod
    def error_event(cls, failure: Failure) -> Wire:
        return {word_for(failure.usual_status, _STREAM_EXCEPTIONS): {"message": failure.message}}

    @staticmethod
    def encode(event: Wire) -> bytes:
        if len(event) != 1:
            raise FormatError("expected an event with one key, its name", code="format")
        return frame(*next(iter(event.items())))


def _delta(part: Part, delta: Wire) -> Wire:
    return {"contentBlockDelta": {"contentBlockIndex": part.index, "delta": delta}}


def _last_deltas(part: Part) -> list[Wire]:
    block = part.block
    if part.kind is ToolUseBlock:
        return []
    if part.kind is TextBlock:
        cited = WRITERS[TextBlock](block).get("citationsContent", {})
        return [{"citation": each} for each in cited.get("citations", ())]
    if part.kind is ReasoningBlock:
        if block.redacted:
            return [WRITERS[ReasoningBlock](block)]
        return [{"reasoningContent": {"signature": block.signature}}] if block.signature else []
    name, value = part.wire
    if name == "toolUse":
        return [{name: {"input": compact(value)}}]
    return [{name: {"source": value} if name == "image" else value or []}]


def _outcome(response: Response) -> Wire:
    counts = counts_of(response.usage)
    usage = present(
        inputTokens=counts.uncached,
        outputTokens=counts.output,
        totalTokens=counts.input + counts.output,
        cacheReadInputTokens=counts.cache_read or None,
        cacheWriteInputTokens=counts.cache_write or None,
    )
    outcome = EXTRAS.restore({"stopReason": response.finish_reason, "usage": usage}, response)
    outcome.pop("message_keys", None)
    outcome.setdefault("metrics", {"latencyMs": 0})
    return outcome
