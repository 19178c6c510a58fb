"""Turns a schema's names into identifiers."""

import difflib
import keyword
import re
import unicodedata
from collections.abc import Iterable

from .errors import GeneratorError

# What generated modules define or import under a capitalised name.
_RESERVED_TYPES = """
ABSENT Absent Any BlockBase BlockVisitor ByTag Callable ClassVar False Generic Iterable JsonValue
KINDS ListOf Literal MessageBase Mismatch Model Never None NotImplementedError Self TABLE True TypeAlias
TypeError TypeVar Typed Unknown KeepUnknown ValidationError
"""
# A field of one of these names would hide what the rest of its class needs.
_RESERVED_FIELDS = """
bool bytes classmethod cls dataclasses dict dicts float from_bytes from_dict from_json int list mro
property self str to_base64 to_bytes to_dict to_json unknown_fields
"""


def _words(text: str) -> list[str]:
    # Python compares identifiers in this normal form.
    text = unicodedata.normalize("NFKC", text)
    return "".join(c if c != "_" and f"a{c}".isidentifier() else " " for c in text).split()


def pascal(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in _words(text))


def snake(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return "_".join(_words(spaced)).lower()


def is_reserved(text: str) -> bool:
    return pascal(text) in _RESERVED_TYPES.split()


def type_name(text: str, place: str) -> str:
    name = pascal(text)
    if not name.isidentifier():
        raise GeneratorError(place, f"{text!r} cannot name a type. Start the name with a letter.")
    if is_reserved(name):
        raise GeneratorError(place, f"the generated code needs the name {name}. Choose another.")
    return name


def attribute_name(key: str, taken: frozenset[str]) -> str:
    """The attribute for a JSON key: the key itself where Python allows that."""
    name = "_".join(_words(key))
    if not name.isidentifier():
        name = f"field_{name}"
    reserved = {*keyword.kwlist, *_RESERVED_FIELDS.split(), *_RESERVED_TYPES.split(), *taken}
    return f"{name}_" if name in reserved else name


def suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, sorted(known), 1, 0.8)
    return f" Did you mean {close[0]!r}?" if close else ""


class Namespace:
    """Refuses a name that two things in a schema would share."""

    def __init__(self) -> None:
        self._places: dict[str, str] = {}

    def claim(self, name: str, place: str) -> str:
        if name in self._places:
            raise GeneratorError(
                place, f"this and {self._places[name]} would both be named {name}. Rename one."
            )
        self._places[name] = place
        return name
