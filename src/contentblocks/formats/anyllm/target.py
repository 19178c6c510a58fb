"""What anyllm's records can hold."""

from typing import Any

from ...model import (
    Base64Source,
    Conversation,
    FunctionTool,
    ImageBlock,
    ReasoningBlock,
    ToolResultBlock,
    UrlSource,
)
from ...reports import quote
from ..fitting import rules
from ..fitting.fit import Fit
from ..fitting.rules import Rule
from ..fitting.target import Place
from ..registry import FORMATS
from ..stored import SIGNATURE, Store
from ..wire.extras import Extras
from ..wire.media import Media

EXTRAS = Extras("anyllm")

NO_PLACE = Rule("no-place", "lost", "{format} has no place for {type} here", "it is left out")


class Anyllm(Store):
    extras = EXTRAS
    # Its `Other` block holds any type. `fit_whole` leaves out those that it should not.
    tolerates = Store.tolerates | {rules.UNSUPPORTED.code}
    needs_tool_schema = True
    strict_tools = False
    vital_options = frozenset({"response_format", "tool_choice"})

    def takes_reasoning(self, block: ReasoningBlock) -> bool:
        is_opaque = block.signature and not block.text and self._is_foreign(block)
        return not block.redacted and not is_opaque

    def carries(self, block: Media, media_type: str | None, place: Place) -> bool:
        source = type(block.source)
        is_typed_data = source is Base64Source and block.media_type is not None
        return type(block) is ImageBlock and (source is UrlSource or is_typed_data)

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        if fit.mode == "read":
            return
        tools = conversation.tools or ()
        conversation.tools = [tool for tool in tools if type(tool) is FunctionTool]
        for tool in tools:
            if type(tool) is not FunctionTool:
                _lose(tool, fit)
        for index, message in enumerate(conversation.messages):
            blocks = self._fit_blocks(message.content_blocks, message.role, fit)
            conversation.messages[index] = fit.edit(message, content_blocks=blocks)

    def _fit_blocks(self, blocks: list[Any], place: str, fit: Fit) -> list[Any]:
        fitted = []
        for block in blocks:
            if type(block) is ToolResultBlock and type(block.content) is list:
                block = fit.edit(block, content=self._fit_blocks(block.content, place, fit))
            elif type(block) is ReasoningBlock and block.signature:
                block = self._fit_signature(block, fit)
            elif not _has_place(block, place):
                _lose(block, fit)
                continue
            fitted.append(block)
        return fitted

    def _is_foreign(self, block: ReasoningBlock) -> bool:
        """A record does not name a signature's issuer: its model stands for that."""
        return self.vendor is not None and block.issuer not in (None, self.vendor)

    def _fit_signature(self, block: ReasoningBlock, fit: Fit) -> ReasoningBlock:
        if self._is_foreign(block) and fit.breaks(SIGNATURE, block, "/signature"):
            return fit.edit(block, signature=None)
        if block.issuer not in (None, self.vendor):
            fit.breaks(rules.FIELD, block, "/issuer")
        return block


def _has_place(block: Any, place: str) -> bool:
    if place == "assistant" and _type_name(block) == "tool_call":
        return False  # anyllm would take it for its own type, and fail on its fields
    if place == "system":
        return block.as_text() is not None
    format, dot, _ = _type_name(block).partition(".")
    return not dot or format == EXTRAS.format or format not in FORMATS


def _type_name(node: Any) -> str:
    name: str = node.type_name if hasattr(node, "type_name") else node.type
    return name


def _lose(node: Any, fit: Fit) -> None:
    fit.breaks(NO_PLACE, node, type=quote(_type_name(node)))
