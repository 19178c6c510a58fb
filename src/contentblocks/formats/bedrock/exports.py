"""Converse's own blocks, for other providers."""

from typing import Any

from ...model import Base64Source, OtherBlock, TextBlock
from ..wire.media import Media, read_media, sniff
from ..wire.steps import step_call, step_result, steps
from ..wire.values import Wire, strings_in

# A mark that follows nothing, reasoning, and the loading of a tool that the tool list defines.
_NOT_FOR_OTHERS = ("cachePoint", "reasoningContent", "toolAddition", "empty")


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    if name in _NOT_FOR_OTHERS:
        return []
    fields = block.data.get(name)
    if type(fields) is not dict:
        return None
    if name == "toolUse":
        return steps(step_call(fields.get("toolUseId"), fields.get("name"), fields.get("input")))
    if name == "toolResult":
        failed = fields.get("status") == "error"
        return steps(
            step_result(fields.get("toolUseId"), fields.get("content"), failed, (), _as_media)
        )
    if name == "searchResult":
        return [TextBlock("\n".join(strings_in(fields, ("title", "source", "content", "text"))))]
    return None


def _as_media(source: Wire) -> Media | None:
    data = source.get("bytes")
    return read_media(Base64Source(data), sniff(data)) if isinstance(data, str) else None
