"""Finds the place of a repeated key, which `json`'s hook is not told."""

import json
from collections.abc import Iterator
from typing import Any

from ._pointers import pointer_step


class _Pairs(list[tuple[str, Any]]):
    """An object's members, as they were written."""


def place_of_repeat(text: str | bytes) -> str:
    """That of the object which the hook has refused; the root if the text has other faults too."""
    try:
        return next(_places(json.loads(text, object_pairs_hook=_Pairs), ""), "")
    except (ValueError, RecursionError):
        return ""


def _places(value: Any, path: str) -> Iterator[str]:
    """In the order in which the objects end."""
    if type(value) is list:
        for index, item in enumerate(value):
            yield from _places(item, f"{path}/{index}")
    elif type(value) is _Pairs:
        for key, item in value:
            yield from _places(item, path + pointer_step(key))
        if len(dict(value)) < len(value):
            yield path
