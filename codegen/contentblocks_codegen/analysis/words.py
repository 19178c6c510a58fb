"""Decides which fields can hold what a person or a model wrote, so that redaction reaches them."""

import re

from .. import names
from ..shapes import Field, Free, Record, Scalar, Shape, reachable
from .features import Features
from .placeholders import Placeholder

_IDENTIFIER = re.compile("(^|_)(id|name|key|filename|url)s?$")


class Words:
    def __init__(self, features: Features) -> None:
        self._shown: set[Field] = set()
        """What a model is shown as text is text, whatever it is called."""
        for block in features.blocks.values():
            placeholders = [each for each in block.render or () if isinstance(each, Placeholder)]
            for path in [path for each in placeholders for path in each.paths]:
                self._shown |= _shown_by(path, block.record)

    def keys(self, record: Record) -> list[str]:
        fields = [each for each in record.fields if each is not record.open_tag]
        return [each.key for each in fields if self._holds_words(each)]

    def _holds_words(self, field: Field) -> bool:
        """Unless the schema says: any free text, also inside, that is not called an id or a name."""
        if "x-words" in field.annotations:
            return bool(field.annotations["x-words"])
        if field.is_private or field.annotations.keys() & {"x-bytes", "x-spells", "x-known"}:
            return False
        if _IDENTIFIER.search(names.snake(field.key)) and field not in self._shown:
            return False
        return any(map(_is_free_text, reachable(field.shape)))


def _shown_by(path: list[Field], block: Record) -> set[Field]:
    """Not the fields of other types that writers know: their ids and names are a provider's."""
    within = [each for each in reachable(path[-1].shape) if isinstance(each, Record)]
    shown = {*path, *(field for record in within for field in record.fields)}
    known = [each for each in reachable(block) if isinstance(each, Record) and each.positional]
    return shown - {field for record in known if record is not block for field in record.fields}


def _is_free_text(shape: Shape) -> bool:
    if isinstance(shape, Scalar):
        return shape.json_type == "string"
    return isinstance(shape, Free)
