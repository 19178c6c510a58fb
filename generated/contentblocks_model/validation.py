# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 2c66d9efe44e3840563af1e06e07a85e979781703e16934282dc24c2b0a61e24
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Checks plain data against the schema, without building objects."""

from typing import Any, Final

from ._base import checkers, faults, refusal
from ._runtime import FAULTS
from .errors import ValidationError

SCHEMA_ID: Final = "urn:contentblocks:schema:v1"
"""The schema's `$id`."""
SCHEMA_HASH: Final = "2c66d9efe44e3840563af1e06e07a85e979781703e16934282dc24c2b0a61e24"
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


def is_valid(data: object, kind: str = "Conversation") -> bool:
    """Whether plain data fits the definition named `kind`."""
    try:
        checkers()[kind](data)
    except FAULTS:
        _expect_known(kind)
        return False
    return True


def validate(data: object, kind: str = "Conversation") -> None:
    """Raises ValidationError for the first fault in plain data."""
    try:
        checkers()[kind](data)
    except FAULTS as cause:
        _expect_known(kind)
        raise refusal(kind, data, cause) from None


def list_errors(data: object, kind: str = "Conversation") -> list[ValidationError]:
    """Every fault in plain data; empty when it is valid."""
    return [] if is_valid(data, kind) else list(faults(kind, data))


def load_schema() -> dict[str, Any]:
    """A fresh copy of the JSON Schema."""
    from ._schema import build

    schema: dict[str, Any] = build()
    return schema


def _expect_known(kind: str) -> None:
    if kind not in KINDS:
        raise ValueError(f"unknown kind {kind!r}; expected one of {', '.join(KINDS)}") from None
