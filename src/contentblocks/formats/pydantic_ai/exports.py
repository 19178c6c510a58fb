"""Pydantic AI's own parts, for other formats."""

from typing import Any

from ...model import TextBlock
from ..wire.arguments import compact
from ..wire.exports import all_or_none, exported_call, exported_result, take_values
from ..wire.values import Wire
from .keys import KEYS

# An agent keeps these for itself, and no model is shown them.
_NOT_FOR_MODELS = (
    "cache-point",
    "instruction-baseline",
    "model-settings-delta",
    "tool-availability-delta",
    "capability-load-delta",
)


def export_block(name: str, part: Wire) -> list[Any] | None:
    if name == "builtin-tool-call":
        return all_or_none(exported_call(*take_values(part, "tool_call_id", "tool_name", "args")))
    if name == "builtin-tool-return":
        call_id, content, _ = take_values(part, "tool_call_id", "content", "tool_name")
        return all_or_none(
            exported_result(call_id, content, part.get("outcome") == "failed", KEYS.opaque)
        )
    if name == "structured-content" and "value" in part:
        return [TextBlock(part.pop("content", None) or compact(part.pop("value")))]
    if name == "compaction" and type(part.get("content")) is str:
        return [TextBlock(part.pop("content"))]
    return [] if name in _NOT_FOR_MODELS else None
