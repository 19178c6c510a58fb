"""Reasoning goes only to its issuer, also where a client has kept it in a carrier."""

from collections.abc import Sequence
from typing import Any

from ..formats.target import Place, Target
from ..formats.wire.carriers import PREFIX, Carried, split_at_comments, unpack
from ..formats.wire.values import Wire
from ..model import ContentBlock, ReasoningBlock, ToolUseBlock
from . import rules
from .state import Adaptation
from .texts import encodable, has_surrogate


def adapt_reasoning(
    block: ReasoningBlock, blocks: Sequence[ContentBlock], place: Place, state: Adaptation
) -> Any:
    if block.signature is not None:
        if block.signature.startswith(PREFIX):
            return _unpacked(block, state)
    elif PREFIX in block.text:
        pieces = [state.derive(piece, block) for piece in split_at_comments(block)]
        adapted = [(_unpacked if each.signature else _if_taken)(each, state) for each in pieces]
        return [each for each in adapted if each]
    elif block.provider_options and _was_served_unsigned(block, state):
        block = state.edit(block, issuer=state.target.issuer)
    return _if_taken(block, state)


def put_in_order(blocks: list[ContentBlock], state: Adaptation) -> list[ContentBlock]:
    """Moves unpacked reasoning back among the calls, after a client that keeps no order."""
    places, state.reasoning_places = state.reasoning_places, {}
    waiting: dict[int, list[Any]] = {}
    for block in blocks:
        if id(block) in places:
            waiting.setdefault(places[id(block)], []).append(block)
    ordered: list[ContentBlock] = []
    calls = 0
    for block in blocks:
        if type(block) is ToolUseBlock:
            ordered += waiting.pop(calls, ())
            calls += 1
        if id(block) not in places:
            ordered.append(block)
    end = len(ordered) - 1 if state.target.reasoning_needs_follower else len(ordered)
    ordered[end:end] = [block for rest in waiting.values() for block in rest]
    return ordered


def _if_taken(block: ReasoningBlock, state: Adaptation) -> ReasoningBlock | None:
    is_taken = state.target.takes_reasoning(block, state.original)
    if not is_taken and state.breaks(rules.FOREIGN_REASONING, block):
        return None
    return encodable(block, state, "text") if has_surrogate(block.text) else block


def _was_served_unsigned(block: ReasoningBlock, state: Adaptation) -> bool:
    """Whether a gateway gave it an empty signature, so that its issuer is only a guess."""
    target = state.target
    for format, options in (block.provider_options or {}).items():
        if format != target.name and options.get("$unsigned"):
            guesses = (format, target.facts.family, target.issuer_by_model(format))
            return block.issuer in guesses and not target.takes_reasoning(block, state.original)
    return False


def _unpacked(outer: ReasoningBlock, state: Adaptation) -> Any:
    target, carried = state.target, unpack(outer.signature or "")
    if carried is None:
        state.breaks(rules.BROKEN_CARRIER, outer)
        return None
    text = outer.text if carried.text is None else carried.text
    inner = ReasoningBlock(text, carried.signature, carried.issuer, carried.redacted)
    if options := _trusted_options(carried, target):
        inner.provider_options = {target.name: options}
    is_sound = (inner.signature or not inner.redacted) and not has_surrogate(inner.signature)
    if is_sound and target.takes_reasoning(inner, state.original):
        state.breaks(rules.CARRIED_REASONING, outer)
        inner = encodable(state.derive(inner, outer), state, "text")
        is_opening = carried.before_call == 0 and target.reasoning_first
        if carried.before_call is not None and not is_opening:
            state.reasoning_places[id(inner)] = carried.before_call
        return inner
    # An endpoint that we cannot name may be the very gateway that served it.
    if target.issuer == target.issuer_by_model() and target.takes_reasoning(outer, state.original):
        return outer
    state.breaks(rules.FOREIGN_CARRIER, outer)
    return None


def _trusted_options(carried: Carried, target: Target) -> Wire:
    """Only those that spell reasoning. Any other could add content, or change who speaks."""
    given = (carried.options or {}).get(target.name)
    trusted = {}
    for key in target.format.reasoning_keys if type(given) is dict else ():
        value = given.get(key)  # type: ignore[union-attr]
        if key in target.hints:
            is_sound = target.hints[key].values.include(value)
        else:  # Without its signature, an id would fetch whatever the server has stored under it.
            is_sound = type(value) in (str, int) and (key != "id" or bool(carried.signature))
        if is_sound and not has_surrogate(value):
            trusted[key] = value
    return trusted
