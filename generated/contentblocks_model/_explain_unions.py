# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The rules that find the branch of a union which was meant, and explain that."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ._explain import Ref, Rule, Spot, Steps, passes
from ._explain_records import Record, tag_in, wrong_record, wrong_tag
from ._explain_values import Leaf
from ._wording import either


@dataclass
class Either(Rule):
    branches: list[Rule]
    overlap: bool = False
    """Whether several may claim one value, so that it is wrong only if it passes none."""
    tag: str | None = None

    def wanted(self, spot: Spot) -> str:
        return either(branch.wanted(spot) for branch in self.branches) or "nothing here"

    def claims(self, spot: Spot) -> bool:
        return any(branch.claims(spot) for branch in self.branches)

    def examine(self, spot: Spot) -> Steps:
        claiming = [branch for branch in self.branches if branch.claims(spot)]
        if not claiming:
            yield spot.wrong_type(self.wanted(spot))
        elif not (self.overlap and any(passes(branch, spot) for branch in claiming)):
            yield from self._examine_likeliest(spot, claiming)

    def _examine_likeliest(self, spot: Spot, claiming: list[Rule]) -> Steps:
        rules = [spot.rules[each.name] if isinstance(each, Ref) else each for each in claiming]
        records = [each for each in rules if isinstance(each, Record) and not spot.built]
        if self.tag is not None and len(records) == len(rules):
            tags = [record.constants.get(self.tag) for record in records]
            if None not in tags and tag_in(spot.value, self.tag) not in tags:
                yield wrong_tag(spot, self.tag, records)
                return
        likeness = [
            each.likeness(spot) if isinstance(each, Record) else (0, 0, 0) for each in rules
        ]
        yield replace(spot, rule=claiming[likeness.index(max(likeness))])

    def plain_data(self, spot: Spot) -> Any:
        if not any(passes(branch, spot) for branch in self.branches):
            raise ValueError("invalid")
        return spot.value


@dataclass
class Tagged(Rule):
    key: str
    members: dict[str, str]
    """The name of the rule for each value of the tag."""
    catch_all: str | None = None

    def records(self, spot: Spot) -> list[Record]:
        rules = (spot.rules[kind] for kind in [*self.members.values(), self.catch_all] if kind)
        return [rule for rule in rules if isinstance(rule, Record)]

    def wanted(self, spot: Spot) -> str:
        return either(record.wanted(spot) for record in self.records(spot))

    def claims(self, spot: Spot) -> bool:
        return any(record.claims(spot) for record in self.records(spot))

    def examine(self, spot: Spot) -> Steps:
        records = self.records(spot)
        if not self.claims(spot):
            yield wrong_record(spot, records)
        elif spot.built:
            yield replace(spot, rule=next(each for each in records if each.claims(spot)))
        elif (tag := tag_in(spot.value, self.key)) in self.members:
            yield replace(spot, rule=spot.rules[self.members[tag]])
        elif self.catch_all and tag is not None and not _is_reserved(tag, records[-1], self.key):
            yield replace(spot, rule=records[-1])
        else:
            yield wrong_tag(spot, self.key, records)


def _is_reserved(tag: str, catch_all: Record, key: str) -> bool:
    rule = catch_all.properties[key].rule
    return isinstance(rule, Leaf) and not all(test.holds(tag) for test in rule.tests)
