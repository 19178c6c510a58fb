"""Reads the keywords that give a value no shape, and only rule some values out.

Each becomes a call of the function that says what the keyword means, in `runtime/_keywords.py`.
"""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from ..reading import patterns
from ..shapes import Condition, Shape
from .nodes import Node

Operand: TypeAlias = Callable[[Node, str], Shape]
"""Gives the shape of a subschema that is only checked. It takes a word for the shape's name."""


def excluded_strings(node: Node) -> list[str] | None:
    """What a `not` rules out, if that is only some strings."""
    match node.get("not"):
        case {"enum": list(values), **rest} if not rest and all(type(v) is str for v in values):
            return values
    return None


def of_any_type(node: Node, operand: Operand) -> Iterator[Condition]:
    if "not" in node:
        yield Condition("is_not", (operand(node.child("not"), "Not"),))
    if "if" in node and ("then" in node or "else" in node):
        shapes = [operand(node.child(key), key.title()) for key in ("if", "then", "else")]
        yield Condition("if_then_else", tuple(shapes))
    for keyword, function in (("anyOf", "any_of"), ("oneOf", "one_of")):
        if keyword in node:
            yield Condition(function, tuple(operand(n, "Option") for n in node.children(keyword)))


def of_number(node: Node, kind: str) -> Iterator[Condition]:
    if "multipleOf" in node:
        yield Condition("multiple_of", (node["multipleOf"],))
    if "x-no-fraction" in node and kind == "integer":
        yield Condition("no_fraction", ())


def matching(pattern: str) -> Condition:
    return Condition("matches", (patterns.translate(pattern), pattern))


def of_array(node: Node, operand: Operand) -> Iterator[Condition]:
    if "prefixItems" in node:
        first = tuple(operand(each, "Item") for each in node.children("prefixItems"))
        yield Condition("prefix_items", (first, operand(node.child("items"), "Item")))
    if "contains" in node:
        bounds = node.get("minContains", 1), node.get("maxContains")
        counts = [None if each is None else int(each) for each in bounds]
        yield Condition("contains", (operand(node.child("contains"), "Contains"), *counts))
    if node.get("uniqueItems"):
        yield Condition("unique_items", ())


def of_object(node: Node, operand: Operand) -> Iterator[Condition]:
    names = node.child("propertyNames")
    if names.assertions - {"type"} or names.get("type", "string") != "string":
        yield Condition("property_names", (operand(names, "Key"),))
    if node.get("dependentRequired"):
        needs = tuple((key, tuple(keys)) for key, keys in node["dependentRequired"].items())
        yield Condition("dependent_required", needs)
    if node.get("dependentSchemas"):
        shapes = [operand(each, "Dependent") for each in node.children("dependentSchemas")]
        yield Condition(
            "dependent_schemas", tuple(zip(node["dependentSchemas"], shapes, strict=True))
        )
    if node.get("patternProperties"):
        yield _pattern_properties(node, operand)


def _pattern_properties(node: Node, operand: Operand) -> Condition:
    """For the keys that `node` does not name. Those that it names have their patterns merged in."""
    # With a sole pattern the values have a shape, and only the keys are left to check.
    is_typed = sole_pattern(node) is not None
    by_pattern: list[tuple[str, Shape]] = []
    for pattern in node["patternProperties"]:
        values = node.child("patternProperties", pattern)
        shape = operand(values.without(*values.assertions) if is_typed else values, "Value")
        by_pattern.append((patterns.translate(pattern), shape))
    rest = node.child("additionalProperties")
    others = None if rest.content is False else operand(rest, "Value")
    return Condition(
        "pattern_properties", (tuple(node.get("properties", ())), tuple(by_pattern), others)
    )


def sole_pattern(node: Node) -> Node | None:
    """The schema of every key that `node` does not name, where one pattern is all that it takes."""
    found = node.children("patternProperties")
    return found[0] if len(found) == 1 and node.get("additionalProperties") is False else None


def schemas_of_key(node: Node, key: str) -> list[Node]:
    """Those of one schema that apply to the value under `key`."""
    found = [node.child("properties", key)] if key in node.get("properties", ()) else []
    for pattern in node.get("patternProperties", ()):
        if re.search(patterns.translate(pattern), key):
            found.append(node.child("patternProperties", pattern))
    return found or [node.child("additionalProperties")]


def schemas_of_other_keys(node: Node) -> list[Node]:
    if not node.get("patternProperties"):
        return [node.child("additionalProperties")]
    return list(filter(None, [sole_pattern(node)]))
