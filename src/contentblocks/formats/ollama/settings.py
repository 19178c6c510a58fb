"""Ollama's tools and settings, both ways."""

from ...model import (
    Conversation,
    FunctionTool,
    OtherTool,
    ResponseFormat,
    Settings,
    Tool,
)
from ..wire.extras import present
from ..wire.reading import Unread, maybe, need
from ..wire.settings import (
    SamplingKeys,
    read_sampling,
    take_function,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .hints import EXTRAS

_SAMPLING = SamplingKeys("num_predict", "temperature", "top_p", "stop")


def read_tool(wire: Wire) -> Tool:
    kind, rest = maybe(wire, "type", str), Unread(wire)
    if kind and kind != "function" and "function" not in wire:
        return EXTRAS.read_other(OtherTool, kind, Unread(wire, "type"))
    need(need(wire, "function", dict), "name", str)
    tool = take_function(rest.enter("function"), "parameters", strict=False)
    if kind == "function":
        del rest["type"]
    else:
        EXTRAS.set_hint(tool, "$no_type")
    return EXTRAS.keep(tool, rest)


def write_tool(tool: Tool) -> Wire:
    if not isinstance(tool, FunctionTool):
        return EXTRAS.restore(EXTRAS.write_other(tool), tool)
    wire: Wire = {} if EXTRAS.get(tool, "$no_type") else {"type": "function"}
    wire["function"] = write_function(tool, "parameters", strict=False)
    return EXTRAS.restore(wire, tool)


def read_settings(rest: Unread) -> Settings:
    rest.take("model", str)
    settings = read_sampling(rest.enter("options"), _SAMPLING)
    if rest.get("format") == "json":
        del rest["format"]
        settings.response_format = ResponseFormat("json")
    elif type(rest.get("format")) is dict:
        settings.response_format = ResponseFormat("json", rest.take_schema("format"), strict=True)
    return settings


def write_settings(conversation: Conversation) -> Wire:
    settings = conversation.settings or Settings()
    body = present(model=settings.model, options=write_sampling(settings, _SAMPLING, {}) or None)
    wanted = settings.response_format
    if wanted and wanted.type == "json":
        body["format"] = "json" if wanted.schema is None else wanted.schema
    return body
