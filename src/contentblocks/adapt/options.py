"""`provider_options`: the target's own hints are checked, and other formats' keys are listed."""

from functools import lru_cache
from typing import Any

from ..formats.hints import MESSAGES, TOOLS, authority_of_role, is_usual_role
from ..formats.keys import HARMLESS, NO_KEYS, NOTHING, UNKNOWN, VITAL, KeyClasses, Keys
from ..formats.registry import find_format, is_vital_somewhere
from ..formats.wire.extras import N, Node, is_hint
from ..formats.wire.marks import Markable
from ..formats.wire.values import Wire, holds_content
from ..model import (
    Citation,
    Conversation,
    ReasoningBlock,
    ToolResultBlock,
    ToolUseBlock,
    ValidationError,
    pointer_step,
)
from ..reports import quote
from . import rules
from .state import Adaptation

_OPTIONS = "provider_options"
# On some wire each of these is an item of the history, whose `role` says who speaks.
_MAY_BE_TURNS = (*MESSAGES, ToolUseBlock, ToolResultBlock, ReasoningBlock)


def adapt_options(node: N, state: Adaptation) -> N:
    """`node`, with options that the target's writer can trust."""
    target = state.target
    given: Node = node
    for format, options in given.provider_options.items():
        if format == target.name:
            if "role" in options or "$" in "".join(options):
                node = _without_strays(node, options, state)
            if not target.takes_options(node, _role(state)):
                node = without_wire_keys(node, state)
        elif not target.keeps_foreign_options(given):
            if target.takes_common_options and type(given) is Conversation:
                node, options = _carry_common(node, format, options, state)
            list_options(given, format, options, state)
    return node


def _role(state: Adaptation) -> str:
    """That of the message in hand."""
    return state.original.messages[state.at].role if state.at >= 0 else ""


def without_wire_keys(node: N, state: Adaptation) -> N:
    """`node` less the target's own keys, which are listed."""
    list_own_options(node, state)
    keys = [key for key, _ in state.target.extras.unread(node)]
    return state.without_options(node, *keys) if keys else node


def _without_strays(node: N, options: Wire, state: Adaptation) -> N:
    hints, strays = state.target.hints, []
    for key, value in options.items():
        if key in hints:
            hint = hints[key]
            if not hint.values.include(value):
                path = state.path_of(node) + _field(state.target.name, key)
                cause = f"expected {hint.values.description}; do not set or edit a hint"
                raise ValidationError(cause, path, "hint")
            if type(node) not in hint.nodes:
                strays.append((key, rules.STRAY_HINT))
            elif hint.suits and not hint.suits(node, value):
                strays.append((key, rules.RAISED_ROLE))
        elif key == "role":
            if type(node) in _MAY_BE_TURNS and authority_of_role(value) > authority_of_role(
                _role(state)
            ):
                strays.append((key, rules.RAISED_ROLE))
        elif "$" in key and is_hint(key):
            strays.append((key, rules.STRAY_HINT))
    if not strays:
        return node
    name = state.target.name
    keys = [k for k, rule in strays if state.breaks(rule, node, _field(name, k), key=quote(k))]
    return state.without_options(node, *keys) if keys else node


def _carry_common(
    conversation: Any, format: str, options: Wire, state: Adaptation
) -> tuple[Any, Wire]:
    """The conversation with those of `options` that the target has too, and the others."""
    target, source = state.target, find_format(format)
    shared = source.keys.common & target.format.keys.common if source else frozenset()
    own = conversation.provider_options.get(target.name, {})
    carried = {
        key: value
        for key, value in options.items()
        if key in shared and value is not None and own.get(key, value) == value
    }
    if not carried:
        return conversation, options
    merged = conversation.provider_options | {target.name: own | carried}
    others = {key: value for key, value in options.items() if key not in carried}
    return state.edit(conversation, provider_options=merged), others


def list_options(node: Node, format: str, options: Wire, state: Adaptation) -> None:
    """List each of these options of `format`, which are not going to be sent."""
    source = find_format(format)
    keys = source.keys if source else NO_KEYS
    classes = _classes_for(node, keys)
    for key, value in options.items():
        if "$" not in key or not is_hint(key):
            _list_key(node, (_OPTIONS, format, key), key, value, keys, classes, state)
        elif key == "$role" and not is_usual_role(value):
            state.breaks(rules.UNKNOWN_ROLE, node, _field(format, key), role=quote(str(value)))
        elif (
            type(value) is dict
            and source
            and any(hint.holds_keys and hint.name == key for hint in source.hints)
        ):
            for inner, item in value.items():
                _list_key(node, (_OPTIONS, format, key, inner), inner, item, keys, classes, state)


def list_own_options(node: Node, state: Adaptation) -> None:
    """For a node that has no object of its own on the wire, to hold them."""
    if unread := state.target.extras.unread(node):
        list_options(node, state.target.name, dict(unread), state)


def list_options_of_replaced(node: Markable, state: Adaptation) -> None:
    """For a block that is left out, or that one of another class stands for."""
    list_own_options(node, state)
    if node.provider_options and state.target.keeps_foreign_options(node):
        for format in sorted(node.provider_options.keys() - {state.target.name}):
            list_options(node, format, node.provider_options[format], state)


def list_unused_key(
    node: Markable, steps: tuple[str, ...], value: Any, keys: Keys, state: Adaptation
) -> None:
    """List a key of a provider's own block or tool, which its neutral form does not hold."""
    _list_key(node, steps, steps[-1], value, keys, _classes_for(node, keys), state)


def _classes_for(node: Node, keys: Keys) -> KeyClasses:
    kind = type(node)
    return keys.request if kind is Conversation else keys.tool if kind in TOOLS else keys.content


def _list_key(
    node: Node,
    steps: tuple[str, ...],
    name: str,
    value: Any,
    keys: Keys,
    classes: KeyClasses,
    state: Adaptation,
) -> None:
    """`steps` lead to the value from `node`, and `name` is its key in `classes`."""
    if name not in classes.known:
        name = keys.usual_spelling(name)
    if type(value) is dict and name in classes.groups:
        for key, item in value.items():
            _list_key(node, (*steps, key), f"{name}.{key}", item, keys, classes, state)
        return
    cost = classes.cost_of(name, value)
    if cost is NOTHING:
        return
    rule = rules.FOREIGN_OPTIONS
    is_of_reply = type(node) is Conversation and state.target.is_for_reply
    if cost is HARMLESS or is_of_reply or type(node) is Citation:
        pass  # A reply's own options tell of it, as a citation's do, and ask for nothing.
    elif cost is VITAL:
        rule = rules.VITAL_OPTION
    elif (
        cost is UNKNOWN
        and holds_content(value)
        and (classes is keys.content or (classes is keys.request and is_vital_somewhere(name)))
    ):
        rule = rules.UNKNOWN_CONTENT
    field, key = _field_and_key(steps)
    state.breaks(rule, node, field, key=key)


def _field(format: str, key: str) -> str:
    return _field_and_key((_OPTIONS, format, key))[0]


@lru_cache(maxsize=1024)
def _field_and_key(steps: tuple[str, ...]) -> tuple[str, str]:
    return "".join(map(pointer_step, steps)), quote(steps[-1])
