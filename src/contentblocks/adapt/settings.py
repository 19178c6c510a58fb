"""Request settings. One that limits the model keeps its meaning or is reported as lost."""

from typing import Any

from ..formats.wire.values import Number, Wire
from ..model import Conversation, NamedTool, OtherTool, ResponseFormat, Settings, Tool
from . import rules
from .rules import Rule
from .state import Adaptation
from .texts import has_surrogate, with_whole_characters
from .tools import adapt_tool_name, fit_schema


def adapt_settings(conversation: Conversation, settings: Settings, state: Adaptation) -> None:
    """Edits `settings`, which is the pass's own copy."""
    if settings.temperature is not None or settings.top_p is not None:
        _adapt_sampling(settings, state)
    least = state.target.least_tokens
    if settings.max_tokens is not None and settings.max_tokens < least:
        change_setting(settings, "max_tokens", least, rules.LEAST_TOKENS, state, limit=least)
    most = state.target.facts.max_output_tokens
    if most and settings.max_tokens and settings.max_tokens > most:
        change_setting(settings, "max_tokens", most, rules.MOST_TOKENS, state, limit=most)
    if settings.stop:
        _adapt_stops(settings, settings.stop, state)
    if settings.response_format:
        _adapt_response_format(settings, settings.response_format, state)
    policy = (settings.tool_choice, settings.allowed_tools, settings.parallel_tool_calls)
    if policy == (None, None, None):
        return
    if conversation.tools:
        _adapt_tool_policy(conversation, settings, state)
    if not conversation.tools:
        for name in rules.TOOL_POLICY:
            if getattr(settings, name) is not None:
                change_setting(settings, name, None, rules.IDLE_SETTING, state)


def list_tools_and_settings(state: Adaptation) -> None:
    """For a target that has no settings."""
    original = state.original
    if original.tools and not state.target.has_tools:
        state.breaks(rules.NOT_STORED, original, "/tools")
    read_with = state.target.extras.get(original, "$model")
    for name, value in (original.settings.to_dict() if original.settings else {}).items():
        if (name, value) != ("model", read_with):
            state.breaks(rules.NOT_STORED, original, f"/settings/{name}")


def change_setting(
    settings: Settings, name: str, value: Any, rule: Rule, state: Adaptation, **details: Any
) -> bool:
    if mend := state.breaks(rule, state.original, f"/settings/{name}", **details):
        setattr(settings, name, value)
    return mend


def _adapt_stops(settings: Settings, stops: list[str], state: Adaptation) -> None:
    target = state.target
    if has_surrogate(stops):
        stops = with_whole_characters(stops)
        change_setting(settings, "stop", stops, rules.SURROGATE, state)
    if "" in stops:
        stops = [stop for stop in stops if stop]
        change_setting(settings, "stop", stops, rules.EMPTY_STOP, state)
    taken = [stop for stop in stops if target.blank_stops or not stop.isspace()][: target.max_stops]
    if taken != stops:
        change_setting(settings, "stop", taken, rules.LOST_SETTING, state)


def _adapt_sampling(settings: Settings, state: Adaptation) -> None:
    sampling, limit = state.target.facts.sampling, state.target.max_temperature
    temperature: Number = settings.temperature
    takes_top_p = sampling in ("free", "without-reasoning") or (
        sampling != "fixed" and temperature is None
    )
    if settings.top_p is not None and not takes_top_p:
        change_setting(settings, "top_p", None, rules.SAMPLING, state)
    if temperature is None:
        return
    if sampling == "fixed" and temperature != 1:
        change_setting(settings, "temperature", None, rules.SAMPLING, state)
    elif not 0 <= temperature <= limit:
        nearest = 0 if temperature < 0 else limit
        change_setting(settings, "temperature", nearest, rules.TEMPERATURE, state, limit=limit)


def _adapt_response_format(settings: Settings, wanted: ResponseFormat, state: Adaptation) -> None:
    target, field = state.target, "/settings/response_format"
    if wanted.type == "text" and not target.has_text_format:
        state.breaks(rules.DEFAULT_SETTING, state.original, field)
    if wanted.type == "text":
        _list_unsent(wanted, ("schema", "name", "description", "strict"), state)
        return
    if has_surrogate(wanted.description) and state.breaks(rules.SURROGATE, state.original, field):
        wanted = state.edit(wanted, description=with_whole_characters(wanted.description))
    schema, strict = wanted.schema, wanted.strict
    if not target.takes_response_format(wanted):
        change_setting(settings, "response_format", None, rules.LOST_SETTING, state)
        return
    if schema is not None:
        dialects = target.dialects and (target.dialects.response, target.dialects.strict_response)
        fit = fit_schema(schema, strict, dialects, state.original, field, state)
        if fit is None:
            settings.response_format = None
            return
        schema, strict, _ = fit
    if schema is None:
        _list_unsent(wanted, ("name", "strict"), state)
    elif not target.names_response_format:
        _list_unsent(wanted, ("name",), state)
    if wanted.description and (schema is None or not target.describes_response_format):
        schema = _described(schema, wanted.description, state)
    settings.response_format = state.edit(wanted, schema=schema, strict=strict)


def _list_unsent(wanted: ResponseFormat, names: tuple[str, ...], state: Adaptation) -> None:
    for name in names:
        if getattr(wanted, name) is not None:
            state.breaks(rules.FIELD, state.original, f"/settings/response_format/{name}")


def _described(schema: Wire | None, description: str, state: Adaptation) -> Wire | None:
    """The model reads a description, so it has to reach it in some way."""
    field = "/settings/response_format/description"
    if schema is None:
        state.breaks(rules.LOST_SETTING, state.original, field)
        return None
    own = schema.get("description")
    if own == description or not state.breaks(rules.DESCRIPTION_IN_SCHEMA, state.original, field):
        return schema
    return schema | {"description": f"{description}\n\n{own}" if own else description}


def _adapt_tool_policy(conversation: Conversation, settings: Settings, state: Adaptation) -> None:
    target, choice = state.target, settings.tool_choice
    if isinstance(choice, NamedTool):
        name = adapt_tool_name(choice.name, state.original, state, "/settings/tool_choice")
        settings.tool_choice = NamedTool(name)
        if name not in map(_name_of, conversation.tools or ()):
            change_setting(settings, "tool_choice", None, rules.LOST_SETTING, state)
    if settings.tool_choice not in (None, "auto", "none") and not target.forces_tools:
        is_lost = change_setting(settings, "tool_choice", None, rules.LOST_SETTING, state)
        if is_lost and isinstance(choice, NamedTool):  # the other tools stay ruled out
            settings.allowed_tools = [choice.name]
    if choice == "auto" and not target.has_choice_auto:
        state.breaks(rules.DEFAULT_SETTING, state.original, "/settings/tool_choice")
    if (
        choice == "none"
        and not target.has_choice_none
        and change_setting(settings, "tool_choice", None, rules.NARROWED_TOOLS, state)
    ):
        conversation.tools = None
        return
    if settings.allowed_tools is not None:
        _adapt_allowed_tools(conversation, settings, settings.allowed_tools, state)
    if settings.parallel_tool_calls is False and not target.has_serial_calls and choice != "none":
        change_setting(settings, "parallel_tool_calls", None, rules.LOST_SETTING, state)
    elif settings.parallel_tool_calls is not None and not target.has_serial_calls:
        state.breaks(rules.DEFAULT_SETTING, state.original, "/settings/parallel_tool_calls")


def _adapt_allowed_tools(
    conversation: Conversation, settings: Settings, given: list[str], state: Adaptation
) -> None:
    names = [
        adapt_tool_name(name, state.original, state, "/settings/allowed_tools") for name in given
    ]
    settings.allowed_tools = names
    if names and state.target.has_allowed_tools:
        return
    if change_setting(settings, "allowed_tools", None, rules.NARROWED_TOOLS, state):
        allowed = set(names)
        conversation.tools = [
            tool for tool in conversation.tools or () if _name_of(tool) in allowed
        ]


def _name_of(tool: Tool) -> Any:
    name = tool.data.get("name") if type(tool) is OtherTool else getattr(tool, "name", None)
    return name if type(name) is str else None
