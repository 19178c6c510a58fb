"""LangChain's own blocks, for other formats."""

from typing import Any

from ..wire.exports import all_or_none, exported_call, exported_result, take_values
from ..wire.values import Wire
from .keys import KEYS


def export_block(name: str, part: Wire) -> list[Any] | None:
    if name == "server_tool_call":
        return all_or_none(exported_call(*take_values(part, "id", "name", "args")))
    if name == "server_tool_result":
        call_id, output, status = take_values(part, "tool_call_id", "output", "status")
        return all_or_none(exported_result(call_id, output, status == "error", KEYS.opaque))
    return None
