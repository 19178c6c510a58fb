"""Merges extension files, which add block types, into a schema."""

import copy
import json
from typing import Any
from urllib.parse import quote

from .errors import GeneratorError, below
from .features import Features
from .shapes import Model, Record, Union

_FILE_KEYWORDS = ("$defs", "$schema", "$id", "$comment", "title", "description")


class Merger:
    """Makes the edits that one would make by hand, so that the result is a plain schema."""

    def __init__(self, schema: Any, model: Model, features: Features) -> None:
        self.schema = copy.deepcopy(schema)
        self.origins: dict[str, str] = {}
        """The file of each added definition."""
        self._model = model
        self._features = features
        self._tags = (
            {tag: r.name for tag, r in features.block.members.items()} if features.block else {}
        )

    def add(self, extension: Any, file: str) -> None:
        if not isinstance(extension, dict) or not extension.get("$defs"):
            raise GeneratorError(file, 'an extension defines its blocks under "$defs".')
        for key in extension:
            if key not in _FILE_KEYWORDS:
                raise GeneratorError(
                    below(f"{file}#", key), "an extension can only add definitions."
                )
        for name, node in extension["$defs"].items():
            place = below(f"{file}#", "$defs", name)
            if name in self.schema.setdefault("$defs", {}):
                owner = self.origins.get(name, "the schema")
                raise GeneratorError(place, f"{owner} already defines {name}. Choose another name.")
            self.schema["$defs"][name] = node = copy.deepcopy(node)
            self.origins[name] = file
            if isinstance(node, dict) and "x-roles" in node:
                self._add_block(name, node, place)

    def _add_block(self, name: str, node: dict[str, Any], place: str) -> None:
        blocks, holders = self._features.block, self._model.roles
        if not blocks:
            raise GeneratorError(place, "the schema has no union of blocks to add this to.")
        tag = self._new_tag(name, node, blocks.tag or "", place)
        self._join(blocks, name)
        for role in node.pop("x-roles"):
            if role not in holders:
                message = f"{role!r} is not a role. Choose from {', '.join(holders)}."
                raise GeneratorError(below(place, "x-roles"), message)
            self._join(holders[role], name)
        if blocks.catch_all and blocks.catch_all.open_tag:
            self._node(blocks.catch_all.open_tag.place)["not"]["enum"].append(tag)
            self._share_properties(blocks.catch_all, node, place)

    def _new_tag(self, name: str, node: dict[str, Any], key: str, place: str) -> str:
        match node.get("type"), node.get("properties", {}).get(key):
            case "object", {"const": str(tag)} if key in node.get("required", []):
                if self._tags.setdefault(tag, name) != name:
                    message = f"{self._tags[tag]} already has the {key} {tag!r}. Choose another."
                    raise GeneratorError(below(place, "properties", key), message)
                return tag
        raise GeneratorError(
            place,
            f'a block needs "type": "object", the property {json.dumps(key)} with a string as its '
            f'"const", and {json.dumps(key)} in "required".',
        )

    def _join(self, union: Union, name: str) -> None:
        branches = self._node(union.place)
        position = len(branches) - (union.catch_all is not None)
        branches.insert(position, {"$ref": "#/$defs/" + quote(below("", name)[1:])})

    def _share_properties(self, catch_all: Record, node: dict[str, Any], place: str) -> None:
        """What even an unknown block can have, every block has."""
        for field in catch_all.fields:
            if not field.required:
                shared = copy.deepcopy(self._node(field.place))
                own = node["properties"].setdefault(field.key, shared)
                if _unworded(own) != _unworded(shared) or field.key in node["required"]:
                    message = f"every block gains an optional {field.key!r}. Remove this one."
                    raise GeneratorError(below(place, "properties", field.key), message)

    def _node(self, place: str) -> Any:
        node = self.schema
        for key in place.removeprefix(self._model.place).split("/")[1:]:
            key = key.replace("~1", "/").replace("~0", "~")
            node = node[int(key)] if isinstance(node, list) else node[key]
        return node


def _unworded(node: Any) -> Any:
    return node | {"description": ""} if isinstance(node, dict) else node
