"""Lists how two schemas differ, and what each difference does to data."""

import json
import os
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass

from ..analysis.parse import parse
from ..errors import GeneratorError, Report
from ..generator import StrPath
from ..reading.bundle import bundle
from ..runtime._wording import a
from ..shapes import (
    Choice,
    Container,
    Definition,
    Field,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    json_type_of,
    parts,
    reachable,
    resolve,
)
from .inclusion import (
    Inclusion,
    Option,
    Verdict,
    limits_within,
    options,
    pattern_within,
    properties,
)
from .likeness import has_overlap_or_conditions, have_same_conditions, is_same_but_for_parts


@dataclass(frozen=True)
class Difference:
    """One change between two schemas. A verdict of None means that it cannot be judged."""

    place: str
    change: str
    stored_data_loads: Verdict = True
    old_services_accept: Verdict = True
    claimed_tag: str | None = None
    """A tag that stored data was free to give to an unknown type, and no longer is."""
    claimed_key: str | None = None
    """A key under which an open object was free to hold anything, and no longer is."""


def differences(
    old: StrPath, new: StrPath, unused: Collection[str] = (), keeps_unknown: bool = False
) -> list[Difference]:
    """Compares two schema files. `unused` are tags and keys that no stored data has taken for itself.

    `keeps_unknown` says that services on the old schema carry keys that it does not have.

    Raises GeneratorError for a file that is not a JSON Schema.
    """
    try:
        reports = Report(), Report()
        before, after = bundle(os.fspath(old), reports[0]), bundle(os.fspath(new), reports[1])
        for report in reports:
            report.raise_malformed()
        # Compared as text, because Python holds `true` and `1` to be equal.
        texts = [json.dumps(each.schema, sort_keys=True) for each in (before, after)]
        if texts[0] == texts[1]:
            return []
        try:
            models = parse(before, reports[0]), parse(after, reports[1])
        except GeneratorError as error:
            return [Difference(error.place, f"cannot be compared: {error.message}", None, None)]
        return list(_Comparison(*models, unused, keeps_unknown).all())
    except RecursionError:
        raise GeneratorError(f"{old}, {new}", "nested too deeply.") from None


class _Comparison:
    """Reports each change once, at the definition that it was made in."""

    def __init__(
        self, old: Model, new: Model, unused: Collection[str], keeps_unknown: bool
    ) -> None:
        self.old, self.new, self.unused = old, new, unused
        self.keeps_unknown = keeps_unknown
        self.seen: set[tuple[Shape, Shape]] = set()

    def all(self) -> Iterator[Difference]:
        old, new = self.old.definitions, self.new.definitions
        for name in old | new:
            if name not in old:
                yield Difference(name, "new definition")
            elif name not in new:
                yield self.removal(old[name])
            else:
                yield from _wording(name, old[name], new[name])
                yield from self.contents(name, old[name].shape, new[name].shape)
        yield from self.shapes("(root)", self.old.root, self.new.root)

    def removal(self, gone: Definition) -> Difference:
        # What was part of something else is judged where it was used.
        inside = set(reachable(gone))
        others = [each for each in self.old.definitions.values() if each not in inside]
        was_part = gone in reachable(self.old.root, *others, by=parts)
        return Difference(gone.name, "definition removed", was_part)

    def shapes(self, place: str, old: Shape, new: Shape) -> Iterator[Difference]:
        if isinstance(old, Definition) and isinstance(new, Definition) and old.name == new.name:
            return  # It is compared under its own name.
        if (pair := (resolve(old), resolve(new))) not in self.seen:
            self.seen.add(pair)
            yield from self.contents(place, old, new, within=False)

    def contents(
        self, place: str, old: Shape, new: Shape, within: bool = True
    ) -> Iterator[Difference]:
        """`within` says that `place` is the definition of these shapes, not a use of them."""
        if has_overlap_or_conditions(old) or has_overlap_or_conditions(new):
            if not is_same_but_for_parts(old, new):
                yield Difference(place, "its alternatives or conditions changed", None, None)
            return
        before, after = _by_kind(old, new), _by_kind(new, old)
        gone = [option for kind, option in before.items() if kind not in after]
        come = [option for kind, option in after.items() if kind not in before]
        if len(gone) == len(come) == 1:
            change = f"{_describe(gone[0])} becomes {_describe(come[0])}"
            yield Difference(place, change, self.loads(gone[0], new), self.accepts(come[0], old))
        else:
            for each in gone:
                yield Difference(place, f"no longer takes {_describe(each)}", self.loads(each, new))
            for each in come:
                yield Difference(
                    place, f"now takes {_describe(each)}", True, self.accepts(each, old)
                )
        for kind in [kind for kind in before if kind in after]:
            ours, theirs = before[kind], after[kind]
            if (within and ours is old) or not self.defined_alike(ours, theirs):
                yield from self.option(place, ours, theirs)

    def defined_alike(self, old: Option, new: Option) -> bool:
        """Whether these are one named record, which is compared under its own name."""
        if not isinstance(old, Record):
            return False
        named = (model.definitions.get(old.name) for model in (self.old, self.new))
        return [each and each.shape for each in named] == [old, new]

    def option(self, place: str, old: Option, new: Option) -> Iterator[Difference]:
        if isinstance(old, Choice) or isinstance(new, Choice) or old is new:
            return
        for keyword in old.limits | new.limits:
            before, after = old.limits.get(keyword), new.limits.get(keyword)
            if before != after:
                loads = after is None or limits_within(old, {keyword: after})
                accepts = before is None or limits_within(new, {keyword: before})
                yield Difference(place, _setting(keyword, before, after), loads, accepts)
        if isinstance(old, Record) and isinstance(new, Record):
            yield from self.record(place, old, new)
        elif isinstance(old, Container) and isinstance(new, Container):
            yield from self.shapes(f"{place}[]", old.items, new.items)
        elif isinstance(old, Scalar) and isinstance(new, Scalar):
            yield from self.string(place, old, new)

    def string(self, place: str, old: Scalar, new: Scalar) -> Iterator[Difference]:
        if old.pattern != new.pattern:
            change = _setting("pattern", old.pattern, new.pattern)
            yield Difference(place, change, pattern_within(old, new), pattern_within(new, old))
        for value in [value for value in new.excluded if value not in old.excluded]:
            loads = Inclusion(self.unused).exclusions(old, [value])
            claimed = value if old.excluded and not loads else None
            yield Difference(place, f"no longer takes {json.dumps(value)}", loads, True, claimed)
        for value in [value for value in old.excluded if value not in new.excluded]:
            accepts = Inclusion().exclusions(new, [value])
            yield Difference(place, f"now takes {json.dumps(value)}", True, accepts)

    def record(self, place: str, old: Record, new: Record) -> Iterator[Difference]:
        if not have_same_conditions(old, new):
            loads = None if new.conditions else True
            accepts = None if old.conditions else True
            yield Difference(place, "its conditions changed", loads, accepts)
        before, after = properties(old), properties(new)
        for key in before | after:
            where = f"{place}.{key}" if key.isidentifier() else f"{place}[{json.dumps(key)}]"
            if key in before and key in after:
                yield from self.field(where, before[key], after[key])
            else:
                need = "required" if (before | after)[key].required else "optional"
                change = f"new {need} field" if key in after else f"{need} field removed"
                loads = Inclusion(self.unused).key(old, new, key)
                is_claimed = need == "optional" and key in after and not loads
                if is_claimed and key in self.unused:
                    loads = True
                accepts = self.old_reader().key(new, old, key)
                claimed = key if is_claimed and not loads else None
                yield Difference(where, change, loads, accepts, claimed_key=claimed)
        if old.rest and new.rest:
            yield from self.shapes(f"{place}.*", old.rest, new.rest)
        elif old.rest or new.rest:
            change = f"{'now' if new.rest else 'no longer'} takes other keys"
            loads = self.loads(old.rest, new.rest)
            yield Difference(
                place, change, loads, self.accepts(new.rest, self.old_reader().rest_of(old))
            )

    def field(self, place: str, old: Field, new: Field) -> Iterator[Difference]:
        yield from _wording(place, old, new)
        if old.required != new.required:
            change = "now required" if new.required else "now optional"
            yield Difference(place, change, old.required, new.required)
        yield from self.shapes(place, old.shape, new.shape)

    def loads(self, old: Shape | None, new: Shape | None) -> Verdict:
        return Inclusion(self.unused).shape(old, new)

    def accepts(self, new: Shape | None, old: Shape | None) -> Verdict:
        return self.old_reader().shape(new, old)

    def old_reader(self) -> Inclusion:
        return Inclusion(keeps_unknown=self.keeps_unknown)


def _wording(place: str, old: Definition | Field, new: Definition | Field) -> Iterator[Difference]:
    if old.doc != new.doc:
        yield Difference(place, "description changed")
    for name in old.annotations | new.annotations:
        if old.annotations.get(name) != new.annotations.get(name):
            yield Difference(place, f"{name} changed")


def _by_kind(shape: Shape, other: Shape) -> dict[Hashable, Option]:
    """A shape's options, each under a key that its like in `other` has too."""
    unions = [each for each in map(resolve, (shape, other)) if isinstance(each, Union)]
    tag = next((each.tag for each in unions if each.tag), "")

    def kind(option: Option) -> Hashable:
        if isinstance(option, Choice):
            return json_type_of(option.values[0]), option.values
        return (tag, option.constants.get(tag)) if isinstance(option, Record) else option.json_type

    return {kind(option): option for option in options(shape)}


def _describe(option: Option) -> str:
    if isinstance(option, Choice):
        return json.dumps(option.values[0])
    if isinstance(option, Record) and option.properties:
        return option.name
    return a(option.json_type)


def _setting(keyword: str, old: object, new: object) -> str:
    if old is None:
        return f"new {keyword} {json.dumps(new)}"
    outcome = "removed" if new is None else f"becomes {json.dumps(new)}"
    return f"{keyword} {json.dumps(old)} {outcome}"
