"""Seeded schemas that mix all supported keywords, and data to try on them."""

import random

KEYS = ["a", "b", "kind", "x-y"]
SCALARS = [None, True, False, -1, 0, 1, 1.0, 2, 2.5, 6, "", "a", "b", "ab"]
TYPES = ["object", "object", "object", "array", "string", "integer", "number", "boolean", "null"]
DRAFTS = ["https://json-schema.org/draft/2020-12/schema", "http://json-schema.org/draft-07/schema#"]
COUNT = 16
"""Definitions in one schema. Each may refer to those before it, and from within to any."""


def some_data(rng, depth=2):
    kind = rng.randrange(4) if depth else 0
    if kind == 0:
        return rng.choice(SCALARS)
    values = [some_data(rng, rng.randrange(depth)) for _ in range(rng.randrange(4))]
    return values if kind == 1 else {rng.choice(KEYS): value for value in values}


def some_schema(rng, number, depth, is_old):
    """`number` is how many of the definitions it can refer to in place."""
    if rng.random() < 0.05:
        return rng.random() < 0.7

    def same():
        return some_schema(rng, number, depth - 1, is_old)

    def part():
        return some_schema(rng, COUNT, depth - 1, is_old)

    def keys():
        return rng.sample(KEYS, rng.randint(1, 2))

    def tagged():
        fields = {"kind": {"const": rng.choice("ab")}, "a": part()}
        return {"type": "object", "properties": fields, "required": ["kind"]}

    makers = [
        *[lambda: {"type": rng.choice(TYPES)}] * 5,
        lambda: {"type": sorted(set(rng.sample(TYPES, 3)))},
        lambda: {"const": some_data(rng, rng.randrange(2))},
        lambda: {"enum": [some_data(rng, rng.randrange(2)) for _ in range(3)]},
        lambda: {rng.choice(["minimum", "exclusiveMaximum", "multipleOf"]): rng.choice([0.5, 2])},
        lambda: {rng.choice(["minLength", "maxItems", "minProperties", "maxProperties"]): 1},
        lambda: {"pattern": rng.choice(["^a", "b$"])},
        lambda: {"required": keys()},
        lambda: {"uniqueItems": True},
        lambda: {"not": {"enum": ["a"]}},
        lambda: {"dependencies" if is_old else "dependentRequired": {"a": keys()}},
        *[lambda: {"$ref": f"#/$defs/D{rng.randrange(number)}"} if number else {}] * 3,
    ]
    nesting = [
        *[lambda: {"properties": {key: part() for key in keys()}}] * 4,
        *[lambda: {rng.choice(["anyOf", "oneOf", "allOf"]): [same(), same()]}] * 5,
        lambda: {rng.choice(["anyOf", "oneOf"]): [tagged(), tagged(), same()]},
        lambda: {"additionalProperties": rng.choice([False, part()])},
        lambda: {"patternProperties": {rng.choice(["^a", "[by]"]): part()}},
        lambda: {rng.choice(["items", "contains", "propertyNames"]): part()},
        lambda: {"contains": part(), rng.choice(["minContains", "maxContains"]): rng.randrange(3)},
        lambda: (
            {"items": [part()], "additionalItems": part()} if is_old else {"prefixItems": [part()]}
        ),
        lambda: {"dependencies" if is_old else "dependentSchemas": {"b": same()}},
        lambda: {"not": same()},
        lambda: {"if": same(), rng.choice(["then", "else"]): same()},
    ]
    chosen = rng.choices(makers + nesting * (depth > 0), k=rng.randint(1, 2 + depth))
    return {keyword: value for make in chosen for keyword, value in make().items()}


def some_document(seed):
    rng, is_old = random.Random(seed), seed % 3 == 0
    definitions = {f"D{number}": some_schema(rng, number, 2, is_old) for number in range(COUNT)}
    return {"$schema": DRAFTS[is_old], "$defs": definitions}
