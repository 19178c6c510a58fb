"""Walking the JSON Schemas of tools and response formats."""

from collections.abc import Iterator
from typing import Any

from .values import Wire, copied

# Keys under these are names, not keywords.
_NAMED = ("properties", "$defs", "defs", "definitions")
_NESTED = ("items", "prefixItems", "anyOf", "any_of", "oneOf", "allOf", "additionalProperties")


def subschemas(schema: Any) -> Iterator[Wire]:
    """`schema` and every schema inside it. The caller may edit each as it comes."""
    waiting = [schema]
    while waiting:
        node = waiting.pop()
        if type(node) is list:
            waiting += node
        elif type(node) is dict:
            yield node
            for key, value in node.items():
                if key in _NESTED:
                    waiting.append(value)
                elif key in _NAMED and type(value) is dict:
                    waiting += value.values()


def _objects(schema: Wire) -> Iterator[Wire]:
    return (node for node in subschemas(schema) if "properties" in node or _is_object(node))


def _is_object(schema: Wire) -> bool:
    kind = schema.get("type")
    return kind == "object" or (type(kind) is list and "object" in kind)


def is_closed(schema: Wire) -> bool:
    """Whether no object in `schema` allows keys that it does not list."""
    return all(node.get("additionalProperties") is False for node in _objects(schema))


def closed(schema: Wire) -> Wire | None:
    """A copy with every object closed; None where one is meant to hold free keys."""
    copy: Wire = copied(schema)
    for node in _objects(copy):
        lists_keys = "properties" in node or node is copy
        if node.setdefault("additionalProperties", not lists_keys) is not False:
            return None
    return copy


def requires_all(schema: Wire) -> bool:
    """Whether no object in `schema` has an optional key."""
    return all(
        _names(node.get("properties")) <= _names(node.get("required")) for node in _objects(schema)
    )


def _names(listed: Any) -> set[str]:
    return set(map(str, listed)) if type(listed) in (dict, list) else set()
