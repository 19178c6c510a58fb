"""Replies, streams and errors for Chat's clients.

Reasoning is in `reasoning_content`, which most clients show, and again in OpenRouter's
`reasoning_details`, which holds signatures and which they hand back.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

from ...model import (
    AssistantMessage,
    Base64Source,
    Citation,
    ContentBlock,
    ImageBlock,
    ReasoningBlock,
    RefusalBlock,
    Response,
    TextBlock,
    ToolUseBlock,
    UrlSource,
    Usage,
)
from ..openai.served import OpenAiWriter, base64_of
from ..wire.carriers import is_carrier
from ..wire.extras import merge, present
from ..wire.framing import DONE, server_sent
from ..wire.media import Media, write_url
from ..wire.serving import Part, counts_of, spans_in
from ..wire.values import Wire
from .blocks import write_tool_call
from .hints import DETAIL_LISTS, EXTRAS
from .messages import signs_call, write_messages

_DETAIL = "reasoning.text"
_SENT_ONCE = ("annotations", "images", "audio")
"""The official client cannot add up their pieces."""


class LastChunk(dict[str, Any]):
    """Its bytes are followed by the line that ends a stream."""


class Writer(OpenAiWriter):
    reasons: ClassVar = {
        "stop": "stop",
        "length": "length",
        "tool_use": "tool_calls",
        "content_filter": "content_filter",
    }
    keeps_order = False

    def takes_media(self, block: Media) -> bool:
        if type(block) is ImageBlock:
            return type(block.source) in (Base64Source, UrlSource)
        return type(block.source) is Base64Source and EXTRAS.get(block, "$audio") is not None

    def takes_citation(self, citation: Citation) -> bool:
        return citation.url is not None

    def body(self, response: Response) -> Wire:
        message = self._message(response.message.content_blocks)
        EXTRAS.restore(message, response.message)
        reason = response.finish_reason
        if reason == "tool_calls" and "function_call" in message:
            reason = "function_call"
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return self._finished("chat.completion", choice, response)

    def start(self, usage: Usage | None) -> list[Wire]:
        self._counts: dict[str, int] = dict.fromkeys(("tool_calls", *DETAIL_LISTS), 0)
        self._for_the_end: list[Any] = []
        self._signature: list[ReasoningBlock] = []
        return [self._chunk({"role": "assistant"})]

    def open(self, part: Part) -> list[Wire]:
        if part.kind is ReasoningBlock:
            part.index = self._next_index(DETAIL_LISTS[0])
        elif part.kind is ToolUseBlock:
            part.index, call = self._next_index("tool_calls"), write_tool_call(part.block)
            part.wire = kind, key = (
                ("custom", "input") if "custom" in call else ("function", "arguments")
            )
            call[kind][key] = ""
            return [self._chunk({"tool_calls": [{"index": part.index, **call}]})]
        return []

    def extend(self, part: Part, text: str) -> Wire:
        delta: Wire
        if part.kind is TextBlock:
            delta = {"content": text}
        elif part.kind is ToolUseBlock:
            kind, key = part.wire
            delta = {"tool_calls": [{"index": part.index, kind: {key: text}}]}
        elif part.kind is RefusalBlock:
            delta = {"refusal": text}
        else:
            detail = {"type": _DETAIL, "index": part.index, "text": text}
            delta = {"reasoning_content": text, "reasoning_details": [detail]}
        return self._chunk(delta)

    def close(self, part: Part) -> list[Wire]:
        if part.kind is TextBlock:
            self._for_the_end.append(part.block)
        elif part.kind is ReasoningBlock:
            detail = {"type": _DETAIL, "index": part.index, "signature": part.block.signature}
            return [self._chunk({"reasoning_details": [detail]})]
        return []

    def whole(self, block: ContentBlock) -> list[Wire]:
        if type(block) is TextBlock and not EXTRAS.get(block, "$transcript"):
            return super().whole(block)
        if isinstance(block, (TextBlock, Media)):
            self._for_the_end.append(block)
            return []
        if type(block) is ReasoningBlock and signs_call(_as_detail(block)):
            self._signature.append(block)
            return []
        blocks, self._signature = [*self._signature, block], []
        delta = {key: value for key, value in self._message(blocks).items() if value is not None}
        del delta["role"]
        for key in self._counts:
            for entry in delta.get(key, ()):
                entry["index"] = self._next_index(key)
        return [self._chunk(delta)]

    def end(self, response: Response) -> list[Wire]:
        rest = self._message([*self._signature, *self._for_the_end])
        delta: Wire = {key: rest[key] for key in (*_SENT_ONCE, "extra_content") if key in rest}
        chunks = [self._chunk(delta)] if EXTRAS.restore(delta, response.message) else []
        choice = {"index": 0, "delta": {}, "finish_reason": response.finish_reason}
        last = self._finished("chat.completion.chunk", choice, response)
        options = self.request and EXTRAS.get(self.request, "stream_options")
        # A client that did not ask for usage expects a choice in every chunk.
        if type(options) is dict and options.get("include_usage"):
            chunks.append(last | {"usage": None})
            last["choices"] = []
        return [*chunks, LastChunk(last)]

    def end_passed_on(self, response: Response) -> list[Wire]:
        choice = {"index": 0, "delta": {}, "finish_reason": None}
        last = self._finished("chat.completion.chunk", {}, response) | {"choices": [choice]}
        return [LastChunk(last)]

    @staticmethod
    def encode(event: Wire) -> bytes:
        data = server_sent(event)
        return data + f"data: {DONE}\n\n".encode() if type(event) is LastChunk else data

    def _next_index(self, key: str) -> int:
        self._counts[key] += 1
        return self._counts[key] - 1

    def _chunk(self, delta: Wire) -> Wire:
        return {
            "id": self.id,
            "object": "chat.completion.chunk",
            "created": self.created,
            "model": self.model,
            "choices": [{"index": 0, "delta": delta, "finish_reason": None}],
        }

    def _finished(self, kind: str, choice: Wire, response: Response) -> Wire:
        counts = counts_of(response.usage)
        cached = {"cached_tokens": counts.cache_read}
        if counts.cache_write:
            cached["cache_write_tokens"] = counts.cache_write
        body = {
            "id": self.id,
            "object": kind,
            "created": self.created,
            "model": self.model,
            "choices": [choice],
            "usage": {
                "prompt_tokens": counts.input,
                "completion_tokens": counts.output,
                "total_tokens": counts.input + counts.output,
                "prompt_tokens_details": cached,
                "completion_tokens_details": {"reasoning_tokens": counts.reasoning},
            },
        }
        if EXTRAS.has(response):
            EXTRAS.restore(body, response).pop("message_keys", None)
            of_choice = body.pop("choice", None)
            for key, value in of_choice.items() if type(of_choice) is dict else ():
                merge(choice, key, value)
        return body

    def _message(self, blocks: Sequence[ContentBlock]) -> Wire:
        """A reply has one text, and its media and citations stand beside that."""
        texts, others = [], []
        beside: Wire = {}
        for block in blocks:
            if type(block) is TextBlock:
                texts.append(block)
            elif type(block) is ImageBlock:
                image = {"type": "image_url", "image_url": {"url": write_url(block)}}
                beside.setdefault("images", []).append(image)
            elif isinstance(block, Media):
                beside["audio"] = EXTRAS.get(block, "$audio") | {"data": base64_of(block)}
            else:
                others.append(_as_detail(block) if type(block) is ReasoningBlock else block)
        text = "".join([block.text for block in texts])
        if "audio" in beside:
            beside["audio"]["transcript"], text = text, ""
        if spans := spans_in(texts):
            beside["annotations"] = [_annotation(*span) for span in spans]
        message: Wire = {"role": "assistant", "content": text or None}
        if others:
            parts = write_messages([AssistantMessage(others)], self.target)[0]  # type: ignore[arg-type]
            if own_parts := parts.pop("content"):  # such as Mistral's thinking
                message["content"] = own_parts + ([{"type": "text", "text": text}] if text else [])
            message |= parts
        return message | beside


def _as_detail(block: ReasoningBlock) -> ReasoningBlock:
    if block.provider_options or not is_carrier(block.signature):
        return block
    hints = {"$detail": _DETAIL, "$mirror": ["reasoning_content"]}
    return ReasoningBlock(block.text, block.signature, provider_options={EXTRAS.format: hints})


def _annotation(citation: Citation, start: int, end: int) -> Wire:
    fields = present(url=citation.url, title=citation.title or "", content=citation.cited_text)
    fields = EXTRAS.restore(fields | {"start_index": start, "end_index": end}, citation)
    return {"type": "url_citation", "url_citation": fields}
