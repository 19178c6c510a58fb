"""Tool definitions and settings, which the formats spell alike but for their keys."""

from typing import NamedTuple

from ...model import FunctionTool, Settings
from .reading import Unread, maybe, need, payload
from .values import Number, Wire


class SamplingKeys(NamedTuple):
    max_tokens: str
    temperature: str
    top_p: str
    stop: str | None


def read_sampling(rest: Unread, keys: SamplingKeys) -> Settings:
    settings = Settings()
    if keys.max_tokens in rest:
        settings.max_tokens = rest.take_count(keys.max_tokens)
    if keys.temperature in rest:
        settings.temperature = rest.take_number(keys.temperature)
    if keys.top_p in rest:
        settings.top_p = rest.take_number(keys.top_p)
    if keys.stop and keys.stop in rest:
        settings.stop = rest.take_strings(keys.stop)
    return settings


def write_sampling(settings: Settings, keys: SamplingKeys, wire: Wire) -> Wire:
    if settings.max_tokens is not None:
        wire[keys.max_tokens] = settings.max_tokens
    temperature: Number = settings.temperature
    if temperature is not None:
        wire[keys.temperature] = temperature
    top_p: Number = settings.top_p
    if top_p is not None:
        wire[keys.top_p] = top_p
    if settings.stop and keys.stop:
        wire[keys.stop] = list(settings.stop)
    return wire


def read_function(wire: Wire, schema_key: str | None, *, strict: bool = True) -> FunctionTool:
    tool = FunctionTool(need(wire, "name", str), maybe(wire, "description", str))
    if schema_key and maybe(wire, schema_key, dict) is not None:
        tool.parameters = payload(wire, schema_key)
    if strict and "strict" in wire:
        tool.strict = maybe(wire, "strict", bool)
    return tool


def keys_of_function(tool: FunctionTool, schema_key: str | None) -> list[str]:
    """Those that `read_function` has read."""
    keys = ["name"]
    if tool.description is not None:
        keys.append("description")
    if schema_key and tool.parameters is not None:
        keys.append(schema_key)
    if tool.strict is not None:
        keys.append("strict")
    return keys


def take_function(rest: Unread, schema_key: str | None, *, strict: bool = True) -> FunctionTool:
    tool = read_function(rest.source, schema_key, strict=strict)
    for key in keys_of_function(tool, schema_key):
        del rest[key]
    return tool


def write_function(tool: FunctionTool, schema_key: str | None, *, strict: bool = True) -> Wire:
    wire: Wire = {"name": tool.name}
    if tool.description is not None:
        wire["description"] = tool.description
    if tool.parameters is not None and schema_key:
        wire[schema_key] = tool.parameters
    if strict and tool.strict is not None:
        wire["strict"] = tool.strict
    return wire
