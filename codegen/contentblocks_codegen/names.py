"""Turns a schema's names into identifiers."""

import difflib
import keyword
import re
import unicodedata
from collections.abc import Iterable, Mapping

from .errors import GeneratorError, Report

# What generated modules define or import under a capitalised name.
_RESERVED_TYPES = """
ABSENT Absent Any BlockBase BlockVisitor ByTag Callable ClassVar False Generic Iterable JsonValue
KINDS ListOf Literal MessageBase Mismatch Model Never None NotImplementedError Self TABLE True TypeAlias
TypeError TypeVar Typed Unknown KeepUnknown ValidationError Findings Iterator Final FAULTS MISMATCHES
"""
_LONGEST_NAME = 120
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


class TypeNames:
    """Gives each type a name of its own, which also differs from the others in snake case."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._taken = {"any"}  # The functions for free JSON are named so.
        self._numbers: dict[str, int] = {}

    def given(self, places: Mapping[str, str]) -> dict[str, str]:
        """The name for each key of a definition. One that is a name as it stands goes first."""
        found = {}
        for key in sorted(places, key=lambda key: pascal(key) != key):
            found[key] = self.made_up(key, f"{pascal(key)}Type")
            if found[key] != pascal(key):
                message = f"the name {pascal(key)!r} is not free, so this is {found[key]}."
                self._report.warn(places[key], message)
        return found

    def made_up(self, *wishes: str) -> str:
        """The first of these that is free, or else the last with a number."""
        wanted = [_identifier(each) for each in wishes if pascal(each)] or ["Type"]
        name = next(filter(self._is_free, wanted), wanted[-1])
        while not self._is_free(name):
            number = self._numbers[wanted[-1]] = self._numbers.get(wanted[-1], 1) + 1
            name = f"{wanted[-1]}{number}"
        self._taken.add(snake(name))
        return name

    def _is_free(self, name: str) -> bool:
        return not is_reserved(name) and snake(name) not in self._taken


def _identifier(text: str) -> str:
    name = pascal(text)[:_LONGEST_NAME]
    return name if name.isidentifier() else f"Type{name}"


def attribute_name(key: str, taken: frozenset[str]) -> str:
    """The attribute for a JSON key: the key itself where Python allows that."""
    name = "_".join(_words(key))
    if not name.isidentifier():
        name = f"field_{name}"
    is_taken = name in taken or name in (_RESERVED_FIELDS + _RESERVED_TYPES).split()
    return f"{name}_" if is_taken or keyword.iskeyword(name) else name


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
