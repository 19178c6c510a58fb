"""Decides which of the function's changes are taken, by what kind of string it has changed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from .escapes import behind_escapes, may_hide_something

_PLAIN_PHRASES = ("thank you", "of course")
_WORDS = re.compile(r" |\w@\w")
_URL = re.compile(r"[a-z][a-z0-9+.-]*://\S*")
_DATA_URL = re.compile(r"data:[\w/+.;=-]*,")
_FIELD_NAME = re.compile(r"[a-z_$@](?:[A-Za-z_-]|(?<!\d\d)\d)*", re.ASCII)
"""As a program would choose it. Three digits in a row make a phone number or a token of it."""


class UserFunction:
    def __init__(self, function: Callable[[str], object], labels: bool | None) -> None:
        self._function, self.labels = function, labels
        self._is_selective: bool | None = None

    def changed(self, text: str) -> str:
        if may_hide_something(text) and self.is_selective:
            return behind_escapes(text, self.apply)
        return self.apply(text)

    def apply(self, text: str) -> str:
        new = self._function(text) if text else text
        if not isinstance(new, str):
            raise TypeError(f"the function must return a string, not a {type(new).__name__}")
        return new

    @property
    def is_selective(self) -> bool:
        """Whether it looks for something. One that rewrites any text would wreck each name and URL."""
        if self._is_selective is None:
            self._is_selective = any(
                _reads_alike(self.apply(each), each) for each in _PLAIN_PHRASES
            )
        return self._is_selective


class Rewriter:
    """For a prompt's content, in which each text is prose."""

    def __init__(self, function: UserFunction) -> None:
        self.function = function
        self.edits = 0

    def text(self, text: str) -> str:
        return self._counted(text, self.function.changed(text))

    def label(self, text: str) -> str:
        """A name, say: prose if it has several words or is an e-mail address."""
        is_prose = _WORDS.search(text) and not _URL.fullmatch(text) and not _DATA_URL.match(text)
        if is_prose and self.function.labels is None:
            return self._counted(text, self.function.changed(text))
        return self.found(text)

    def found(self, text: str) -> str:
        """Changes only where the function has found something in it, unless the caller says."""
        function = self.function
        if function.labels is False or _DATA_URL.match(text):
            return text
        new = function.changed(text)
        is_taken = function.labels or (not _reads_alike(new, text) and function.is_selective)
        return self._counted(text, new) if is_taken else text

    def key(self, key: str) -> str:
        return key if _FIELD_NAME.fullmatch(key) else self.label(key)

    def keys(self, keys: Iterable[str]) -> list[str]:
        """Those that would collide are numbered, so that no value is lost."""
        pairs = [(key, self.key(key)) for key in keys]
        taken = {old for old, new in pairs if old == new}
        repeats: Counter[str] = Counter()
        distinct = []
        for old, new in pairs:
            free = new
            while new != old and free in taken:
                repeats[new] += 1
                free = f"{new} ({repeats[new] + 1})"
            taken.add(free)
            distinct.append(free)
        return distinct

    def _counted(self, old: str, new: str) -> str:
        self.edits += new != old
        return new


class LabelRewriter(Rewriter):
    """For the application's own data, in which a single word is more often a tag than prose."""

    def text(self, text: str) -> str:
        return self.label(text)


class DefinitionRewriter(Rewriter):
    """For tools and settings, which are the program's even where they read as prose."""

    def text(self, text: str) -> str:
        return self.found(text)


def _reads_alike(one: str, other: str) -> bool:
    return one == other or "".join(one.casefold().split()) == "".join(other.casefold().split())
