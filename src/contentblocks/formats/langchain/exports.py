"""LangChain's own blocks, for other formats."""

from typing import Any

from ..wire.steps import step_call, step_result, steps, take
from ..wire.values import Wire
from .keys import KEYS


def export_block(name: str, part: Wire) -> list[Any] | None:
    if name == "server_tool_call":
        return steps(step_call(*take(part, "id", "name", "args")))
    if name == "server_tool_result":
        call_id, output, status = take(part, "tool_call_id", "output", "status")
        return steps(step_result(call_id, output, status == "error", KEYS.opaque))
    return None
