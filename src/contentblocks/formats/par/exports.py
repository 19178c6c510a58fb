"""Blocks in a role that cannot hold them in the canonical form, for other formats."""

from typing import Any

from ...model import OtherBlock
from ..wire.steps import step_result, steps


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    if name == "Tool_result_block":
        return steps(step_result(block.data.get("tool_use_id"), block.data.get("content"), False))
    return [] if name in ("Reasoning_block", "Redacted_reasoning_block") else None
