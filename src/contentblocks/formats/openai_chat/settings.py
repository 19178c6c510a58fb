"""Chat's tools and settings, both ways."""

from typing import Any

from ...model import Conversation, FunctionTool, NamedTool, OtherTool, Settings, Tool
from ..openai.settings import (
    read_openai_choice,
    read_openai_format,
    write_openai_choice,
    write_openai_format,
)
from ..wire.extras import present
from ..wire.marks import finish
from ..wire.reading import Unread, maybe, need
from ..wire.settings import (
    SamplingKeys,
    keys_of_function,
    read_function,
    read_sampling,
    take_function,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .blocks import keep_rest, mark_spelling
from .hints import EXTRAS
from .target import Chat

_SAMPLING = {
    key: SamplingKeys(key, "temperature", "top_p", "stop")
    for key in ("max_tokens", "max_completion_tokens")
}


def read_tools(rest: Unread, target: Chat) -> list[Tool]:
    tools = [_read_tool(tool, target) for tool in rest.take_objects("tools")]
    for function in rest.take_objects("functions"):
        fields = Unread(function)
        tool = EXTRAS.keep(take_function(fields, "parameters"), fields)
        tools.append(EXTRAS.set_hint(tool, "$legacy"))
    return tools


def _read_tool(wire: Wire, target: Chat) -> Any:
    kind = maybe(wire, "type", str)
    if kind not in (None, "function"):
        return EXTRAS.read_other(OtherTool, kind or "", Unread(wire, "type"))
    function = need(wire, "function", dict)
    tool = read_function(function, "parameters")
    taken = keys_of_function(tool, "parameters")
    if kind and len(wire) == 2 and len(function) == len(taken):
        return tool
    rest = Unread(wire, "type") if kind else Unread(wire)
    rest.leave("function", taken)
    if kind is None:
        EXTRAS.set_hint(tool, "$no_type")
    return keep_rest(tool, rest, target)


def write_tools(tools: list[Tool], body: Wire, target: Chat) -> None:
    for tool in tools:
        key = "tools"
        if not isinstance(tool, FunctionTool):
            wire = EXTRAS.write_other(tool)
        else:
            wire = {"type": "function", "function": write_function(tool, "parameters")}
            if tool.provider_options and EXTRAS.get(tool, "$legacy"):
                key, wire = "functions", wire["function"]
            elif tool.provider_options and EXTRAS.get(tool, "$no_type"):
                del wire["type"]
        if tool.cache_control or tool.provider_options:
            finish(wire, tool, mark_spelling(tool, target), EXTRAS)
        body.setdefault(key, []).append(wire)


def read_settings(rest: Unread, conversation: Conversation, target: Chat) -> Settings:
    rest.take("model", str)
    limit_key = (
        "max_tokens" if rest.get("max_completion_tokens") is None else "max_completion_tokens"
    )
    stop = rest.pop("stop") if type(rest.get("stop")) is str else None
    settings = read_sampling(rest, _SAMPLING[limit_key])
    if settings.max_tokens is not None and limit_key != target.limit_key:
        note_for_model(conversation, "$limit_key", limit_key, target)
    if stop is not None:
        settings.stop = [stop]
        EXTRAS.set_hint(conversation, "$stop_string")
    settings.parallel_tool_calls = rest.take("parallel_tool_calls", bool)
    settings.response_format = read_openai_format(rest, "response_format", nested=True)
    read_openai_choice(rest, settings, nested=True)
    if settings.tool_choice is None:
        _read_other_choice(rest, settings, conversation)
    return settings


def note_for_model(conversation: Conversation, hint: str, value: Any, target: Chat) -> None:
    """Set a hint that holds only for the model that the request is read with."""
    EXTRAS.set_hint(conversation, hint, value)
    if target.model is not None:
        EXTRAS.set_hint(conversation, "$model", target.model)


def _read_other_choice(rest: Unread, settings: Settings, conversation: Conversation) -> None:
    legacy: Any = rest.get("function_call")
    if rest.get("tool_choice") == "any":  # Mistral's word
        del rest["tool_choice"]
        settings.tool_choice = "required"
        EXTRAS.set_hint(conversation, "$choice", "any")
    elif legacy in ("auto", "none") or (type(legacy) is dict and list(legacy) == ["name"]):
        choice: Any = NamedTool(need(legacy, "name", str)) if type(legacy) is dict else legacy
        settings.tool_choice = choice
        del rest["function_call"]
        EXTRAS.set_hint(conversation, "$choice", "legacy")


def write_settings(conversation: Conversation, target: Chat) -> Wire:
    settings = conversation.settings or Settings()
    limit_key = EXTRAS.get(conversation, "$limit_key")
    if limit_key is None or EXTRAS.get(conversation, "$model") != target.model:
        limit_key = target.limit_key
    body = write_sampling(settings, _SAMPLING[limit_key], present(model=settings.model))
    if settings.stop and len(settings.stop) == 1 and EXTRAS.get(conversation, "$stop_string"):
        body["stop"] = settings.stop[0]
    if settings.parallel_tool_calls is not None:
        body["parallel_tool_calls"] = settings.parallel_tool_calls
    if settings.response_format:
        body["response_format"] = write_openai_format(settings.response_format, nested=True)
    choice = write_openai_choice(settings, nested=True)
    spelling = EXTRAS.get(conversation, "$choice")
    if spelling == "legacy" and choice in ("auto", "none"):
        body["function_call"] = choice
    elif spelling == "legacy" and isinstance(settings.tool_choice, NamedTool):
        body["function_call"] = {"name": settings.tool_choice.name}
    elif choice is not None:
        body["tool_choice"] = "any" if (spelling, choice) == ("any", "required") else choice
    return body
