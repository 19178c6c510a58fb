"""The blocks of one message or result, each by the rules for its type."""

from collections.abc import Sequence
from typing import Any

from ...model import (
    FileBlock,
    ImageBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..wire.arguments import UNPARSED_KEY
from . import rules
from .fit import Fit
from .foreign import export, is_own, list_foreign_options
from .media import fit_media
from .target import Place

_ASSISTANT_ONLY = (ReasoningBlock, RefusalBlock, ToolUseBlock)
_LIMITED_BY_ROLE = (*_ASSISTANT_ONLY, ImageBlock, FileBlock, ToolResultBlock)


def fit_blocks(blocks: Sequence[Any], place: Place, aside: list[Any], fit: Fit) -> list[Any]:
    """The blocks to write. Media that has to move to a user turn goes to `aside`."""
    fitted: list[Any] = []
    stray = None  # a block that is left out, and whose mark has yet to find a place
    for index, block in enumerate(blocks):
        if block.provider_options or block.cache_control:
            block = fit_common(block, fit)
        kind = type(block)
        result: Any
        if kind is TextBlock:
            result = _fit_text(block, blocks, index, fitted, place, fit)
        elif kind in _ASSISTANT_ONLY and place == "assistant":
            result = _fit_reply_block(block, fit)
        elif kind in (ImageBlock, FileBlock) and place != "system":
            result = fit_media(block, place, aside, fit)
        elif kind in _LIMITED_BY_ROLE:
            raise TypeError(f"a {place} message cannot hold a {block.type} block")
        elif is_own(block, fit) or (neutral := export(block, place, fit)) is None:
            result = block
        elif neutral:
            fitted += fit_blocks(neutral, place, aside, fit)
            continue
        else:
            result = None
        if result is not None:
            fitted.append(result)
        elif block.cache_control:
            if stray:
                fit.breaks(rules.MARK_NOWHERE, stray, "/cache_control")
            stray = block
        if stray and fitted:
            if not fitted[-1].cache_control:
                fitted[-1] = fit.edit(fitted[-1], cache_control=stray.cache_control)
            fit.breaks(rules.MARK_PLACE, stray, "/cache_control")
            stray = None
    if stray:
        fit.breaks(rules.MARK_NOWHERE, stray, "/cache_control")
    return fitted


def fit_common(node: Any, fit: Fit) -> Any:
    """The rules for the two fields that every block and tool has."""
    if node.provider_options:
        list_foreign_options(node, fit)
    if node.cache_control:
        if fit.target.mark_key:
            fit.marked = True
        elif fit.breaks(rules.NO_MARKS, node, "/cache_control"):
            return fit.edit(node, cache_control=None)
    return node


def _fit_text(
    block: TextBlock, blocks: Sequence[Any], index: int, fitted: list[Any], place: Place, fit: Fit
) -> TextBlock | None:
    if not str.strip(block.text):
        rule = rules.BLANK_TEXT if block.text else rules.EMPTY_TEXT
        # White space passes beside other blocks; a result or a prefill may pass as a whole.
        is_prefill = place == "assistant" and fit.at == len(fit.original.messages) - 1
        sure = place != "tool" and not is_prefill and (not block.text or len(blocks) == 1)
        if fit.breaks(rule, block, sure=sure):
            neighbours = (*fitted[-1:], *blocks[index + 1 : index + 2])
            texts = [other for other in neighbours if type(other) is TextBlock]
            # Of a run of blanks only the last is joined, which is enough to keep words apart.
            if block.text and len(texts) == 2 and texts[1].text.strip():
                fitted[-1] = fit.edit(fitted[-1], text=fitted[-1].text + block.text)
            return None
    if block.citations:
        kept = [citation for citation in block.citations if fit.target.takes_citation(citation)]
        if len(kept) < len(block.citations) and fit.breaks(rules.FIELD, block, "/citations"):
            return fit.edit(block, citations=kept or None)
    return block


def _fit_reply_block(block: ReasoningBlock | RefusalBlock | ToolUseBlock, fit: Fit) -> Any:
    target = fit.target
    if isinstance(block, ToolUseBlock):
        return block if type(block.arguments) is dict else _fit_arguments(block, fit)
    if isinstance(block, ReasoningBlock):
        foreign = not target.takes_reasoning(block) and fit.breaks(rules.FOREIGN_REASONING, block)
        return None if foreign else block
    if target.has_refusals or not fit.breaks(rules.REFUSAL, block):
        return block
    text = TextBlock(block.text, cache_control=block.cache_control)
    return fit.derive(text, block) if block.text.strip() else None


def _fit_arguments(block: ToolUseBlock, fit: Fit) -> ToolUseBlock:
    """Arguments that are no object: cut off, free text, or a bare value."""
    unparsed = block.arguments is None and block.raw_arguments is not None
    own_spelling = unparsed or fit.target.extras.get(block, "$custom")
    if (own_spelling and fit.target.text_arguments) or not fit.breaks(
        rules.ARGUMENTS, block, "/arguments"
    ):
        return block
    wrapped: Any = {}
    if unparsed:
        wrapped = {UNPARSED_KEY: block.raw_arguments}
    elif block.arguments is not None:
        wrapped = {"input": block.arguments}
    return fit.edit(block, arguments=wrapped, raw_arguments=None)
