"""Responses tools and settings, both ways."""

from ...model import Conversation, FunctionTool, OtherTool, Settings, Tool
from ..openai.settings import (
    read_openai_choice,
    read_openai_format,
    write_openai_choice,
    write_openai_format,
)
from ..wire.extras import present
from ..wire.reading import Unread, need
from ..wire.schemas import are_closed, have_no_optional_key, object_schemas
from ..wire.settings import (
    SamplingKeys,
    keys_of_function,
    read_function,
    read_sampling,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .hints import EXTRAS

_SAMPLING = SamplingKeys("max_output_tokens", "temperature", "top_p", None)
# Required by the SDK's types. An absent `strict` means false elsewhere, but true here.
_TOOL_DEFAULTS = {"parameters": None, "strict": False}


def read_tool(wire: Wire) -> Tool:
    kind = need(wire, "type", str)
    if kind != "function":
        return EXTRAS.read_other(OtherTool, kind, Unread(wire, "type"))
    tool = read_function(wire, "parameters")
    taken = ["type", *keys_of_function(tool, "parameters")]
    if absent := [key for key in _TOOL_DEFAULTS if key not in wire]:
        EXTRAS.set_hint(tool, "$absent", absent)
        if "strict" in absent and _is_strict_anyway(tool):
            tool.strict = True
    return tool if len(wire) == len(taken) else EXTRAS.keep(tool, Unread(wire, *taken))


def _is_strict_anyway(tool: FunctionTool) -> bool:
    """Whether the server enforces the schema when `strict` is absent."""
    schema = tool.parameters
    found = object_schemas(schema) if schema else []
    return bool(schema) and are_closed(found) and have_no_optional_key(found)


def write_tool(tool: Tool) -> Wire:
    if not isinstance(tool, FunctionTool):
        return EXTRAS.restore(EXTRAS.write_other(tool), tool)
    wire = EXTRAS.restore({"type": "function", **write_function(tool, "parameters")}, tool)
    absent = EXTRAS.get(tool, "$absent") or ()
    for key, default in _TOOL_DEFAULTS.items():
        if key not in absent:
            wire.setdefault(key, default)
    if "strict" in absent and tool.strict and _is_strict_anyway(tool):
        del wire["strict"]
    return wire


def read_settings(rest: Unread) -> Settings:
    rest.take("model", str)
    settings = read_sampling(rest, _SAMPLING)
    settings.parallel_tool_calls = rest.take("parallel_tool_calls", bool)
    if "text" in rest:
        settings.response_format = read_openai_format(rest.enter("text"), "format", nested=False)
    read_openai_choice(rest, settings, nested=False)
    return settings


def write_settings(conversation: Conversation) -> Wire:
    settings = conversation.settings or Settings()
    body = present(
        model=settings.model,
        tool_choice=write_openai_choice(settings, nested=False),
        parallel_tool_calls=settings.parallel_tool_calls,
    )
    if settings.response_format:
        body["text"] = {"format": write_openai_format(settings.response_format, nested=False)}
    return write_sampling(settings, _SAMPLING, body)
