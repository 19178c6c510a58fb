"""Tool definitions and settings, which the formats spell alike but for their keys."""

from typing import NamedTuple

from ...model import FunctionTool, Settings
from .reading import Unread, need
from .values import Wire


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
        settings.temperature = rest.take(keys.temperature, float)
    if keys.top_p in rest:
        settings.top_p = rest.take(keys.top_p, float)
    if keys.stop and keys.stop in rest:
        settings.stop = rest.take_strings(keys.stop)
    return settings


def write_sampling(settings: Settings, keys: SamplingKeys, wire: Wire) -> Wire:
    if settings.max_tokens is not None:
        wire[keys.max_tokens] = settings.max_tokens
    if settings.temperature is not None:
        wire[keys.temperature] = settings.temperature
    if settings.top_p is not None:
        wire[keys.top_p] = settings.top_p
    if settings.stop and keys.stop:
        wire[keys.stop] = list(settings.stop)
    return wire


def read_function(rest: Unread, schema_key: str | None, *, strict: bool = True) -> FunctionTool:
    name = need(rest.source, "name", str)
    del rest["name"]
    return FunctionTool(
        name,
        rest.take("description", str),
        rest.take_schema(schema_key) if schema_key else None,
        rest.take("strict", bool) if strict else None,
    )


def write_function(tool: FunctionTool, schema_key: str | None, *, strict: bool = True) -> Wire:
    wire: Wire = {"name": tool.name}
    if tool.description is not None:
        wire["description"] = tool.description
    if tool.parameters is not None and schema_key:
        wire[schema_key] = tool.parameters
    if strict and tool.strict is not None:
        wire["strict"] = tool.strict
    return wire
