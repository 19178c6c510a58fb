"""Chat's own parts and tools, for other providers."""

from typing import Any

from ...model import Tool
from ..openai.exports import free_text_tool
from ..wire.values import Wire


def export_block(name: str, part: Wire) -> list[Any] | None:
    """Mistral's `reference` only numbers the sources of the text beside it."""
    return [] if name in ("thinking", "reference") else None


def export_tool(name: str, tool: Wire) -> list[Tool] | None:
    return free_text_tool(tool.get("custom"))
