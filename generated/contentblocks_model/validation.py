# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Checks plain data against a definition that is given by its name."""

from typing import Any, Final

from ._base import checkers, decode, encode, faults, refusal, unknown_kind
from ._runtime import FAULTS, Unknown, reading_with
from .errors import ValidationError

SCHEMA_ID: Final = "urn:contentblocks:schema:v1"
"""The schema's `$id`."""
SCHEMA_HASH: Final = "5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490"
"""The SHA-256 of the schema, extensions included, as compact ASCII JSON."""
KINDS: Final = (
    "Conversation",
    "Message",
    "SystemMessage",
    "UserMessage",
    "AssistantMessage",
    "ToolMessage",
    "ContentBlock",
    "SystemContent",
    "UserContent",
    "AssistantContent",
    "ResultContent",
    "TextBlock",
    "ImageBlock",
    "FileBlock",
    "ReasoningBlock",
    "RefusalBlock",
    "ToolUseBlock",
    "ToolResultBlock",
    "OtherBlock",
    "Source",
    "Base64Source",
    "UrlSource",
    "FileIdSource",
    "TextSource",
    "Citation",
    "CacheControl",
    "ProviderOptions",
    "Tool",
    "FunctionTool",
    "OtherTool",
    "Settings",
    "NamedTool",
    "ResponseFormat",
    "Response",
    "Usage",
)
"""The definitions that data can be checked against."""


def is_valid(data: object, kind: str = "Conversation", *, unknown: Unknown = "refuse") -> bool:
    """Whether plain data fits the definition named `kind`."""
    if unknown != "refuse":
        return reading_with(unknown, is_valid, data, kind)
    try:
        checkers()[kind](data)
    except FAULTS:
        _expect_known(kind)
        return False
    return True


def validate(data: object, kind: str = "Conversation", *, unknown: Unknown = "refuse") -> None:
    """Raises ValidationError for the first fault in plain data."""
    if unknown != "refuse":
        return reading_with(unknown, validate, data, kind)
    try:
        checkers()[kind](data)
    except FAULTS as cause:
        _expect_known(kind)
        raise refusal(kind, data, cause) from None


def list_errors(
    data: object, kind: str = "Conversation", *, unknown: Unknown = "refuse"
) -> list[ValidationError]:
    """Every fault in plain data; empty when it is valid."""
    if unknown != "refuse":
        return reading_with(unknown, list_errors, data, kind)
    try:
        validate(data, kind)
    except ValidationError as first:
        return list(faults(kind, data)) or [first]
    return []


def from_dict(data: object, kind: str = "Conversation", *, unknown: Unknown = "refuse") -> Any:
    """Checks plain data and builds the value of the definition named `kind`."""
    _expect_known(kind)
    return decode(kind, data, unknown)


def to_dict(value: object, kind: str = "Conversation") -> Any:
    """Checks a value of the definition named `kind`, and builds its plain data."""
    _expect_known(kind)
    return encode(kind, value)


def load_schema(*, open: bool = False) -> dict[str, Any]:
    """A fresh copy of the JSON Schema. The `open` one takes what `unknown="keep"` does."""
    from ._schema import build
    from .subschemas import opened

    schema: dict[str, Any] = build()
    return opened(schema) if open else schema


def _expect_known(kind: str) -> None:
    if kind not in KINDS:
        raise unknown_kind(kind, KINDS) from None
