"""Tool definitions, and the schemas that a provider is to enforce."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..formats.target import Target
from ..formats.wire.schemas import are_closed, closed, objects_in, require_all
from ..formats.wire.tool_names import wire_name
from ..formats.wire.values import Wire
from ..model import FunctionTool, Tool
from ..reports import quote
from . import rules
from .blocks import adapt_common
from .foreign import stand_ins_for, without_own_keys
from .state import Adaptation
from .texts import encodable


def adapt_tools(tools: Sequence[Tool], state: Adaptation) -> list[Tool]:
    adapted: list[Tool] = []
    names: set[str] = set()
    for tool in tools:
        if tool.provider_options or tool.cache_control:
            tool = adapt_common(tool, state)
        stand_ins = None
        if type(tool) is not FunctionTool:
            tool = without_own_keys(tool, state)
            stand_ins = stand_ins_for(tool, "tools", state)
        if stand_ins and not names.isdisjoint(getattr(each, "name", "") for each in stand_ins):
            state.breaks(rules.UNSUPPORTED, tool, type=quote(tool.type))  # two would share a name
            continue
        for each in (tool,) if stand_ins is None else stand_ins:
            if type(each) is FunctionTool:
                if each.name in names:
                    state.breaks(rules.REPEATED_TOOL, each, "/name", name=quote(each.name))
                names.add(each.name)
                each = _adapt_function(each, state)
            if type(each) in state.target.rules:
                each = state.apply_own_rules(each)
            if each is not None:
                adapted.append(each)
    return adapted


def adapt_tool_name(name: str, node: Any, state: Adaptation, field: str = "/name") -> str:
    """A legal name, the same for a tool, its calls and its results."""
    legal = _legal_name(name, state.target)
    if legal == name:
        return name
    renamed = state.breaks(rules.TOOL_NAME, node, field, name=quote(name), new=quote(legal))
    return legal if renamed else name


@lru_cache(maxsize=1024)
def _legal_name(name: str, target: Target) -> str:
    return wire_name(name, target.tool_name)


def _adapt_function(tool: FunctionTool, state: Adaptation) -> FunctionTool:
    target = state.target
    if tool.description and not tool.description.isascii():
        tool = encodable(tool, state, "description")
    name, schema, strict = adapt_tool_name(tool.name, tool, state), tool.parameters, tool.strict
    needs_schema = (
        schema is not None or target.needs_tool_schema or (strict and target.strict_tools)
    )
    untyped = needs_schema and "type" not in (schema or ())
    if untyped and state.breaks(rules.TOOL_SCHEMA, tool, "/parameters"):
        schema = {"type": "object", **(schema or {"properties": {}})}
    if strict and not target.strict_tools:
        strict = None if state.breaks(rules.NOT_STRICT, tool, "/strict") else strict
    elif strict and schema is not None:
        schema, strict = enforceable(schema, tool, "/parameters", state)
    if name is tool.name and schema is tool.parameters and strict is tool.strict:
        return tool
    return state.edit(tool, name=name, parameters=schema, strict=strict)


def enforceable(schema: Wire, node: Any, field: str, state: Adaptation) -> tuple[Wire, bool | None]:
    """`schema` in a form that the target can enforce, and True; else as it is, and None."""
    objects = objects_in(schema)
    in_reach = not state.target.strict_requires_all or require_all(objects)
    if in_reach and are_closed(objects):
        return schema, True
    if in_reach and (closed_schema := closed(schema)) is not None:
        return (closed_schema if state.breaks(rules.CLOSED_SCHEMA, node, field) else schema), True
    return schema, (None if state.breaks(rules.NOT_STRICT, node, field) else True)
