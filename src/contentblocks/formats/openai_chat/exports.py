"""Chat's own parts and tools, for other providers."""

from typing import Any

from ...model import OtherBlock, OtherTool, Tool
from ..openai.exports import free_text_tool


def export_block(name: str, block: OtherBlock) -> list[Any] | None:
    """Mistral's `reference` only numbers the sources of the text beside it."""
    return [] if name in ("thinking", "reference") else None


def export_tool(name: str, tool: OtherTool) -> list[Tool] | None:
    return free_text_tool(tool.data.get("custom"))
