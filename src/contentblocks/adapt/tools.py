"""Tool definitions, and the schemas that a provider is to enforce."""

from collections.abc import Sequence
from functools import lru_cache

from ..formats.target import Target
from ..formats.wire.dialects import Dialect
from ..formats.wire.extras import Node
from ..formats.wire.schemas import are_closed, closed, object_schemas
from ..formats.wire.tool_names import wire_name
from ..formats.wire.values import Wire
from ..model import FunctionTool, Tool
from ..reports import quote
from . import rules
from .blocks import adapt_common
from .foreign import stand_ins_for, without_own_keys
from .schema_parts import NoEquivalentSchema
from .schemas import FittedSchema, fits_as_it_is
from .state import Adaptation
from .texts import encodable, has_surrogate, with_whole_characters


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
        if stand_ins and not names.isdisjoint([getattr(each, "name", "") for each in stand_ins]):
            state.breaks(rules.UNSUPPORTED, tool, type=quote(tool.type))  # two would share a name
            continue
        each: Tool | None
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


def adapt_tool_name(name: str, node: Node, state: Adaptation, field: str = "/name") -> str:
    """A legal name, the same for a tool, its calls and its results."""
    legal = _legal_name(name, state.target)
    if legal == name:
        return name
    renamed = state.breaks(rules.TOOL_NAME, node, field, name=quote(name), new=quote(legal))
    return legal if renamed else name


@lru_cache(maxsize=1024)
def _legal_name(name: str, target: Target) -> str:
    return wire_name(name, target.tool_name)


def _adapt_function(tool: FunctionTool, state: Adaptation) -> FunctionTool | None:
    target = state.target
    if tool.description and has_surrogate(tool.description):
        tool = encodable(tool, state, "description")
    name, schema, strict = adapt_tool_name(tool.name, tool, state), tool.parameters, tool.strict
    needs_schema = (
        schema is not None or target.needs_tool_schema or (strict and target.strict_tools)
    )
    untyped = needs_schema and "type" not in (schema or ())
    if untyped and state.breaks(rules.TOOL_SCHEMA, tool, "/parameters"):
        schema = {"type": "object", **(schema or {"properties": {}})}
    if strict and not target.strict_tools:
        strict = (
            None
            if state.breaks(rules.NOT_STRICT, tool, "/strict", what="a tool's schema")
            else strict
        )
    if schema is not None:
        dialects = target.dialects and (target.dialects.tool, target.dialects.strict_tool)
        fit = fit_schema(schema, strict, dialects, tool, "/parameters", state)
        if fit is None:
            return None
        schema, strict, names = fit
        if names:
            state.argument_names[tool.name] = names
    if name is tool.name and schema is tool.parameters and strict is tool.strict:
        return tool
    return state.edit(tool, name=name, parameters=schema, strict=strict)


def fit_schema(
    schema: Wire,
    strict: bool | None,
    dialects: tuple[Dialect, Dialect] | None,
    node: Node,
    field: str,
    state: Adaptation,
) -> tuple[Wire, bool | None, dict[str, str]] | None:
    """What to send, its `strict`, and the renamed properties; None where it cannot be sent.

    `dialects` are those without and with `strict`.
    """
    if has_surrogate(schema) and state.breaks(rules.SURROGATE, node, field):
        schema = with_whole_characters(schema)
    if dialects is None:
        return schema, strict, {}
    usual, when_strict = dialects
    dialect = when_strict if strict else usual
    if fits_as_it_is(schema, dialect):
        return schema, strict, {}
    try:
        fitted = FittedSchema(schema, dialect)
    except NoEquivalentSchema as error:
        if dialect is usual:
            is_lost = state.breaks(rules.NO_EQUIVALENT_SCHEMA, node, field, what=str(error))
            return None if is_lost else (schema, strict, {})
        if state.breaks(rules.NOT_STRICT, node, field, what=str(error)):
            return fit_schema(schema, None, dialects, node, field, state)
        return schema, strict, {}
    names = {}
    if (changes := fitted.changes) and state.breaks(rules.DIALECT, node, field, what=changes):
        schema, names = fitted.schema, fitted.names
    is_open = dialect.is_enforced and not are_closed(object_schemas(schema))
    if is_open and state.breaks(rules.CLOSED_SCHEMA, node, field):
        schema = closed(schema) or schema
    return schema, strict, names
