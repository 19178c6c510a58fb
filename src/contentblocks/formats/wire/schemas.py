"""Walking the JSON Schemas of tools and response formats."""

from collections.abc import Iterator
from typing import Any

from .values import Wire, copied

# Keys under these are names, not keywords.
_NAMED = ("properties", "$defs", "defs", "definitions")
_NESTED = ("items", "prefixItems", "anyOf", "any_of", "oneOf", "allOf", "additionalProperties")
_HOLDERS = frozenset(_NAMED + _NESTED)


def subschemas(schema: Any) -> Iterator[Wire]:
    """`schema` and every schema inside it. The caller may edit each as it comes."""
    waiting = [schema]
    while waiting:
        node = waiting.pop()
        if type(node) is list:
            waiting += node
        elif type(node) is dict:
            yield node
            for key in () if _HOLDERS.isdisjoint(node) else node:
                if key in _NESTED:
                    waiting.append(node[key])
                elif key in _NAMED and type(node[key]) is dict:
                    waiting += node[key].values()


def objects_in(schema: Wire) -> list[Wire]:
    """The schemas of objects among `subschemas`."""
    return [node for node in subschemas(schema) if "properties" in node or _is_object(node)]


def _is_object(schema: Wire) -> bool:
    kind = schema.get("type")
    return kind == "object" or (type(kind) is list and "object" in kind)


def are_closed(objects: list[Wire]) -> bool:
    """Whether none allows keys that it does not list."""
    return all(node.get("additionalProperties") is False for node in objects)


def closed(schema: Wire) -> Wire | None:
    """A copy with every object closed; None where one is meant to hold free keys."""
    copy: Wire = copied(schema)
    for node in objects_in(copy):
        lists_keys = "properties" in node or node is copy
        if node.setdefault("additionalProperties", not lists_keys) is not False:
            return None
    return copy


def require_all(objects: list[Wire]) -> bool:
    """Whether none has an optional key."""
    for node in objects:
        properties, required = node.get("properties"), node.get("required")
        is_same_list = type(properties) is dict and list(properties) == required
        if not is_same_list and not _names(properties) <= _names(required):
            return False
    return True


def _names(listed: Any) -> set[str]:
    return set(map(str, listed)) if type(listed) in (dict, list) else set()
