"""Works out how the branches of each union are told apart."""

import itertools
import json

from .errors import GeneratorError, below
from .shapes import (
    Choice,
    Definition,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    alternatives,
    children,
    json_type_of,
    json_types,
    reachable,
)


def settle(model: Model) -> None:
    """Fills in each union's tag and members."""
    for definition in model.definitions.values():
        _refuse_bare_cycle(definition, [])
    for shape in reachable(*model.definitions.values()):
        if isinstance(shape, Union):
            _settle(shape)


def _refuse_bare_cycle(shape: Shape, trail: list[Shape]) -> None:
    if isinstance(shape, Definition | Union):
        if shape in trail:
            raise GeneratorError(
                shape.place, "this refers to itself with no object or array in between."
            )
        for child in children(shape):
            _refuse_bare_cycle(child, [*trail, shape])


def _settle(union: Union) -> None:
    options = [each for each in alternatives(union) if json_types(each)]
    records = [each for each in options if isinstance(each, Record)]
    tagged = records if len(records) > 1 else []
    union.untagged = [each for each in options if each not in tagged]
    for first, second in itertools.combinations([*union.untagged, *tagged[:1]], 2):
        if shared := _overlap(first, second):
            raise GeneratorError(
                union.place,
                f"two branches admit the type {shared}, so they cannot be told apart. Give them "
                'different types, or make each an object with a required "const" property.',
            )
    if tagged:
        _settle_tag(union, tagged)


def _overlap(first: Shape, second: Shape) -> str | None:
    if isinstance(first, Choice) and isinstance(second, Choice):
        theirs = {(json_type_of(value), value) for value in second.values}
        shared = {json_type_of(v) for v in first.values if (json_type_of(v), v) in theirs}
    else:
        shared = json_types(first) & json_types(second)
    return min(shared, default=None)


def _settle_tag(union: Union, records: list[Record]) -> None:
    known = [each for each in records if each.constants]
    others = [each for each in records if not each.constants]
    keys = (
        [key for key in known[0].constants if all(key in r.constants for r in known)]
        if known
        else []
    )
    open_keys = [each.open_tag and each.open_tag.key for each in others]
    keys = [key for key in keys if open_keys in ([], [key])]
    if not keys:
        raise GeneratorError(
            union.place,
            "this union has no tag, so its branches cannot be told apart. "
            'Give each branch the same required property, with its own "const".',
        )
    union.tag = max(keys, key=lambda key: len({each.constants[key] for each in known}))
    for record in known:
        value = record.constants[union.tag]
        if value in union.members:
            raise GeneratorError(
                union.place,
                f"{union.members[value].name} and {record.name} both have the {union.tag} "
                f"{json.dumps(value)}. Give each its own.",
            )
        union.members[value] = record
    if others:
        union.catch_all = others[0]
        _require_exclusions(union, others[0])


def _require_exclusions(union: Union, catch_all: Record) -> None:
    tag = catch_all.open_tag
    assert tag and isinstance(tag.shape, Scalar)
    for value, record in union.members.items():
        if value not in tag.shape.excluded:
            raise GeneratorError(
                below(tag.place, "not", "enum"),
                f"add {json.dumps(value)} to this list, or every {record.name} is also "
                f"a valid {catch_all.name}.",
            )
