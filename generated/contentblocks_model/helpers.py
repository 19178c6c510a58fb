# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Everyday work on blocks and messages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any, Generic, Literal, TypeVar, assert_never

from ._base import Model, checked_copy
from ._text import show
from .classes import (
    CacheControl,
    ContentBlock,
    FileBlock,
    ImageBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    Tool,
    ToolResultBlock,
    ToolUseBlock,
)
from .errors import ValidationError

_Result = TypeVar("_Result")
_Message = TypeVar("_Message", bound=Message)
_Tool = TypeVar("_Tool", bound=Tool)


def content_of_string(text: str) -> list[TextBlock | Any]:
    """One text block, or none for the empty string. `Any` lets the list serve every role."""
    return [TextBlock(text)] if text else []


def string_of_content(blocks: str | Iterable[ContentBlock]) -> str:
    """The text of the blocks that hold any, in order and with no separator."""
    if isinstance(blocks, str):
        return blocks
    return _text_in([_checked_block(block, f"/{index}") for index, block in enumerate(blocks)])


def walk(value: Model) -> Iterator[tuple[str, ContentBlock]]:
    """Each block in a conversation, a message or a block, in order, with its JSON Pointer."""
    from ._fields import objects_in

    checked_copy(value, getattr(value, "_kind", "Conversation"))
    return ((path, each) for path, each in objects_in(value) if isinstance(each, ContentBlock))


def render_block(block: ContentBlock) -> str | None:
    """The text that a model is shown in place of a block whose schema has `x-render`."""
    return None


def _checked_block(block: ContentBlock, path: str = "") -> ContentBlock:
    try:
        return checked_copy(block, "ContentBlock")
    except ValidationError as error:
        raise ValidationError(error.message, path + error.path, error.code) from None


def _text_in(blocks: str | Iterable[ContentBlock]) -> str:
    return blocks if isinstance(blocks, str) else "".join([_text_of(block) for block in blocks])


def _text_of(block: ContentBlock) -> str:
    if isinstance(block, TextBlock):
        return block.text
    if isinstance(block, RefusalBlock):
        return block.text
    if isinstance(block, ToolResultBlock):
        return _text_in(block.content) or show(block, "result")
    return ""


def text_of_message(message: Message) -> str:
    """The text of a message's blocks."""
    return _text_in(checked_copy(message, "Message").content_blocks)


def content_opt(message: Message) -> str | None:
    """The text of a message's blocks, or None if that is empty."""
    return text_of_message(message) or None


def mark_message(message: _Message, ttl: Literal["5m", "1h"] | None = None) -> _Message:
    """A shallow copy whose last block, if there is one, is marked for caching."""
    checked_copy(message, "Message")
    mark = checked_copy(CacheControl(ttl=ttl), "CacheControl")
    blocks: list[Any] = list(message.content_blocks)
    if blocks:
        blocks[-1] = _marked(blocks[-1], mark)
    return _replaced(message, content_blocks=blocks)


def mark_tool(tool: _Tool, ttl: Literal["5m", "1h"] | None = None) -> _Tool:
    """A shallow copy that is marked for caching."""
    checked_copy(tool, "Tool")
    return _marked(tool, checked_copy(CacheControl(ttl=ttl), "CacheControl"))


def _marked(original: _Result, mark: CacheControl) -> _Result:
    """The new mark takes over the keyword-only fields that only the old one has set."""
    if old := getattr(original, "cache_control", None):
        unset = [f for f in fields(mark) if f.kw_only and getattr(mark, f.name) is f.default]
        mark = _replaced(mark, **{each.name: getattr(old, each.name) for each in unset})
    return _replaced(original, cache_control=mark)


def _replaced(original: _Result, /, **changes: object) -> _Result:
    copy: _Result = replace(original, **changes)  # type: ignore[type-var]
    return copy


class BlockVisitor(Generic[_Result]):
    """Calls one method per block type. Those that you do not override call `visit_default`."""

    def visit(self, block: ContentBlock) -> _Result | None:
        """Calls the method for the block's type, and returns its result."""
        _checked_block(block)
        if isinstance(block, TextBlock):
            return self.visit_text(block)
        if isinstance(block, ImageBlock):
            return self.visit_image(block)
        if isinstance(block, FileBlock):
            return self.visit_file(block)
        if isinstance(block, ReasoningBlock):
            return self.visit_reasoning(block)
        if isinstance(block, RefusalBlock):
            return self.visit_refusal(block)
        if isinstance(block, ToolUseBlock):
            return self.visit_tool_use(block)
        if isinstance(block, ToolResultBlock):
            return self.visit_tool_result(block)
        if isinstance(block, OtherBlock):
            return self.visit_other(block)
        assert_never(block)

    def visit_default(self, block: ContentBlock) -> _Result | None:
        """Does nothing."""
        return None

    def visit_text(self, block: TextBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_image(self, block: ImageBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_file(self, block: FileBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_reasoning(self, block: ReasoningBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_refusal(self, block: RefusalBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_tool_use(self, block: ToolUseBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_tool_result(self, block: ToolResultBlock) -> _Result | None:
        return self.visit_default(block)

    def visit_other(self, block: OtherBlock) -> _Result | None:
        return self.visit_default(block)
