"""Blocks in a role that cannot hold them in the canonical form, for other formats."""

from typing import Any

from ..wire.exports import all_or_none, exported_result, take_values
from ..wire.values import Wire


def export_block(name: str, block: Wire) -> list[Any] | None:
    if name == "Tool_result_block":
        call_id, content = take_values(block, "tool_use_id", "content")
        return all_or_none(exported_result(call_id, content, False))
    return [] if name in ("Reasoning_block", "Redacted_reasoning_block") else None
