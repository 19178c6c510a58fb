"""Spelling a tool's name or a call's id for a side that does not take it, and reading it back."""

import re
import sys

from .call_ids import digest

ESCAPED = "escaped_"
"""Starts a call id that was escaped for a client."""

_ESCAPE = re.compile(r"_x([0-9A-F]{2,6})_")
# What some provider refuses, and an underscore that could be taken for the start of an escape.
_TO_ESCAPE = re.compile(r"[^a-zA-Z0-9_-]|^[0-9-]|_(?=x[0-9A-F]{2})")


def wire_name(name: str, legal: re.Pattern[str]) -> str:
    """`name` if it is legal; else with escapes, as in `fs_x2E_read`, or with a digest if too long."""
    if legal.fullmatch(name) and given_name(name) == name:
        return name
    if legal.fullmatch(escaped := _escaped(name)):
        return escaped
    stem = re.sub(r"[^a-zA-Z0-9_]", "_", name)[:53]
    return f"{stem if stem[:1].isalpha() else '_' + stem}_{digest(name)}"


def given_name(name: str) -> str:
    """Undoes the escapes of `wire_name`. Any other name stays as it is."""
    if "_x" not in name:
        return name
    plain = _ESCAPE.sub(lambda found: chr(min(int(found[1], 16), sys.maxunicode)), name)
    return plain if _escaped(plain) == name else name


def escaped_id(call_id: str) -> str:
    return ESCAPED + _escaped(call_id)


def unescaped_id(call_id: str) -> str:
    plain = given_name(call_id.removeprefix(ESCAPED))
    return plain if escaped_id(plain) == call_id else call_id


def _escaped(name: str) -> str:
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):02X}_", name)
