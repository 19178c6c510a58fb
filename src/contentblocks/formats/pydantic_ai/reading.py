"""Pydantic AI's requests and responses, as messages. A request has parts of several roles."""

import dataclasses
from importlib import import_module
from typing import Any

from ...model import (
    AssistantMessage,
    CacheControl,
    Conversation,
    FileIdSource,
    Message,
    OtherBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..stores.notes import OURS, take_note
from ..stores.signatures import RESPONSES, issuer_of, link_summaries, signs_next_part
from ..stores.spellings import CONTENT, kinds_for
from ..stores.targets import read_list
from ..target import Target
from ..wire.arguments import compact, read_call
from ..wire.reading import Unread, maybe, need, objects, payload, refuse, refuse_word
from ..wire.values import HINT_ROOM, Wire
from .hints import EXTRAS, FAILURES, PARTS, RETRIES, SPELLINGS

_MEDIA_KINDS = ("binary", "image-url", "audio-url", "video-url", "document-url", "uploaded-file")


def as_json(body: Any) -> Any:
    """Objects are dumped by the package that made them."""
    if isinstance(body, (list, tuple)) and body and all(map(_is_message_object, body)):
        adapter = import_module("pydantic_ai.messages").ModelMessagesTypeAdapter
        return adapter.dump_python(list(body), mode="json")
    return body


def _is_message_object(item: Any) -> bool:
    return dataclasses.is_dataclass(item) and hasattr(item, "parts")


def read_request(body: Any, target: Target) -> Conversation:
    return read_list(body, EXTRAS, _read_turns)


def _read_turns(turns: list[Wire]) -> list[Message]:
    """Each request repeats the agent's instructions, and the model is sent the latest."""
    given = [maybe(turn, "instructions", str) for turn in turns if turn.get("kind") == "request"]
    instructions = next(filter(None, reversed(given)), None)
    messages: list[Message] = []
    for turn in turns:
        if turn.get("kind") == "response":
            messages.append(_read_response(turn))
        elif turn.get("kind") == "request":
            is_second = bool(messages) and type(messages[-1]) is not AssistantMessage
            messages += _read_request(turn, instructions, is_second)
        else:
            refuse_word(turn, "kind", ("request", "response"))
    if instructions:
        at = next(
            (i for i, m in enumerate(messages) if type(m) is not SystemMessage), len(messages)
        )
        prompt = SystemMessage([TextBlock(instructions)])
        messages.insert(at, EXTRAS.set_hint(prompt, "$instructions"))
    return messages


def _take_metadata(message: Message, rest: Unread) -> None:
    if maybe(rest.source, "metadata", dict):
        metadata = Unread(rest.pop("metadata"))
        take_note(message, metadata)
        if OURS in metadata:  # It is outdated, and not the application's.
            rest["metadata"] = Unread.only(metadata.source, OURS)
            del metadata[OURS]
        message.metadata = metadata.leftovers() or message.metadata


def _read_request(turn: Wire, instructions: str | None, is_second: bool) -> list[Message]:
    messages: list[Any] = []
    for part in objects(turn, "parts"):
        message: Any = _read_request_part(part)
        if messages and type(message) is type(messages[-1]) is not UserMessage:
            messages[-1].content_blocks += message.content_blocks
        else:
            messages.append(message)
    messages = messages or [UserMessage([])]
    rest, first = Unread(turn, "kind", "parts"), messages[0]
    _take_metadata(first, rest)
    if instructions and rest.get("instructions") == instructions:
        del rest["instructions"]
        EXTRAS.set_hint(first, "$instructed")
    if rest or is_second:
        EXTRAS.set_hint(first, "$request", rest.leftovers(HINT_ROOM))
    return messages


def _read_request_part(part: Wire) -> Message:
    kind, rest = need(part, "part_kind", str), Unread(part, "part_kind", "content")
    if kind == "system-prompt":
        return SystemMessage([EXTRAS.keep(TextBlock(need(part, "content", str)), rest)])
    if kind == "tool-return" or (kind == "retry-prompt" and part.get("tool_name")):
        return ToolMessage([_read_return(kind, rest)])
    if kind not in ("user-prompt", *RETRIES):
        other = EXTRAS.read_other(OtherBlock, kind, Unread(part, "part_kind"))
        return UserMessage([EXTRAS.set_hint(other, "$part")])
    message, content = UserMessage([]), part.get("content")
    if type(content) is str:
        message.content_blocks.append(TextBlock(content))
    elif kind in RETRIES:
        message.content_blocks.append(_value_as_text(payload(part, "content")))
    elif type(content) is list:
        message.content_blocks = _read_items(content, in_return=False)
        if len(content) == 1 and type(content[0]) is str:
            EXTRAS.set_hint(message, "$list")
    else:
        refuse(part, "content", "a string or an array")
    if kind in RETRIES:
        EXTRAS.set_hint(message, "$retry", kind)
    return EXTRAS.keep(message, rest)


def _value_as_text(value: Any) -> TextBlock:
    return EXTRAS.set_hint(TextBlock(compact(value)), "$value")


def is_file(value: Any) -> bool:
    if type(value) is not dict or value.get("kind") not in _MEDIA_KINDS:
        return False
    return any(type(value.get(key)) is str for key in ("data", "url", "file_id"))


def _read_items(items: list[Any], in_return: bool) -> list[Any]:
    blocks: list[Any] = []
    for index, item in enumerate(items):
        if type(item) is str:
            blocks.append(TextBlock(item))
        elif in_return and not is_file(item):
            blocks.append(_value_as_text(payload({"": item}, "")))
        elif type(item) is not dict:
            refuse(items, index, "a string or an object")
        elif _is_mark(item) and blocks and not blocks[-1].cache_control:
            blocks[-1].cache_control = CacheControl(item.get("ttl"))
        else:
            blocks.append(_read_item(item))
    return blocks


def _is_mark(item: Wire) -> bool:
    is_point = item.get("kind") == "cache-point" and item.keys() <= {"kind", "ttl"}
    return is_point and item.get("ttl", "5m") in ("5m", "1h")


def _read_item(item: Wire) -> Any:
    kind, rest = need(item, "kind", str), Unread(item)
    block = SPELLINGS.read(kind, rest, CONTENT)
    if block is None:
        return EXTRAS.read_other(OtherBlock, kind, Unread(item, "kind"))
    if type(block) is TextBlock:
        EXTRAS.set_hint(block, "$object_form")
    elif type(block.source) is FileIdSource:
        block.source.issuer = issuer_of(maybe(item, "provider_name", str), None)
    return EXTRAS.keep(block, rest)


def _read_return(kind: str, rest: Unread) -> ToolResultBlock:
    part = rest.source
    block = ToolResultBlock(need(part, "tool_call_id", str), "", need(part, "tool_name", str))
    del rest["tool_call_id"], rest["tool_name"]
    content = payload(part, "content")
    if type(content) is str:
        block.content = content
    elif is_file(content):
        EXTRAS.set_hint(block, "$lone").content = _read_items([content], in_return=True)
    elif type(content) is list and any(map(is_file, content)):
        block.content = _read_items(content, in_return=True)
    elif content is None:  # To the canonical form a null result is an absent one.
        EXTRAS.set_hint(block, "$value").content = "null"
    else:
        block.result = content
    if kind in RETRIES:
        EXTRAS.set_hint(block, "$retry", kind)
    block.is_error = kind in RETRIES or rest.get("outcome") in FAILURES or None
    if rest.get("outcome") == "failed":
        del rest["outcome"]
    return EXTRAS.keep(block, rest)


def _read_response(turn: Wire) -> Message:
    blocks: list[Any] = []
    for part in objects(turn, "parts"):
        kind, rest = need(part, "part_kind", str), Unread(part)
        provider = part.get("provider_name") or turn.get("provider_name")
        issuer = issuer_of(provider, turn.get("model_name")) if provider else None
        block: Any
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
    _take_metadata(message, rest)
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
