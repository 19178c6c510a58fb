"""Gemini's own parts and tools, for other providers."""

from typing import Any

from ...model import ContentBlock, Tool
from ..wire.exports import all_or_none, exported_call, exported_result
from ..wire.values import Wire, is_void, without_voids
from .spelling import snake

_CODE = "code_execution"


def export_block(name: str, part: Wire) -> list[ContentBlock] | None:
    fields = part.get(name) or part.get(snake(name))
    if type(fields) is not dict:
        return [] if without_voids(part).keys() <= {"thought"} else None
    # Ids are optional, and without them results pair with calls in order.
    is_code = name in ("executableCode", "codeExecutionResult")
    call_id = _take(fields, "id") or (_CODE if is_code else "tool")
    if name == "executableCode":
        code = {key: _take(fields, key) for key in ("language", "code")}
        return all_or_none(exported_call(call_id, _CODE, without_voids(code)))
    if name == "codeExecutionResult":
        outcome = _take(fields, "outcome")
        failed = outcome not in (None, "OUTCOME_OK", 1)
        return all_or_none(exported_result(call_id, _take(fields, "output") or outcome, failed))
    kind, tool = _take(fields, "toolType"), _take(fields, "toolName") or _take(fields, "name")
    if name == "toolCall":
        return all_or_none(
            exported_call(call_id, tool or str(kind or "tool").lower(), _take(fields, "args"))
        )
    if name in ("toolResponse", "functionResponse") and not fields.get("parts"):
        return all_or_none(exported_result(call_id, _take(fields, "response"), False))
    return None


def _take(fields: Wire, name: str) -> Any:
    return fields.pop(name if name in fields else snake(name), None)


def export_tool(name: str, tool: Wire) -> list[Tool] | None:
    is_unset = all(is_void(value) and value != {} for value in tool.values())
    return [] if is_unset else None
