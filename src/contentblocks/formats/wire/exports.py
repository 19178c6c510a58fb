"""What a provider's own tool did, as a call and a result that any provider can be shown."""

from collections.abc import Callable, Collection
from typing import Any

from ...model import ContentBlock, TextBlock, ToolResultBlock, ToolUseBlock
from .arguments import compact
from .media import Media
from .values import Wire, is_void

_ATTACHED = "(attached)"


def take_values(data: Wire, *keys: str) -> list[Any]:
    """The values of these keys, which are removed; None for one that is absent."""
    return [data.pop(key, None) for key in keys]


def exported_call(call_id: Any, name: Any, arguments: Any) -> ToolUseBlock | None:
    """None where the block, which no reader has checked, lacks what a call needs."""
    if not isinstance(call_id, str) or not isinstance(name, str):
        return None
    return ToolUseBlock(call_id, name, {} if arguments is None else arguments)


def exported_result(
    call_id: Any,
    outcome: Any,
    failed: bool,
    opaque: Collection[str] = (),
    as_media: Callable[[Wire], Media | None] = lambda _: None,
) -> ToolResultBlock | None:
    """The outcome as text, less its `opaque` keys, and with each object that is media set apart.

    `as_media` removes the keys that it uses.
    """
    media: list[Any] = []

    def readable(value: Any) -> Any:
        if type(value) is list:
            return [readable(item) for item in value]
        if type(value) is not dict:
            return value
        if block := as_media(value):
            media.append(block)
            if not value:
                return _ATTACHED
        return {key: readable(item) for key, item in value.items() if key not in opaque}

    if not isinstance(call_id, str):
        return None
    text = _as_text(readable(outcome))
    content = [TextBlock(text), *media] if media else text
    return ToolResultBlock(call_id, content, is_error=failed or None)


def all_or_none(*blocks: ToolUseBlock | ToolResultBlock | None) -> list[Any] | None:
    """For `Format.export_block`: the blocks, or None if one of them could not be made."""
    return None if any(block is None for block in blocks) else list(blocks)


def passage(fields: Wire) -> list[ContentBlock] | None:
    """A search result or a summary as one text: its title, its source and its content."""
    pieces = [_as_text(fields.pop(key, None)) for key in ("title", "source", "content")]
    return [TextBlock("\n".join(filter(None, pieces)))] if any(pieces) else None


def _as_text(value: Any) -> str:
    if type(value) is list and value and all(map(_is_text_part, value)):
        return "\n".join(part["text"] for part in value)
    return value if isinstance(value, str) else "" if value is None else compact(value)


def _is_text_part(part: Any) -> bool:
    is_part = type(part) is dict and isinstance(part.get("text"), str)
    return is_part and all(is_void(part[key]) for key in part.keys() - {"type", "text"})
