# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Finds the schemas within a JSON Schema, and tells them from the data that it quotes."""

from collections.abc import Callable
from typing import Any

# fmt: off
_HOLD_ONE_OR_A_LIST = frozenset([
    "additionalItems", "additionalProperties", "allOf", "anyOf", "contains", "contentSchema", "else",
    "if", "items", "not", "oneOf", "prefixItems", "propertyNames", "then", "unevaluatedItems",
    "unevaluatedProperties",
])
_HOLD_A_MAP = frozenset([
    "$defs", "definitions", "dependencies", "dependentSchemas", "patternProperties", "properties",
])
# fmt: on
DOCUMENT_KEYWORDS = ("$schema", "$id", "$defs")
"""Those of a root that are about the file, and not about the value."""

Steps = tuple[str | int, ...]


def with_subschemas(node: dict[str, Any], change: Callable[[Any, Steps], Any]) -> dict[str, Any]:
    """A copy in which each schema directly within is `change(schema, the steps to it)`."""
    copy = dict(node)
    for keyword, value in node.items():
        if keyword in _HOLD_ONE_OR_A_LIST and isinstance(value, list):
            copy[keyword] = [change(each, (keyword, index)) for index, each in enumerate(value)]
        elif keyword in _HOLD_ONE_OR_A_LIST:
            copy[keyword] = change(value, (keyword,))
        elif keyword in _HOLD_A_MAP and isinstance(value, dict):
            copy[keyword] = {key: change(each, (keyword, key)) for key, each in value.items()}
    return copy


def rewritten(schema: Any, change: Callable[[dict[str, Any]], Any]) -> Any:
    """A copy in which `change` has had each schema that is an object, the inner ones first."""
    if not isinstance(schema, dict):
        return schema
    return change(with_subschemas(schema, lambda each, _: rewritten(each, change)))


def with_references(schema: Any, change: Callable[[str], str]) -> Any:
    """A copy with `change(reference)` for each `$ref`."""

    def repointed(node: dict[str, Any]) -> dict[str, Any]:
        return node | {"$ref": change(node["$ref"])} if "$ref" in node else node

    return rewritten(schema, repointed)


def opened(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema of what `unknown="keep"` takes: every object may have further keys."""

    def without_limit(node: dict[str, Any]) -> dict[str, Any]:
        is_closed = node.get("additionalProperties") is False
        return {k: v for k, v in node.items() if not (is_closed and k == "additionalProperties")}

    result: dict[str, Any] = rewritten(schema, without_limit)
    result.pop("x-seal", None)
    return result | ({"$id": result["$id"].removesuffix("#") + ":open"} if "$id" in result else {})
