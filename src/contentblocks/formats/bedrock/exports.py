"""Converse's own blocks, for other providers."""

from ...model import Base64Source, ContentBlock
from ..wire.exports import (
    all_or_none,
    exported_call,
    exported_result,
    passage,
    take_values,
)
from ..wire.media import Media, read_media, sniff
from ..wire.values import Wire

# A mark that follows nothing, reasoning, and the loading of a tool that the tool list defines.
_NOT_FOR_OTHERS = ("cachePoint", "reasoningContent", "toolAddition", "empty")


def export_block(name: str, block: Wire) -> list[ContentBlock] | None:
    if name in _NOT_FOR_OTHERS:
        return []
    fields = block.get(name)
    if type(fields) is not dict:
        return None
    if name == "toolUse":
        return all_or_none(exported_call(*take_values(fields, "toolUseId", "name", "input")))
    if name == "toolResult":
        call_id, content, status = take_values(fields, "toolUseId", "content", "status")
        return all_or_none(exported_result(call_id, content, status == "error", (), _as_media))
    if name == "searchResult":
        return passage(fields)
    return None


def _as_media(source: Wire) -> Media | None:
    if not isinstance(source.get("bytes"), str):
        return None
    data = source.pop("bytes")
    return read_media(Base64Source(data), sniff(data))
