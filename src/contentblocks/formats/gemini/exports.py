"""Gemini's own parts and tools, for other providers."""

from typing import Any

from ...model import OtherBlock, OtherTool, Tool
from ..wire.steps import step_call, step_result, steps
from ..wire.values import is_void, without_voids
from .spelling import camel

_CODE = "code_execution"


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    part = {camel(key): value for key, value in block.data.items() if value is not None}
    given = part.get(name)
    if type(given) is not dict:
        return [] if part.keys() <= {"thought"} else None
    fields = without_voids({camel(key): value for key, value in given.items()})
    # Ids are optional, and without them results pair with calls in order.
    call_id = fields.pop(
        "id", _CODE if name in ("executableCode", "codeExecutionResult") else "tool"
    )
    if name == "executableCode":
        return steps(step_call(call_id, _CODE, fields))
    if name == "codeExecutionResult":
        failed = fields.get("outcome") not in (None, "OUTCOME_OK", 1)
        return steps(step_result(call_id, fields.get("output") or fields.get("outcome"), failed))
    if name == "toolCall":
        tool = fields.get("toolName") or str(fields.get("toolType", "tool")).lower()
        return steps(step_call(call_id, tool, fields.get("args")))
    if name in ("toolResponse", "functionResponse") and "parts" not in fields:
        return steps(step_result(call_id, fields.get("response"), False))
    return None


def export_tool(name: str, tool: OtherTool) -> list[Tool] | None:
    is_unset = all(is_void(value) and value != {} for value in tool.data.values())
    return [] if is_unset else None
