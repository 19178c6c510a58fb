"""Blocks, as the content of LangChain's messages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...model import (
    Citation,
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    ToolUseBlock,
)
from ..anthropic.blocks import write_citation
from ..stores.notes import Note
from ..stores.signatures import (
    RESPONSES,
    ItemIds,
    format_of,
    signed_parts,
    take_from_copy,
)
from ..wire.arguments import arguments_text, parse
from ..wire.extras import merge
from ..wire.marks import CACHE_CONTROL, write_mark
from ..wire.texts import is_lone_text
from ..wire.values import Wire
from .blocks_read import CACHE_POINT, GEMINI_SIGNATURES, is_signed_thought, provider_of
from .hints import CALL_KEYS, EXTRAS, SPELLINGS

_PROVIDER_OF_ORIGIN = {
    "anthropic": "anthropic",
    "openai": "openai",
    "openai-responses": "openai",
    "gemini": "google_genai",
}


def write_parts(blocks: Sequence[ContentBlock], note: Note) -> list[Any]:
    parts: list[Any] = []
    for block in blocks:
        add_part(parts, _write_block(block, note), block, note)
    return parts


def as_content(parts: list[Any], message: Message) -> Any:
    if EXTRAS.get(message, "$list"):
        return parts
    return parts[0]["text"] if is_plain_text(parts) else parts or ""


def is_plain_text(parts: list[Any]) -> bool:
    return len(parts) == 1 and type(parts[0]) is dict and "type" in parts[0] and is_lone_text(parts)


def add_part(parts: list[Any], part: Wire, block: ContentBlock, note: Note) -> None:
    """With its cache mark and its unread keys."""
    mark, is_point = block.cache_control, False
    holder = part["value"] if type(block) is OtherBlock and not _is_native(block) else part
    if mark:
        note.holds(block, ["cache_control"])
        is_point = bool(EXTRAS.get(block, "$point")) and not mark.ttl
        if not is_point:
            holder["cache_control"] = write_mark(block, CACHE_CONTROL, EXTRAS)
    if block.provider_options:
        for field in EXTRAS.get(block, "$extras") or ():
            value = holder.pop(field, None) or getattr(block, field, None)
            if value:
                merge(holder, "extras", {field: value})
                note.holds(block, [field])
        EXTRAS.restore(holder, block)
    is_bare = EXTRAS.get(block, "$bare") and is_plain_text([part])
    parts.append(part["text"] if is_bare else part)
    if is_point:
        parts.append({key: dict(value) for key, value in CACHE_POINT.items()})


def _is_native(block: OtherBlock) -> bool:
    return bool(EXTRAS.get(block, "$native"))


def _write_block(block: ContentBlock, note: Note, provider: Any = None) -> Wire:
    if type(block) is TextBlock and not block.provider_options:
        return {"type": "text", "text": block.text}
    if type(block) is not OtherBlock:
        spelling = SPELLINGS.of(block)
        note.holds(block, spelling.fields)
        return spelling.write(block)
    format, _, name = block.type.partition(".")
    if format not in (EXTRAS.format, format_of(provider)) or format in (
        "gemini",
        "bedrock",
        "ollama",
    ):
        note.add(block, type=block.type)
    part = {"type": name, **block.data}
    if EXTRAS.get(block, "$own_arguments") and _is_streamed_input(block):
        part["input"] = {}
    return part if _is_native(block) else {"type": "non_standard", "value": part}


def _add_providers_keys(part: Wire, block: TextBlock, note: Note) -> None:
    item = RESPONSES.get(block, "$item")
    if type(item) is dict and [*item] == ["phase"] and type(item["phase"]) is str:
        part["phase"] = item["phase"]
        take_from_copy(block, "$item")
    if block.citations and EXTRAS.get(block, "$cited") and all(map(_is_claudes, block.citations)):
        part["citations"] = [write_citation(citation) for citation in block.citations]
        note.holds(block, ["citations"])


def _is_claudes(citation: Citation) -> bool:
    return [*(citation.provider_options or ())] == ["anthropic"]


def _is_streamed_input(block: OtherBlock) -> bool:
    streamed = EXTRAS.get(block, "partial_json")
    return type(streamed) is str and parse(streamed)[0] == block.data.get("input")


class ReplyFields:
    """Writes the fields of one `AIMessage`."""

    def __init__(self, message: Message, note: Note) -> None:
        self._message, self._note = message, note
        self._fields: Wire = {"content": ""}
        self._parts: list[Any] = []
        self._item_ids = ItemIds()
        self._provider, self._issuer = provider_of(EXTRAS.get(message, "response_metadata"))

    def write(self) -> Wire:
        blocks: list[Any] = self._message.content_blocks
        is_standard = False
        if not EXTRAS.has(self._message) and not any(map(EXTRAS.has, blocks)):
            is_standard = self._choose_provider(blocks)
        is_gemini = self._issuer in (None, "gemini")
        last = max((at for at, block in enumerate(blocks) if _needs_place(block)), default=0)
        placed = {id(block) for block in (blocks if is_standard else blocks[:last])}
        for block, signature in (
            signed_parts(blocks, EXTRAS) if is_gemini else [(b, None) for b in blocks]
        ):
            if signature:
                self._note.holds(signature, ["signature", "issuer"])
            if type(block) is ToolUseBlock:
                self._add_call(block, signature, id(block) in placed)
            elif EXTRAS.get(block, "$kwarg") and self._add_kwarg(block):
                continue
            elif type(block) is ReasoningBlock:
                self._add_reasoning(block)
            else:
                part = _write_block(block, self._note, self._provider)
                if type(block) is TextBlock and block.provider_options:
                    _add_providers_keys(part, block, self._note)
                add_part(self._parts, _signed(part, signature), block, self._note)
        self._fields["content"] = (
            self._parts if is_standard else as_content(self._parts, self._message)
        )
        return self._fields

    def _choose_provider(self, blocks: list[ContentBlock]) -> bool:
        """LangChain gives a provider its reasoning back only where the message names it."""
        origins = [
            block.issuer if type(block) is ReasoningBlock else block.type.partition(".")[0]
            for block in blocks
            if type(block) in (ReasoningBlock, OtherBlock)
        ]
        if not origins:
            return False
        known = [_PROVIDER_OF_ORIGIN[each] for each in origins if each in _PROVIDER_OF_ORIGIN]
        metadata = {"model_provider": known[0]} if known else {}
        if known[:1] == ["anthropic"]:
            _spell_as_anthropic(blocks)
        else:
            metadata["output_version"] = "v1"
        self._fields["response_metadata"] = metadata
        self._provider, self._issuer = provider_of(metadata)
        return True

    def _kwargs(self) -> Wire:
        kwargs: Wire = self._fields.setdefault("additional_kwargs", {})
        return kwargs

    def _add_kwarg(self, block: Any) -> bool:
        key = "refusal" if type(block) is RefusalBlock else "reasoning_content"
        if not block.text or key in self._kwargs() or EXTRAS.unread(block):
            return False
        self._kwargs()[key] = block.text
        if getattr(block, "issuer", None) == self._issuer:
            self._note.holds(block, ["issuer"])
        return True

    def _add_reasoning(self, block: ReasoningBlock) -> None:
        """A signature of another issuer stays in the note, where no provider is sent it."""
        spelling, is_more = SPELLINGS.of(block), RESPONSES.get(block, "$same_item")
        item_id = self._item_ids.take(block) if block.issuer == "openai" else None
        is_evident = str(item_id).startswith("rs_") or (block.signature and spelling.issuer)
        read_as = self._issuer or (spelling.issuer or "openai" if is_evident else None)
        # Gemini can do without the signature of a thought, which LangChain would send to others.
        is_withheld = is_signed_thought(block) and not EXTRAS.get(block, "$as")
        if block.issuer == read_as and not is_withheld:
            self._note.holds(block, [*spelling.fields, "issuer"])
            part = spelling.write(block)
        else:
            self._note.add(block, issuer=block.issuer)
            unsigned = replace(block, signature=None, redacted=None, provider_options=None)
            part = SPELLINGS.of(unsigned).write(unsigned)
        if item_id is not None:
            part["id"] = item_id
        entry = EXTRAS.get(block, "$summary")
        if entry is not None:
            text = part.pop("reasoning", "")
            entries = [{"type": "summary_text", **entry, "text": text}] if entry or text else []
            if is_more and self._parts and "summary" in self._parts[-1] and not block.signature:
                self._parts[-1]["summary"] += entries
                return
            part["summary"] = entries
        elif block.issuer == "openai" and not block.text and not EXTRAS.has(block):
            part.pop("reasoning", None)  # An empty one would go back as an empty summary.
        add_part(self._parts, part, block, self._note)

    def _add_call(self, call: ToolUseBlock, signature: Any, is_placed: bool) -> None:
        is_valid = type(call.arguments) is dict
        call_id = None if EXTRAS.get(call, "$no_id") else call.id
        if EXTRAS.get(call, "$kwarg") and not signature and "function_call" not in self._kwargs():
            legacy = {"name": call.name, "arguments": arguments_text(call, EXTRAS)}
            self._kwargs()["function_call"] = legacy
            return
        usual = "tool_call" if is_valid else "invalid_tool_call"
        if not EXTRAS.get(call, "$unlisted"):
            arguments = call.arguments if is_valid else arguments_text(call, EXTRAS)
            entry = {"name": call.name, "args": arguments, "id": call_id, "type": usual}
            for key, value in (EXTRAS.get(call, "$entry") or {}).items():
                merge(entry, key, value)
            self._fields.setdefault(usual + "s", []).append(entry)
        tag = EXTRAS.get(call, "$block") or (usual if is_placed or EXTRAS.unread(call) else None)
        is_on_block = tag and signature and EXTRAS.get(signature, "$on_call")
        if signature and not is_on_block:
            self._kwargs().setdefault(GEMINI_SIGNATURES, {})[call.id] = signature.signature
        if tag:
            id_key, key = CALL_KEYS[tag]
            part: Wire = {"type": tag, id_key: call_id, "name": call.name}
            if not EXTRAS.get(call, "$own_arguments"):
                is_text = tag in ("function_call", "invalid_tool_call")
                part[key] = arguments_text(call, EXTRAS) if is_text else call.arguments
            add_part(
                self._parts, _signed(part, signature if is_on_block else None), call, self._note
            )


def _spell_as_anthropic(blocks: list[ContentBlock]) -> None:
    """LangChain would send the signature of a standard block to OpenAI too."""
    for block in blocks:
        if type(block) is ReasoningBlock and block.issuer == "anthropic":
            EXTRAS.set_hint(block, "$as", "redacted_thinking" if block.redacted else "thinking")
        elif type(block) is ToolUseBlock and type(block.arguments) is dict:
            EXTRAS.set_hint(block, "$block", "tool_use")
        elif type(block) is OtherBlock and block.type.startswith("anthropic."):
            EXTRAS.set_hint(block, "$native")


def _needs_place(block: ContentBlock) -> bool:
    """Whether it is read before the calls that only the list has."""
    is_apart = EXTRAS.get(block, "$kwarg") or (type(block) is ReasoningBlock and not block.text)
    return type(block) is not ToolUseBlock and not is_apart


def _signed(part: Wire, signature: ReasoningBlock | None) -> Wire:
    if signature:
        merge(part, "extras", {"signature": signature.signature})
    return part
