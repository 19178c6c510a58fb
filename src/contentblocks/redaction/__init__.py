"""Passes all that a person or a model wrote through a function, as for redaction."""

from typing import TypeVar, cast

from ..facts import model_facts
from ..formats.wire.extras import Node
from ..model import (
    Conversation,
    Message,
    Response,
    ValidationError,
    checked_copy,
    objects_in,
)
from .mapper import Mapper
from .wire_text import Rewrite, UnreadableText

__all__ = ["map_text"]

Mapped = TypeVar("Mapped", bound=Conversation | Message | Response)


def map_text(value: Mapped, function: Rewrite) -> Mapped:
    """A copy of a conversation, a message or a reply, with `function` applied to each text.

    Ids, names and keys stay, as do the tools, the settings and the application's `metadata`.
    Raises `ValidationError` for a text file that cannot be decoded, and so not searched, and for
    a new text that its field does not take.
    """
    kind = getattr(value, "_kind", "Conversation")
    copy: Node = checked_copy(value, kind)
    named = copy.settings if type(copy) is Conversation else copy
    model = getattr(named, "model", None)
    facts = model_facts(model)
    mapper = Mapper(function, binds_thinking=facts.binds_thinking or facts.family != "claude")
    try:
        mapper.map(copy)
    except UnreadableText as error:
        path = next((path for path, node in objects_in(copy) if node is mapper.unreadable), "")
        remedy = 'state its own in the media type, as in "text/plain; charset=windows-1252"'
        raise ValidationError(f"{error}; {remedy}", path, "wrong_value") from None
    if (
        mapper.has_edits
    ):  # A new text may break the pattern or the length of a field in an extension.
        copy = checked_copy(copy, kind)
    return cast(Mapped, copy)
