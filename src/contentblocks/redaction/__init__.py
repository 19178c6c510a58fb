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
from .documents import UnreadableText
from .escapes import Rewrite
from .mapper import Mapper
from .rewriter import Rewriter, UserFunction

__all__ = ["map_text"]

Mapped = TypeVar("Mapped", bound=Conversation | Message | Response)


def map_text(value: Mapped, function: Rewrite, *, labels: bool | None = None) -> Mapped:
    """A copy of a conversation, a message or a reply, with `function` applied to each text.

    What it finds in a name, a URL, a key that is data, a tool, a setting or `metadata` is changed
    too. With `labels=True` each change to those is taken, and with `labels=False` none. Ids, tools'
    names and fields' names always stay.

    Raises `ValidationError` for a text file that cannot be decoded, and so not searched, and for
    a new text that its field does not take.
    """
    kind = getattr(value, "_kind", "Conversation")
    copy: Node = checked_copy(value, kind)
    named = copy.settings if type(copy) is Conversation else copy
    model = getattr(named, "model", None)
    facts = model_facts(model)
    binds_thinking = facts.binds_thinking or facts.family != "claude"
    rewriter = Rewriter(UserFunction(function, None if labels is None else bool(labels)))
    try:
        Mapper(rewriter, binds_thinking).map(copy)
    except UnreadableText as error:
        path = next((path for path, node in objects_in(copy) if node is error.node), "")
        remedy = 'state its own in the media type, as in "text/plain; charset=windows-1252"'
        raise ValidationError(f"{error}; {remedy}", path, "wrong_value") from None
    try:
        return cast(Mapped, checked_copy(copy, kind))
    except ValidationError as error:  # A field of an extension has a pattern, or takes a number.
        remedy = 'let it take what the function gives, or give it "x-words": false'
        raise ValidationError(
            f"once mapped: {error.message}; {remedy}", error.path, error.code
        ) from None
