"""Reads a JSON Schema into the intermediate model, and refuses what that cannot express."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from . import names, patterns, unions
from .errors import GeneratorError, below
from .shapes import (
    JSON_TYPES,
    Choice,
    Container,
    Definition,
    Field,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    json_type_of,
)

_RANGE = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LIMITS = {
    "string": ("minLength", "maxLength"),
    "number": _RANGE,
    "integer": _RANGE,
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}
_STRUCTURE = {
    "string": ("pattern", "not"),
    "array": ("items",),
    "object": ("properties", "required", "additionalProperties"),
}
_TYPED = {key for table in (_LIMITS, _STRUCTURE) for keys in table.values() for key in keys}
_ASSERTIONS = {"$ref", "oneOf", "anyOf", "const", "enum", "type", *_TYPED}
_NOTES = {"title", "description", "$comment", "default", "examples", "deprecated"}
_ROOT_KEYWORDS = {"$schema", "$id", "$defs", "x-seal", "x-reserved-prefixes"}
_DEFINITION_ANNOTATIONS = {
    "x-part",
    "x-role",
    "x-accessor",
    "x-display",
    "x-views",
    "x-legacy",
    "x-positional",
    "x-own-prefix",
    "x-render",
}
_PROPERTY_ANNOTATIONS = {"x-text", "x-bytes", "x-spells", "x-known", "x-private", "x-exact"}
_KNOWN = {"x-roles", *_ASSERTIONS, *_NOTES, *_DEFINITION_ANNOTATIONS, *_PROPERTY_ANNOTATIONS}
_HINTS = {
    "format": " It would not be checked: use a pattern, or say it in the description.",
    "x-roles": " It is for the blocks of an extension file. In the schema itself, add a $ref to "
    "the union of blocks and to each role's union, and add the tag to the catch-all's exclusions.",
}


def parse(schema: Any, file: str, origins: Mapping[str, str]) -> Model:
    """`origins` gives the place of each definition that came from an extension."""
    return _Parser(schema, f"{file}#", origins).model()


class _Parser:
    def __init__(self, schema: Any, place: str, origins: Mapping[str, str]) -> None:
        self.schema = schema
        self.place = place
        self.origins = origins
        self.namespace = names.Namespace()
        self.namespace.claim("any", "the functions for free JSON")
        self.definitions: dict[str, Definition] = {}
        self.pointers = {place: ""}
        """By the place of each outermost definition, where it is in the merged schema."""
        self.targets: dict[str, Definition] = {}

    def model(self) -> Model:
        document = _as_object(self.schema)
        nodes = {below("#/$defs", key): node for key, node in document.get("$defs", {}).items()}
        for key, (reference, node) in zip(document.get("$defs", {}), nodes.items(), strict=True):
            pointer = below("", "$defs", key)
            place = self.origins.get(key, self.place + pointer)
            self.pointers[place] = pointer
            self.targets[reference] = self.declare(key, node, place)
        root = {key: value for key, value in document.items() if key not in _ROOT_KEYWORDS}
        if root.keys() - _NOTES == {"$ref"}:
            self.targets["#"] = self.reference(root["$ref"], self.place)
        else:
            nodes["#"] = root
            self.targets["#"] = self.declare(root.get("title", "Root"), root, self.place)
        for reference, node in nodes.items():
            target = self.targets[reference]
            body = _without(node, _DEFINITION_ANNOTATIONS)
            target.shape = self.shape(body, target.name, target.place, named=True)
            if isinstance(target.shape, Record) and "x-positional" in target.annotations:
                target.shape.positional = tuple(target.annotations["x-positional"])
        prefixes = tuple(document.get("x-reserved-prefixes", ()))
        model = Model(self.place, self.targets["#"], self.definitions, prefixes)
        unions.settle(model)
        return model

    def declare(self, title: str, node: Any, place: str) -> Definition:
        name = names.type_name(title, place)
        self.namespace.claim(names.snake(name), place)
        outer = max((each for each in self.pointers if f"{place}/".startswith(f"{each}/")), key=len)
        pointer = self.pointers[outer] + place.removeprefix(outer)
        self.definitions[name] = Definition(name, _doc(node), place, pointer, _annotations(node))
        return self.definitions[name]

    def reference(self, reference: str, place: str) -> Definition:
        if target := self.targets.get(unquote(reference)):
            return target
        raise GeneratorError(
            below(place, "$ref"),
            f"{reference!r} is not a definition of this schema. Only # and #/$defs/NAME are "
            f"followed.{names.suggestion(reference, self.targets)}",
        )

    def shape(self, node: Any, name: str, place: str, named: bool = False) -> Shape:
        node = _as_object(node)
        used = [key for key in node if key not in _NOTES]
        for key in used:
            if key not in _ASSERTIONS:
                hint = _HINTS.get(key) or names.suggestion(key, _KNOWN - {key})
                raise GeneratorError(below(place, key), f"{key!r} is not supported here.{hint}")
        if "$ref" in node:
            _allow_only(used, "$ref", place)
            return self.reference(node["$ref"], place)
        for keyword in ("oneOf", "anyOf"):
            if keyword in node:
                _allow_only(used, keyword, place)
                return self.union(node[keyword], name, below(place, keyword))
        for keyword in ("const", "enum"):
            if keyword in node:
                _allow_only([key for key in used if key != "type"], keyword, place)
                return _choice(node, keyword, place)
        return self.typed(node, name, place, named) if used else Free()

    def union(self, nodes: list[Any], name: str, place: str) -> Union:
        branches = [
            self.shape(node, name + _branch_name(node, index), below(place, index))
            for index, node in enumerate(nodes)
        ]
        return Union(name, branches, place)

    def typed(self, node: dict[str, Any], name: str, place: str, named: bool) -> Shape:
        types = _types(node)
        applicable = {key for t in types for key in (*_LIMITS.get(t, ()), *_STRUCTURE.get(t, ()))}
        for key in node:
            if key in _TYPED and key not in applicable:
                raise GeneratorError(
                    below(place, key), f"{key!r} has no effect on {' or '.join(types)}. Remove it."
                )
        if len(types) == 1:
            return self.of_type(types[0], node, name, place, named)
        branches = [self.of_type(t, node, name + t.title(), place, False) for t in types]
        return Union(name, branches, place)

    def of_type(self, kind: str, node: dict[str, Any], name: str, place: str, named: bool) -> Shape:
        limits = {key: node[key] for key in _LIMITS.get(kind, ()) if key in node}
        if kind == "string":
            return Scalar(kind, limits, _pattern(node, place), _excluded(node, place))
        if kind not in ("array", "object"):
            return Scalar(kind, limits)
        keyword = "items" if kind == "array" else "additionalProperties"
        items = self.shape(node.get(keyword, True), f"{name}Item", below(place, keyword))
        closed = node.get(keyword) is False
        if kind == "object" and (closed or "properties" in node or "required" in node):
            record = Record(name, self.fields(node, name, place), None if closed else items, limits)
            if named:
                return record
            definition = self.declare(name, node, place)
            definition.shape = record
            return definition
        if isinstance(items, Free) and not items.json_type and not limits:
            return Free(kind)
        return Container(name, kind, items, limits)

    def fields(self, node: dict[str, Any], owner: str, place: str) -> list[Field]:
        required = node.get("required", [])
        nodes = dict(node.get("properties", {}))
        for key in required:
            if key not in nodes and node.get("additionalProperties", True) is not True:
                raise GeneratorError(
                    below(place, "required"), f"{key!r} is required. Add it to the properties."
                )
            nodes.setdefault(key, True)
        fields = []
        for key, child in nodes.items():
            where = below(place, "properties", key)
            body = _without(child, _PROPERTY_ANNOTATIONS)
            shape = self.shape(body, owner + (names.pascal(key) or "Field"), where)
            if isinstance(shape, Scalar):
                shape.known = tuple(_annotations(child).get("x-known", ()))
            fields.append(
                Field(key, shape, key in required, _doc(child), where, _annotations(child))
            )
        return fields


def _as_object(node: Any) -> dict[str, Any]:
    """Spells the schemas `true` and `false` with keywords."""
    return node if isinstance(node, dict) else {} if node else {"enum": []}


def _without(node: Any, keys: set[str]) -> Any:
    return {k: v for k, v in node.items() if k not in keys} if isinstance(node, dict) else node


def _annotations(node: Any) -> dict[str, Any]:
    return {key: value for key, value in _as_object(node).items() if key.startswith("x-")}


def _doc(node: Any) -> str:
    node = _as_object(node)
    sentences = [node.get("description", node.get("title", ""))]
    if "default" in node:
        sentences.append(f"Absent means {json.dumps(node['default'])}.")
    if node.get("deprecated"):
        sentences.append("Deprecated.")
    return " ".join(sentences).strip()


def _allow_only(used: list[str], keyword: str, place: str) -> None:
    for key in used:
        if key != keyword:
            raise GeneratorError(below(place, key), f"{key!r} is not supported beside {keyword!r}.")


def _types(node: dict[str, Any]) -> list[str]:
    declared = node.get("type", JSON_TYPES)
    types = [declared] if isinstance(declared, str) else list(declared)
    return [each for each in types if each != "integer" or "number" not in types]


def _branch_name(node: Any, index: int) -> str:
    node = _as_object(node)
    for child in node.get("properties", {}).values():
        if isinstance(tag := _as_object(child).get("const"), str) and names.pascal(tag):
            return names.pascal(tag)
    return "Array" if node.get("type") == "array" else f"Option{index + 1}"


def _choice(node: dict[str, Any], keyword: str, place: str) -> Choice:
    values = node["enum"] if keyword == "enum" else [node["const"]]
    types = _types(node)
    for value in values:
        if isinstance(value, dict | list):
            raise GeneratorError(
                below(place, keyword), "objects and arrays are not supported here."
            )
        kind = json_type_of(value)
        if kind not in types and not (kind == "number" and "integer" in types and value % 1 == 0):
            raise GeneratorError(below(place, keyword), f"{value!r} is not {' or '.join(types)}.")
    return Choice(tuple(values))


def _pattern(node: dict[str, Any], place: str) -> str | None:
    if "pattern" not in node:
        return None
    try:
        patterns.translate(node["pattern"])
    except ValueError as error:
        raise GeneratorError(below(place, "pattern"), f"{error}.") from None
    return str(node["pattern"])


def _excluded(node: dict[str, Any], place: str) -> tuple[str, ...]:
    match node.get("not", {"enum": []}):
        case {"enum": values, **rest} if not rest and all(isinstance(v, str) for v in values):
            return tuple(values)
    raise GeneratorError(below(place, "not"), "'not' is supported only with an enum of strings.")
