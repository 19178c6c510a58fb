"""The content of one tool result: its JSON value, its error flag, its media and its marks."""

from typing import Any

from ...model import TextBlock, ToolResultBlock
from ..wire.arguments import compact
from ..wire.texts import result_text
from . import rules
from .blocks import fit_blocks, fit_common
from .fit import Fit

_NO_OUTPUT = "(no output)"


def fit_result(block: ToolResultBlock, aside: list[Any], fit: Fit) -> ToolResultBlock:
    if type(block) is not ToolResultBlock:
        raise TypeError("a tool message holds only tool results")
    block = fit_common(block, fit)
    if block.result is not None:
        block = _fit_json(block, fit)
    if not isinstance(block.content, str):
        block = _fit_content(block, aside, fit)
    if block.is_error and not fit.target.error_flag and fit.breaks(rules.ERROR_FLAG, block):
        block = fit.edit(block, content=_with_error_label(block.content), is_error=None)
    if _is_empty(block) and not fit.target.takes_empty(block):
        return (
            fit.edit(block, content=_NO_OUTPUT) if fit.breaks(rules.EMPTY_RESULT, block) else block
        )
    return block


def _is_empty(block: ToolResultBlock) -> bool:
    content = block.content
    return block.result is None and (not content or (type(content) is str and content.isspace()))


def _fit_json(block: ToolResultBlock, fit: Fit) -> ToolResultBlock:
    if text := result_text(block):
        same = text in (block.result, compact(block.result))
        if same or fit.breaks(rules.SHADOWED_RESULT, block, "/result"):
            return block if fit.mode == "repair" else fit.edit(block, result=None)
        return block
    target = fit.target
    as_json = target.takes_json(block.result) and (target.error_flag or not block.is_error)
    if as_json or not fit.breaks(rules.JSON_RESULT, block, "/result"):
        return block
    text = block.result if isinstance(block.result, str) else compact(block.result)
    parts = [] if isinstance(block.content, str) else block.content
    return fit.edit(block, content=[TextBlock(text), *parts] if parts else text, result=None)


def _fit_content(block: ToolResultBlock, aside: list[Any], fit: Fit) -> ToolResultBlock:
    parts = fit_blocks(block.content, "tool", aside, fit)
    mark = block.cache_control
    for index, part in enumerate(parts):
        # Not every provider takes a mark inside a result, and all take one at its end.
        if part.cache_control and fit.target.mark_key:
            if fit.breaks(rules.MARK_PLACE, part, "/cache_control"):
                mark = mark or part.cache_control
                parts[index] = fit.edit(part, cache_control=None)
            else:
                fit.nested_marks += 1
    if (
        not parts
        and block.result is None
        and (block.content or fit.breaks(rules.EMPTY_RESULT, block))
    ):
        return fit.edit(block, content=_NO_OUTPUT)
    return fit.edit(block, content=parts, cache_control=mark)


def _with_error_label(content: str | list[Any]) -> str | list[Any]:
    if isinstance(content, str):
        return content if content[:5].lower() == "error" else f"Error: {content or _NO_OUTPUT}"
    if content and type(content[0]) is TextBlock:
        labelled = _with_error_label(content[0].text)
        return [TextBlock(str(labelled)), *content[1:]]
    return [TextBlock("Error:"), *content]
