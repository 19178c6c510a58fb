"""Converse takes a response schema as JSON text. Its layout is kept apart from its content."""

import json
import re
from typing import Any

from ..hints import Values
from ..wire.arguments import compact

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^\s"\[\]{}:,]+|\S')
_LAYOUT = re.compile(r"(?:ascii)?[| \t\r\n]*")

LAYOUTS = Values(
    "the white space around its tokens, parted by `|`, after `ascii` if it has escapes",
    lambda value: type(value) is str and _LAYOUT.fullmatch(value) is not None,
)


def layout_of(text: str, value: Any) -> str | None:
    """None where `text` spells a number or a string in a way that no layout can rebuild."""
    gaps = "|".join(_TOKEN.split(text))
    return next((each for each in (gaps, "ascii" + gaps) if laid_out(value, each) == text), None)


def laid_out(value: Any, layout: str) -> str:
    """Compact, once an edit has changed the count of tokens."""
    is_ascii = layout.startswith("ascii")
    tokens = _TOKEN.findall(json.dumps(value) if is_ascii else compact(value))
    gaps = layout.removeprefix("ascii").split("|")
    if len(gaps) != len(tokens) + 1:
        return "".join(tokens)
    return "".join([gap + token for gap, token in zip(gaps, [*tokens, ""], strict=True)])
