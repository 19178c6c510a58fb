"""The blocks of one message or result, each by the rules for its type."""

from collections.abc import Callable, Sequence
from typing import Any

from ..formats.target import Place, Replacement
from ..formats.wire.arguments import as_object, says_more_than_its_value
from ..formats.wire.marks import Markable
from ..model import (
    CacheControl,
    Citation,
    ContentBlock,
    FileBlock,
    ImageBlock,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from . import rules
from .foreign import stand_ins_for, without_own_keys
from .media import adapt_media
from .options import adapt_options, list_options_of_replaced
from .reasoning import adapt_reasoning
from .schemas import with_keys
from .state import Adaptation
from .texts import encodable, has_surrogate

BlockRule = Callable[[Any, Sequence[Any], Place, Adaptation], Any]
"""Takes a block and the list that holds it. Returns the block, another, a list of others, or None."""


def adapt_blocks(blocks: list[Any], place: Place, state: Adaptation) -> list[Any]:
    """The blocks to write: `blocks` itself where no rule changes any of them."""
    own_rules = state.target.rules
    replacements: dict[int, Any] | None = None
    for given in blocks:
        kind, block = type(given), given
        if given.provider_options or given.cache_control:
            block = adapt_common(given, state)
        if kind is ToolUseBlock:
            if type(block.arguments) is not dict:
                block = _adapt_arguments(block, state)
            elif block.raw_arguments and not state.target.text_arguments:
                _list_argument_text(block, state)
            if state.argument_names:
                block = _with_legal_keys(block, state)
            if has_surrogate(block.arguments) or (
                block.raw_arguments and has_surrogate(block.raw_arguments)
            ):
                block = encodable(block, state, "arguments", "raw_arguments")
        elif kind is TextBlock:
            if not block.text.isascii() and has_surrogate(block.text):
                block = encodable(block, state, "text")
            if block.citations:
                block = _adapt_citations(block, block.citations, state)
            if not block.text or block.text.isspace():
                block = _adapt_blank(block, blocks, place, state)
        else:
            block = _RULES.get(kind, _adapt_other)(block, blocks, place, state)
        if kind in own_rules and type(block) is kind and kind not in _OWN_RULES_RUN_LATER:
            block = state.apply_own_rules(block)
        if block is not given:
            replacements = replacements or {}
            replacements[id(given)] = block
    return _replaced(blocks, replacements, state) if replacements else blocks


def adapt_common(node: Markable, state: Adaptation) -> Any:
    """The rules for the two fields that every block and tool has."""
    if node.provider_options:
        node = adapt_options(node, state)
    if node.cache_control:
        if state.target.mark_spelling:
            state.has_marks = True
            node = state.apply_own_rules(node, CacheControl)
        elif state.breaks(rules.NO_MARKS, node, "/cache_control"):
            return state.edit(node, cache_control=None)
    return node


def _replaced(
    blocks: list[Any], replacements: dict[int, Any], state: Adaptation
) -> list[ContentBlock]:
    """A block that is left out hands its mark, and a blank its white space, to its neighbour."""
    adapted: list[Any] = []
    stray = None  # a block that is left out, and whose mark has yet to find a place
    for index, block in enumerate(blocks):
        replacement = replacements.get(id(block), block)
        if type(replacement) is list and replacement:
            adapted += replacement
        elif replacement:
            adapted.append(replacement)
        else:
            if adapted and _keeps_words_apart(adapted[-1], *blocks[index : index + 2]):
                adapted[-1] = state.edit(adapted[-1], text=adapted[-1].text + block.text)
            if block.cache_control and state.target.mark_spelling:
                if stray:
                    state.breaks(rules.MARK_NOWHERE, stray, "/cache_control")
                stray = block
        if stray and adapted:
            if not adapted[-1].cache_control:
                adapted[-1] = state.edit(adapted[-1], cache_control=stray.cache_control)
            state.breaks(rules.MARK_PLACE, stray, "/cache_control")
            stray = None
    if stray:
        state.breaks(rules.MARK_NOWHERE, stray, "/cache_control")
    return adapted


def _keeps_words_apart(previous: ContentBlock, blank: Any, following: Any = None) -> bool:
    """Of a run of blanks only the last is joined, which is enough."""
    are_texts = type(previous) is type(blank) is type(following) is TextBlock
    return are_texts and bool(blank.text and following.text.strip())


def _adapt_blank(
    block: TextBlock, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> TextBlock | None:
    rule = rules.BLANK_TEXT if block.text else rules.EMPTY_TEXT
    # White space passes beside other blocks; a result or a prefill may pass as a whole.
    is_prefill = place == "assistant" and state.at == len(state.original.messages) - 1
    sure = place != "tool" and not is_prefill and (not block.text or len(blocks) == 1)
    if not state.breaks(rule, block, sure=sure):
        return block
    list_options_of_replaced(block, state)
    if block.citations:
        state.breaks(rules.FIELD, block, "/citations")
    return None


def _adapt_citations(block: TextBlock, given: list[Citation], state: Adaptation) -> TextBlock:
    kept = [citation for citation in given if state.target.takes_citation(citation)]
    if len(kept) < len(given) and not state.breaks(rules.FIELD, block, "/citations"):
        kept = given
    kept = [adapt_options(each, state) if each.provider_options else each for each in kept]
    return block if kept == given else state.edit(block, citations=kept or None)


def _adapt_refusal(
    block: RefusalBlock, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> Any:
    block = encodable(block, state, "text")
    if state.target.has_refusals or not state.breaks(rules.REFUSAL, block):
        return block
    list_options_of_replaced(block, state)
    text = TextBlock(block.text, cache_control=block.cache_control)
    return state.derive(text, block) if block.text.strip() else None


def _adapt_arguments(block: ToolUseBlock, state: Adaptation) -> ToolUseBlock:
    """Arguments that are no object: cut off, free text, or a bare value."""
    is_unparsed = block.arguments is None and block.raw_arguments is not None
    goes_as_text = state.target.takes_arguments_as_text(block, is_unparsed)
    if goes_as_text or not state.breaks(rules.ARGUMENTS, block, "/arguments"):
        return block
    return state.edit(block, arguments=as_object(block), raw_arguments=None)


def _list_argument_text(block: ToolUseBlock, state: Adaptation) -> None:
    if says_more_than_its_value(block.raw_arguments or ""):
        state.breaks(rules.ARGUMENT_TEXT, block, "/raw_arguments")


def _with_legal_keys(block: ToolUseBlock, state: Adaptation) -> ToolUseBlock:
    """The change is listed on the tool."""
    names = state.argument_names.get(block.name)
    if not names or type(block.arguments) is not dict:
        return block
    return state.edit(block, arguments=with_keys(block.arguments, names), raw_arguments=None)


def _adapt_other(
    block: ContentBlock, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> Replacement:
    block = encodable(without_own_keys(block, state), state, "data")
    stand_ins = stand_ins_for(block, place, state)
    return block if stand_ins is None else adapt_blocks(stand_ins, place, state)


def _leave_result(
    block: ToolResultBlock, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> ToolResultBlock:
    """The result of a provider's own tool. It meets its rules once it has a message of its own."""
    return block


_RULES: dict[type, BlockRule] = {
    ImageBlock: adapt_media,
    FileBlock: adapt_media,
    ReasoningBlock: adapt_reasoning,
    RefusalBlock: _adapt_refusal,
    ToolResultBlock: _leave_result,
}
# For media, only if it is carried, and also where it moves to another turn.
_OWN_RULES_RUN_LATER = (ImageBlock, FileBlock, ToolResultBlock)
