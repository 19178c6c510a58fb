"""The items of a user's prompt, and the returns of tools, both ways."""

from typing import Any

from ...model import (
    CacheControl,
    ContentBlock,
    FileIdSource,
    OtherBlock,
    TextBlock,
    ToolResultBlock,
)
from ..stores.messages import ToolNames
from ..stores.notes import Note
from ..stores.signatures import issuer_of
from ..stores.spellings import CONTENT
from ..wire.arguments import compact, parse
from ..wire.reading import Unread, maybe, need, payload, refuse
from ..wire.values import Wire
from .hints import EXTRAS, FAILURES, PROVIDER_OF_ISSUER, RETRIES, SPELLINGS

_MEDIA_KINDS = ("binary", "image-url", "audio-url", "video-url", "document-url", "uploaded-file")


def value_as_text(value: Any) -> TextBlock:
    return EXTRAS.set_hint(TextBlock(compact(value)), "$value")


def is_file(value: Any) -> bool:
    if type(value) is not dict or value.get("kind") not in _MEDIA_KINDS:
        return False
    return any(type(value.get(key)) is str for key in ("data", "url", "file_id"))


def read_items(items: list[Any], in_return: bool) -> list[Any]:
    blocks: list[ContentBlock] = []
    for index, item in enumerate(items):
        if type(item) is str:
            blocks.append(TextBlock(item))
        elif in_return and not is_file(item):
            blocks.append(value_as_text(payload({"": item}, "")))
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


def read_return(kind: str, rest: Unread) -> ToolResultBlock:
    part = rest.source
    block = ToolResultBlock(need(part, "tool_call_id", str), "", need(part, "tool_name", str))
    del rest["tool_call_id"], rest["tool_name"]
    content = payload(part, "content")
    if type(content) is str:
        block.content = content
    elif is_file(content):
        EXTRAS.set_hint(block, "$lone").content = read_items([content], in_return=True)
    elif type(content) is list and any(map(is_file, content)):
        block.content = read_items(content, in_return=True)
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


def write_other(block: OtherBlock, key: str) -> Wire:
    return EXTRAS.restore({key: block.type.removeprefix(EXTRAS.prefix), **block.data}, block)


def write_items(blocks: list[ContentBlock], note: Note, in_return: bool) -> list[Any]:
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


def _write_item(block: ContentBlock, note: Note, in_return: bool) -> Any:
    if type(block) is OtherBlock:
        return write_other(block, "kind")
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


def write_return(block: ToolResultBlock, note: Note, names: ToolNames) -> Wire:
    content: Any = block.content
    if type(content) is list and any(type(part) is not TextBlock for part in content):
        content = write_items(content, note, in_return=True)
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
