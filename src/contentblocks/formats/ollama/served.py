"""Replies, streams and errors for Ollama's clients."""

import time
from typing import Any, ClassVar

from ...model import (
    AssistantMessage,
    Citation,
    ContentBlock,
    OtherBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    Usage,
)
from ..wire.arguments import compact_ascii
from ..wire.carriers import as_comment
from ..wire.serving import Failure, Part, ReplyWriter, counts_of
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import write_messages


class Writer(ReplyWriter):
    media_type = "application/x-ndjson"
    reasons: ClassVar = {
        "stop": "stop",
        "tool_use": "stop",
        "length": "length",
        "content_filter": "content_filter",
    }
    own_reasons: ClassVar = ("load", "unload")
    streams_arguments = False
    keeps_order = False

    def takes_citation(self, citation: Citation) -> bool:
        return False

    def takes_other(self, block: OtherBlock) -> bool:
        return False

    def body(self, response: Response) -> Wire:
        return self._finished(_message(response.message.content_blocks), response)

    def start(self, usage: Usage | None) -> list[Wire]:
        self._created = _now()
        return []

    def extend(self, part: Part, text: str) -> Wire:
        if part.kind is ReasoningBlock:
            return self._line({"role": "assistant", "content": "", "thinking": text})
        return self._line({"role": "assistant", "content": text})

    def close(self, part: Part) -> list[Wire]:
        if part.kind is ReasoningBlock and part.block.signature:
            return [self.extend(part, as_comment(part.block.signature))]
        return []

    def whole(self, block: ContentBlock) -> list[Wire]:
        return [self._line(_message([block]))]

    def end(self, response: Response) -> list[Wire]:
        return [self._finished(_message([]), response)]

    @staticmethod
    def error(failure: Failure) -> tuple[int, Wire]:
        return failure.usual_status, {"error": failure.message}

    @staticmethod
    def encode(event: Wire) -> bytes:
        return f"{compact_ascii(event)}\n".encode()

    def _line(self, message: Wire) -> Wire:
        return {"model": self.model, "created_at": self._created, "message": message, "done": False}

    def _finished(self, message: Wire, response: Response) -> Wire:
        counts = counts_of(response.usage)
        body = {
            "model": self.model,
            "message": EXTRAS.restore(message, response.message),
            "done": True,
            "done_reason": response.finish_reason,
            "prompt_eval_count": counts.input,
            "eval_count": counts.output,
        }
        EXTRAS.restore(body, response).setdefault("created_at", _now())
        return body


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _message(blocks: list[Any]) -> Wire:
    """The official client hands back no key that could hold a signature, but `thinking` itself."""
    text = "".join([block.text for block in blocks if type(block) is TextBlock])
    others = [
        (
            ReasoningBlock(block.text + as_comment(block.signature))
            if type(block) is ReasoningBlock and block.signature
            else block
        )
        for block in blocks
        if type(block) is not TextBlock
    ]
    return write_messages([AssistantMessage(others)])[0] | {"content": text}
