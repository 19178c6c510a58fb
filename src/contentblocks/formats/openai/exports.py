"""OpenAI's custom tools, for other providers."""

from typing import Any

from ...model import FunctionTool, Tool
from ..wire.steps import take


def free_text_tool(fields: Any) -> list[Tool] | None:
    """A custom tool as a function of one string, which is how its calls are sent elsewhere."""
    if type(fields) is not dict or not isinstance(fields.get("name"), str):
        return None
    syntax, description = take(fields, "format", "description")
    if syntax not in (None, {"type": "text"}) or not isinstance(description, str | None):
        return None  # the model would miss its grammar
    schema = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}
    return [FunctionTool(fields.pop("name"), description, schema)]
