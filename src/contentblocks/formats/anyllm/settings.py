"""The tools and settings of anyllm's request record, both ways."""

from typing import Any

from ...model import Conversation, FunctionTool, NamedTool, ResponseFormat, Settings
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

_SAMPLING = SamplingKeys("max_tokens", "temperature", "top_p", "stop")
_CHOICES: dict[Any, Any] = {"auto": "auto", "disabled": "none", "required": "required"}
_WIRE_CHOICES = {choice: word for word, choice in _CHOICES.items()}


def read_tool(wire: Wire) -> FunctionTool:
    rest = Unread(wire)
    return EXTRAS.keep(take_function(rest, "parameters", strict=False), rest)


def read_settings(rest: Unread) -> Settings:
    rest.take("model", str)
    settings = read_sampling(rest, _SAMPLING)
    settings.parallel_tool_calls = rest.take("parallel_tool_calls", bool)
    settings.tool_choice = _read_choice(rest)
    settings.response_format = _read_format(rest)
    return settings


def _read_choice(rest: Unread) -> Any:
    given = rest.get("tool_choice")
    if type(given) is dict and maybe(given, "specific", dict) is not None:
        name = need(given["specific"], "name", str)
        rest.enter("tool_choice").enter("specific", "name")
        return NamedTool(name)
    return _CHOICES[rest.pop("tool_choice")] if given in tuple(_CHOICES) else None


def _read_format(rest: Unread) -> ResponseFormat | None:
    given = rest.get("response_format")
    if given in ("text", "json"):
        return ResponseFormat(rest.pop("response_format"))
    if type(given) is not dict or maybe(given, "json_schema", dict) is None:
        return None
    need(given["json_schema"], "schema", dict)
    fields = rest.enter("response_format").enter("json_schema")
    schema, name = fields.take_schema("schema"), fields.take("name", str)
    return ResponseFormat("json", schema, name, strict=fields.take("strict", bool))


def write_settings(conversation: Conversation) -> Wire:
    settings = conversation.settings or Settings()
    tools: list[Any] = conversation.tools or []
    written = [EXTRAS.restore(write_function(t, "parameters", strict=False), t) for t in tools]
    choice = settings.tool_choice
    return write_sampling(settings, _SAMPLING, present(model=settings.model)) | present(
        tools=written or None,
        tool_choice=(
            {"specific": {"name": choice.name}}
            if isinstance(choice, NamedTool)
            else _WIRE_CHOICES.get(choice)
        ),
        parallel_tool_calls=settings.parallel_tool_calls,
        response_format=settings.response_format and _write_format(settings.response_format),
    )


def _write_format(wanted: ResponseFormat) -> Wire | str:
    if wanted.type == "text" or wanted.schema is None:
        return wanted.type
    fields = present(name=wanted.name, schema=wanted.schema, strict=wanted.strict)
    return {"json_schema": fields}
