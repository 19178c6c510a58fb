"""Works out how the branches of each union are told apart."""

import itertools
from collections import Counter

from ..runtime._json import comparable
from ..shapes import (
    Choice,
    Condition,
    Field,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Trial,
    Union,
    admits,
    alternatives,
    is_whole_type,
    json_types,
    parts,
    reachable,
    resolve,
)


def settle(model: Model) -> None:
    """Fills in each union's tag and members, or else its trials."""

    def unions() -> list[Union]:
        shapes = reachable(*model.definitions.values(), by=parts)
        return [each for each in shapes if isinstance(each, Union) and not each.conditions]

    for union in unions():
        if union.is_exclusive and not _are_apart(union.branches):
            inner = Union(f"{union.name}Branches", union.branches, union.place)
            union.conditions = [Condition("one_of", tuple(union.branches))]
            union.branches = [inner]
    for union in unions():
        _settle(union)


def _options(shape: Shape) -> list[Shape]:
    """Its alternatives, where a union with conditions counts as one."""
    shape = resolve(shape)
    if isinstance(shape, Union) and not shape.conditions:
        return list(dict.fromkeys(each for branch in shape.branches for each in _options(branch)))
    return [shape] if json_types(shape) else []


def _settle(union: Union) -> None:
    options = _without_repeats(_options(union))
    records = [each for each in options if isinstance(each, Record)]
    others: list[Shape] = [each for each in options if not isinstance(each, Record)]
    keys = Counter(key for record in records for key in record.constants)
    tag = max(keys, key=lambda key: len({r.constants.get(key) for r in records}), default=None)
    known = [each for each in records if tag in each.constants]
    rest = [each for each in records if tag not in each.constants]
    types_differ = _have_own_types([*others, *records[:1]])
    if types_differ and len(records) <= 1:
        union.untagged = options
    elif types_differ and tag is not None and _is_tagged(tag, known, rest):
        union.tag, union.untagged = tag, others
        union.members = {record.constants[tag]: record for record in known}
        union.catch_all = next(iter(rest), None)
    else:
        # A class says more than plain JSON, and one that requires more says more than another.
        ordered = sorted([*known, *rest, *others], key=_generality)
        union.tag = tag
        union.trials = [
            Trial(option, all(_is_told_apart(option, later) for later in ordered[index:]))
            for index, option in enumerate(ordered, 1)
        ]


def _without_repeats(options: list[Shape]) -> list[Shape]:
    """With all choices made one, and without what another option takes anyway."""
    whole = {
        each.json_type: each
        for each in options[::-1]
        if is_whole_type(each) and isinstance(each, Scalar | Free)
    }
    types = {kind for kind in whole if kind}
    values = {comparable(v): v for each in options if isinstance(each, Choice) for v in each.values}
    left = tuple(value for value in values.values() if not admits(types, value))
    kept: list[Shape] = []
    for option in options:
        if isinstance(option, Choice):
            kept += [option if option.values == left else Choice(left)] if left else []
            left = ()
        elif not isinstance(option, Scalar | Free) or whole.get(option.json_type, option) is option:
            kept.append(option)
    return kept


def _have_own_types(options: list[Shape]) -> bool:
    counts = Counter(kind for option in options for kind in json_types(option))
    return max(counts.values(), default=1) == 1 and not any(isinstance(o, Union) for o in options)


def _is_tagged(tag: str, known: list[Record], rest: list[Record]) -> bool:
    values = {record.constants[tag] for record in known}
    if len(values) < len(known) or len(rest) > 1:
        return False
    open_tag = rest[0].open_tag if rest else None
    if open_tag and open_tag.key == tag and isinstance(open_tag.shape, Scalar):
        return values <= set(open_tag.shape.excluded)
    return not rest


def _generality(option: Shape) -> tuple[int, int]:
    if isinstance(option, Record):
        return 0 if option.constants else 1, -sum(each.required for each in option.properties)
    return (3 if isinstance(option, Free) else 2), 0


def _is_told_apart(option: Shape, later: Shape) -> bool:
    """Whether the type and the constants of `option` are enough to rule `later` out."""
    if isinstance(option, Record) and isinstance(later, Record):
        return any(later.constants.get(key, tag) != tag for key, tag in option.constants.items())
    return json_types(option).isdisjoint(json_types(later))


def _are_apart(branches: list[Shape]) -> bool:
    """Whether it is sure that no value fits two of these."""
    options = [alternatives(branch) for branch in branches]
    choices = [
        {comparable(v) for o in each if isinstance(o, Choice) for v in o.values} for each in options
    ]
    if len(set[object]().union(*choices)) < sum(map(len, choices)):
        return False
    unlisted = [
        index for index, each in enumerate(options) if not all(isinstance(o, Choice) for o in each)
    ]
    return all(
        _is_apart(one, other)
        for index in unlisted
        for second in range(len(options))
        if second != index
        for one, other in itertools.product(options[index], options[second])
    )


def _is_apart(one: Shape, other: Shape, looks_inside: bool = True) -> bool:
    if isinstance(other, Choice):
        one, other = other, one
    match one, other:
        case Choice(values=ours), Choice(values=theirs):
            return set(map(comparable, ours)).isdisjoint(map(comparable, theirs))
        case Choice(values=ours), Scalar(json_type=kind, excluded=excluded):
            return all(value in excluded or not admits([kind], value) for value in ours)
        case Record() as first, Record() as second if looks_inside:
            return _requires_what_other_refuses(first, second) or _requires_what_other_refuses(
                second, first
            )
    return json_types(one).isdisjoint(json_types(other))


def _requires_what_other_refuses(one: Record, other: Record) -> bool:
    """Whether `other` cannot hold what `one` requires under some key."""
    theirs = {each.key: each.shape for each in other.properties}

    def is_lacking(field: Field) -> bool:
        held = theirs.get(field.key, other.rest)
        pairs = itertools.product(alternatives(field.shape), alternatives(held) if held else [])
        return all(_is_apart(*pair, looks_inside=False) for pair in pairs)

    return any(is_lacking(each) for each in one.properties if each.required)
