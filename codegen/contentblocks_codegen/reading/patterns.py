"""Rewrites JSON Schema's regular expressions (ECMA-262) for Python's `re`."""

import itertools
import re
import sys
import unicodedata
import warnings
from collections.abc import Callable
from functools import cache

_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_OUTSIDE_CLASS = {
    "$": r"\Z",
    ".": r"[^\n\r\u2028\u2029]",
    r"\B": r"(?!\b)",
    "[]": "(?!)",
    "[^]": "(?s:.)",
}
_INSIDE_CLASS = {"[": r"\[", "&": r"\&", "|": r"\|", "~": r"\~"}
_TOKEN = re.compile(
    r"""
    \\u[dD][89abAB]..\\u[dD][c-fC-F].. | \\u[dD][89a-fA-F] | \\[upP]\{[^}]*\} | \\c[A-Za-z] | \\0\d?
    | \\. | \(\?(?:[:=!]|<[=!]|<\w+>)? | \[\^?\]? | [*+?}]\+ | \{, | .
    """,
    re.DOTALL | re.VERBOSE,
)
# Syntax that the two dialects read differently, or that only one has.
_UNSUPPORTED = re.compile(r"\\u..|\\0\d|\\(?![0bBdDfnrsStuvwWx])[A-Za-z0-9]|\(\?|[^\\]\+|\{,")
_CATEGORIES = {
    "Letter": "L",
    "Lowercase_Letter": "Ll",
    "Uppercase_Letter": "Lu",
    "Mark": "M",
    "Number": "N",
    "Decimal_Number": "Nd",
    "digit": "Nd",
    "Punctuation": "P",
    "Symbol": "S",
    "Separator": "Z",
}


@cache
def translate(pattern: str) -> str:
    """A Python pattern that finds the same strings. Raises ValueError where there is none."""
    parts = ["(?a)"]
    in_class = False
    position = 0
    while match := _TOKEN.match(pattern, position):
        token = match[0]
        if in_class and not token.startswith("\\"):
            token = token[0]
        position += len(token)
        if _UNSUPPORTED.fullmatch(token):
            raise ValueError(f"{token} is not supported in a pattern")
        parts.append(_translated(token, in_class))
        in_class = token != "]" if in_class else token in ("[", "[^")
    translated = "".join(parts)
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(translated)
    except (re.error, OverflowError, FutureWarning) as error:
        raise ValueError(f"the pattern cannot be used: {getattr(error, 'msg', error)}") from None
    return translated


def _translated(token: str, in_class: bool) -> str:
    if (members := _members(token)) is not None:
        return members if in_class else f"[{members}]"
    if token.startswith(r"\u{"):
        return _escape(int(token[3:-1], 16))
    if token.startswith(r"\u") and len(token) > 2:  # A surrogate pair.
        high, low = int(token[2:6], 16), int(token[8:], 16)
        return _escape(0x10000 + (high - 0xD800) * 0x400 + low - 0xDC00)
    if token.startswith(r"\c"):
        return _escape(ord(token[2]) % 32)
    if token.startswith("(?<") and token.endswith(">"):
        return "(?:"  # Nothing can refer back to it.
    return (_INSIDE_CLASS if in_class else _OUTSIDE_CLASS).get(token, token)


@cache
def _members(token: str) -> str | None:
    """The inside of a character class that is equal to this escape, if it stands for one."""
    if token == r"\s":
        return _SPACE
    if token == r"\S":
        return _ranges(re.compile(f"[^{_SPACE}]").match)
    if not token.startswith((r"\p{", r"\P{")):
        return None
    name = token[3:-1].removeprefix("General_Category=").removeprefix("gc=")
    category = _CATEGORIES.get(name, name)
    if not re.fullmatch("[CLMNPSZ][a-z]?", category):
        raise ValueError(f"{token} is not supported in a pattern; general categories are")
    return _ranges(lambda c: unicodedata.category(c).startswith(category) == (token[1] == "p"))


def _ranges(is_member: Callable[[str], object]) -> str:
    found = []
    codes = range(sys.maxunicode + 1)
    for is_in, run in itertools.groupby(codes, lambda code: bool(is_member(chr(code)))):
        if is_in:
            first, *rest = run
            found.append(_escape(first) + (f"-{_escape(rest[-1])}" if rest else ""))
    return "".join(found)


def _escape(code: int) -> str:
    return rf"\u{code:04x}" if code <= 0xFFFF else rf"\U{code:08x}"
