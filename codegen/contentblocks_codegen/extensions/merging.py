"""Merges extension files, which add block types and fields, into a schema."""

import copy
import json
from typing import Any

from .. import names
from ..analysis import wiring
from ..analysis.features import Features
from ..errors import GeneratorError
from ..reading.bundle import Bundle, reference_to
from ..reading.keywords import ASSERTIONS
from ..runtime._pointers import below, value_at
from ..shapes import Container, Definition, Field, Model, Record, Shape, Union, children
from .exports import Export, is_export, tag_of


class Merger:
    """Makes the edits that one would make by hand, so that the result is a plain schema."""

    def __init__(self, whole: Bundle, model: Model, features: Features) -> None:
        self.bundle = copy.deepcopy(whole)
        self.schema, self.origins = self.bundle.schema, self.bundle.origins
        self._model = model
        self._features = features
        self._tags = (
            {tag: r.name for tag, r in features.block.members.items()} if features.block else {}
        )
        self._extended: dict[str, str] = {}
        """By the name of each set of fields, that of the definition which is to have them."""

    def add(self, extension: Bundle) -> None:
        for name, node, place in self._definitions(extension):
            is_helper = isinstance(node, dict) and node.keys().isdisjoint(("x-roles", "x-extends"))
            if is_helper and self.schema.get("$defs", {}).get(name) == node:
                continue  # Two files may share one.
            if name in self.schema.setdefault("$defs", {}):
                owner = self.origins[name].partition("#")[0]
                raise GeneratorError(place, f"{owner} already defines {name}. Choose another name.")
            self.schema["$defs"][name] = node = copy.deepcopy(node)
            self.origins[name] = place
            if isinstance(node, dict):
                self._refuse_new_role(node, place)
                if "x-extends" in node:
                    self._note_field_set(name, node, place)
                elif "x-roles" in node:
                    self._add_block(name, node, place)

    def add_fields(self, model: Model) -> None:
        """Hands out the fields of each `x-extends`. `model` is that of the schema so far."""
        for name, target in self._extended.items():
            own = (below("", "$defs", name),)
            fields = next(each.shape for each in model.definitions.values() if each.pointers == own)
            assert isinstance(fields, Record)
            nodes = self.schema["$defs"].pop(name)["properties"]
            records = _records_named(target, model, below(self.origins[name], "x-extends"))
            for field in fields.properties:
                node = self._shared(f"{fields.name}{names.pascal(field.key)}", nodes, field)
                for record in records:
                    self._add_field(model.definitions[record.name], record, field, node, model)

    def _definitions(self, given: Bundle) -> list[tuple[str, Any, str]]:
        extension, file = given.schema, given.file
        if is_export(extension) and "x-extends" in extension:
            raise GeneratorError(f"{file}#/x-extends", 'put this under "$defs", with a name.')
        if is_export(extension) and self._features.block:
            export = Export(given, self._features.block.tag or "")
            return export.definitions(self.schema["$defs"], self._model.roles)
        if not isinstance(extension, dict) or not extension.get("$defs"):
            message = 'an extension is the schema of a block, or has definitions under "$defs".'
            raise GeneratorError(file, message)
        for key in extension:
            if key in ASSERTIONS:
                message = "an extension can only add definitions."
                raise GeneratorError(below(f"{file}#", key), message)
        return [(name, node, given.origins[name]) for name, node in extension["$defs"].items()]

    def _refuse_new_role(self, node: dict[str, Any], place: str) -> None:
        messages, content = self._features.message, self._features.content
        is_message = (
            messages
            and content
            and tag_of(node, messages.tag or "") is not None
            and content.key in node["properties"]
        )
        if is_message or "x-role" in node:
            raise GeneratorError(
                place,
                "an extension cannot add a role, since no provider would know who speaks. "
                'Use the message\'s "name", or add a field to it with "x-extends".',
            )

    def _note_field_set(self, name: str, node: dict[str, Any], place: str) -> None:
        if node.pop("required", None):
            message = "an added field must be optional: readers and stored documents do without it."
            raise GeneratorError(below(place, "required"), message)
        node.pop("additionalProperties", None)  # The type that is extended decides that.
        for key in node:
            if key in ASSERTIONS - {"properties", "type"} or node.get("type", "object") != "object":
                raise GeneratorError(below(place, key), '"x-extends" can only add "properties".')
        if not node.get("properties"):
            raise GeneratorError(place, 'name the fields to add under "properties".')
        if node.pop("x-private", False):
            for each in node["properties"].values():
                if isinstance(each, dict):
                    each["x-private"] = True
        self._extended[name] = node.pop("x-extends")
        node["type"] = "object"

    def _shared(self, name: str, nodes: dict[str, Any], field: Field) -> dict[str, Any]:
        """A field's schema. A class that it needs is defined once, for all who have the field."""
        node = nodes[field.key] if isinstance(nodes[field.key], dict) else {}
        if not _defines_class(field.shape, field.place):
            return node
        self.schema["$defs"][name] = {k: v for k, v in node.items() if k not in field.annotations}
        self.origins[name] = field.place
        described = {"description": field.doc} if field.doc else {}
        return {"$ref": reference_to(name), **described, **field.annotations}

    def _add_field(
        self, owner: Definition, record: Record, field: Field, node: dict[str, Any], model: Model
    ) -> None:
        properties = self._node(owner.pointers[0])["properties"]
        key = owner.annotations.get("x-own-prefix", "") + field.key
        if {key, field.key} & {*properties, *wiring.implied_keys(model, record)}:
            message = f"{field.key!r} has a meaning in {record.name} already. Choose another name."
            raise GeneratorError(field.place, message)
        # On a type that holds the application's own data, an added field is private too.
        is_private = any(each.is_private for each in record.fields)
        properties[key] = ({"x-private": True} if is_private else {}) | node

    def _add_block(self, name: str, node: dict[str, Any], place: str) -> None:
        blocks, holders = self._features.block, self._model.roles
        if not blocks:
            raise GeneratorError(place, "the schema has no union of blocks to add this to.")
        if node.get("x-private"):
            message = 'a whole block cannot be private. Mark its fields, or put it in "metadata".'
            raise GeneratorError(below(place, "x-private"), message)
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
        tag = tag_of(node, key)
        if tag is not None and "default" in node["properties"][key]:
            # Pydantic calls a tag with a default optional, and always writes it.
            del node["properties"][key]["default"]
            node["required"] = list(dict.fromkeys([key, *node.get("required", [])]))
        if tag is None or node.get("type") != "object" or key not in node.get("required", []):
            raise GeneratorError(
                place,
                f'a block needs "type": "object", the property {json.dumps(key)} with a string as '
                f'its "const", and {json.dumps(key)} in "required".',
            )
        if self._tags.setdefault(tag, name) != name:
            message = f"{self._tags[tag]} already has the {key} {tag!r}. Choose another."
            raise GeneratorError(below(place, "properties", key), message)
        return tag

    def _join(self, union: Union, name: str) -> None:
        branches = self._node(union.place)
        position = len(branches) - (union.catch_all is not None)
        branches.insert(position, {"$ref": reference_to(name)})

    def _share_properties(self, catch_all: Record, node: dict[str, Any], place: str) -> None:
        """What even an unknown block can have, every block has."""
        prefix = self._model.definitions[catch_all.name].annotations.get("x-own-prefix", "")
        is_closed = node.get("additionalProperties") is False
        text_properties = (
            {f.key: f for f in self._features.text.properties} if self._features.text else {}
        )
        for field in [each for each in catch_all.fields if not each.required]:
            key = field.key.removeprefix(prefix)
            # An open block may have been stored with any value under that key.
            shared = copy.deepcopy(self._node(text_properties.get(key, field).place))
            if field.is_private and not is_closed:
                shared.pop("type", None)
            own = node["properties"].setdefault(key, shared)
            is_same = (
                _without_description(own) == _without_description(shared)
                and key not in node["required"]
            )
            if not is_same and not field.is_private:
                message = f"every block gains an optional {key!r}. Remove this one."
                raise GeneratorError(below(place, "properties", key), message)
        if is_closed and (note := self._features.text and self._features.text.note):
            node["properties"].setdefault(note.key, copy.deepcopy(self._node(note.place)))

    def _node(self, place: str) -> Any:
        return value_at(self.schema, place.removeprefix(self._model.place))


def _records_named(name: str, model: Model, place: str) -> list[Record]:
    shape = model.definitions[name].shape if name in model.definitions else None
    if isinstance(shape, Record):
        return [shape]
    if isinstance(shape, Union) and shape in model.unions:
        return shape.records
    known = [each.name for each in model.unions] + [each.name for each in model.records]
    raise GeneratorError(place, f"{name!r} is no type with fields.{names.suggestion(name, known)}")


def _defines_class(shape: Shape, place: str) -> bool:
    if isinstance(shape, Definition):
        return shape.place.startswith(place)
    inner = children(shape) if isinstance(shape, Container | Union) else []
    return any(_defines_class(each, place) for each in inner)


def _without_description(node: Any) -> Any:
    return node | {"description": ""} if isinstance(node, dict) else node
