"""Converse's tools and settings, both ways."""

from typing import Any

from ...model import (
    Conversation,
    FunctionTool,
    NamedTool,
    OtherTool,
    ResponseFormat,
    Settings,
    Tool,
)
from ..wire.arguments import compact, parse
from ..wire.extras import present
from ..wire.reading import Unread, need
from ..wire.settings import (
    SamplingKeys,
    read_sampling,
    take_function,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .blocks import read_entries, write_entries, write_other
from .hints import EXTRAS
from .schema_layout import laid_out, layout_of
from .target import Bedrock

_SAMPLING = SamplingKeys("maxTokens", "temperature", "topP", "stopSequences")


def read_tools(rest: Unread, target: Bedrock) -> list[Tool]:
    entries = rest.enter("toolConfig").take_objects("tools")
    return read_entries(entries, {"toolSpec": _read_tool}, OtherTool, target)


def _read_tool(rest: Unread, key: str, target: Bedrock) -> FunctionTool:
    need(need(rest.source, key, dict), "name", str)
    tool = take_function(rest.enter(key), None)
    tool.parameters = rest.enter(key).enter("inputSchema").take_schema("json")
    return EXTRAS.set_hint(tool, "$strict") if tool.strict is False else tool


def _write_tool(tool: FunctionTool) -> Wire:
    # Models without strict tools refuse the key, even as false.
    spec = write_function(tool, None, strict=bool(tool.strict or EXTRAS.get(tool, "$strict")))
    if tool.parameters is not None:
        spec["inputSchema"] = {"json": tool.parameters}
    return {"toolSpec": spec}


def read_settings(rest: Unread, conversation: Conversation) -> Settings:
    if rest.take("modelId", str) is not None:
        EXTRAS.set_hint(conversation, "$model_in_body")
    settings = read_sampling(rest.enter("inferenceConfig"), _SAMPLING)
    choice = rest.enter("toolConfig").enter("toolChoice")
    if (name := choice.enter("tool").take("name", str)) is not None:
        settings.tool_choice = NamedTool(name)
    elif choice in ({"auto": {}}, {"any": {}}):
        settings.tool_choice = "auto" if choice.popitem()[0] == "auto" else "required"
    if "outputConfig" in rest:
        settings.response_format = _read_format(rest.enter("outputConfig"), conversation)
    return settings


def _read_format(config: Unread, conversation: Conversation) -> ResponseFormat | None:
    text_format = config.enter("textFormat")
    fields = text_format.enter("structure").enter("jsonSchema")
    text = fields.get("schema")
    schema, spelling = parse(text) if type(text) is str and text else (None, None)
    if text_format.get("type") != "json_schema" or type(schema) is not dict:
        return None
    if spelling != text:
        if (layout := layout_of(str(text), schema)) is None:
            return None
        EXTRAS.set_hint(conversation, "$schema_layout", layout)
    del text_format["type"], fields["schema"]
    return ResponseFormat(
        "json", schema, fields.take("name", str), fields.take("description", str), True
    )


def write_settings(conversation: Conversation) -> Wire:
    settings = conversation.settings or Settings()
    body = present(modelId=settings.model if EXTRAS.get(conversation, "$model_in_body") else None)
    if config := write_sampling(settings, _SAMPLING, {}):
        body["inferenceConfig"] = config
    writers: Any = {FunctionTool: _write_tool, OtherTool: write_other}
    tools = write_entries(conversation.tools or [], writers)
    if config := present(tools=tools or None, toolChoice=_write_choice(settings.tool_choice)):
        body["toolConfig"] = config
    wanted = settings.response_format
    if wanted and wanted.type == "json":
        text = EXTRAS.get(conversation, "$schema_text")
        if text is None or parse(text)[1] != compact(wanted.schema):
            text = laid_out(wanted.schema, EXTRAS.get(conversation, "$schema_layout") or "")
        fields = present(schema=text, name=wanted.name, description=wanted.description)
        text_format = {"type": "json_schema", "structure": {"jsonSchema": fields}}
        body["outputConfig"] = {"textFormat": text_format}
    return body


def _write_choice(choice: Any) -> Wire | None:
    if isinstance(choice, NamedTool):
        return {"tool": {"name": choice.name}}
    return choice and {"any" if choice == "required" else "auto": {}}
