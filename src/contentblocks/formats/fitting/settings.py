"""Request settings. One that limits the model keeps its meaning or is reported as lost."""

from typing import Any

from ...model import Conversation, FunctionTool, NamedTool, ResponseFormat, Settings
from ..wire.schemas import closed, is_closed
from . import rules
from .calls import fit_tool_name
from .fit import Fit
from .rules import Rule
from .tools import enforceable


def fit_settings(conversation: Conversation, settings: Settings, fit: Fit) -> None:
    """Edits `settings`, which is the pass's own copy."""
    if settings.temperature is not None or settings.top_p is not None:
        _fit_sampling(settings, fit)
    least = fit.target.least_tokens
    if settings.max_tokens is not None and settings.max_tokens < least:
        change_setting(settings, "max_tokens", least, rules.LEAST_TOKENS, fit, limit=least)
    if settings.stop:
        _fit_stops(settings, settings.stop, fit)
    if settings.response_format:
        _fit_response_format(settings, settings.response_format, fit)
    if conversation.tools:
        _fit_tool_policy(conversation, settings, fit)
    policy = (settings.tool_choice, settings.allowed_tools, settings.parallel_tool_calls)
    if not conversation.tools and policy != (None, None, None):
        for name in ("tool_choice", "allowed_tools", "parallel_tool_calls"):
            if getattr(settings, name) is not None:
                change_setting(settings, name, None, rules.IDLE_SETTING, fit)


def change_setting(
    settings: Settings, name: str, value: Any, rule: Rule, fit: Fit, **details: Any
) -> bool:
    if mend := fit.breaks(rule, fit.original, f"/settings/{name}", **details):
        setattr(settings, name, value)
    return mend


def _fit_stops(settings: Settings, stops: list[str], fit: Fit) -> None:
    target = fit.target
    if "" in stops:
        stops = [stop for stop in stops if stop]
        change_setting(settings, "stop", stops, rules.EMPTY_STOP, fit)
    taken = [stop for stop in stops if target.blank_stops or not stop.isspace()][: target.max_stops]
    if taken != stops:
        change_setting(settings, "stop", taken, rules.LOST_SETTING, fit)


def _fit_sampling(settings: Settings, fit: Fit) -> None:
    sampling, limit = fit.target.facts.sampling, fit.target.max_temperature
    temperature = settings.temperature
    if settings.top_p is not None and sampling != "free":
        if sampling == "fixed" or temperature is not None:
            change_setting(settings, "top_p", None, rules.SAMPLING, fit)
    if temperature is None:
        return
    if sampling == "fixed" and temperature != 1:
        change_setting(settings, "temperature", None, rules.SAMPLING, fit)
    elif not 0 <= temperature <= limit:
        nearest = min(max(temperature, 0), limit)
        change_setting(settings, "temperature", nearest, rules.TEMPERATURE, fit, limit=limit)


def _fit_response_format(settings: Settings, wanted: ResponseFormat, fit: Fit) -> None:
    target, field = fit.target, "/settings/response_format"
    if wanted.type == "text":
        return
    schema, strict = wanted.schema, wanted.strict
    must_close = schema is not None and target.closes_response_schema and not is_closed(schema)
    closed_schema = closed(schema) if must_close and schema is not None else None
    if not target.takes_response_format(wanted) or (must_close and closed_schema is None):
        change_setting(settings, "response_format", None, rules.LOST_SETTING, fit)
        return
    if must_close and fit.breaks(rules.CLOSED_SCHEMA, fit.original, field):
        schema = closed_schema
    if strict and schema is not None and target.strict_requires_all:
        schema, strict = enforceable(schema, fit.original, field, fit)
    if wanted.description and not target.names_response_format:
        fit.breaks(rules.FIELD, fit.original, field + "/description")
    settings.response_format = fit.edit(wanted, schema=schema, strict=strict)


def _fit_tool_policy(conversation: Conversation, settings: Settings, fit: Fit) -> None:
    target, choice = fit.target, settings.tool_choice
    if isinstance(choice, NamedTool):
        name = fit_tool_name(choice.name, fit.original, fit, "/settings/tool_choice")
        settings.tool_choice = NamedTool(name)
        if name not in map(_name_of, conversation.tools or ()):
            change_setting(settings, "tool_choice", None, rules.LOST_SETTING, fit)
    if settings.tool_choice not in (None, "auto", "none") and not target.forces_tools:
        if change_setting(settings, "tool_choice", None, rules.LOST_SETTING, fit):
            if isinstance(choice, NamedTool):  # the other tools stay ruled out
                settings.allowed_tools = [choice.name]
    if choice == "none" and not target.has_choice_none:
        if change_setting(settings, "tool_choice", None, rules.NARROWED_TOOLS, fit):
            conversation.tools = None
            return
    if settings.allowed_tools is not None:
        _fit_allowed_tools(conversation, settings, settings.allowed_tools, fit)
    if settings.parallel_tool_calls is False and not target.has_serial_calls and choice != "none":
        change_setting(settings, "parallel_tool_calls", None, rules.LOST_SETTING, fit)


def _fit_allowed_tools(
    conversation: Conversation, settings: Settings, given: list[str], fit: Fit
) -> None:
    names = [fit_tool_name(name, fit.original, fit, "/settings/allowed_tools") for name in given]
    settings.allowed_tools = names
    if names and fit.target.has_allowed_tools:
        return
    if change_setting(settings, "allowed_tools", None, rules.NARROWED_TOOLS, fit):
        allowed = set(names)
        conversation.tools = [
            tool for tool in conversation.tools or () if _name_of(tool) in allowed
        ]


def _name_of(tool: Any) -> Any:
    name = tool.name if type(tool) is FunctionTool else tool.data.get("name")
    return name if type(name) is str else None
