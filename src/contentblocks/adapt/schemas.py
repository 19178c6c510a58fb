"""Puts the schema of a tool or a response in a provider's dialect.

No change asks the model for another shape of answer. What can no longer be enforced is told to it.
"""

from typing import Any
from urllib.parse import unquote

from ..formats.wire.arguments import compact
from ..formats.wire.dialects import Dialect
from ..formats.wire.schemas import subschemas
from ..formats.wire.tool_names import given_name, wire_name
from ..formats.wire.values import Wire
from ..reports import pointer_step, quote

_UNIONS = ("anyOf", "oneOf", "allOf")
_NOT_AT_ROOT = frozenset(["$ref", "enum", "not", *_UNIONS])
_TYPING = frozenset(["$ref", "const", "enum", "properties", "type", *_UNIONS])
_AGAINST_ALL_KEYS = frozenset(["anyOf", "dependentSchemas", "if", "maxProperties", "not"])
_MOST_NAMED = 3
_MOST_ROOT_PARTS = 1000


class Misfit(Exception):
    """No schema in the dialect asks for the same answer."""

    def __init__(self, keyword: str, path: str) -> None:
        super().__init__(_place(keyword, path))


def _place(keyword: str, path: str) -> str:
    return f"{quote(keyword)} at {quote(path) if path else 'the root'}"


class Fitted:
    """`schema` is what to send. It shares with the given one all that did not change."""

    def __init__(self, given: Wire, dialect: Dialect) -> None:
        self._given, self._dialect = given, dialect
        self._changes: dict[str, None] = {}
        self._root_parts = 0
        self.names: dict[str, str] = {}
        """The root's properties that go under another name."""
        root = self._root(given) if dialect.object_root else given
        if dialect.is_enforced or (
            dialect.items_keywords and any(map(self._lacks_items, subschemas(root)))
        ):
            root = self._node(root, "")
        self.schema = self._with_legal_names(root)

    @property
    def changes(self) -> str:
        """In words; empty if there are none."""
        named, more = list(self._changes)[:_MOST_NAMED], len(self._changes) - _MOST_NAMED
        return ", ".join(named) + (f" and {more} more" if more > 0 else "")

    def _note(self, keyword: str, path: str) -> None:
        self._changes[_place(keyword, path)] = None

    def _root(self, root: Wire) -> Wire:
        if not _NOT_AT_ROOT.isdisjoint(root):
            for keyword in sorted(_NOT_AT_ROOT.intersection(root)):
                self._note(keyword, "")
            root = {"type": "object"} | self._flat(root, "", ())
        if root.get("type", "object") != "object":
            raise Misfit("type", "")
        if self._dialect.needs_properties and "properties" not in root:
            self._note("properties", "")
            return root | {"properties": {}}
        return root

    def _flat(self, node: Any, path: str, trail: tuple[str, ...]) -> Wire:
        """One object that takes all that `node` does, with no union and no reference at its top."""
        self._root_parts += 1
        if type(node) is not dict or node.get("type", "object") != "object":
            raise Misfit("type", path)
        flat = _told(
            {k: v for k, v in node.items() if k not in ("$ref", *_UNIONS)}, ["enum", "not"]
        )
        if "$ref" in node:
            reference = str(node["$ref"])
            if reference in trail or len(trail) > 20 or self._root_parts > _MOST_ROOT_PARTS:
                raise Misfit("$ref", path)
            target = self._flat(self._target(reference, path), reference[1:], (*trail, reference))
            flat = _joined([flat, target], are_alternatives=False)
        for keyword in [each for each in _UNIONS if type(node.get(each)) is list]:
            branches = [
                self._flat(branch, f"{path}/{keyword}/{index}", trail)
                for index, branch in enumerate(node[keyword])
            ]
            is_choice = keyword != "allOf" and len(branches) > 1
            if is_choice and self._dialect.is_enforced:
                raise Misfit(keyword, path)
            flat = _joined([flat, _joined(branches, is_choice)], are_alternatives=False)
            if is_choice:
                flat = _told(flat | {keyword: list(map(_outline, branches))}, [keyword])
        return flat

    def _target(self, reference: str, path: str) -> Any:
        node: Any = self._given
        for step in unquote(reference).split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            node = node.get(key) if type(node) is dict else None
        if node is None or not reference.startswith("#/"):
            raise Misfit("$ref", path)
        return node

    def _node(self, node: Any, path: str) -> Any:
        dialect = self._dialect
        if type(node) is not dict:
            if dialect.is_enforced:
                raise Misfit("type", path)
            return node
        node = self._enforceable(node, path) if dialect.is_enforced else dict(node)
        if dialect.items_keywords and self._lacks_items(node):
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

    def _lacks_items(self, node: Wire) -> bool:
        kind = node.get("type")
        is_array = kind == "array" or (type(kind) is list and "array" in kind)
        return is_array and node.keys().isdisjoint(self._dialect.items_keywords)

    def _enforceable(self, node: Wire, path: str) -> Wire:
        dialect, node = self._dialect, dict(node)
        if "allOf" in node and not dialect.takes_all_of:
            parts = node.pop("allOf")
            if type(parts) is not list or len(parts) != 1 or type(parts[0]) is not dict:
                raise Misfit("allOf", path)
            self._note("allOf", path)
            return self._enforceable(_joined([node, parts[0]], are_alternatives=False), path)
        if _TYPING.isdisjoint(node) and path:
            raise Misfit("type", path)
        has_free_keys = node.get("type") == "object" and "properties" not in node and path
        if node.get("additionalProperties", bool(has_free_keys)) is not False:
            raise Misfit("additionalProperties", path)
        if "oneOf" in node:
            if "anyOf" in node:
                raise Misfit("oneOf", path)
            self._note("oneOf", path)
            node["anyOf"] = node.pop("oneOf")
        if dialect.requires_all:
            self._require_all(node, path)
        node = self._without_refused(node, path)
        if dialect.lone_references and "$ref" in node and len(node) > 1:
            if not _TYPING.isdisjoint(node.keys() - {"$ref"}):
                raise Misfit("$ref", path)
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
            node["items"] = _either([*places, *rest])
        return _told(node, refused)

    def _require_all(self, node: Wire, path: str) -> None:
        """As OpenAI's SDK does. Every answer is still one that the given schema takes."""
        if node.get("default", True) is None:
            self._note("default", path)
            del node["default"]
        keys, required = node.get("properties"), _required(node)
        if type(keys) is dict and keys.keys() - required:
            can_be_given = all(_has_neutral_value(keys[key]) for key in keys.keys() - required)
            if not _AGAINST_ALL_KEYS.isdisjoint(node) or (
                self._dialect.keeps_optional and not can_be_given
            ):
                raise Misfit("required", path)
            self._note("required", path)
            node["required"] = list(keys)

    def _with_legal_names(self, root: Wire) -> Wire:
        legal, properties = self._dialect.property_name, root.get("properties")
        if legal is None or type(properties) is not dict:
            return root
        for key in properties:
            if ("_x" in key or not legal.fullmatch(key)) and (name := wire_name(key, legal)) != key:
                if given_name(name) != key:  # It is too long to spell.
                    raise Misfit(key, "/properties")
                self._note(key, "/properties")
                self.names[key] = name
        if not self.names:
            return root
        required = [self.names.get(key, key) for key in _required(root)]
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


def _required(node: Wire) -> list[str]:
    listed = node.get("required")
    return [key for key in listed if type(key) is str] if type(listed) is list else []


def _properties(node: Wire) -> Wire:
    listed = node.get("properties")
    return listed if type(listed) is dict else {}


def _told(node: Wire, keywords: list[str]) -> Wire:
    """With these keywords in the description. A discriminator only repeats the branches."""
    kept = {key: value for key, value in node.items() if key not in keywords}
    told = {key: node[key] for key in keywords if key in node and key != "discriminator"}
    if told:
        kept["description"] = f"{node.get('description') or ''}\n\n{compact(told)}".lstrip()
    return kept


def _either(schemas: list[Any], keyword: str = "anyOf") -> Any:
    distinct = list({compact(each): each for each in schemas}.values())
    return distinct[0] if len(distinct) == 1 else {keyword: distinct}


def _joined(parts: list[Wire], are_alternatives: bool) -> Wire:
    """Of parts that all apply, the first counts where they differ in another keyword."""
    joined = {} if are_alternatives else {k: v for part in parts[::-1] for k, v in part.items()}
    schemas: dict[str, list[Any]] = {}
    for part in parts:
        for key, schema in _properties(part).items():
            schemas.setdefault(key, []).append(schema)
    if schemas:
        keyword = "anyOf" if are_alternatives else "allOf"
        joined["properties"] = {key: _either(each, keyword) for key, each in schemas.items()}
    required = dict.fromkeys(key for part in parts for key in _required(part))
    common = set(required).intersection(*map(_required, parts if are_alternatives else ()))
    texts = [] if are_alternatives else [str(p["description"]) for p in parts if "description" in p]
    joined |= {"required": [key for key in required if key in common]} if common else {}
    return joined | ({"description": "\n\n".join(texts)} if texts else {})


def _outline(branch: Wire) -> Wire:
    """What tells an alternative from the others, whose properties are listed in full already."""
    properties = {
        key: {"const": each["const"]} if type(each) is dict and "const" in each else {}
        for key, each in _properties(branch).items()
    }
    rest = {key: value for key, value in branch.items() if key not in ("properties", "type")}
    return rest | ({"properties": properties} if properties else {})
