"""Escapes a schema's text for the places where it is written, so that it stays text."""

import json
import re
import textwrap

from .runtime.errors import printable


def python(value: object) -> str:
    """A Python literal of a JSON value, or of a tuple of them."""
    return ascii(value)


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _lines(text: str, width: int) -> list[str]:
    return [
        line
        for paragraph in map(printable, text.expandtabs().split("\n"))
        for line in textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)
        or [""]
    ]


def docstring(text: str) -> str:
    """A docstring, not yet indented. A quote is escaped only where it could end one."""
    lines = _lines(text, 88)
    body = "\n".join(lines).replace("\\", "\\\\") + ("\n" if len(lines) > 1 else "")
    return '"""' + re.sub(r'\A"|"(?=""|\Z)|(?<=")"', r'\\"', body) + '"""'


def jsdoc(text: str) -> str:
    lines = [line.replace("*/", "*\\/") for line in _lines(text, 90)]
    if len(lines) == 1:
        return f"/** {lines[0]} */"
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */"])


def markdown(text: str) -> str:
    """One line that is safe in a table. Code spans are kept."""
    spans = " ".join(_lines(text, 1000)).split("`")
    balanced = len(spans) % 2 == 1
    for index, span in enumerate(spans):
        if index % 2 == 0 or not balanced:
            spans[index] = "".join(f"\\{c}" if c in "\\<[*#" else c for c in span)
    return ("`" if balanced else "\\`").join(spans).replace("|", "\\|")
