"""Messages, as Pydantic AI's requests and responses."""

from dataclasses import replace
from typing import Any

from ...model import (
    AssistantMessage,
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
)
from ..stores.notes import OURS, Note
from ..stores.signatures import ItemIds, issuer_of, signed_parts
from ..stores.targets import ToolNames, written_list
from ..target import Target
from ..wire.arguments import arguments_text, parse
from ..wire.extras import merge
from ..wire.values import Wire
from .hints import EXTRAS, FAILURES, PARTS, PROVIDER_OF_ISSUER, SPELLINGS
from .reading import is_file


def write_request(conversation: Conversation, target: Target) -> Any:
    messages, names = conversation.messages, ToolNames()
    prompt = _instructions_among(messages)
    turns: list[Wire] = []
    previous = None
    for message in messages:
        if message is prompt:
            continue
        note = Note(EXTRAS.format)
        note.holds(message, ["metadata"])
        if type(message) is AssistantMessage:
            names.note(message)
            turn: Wire = {"parts": _Response(message, note).parts(), "kind": "response"}
            turns.append(EXTRAS.restore(_with_metadata(turn, message, note), message))
        else:
            turn = {"parts": _request_parts(message, note, names), "kind": "request"}
            _with_metadata(turn, message, note)
            if prompt and EXTRAS.get(message, "$instructed"):
                turn["instructions"] = prompt.content_blocks[0].as_text()
            if len(turn) == 2 and _can_follow(message, previous) and turns[-1]["parts"]:
                turns[-1]["parts"] += turn["parts"]
            else:
                turns.append(turn)
                for key, value in (EXTRAS.get(message, "$request") or {}).items():
                    merge(turn, key, value)
        previous = message
    return written_list(turns, conversation, EXTRAS)


def _instructions_among(messages: list[Message]) -> Message | None:
    """The message that goes back as `instructions`, if a request is left to hold them."""
    for message in messages:
        if EXTRAS.get(message, "$instructions") and len(message.content_blocks) == 1:
            is_plain = message.content_blocks == [
                TextBlock(message.content_blocks[0].as_text() or "-")
            ]
            is_held = any(EXTRAS.get(each, "$instructed") for each in messages)
            return message if is_plain and is_held else None
    return None


def _can_follow(message: Message, previous: Message | None) -> bool:
    """Whether it is read as a message of its own, if it shares a request with the one before."""
    if previous is None or type(previous) is AssistantMessage or not message.content_blocks:
        return False
    would_join = type(message) is type(previous) and message.role != "user"
    return not would_join and EXTRAS.get(message, "$request") is None


def _with_metadata(turn: Wire, message: Message, note: Note) -> Wire:
    noted = note.of(message)
    if noted or message.metadata:
        turn["metadata"] = (message.metadata or {}) | ({OURS: noted} if noted else {})
    return turn


def _request_parts(message: Message, note: Note, names: ToolNames) -> list[Wire]:
    blocks: list[Any] = message.content_blocks
    if type(message) is SystemMessage:
        parts = [{"content": block.text, "part_kind": "system-prompt"} for block in blocks]
        return list(map(EXTRAS.restore, parts, blocks))
    if type(message) is ToolMessage:
        return [_write_return(block, note, names) for block in blocks]
    if not blocks and not EXTRAS.unread(message):
        return []
    if len(blocks) == 1 and type(blocks[0]) is OtherBlock and EXTRAS.get(blocks[0], "$part"):
        return [_write_other(blocks[0], "part_kind")]
    retry = EXTRAS.get(message, "$retry") if list(map(type, blocks)) == [TextBlock] else None
    content: Any = _write_items(blocks, note, in_return=bool(retry))
    if retry or (
        len(content) == 1 and type(content[0]) is str and not EXTRAS.get(message, "$list")
    ):
        content = content[0]
    return [EXTRAS.restore({"content": content, "part_kind": retry or "user-prompt"}, message)]


def _write_other(block: OtherBlock, key: str) -> Wire:
    return EXTRAS.restore({key: block.type.removeprefix(EXTRAS.prefix), **block.data}, block)


def _write_items(blocks: list[Any], note: Note, in_return: bool) -> list[Any]:
    items = []
    for block in blocks:
        items.append(_write_item(block, note, in_return))
        if block.cache_control and not in_return:
            note.holds(block, ["cache_control"])
            ttl = block.cache_control.ttl
            items.append({"kind": "cache-point", "ttl": ttl} if ttl else {"kind": "cache-point"})
    return items


def _is_object(text: TextBlock) -> bool:
    return bool(EXTRAS.get(text, "$object_form") or EXTRAS.unread(text))


def _write_item(block: Any, note: Note, in_return: bool) -> Any:
    if type(block) is OtherBlock:
        return _write_other(block, "kind")
    if type(block) is TextBlock and (in_return or not _is_object(block)):
        value, spelling = parse(block.text) if EXTRAS.get(block, "$value") else (None, None)
        return value if in_return and spelling and not is_file(value) else block.text
    spelling_of_item = SPELLINGS.of(block)
    note.holds(block, spelling_of_item.fields)
    item = EXTRAS.restore(spelling_of_item.write(block), block)
    source = getattr(block, "source", None)
    if type(source) is FileIdSource:
        item.setdefault("provider_name", PROVIDER_OF_ISSUER.get(source.issuer or ""))
        note.holds(block, ["file_issuer"])
        if block.type == "image" and "media_type" not in item:
            item["media_type"] = "image/*"
    return item


def _write_return(block: ToolResultBlock, note: Note, names: ToolNames) -> Wire:
    content: Any = block.content
    if type(content) is list and any(type(part) is not TextBlock for part in content):
        content = _write_items(content, note, in_return=True)
        content = content[0] if len(content) == 1 and EXTRAS.get(block, "$lone") else content
    elif block.result is not None and not _would_be_misread(block.result):
        content = block.result
    elif content == "null" and EXTRAS.get(block, "$value"):
        content = None
    else:
        content = note.text_for(block)
    retry = EXTRAS.get(block, "$retry") if block.is_error else None
    part = {
        "tool_name": names.find(block),
        "content": content,
        "tool_call_id": block.tool_use_id,
        "part_kind": retry or "tool-return",
    }
    if not retry and bool(block.is_error) != (EXTRAS.get(block, "outcome") in FAILURES):
        part["outcome"] = "failed" if block.is_error else "success"
    note.holds(block, ["tool_name", "is_error"] if block.is_error else ["tool_name"])
    return EXTRAS.restore(part, block)


def _would_be_misread(value: Any) -> bool:
    """A tool's JSON that looks like a file must not become one, which an agent might fetch."""
    return type(value) is str or _holds_file(value)


def _holds_file(value: Any) -> bool:
    if type(value) not in (dict, list):
        return False
    return is_file(value) or any(map(_holds_file, value.values() if type(value) is dict else value))


class _Response:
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

    def _name_provider(self, part: Wire, block: Any, issuer: str | None) -> bool:
        """Returns whether the part is now read as this issuer's. Only then is it sent there."""
        provider = EXTRAS.get(block, "provider_name") or EXTRAS.get(self._message, "provider_name")
        model = EXTRAS.get(self._message, "model_name")
        if issuer == (issuer_of(provider, model) if provider else None):
            return True
        if issuer is not None:
            part["provider_name"] = PROVIDER_OF_ISSUER.get(issuer, issuer)
        return issuer is not None and issuer_of(part["provider_name"], model) == issuer

    def _write(self, block: Any) -> Wire:
        if type(block) is ToolUseBlock:
            return _write_call(block)
        if type(block) is ReasoningBlock:
            return self._write_reasoning(block)
        if type(block) is not OtherBlock:
            spelling = PARTS.of(block)
            self._note.holds(block, spelling.fields)
            return spelling.write(block)
        if block.type.startswith(EXTRAS.prefix):
            return _write_other(block, "part_kind")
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
