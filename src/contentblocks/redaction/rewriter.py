"""Decides which of the function's changes are taken, by what kind of string it has changed."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from urllib.parse import quote, unquote

Rewrite = Callable[[str], str]

_PLAIN_PHRASE = "thank you"
_WORDS = re.compile(r" |\w@\w")
_URL = re.compile(r"[a-z][a-z0-9+.-]*://\S*")
_DATA_URL = re.compile(r"data:[\w/+.;=-]*,")
_FIELD_NAME = re.compile(r"[a-z_$@](?:[A-Za-z_-]|(?<!\d\d)\d)*", re.ASCII)
"""As a program would choose it. Three digits in a row make a phone number or a token of it."""
# Other escapes are matched too, so that an escaped backslash starts none.
_ESCAPE = re.compile(r"((?:\\u(?!00[01]|0022|005[cC])[0-9a-fA-F]{4})+|\\/)|\\.")


class UserFunction:
    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function
        self._is_selective: bool | None = None

    def apply(self, text: str) -> str:
        new = self._function(text)
        if not isinstance(new, str):
            raise TypeError(f"the function must return a string, not a {type(new).__name__}")
        return new

    @property
    def is_selective(self) -> bool:
        """Whether it looks for something. One that rewrites any text would wreck each name and URL."""
        if self._is_selective is None:
            self._is_selective = _reads_alike(self.apply(_PLAIN_PHRASE), _PLAIN_PHRASE)
        return self._is_selective


class Rewriter:
    """For a prompt's content, in which each text is prose."""

    def __init__(self, function: UserFunction) -> None:
        self.function = function
        self.edits = 0

    def text(self, text: str) -> str:
        return self._counted(text, self._changed(text))

    def label(self, text: str) -> str:
        """A name, say: prose if it has several words or is an e-mail address."""
        is_prose = _WORDS.search(text) and not _URL.fullmatch(text) and not _DATA_URL.match(text)
        return self._counted(text, self._changed(text)) if is_prose else self.found(text)

    def found(self, text: str) -> str:
        """Changes only where the function has found something in it."""
        new = text if _DATA_URL.match(text) else self._changed(text)
        if new == text or _reads_alike(new, text) or not self.function.is_selective:
            return text
        return self._counted(text, new)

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

    def _changed(self, text: str) -> str:
        """Escapes hide nothing from the function, and stay where it changes nothing."""
        if not text:
            return text
        plain = _without_json_escapes(text) if "\\" in text else text
        new = self.function.apply(plain)
        if _URL.fullmatch(plain):
            new = self._changed_behind_escapes(new)
        return text if new == plain else new

    def _changed_behind_escapes(self, url: str) -> str:
        path, mark, query = url.partition("?")
        bare = unquote(path + mark + query.replace("+", " "))
        if bare == url or not self.function.is_selective:
            return url
        new = self.function.apply(bare)
        return url if new == bare else quote(new, safe=":/?#[]@!$&'()*,;=", errors="replace")


class LabelRewriter(Rewriter):
    """For the application's own data, in which a single word is more often a tag than prose."""

    def text(self, text: str) -> str:
        return self.label(text)


class DefinitionRewriter(Rewriter):
    """For tools and settings, which are the program's even where they read as prose."""

    def text(self, text: str) -> str:
        return self.found(text)


def _reads_alike(one: str, other: str) -> bool:
    return "".join(one.casefold().split()) == "".join(other.casefold().split())


def _without_json_escapes(text: str) -> str:
    if not text.lstrip().startswith(("{", "[", '"')):
        return text
    return _ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"') if found[1] else found[0], text)
