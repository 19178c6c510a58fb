"""The schemas of a bundle with their places, and all that apply to one value at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..errors import GeneratorError
from ..reading.bundle import Bundle, key_in
from ..reading.keywords import ASSERTIONS, IN_PLACE
from ..runtime._pointers import below
from ..shapes import JSON_TYPES

MOST_IN_PLACE = 10_000
"""How many schemas may apply to one value, counting each as often as it is reached."""


@dataclass(frozen=True)
class Node:
    """One schema, less the keywords that have been dealt with."""

    pointer: str
    place: str = field(compare=False)
    content: Any = field(compare=False, repr=False)
    spent: frozenset[str] = frozenset()

    @cached_property
    def keywords(self) -> dict[str, Any]:
        if isinstance(self.content, bool):
            return {} if self.content or "enum" in self.spent else {"enum": []}
        return {key: value for key, value in self.content.items() if key not in self.spent}

    @cached_property
    def assertions(self) -> frozenset[str]:
        return ASSERTIONS.intersection(self.keywords)

    def __contains__(self, keyword: str) -> bool:
        return keyword in self.keywords

    def __getitem__(self, keyword: str) -> Any:
        return self.keywords[keyword]

    def get(self, keyword: str, default: Any = None) -> Any:
        return self.keywords.get(keyword, default)

    def child(self, keyword: str, *steps: str | int) -> Node:
        content = self.get(keyword, True)
        for step in steps:
            content = content[step]
        path = (keyword, *steps)
        return Node(below(self.pointer, *path), below(self.place, *path), content)

    def children(self, keyword: str) -> list[Node]:
        """The schemas of a keyword that holds a list or a map of them."""
        held = self.get(keyword, [])
        return [self.child(keyword, s) for s in (held if type(held) is dict else range(len(held)))]

    def without(self, *keywords: str) -> Node:
        return replace(self, spent=self.spent.union(self.keywords.keys() & keywords))

    def only(self, keyword: str) -> Node:
        return self.without(*self.assertions - {keyword})


class Nodes:
    def __init__(self, bundle: Bundle) -> None:
        self.root = Node("", f"{bundle.file}#", bundle.schema)
        self.definitions = {
            key: Node(below("", "$defs", key), bundle.origins[key], content)
            for key, content in self.root.get("$defs", {}).items()
        }
        self._weights: dict[str, int] = {}

    def target(self, node: Node) -> Node:
        key = key_in(node["$ref"])
        return self.root if key is None else self.definitions[key]

    def parts(self, nodes: Iterable[Node]) -> list[Node]:
        """Those that assert something, with `allOf` spread out, and each `$ref` on its own."""
        return list(dict.fromkeys(part for node in nodes for part in self._parts(node)))

    def inlined(self, nodes: Iterable[Node]) -> list[Node]:
        """As `parts`, with what each `$ref` points to in its place."""
        found: list[Node] = []
        for part in self.parts(nodes):
            found += self.inlined([self.target(part)]) if "$ref" in part else [part]
        return list(dict.fromkeys(found))

    def _parts(self, node: Node) -> Iterator[Node]:
        spread = ["allOf", *(key for key in ("anyOf", "oneOf") if len(node.get(key, ())) == 1)]
        if "$ref" in node:
            yield node.only("$ref")
        if (own := node.without("$ref", *spread)).assertions:
            yield own
        for child in [each for keyword in spread for each in node.children(keyword)]:
            yield from self._parts(child)

    def holds_private(self, nodes: Iterable[Node]) -> bool:
        """Whether `x-private` marks these, what they refer to, a branch of them, or their items."""
        found, seen = list(nodes), set[str]()
        for node in found:  # It grows as it is walked.
            if node.get("x-private"):
                return True
            if node.pointer not in seen:
                seen.add(node.pointer)
                found += self._in_place(node)
                found += [node.child(k) for k in ("items", "additionalProperties") if k in node]
                found += node.children("prefixItems") + node.children("patternProperties")
        return False

    def refuse_endless(self, node: Node, trail: set[str] | None = None) -> int:
        """Raises where checking one value against `node` would never, or hardly ever, end."""
        if node.pointer in self._weights:
            return self._weights[node.pointer]
        trail = trail or set()
        if node.pointer in trail:
            message = "this refers to itself with no object or array in between."
            raise GeneratorError(node.place, message)
        trail.add(node.pointer)
        weight = 1 + sum(self.refuse_endless(each, trail) for each in self._in_place(node))
        trail.remove(node.pointer)
        if weight > MOST_IN_PLACE:
            message = f"references multiply here, to over {MOST_IN_PLACE:,} schemas for one value."
            raise GeneratorError(node.place, message)
        self._weights[node.pointer] = weight
        return weight

    def _in_place(self, node: Node) -> list[Node]:
        found = [self.target(node)] if "$ref" in node else []
        for keyword in [each for each in IN_PLACE if each in node]:
            holds_one = keyword in ("not", "if", "then", "else")
            found += [node.child(keyword)] if holds_one else node.children(keyword)
        return found


def types_of(nodes: Iterable[Node]) -> list[str]:
    """The JSON types that all of these admit, in the order of the first that names any."""
    types: list[str] | None = None
    for node in [each for each in nodes if "type" in each]:
        own = [node["type"]] if isinstance(node["type"], str) else list(node["type"])
        if "number" in own:
            own.append("integer")
        types = [each for each in (own if types is None else types) if each in own]
    found = dict.fromkeys(JSON_TYPES if types is None else types)
    return [each for each in found if each != "integer" or "number" not in found]
