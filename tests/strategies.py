"""Hypothesis strategies drawn from the schema, without help from the generator."""

import copy
import functools

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from contentblocks_model import load_schema
from tests.formats.support import containers

DEFINITIONS = load_schema()["$defs"]

# High surrogates only: JSON cannot tell a high one and a low one from the pair that they spell.
texts = st.text(max_size=8) | st.sampled_from(["\ud83d", 'a"\\\n\x00', "text", "type"])
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**30), 10**30),
    st.floats(allow_nan=False, allow_infinity=False),
    texts,
)
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def seeded(examples):
    """Settings for a quick test that draws the same examples on every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@functools.cache
def samples(kind):
    """Valid plain data for the definition named `kind`."""
    return _fitting(DEFINITIONS[kind])


def _fitting(node):
    # `from_schema` takes minutes over the unions, so it gets only the leaves.
    node = {k: v for k, v in node.items() if k != "description" and not k.startswith("x-")}
    match node:
        case {"$ref": reference}:
            return samples(reference.rpartition("/")[2])
        case {"oneOf": branches}:
            return st.one_of(map(_fitting, branches))
        case {"type": list(types)}:
            return st.one_of(_fitting({"type": each}) for each in types)
        case {"type": "array"}:
            return st.lists(_fitting(node.get("items", {})), max_size=3)
        case {"type": "object"}:
            return _objects(node)
    if node == {"type": "string"}:
        return texts
    return from_schema(node) if node else json_values


def _objects(node):
    named = {key: _fitting(child) for key, child in node.get("properties", {}).items()}
    required = {key: named[key] for key in node.get("required", [])}
    optional = {key: named[key] for key in named if key not in required}
    known = st.fixed_dictionaries(required, optional=optional)
    rest = node.get("additionalProperties", True)
    if rest is False:
        return known
    keys = texts.filter(lambda key: key not in named)
    others = st.dictionaries(keys, _fitting({} if rest is True else rest), max_size=2)
    return st.builds(dict.__or__, known, others)


_KEYS = sorted({key for node in DEFINITIONS.values() for key in node.get("properties", {})})
_TAGS = sorted(
    child["const"]
    for node in DEFINITIONS.values()
    for child in node.get("properties", {}).values()
    if "const" in child
)


@st.composite
def mutants(draw, kind):
    """A sample with one value replaced, removed or added. It may still be valid."""
    root = [copy.deepcopy(draw(samples(kind)))]
    target = draw(st.sampled_from(list(containers(root))[::-1]))
    slots = list(target) if isinstance(target, dict) else list(range(len(target)))
    value = draw(st.sampled_from(_TAGS) | json_values | samples("ContentBlock"))
    action = draw(st.sampled_from(["replace", "remove", "add"])) if slots else "add"
    if action == "replace" or target is root:
        target[draw(st.sampled_from(slots))] = value
    elif action == "remove":
        del target[draw(st.sampled_from(slots))]
    elif isinstance(target, dict):
        target[draw(st.sampled_from(_KEYS))] = value
    else:
        target.append(value)
    return root[0]
