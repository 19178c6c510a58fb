"""Gemini's tools and settings, both ways."""

from collections.abc import Callable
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
from ..wire.extras import Node, present
from ..wire.reading import Unread, maybe, objects
from ..wire.settings import (
    SamplingKeys,
    read_sampling,
    take_function,
    write_function,
    write_sampling,
)
from ..wire.values import Wire
from .hints import EXTRAS
from .openapi import to_json_schema, to_openapi
from .spelling import Spelling, camel, listed, speller

_SAMPLING = SamplingKeys("maxOutputTokens", "temperature", "topP", "stopSequences")
_DECLARATIONS = "functionDeclarations"
_CHOICES: dict[str, Any] = {"AUTO": "auto", "VALIDATED": "auto", "ANY": "required", "NONE": "none"}
_CHOICES |= {"1": "auto", "2": "required", "3": "none"}
_RESPONSE_TYPES: dict[Any, Any] = {"application/json": "json", "text/plain": "text"}


def read_tools(rest: Unread, spelling: Spelling) -> list[Tool]:
    """Each entry of `tools` groups declarations and server tools. Hints note an unusual grouping."""
    if not rest.get("tools"):
        return []
    groups = spelling.objects(rest.source, "tools")
    del rest["tools"]
    tools: list[Tool] = []
    for group in groups:
        start = len(tools)
        for key in group:
            if camel(key) == _DECLARATIONS and group[key]:
                is_lone = type(group[key]) is dict
                first, *others = [group[key]] if is_lone else objects(group, key)
                # The writer spells the key of a whole group as the first declaration does.
                tools.append(_read_declaration(first, key))
                tools += [_read_declaration(wire, _DECLARATIONS) for wire in others]
                if is_lone:
                    EXTRAS.set_hint(tools[-1], "$lone", [key])
            else:
                tools.append(EXTRAS.read_other(OtherTool, camel(key), Unread.only(group, key)))
        if not group:
            tools.append(OtherTool(EXTRAS.prefix + "empty", {}))
        for index in range(max(start, 1), len(tools)):
            if _opens_group(tools[index - 1], tools[index]) != (index == start):
                EXTRAS.set_hint(tools[index], "$group", index == start)
    return tools


def _opens_group(previous: Tool, tool: Tool) -> bool:
    return not (type(previous) is type(tool) is FunctionTool)


def _read_declaration(wire: Wire, group_key: str) -> FunctionTool:
    rest, spelling = Unread(wire), Spelling()
    spelling.key({group_key: True}, _DECLARATIONS)
    tool = take_function(rest, None, strict=False)
    tool.parameters = _take_schema(rest, "parametersJsonSchema", "parameters", tool, spelling)
    return EXTRAS.keep(spelling.note(tool), rest)  # type: ignore[no-any-return]


def _take_schema(rest: Unread, new: str, old: str, node: Node, spelling: Spelling) -> Wire | None:
    """The schema under the `new` key, or else, converted, the one in the older dialect."""
    schema = rest.take_schema(spelling.key(rest, new))
    if schema is None and (schema := rest.take_schema(spelling.key(rest, old))) is not None:
        schema, steps = to_json_schema(schema)
        EXTRAS.set_hint(node, "$openapi", steps)
    return schema


def _write_schema(schema: Wire | None, new: str, old: str, node: Node) -> Wire:
    if schema is None:
        return {}
    steps, key = EXTRAS.get(node, "$openapi"), speller(node)
    if steps is None:
        return {key(new): schema}
    return {key(old): to_openapi(schema, steps)}


def write_tools(tools: list[Tool]) -> list[Wire]:
    groups: list[Wire] = []
    lone: list[tuple[Wire, str, Tool]] = []
    for index, tool in enumerate(tools):
        opens = EXTRAS.get(tool, "$group")
        if index == 0 or (_opens_group(tools[index - 1], tool) if opens is None else opens):
            groups.append({})
        if not isinstance(tool, FunctionTool):
            groups[-1] |= EXTRAS.restore(EXTRAS.write_other(tool, tagged=False), tool)
            continue
        wire = write_function(tool, None, strict=False)
        wire |= _write_schema(tool.parameters, "parametersJsonSchema", "parameters", tool)
        key = next(reversed(groups[-1]), "") if opens is None else ""
        if camel(key) != _DECLARATIONS:
            key = speller(tool)(_DECLARATIONS)
        if type(groups[-1].get(key)) is not list:  # an unset key may stand beside the real one
            groups[-1][key] = []
        groups[-1][key].append(EXTRAS.restore(wire, tool))
        if EXTRAS.get(tool, "$lone"):
            lone.append((groups[-1], key, tool))
    for group, key, tool in lone:
        group[key] = listed(group[key], tool, key)
    return groups


def read_settings(rest: Unread, conversation: Conversation, spelling: Spelling) -> Settings:
    if rest.take("model", str) is not None:
        EXTRAS.set_hint(conversation, "$model_in_body")
    config = rest.enter(spelling.key(rest, "generationConfig"))
    settings = Settings()
    if config:
        keys = SamplingKeys(*[spelling.key(config, name or "") for name in _SAMPLING])
        # Protobuf's JSON also takes a number as text, and a lone value for a list.
        as_text = {key: config.pop(key) for key in keys if key and type(config.get(key)) is str}
        settings = read_sampling(config, keys)
        config.update(as_text)
        settings.response_format = _read_format(config, conversation, spelling)
    tool_config = rest.enter(spelling.key(rest, "toolConfig"))
    if policy := tool_config.enter(spelling.key(tool_config, "functionCallingConfig")):
        _read_policy(policy, settings, conversation, spelling)
    return settings


def _read_format(config: Unread, node: Conversation, spelling: Spelling) -> ResponseFormat | None:
    key = spelling.key(config, "responseMimeType")
    kind = _RESPONSE_TYPES.get(maybe(config.source, key, str))
    if kind is None:
        return None
    del config[key]
    if kind == "text":
        return ResponseFormat(kind)
    schema = _take_schema(config, "responseJsonSchema", "responseSchema", node, spelling)
    return ResponseFormat(kind, schema, strict=True if schema is not None else None)


def _read_policy(
    policy: Unread, settings: Settings, node: Conversation, spelling: Spelling
) -> None:
    mode = policy.get("mode")
    names_key = spelling.key(policy, "allowedFunctionNames")
    # Alone, VALIDATED asks for more than `auto` can say, so it stays unread.
    if _choice_of(mode) is None or (mode == "VALIDATED" and not policy.get(names_key)):
        return
    settings.tool_choice = _choice_of(policy.pop("mode"))
    if settings.tool_choice != "none":
        names = policy.take_strings(names_key)
        if names and len(names) == 1 and settings.tool_choice == "required":
            settings.tool_choice = NamedTool(names[0])
        else:
            settings.allowed_tools = names
    if mode != _usual_mode(settings):
        EXTRAS.set_hint(node, "$mode", mode)


def _choice_of(mode: Any) -> Any:
    return _CHOICES.get(str(mode).upper()) if type(mode) in (str, int) else None


def _usual_mode(settings: Settings) -> str:
    if settings.tool_choice in ("auto", None):
        return "VALIDATED" if settings.allowed_tools else "AUTO"  # AUTO takes no names
    return "NONE" if settings.tool_choice == "none" else "ANY"


def write_settings(conversation: Conversation, body: Wire) -> None:
    settings, key = conversation.settings or Settings(), speller(conversation)
    if settings.model is not None and EXTRAS.get(conversation, "$model_in_body"):
        body["model"] = settings.model
    keys = _SAMPLING if key is str else SamplingKeys(*[key(name or "") for name in _SAMPLING])
    config = write_sampling(settings, keys, {})
    if wanted := settings.response_format:
        config[key("responseMimeType")] = (
            "application/json" if wanted.type == "json" else "text/plain"
        )
        schema = wanted.schema if wanted.type == "json" else None
        config |= _write_schema(schema, "responseJsonSchema", "responseSchema", conversation)
    if config:
        body[key("generationConfig")] = config
    if settings.tool_choice is not None or settings.allowed_tools:
        policy = _write_policy(settings, EXTRAS.get(conversation, "$mode"), key)
        body[key("toolConfig")] = {key("functionCallingConfig"): policy}


def _write_policy(settings: Settings, spelled: Any, key: Callable[[str], str]) -> Wire:
    usual, choice = _usual_mode(settings), settings.tool_choice
    mode = spelled if _choice_of(spelled) == _CHOICES[usual] else usual
    names = [choice.name] if isinstance(choice, NamedTool) else list(settings.allowed_tools or ())
    return present(
        mode=mode, **{key("allowedFunctionNames"): names if names and choice != "none" else None}
    )
