"""Decides which fields can hold what a person or a model wrote, so that redaction reaches them."""

import re
from typing import Literal

from .. import names
from ..shapes import Container, Field, Free, Record, Scalar, Shape, reachable
from .features import Features
from .placeholders import Placeholder

Held = Literal["words", "label"]
"""A label, such as a name, is not prose, but can still give a person away."""

_STATED: dict[bool | str, Held | None] = {True: "words", "label": "label", False: None}
_IDENTIFIER = re.compile("(^|_)(id|key)s?$")
_LABEL = re.compile("(^|_)(name|filename|url)s?$")


class Words:
    def __init__(self, features: Features) -> None:
        self._shown: set[Field] = set()
        """What a model is shown as text is text, whatever it is called."""
        for block in features.blocks.values():
            placeholders = [each for each in block.render or () if isinstance(each, Placeholder)]
            for path in [path for each in placeholders for path in each.paths]:
                self._shown |= _shown_by(path, block.record)

    def keys(self, record: Record, held: Held = "words") -> list[str]:
        fields = [each for each in record.fields if each is not record.open_tag]
        return [each.key for each in fields if self._held_by(each, record) == held]

    def _held_by(self, field: Field, record: Record) -> Held | None:
        """Unless the schema says: any free text, also inside, by what the field is called."""
        if "x-words" in field.annotations:
            return _STATED[field.annotations["x-words"]]
        if field.annotations.keys() & {"x-bytes", "x-spells", "x-known"}:
            return None
        name = names.snake(field.key)
        if not any(map(_is_free_text, reachable(field.shape))):
            # Writers know their own numbers. Any other may be a phone's or an account's.
            is_known = field.key in (record.positional or ()) or _IDENTIFIER.search(name)
            return (
                "label" if not is_known and any(map(_is_number, reachable(field.shape))) else None
            )
        if field in self._shown and not field.is_private:
            return "words"
        if _IDENTIFIER.search(name):
            return None
        return "label" if field.is_private or _LABEL.search(name) else "words"


def _shown_by(path: list[Field], block: Record) -> set[Field]:
    """Not the fields of other types that writers know: their ids and names are a provider's."""
    within = [each for each in reachable(path[-1].shape) if isinstance(each, Record)]
    shown = {*path, *(field for record in within for field in record.fields)}
    known = [each for each in reachable(block) if isinstance(each, Record) and each.positional]
    return shown - {field for record in known if record is not block for field in record.fields}


def _is_free_text(shape: Shape) -> bool:
    if isinstance(shape, Scalar):
        return shape.json_type == "string"
    has_free_keys = isinstance(shape, Container) and shape.json_type == "object"
    return has_free_keys or isinstance(shape, Free)


def _is_number(shape: Shape) -> bool:
    return isinstance(shape, Scalar) and shape.json_type in ("integer", "number")
