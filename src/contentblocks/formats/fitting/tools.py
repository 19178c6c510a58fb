"""Tool definitions, and the schemas that a provider is to enforce."""

from collections.abc import Sequence
from typing import Any

from ...model import FunctionTool, Tool
from ...reports import quote
from ..wire.schemas import closed, is_closed, requires_all
from ..wire.values import Wire
from . import rules
from .blocks import fit_common
from .calls import fit_tool_name
from .fit import Fit
from .foreign import export, is_own


def fit_tools(tools: Sequence[Tool], fit: Fit) -> list[Tool]:
    fitted: list[Tool] = []
    for tool in tools:
        if tool.provider_options or tool.cache_control:
            tool = fit_common(tool, fit)
        if type(tool) is FunctionTool:
            fitted.append(_fit_function(tool, fit))
        elif is_own(tool, fit) or (neutral := export(tool, "tools", fit)) is None:
            fitted.append(tool)
        else:
            fitted += fit_tools(neutral, fit)
    return fitted


def report_repeated_tools(tools: Sequence[Tool], fit: Fit) -> None:
    names: set[str] = set()
    for tool in tools:
        if type(tool) is FunctionTool:
            if tool.name in names:
                fit.report(rules.REPEATED_TOOL, tool, "/name", name=quote(tool.name))
            names.add(tool.name)


def _fit_function(tool: FunctionTool, fit: Fit) -> FunctionTool:
    target = fit.target
    name, schema, strict = fit_tool_name(tool.name, tool, fit), tool.parameters, tool.strict
    needs_schema = (
        schema is not None or target.needs_tool_schema or (strict and target.strict_tools)
    )
    untyped = needs_schema and "type" not in (schema or ())
    if untyped and fit.breaks(rules.TOOL_SCHEMA, tool, "/parameters"):
        schema = {"type": "object", **(schema or {"properties": {}})}
    if strict and not target.strict_tools:
        strict = None if fit.breaks(rules.NOT_STRICT, tool, "/strict") else strict
    elif strict and schema is not None:
        schema, strict = enforceable(schema, tool, "/parameters", fit)
    if name is tool.name and schema is tool.parameters and strict is tool.strict:
        return tool
    return fit.edit(tool, name=name, parameters=schema, strict=strict)


def enforceable(schema: Wire, node: Any, field: str, fit: Fit) -> tuple[Wire, bool | None]:
    """`schema` in a form that the target can enforce, and True; else as it is, and None."""
    in_reach = not fit.target.strict_requires_all or requires_all(schema)
    if in_reach and is_closed(schema):
        return schema, True
    if in_reach and (closed_schema := closed(schema)) is not None:
        return (closed_schema if fit.breaks(rules.CLOSED_SCHEMA, node, field) else schema), True
    return schema, (None if fit.breaks(rules.NOT_STRICT, node, field) else True)
