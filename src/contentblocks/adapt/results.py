"""The content of one tool result: its JSON value, its error flag, its media and its marks."""

from typing import Any

from ..formats.wire.arguments import compact
from ..formats.wire.texts import result_text
from ..model import ContentBlock, TextBlock, ToolResultBlock
from . import rules
from .blocks import adapt_blocks, adapt_common
from .state import Adaptation
from .texts import encodable, has_surrogate

_NO_OUTPUT = "(no output)"


def adapt_result(block: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    target = state.target
    if block.provider_options or block.cache_control:
        block = adapt_common(block, state)
    is_wide = type(block.content) is str and not block.content.isascii()
    if (is_wide and has_surrogate(block.content)) or (block.result and has_surrogate(block.result)):
        block = encodable(block, state, "content", "result")
    if block.result is not None:
        block = _adapt_json(block, state)
    if type(block.content) is list:
        block = _adapt_parts(block, block.content, state)
    if block.is_error and target.error_flag and target.needs_plain_errors:
        block = _adapt_error_media(block, state)
    if block.is_error and not target.error_flag:
        labelled = _with_error_label(block.content, state)
        if labelled is block.content or state.breaks(rules.ERROR_FLAG, block):
            block = state.edit(block, content=labelled, is_error=None)
    content = block.content
    is_blank = not content or (isinstance(content, str) and content.isspace())
    is_refused = is_blank and block.result is None and not target.takes_empty(block)
    if is_refused and state.breaks(rules.EMPTY_RESULT, block):
        block = state.edit(block, content=_NO_OUTPUT)
    return state.apply_own_rules(block) if ToolResultBlock in target.rules else block


def with_json_as_text(block: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    text = block.result if isinstance(block.result, str) else compact(block.result)
    parts = [] if isinstance(block.content, str) else block.content
    content = [state.derive(TextBlock(text), block), *parts] if parts else text
    return state.edit(block, content=content, result=None)


def _adapt_json(block: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    target = state.target
    if text := result_text(block):
        if text in (block.result, compact(block.result)):  # sending the text loses nothing
            is_left_out = rules.SHADOWED_RESULT.code not in target.tolerates
        else:
            is_left_out = state.breaks(rules.SHADOWED_RESULT, block, "/result")
        return state.edit(block, result=None) if is_left_out else block
    as_json = target.takes_json(block.result) and (target.error_flag or not block.is_error)
    if as_json or not state.breaks(rules.JSON_RESULT, block, "/result"):
        return block
    return with_json_as_text(block, state)


def _adapt_error_media(block: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    parts = block.content if type(block.content) is list else []
    if all(type(part) is TextBlock for part in parts) or not state.breaks(rules.ERROR_MEDIA, block):
        return block
    return state.edit(block, content=_with_error_label(parts, state), is_error=None)


def _adapt_parts(block: ToolResultBlock, given: list[Any], state: Adaptation) -> ToolResultBlock:
    parts = adapt_blocks(given, "tool", state)
    if not parts and block.result is None and (given or state.breaks(rules.EMPTY_RESULT, block)):
        return state.edit(block, content=_NO_OUTPUT)
    if parts is not given:
        block = state.edit(block, content=parts)
    return _lift_marks(block, parts, state) if state.has_marks else block


def _lift_marks(
    block: ToolResultBlock, given: list[ContentBlock], state: Adaptation
) -> ToolResultBlock:
    """Not every provider takes a mark inside a result, and all take one at its end."""
    parts, mark = [], block.cache_control
    for part in given:
        if part.cache_control and state.breaks(rules.MARK_PLACE, part, "/cache_control"):
            mark, part = mark or part.cache_control, state.edit(part, cache_control=None)
        elif part.cache_control:
            state.nested_marks += 1
        parts.append(part)
    return block if parts == given else state.edit(block, content=parts, cache_control=mark)


def _with_error_label(content: str | list[Any], state: Adaptation) -> str | list[Any]:
    if isinstance(content, str):
        return content if content[:5].lower() == "error" else f"Error: {content or _NO_OUTPUT}"
    if content and type(content[0]) is TextBlock:
        labelled = _with_error_label(content[0].text, state)
        return [state.edit(content[0], text=labelled), *content[1:]]
    return [TextBlock("Error:"), *content]
