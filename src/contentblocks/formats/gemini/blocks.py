"""Gemini's parts, both ways. A thought signature is a reasoning block ahead of its part."""

from typing import Any

from ...model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    FileIdSource,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
)
from ..target import Target
from ..wire.call_ids import CallIds, note_id, wire_id
from ..wire.extras import present
from ..wire.media import Media, read_media
from ..wire.reading import Unread, WrongValue, maybe, need, objects, payload
from ..wire.texts import is_bare_signature, result_text
from ..wire.values import Wire
from .hints import EXTRAS, WRAPPERS
from .spelling import Spelling, camel, speller

_UPLOADS = "https://generativelanguage.googleapis.com/"
_KINDS = frozenset({"text", "inlineData", "fileData", "functionCall", "functionResponse"})
_ATTRIBUTES = ("thought", "Signature", "Metadata", "Resolution")


def read_parts(parts: list[Wire], role: str, ids: CallIds, target: Target) -> list[Any]:
    """`role` is a canonical one, or `tool` for the parts of a result."""
    blocks: list[ContentBlock] = []
    for part in parts:
        if len(part) == 1 and "text" in part:
            blocks.append(TextBlock(need(part, "text", str)))
            continue
        if "type" in part:
            raise WrongValue(
                part, "type", "a Gemini part has no type; this is a block of another format"
            )
        rest = Unread(part)
        if (
            role == "assistant"
            and _may_reason(part)
            and (reasoning := _read_reasoning(rest, target))
        ):
            blocks.append(reasoning)
            if reasoning.text or EXTRAS.get(reasoning, "$part"):
                continue
        blocks.append(_read_part(rest, role, ids, target))
    return blocks


def _may_reason(part: Wire) -> bool:
    return "thoughtSignature" in part or "thought" in part or "thought_signature" in part


def _read_reasoning(rest: Unread, target: Target) -> ReasoningBlock | None:
    """A thought, or the signature of a part. It takes the whole part where nothing else is in it."""
    part, spelling = rest.source, Spelling()
    signature = rest.take(spelling.key(part, "thoughtSignature"), str)
    is_thought = part.get("thought") is True and maybe(part, "text", str) is not None
    if signature is None and not is_thought:
        return None
    block: ReasoningBlock = spelling.note(ReasoningBlock("", signature, target.issuer))
    if is_thought:
        del rest["thought"]
        block.text = rest.pop("text")
        return EXTRAS.keep(
            block if block.text else EXTRAS.set_hint(block, "$part", "thought"), rest
        )
    if part.get("text") == "" or not rest:
        kind = "text" if rest.pop("text", None) == "" else "bare"
        return EXTRAS.keep(EXTRAS.set_hint(block, "$part", kind), rest)
    return block


def _write_reasoning(block: ReasoningBlock) -> Wire:
    kind = "thought" if block.text else EXTRAS.get(block, "$part") or "text"
    part: Wire = {} if kind == "bare" else {"text": block.text}
    if kind == "thought":
        part["thought"] = True
    return _signed(part, block)


def _signed(part: Wire, reasoning: ReasoningBlock) -> Wire:
    if reasoning.signature is not None:
        part[speller(reasoning)("thoughtSignature")] = reasoning.signature
    return EXTRAS.restore(part, reasoning)


def _kind_of(part: Wire) -> str:
    """A part has no tag: the key that holds its content says what it is."""
    kind = "part"
    for key, value in part.items():
        if value is not None:
            name = key if key in _KINDS else camel(key)
            if name in _KINDS:
                return name
            if kind == "part" and not name.endswith(_ATTRIBUTES):
                kind = name
    return kind


def _read_part(rest: Unread, role: str, ids: CallIds, target: Target) -> ContentBlock:
    if len(rest) == 1 and role == "assistant" and rest.get("functionCall") is not None:
        return EXTRAS.keep(_read_call(rest, "functionCall", ids), rest)
    if len(rest) == 1 and role == "user" and rest.get("functionResponse") is not None:
        return EXTRAS.keep(_read_result(rest, "functionResponse", ids, target), rest)
    part, spelling = rest.source, Spelling()
    name = _kind_of(rest)
    block: ContentBlock | None = None
    if name == "text" and role != "tool":
        block = TextBlock(need(part, "text", str))
        del rest["text"]
    elif name in ("inlineData", "fileData") and role != "system":
        block = _read_media(rest, spelling.key(part, name), spelling, target)
    elif name == "functionCall" and role == "assistant":
        block = _read_call(rest, spelling.key(part, name), ids)
    elif name == "functionResponse" and role == "user":
        block = _read_result(rest, spelling.key(part, name), ids, target)
    if block is None:
        return EXTRAS.read_other(OtherBlock, name, rest)
    spelling.note(block)
    return EXTRAS.keep(block, rest) if rest else block


def _read_media(rest: Unread, key: str, spelling: Spelling, target: Target) -> Media:
    given = need(rest.source, key, dict)
    is_inline = key.startswith("inline")
    data_key = "data" if is_inline else spelling.key(given, "fileUri")
    data, fields = need(given, data_key, str), rest.enter(key, data_key)
    media_type = fields.take(spelling.key(given, "mimeType"), str)
    block = read_media(Base64Source(data) if is_inline else UrlSource(data), media_type)
    if not is_inline and data.startswith(_UPLOADS):  # no one else can fetch it
        block.source = FileIdSource(data, target.issuer)
    return block


def _write_media(block: Media) -> Wire:
    source, key = block.source, speller(block)
    fields = present(**{key("mimeType"): block.media_type})
    if isinstance(source, Base64Source):
        return {key("inlineData"): fields | {"data": source.data}}
    uri = source.file_id if isinstance(source, FileIdSource) else source.url  # type: ignore[union-attr]
    return {key("fileData"): fields | {key("fileUri"): uri}}


def _read_call(rest: Unread, key: str, ids: CallIds) -> ToolUseBlock:
    call = need(rest.source, key, dict)
    name, given = need(call, "name", str), maybe(call, "id", str)
    block = ToolUseBlock(ids.for_call(given, name), name, {})
    taken = ["name", "id"] if given else ["name"]
    if maybe(call, "args", dict) is None:
        EXTRAS.set_hint(block, "$no_args")
    else:
        block.arguments = payload(call, "args")
        taken.append("args")
    rest.leave(key, taken)
    return note_id(block, given, EXTRAS)


def _write_call(block: ToolUseBlock) -> Wire:
    call = wire_id("id", block.id, block, EXTRAS)
    call["name"] = block.name
    if block.arguments or not EXTRAS.get(block, "$no_args"):
        call["args"] = block.arguments
    return {speller(block)("functionCall"): call}


def _read_result(rest: Unread, key: str, ids: CallIds, target: Target) -> ToolResultBlock:
    given = need(rest.source, key, dict)
    block = ToolResultBlock("", "", maybe(given, "name", str))
    taken = ["id"] if ids.pair(block, maybe(given, "id", str), EXTRAS) else []
    if block.tool_name is None:
        EXTRAS.set_hint(block, "$no_name")
    else:
        taken.append("name")
        if block.tool_name != ids.names.get(block.tool_use_id):
            EXTRAS.set_hint(block, "$own_name")
    if maybe(given, "response", dict) is None:
        EXTRAS.set_hint(block, "$no_response")
    else:
        _unwrap(given, block)
        taken.append("response")
    if given.get("parts"):
        media = read_parts(objects(given, "parts"), "tool", ids, target)
        block.content = [TextBlock(text), *media] if (text := result_text(block)) else media
        taken.append("parts")
    if taken:
        rest.leave(key, taken)
    return block


def _unwrap(given: Wire, block: ToolResultBlock) -> None:
    response = given["response"]
    key = next(iter(response)) if len(response) == 1 else None
    if key not in WRAPPERS or response[key] is None:
        block.result = payload(given, "response")
        return
    value = payload(response, key)
    if type(value) is str:
        block.content = value
    else:
        block.result = value
    if key == "error":
        block.is_error = True
    elif key != "output" or type(value) is dict:
        EXTRAS.set_hint(block, "$key", key)


def _write_result(block: ToolResultBlock, call_names: dict[str, str]) -> Wire:
    wire = wire_id("id", block.tool_use_id, block, EXTRAS)
    if not EXTRAS.get(block, "$no_name"):
        name = call_names.get(block.tool_use_id)
        is_own = block.tool_name is not None and EXTRAS.get(block, "$own_name")
        wire["name"] = (block.tool_name if is_own or name is None else name) or ""
    text = result_text(block)
    value = text if text or block.result is None else block.result
    key = "error" if block.is_error else EXTRAS.get(block, "$key")
    if value != "" or not EXTRAS.get(block, "$no_response"):
        wire["response"] = value if type(value) is dict and not key else {key or "output": value}
    parts = [] if isinstance(block.content, str) else block.content
    if media := [part for part in parts if type(part) is not TextBlock]:
        wire["parts"] = write_parts(media, call_names)
    return {speller(block)("functionResponse"): wire}


def write_parts(blocks: list[Any], call_names: dict[str, str]) -> list[Wire]:
    """`call_names` collects each call's tool, since a result has to name it."""
    parts = []
    signature = None
    for block in blocks:
        kind = type(block)
        if kind is ReasoningBlock:
            if signature:
                parts.append(_write_reasoning(signature))
            signature = (
                block if is_bare_signature(block) and not EXTRAS.get(block, "$part") else None
            )
            if signature is None:
                parts.append(_write_reasoning(block))
            continue
        if kind is TextBlock:
            part = {"text": block.text}
        elif kind is ToolUseBlock:
            part = _write_call(block)
            call_names[block.id] = block.name
        elif kind is ToolResultBlock:
            part = _write_result(block, call_names)
        elif kind in (ImageBlock, FileBlock):
            part = _write_media(block)
        else:
            part = EXTRAS.write_other(block, tagged=False)
        if signature:
            part, signature = _signed(part, signature), None
        parts.append(EXTRAS.restore(part, block) if block.provider_options else part)
    if signature:
        parts.append(_write_reasoning(signature))
    return parts
