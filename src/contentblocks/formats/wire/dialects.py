"""The part of JSON Schema that each provider takes, as its SDK and its documentation say."""

import re
from typing import NamedTuple


class Dialect(NamedTuple):
    object_root: bool = False
    """The root must be an object, and no union."""
    items_keywords: tuple[str, ...] = ()
    """An array needs one of these."""
    needs_properties: bool = False
    """At the root."""
    property_name: re.Pattern[str] | None = None
    """For the properties of the root."""

    is_enforced: bool = False
    """Each schema needs a type, each object its keys, and `oneOf` must be `anyOf`."""
    refused: frozenset[str] = frozenset()
    """Keywords that can only be told to the model, in the description."""
    formats: frozenset[str] | None = None
    most_min_items: int | None = None
    requires_all: bool = False
    keeps_optional: bool = False
    """A key that can be neither null nor a default must not become required."""
    lone_references: bool = False
    """Nothing may stand beside `$ref`."""
    takes_all_of: bool = True
    """With one branch. Several are always merged where a schema is enforced."""
    takes_recursion: bool = True


class Dialects(NamedTuple):
    tool: Dialect
    strict_tool: Dialect
    response: Dialect
    strict_response: Dialect


# fmt: off
_CONDITIONS = frozenset([
    "contains", "dependencies", "dependentRequired", "dependentSchemas", "discriminator", "else",
    "if", "maxContains", "maxProperties", "minContains", "minProperties", "not", "patternProperties",
    "prefixItems", "propertyNames", "then", "unevaluatedItems", "unevaluatedProperties", "uniqueItems",
])
_BOUNDS = frozenset([
    "exclusiveMaximum", "exclusiveMinimum", "maxItems", "maxLength", "maximum", "minLength", "minimum",
    "multipleOf",
])
_FORMATS = frozenset(["date", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "time", "uuid"])
# fmt: on

_CLAUDES_TOOL = Dialect(object_root=True, property_name=re.compile(r"[a-zA-Z0-9_.-]{1,64}"))
_CLAUDES_GRAMMAR = Dialect(
    is_enforced=True,
    refused=_CONDITIONS | _BOUNDS,
    formats=_FORMATS | {"uri"},
    most_min_items=1,
    takes_recursion=False,
)
CLAUDE = Dialects(
    _CLAUDES_TOOL,
    _CLAUDES_GRAMMAR._replace(object_root=True, property_name=_CLAUDES_TOOL.property_name),
    _CLAUDES_GRAMMAR,
    _CLAUDES_GRAMMAR,
)
# Converse has one subset for every model. A recorded request shows that it takes `minLength`.
CONVERSE = Dialects(*[each._replace(refused=each.refused - {"minLength"}) for each in CLAUDE])

_OPENAIS = Dialect(object_root=True, items_keywords=("items",))
_OPENAIS_GRAMMAR = _OPENAIS._replace(
    is_enforced=True,
    needs_properties=True,
    refused=_CONDITIONS,
    formats=_FORMATS,
    requires_all=True,
    lone_references=True,
    takes_all_of=False,
)
# The model would have to make up an argument that it ought to leave out.
_OPENAIS_STRICT_TOOL = _OPENAIS_GRAMMAR._replace(keeps_optional=True)
OPENAI = Dialects(_OPENAIS, _OPENAIS_STRICT_TOOL, _OPENAIS, _OPENAIS_GRAMMAR)

_GEMINIS_TOOL = Dialect(object_root=True, items_keywords=("items", "prefixItems"))
GEMINI = Dialects(_GEMINIS_TOOL, _GEMINIS_TOOL, Dialect(), Dialect())
