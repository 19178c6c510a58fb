"""The copy of a caller's objects that rules and writers work on."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from ..formats.wire.values import copied
from ..model import Conversation, Message, core_copy
from . import rules
from .findings import Finding

T = TypeVar("T")


def take_in(value: T, kind: str = "Conversation") -> tuple[T, list[Finding]]:
    """A checked copy with only the fields that writers know, and a finding for each of the others.

    The application's own fields go without a finding. So no rule and no writer can send them.
    """
    copy, paths = core_copy(value, kind)
    return copy, [Finding(rules.UNKNOWN_FIELD, copy, path, path) for path in paths]


def additions_of(node: Any) -> dict[str, Any]:
    """The fields of `node` that are set, and that `take_in` would leave out."""
    keywords = [each for each in fields(node) if each.kw_only]
    return {
        each.name: getattr(node, each.name)
        for each in keywords
        if getattr(node, each.name) is not each.default
    }


def piece_of(message: T, whole: Message, is_first: bool) -> T:
    """`message`, which is cut from `whole`, with the additions of that. Only one can have its id."""
    additions = additions_of(whole) | ({} if is_first else {"id": None})
    piece: T = replace(message, **additions)  # type: ignore[type-var]
    return piece


def restore_own_data(copy: Conversation, original: Conversation) -> None:
    """For a store: give the messages and blocks of a copy their ids and metadata back."""
    for message, given in zip(copy.messages, original.messages, strict=True):
        message.id, message.metadata = given.id, given.metadata and copied(given.metadata)
        for block, own in zip(message.content_blocks, given.content_blocks, strict=True):
            if own.metadata is not None:
                block.metadata = copied(own.metadata)
