"""Puts the schema of a tool or a response in a provider's dialect.

No change asks the model for another shape of answer. What can no longer be enforced is told to it.
"""

import re
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..formats.wire.call_ids import digest
from ..formats.wire.dialects import Dialect
from ..formats.wire.schemas import schemas_inside, subschemas
from ..formats.wire.tool_names import given_name, wire_name
from ..formats.wire.values import Wire, copied
from ..model import pointer_step
from .schema_parts import (
    NoEquivalentSchema,
    distinguishing_part,
    merged_schemas,
    moved_to_description,
    place_of,
    properties_of,
    referenced_schema,
    required_in,
    union_of,
    without_keywords,
)

_UNIONS = ("anyOf", "oneOf", "allOf")
_NOT_AT_ROOT = frozenset(["$ref", "enum", "not", *_UNIONS])
_TYPING = frozenset(["$ref", "const", "enum", "properties", "type", *_UNIONS])
_AGAINST_ALL_KEYS = frozenset(["anyOf", "dependentSchemas", "if", "maxProperties", "not"])
_SCALARS = ("string", "integer", "number", "boolean")
_DEFINITION = re.compile(r"#/(\$defs|definitions)/[^/]*")
_MOST_DEFINITIONS = 200
_DEEPEST_MERGE = 60
_MOST_NAMED = 3
_MOST_MERGED_PARTS = 1000


def fits_as_it_is(schema: Wire, dialect: Dialect) -> bool:
    """A quick test for the usual tool. Where it fails, `FittedSchema` may still change nothing."""
    if dialect.is_enforced or schema.get("type") != "object" or not _NOT_AT_ROOT.isdisjoint(schema):
        return False
    if legal := dialect.property_name:
        for key in properties_of(schema):
            if "_x" in key or not legal.fullmatch(key):
                return False
    return not _has_odd_array(schema, dialect.items_keywords)


def _lacks_items(node: Wire, keywords: tuple[str, ...]) -> bool:
    kind = node.get("type")
    is_array = kind == "array" or (type(kind) is list and "array" in kind)
    return is_array and bool(keywords) and node.keys().isdisjoint(keywords)


def _has_odd_array(node: Wire, keywords: tuple[str, ...]) -> bool:
    """Whether an array at any depth has no schema for its items, or a list of them."""
    items = node.get("items")
    if type(items) is list or (items is None and _lacks_items(node, keywords)):
        return True
    for inner in schemas_inside(node):
        is_scalar = inner.get("type") in _SCALARS
        if not is_scalar and _has_odd_array(inner, keywords):
            return True
    return False


class FittedSchema:
    """`schema` is what to send. It shares with the given one all that did not change."""

    def __init__(self, given: Wire, dialect: Dialect) -> None:
        self._dialect = dialect
        self._changes: dict[str, None] = {}
        self._has_references = any("$ref" in node for node in subschemas(given))
        self._given = given = self._with_definitions(given) if self._has_references else given
        self._merged_parts = 0
        self.names: dict[str, str] = {}
        """The root's properties that go under another name."""
        root = self._root(given) if dialect.object_root else given
        self.schema = self._with_legal_names(self._node(root, ""))
        if self._has_references and not dialect.takes_recursion:
            self._refuse_recursion()

    @property
    def changes(self) -> str:
        """In words; empty if there are none."""
        named, more = list(self._changes)[:_MOST_NAMED], len(self._changes) - _MOST_NAMED
        return ", ".join(named) + (f" and {more} more" if more > 0 else "")

    def _note(self, keyword: str, path: str) -> None:
        self._changes[place_of(keyword, path)] = None

    def _with_definitions(self, given: Wire) -> Wire:
        """With each reference to a definition, since any other place may move or be refused."""
        if not any(map(self._is_stray, subschemas(given))):
            return given
        schema: Wire = copied(given)
        definitions, names = schema.setdefault("$defs", {}), dict[str, str]()
        if type(definitions) is not dict:
            raise NoEquivalentSchema("$defs", "")
        pending = list(filter(self._is_stray, subschemas(schema)))
        for node in pending:  # It grows as it is walked.
            reference = node["$ref"]
            if reference not in names:
                if len(names) > _MOST_DEFINITIONS:
                    raise NoEquivalentSchema("$ref", reference[1:])
                names[reference] = name = f"shared_{digest(reference)}"
                target = referenced_schema(given, reference, "")
                definitions[name] = copied(
                    without_keywords(target, "$defs", "definitions", "$schema", "$id")
                )
                pending += filter(self._is_stray, subschemas(definitions[name]))
            node["$ref"] = f"#/$defs/{names[reference]}"
            if self._dialect.is_enforced:
                self._note("$ref", reference[1:])
        return schema

    def _is_stray(self, node: Wire) -> bool:
        reference = node.get("$ref")
        if reference == "#":
            return not self._dialect.is_enforced
        return (
            type(reference) is str
            and reference.startswith("#/")
            and not _DEFINITION.fullmatch(reference)
        )

    def _refuse_recursion(self) -> None:
        def references_in(schema: Any) -> list[str]:
            nodes = subschemas(without_keywords(schema, "$defs", "definitions"))
            return [node["$ref"] for node in nodes if type(node.get("$ref")) is str]

        graph, pending = dict[str, list[str]](), ["#"]
        for reference in pending:  # It grows as it is walked.
            if reference not in graph:
                graph[reference] = references_in(referenced_schema(self.schema, reference, ""))
                pending += graph[reference]
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as cycle:
            raise NoEquivalentSchema("$ref", cycle.args[1][0][1:]) from None

    def _root(self, root: Wire) -> Wire:
        if not _NOT_AT_ROOT.isdisjoint(root):
            for keyword in sorted(_NOT_AT_ROOT.intersection(root)):
                self._note(keyword, "")
            root = {"type": "object"} | self._flat(root, "", ())
        if root.get("type", "object") != "object":
            raise NoEquivalentSchema("type", "")
        if self._dialect.needs_properties and "properties" not in root:
            self._note("properties", "")
            return root | {"properties": {}}
        return root

    def _flat(self, node: Any, path: str, trail: tuple[str, ...]) -> Wire:
        """One object that takes all that `node` does, with no union and no reference at its top."""
        self._merged_parts += 1
        if type(node) is not dict or node.get("type", "object") != "object":
            raise NoEquivalentSchema("type", path)
        flat = moved_to_description(
            without_keywords(node, "$ref", *_UNIONS), ["enum", "not", "if", "then", "else"]
        )
        if "$ref" in node:
            reference = str(node["$ref"])
            if reference in trail or len(trail) > 20 or self._merged_parts > _MOST_MERGED_PARTS:
                raise NoEquivalentSchema("$ref", path)
            target = self._flat(
                referenced_schema(self._given, reference, path), reference[1:], (*trail, reference)
            )
            flat = merged_schemas([flat, target], are_alternatives=False)
        for keyword in [each for each in _UNIONS if type(node.get(each)) is list]:
            branches = [
                self._flat(branch, f"{path}/{keyword}/{index}", trail)
                for index, branch in enumerate(node[keyword])
            ]
            is_choice = keyword != "allOf" and len(branches) > 1
            if is_choice and self._dialect.is_enforced:
                raise NoEquivalentSchema(keyword, path)
            flat = merged_schemas(
                [flat, merged_schemas(branches, is_choice)], are_alternatives=False
            )
            if is_choice:
                flat = moved_to_description(
                    flat | {keyword: list(map(distinguishing_part, branches))}, [keyword]
                )
        return flat

    def _node(self, node: Any, path: str) -> Any:
        dialect = self._dialect
        if type(node) is not dict:
            if dialect.is_enforced:
                raise NoEquivalentSchema("type", path)
            return node
        node = self._with_new_tuples(node, path)
        node = self._enforceable(node, path) if dialect.is_enforced else dict(node)
        if _lacks_items(node, dialect.items_keywords):
            self._note("items", path)
            node["items"] = {}
        for keyword in ("properties", "$defs", "definitions"):
            if type(node.get(keyword)) is dict:
                node[keyword] = {
                    key: self._node(each, f"{path}/{keyword}{pointer_step(key)}")
                    for key, each in node[keyword].items()
                }
        for keyword in ("items", "prefixItems", "additionalProperties", *_UNIONS):
            if type(held := node.get(keyword)) is list:
                node[keyword] = [self._node(e, f"{path}/{keyword}/{i}") for i, e in enumerate(held)]
            elif type(held) is dict:
                node[keyword] = self._node(held, f"{path}/{keyword}")
        return node

    def _with_new_tuples(self, node: Wire, path: str) -> Wire:
        """Before 2020-12, a tuple was a list under `items`."""
        if type(node.get("items")) is not list:
            return node
        self._note("items", path)
        return with_keys(node, {"items": "prefixItems", "additionalItems": "items"})

    def _enforceable(self, node: Wire, path: str) -> Wire:
        dialect, node = self._dialect, dict(node)
        if type(node.get("allOf")) is list and len(node["allOf"]) > 1:
            if path.count("/") > _DEEPEST_MERGE:
                raise NoEquivalentSchema("allOf", path)
            self._note("allOf", path)  # Once each branch is closed, nothing would fit them all.
            node = self._flat(node, path, ())
        if "allOf" in node and not dialect.takes_all_of:
            parts = node.pop("allOf")
            if type(parts) is not list or len(parts) != 1 or type(parts[0]) is not dict:
                raise NoEquivalentSchema("allOf", path)
            self._note("allOf", path)
            return self._enforceable(merged_schemas([node, parts[0]], are_alternatives=False), path)
        if _TYPING.isdisjoint(node) and path:
            raise NoEquivalentSchema("type", path)
        has_free_keys = node.get("type") == "object" and "properties" not in node and path
        if node.get("additionalProperties", bool(has_free_keys)) is not False:
            raise NoEquivalentSchema("additionalProperties", path)
        if "oneOf" in node:
            if "anyOf" in node:
                raise NoEquivalentSchema("oneOf", path)
            self._note("oneOf", path)
            node["anyOf"] = node.pop("oneOf")
        if dialect.requires_all:
            self._require_all(node, path)
        node = self._without_refused(node, path)
        if dialect.lone_references and "$ref" in node and len(node) > 1:
            if not _TYPING.isdisjoint(node.keys() - {"$ref"}):
                raise NoEquivalentSchema("$ref", path)
            self._note("$ref", path)
            node["anyOf"] = [{"$ref": node.pop("$ref")}]
        return node

    def _without_refused(self, node: Wire, path: str) -> Wire:
        dialect, least = self._dialect, node.get("minItems")
        refused = [key for key in node if key in dialect.refused]
        if type(node.get("format")) is str and node["format"] not in (dialect.formats or ()):
            refused.append("format")
        if type(least) is int and least > (dialect.most_min_items or least):
            refused.append("minItems")
        for keyword in refused:
            self._note(keyword, path)
        if type(places := node.get("prefixItems")) is list and places:
            rest = [node["items"]] if type(node.get("items")) is dict else []
            node["items"] = union_of([*places, *rest])
        return moved_to_description(node, refused)

    def _require_all(self, node: Wire, path: str) -> None:
        """As OpenAI's SDK does. Every answer is still one that the given schema takes."""
        if node.get("default", True) is None:
            self._note("default", path)
            del node["default"]
        keys, required = node.get("properties"), required_in(node)
        if type(keys) is dict and keys.keys() - required:
            can_be_given = all(_has_neutral_value(keys[key]) for key in keys.keys() - required)
            if not _AGAINST_ALL_KEYS.isdisjoint(node) or (
                self._dialect.keeps_optional and not can_be_given
            ):
                raise NoEquivalentSchema("required", path)
            self._note("required", path)
            node["required"] = list(keys)

    def _with_legal_names(self, root: Wire) -> Wire:
        legal, properties = self._dialect.property_name, root.get("properties")
        if legal is None or type(properties) is not dict:
            return root
        for key in properties:
            if ("_x" in key or not legal.fullmatch(key)) and (name := wire_name(key, legal)) != key:
                if given_name(name) != key:  # It is too long to spell.
                    raise NoEquivalentSchema(key, "/properties")
                self._note(key, "/properties")
                self.names[key] = name
        if not self.names:
            return root
        required = [self.names.get(key, key) for key in required_in(root)]
        renamed = {"properties": with_keys(properties, self.names)}
        return root | renamed | ({"required": required} if required else {})


def with_keys(wire: Wire, names: dict[str, str]) -> Wire:
    return {names.get(key, key): value for key, value in wire.items()}


def _has_neutral_value(schema: Any) -> bool:
    """Whether the model can give a property without saying anything."""
    if type(schema) is not dict or "default" in schema:
        return True
    kind, branches = schema.get("type"), schema.get("anyOf", schema.get("oneOf"))
    if kind == "null" or (type(kind) is list and "null" in kind):
        return True
    return type(branches) is list and any(map(_has_neutral_value, branches))
