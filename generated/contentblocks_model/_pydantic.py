# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Lets the dataclasses stand in Pydantic models and FastAPI routes. Only Pydantic loads this."""

import importlib
import json
from typing import Any
from urllib.parse import unquote

from . import classes
from ._base import Model, decode, encode, faults
from ._pointers import pointer_steps, value_at
from ._runtime import reading_with
from ._schema import POINTERS, build
from .errors import ValidationError
from .subschemas import DOCUMENT_KEYWORDS, rewritten

# Imported by name, so that type checkers do not ask for it where it is not in use.
core: Any = importlib.import_module("pydantic_core")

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

    def write(value: object, info: Any) -> Any:
        if not isinstance(value, class_):
            raise core.PydanticSerializationUnexpectedValue(f"expected {class_._kind}")
        data = encode(class_._kind, value)
        if info.mode_is_json() and not _is_writable(data):
            return json.loads(value.to_json(portable=True))
        return data

    # Pydantic labels the errors of a union's members with this.
    read.__name__ = class_._kind
    serializer = core.core_schema.plain_serializer_function_ser_schema(write, info_arg=True)
    return core.core_schema.no_info_plain_validator_function(
        read, ref=_ref(class_.__name__, class_), serialization=serializer
    )


def _is_writable(data: object) -> bool:
    """Pydantic cannot write a lone surrogate, which cut-off model output may hold."""
    try:
        core.to_json(data)
    except core.PydanticSerializationError:
        return False
    return True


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
    for step in pointer_steps(error.path):
        key: Any = int(step) if isinstance(value, list) else step
        value = value[key]
        location.append(key if isinstance(key, int) else key.encode(errors="replace").decode())
    kind = core.PydanticCustomError(error.code, "{message}", {"message": error.message})
    return {"type": kind, "loc": tuple(location), "input": None}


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
        root = {key: value for key, value in self.document.items() if key != "$defs"}
        found = [value_at(self.document, each) if each else root for each in POINTERS[kind]]
        nodes = [rewritten(each, self.translated) for each in found]
        node = nodes[0] if len(nodes) == 1 else {"allOf": nodes}
        return {"title": kind, **node} if isinstance(node, dict) else {} if node else {"not": {}}

    def translated(self, node: dict[str, Any]) -> Any:
        result: dict[str, Any] = {}
        for keyword, value in node.items():
            if keyword == "$ref":
                result |= self.reference(_KINDS[unquote(value[1:])])
            elif keyword not in DOCUMENT_KEYWORDS and not keyword.startswith("x-"):
                result[keyword] = value
        return result
