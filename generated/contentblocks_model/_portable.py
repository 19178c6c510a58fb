# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Reads the portable form, in which an object has a note of what a store might respell.

A note is `1:` and then JSON text, so that no store touches it. That JSON outlines the object:

- an object gives the keys in order, each with the outline of its value;
- an array gives the outline of each item;
- a number is the exact number;
- a string gives the character that each U+FFFD of the text stands for, parted by spaces;
- null says that there is nothing to restore.

An outline is followed only where it still fits the value, so that an edit always shows.
"""

import json
import re
import sys
from collections.abc import Collection, Iterator
from itertools import repeat
from typing import Any

from ._runtime import is_number
from ._spelling import is_same_number

VERSION = "1:"
LARGEST_SAFE_INTEGER = 2**53 - 1
STAND_IN = "\ufffd"
UNSAFE = re.compile(r"[\x00\ud800-\udfff]")
REPLACED = re.compile(r"[\x00\ud800-\udfff\ufffd]")


def restored(data: dict[str, Any], key: str) -> dict[str, Any]:
    """A record's data as it was written. What is no note of ours stays under its key."""
    note = data[key]
    if not _is_note(note):
        return data
    try:
        outline = json.loads(note.removeprefix(VERSION))
    except (ValueError, RecursionError):
        return data
    return _restored_object({name: item for name, item in data.items() if name != key}, outline)


def safe_keys(keys: Collection[str]) -> dict[str, str]:
    """For each key that a store would refuse, another that is not among `keys`."""
    names = {}
    for index, key in enumerate(keys):
        if not key.isprintable() and UNSAFE.search(key):
            name = f"{UNSAFE.sub(STAND_IN, key)}{STAND_IN}{index}"
            while name in keys:
                name += STAND_IN
            names[key] = name
    return names


def safe_number(number: Any) -> Any:
    """JavaScript would make null of an integer that no double is near."""
    return max(-sys.float_info.max, min(number, sys.float_info.max))


def _restored(value: Any, outline: Any) -> Any:
    if outline is None:
        return value
    if isinstance(value, dict) and isinstance(outline, dict):
        return _restored_object(value, outline)
    if isinstance(value, list) and isinstance(outline, list):
        return _restored_array(value, outline)
    if isinstance(value, str) and isinstance(outline, str):
        return _restored_text(value, outline)
    if is_number(value) and is_number(outline) and is_same_number(value, safe_number(outline)):
        return outline
    return value


def _restored_object(value: dict[str, Any], outline: dict[str, Any]) -> dict[str, Any]:
    rest, names = dict(value), safe_keys(outline)
    ordered = {}
    for key, inner in outline.items():
        if (name := names.get(key, key)) in rest:
            ordered[key] = _restored(rest.pop(name), inner)
    return ordered | rest


def _restored_array(items: list[Any], outline: list[Any]) -> list[Any]:
    """Items may have been added, removed or moved, so large integers are found by their value."""
    exact = _large_numbers(outline)
    if len(items) == len(outline):
        in_place = list(map(_restored, items, outline))
        if not exact or _large_numbers(in_place) == exact:
            return in_place
    found = _large_numbers(items)
    sources: dict[float, Iterator[Any]] = {}
    for double, numbers in exact.items():
        if len(found.get(double, ())) == len(numbers):
            sources[double] = iter(numbers)
        elif len(set(numbers)) == 1:
            sources[double] = repeat(numbers[0])
    items = [_with_numbers(item, sources) for item in items]
    if len(items) < len(outline):  # Nothing tells which are gone.
        return items
    return [*map(_restored, items, outline), *items[len(outline) :]]


def _large_numbers(value: Any) -> dict[float, list[Any]]:
    """In their order, by the double that each becomes."""
    found: dict[float, list[Any]] = {}
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, list):
            pending += reversed(item)
        elif _is_plain_object(item):
            pending += reversed(item.values())
        elif (double := _large_double(item)) is not None:
            found.setdefault(double, []).append(item)
    return found


def _with_numbers(value: Any, sources: dict[float, Iterator[Any]]) -> Any:
    if isinstance(value, list):
        return [_with_numbers(item, sources) for item in value]
    if _is_plain_object(value):
        return {key: _with_numbers(item, sources) for key, item in value.items()}
    double = _large_double(value)
    return _restored(value, next(sources[double])) if double in sources else value


def _large_double(value: Any) -> Any:
    is_large = is_number(value) and abs(value) > LARGEST_SAFE_INTEGER
    return float(safe_number(value)) if is_large else None


def _is_plain_object(value: Any) -> bool:
    """An object with a note of its own is restored by that."""
    return isinstance(value, dict) and not any(map(_is_note, value.values()))


def _is_note(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(VERSION + "{")


def _restored_text(text: str, characters: str) -> str:
    first, *pieces = text.split(STAND_IN)
    originals = characters.split(" ")
    if len(pieces) != len(originals) or not all(map(REPLACED.fullmatch, originals)):
        return text
    return first + "".join(map(str.__add__, originals, pieces))
