# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Equality as JSON Schema has it: 1.0 is 1, True is not, and the order of keys does not count."""

from collections.abc import Hashable


def comparable(value: object) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, comparable(item)) for key, item in value.items())
    if isinstance(value, list):
        return tuple(map(comparable, value))
    return (bool, value) if isinstance(value, bool) else value
