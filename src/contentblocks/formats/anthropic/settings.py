"""Anthropic's tools and settings, both ways."""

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
from ..wire.extras import present
from ..wire.marks import CACHE_CONTROL, finish, read_other
from ..wire.reading import Unread, maybe, need
from ..wire.settings import (
    SamplingKeys,
    keys_of_function,
    read_function,
    read_sampling,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .blocks import keep_rest
from .hints import EXTRAS

_SAMPLING = SamplingKeys("max_tokens", "temperature", "top_p", "stop_sequences")
_CHOICES: dict[Any, Any] = {"auto": "auto", "any": "required", "none": "none"}
_WIRE_CHOICES = {choice: word for word, choice in _CHOICES.items()}


def read_tool(wire: Wire) -> Any:
    kind = maybe(wire, "type", str)
    if kind not in (None, "custom"):
        return read_other(OtherTool, kind or "", wire, CACHE_CONTROL, EXTRAS)
    tool = read_function(wire, "input_schema")
    taken = keys_of_function(tool, "input_schema")
    return tool if len(wire) == len(taken) else keep_rest(tool, Unread(wire, *taken))


def write_tool(tool: Tool) -> Wire:
    if isinstance(tool, FunctionTool):
        return finish(write_function(tool, "input_schema"), tool, CACHE_CONTROL, EXTRAS)
    return finish(EXTRAS.write_other(tool), tool, CACHE_CONTROL, EXTRAS)


def read_settings(rest: Unread, conversation: Conversation) -> Settings:
    rest.take("model", str)
    settings = read_sampling(rest, _SAMPLING)
    if choice := maybe(rest.source, "tool_choice", dict):
        _read_choice(choice, rest, settings)
    if "output_config" in rest:
        settings.response_format = _read_format(rest.enter("output_config"), "format")
    if settings.response_format is None and "output_format" in rest:
        settings.response_format = _read_format(rest, "output_format")
        EXTRAS.set_hint(conversation, "$output_format")
    return settings


def _read_choice(choice: Wire, rest: Unread, settings: Settings) -> None:
    kind = need(choice, "type", str)
    if kind == "tool":
        settings.tool_choice = NamedTool(need(choice, "name", str))
        fields = rest.enter("tool_choice", "type", "name")
    elif kind in _CHOICES:
        settings.tool_choice = _CHOICES[kind]
        fields = rest.enter("tool_choice", "type")
    else:
        return
    if kind != "none" and (serial := fields.take("disable_parallel_tool_use", bool)) is not None:
        settings.parallel_tool_calls = not serial


def _read_format(holder: Unread, key: str) -> ResponseFormat | None:
    given = maybe(holder.source, key, dict)
    if not given or given.get("type") != "json_schema" or given.get("schema") is None:
        return None
    return ResponseFormat("json", holder.enter(key, "type").take_schema("schema"), strict=True)


def write_settings(conversation: Conversation) -> Wire:
    settings = conversation.settings or Settings()
    body = write_sampling(settings, _SAMPLING, present(model=settings.model))
    if settings.tool_choice is not None or settings.parallel_tool_calls is False:
        body["tool_choice"] = _write_choice(settings)
    wanted = settings.response_format
    if wanted and wanted.type == "json":
        output_format = {"type": "json_schema", "schema": wanted.schema}
        if EXTRAS.get(conversation, "$output_format"):
            body["output_format"] = output_format
        else:
            body["output_config"] = {"format": output_format}
    return body


def _write_choice(settings: Settings) -> Wire:
    choice = settings.tool_choice or "auto"
    wire: Wire = (
        {"type": "tool", "name": choice.name}
        if isinstance(choice, NamedTool)
        else {"type": _WIRE_CHOICES[choice]}
    )
    if settings.parallel_tool_calls is not None and choice != "none":
        wire["disable_parallel_tool_use"] = not settings.parallel_tool_calls
    return wire
