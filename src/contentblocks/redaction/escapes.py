"""Shows the function what escapes hide: in the quoted strings of JSON or code, and in URLs."""

import json
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

Rewrite = Callable[[str], str]

_URL = r"[a-z][a-z0-9+.-]{1,20}://[^\s\"'<>\\]+"
# No closing quote is needed, so that a string that was cut off counts, and no search starts over.
_DOUBLE_QUOTED = r""""(?P<double>(?:[^"\\\n]+|\\.)*)"?"""
_SINGLE_QUOTED = r"(?<![^\s:(\[{,=])'(?P<single>(?:[^'\\\n]+|\\.)*)'?"
_NUMBER = r"(?<![\w.+-])(?P<number>-?\d{7,40})(?![\w.])"
_IN_JSON = re.compile(f"{_DOUBLE_QUOTED}|{_NUMBER}")
_IN_PROSE = re.compile(f"{_DOUBLE_QUOTED}|{_SINGLE_QUOTED}|(?P<url>{_URL})")
_JSON_START = re.compile(r"""\s*(\{\s*"|\[\s*[\["{])""")
_ESCAPE = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|\\["'\\/bfnrt]""")
_URL_MARKS = ":/?#[]@!$&'()*,;=+"
_NEEDED_IN_JSON = str.maketrans({'"': r"\"", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
_STAND_INS = range(0xF0000, 0x10FFFE)
"""Characters for private use, which mean nothing to a redactor."""
_DEEPEST = 6


def may_hide_something(text: str) -> bool:
    return _has_escapes(text) or _JSON_START.match(text) is not None


def _has_escapes(text: str) -> bool:
    return "\\" in text or ("://" in text and ("%" in text or "+" in text))


def behind_escapes(text: str, rewrite: Rewrite, depth: int = 0) -> str:
    """Each escaped part is rewritten alone, as what it spells, and then the text around them.

    Meanwhile one character stands in for such a part. So nothing is rewritten twice, and no
    change cuts an escape in two.
    """
    if depth > _DEEPEST or not may_hide_something(text):
        return rewrite(text)
    parts = _Parts(text, rewrite, depth)
    rest = (_IN_JSON if parts.is_json else _IN_PROSE).sub(parts.set_aside, text)
    return rewrite(rest).translate(parts.by_stand_in)


class _Parts:
    def __init__(self, text: str, rewrite: Rewrite, depth: int) -> None:
        self._rewrite, self._depth = rewrite, depth
        self.is_json = _JSON_START.match(text) is not None
        self.by_stand_in: dict[int, str] = {}
        self._in_use = set(text)
        self._unused = iter(_STAND_INS)

    def set_aside(self, found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        old = found[kind]
        if kind == "number":
            new = self._rewrite(old)
            new = old if new == old else json.dumps(new)
        else:
            new = self._in_url(old) if kind == "url" else self._in_quotes(old)
        # Outside JSON, a backslash may be a path's. The function then has to see it as it stands.
        if new == old and not (self.is_json and "\\" in old):
            return found[0]
        before, after = found.start(kind) - found.start(), found.end(kind) - found.start()
        return found[0][:before] + self._stand_in(new) + found[0][after:]

    def _stand_in(self, part: str) -> str:
        for code in self._unused:
            if chr(code) not in self._in_use:
                self.by_stand_in[code] = part
                return chr(code)
        return part

    def _in_quotes(self, spelled: str) -> str:
        if not _has_escapes(spelled):
            return spelled
        spellings = dict(_NEEDED_IN_JSON) if self.is_json else {}

        def unescape(found: re.Match[str]) -> str:
            escape = found[0]
            letters = "'" if escape == "\\'" else str(json.loads(f'"{escape}"'))
            for letter in set(letters):
                spellings[ord(letter)] = json.dumps(letter)[1:-1] if escape[1] == "u" else escape
            return letters

        plain = _ESCAPE.sub(unescape, spelled)
        new = behind_escapes(plain, self._rewrite, self._depth + 1)
        return spelled if new == plain else new.translate(spellings)

    def _in_url(self, url: str) -> str:
        if not _has_escapes(url):
            return url
        plain = unquote(url)
        new = self._rewrite(plain)
        path, mark, query = new.partition("?")
        if "+" in query:  # It may stand for a space, or for itself as in `ada+news@`.
            spaced = path + mark + query.replace("+", " ")
            new = new if (changed := self._rewrite(spaced)) == spaced else changed
        return url if new == plain else quote(new, safe=_URL_MARKS, errors="replace")
