"""Makes an extension of a block's schema as Pydantic or Zod exports it."""

from collections.abc import Collection, Mapping
from typing import Any

from .. import names
from ..errors import GeneratorError
from ..reading.bundle import Bundle, key_in, reference_to
from ..reading.keywords import IN_PLACE
from ..runtime._pointers import below
from ..runtime.subschemas import DOCUMENT_KEYWORDS, rewritten, with_references


def is_export(document: Any) -> bool:
    """Whether the document itself describes a block, or a union of blocks."""
    keywords = ("properties", "$ref", "oneOf", "anyOf")
    return isinstance(document, dict) and any(key in document for key in keywords)


def tag_of(node: Any, key: str) -> str | None:
    match node.get("properties", {}).get(key) if isinstance(node, dict) else None:
        case {"const": str(tag)} | {"enum": [str(tag)]}:
            return tag
    return None


def _is_silent_on_other_keys(node: Any) -> bool:
    """So is a Pydantic model unless it allows or forbids them, and it never writes any."""
    keywords = ("additionalProperties", "patternProperties", "propertyNames", "x-extends")
    if not isinstance(node, dict) or "properties" not in node or node.keys() & keywords:
        return False
    return all(key in node["properties"] for key in node.get("required", ()))


def _is_composed(schema: Any) -> bool:
    """Whether the properties of some object come from several schemas, which must stay open."""
    nodes: list[dict[str, Any]] = []
    rewritten(schema, nodes.append)
    return any(
        len(node.get("allOf", ())) > 1
        or ("properties" in node and node.keys() & {"$ref", *IN_PLACE})
        for node in nodes
    )


class Export:
    def __init__(self, export: Bundle, tag_key: str) -> None:
        self._tag_key = tag_key
        self._root = {k: v for k, v in export.schema.items() if k not in DOCUMENT_KEYWORDS}
        self._nodes: dict[str, Any] = dict(export.schema.get("$defs", {}))
        self._places = dict(export.origins)
        self._blocks = self._find_blocks(self._root, f"{export.file}#", None, ())
        if not any(map(_is_composed, self._nodes.values())):
            for key, node in self._nodes.items():
                if _is_silent_on_other_keys(node):
                    self._nodes[key] = node | {"additionalProperties": False}

    def definitions(
        self, taken: Mapping[str, Any], roles: Collection[str]
    ) -> list[tuple[str, Any, str]]:
        """Each definition to add: its key, its schema, and its place in the file.

        `taken` has the definitions so far, whose keys the export's helpers must avoid.
        """
        keys = {key: self._new_key(key, taken) for key in self._nodes}

        def repointed(reference: str) -> str:
            key = key_in(reference)
            if key is None and len(self._blocks) > 1:
                message = "a union of blocks cannot refer to itself. Export each block on its own."
                raise GeneratorError(self._places[self._blocks[0]], message)
            key = self._blocks[0] if key is None else key
            return reference_to(keys.get(key, key))

        found = []
        for key, given in self._nodes.items():
            node = with_references(given, repointed)
            if key in self._blocks:
                node.setdefault("x-roles", self._root.get("x-roles", list(roles)))
            found.append((keys[key], node, self._places[key]))
        return found

    def _find_blocks(
        self, node: Any, place: str, key: str | None, trail: tuple[str, ...]
    ) -> list[str]:
        """The keys of the blocks that `node` stands for. It has `key`, if it is a definition."""
        if (tag := tag_of(node, self._tag_key)) is not None:
            if key is None:
                key = names.pascal(node.get("title", "")) or f"{names.pascal(tag)}Block"
                self._nodes[key], self._places[key] = node, place
            return [key]
        match node:
            case {"$ref": str(reference)} if (inner := key_in(reference) or "") in self._nodes:
                if inner not in trail:
                    return self._find_blocks(
                        self._nodes[inner], self._places[inner], inner, (*trail, inner)
                    )
            case {"oneOf": list(branches)} | {"anyOf": list(branches)}:
                keyword = "oneOf" if "oneOf" in node else "anyOf"
                return [
                    block
                    for index, branch in enumerate(branches)
                    for block in self._find_blocks(
                        branch, below(place, keyword, index), None, trail
                    )
                ]
        word = self._tag_key
        raise GeneratorError(
            place,
            f'a block needs the property "{word}" with a string as its "const": '
            f'`{word}: Literal["chart"]` in Pydantic, `{word}: z.literal("chart")` in Zod.',
        )

    def _new_key(self, key: str, taken: Mapping[str, Any]) -> str:
        node = self._nodes[key]
        is_made_up = key.startswith("_")  # Zod numbers those that it has no name for.
        if key in self._blocks:
            return f"{names.pascal(tag_of(node, self._tag_key) or '')}Block" if is_made_up else key
        is_free = taken.get(key, node) == node and not names.is_reserved(key)
        owner = self._new_key(self._blocks[0], taken)
        return key if is_free and not is_made_up else owner + names.pascal(key)
