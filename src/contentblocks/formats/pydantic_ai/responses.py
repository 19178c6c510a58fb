"""The parts of a `ModelResponse` in a history, both ways."""

from dataclasses import replace
from typing import Any

from ...model import (
    AssistantMessage,
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    ToolUseBlock,
)
from ..stores.notes import OURS, Note
from ..stores.signatures import (
    RESPONSES,
    ItemIds,
    issuer_of,
    link_summaries,
    signed_parts,
    signs_next_part,
)
from ..stores.spellings import kinds_for
from ..wire.arguments import arguments_text, read_call
from ..wire.reading import Unread, need, objects
from ..wire.values import Wire
from .blocks import write_other
from .hints import EXTRAS, PARTS, PROVIDER_OF_ISSUER
from .messages import take_metadata


def read_model_response(turn: Wire) -> Message:
    blocks: list[Any] = []
    for part in objects(turn, "parts"):
        kind, rest = need(part, "part_kind", str), Unread(part)
        provider = part.get("provider_name") or turn.get("provider_name")
        issuer = issuer_of(provider, turn.get("model_name")) if provider else None
        block: ContentBlock | None
        if kind == "tool-call":
            block = _read_call(rest)
        else:
            block = PARTS.read(kind, rest, kinds_for("assistant"), issuer)
        if block is None:
            blocks.append(_read_other(kind, part))
            continue
        if type(block) is ReasoningBlock:
            if issuer == "openai" and type(rest.get("id")) is str:
                RESPONSES.set_hint(block, "id", rest.pop("id"))
            if signs_next_part(block):
                EXTRAS.set_hint(block, "$part")
        elif issuer == "gemini" and (
            signature := rest.enter("provider_details").take("thought_signature", str)
        ):
            blocks.append(ReasoningBlock("", signature, "gemini"))
        blocks.append(EXTRAS.keep(block, rest))
    link_summaries(blocks)
    message, rest = AssistantMessage(blocks), Unread(turn, "kind", "parts")
    take_metadata(message, rest)
    return EXTRAS.keep(message, rest)


def _read_other(kind: str, part: Wire) -> OtherBlock:
    if kind == "builtin-tool-call" and part.get("provider_name") == OURS:
        data = Unread(need(part, "args", dict))
        parked = EXTRAS.read_other(OtherBlock, "", data)
        parked.type_name = need(part, "tool_name", str)
        if "." in parked.type_name:
            taken = ("part_kind", "tool_name", "args", "tool_call_id", "provider_name")
            return EXTRAS.keep(parked, Unread(part, *taken))
    return EXTRAS.read_other(OtherBlock, kind, Unread(part, "part_kind"))


def _read_call(rest: Unread) -> ToolUseBlock:
    part = rest.source
    call_id, name = need(part, "tool_call_id", str), need(part, "tool_name", str)
    del rest["part_kind"], rest["tool_call_id"], rest["tool_name"]
    if type(part.get("args")) is str:
        return EXTRAS.set_hint(read_call(call_id, name, rest.pop("args"), EXTRAS), "$text")
    return ToolUseBlock(call_id, name, rest.take_schema("args") or {})


class ResponseParts:
    def __init__(self, message: Message, note: Note) -> None:
        self._message, self._note, self._item_ids = message, note, ItemIds()

    def parts(self) -> list[Wire]:
        parts = []
        for block, signature in signed_parts(self._message.content_blocks, EXTRAS):
            part = self._write(block)
            if signature:
                self._note.holds(signature, ["signature", "issuer"])
                part["provider_details"] = {"thought_signature": signature.signature}
                self._name_provider(part, block, "gemini")
            parts.append(EXTRAS.restore(part, block))
        return parts

    def _name_provider(self, part: Wire, block: ContentBlock, issuer: str | None) -> bool:
        """Returns whether the part is now read as this issuer's. Only then is it sent there."""
        provider = EXTRAS.get(block, "provider_name") or EXTRAS.get(self._message, "provider_name")
        model = EXTRAS.get(self._message, "model_name")
        if issuer == (issuer_of(provider, model) if provider else None):
            return True
        if issuer is not None:
            part["provider_name"] = PROVIDER_OF_ISSUER.get(issuer, issuer)
        return issuer is not None and issuer_of(part["provider_name"], model) == issuer

    def _write(self, block: ContentBlock) -> Wire:
        if type(block) is ToolUseBlock:
            return _write_call(block)
        if type(block) is ReasoningBlock:
            return self._write_reasoning(block)
        if type(block) is not OtherBlock:
            spelling = PARTS.of(block)
            self._note.holds(block, spelling.fields)
            return spelling.write(block)
        if block.type.startswith(EXTRAS.prefix):
            return write_other(block, "part_kind")
        return {
            "tool_name": block.type,
            "args": block.data,
            "tool_call_id": OURS,
            "provider_name": OURS,
            "part_kind": "builtin-tool-call",
        }

    def _write_reasoning(self, block: ReasoningBlock) -> Wire:
        part: Wire = {}
        if not self._name_provider(part, block, block.issuer):
            self._note.add(block, issuer=block.issuer)
            unsigned = replace(block, signature=None, redacted=None, provider_options=None)
            return PARTS.of(unsigned).write(unsigned)
        spelling = PARTS.of(block)
        self._note.holds(block, [*spelling.fields, "issuer"])
        if block.issuer == "openai" and (item_id := self._item_ids.take(block)) is not None:
            part["id"] = item_id
        return spelling.write(block) | part


def _write_call(call: ToolUseBlock) -> Wire:
    part: Wire = {"tool_name": call.name, "tool_call_id": call.id, "part_kind": "tool-call"}
    if type(call.arguments) is not dict or call.raw_arguments or EXTRAS.get(call, "$text"):
        part["args"] = arguments_text(call, EXTRAS)
    elif call.arguments or "args" not in dict(EXTRAS.unread(call)):
        part["args"] = call.arguments
    return part
