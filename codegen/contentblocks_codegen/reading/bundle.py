"""Makes one schema of draft 2020-12 from a file, in which each `$ref` names a definition."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from .. import names
from ..errors import GeneratorError, Report
from ..runtime._pointers import below, pointer_steps
from ..runtime.subschemas import with_subschemas
from . import dialects, keywords
from .documents import Documents, Location, read_json

_HOLDERS = ("$defs", "definitions")
# With every reference resolved, these have no more to do below the root.
_ADDRESSING = ("$anchor", "$dynamicAnchor", "$id", "$recursiveAnchor", "$schema", *_HOLDERS)
_NOT_IN_NAMES = ("properties", "items", "allOf", "anyOf", "oneOf", *_HOLDERS)


@dataclass
class Bundle:
    schema: Any
    file: str
    origins: dict[str, str]
    """By its key, the place that each definition comes from."""


def reference_to(key: str) -> str:
    return "#/$defs" + quote(below("", key))


def key_in(reference: str) -> str | None:
    """The definition that a bundle's reference names; None for the root."""
    return next(reversed(pointer_steps(unquote(reference))), None)


def bundle(file: str, report: Report, outside: Collection[str] = ()) -> Bundle:
    """`outside` are the keys of definitions that the file may refer to without having them."""
    return _Bundler(file, report, outside).bundle()


def declared_keys(file: str) -> list[str]:
    match read_json(Path(file)):
        case {"$defs": dict(definitions)} | {"definitions": dict(definitions)}:
            return list(definitions)
    return []


class _Bundler:
    def __init__(self, file: str, report: Report, outside: Collection[str]) -> None:
        self._documents = Documents(file)
        self._report = report
        self._outside = outside
        self._keys: dict[Location, str] = {}
        self._taken: set[str] = set()
        self._pending: list[Location] = []
        self._converted: dict[Location, Any] = {}

    def bundle(self) -> Bundle:
        root = self._documents.root
        if not isinstance(root.node, dict | bool):
            raise GeneratorError(root.place, "a schema is an object, true or false.")
        is_openapi = isinstance(root.node, dict) and "openapi" in root.node
        for location in self._components(root) if is_openapi else self._declared(root):
            self._key_for(location, str(location.steps[-1]))
        own: Any = root.node
        if is_openapi:
            own = {key: value for key, value in own.items() if key == "$ref"}
        schema = self._convert(own, root)
        if isinstance(own, dict) and own and not keywords.has_any(own | schema):
            message = 'this is no schema: it has no keyword. Definitions go under "$defs".'
            raise GeneratorError(root.document.file, message)
        for location in self._pending:  # It grows as it is walked.
            self._convert(location.node, location)
        definitions = {key: self._moved_out(location) for location, key in self._keys.items()}
        if isinstance(schema, dict):
            schema = self._with_head(schema, definitions)
        origins = {key: location.place for location, key in self._keys.items()}
        return Bundle(schema, root.document.file, origins)

    def _declared(self, root: Location) -> list[Location]:
        found = []
        holders = [each for each in _HOLDERS if isinstance(root.node, dict) and each in root.node]
        for holder in holders:
            given = keywords.checked({"$defs": root.node[holder]}, root.place, self._report)
            found += [root.below((holder, key)) for key in given.get("$defs", ())]
        return found

    def _components(self, root: Location) -> list[Location]:
        if str(root.node["openapi"]).startswith("3.0"):
            message = "the schemas of OpenAPI 3.0 are not JSON Schema. Export version 3.1."
            raise GeneratorError(below(root.place, "openapi"), message)
        match root.node:
            case {"components": {"schemas": dict(schemas)}} if schemas:
                keywords.checked({"$defs": schemas}, root.place, self._report)
                return [root.below(("components", "schemas", key)) for key in schemas]
        raise GeneratorError(
            root.place, 'this OpenAPI document has no "components" with "schemas".'
        )

    def _with_head(self, schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
        """The root's keywords keep their order, so that a bundle is its own bundle."""
        root = self._documents.root
        head: dict[str, Any] = {"$schema": dialects.LATEST} if "$schema" in root.node else {}
        if own_id := dialects.id_of(root.node, root.document.draft, is_root=True):
            head["$id"] = own_id
        members = schema | head | ({"$defs": definitions} if definitions else {})
        return {key: members[key] for key in (*root.node, *members) if key in members}

    def _convert(self, node: Any, location: Location) -> Any:
        if not isinstance(node, dict):
            return self._converted.setdefault(location, node)
        if location not in self._converted:
            draft, place = location.document.draft, location.place
            own = {keyword: value for keyword, value in node.items() if keyword not in _ADDRESSING}
            own = dialects.in_force(own, draft, place, self._report)
            own = with_subschemas(own, lambda each, to: self._convert(each, location.below(to)))
            own = keywords.checked(dialects.upgraded(own, draft), place, self._report)
            if "$ref" in own:
                reference = self._reference(own["$ref"], location)
                # One that leads nowhere stays in sight, and is not followed.
                own |= {"$ref": reference} if reference else {"$comment": own.pop("$ref")}
            self._converted[location] = own
        return self._converted[location]

    def _reference(self, reference: str, origin: Location) -> str | None:
        with self._report.going_on():
            target = self._documents.target(reference, origin)
            if target is not None:
                is_root = target == self._documents.root
                return "#" if is_root else reference_to(self._key_for(target, _name_of(target)))
            known = [reference_to(key) for key in self._outside]
            if reference in known:
                return reference
            known += [each.place.removeprefix(origin.document.file) for each in self._keys]
            message = f"{reference!r} leads to no schema.{names.suggestion(reference, known)}"
            self._report.refuse(below(origin.place, "$ref"), message)
        return None

    def _key_for(self, location: Location, key: str) -> str:
        if location not in self._keys:
            is_declared = (
                location.document is self._documents.root.document and len(location.steps) == 2
            )
            while key in self._taken or (key in self._outside and not is_declared):
                key = f"{Path(location.document.file).name.partition('.')[0]} {key}"
            self._keys[location] = key
            self._taken.add(key)
            self._pending.append(location)
        return self._keys[location]

    def _moved_out(self, location: Location) -> Any:
        """Where the schema also stands inside another, a reference takes its place there."""
        node = self._converted[location]
        if not isinstance(node, dict):
            return node
        definition = dict(node)
        node.clear()
        node["$ref"] = reference_to(self._keys[location])
        node |= {key: definition[key] for key in ("description",) if key in definition}
        return definition


def _name_of(location: Location) -> str:
    steps = location.steps
    if not steps:
        title = location.node.get("title") if isinstance(location.node, dict) else None
        is_name = isinstance(title, str) and title.isidentifier()
        return str(title) if is_name else Path(location.document.file).name.partition(".")[0]
    is_listed = len(steps) > 1 and steps[-2] in (*_HOLDERS, "schemas")
    words = steps[-1:] if is_listed else [step for step in steps if step not in _NOT_IN_NAMES][-3:]
    return " ".join(map(str, words or steps))
