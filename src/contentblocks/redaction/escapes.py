"""Shows the function what escapes hide: those of JSON and code, and those of URLs."""

import json
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

Rewrite = Callable[[str], str]

_JSON_START = re.compile(r"""\s*(\{\s*"|\[\s*[\["{]|\[[\d\s,]+\]\s*$)""")
_UP_TO_A_QUOTE = r"""(?:[^"\\\n]+|\\.)*"""
# No closing quote is needed, so that a string that was cut off counts, and no search starts over.
_JSON_VALUE = re.compile(rf""""({_UP_TO_A_QUOTE})("?)|(?<![\w.+-])-?\d{{7,40}}(?![\w.])""")
_STRETCH = re.compile(_UP_TO_A_QUOTE)
_ESCAPE = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|\\x[0-9a-fA-F]{2}|\\["'\\/bfnrt]""")
_NEEDED_IN_JSON = str.maketrans({'"': r"\"", "\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
_IN_COMPONENT = r"""[^\s/?&=#:;,"'<>\\]"""
_ESCAPED_COMPONENT = re.compile(
    rf"(?<!{_IN_COMPONENT}){_IN_COMPONENT}*?%[0-9A-Fa-f]{{2}}{_IN_COMPONENT}*"
    rf"|(?<=\w=){_IN_COMPONENT}*?\+{_IN_COMPONENT}*"
)
"""A step of a path or a value of a query, wherever it stands."""
_PERCENT_ESCAPES = re.compile("(?:%[0-9A-Fa-f]{2})+")
_STAND_INS = range(0xF0000, 0x10FFFE)
"""Characters for private use, which mean nothing to a redactor."""
_DEEPEST = 6


def may_hide_something(text: str) -> bool:
    return "\\" in text or _may_have_url_escapes(text) or _JSON_START.match(text) is not None


def _may_have_url_escapes(text: str) -> bool:
    return "%" in text or ("+" in text and "=" in text)


def behind_escapes(text: str, rewrite: Rewrite, depth: int = 0) -> str:
    """Each escaped part is rewritten alone, as what it spells, and then the whole text.

    Meanwhile one character stands in for a part that has changed. So it is not rewritten twice,
    and a pattern for what follows `password=` still takes all of it.
    """
    if depth > _DEEPEST or not may_hide_something(text):
        return rewrite(text)
    parts = _Parts(text, rewrite, depth)
    if _JSON_START.match(text):
        text = _JSON_VALUE.sub(parts.json_value, text)
    elif "\\" in text:
        text = _STRETCH.sub(parts.stretch, text)
    if _may_have_url_escapes(text):
        text = _ESCAPED_COMPONENT.sub(parts.url_component, text)
    return parts.put_back(rewrite(text))


class _Parts:
    def __init__(self, text: str, rewrite: Rewrite, depth: int) -> None:
        self._text, self._rewrite, self._depth = text, rewrite, depth
        self._in_use: set[str] = set()
        self._unused = iter(_STAND_INS)
        self._by_stand_in: dict[int, str] = {}

    def json_value(self, found: re.Match[str]) -> str:
        spelled = found[1]
        if spelled is None:
            new = self._rewrite(found[0])
            return new if new == found[0] else self._stand_in(json.dumps(new))
        new = self._unescaped(spelled, _NEEDED_IN_JSON)
        if new == spelled and "\\" not in spelled:  # No change is to cut an escape in two.
            return found[0]
        return f'"{self._stand_in(new)}{found[2]}'

    def stretch(self, found: re.Match[str]) -> str:
        """In prose a backslash may be a path's, so the function also gets the text as it stands."""
        spelled, text = found[0], found.string
        new = self._unescaped(spelled, {}) if "\\" in spelled else spelled
        if new == spelled:
            return spelled
        is_quoted = (
            text[found.start() - 1 : found.start()] == text[found.end() : found.end() + 1] == '"'
        )
        return self._stand_in(new) if is_quoted and "\\" not in _ESCAPE.sub("", spelled) else new

    def url_component(self, found: re.Match[str]) -> str:
        """A plus sign may stand for a space, or for itself as in `ada+news`."""
        spelled = found[0]
        spellings = {ord(" "): "+" if "+" in spelled else "%20"}

        def unescape(run: re.Match[str]) -> str:
            letters = unquote(run[0])
            if "\ufffd" in letters:  # It is no UTF-8, and so likely no escape.
                return run[0]
            spellings.update({ord(each): quote(each, safe="") for each in set(letters)})
            return letters

        plain = _PERCENT_ESCAPES.sub(unescape, spelled)
        new = self._inside(plain) if plain != spelled else self._rewrite(plain)
        if "+" in new:
            spaced = new.replace("+", " ")
            new = new if (changed := self._inside(spaced)) == spaced else changed
        return spelled if new == plain else self._stand_in(new.translate(spellings))

    def put_back(self, text: str) -> str:
        return text.translate(self._by_stand_in) if self._by_stand_in else text

    def _inside(self, plain: str) -> str:
        return behind_escapes(plain, self._rewrite, self._depth + 1)

    def _stand_in(self, part: str) -> str:
        self._in_use = self._in_use or set(self._text)
        for code in self._unused:
            if chr(code) not in self._in_use:
                self._by_stand_in[code] = self.put_back(part)
                return chr(code)
        return part

    def _unescaped(self, spelled: str, needed: dict[int, str]) -> str:
        """Rewritten as what it spells, and then with the escapes that it had, and those `needed`."""
        spellings = dict(needed)
        also_bare = () if needed else {*"\\'/"}.intersection(_ESCAPE.sub("", spelled))

        def unescape(found: re.Match[str]) -> str:
            escape = found[0]
            if escape[1] in also_bare:  # The two could not be told apart again.
                return escape
            if escape[1] == "u":
                letters: str = json.loads(f'"{escape}"')
                spellings.update({ord(each): json.dumps(each)[1:-1] for each in set(letters)})
                return letters
            letter = "/" if escape == "\\/" else escape.encode().decode("unicode_escape")
            spellings[ord(letter)] = escape
            return letter

        plain = _ESCAPE.sub(unescape, spelled) if "\\" in spelled else spelled
        new = self._inside(plain)
        return spelled if new == plain else new.translate(spellings)
