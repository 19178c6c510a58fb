"""Reads the templates of `x-display` and `x-render`."""

import string
from dataclasses import dataclass

from ..errors import GeneratorError
from ..runtime._pointers import below
from ..shapes import Definition, Field, Record, Shape, alternatives, operands, parts, reachable


@dataclass
class Placeholder:
    """The first of some fields that has a value, cut at `limit` bytes."""

    paths: list[list[Field]]
    limit: int | None


def read_template(key: str, record: Record, owner: Definition) -> list[str | Placeholder] | None:
    if key not in owner.annotations:
        return None
    place = below(owner.place, key)
    try:
        pieces = list(string.Formatter().parse(owner.annotations[key]))
    except ValueError as error:
        raise GeneratorError(place, f"{error}.") from None
    template: list[str | Placeholder] = []
    for text, choices, limit, conversion in pieces:
        template += [text] if text else []
        if conversion or (limit and not limit.isdecimal()):
            raise GeneratorError(place, "write a placeholder as {field} or {field:BYTES}.")
        if choices is not None:
            paths = [_path(record, each.split("."), place) for each in choices.split("|")]
            for path in paths if key == "x-render" else ():
                _refuse_private(path, choices, place)
            template.append(Placeholder(paths, int(limit) if limit else None))
    return template


def _refuse_private(path: list[Field], name: str, place: str) -> None:
    """A private field is taken out of an object of a class, but cannot be out of plain JSON."""
    if any(each.is_private for each in path):
        raise GeneratorError(place, f"{name!r} is private, so it is never sent.")
    holders = [each for each in reachable(path[-1].shape) if not isinstance(each, Record)]
    plain = reachable(*(each for holder in holders for each in operands(holder)), by=parts)
    for inner in [f for each in plain if isinstance(each, Record) for f in each.fields]:
        if inner.is_private:
            message = f"{name!r} is kept as plain JSON, and would show the private {inner.key!r}."
            raise GeneratorError(place, message)


def _path(shape: Shape, keys: list[str], place: str) -> list[Field]:
    path = []
    for key in keys:
        path.append(property_named(alternatives(shape), key, place))
        shape = path[-1].shape
    return path


def property_named(records: list[Shape], key: str, place: str) -> Field:
    for record in records:
        for each in record.properties if isinstance(record, Record) else []:
            if each.key == key and not each.annotations.get("x-exact"):
                return each
    raise GeneratorError(place, f"there is no property {key!r} here.")
