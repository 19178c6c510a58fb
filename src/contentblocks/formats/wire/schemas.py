"""Walking the JSON Schemas of tools and response formats."""

from collections.abc import Iterator
from typing import Any

from .values import Wire, copied

# Keys under these are names, not keywords.
_NAMED = frozenset(["properties", "$defs", "defs", "definitions"])
_HOLDERS = _NAMED | {
    "items",
    "prefixItems",
    "anyOf",
    "any_of",
    "oneOf",
    "allOf",
    "additionalProperties",
}


def schemas_inside(schema: Wire) -> list[Wire]:
    """Those that it holds directly."""
    inside: list[Wire] = []
    for key in schema:
        if key in _HOLDERS:
            held = schema[key]
            if type(held) is dict:
                held = held.values() if key in _NAMED else (held,)
            elif type(held) is not list or key in _NAMED:
                continue
            for each in held:
                if type(each) is dict:
                    inside.append(each)
    return inside


def subschemas(schema: Any) -> Iterator[Wire]:
    """`schema` and every schema inside it. The caller may edit each as it comes."""
    waiting: list[Wire] = [schema] if type(schema) is dict else []
    while waiting:
        node = waiting.pop()
        yield node
        if not _HOLDERS.isdisjoint(node):
            waiting += schemas_inside(node)


def object_schemas(schema: Wire) -> list[Wire]:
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
    for node in object_schemas(copy):
        lists_keys = "properties" in node or node is copy
        if node.setdefault("additionalProperties", not lists_keys) is not False:
            return None
    return copy


def have_no_optional_key(objects: list[Wire]) -> bool:
    """Whether none has an optional key."""
    for node in objects:
        properties, required = node.get("properties"), node.get("required")
        is_same_list = type(properties) is dict and list(properties) == required
        if not is_same_list and not _names(properties) <= _names(required):
            return False
    return True


def _names(listed: Any) -> set[str]:
    return set(map(str, listed)) if type(listed) in (dict, list) else set()
