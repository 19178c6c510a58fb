# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 2285be135be3fdbc663202c64cc8e35fe810d601e140515167b32db5d15cc7e2
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Everyday work on blocks and messages."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Generic, Literal, TypeVar

from .classes import (
    BlockBase,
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
    return "".join([_text_of(block) for block in blocks])


def _text_of(block: ContentBlock) -> str:
    if isinstance(block, TextBlock):
        return block.text
    if isinstance(block, RefusalBlock):
        return block.text
    if isinstance(block, ToolResultBlock):
        return string_of_content(block.content)
    if isinstance(block, BlockBase):
        return ""
    raise _not_a_block(block)


def _not_a_block(value: object) -> TypeError:
    return TypeError(f"expected a block, found a Python {type(value).__name__}")


def text_of_message(message: Message) -> str:
    """The text of a message's blocks."""
    return string_of_content(message.content_blocks)


def content_opt(message: Message) -> str | None:
    """The text of a message's blocks, or None if that is empty."""
    return text_of_message(message) or None


def mark_message(message: _Message, ttl: Literal["5m", "1h"] | None = None) -> _Message:
    """A shallow copy whose last block, if there is one, is marked for caching."""
    mark = _checked(CacheControl(ttl=ttl))
    blocks: list[Any] = list(message.content_blocks)
    if blocks:
        blocks[-1] = _replaced(blocks[-1], cache_control=mark)
    return _replaced(message, content_blocks=blocks)


def mark_tool(tool: _Tool, ttl: Literal["5m", "1h"] | None = None) -> _Tool:
    """A shallow copy that is marked for caching."""
    return _replaced(tool, cache_control=_checked(CacheControl(ttl=ttl)))


def _checked(mark: CacheControl) -> CacheControl:
    mark.to_dict()
    return mark


def _replaced(original: _Result, /, **changes: object) -> _Result:
    copy: _Result = replace(original, **changes)  # type: ignore[type-var]
    return copy


class BlockVisitor(Generic[_Result]):
    """Calls one method per block type. Those that you do not override call `visit_default`."""

    def visit(self, block: ContentBlock) -> _Result | None:
        """Calls the method for the block's type, and returns its result."""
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
        raise _not_a_block(block)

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
