"""Finds the one shape of all the schemas that apply to a value.

What `allOf` and `$ref` bring together is merged, and what stands beside a union goes into each of
its branches. A keyword that fits no shape becomes a condition.
"""

import json
from dataclasses import dataclass, replace
from typing import Any

from .. import names
from ..errors import GeneratorError
from ..reading.keywords import LIMITS, TYPED
from ..runtime._json import comparable
from ..runtime._pointers import below
from ..shapes import (
    Choice,
    Condition,
    Container,
    Definition,
    Field,
    Free,
    Limits,
    Record,
    Scalar,
    Shape,
    Union,
    admits,
)
from . import conditions
from .nodes import Node, Nodes, types_of

MOST_SHAPES = 50_000
_MOST_COPIES = 64
"""Into how many branches of unions within unions the same keywords may go."""
_SHAPING = frozenset(["type", "const", "enum", "properties", "items", "anyOf", "oneOf"])


@dataclass(frozen=True)
class _Spot:
    """Where a shape is wanted."""

    name: str
    is_definition: bool = False
    """The name is taken for it already."""
    is_built: bool = True
    """False within a condition, where data is checked and no class is needed."""
    copies: int = 1

    def within(self, word: str) -> "_Spot":
        return _Spot(self.name + word, is_built=self.is_built)


class Shaper:
    def __init__(
        self, nodes: Nodes, declared: dict[str, Definition], types: names.TypeNames
    ) -> None:
        self._nodes = nodes
        self._declared = declared
        self._types = types
        self.definitions = {each.name: each for each in declared.values()}
        self._known: dict[tuple[object, ...], Shape | None] = {}
        """None while a shape is being worked out."""

    def definition(self, node: Node, name: str) -> Shape:
        spot = _Spot(name, is_definition=True)
        return self._sole_reference([node]) or self._merged(self._nodes.inlined([node]), spot)

    def _shape(self, nodes: list[Node], spot: _Spot) -> Shape:
        if reference := self._sole_reference(nodes):
            return reference
        parts = self._nodes.inlined(nodes)
        key = (spot.is_built, *parts)
        if not parts:
            return Free()
        if key in self._known:
            # A shape that is met within itself needs a name.
            known = self._known[key] = self._known[key] or self._define(spot.within("Value"), parts)
            return known
        if len(self._known) > MOST_SHAPES:
            message = f"merging these schemas multiplies them, to over {MOST_SHAPES:,} types."
            raise GeneratorError(nodes[0].place, message)
        self._known[key] = None
        shape = self._merged(parts, spot)
        if isinstance(alias := self._known[key], Definition):
            alias.shape = shape
        self._known[key] = shape
        return shape

    def _sole_reference(self, nodes: list[Node]) -> Definition | None:
        """The definition that these refer to, if they add nothing to it."""
        parts = self._nodes.parts(nodes)
        for reference in [each for each in parts if "$ref" in each]:
            theirs = self._nodes.inlined([reference])
            added = [each for each in self._nodes.inlined(parts) if each not in theirs]
            only_types = all(each.assertions == {"type"} for each in added)
            if only_types and {*types_of(theirs)} == {*types_of([*theirs, *added])}:
                return self._declared[self._nodes.target(reference).pointer]
        return None

    def _define(self, spot: _Spot, parts: list[Node]) -> Definition:
        name = self._types.made_up(spot.name) if spot.is_built else spot.name
        pointers = tuple(dict.fromkeys(each.pointer for each in parts))
        definition = Definition(name, doc_of(parts), parts[0].place, pointers, {})
        if spot.is_built:
            self.definitions[name] = definition
        return definition

    def _merged(self, parts: list[Node], spot: _Spot) -> Shape:
        if any("const" in each or "enum" in each for each in parts):
            return self._choice(parts, spot)
        for part in parts:
            for keyword in [each for each in ("oneOf", "anyOf") if each in part]:
                others = self._nodes.parts(p.without(keyword) if p is part else p for p in parts)
                if self._are_own_types(part.children(keyword), others, spot):
                    return self._union(part, keyword, others, spot)
        return self._typed(parts, spot)

    def _choice(self, parts: list[Node], spot: _Spot) -> Shape:
        lists = [[each["const"]] for each in parts if "const" in each]
        lists += [each["enum"] for each in parts if "enum" in each]
        common = set.intersection(*({comparable(value) for value in each} for each in lists))
        types = types_of(parts)
        distinct = {comparable(value): value for value in lists[0]}
        values = tuple(v for key, v in distinct.items() if key in common and admits(types, v))
        rest = self._nodes.parts(each.without("const", "enum", "type") for each in parts)
        rules = (
            [Condition("all_of", (self._operand(rest, spot, "Limits"),))] if rest and values else []
        )
        if any(isinstance(value, dict | list) for value in values):
            return _with_conditions(Free(), [Condition("is_among", values), *rules], spot, parts)
        return _with_conditions(Choice(values), rules, spot, parts)

    def _are_own_types(self, branches: list[Node], others: list[Node], spot: _Spot) -> bool:
        """Whether the branches are types of their own, and not rules about one type."""
        within = self._nodes.inlined(branches)
        if not any(_SHAPING & each.assertions for each in within):
            return False
        if all(each.assertions == {"type"} for each in others):
            return True
        own_keys = {key for each in others for key in each.get("properties", ())}
        their_keys = {key for each in within for key in each.get("properties", ())}
        is_closed = any(each.get("additionalProperties") is False for each in others)
        is_one_class = own_keys and (is_closed or their_keys <= own_keys)
        is_affordable = spot.copies == 1 or spot.copies * len(branches) <= _MOST_COPIES
        return spot.is_built and is_affordable and not is_one_class

    def _union(self, part: Node, keyword: str, others: list[Node], spot: _Spot) -> Union:
        nodes = part.children(keyword)
        copies = spot.copies * len(nodes) if others else 1
        branches = [
            self._shape([node, *others], replace(spot.within(word), copies=copies))
            for node, word in zip(nodes, self._branch_names(nodes), strict=True)
        ]
        return Union(spot.name, branches, below(part.place, keyword), keyword == "oneOf")

    def _branch_names(self, nodes: list[Node]) -> list[str]:
        within = [self._nodes.inlined([node]) for node in nodes]
        objects = sum(any("properties" in part for part in parts) for parts in within)
        found = []
        for index, (node, parts) in enumerate(zip(nodes, within, strict=True), 1):
            members = [child for part in parts for child in part.children("properties")]
            words = [each["const"] for each in members if isinstance(each.get("const"), str)]
            if objects > 1:
                references = [
                    self._nodes.target(p) for p in self._nodes.parts([node]) if "$ref" in p
                ]
                words += [
                    node.get("title", ""),
                    *(self._declared[r.pointer].name for r in references),
                ]
            words.append("Array" if node.get("type") == "array" else f"Option{index}")
            found.append(next(filter(None, map(names.pascal, words))))
        return found

    def _typed(self, parts: list[Node], spot: _Spot) -> Shape:
        types = types_of(parts)
        if types == ["string"]:
            return self._string(parts, spot)
        rules = self._general_conditions(parts, spot)
        if not any("type" in each or TYPED & each.assertions for each in parts):
            return _with_conditions(Free(), rules, spot, parts)
        if len(types) == 1:
            return self._of_type(types[0], parts, rules, spot)
        branches = [self._of_type(each, parts, rules, spot.within(each.title())) for each in types]
        return Union(spot.name, branches, parts[0].place) if types else Choice(())

    def _general_conditions(self, parts: list[Node], spot: _Spot) -> list[Condition]:
        operand = self._operands(spot)
        return [each for part in parts for each in conditions.of_any_type(part, operand)]

    def _of_type(self, kind: str, parts: list[Node], rules: list[Condition], spot: _Spot) -> Shape:
        if kind == "object":
            return self._object(parts, rules, spot)
        if kind == "string":
            bare = [each.without("not", "if", "anyOf", "oneOf") for each in parts]
            return _with_conditions(self._string(bare, spot.within("Text")), rules, spot, parts)
        if kind == "array":
            operand = self._operands(spot)
            own = [each for part in parts for each in conditions.of_array(part, operand)]
            items = [each.child("items") for each in parts if "prefixItems" not in each]
            shape = self._container(kind, self._shape(items, spot.within("Item")), parts, spot)
            return _with_conditions(shape, own + rules, spot, parts)
        numeric = parts if kind in ("number", "integer") else []
        own = [each for part in numeric for each in conditions.of_number(part, kind)]
        return _with_conditions(Scalar(kind, _limits(kind, parts)), own + rules, spot, parts)

    def _string(self, parts: list[Node], spot: _Spot) -> Shape:
        exclusions = {part: conditions.excluded_strings(part) for part in parts}
        excluded = tuple(value for values in exclusions.values() for value in values or ())
        rest = [
            part if values is None else part.without("not") for part, values in exclusions.items()
        ]
        pattern, *more = [each["pattern"] for each in parts if "pattern" in each] or [None]
        rules = [
            *map(conditions.matching, filter(None, more)),
            *self._general_conditions(rest, spot),
        ]
        known = tuple(annotations_of(parts).get("x-known", ()))
        return _with_conditions(
            Scalar("string", _limits("string", parts), pattern, excluded, known), rules, spot, parts
        )

    def _object(self, parts: list[Node], rules: list[Condition], spot: _Spot) -> Shape:
        operand = self._operands(spot)
        rules = [each for part in parts for each in conditions.of_object(part, operand)] + rules
        others = [each for part in parts for each in conditions.schemas_of_other_keys(part)]
        is_closed = any(each.content is False for each in others)
        if not is_closed and not any("properties" in p or "required" in p for p in parts):
            values = self._shape(others, spot.within("Item"))
            return _with_conditions(
                self._container("object", values, parts, spot), rules, spot, parts
            )
        if spot.is_definition or not spot.is_built:
            return self._record(parts, None if is_closed else others, rules, spot)
        definition = self._define(spot, parts)
        spot = replace(spot, name=definition.name)
        definition.shape = self._record(parts, None if is_closed else others, rules, spot)
        return definition

    def _record(
        self, parts: list[Node], others: list[Node] | None, rules: list[Condition], spot: _Spot
    ) -> Record:
        rest = None if others is None else self._shape(others, spot.within("Item"))
        return Record(spot.name, self._fields(parts, spot), rest, _limits("object", parts), rules)

    def _fields(self, parts: list[Node], spot: _Spot) -> list[Field]:
        required = dict.fromkeys(key for part in parts for key in part.get("required", ()))
        declared = dict.fromkeys(key for part in parts for key in part.get("properties", ()))
        fields = []
        for key in declared | required:
            nodes = [each for part in parts for each in conditions.schemas_of_key(part, key)]
            own = [p.child("properties", key) for p in parts if key in p.get("properties", ())]
            shape = self._shape(nodes, spot.within(names.pascal(key) or "Field"))
            place = own[0].place if own else below(parts[0].place, "properties", key)
            annotations = annotations_of(own)
            if self._nodes.holds_private(own):
                annotations["x-private"] = True
            fields.append(Field(key, shape, key in required, doc_of(own), place, annotations))
        return fields

    def _container(self, kind: str, items: Shape, parts: list[Node], spot: _Spot) -> Shape:
        limits = _limits(kind, parts)
        if isinstance(items, Free) and not items.json_type and not limits:
            return Free(kind)
        return Container(spot.name, kind, items, limits)

    def _operands(self, spot: _Spot) -> conditions.Operand:
        return lambda node, word: self._operand([node], spot, word)

    def _operand(self, nodes: list[Node], spot: _Spot, word: str) -> Shape:
        return self._shape(nodes, _Spot(spot.name + word, is_built=False))


def _with_conditions(shape: Shape, rules: list[Condition], spot: _Spot, parts: list[Node]) -> Shape:
    return Union(spot.name, [shape], parts[0].place, conditions=rules) if rules else shape


def _limits(kind: str, parts: list[Node]) -> Limits:
    limits = {}
    for keyword in LIMITS.get(kind, ()):
        if bounds := [each[keyword] for each in parts if keyword in each]:
            limits[keyword] = max(bounds) if "min" in keyword.lower() else min(bounds)
    return limits


def annotations_of(nodes: list[Node]) -> dict[str, Any]:
    return {k: v for node in nodes[::-1] for k, v in node.keywords.items() if k.startswith("x-")}


def doc_of(nodes: list[Node]) -> str:
    """That of the first which has any."""
    for node in nodes:
        sentences = [node.get("description", node.get("title", ""))]
        if "default" in node:
            sentences.append(f"Absent means {json.dumps(node['default'])}.")
        if node.get("deprecated"):
            sentences.append("Deprecated.")
        if doc := " ".join(sentences).strip():
            return doc
    return ""
