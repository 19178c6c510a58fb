"""OpenAI's custom tools, for other providers."""

from typing import Any

from ...model import FunctionTool, Tool


def free_text_tool(fields: Any) -> list[Tool] | None:
    """A custom tool as a function of one string, which is how its calls are sent elsewhere."""
    if type(fields) is not dict or not isinstance(fields.get("name"), str):
        return None
    syntax, description = fields.get("format"), fields.pop("description", None)
    if not isinstance(description, str | None):
        return None
    if syntax in (None, {"type": "text"}):
        fields.pop("format", None)
    elif grammar := _grammar_in(syntax):  # The key stays, to be listed: nothing enforces it.
        description = "\n\n".join(filter(None, [description, grammar]))
    else:
        return None
    schema = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}
    return [FunctionTool(fields.pop("name"), description, schema)]


def _grammar_in(syntax: Any) -> str | None:
    match syntax:
        case {"grammar": {"syntax": str(name), "definition": str(rules)}} | {
            "syntax": str(name),
            "definition": str(rules),
        }:
            return f"`input` must match this {name} grammar:\n{rules}"
    return None
