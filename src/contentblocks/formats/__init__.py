"""The formats, each loaded on first use, and what a format from outside the package is made of."""

from .efforts import Reasoning, Spelled
from .format import Caching, Clues, Format
from .hints import FLAG, TEXT, Hint, one_of
from .keys import KeyClasses, Keys
from .target import Target, applies_to
from .tuning import Tuning
from .wire.reading import (
    Unread,
    maybe,
    need,
    objects,
    payload,
    refuse_word,
)

__all__ = [
    "FLAG",
    "TEXT",
    "Caching",
    "Clues",
    "Format",
    "Hint",
    "KeyClasses",
    "Keys",
    "Reasoning",
    "Spelled",
    "Target",
    "Tuning",
    "Unread",
    "applies_to",
    "maybe",
    "need",
    "objects",
    "one_of",
    "payload",
    "refuse_word",
]
