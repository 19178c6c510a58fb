# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The words of error messages."""

import re
from collections.abc import Callable, Iterable
from math import isfinite

from ._runtime import dump, is_number

_KINDS: dict[str, Callable[[object], bool]] = {
    "object": lambda value: isinstance(value, dict),
    "array": lambda value: isinstance(value, list),
    "string": lambda value: isinstance(value, str),
    "boolean": lambda value: isinstance(value, bool),
    "number": is_number,
}


def a(noun: str) -> str:
    return f"an {noun}" if re.match(r"[aeio]|un", noun, re.IGNORECASE) else f"a {noun}"


def either(options: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(options))
    return " or ".join(filter(None, [", ".join(distinct[:-1]), *distinct[-1:]]))


def found(value: object) -> str:
    """What kind of value this is, and nothing of its content."""
    if value is None:
        return "null"
    if isinstance(value, float) and not isfinite(value):
        return "NaN or an infinity, which JSON cannot hold"
    kinds = (name for name, test in _KINDS.items() if test(value))
    kind = next(kinds, f"Python {type(value).__name__}")
    return "a plain object (dict)" if kind == "object" else a(kind)


def from_another_copy(value: object) -> str | None:
    """The message for an object of a class that was generated as ours were, but elsewhere."""
    bases = [each for each in type(value).__mro__ if each.__module__.endswith("._base")]
    if not (bases and hasattr(value, "_kind") and hasattr(value, "to_json")):
        return None
    theirs = bases[0].__module__.removesuffix("._base")
    if theirs == __package__:
        return None
    return (
        f"this {type(value).__name__} belongs to another copy of contentblocks, {theirs}, and not "
        f"to {__package__}; pass data between copies with to_dict and from_dict"
    )


def named(value: object, key: bool = False) -> str:
    """A key, or a string that looks like a tag, in quotes. Anything else might be content."""
    if isinstance(value, str) and (key or re.fullmatch(r"[\w.-]{0,40}", value)):
        return dump(value if len(value) <= 40 else f"{value[:40]}...")
    return found(value)
