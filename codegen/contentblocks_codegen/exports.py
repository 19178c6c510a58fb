"""Makes an extension of a block's schema as Pydantic or Zod exports it."""

from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import quote, unquote

from . import names
from .errors import GeneratorError, below
from .runtime.subschemas import with_references

_DOCUMENT_KEYWORDS = ("$schema", "$id", "$defs", "definitions")
_ROOT = "#"


def is_export(document: Any) -> bool:
    """Whether the document itself describes a block, or a union of blocks."""
    keywords = ("properties", "$ref", "oneOf", "anyOf")
    return isinstance(document, dict) and any(key in document for key in keywords)


def reference_to(name: str) -> str:
    return "#/$defs" + quote(below("", name))


def tag_of(node: Any, key: str) -> str | None:
    match node.get("properties", {}).get(key) if isinstance(node, dict) else None:
        case {"const": str(tag)} | {"enum": [str(tag)]}:
            return tag
    return None


class Export:
    def __init__(self, document: dict[str, Any], file: str, tag_key: str) -> None:
        self._file, self._tag_key = file, tag_key
        self._root = {k: v for k, v in document.items() if k not in _DOCUMENT_KEYWORDS}
        self._nodes = {
            below(_ROOT, keyword, name): node
            for keyword in ("$defs", "definitions")
            for name, node in document.get(keyword, {}).items()
        }
        """By their pointer in the document."""
        self._blocks = self._find_blocks(self._root, _ROOT)

    def definitions(
        self, taken: Mapping[str, Any], roles: Collection[str]
    ) -> list[tuple[str, Any, str]]:
        """Each definition to add: its name, its schema, and its place in the file.

        `taken` has the definitions so far, whose names the export's helpers must avoid.
        """
        named = self._names(taken)

        def repointed(reference: str) -> str:
            pointer = unquote(reference)
            owners = [each for each in named if f"{pointer}/".startswith(f"{each}/")]
            owner = max(owners, key=len, default=None)
            return reference_to(named[owner]) + quote(pointer[len(owner) :]) if owner else reference

        found = []
        for pointer, name in named.items():
            node = with_references(self._nodes[pointer], repointed)
            if pointer in self._blocks:
                node.setdefault("x-roles", self._root.get("x-roles", list(roles)))
            if taken.get(name) != node:  # Two exports may share a helper.
                found.append((name, node, self._file + pointer))
        return found

    def _find_blocks(self, node: Any, pointer: str) -> list[str]:
        if tag_of(node, self._tag_key) is not None:
            self._nodes[pointer] = node
            return [pointer]
        match node:
            case {"$ref": str(reference)} if unquote(reference) in self._nodes:
                return self._find_blocks(self._nodes.pop(unquote(reference)), unquote(reference))
            case {"oneOf": list(branches)} | {"anyOf": list(branches)}:
                keyword = "oneOf" if "oneOf" in node else "anyOf"
                return [
                    block
                    for index, branch in enumerate(branches)
                    for block in self._find_blocks(branch, below(pointer, keyword, index))
                ]
        key = self._tag_key
        raise GeneratorError(
            self._file + pointer,
            f'a block needs the property "{key}" with a string as its "const": '
            f'`{key}: Literal["chart"]` in Pydantic, `{key}: z.literal("chart")` in Zod.',
        )

    def _names(self, taken: Mapping[str, Any]) -> dict[str, str]:
        named = {pointer: self._block_name(pointer) for pointer in self._blocks}
        owner = next(iter(named.values()))
        for pointer, node in self._nodes.items():
            if pointer not in named:
                name = _last_step(pointer)
                is_free = taken.get(name, node) == node and not names.is_reserved(name)
                is_meant = not name.startswith("_")  # Zod numbers those that it has no name for.
                named[pointer] = name if is_free and is_meant else owner + names.pascal(name)
        return named

    def _block_name(self, pointer: str) -> str:
        node = self._nodes[pointer]
        is_defined = pointer.startswith(("#/$defs/", "#/definitions/")) and pointer.count("/") == 2
        if is_defined and not (name := _last_step(pointer)).startswith("_"):
            return name
        tag = tag_of(node, self._tag_key) or ""
        return names.pascal(node.get("title", "")) or f"{names.pascal(tag)}Block"


def _last_step(pointer: str) -> str:
    return pointer.rpartition("/")[2].replace("~1", "/").replace("~0", "~")
