"""Blocks and tools of a type that the target does not have."""

from collections.abc import Collection, Iterator
from typing import Any

from ..formats.registry import find_format
from ..formats.target import Place
from ..formats.wire.extras import OWN_PREFIX
from ..formats.wire.values import copied
from ..model import (
    OtherBlock,
    OtherTool,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    pointer_step,
    render_block,
)
from ..reports import quote
from . import rules
from .options import list_options_of_replaced, list_unused_key
from .state import Adaptation


def stand_ins_for(node: Any, place: Place, state: Adaptation) -> list[Any] | None:
    """The canonical nodes that are sent in its place, if any; None where `node` itself stays."""
    if state.target.holds_other(node, place):
        return None
    if (text := render_block(node)) is not None:
        is_sent = state.breaks(rules.RENDERED, node, type=quote(node.type))
        return [_rendered(node, text, state)] if is_sent else None
    prefix, _, name = node.type.partition(".")
    source = find_format(prefix) if name and type(node) in (OtherBlock, OtherTool) else None
    export = source and (source.export_tool if type(node) is OtherTool else source.export_block)
    rest = copied(node.data) if export else {}
    stand_ins = export(name, rest) if export else None
    if stand_ins is None or not all(_may_stand(each, place, state) for each in stand_ins):
        return [] if state.breaks(rules.UNSUPPORTED, node, type=quote(node.type)) else None
    rule = rules.FOREIGN_CONTENT if stand_ins else rules.FOREIGN_TRACE
    if not state.breaks(rule, node, type=quote(node.type)):
        return None
    if stand_ins and source:
        if _holds_key(node.data, source.keys.opaque):
            state.breaks(rules.OPAQUE_PART, node, type=quote(node.type))
        for steps, value in _unused(rest, node.data, ()):
            if steps[-1] not in source.keys.opaque:
                list_unused_key(node, steps, value, source.keys, state)
    if stand_ins and state.target.mark_spelling:
        stand_ins[-1].cache_control = node.cache_control
    state.target.note_stand_ins(node, stand_ins)
    for stand_in in stand_ins:
        state.derive(stand_in, node)
        for part in _parts_of(stand_in):
            state.derive(part, node)
    return stand_ins


def without_own_keys(node: Any, state: Adaptation) -> Any:
    """An unknown block or tool, less the fields that a newer or an extended copy has given it."""
    if type(node) not in (OtherBlock, OtherTool) or OWN_PREFIX not in "".join(node.data):
        return node
    data = {
        key: value
        for key, value in node.data.items()
        if not (
            key.startswith(OWN_PREFIX)
            and state.breaks(rules.UNKNOWN_FIELD, node, pointer_step(key))
        )
    }
    return state.edit(node, data=data) if len(data) < len(node.data) else node


def _rendered(block: Any, text: str, state: Adaptation) -> TextBlock:
    list_options_of_replaced(block, state)
    return state.derive(TextBlock(text, cache_control=block.cache_control), block)


def _unused(rest: Any, given: Any, steps: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The keys that an export has left, at any depth to which it has looked."""
    for key in rest if type(rest) is dict else range(len(rest)):
        if rest[key] != given[key]:
            yield from _unused(rest[key], given[key], (*steps, str(key)))
        else:
            yield (*steps, str(key)), rest[key]


def _may_stand(stand_in: Any, place: Place, state: Adaptation) -> bool:
    """Only the model calls tools, and in a reply a call would be taken for one to run."""
    if type(stand_in) is ToolUseBlock:
        return place == "assistant" and not state.target.is_for_reply
    if type(stand_in) is ToolResultBlock:
        return place in ("assistant", "user") and not state.target.is_for_reply
    return place != "system" or stand_in.as_text() is not None


def _parts_of(block: Any) -> list[Any]:
    return block.content if type(block) is ToolResultBlock and type(block.content) is list else []


def _holds_key(value: Any, keys: Collection[str]) -> bool:
    if type(value) is dict:
        return any(item and (key in keys or _holds_key(item, keys)) for key, item in value.items())
    return type(value) is list and any(_holds_key(item, keys) for item in value)
