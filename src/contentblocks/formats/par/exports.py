"""Blocks in a role that cannot hold them in the canonical form, for other formats."""

from typing import Any

from ..wire.steps import step_result, steps, take
from ..wire.values import Wire


def export_block(name: str, block: Wire) -> list[Any] | None:
    if name == "Tool_result_block":
        call_id, content = take(block, "tool_use_id", "content")
        return steps(step_result(call_id, content, False))
    return [] if name in ("Reasoning_block", "Redacted_reasoning_block") else None
