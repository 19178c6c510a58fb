"""Reads schema files, and finds what a `$ref` points to. Nothing is loaded over a network."""

import json
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from ..errors import GeneratorError
from ..runtime._pointers import below, pointer_steps
from ..runtime.subschemas import Steps, with_subschemas
from . import dialects


@dataclass(eq=False)
class Document:
    file: str
    content: Any
    draft: dialects.Draft


class Location(NamedTuple):
    document: Document
    steps: Steps = ()

    @property
    def place(self) -> str:
        return below(f"{self.document.file}#", *self.steps)

    @property
    def node(self) -> Any:
        node = self.document.content
        for step in self.steps:
            node = node[step]
        return node

    def below(self, steps: Steps) -> "Location":
        return Location(self.document, (*self.steps, *steps))


class Documents:
    """A schema file, and those in or under its folder that it refers to."""

    def __init__(self, file: str) -> None:
        self._folder = Path(file).parent.resolve()
        self._by_path: dict[Path, Location] = {}
        self._by_uri: dict[str, Location] = {}
        self._uris: dict[Location, str] = {}
        self._anchors: dict[tuple[Location, str], Location] = {}
        self.root = self._open(file, None)

    def target(self, reference: str, origin: Location) -> Location | None:
        """None where the document is there, and has no such place."""
        address, _, fragment = reference.partition("#")
        resource = self._resource_around(origin)
        if address:
            uri = _joined(self._uris[resource], address)
            resource = self._by_uri.get(uri) or self._file_for(uri, address, origin)
        fragment = unquote(fragment)
        if fragment and not fragment.startswith("/"):
            return self._anchors.get((resource, fragment))
        return _followed(resource, pointer_steps(fragment))

    def _open(self, file: str, referrer: Document | None) -> Location:
        path = Path(file).resolve()
        if path not in self._by_path:
            content = read_json(Path(file))
            is_silent = not isinstance(content, dict) or "$schema" not in content
            draft = referrer.draft if referrer and is_silent else dialects.draft_of(content, file)
            root = self._by_path[path] = Location(Document(file, content, draft))
            self._uris[root] = path.as_uri()
            self._index(content, root, root)
        return self._by_path[path]

    def _index(self, node: Any, location: Location, resource: Location) -> None:
        if not isinstance(node, dict):
            return
        own_id = dialects.id_of(node, location.document.draft, is_root=not location.steps)
        address, _, fragment = own_id.partition("#")
        if address:
            self._uris[location] = uri = _joined(self._uris[resource], address)
            self._by_uri.setdefault(uri, resource := location)
        for anchor in (fragment, node.get("$anchor"), node.get("$dynamicAnchor")):
            if anchor and isinstance(anchor, str):
                self._anchors[resource, anchor] = location
        with_subschemas(node, lambda each, to: self._index(each, location.below(to), resource))

    def _resource_around(self, location: Location) -> Location:
        while location not in self._uris:
            location = Location(location.document, location.steps[:-1])
        return location

    def _file_for(self, uri: str, address: str, origin: Location) -> Location:
        """Files are taken to lie to each other as their ids do."""
        referrer, place = origin.document, below(origin.place, "$ref")
        home = self._uris[Location(referrer)].rpartition("/")[0] + "/"
        is_relative = ":" not in address.partition("/")[0] and not address.startswith("/")
        is_placed = uri.startswith(home) or is_relative
        name = uri.removeprefix(home) if uri.startswith(home) else address
        name = unquote(name if is_placed else name.rpartition("/")[2])
        file = os.path.normpath(os.path.join(os.path.dirname(referrer.file), name))
        if "\0" not in file and not Path(file).resolve().is_relative_to(self._folder):
            raise GeneratorError(place, f"{address!r} lies outside the schema's folder.")
        if os.path.isfile(file):
            found = self._open(file, referrer)
            if is_placed or self._uris[found] == uri:
                return found
        raise GeneratorError(
            place,
            f"{address!r} is no file beside the schema, and nothing is loaded over a network. "
            "Save it there, under the last part of its address.",
        )


def _joined(base: str, address: str) -> str:
    try:
        return address if urlsplit(address).scheme else urljoin(base, address)
    except ValueError:
        return address


def _followed(start: Location, pointer: list[str]) -> Location | None:
    node, steps = start.node, list[str | int]()
    for step in pointer:
        if isinstance(node, dict) and step in node:
            steps.append(step)
            node = node[step]
        elif isinstance(node, list) and step in map(str, range(len(node))):
            steps.append(int(step))
            node = node[int(step)]
        else:
            return None
    return start.below(tuple(steps)) if isinstance(node, dict | bool) else None


def read_json(path: Path) -> Any:
    try:
        return json.loads(
            path.read_bytes(),
            object_pairs_hook=_without_repeats,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except OSError as error:
        raise GeneratorError(str(path), f"cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise GeneratorError(str(path), f"is not valid JSON: {error}.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"the key {key!r} stands twice in one object")
        members[key] = value
    return members


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a finite number")
    return number
