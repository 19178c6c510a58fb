"""Rewrites JSON Schema's regular expressions (ECMA-262) for Python's `re`."""

import re
import warnings

_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
_OUTSIDE_CLASS = {
    "$": r"\Z",
    ".": r"[^\n\r\u2028\u2029]",
    r"\s": f"[{_SPACE}]",
    r"\S": f"[^{_SPACE}]",
    r"\B": r"(?!\b)",
}
_INSIDE_CLASS = {r"\s": _SPACE, "[": r"\[", "&": r"\&", "|": r"\|", "~": r"\~"}
_TOKEN = re.compile(r"\\u[dD][89a-fA-F]|\\.|\(\?(?:[:=!]|<[=!])?|\[\^?\]?|[*+?}]\+|\{,|.", re.S)
# Syntax that the two dialects read differently, or that only one has.
_UNSUPPORTED = re.compile(r"\\u..|\\(?![bBdDfnrsStuvwWx])[A-Za-z0-9]|\(\?|\[\^?\]|.\+|\{,")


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
        if (_UNSUPPORTED.fullmatch(token) and token != r"\+") or (in_class and token == r"\S"):
            raise ValueError(f"{token} is not supported in a pattern")
        parts.append((_INSIDE_CLASS if in_class else _OUTSIDE_CLASS).get(token, token))
        in_class = token != "]" if in_class else token.startswith("[")
    translated = "".join(parts)
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(translated)
    except (re.error, OverflowError, FutureWarning) as error:
        raise ValueError(f"the pattern cannot be used: {getattr(error, 'msg', error)}") from None
    return translated
