# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 9f73573381c73b69eda271b266ed12a7288206be342658ffcbe46fc08685c7c3
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Lets the dataclasses stand in Pydantic models and FastAPI routes. Only Pydantic loads this."""

import importlib
from typing import Any
from urllib.parse import unquote

from . import classes
from ._base import Model, decode, encode, faults
from ._runtime import reading_with
from ._schema import POINTERS, build
from .errors import ValidationError
from .subschemas import rewritten

# Imported by name, so that type checkers do not ask for it where it is not in use.
core: Any = importlib.import_module("pydantic_core")

_DOCUMENT_KEYWORDS = ("$schema", "$id", "$defs")
_KINDS = {"": "Conversation"} | {pointers[0]: kind for kind, pointers in reversed(POINTERS.items())}
_UNIONS: tuple[str, ...] = (
    "Message",
    "ContentBlock",
    "SystemContent",
    "UserContent",
    "AssistantContent",
    "ResultContent",
    "Source",
    "Tool",
)


def class_schema(class_: type[Model]) -> Any:
    def read(value: object) -> Model:
        try:
            return value if isinstance(value, class_) else class_.from_dict(value)
        except ValidationError as first:
            raise _all_errors(class_._kind, value, first) from None

    def write(value: Any) -> Any:
        if not isinstance(value, class_):
            raise core.PydanticSerializationUnexpectedValue(f"expected {class_._kind}")
        return encode(class_._kind, value)

    # Pydantic labels the errors of a union's members with this.
    read.__name__ = class_._kind
    serializer = core.core_schema.plain_serializer_function_ser_schema(write)
    return core.core_schema.no_info_plain_validator_function(
        read, ref=_ref(class_.__name__, class_), serialization=serializer
    )


def union_schema(union: Any, members: Any) -> Any:
    """Pydantic's own schema of the `members` still does the writing and the JSON Schema."""
    kind = next((each for each in _UNIONS if getattr(classes, each) == union), None)
    if kind is None:
        raise TypeError(f"ByTag annotates one of {', '.join(_UNIONS)}; found {union}")

    def read(value: object, try_members: object) -> Any:
        try:
            return value if isinstance(value, union) else decode(kind, value)
        except ValidationError as first:
            raise _all_errors(kind, value, first) from None

    return core.core_schema.no_info_wrap_validator_function(read, members)


def keeping_schema(inner: Any) -> Any:
    def read(value: object, read_inner: Any) -> Any:
        return reading_with("keep", read_inner, value)

    return core.core_schema.no_info_wrap_validator_function(read, inner)


def _all_errors(kind: str, value: object, first: ValidationError) -> Any:
    details = [_detail(each, value) for each in [*faults(kind, value)] or [first]]
    return core.ValidationError.from_exception_data(kind, details)


def _ref(name: str, owner: object) -> str:
    """Pydantic's key for a definition, of which it shows the last name where that is unique."""
    return f"{__package__}.{name}:{id(owner)}"


def _detail(error: ValidationError, value: Any) -> dict[str, Any]:
    """Pydantic's form of an error. Its `input` stays empty, since errors never quote content."""
    location: list[str | int] = []
    for token in error.path.split("/")[1:]:
        key = int(token) if isinstance(value, list) else _unescaped(token)
        value = _item(value, key)
        location.append(key if isinstance(key, int) else key.encode(errors="replace").decode())
    kind = core.PydanticCustomError(error.code, "{message}", {"message": error.message})
    return {"type": kind, "loc": tuple(location), "input": None}


def _item(holder: Any, key: str | int) -> Any:
    return holder[key]


def _unescaped(token: str) -> str:
    return token.replace("~1", "/").replace("~0", "~")


class JsonSchemas:
    """Registers our definitions with Pydantic, which chooses their names and places."""

    def __init__(self, handler: Any, class_: type[Model]) -> None:
        self.handler = handler
        self.document = build()
        self.started = {_ref(class_.__name__, class_)}

    def reference(self, kind: str) -> Any:
        name = _ref(kind, getattr(classes, kind))
        if name in self.started:
            schema = core.core_schema.definition_reference_schema(name)
        else:
            self.started.add(name)
            metadata = {"pydantic_js_functions": [lambda *_: self.definition(kind)]}
            schema = core.core_schema.any_schema(ref=name, metadata=metadata)
        # The handler looks at the `ref` and the metadata of nested schemas only.
        return self.handler(core.core_schema.list_schema(schema))["items"]

    def definition(self, kind: str) -> Any:
        nodes = [rewritten(self.node_at(each), self.translated) for each in POINTERS[kind]]
        node = nodes[0] if len(nodes) == 1 else {"allOf": nodes}
        return {"title": kind, **node} if isinstance(node, dict) else {} if node else {"not": {}}

    def node_at(self, pointer: str) -> Any:
        node = {key: value for key, value in self.document.items() if pointer or key != "$defs"}
        for token in pointer.split("/")[1:]:
            node = _item(node, int(token) if isinstance(node, list) else _unescaped(token))
        return node

    def translated(self, node: dict[str, Any]) -> Any:
        result: dict[str, Any] = {}
        for keyword, value in node.items():
            if keyword == "$ref":
                result |= self.reference(_KINDS[unquote(value[1:])])
            elif keyword not in _DOCUMENT_KEYWORDS and not keyword.startswith("x-"):
                result[keyword] = value
        return result
