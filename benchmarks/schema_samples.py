"""Seeded data for any JSON Schema whose references are local. Most of it is valid."""

import random
from typing import Any

_WORDS = ("file", "search", "owl", "the", "result", "page", "user", "text", "of", "data")
_TYPES = ("object", "array", "string", "integer", "number", "boolean", "null")
_DEEPEST = 7


class Sampler:
    def __init__(self, schema: Any, seed: int, optional: float = 0.5) -> None:
        """`optional` is the share of optional properties that get a value."""
        self._schema, self._optional = schema, optional
        self._random = random.Random(seed)

    def sample(self, node: Any, depth: int = 0) -> Any:
        node, pick = self._flattened(node), self._random.choice
        if "const" in node:
            return node["const"]
        if node.get("enum"):
            return pick(node["enum"])
        types = node.get("type") or ("object" if "properties" in node else _TYPES[2:])
        match pick(types) if not isinstance(types, str) else types:
            case "object":
                return self._object(node, depth + 1)
            case "array":
                count = self._random.randint(0, 3) if depth < _DEEPEST else 0
                return [self.sample(node.get("items", {}), depth + 1) for _ in range(count)]
            case "string":
                return " ".join(self._random.choices(_WORDS, k=self._random.randint(1, 8)))
            case "integer":
                return self._random.randint(
                    int(node.get("minimum", 0)), int(node.get("maximum", 99))
                )
            case "number":
                return self._random.uniform(node.get("minimum", 0), node.get("maximum", 99))
            case "boolean":
                return self._random.random() < 0.5
        return None

    def _object(self, node: dict[str, Any], depth: int) -> dict[str, Any]:
        required, share = node.get("required", ()), self._optional * (depth < _DEEPEST)
        members = {
            key: self.sample(child, depth)
            for key, child in node.get("properties", {}).items()
            if key in required or self._random.random() < share
        }
        if (
            "properties" not in node
            and (others := node.get("additionalProperties", {})) is not False
        ):
            keys = self._random.sample(_WORDS, self._random.randint(0, 2 * (depth < _DEEPEST)))
            members |= {key: self.sample(others, depth) for key in keys}
        return members

    def _flattened(self, node: Any) -> dict[str, Any]:
        """With all that `node` refers to, and one branch of each union."""
        if not isinstance(node, dict):
            return {}
        others = list(node.get("allOf", ()))
        others += [self._random.choice(node[key]) for key in ("anyOf", "oneOf") if key in node]
        if "$ref" in node:
            target = self._schema
            for step in node["$ref"].split("/")[1:]:
                target = target[step]
            others.append(target)
        whole = dict(node)
        for other in map(self._flattened, others):
            joined = {"required": [*whole.get("required", ()), *other.get("required", ())]}
            if "properties" in whole and "properties" in other:
                joined["properties"] = other["properties"] | whole["properties"]
            whole = other | whole | joined
        return whole
