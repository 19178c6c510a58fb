"""Replies, streams and errors for the clients of Responses."""

from typing import Any, ClassVar

from ...model import (
    Base64Source,
    Conversation,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    Usage,
)
from ..openai.served import OpenAiWriter
from ..target import Target
from ..wire.media import Media
from ..wire.serving import Failure, Part, counts_of
from ..wire.values import Wire
from .hints import EXTRAS
from .served_items import ItemPlace, Output

_INCOMPLETE = ("max_output_tokens", "content_filter", "max_messages", "reasoning_deadline_exceeded")
# By the type of a part or a call: what its events are called, and the key of its text.
_STREAMED = {
    "output_text": ("response.output_text", "text"),
    "refusal": ("response.refusal", "refusal"),
    "summary_text": ("response.reasoning_summary_text", "text"),
    "reasoning_text": ("response.reasoning_text", "text"),
    "function_call": ("response.function_call_arguments", "arguments"),
    "custom_tool_call": ("response.custom_tool_call_input", "input"),
}
_PART_EVENTS = {"content": "response.content_part", "summary": "response.reasoning_summary_part"}


class Writer(OpenAiWriter):
    reasons: ClassVar = {
        "stop": "completed",
        "tool_use": "completed",
        "length": "max_output_tokens",
        "content_filter": "content_filter",
    }
    own_reasons: ClassVar = _INCOMPLETE

    def __init__(
        self, target: Target, reply_id: str, model: str, request: Conversation | None
    ) -> None:
        super().__init__(target, reply_id, model, request)
        self._output = Output(reply_id)
        self._sequence = -1
        self._lingering: ItemPlace | None = None
        """An item whose parts are closed, and which the next block may yet continue."""

    def takes_media(self, block: Media) -> bool:
        return type(block) is ImageBlock and type(block.source) is Base64Source

    def body(self, response: Response) -> Wire:
        for block in response.message.content_blocks:
            self._output.add(block)
        return self._finished(response)

    def start(self, usage: Usage | None) -> list[Wire]:
        names = ("response.created", "response.in_progress")
        return [self._event(name, response=self._response("in_progress", [])) for name in names]

    def open(self, part: Part) -> list[Wire]:
        slot = self._output.add(part.block, is_streamed=True)
        events = [] if self._lingering and not slot.is_new else self._end_item()
        item, self._lingering = slot.item, None
        if slot.is_new:
            added = _as_added(item) if part.kind is not OtherBlock else dict(item)
            events.append(
                self._event("response.output_item.added", output_index=slot.index, item=added)
            )
        place = {"item_id": item.get("id"), "output_index": slot.index}
        streamed = _STREAMED.get((slot.part or item)["type"])
        if slot.part:
            place[f"{slot.key}_index"] = len(item[slot.key]) - 1
            empty = slot.part | ({streamed[1]: ""} if streamed else {})
            empty |= {"annotations": []} if "annotations" in empty else {}
            events.append(self._event(f"{_PART_EVENTS[slot.key]}.added", **place, part=empty))
        part.wire = slot, place, streamed and {"type": f"{streamed[0]}.delta", **place}
        return events

    def extend(self, part: Part, text: str) -> Wire:
        self._sequence += 1
        event: Wire = part.wire[2].copy()
        event["delta"], event["sequence_number"] = text, self._sequence
        if part.kind is TextBlock:
            event["logprobs"] = []
        return event

    def close(self, part: Part) -> list[Wire]:
        slot, place, _ = part.wire
        whole = self._output.complete(slot, part.block)
        events = []
        for index, annotation in enumerate(whole.get("annotations") or ()):
            fields = {**place, "annotation_index": index, "annotation": annotation}
            events.append(self._event("response.output_text.annotation.added", **fields))
        if part.kind is not OtherBlock and whole["type"] in _STREAMED:
            name, key = _STREAMED[whole["type"]]
            extra: Wire = {"logprobs": []} if part.kind is TextBlock else {}
            events.append(self._event(f"{name}.done", **place, **{key: whole[key]}, **extra))
        if slot.part:
            events.append(self._event(f"{_PART_EVENTS[slot.key]}.done", **place, part=dict(whole)))
        is_carried = part.kind is ReasoningBlock and not EXTRAS.has(part.block)
        if not slot.part or is_carried:
            return [*events, self._item_done(slot)]
        self._lingering = slot
        return events

    def end(self, response: Response) -> list[Wire]:
        events = self._end_item()
        body = self._finished(response)
        return [*events, self._event(f"response.{body['status']}", response=body)]

    def fail(self, failure: Failure) -> list[Wire]:
        """The official client raises at the first event, and others look only at the second."""
        event = self.error_event(failure)
        code = event["code"] or ("server_error" if failure.status >= 500 else "invalid_prompt")
        body = self._response("failed", []) | {"error": {"code": code, "message": failure.message}}
        del event["type"], event["sequence_number"]
        return [self._event("error", **event), self._event("response.failed", response=body)]

    @classmethod
    def error_event(cls, failure: Failure) -> Wire:
        error = cls.error(failure)[1]["error"]
        return {**error, "type": "error", "error": error, "sequence_number": 0}

    def _event(self, kind: str, **fields: Any) -> Wire:
        self._sequence += 1
        return {"type": kind, "sequence_number": self._sequence, **fields}

    def _end_item(self) -> list[Wire]:
        slot, self._lingering = self._lingering, None
        return [self._item_done(slot)] if slot else []

    def _item_done(self, slot: ItemPlace) -> Wire:
        item = dict(slot.item)
        return self._event("response.output_item.done", output_index=slot.index, item=item)

    def _finished(self, response: Response) -> Wire:
        reason, counts = response.finish_reason, counts_of(response.usage)
        body = self._response("completed", self._output.items)
        if reason in _INCOMPLETE:
            body |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
        body["usage"] = {
            "input_tokens": counts.input,
            "input_tokens_details": {
                "cached_tokens": counts.cache_read,
                "cache_write_tokens": counts.cache_write,
            },
            "output_tokens": counts.output,
            "output_tokens_details": {"reasoning_tokens": counts.reasoning},
            "total_tokens": counts.input + counts.output,
        }
        EXTRAS.restore(body, response).pop("message_keys", None)
        return body

    def _response(self, status: str, output: list[Wire]) -> Wire:
        return {
            "id": self.id,
            "object": "response",
            "created_at": self.created,
            "status": status,
            "model": self.model,
            "output": output,
            "error": None,
            "incomplete_details": None,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": None,
        }


def _as_added(item: Wire) -> Wire:
    """An item before any of its content."""
    added = {
        key: value for key, value in item.items() if key not in ("encrypted_content", "result")
    }
    added |= {key: [] for key in ("content", "summary") if key in item}
    added |= {key: "" for key in ("arguments", "input") if key in item}
    return added | {"status": "in_progress"} if "status" in item else added
