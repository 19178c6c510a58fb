"""Gemini's older, OpenAPI-like schemas, to JSON Schema and back."""

from collections.abc import Callable

from ..wire.schemas import subschemas
from ..wire.values import Wire, copied
from .spelling import camel, snake

_Step = Callable[[Wire], None]
_TYPES = ("STRING", "NUMBER", "INTEGER", "BOOLEAN", "ARRAY", "OBJECT", "NULL")
_LIMITS = [edge + what for edge in ("min", "max") for what in ("Items", "Length", "Properties")]
_COMPOUND_KEYS = (*_LIMITS, "anyOf", "additionalProperties", "propertyOrdering")


def _rename(spell: Callable[[str], str]) -> _Step:
    def step(node: Wire) -> None:
        items = list(node.items())
        node.clear()
        node.update((spell(key) if camel(key) in _COMPOUND_KEYS else key, v) for key, v in items)

    return step


def _recase(case: Callable[[str], str]) -> _Step:
    def step(node: Wire) -> None:
        if type(node.get("type")) is str:
            node["type"] = case(node["type"])

    return step


def _types_to_names(node: Wire) -> None:
    if type(node.get("type")) is int and 0 < node["type"] <= len(_TYPES):
        node["type"] = _TYPES[node["type"] - 1]


def _types_to_numbers(node: Wire) -> None:
    if node.get("type") in _TYPES:
        node["type"] = _TYPES.index(node["type"]) + 1


def _limits_to_numbers(node: Wire) -> None:
    for key in _LIMITS:
        if type(node.get(key)) is str and node[key].isdecimal() and len(node[key]) < 20:
            node[key] = int(node[key])


def _limits_to_text(node: Wire) -> None:
    for key in _LIMITS:
        if type(node.get(key)) is int:
            node[key] = str(node[key])


def _nullable_to_type(node: Wire) -> None:
    if node.get("nullable") is True and type(node.get("type")) is str:
        del node["nullable"]
        node["type"] = [node["type"], "null"]


def _type_to_nullable(node: Wire) -> None:
    kind = node.get("type")
    if type(kind) is list and len(kind) == 2 and kind[1] == "null":
        node["type"], node["nullable"] = kind[0], True


_STEPS: dict[str, tuple[_Step, _Step]] = {
    "snake": (_rename(camel), _rename(snake)),
    "numbered": (_types_to_names, _types_to_numbers),
    "upper": (_recase(str.lower), _recase(str.upper)),
    "quoted": (_limits_to_numbers, _limits_to_text),
    "nullable": (_nullable_to_type, _type_to_nullable),
}


def _applied(step: _Step, schema: Wire) -> Wire:
    copy: Wire = copied(schema)
    for node in subschemas(copy):
        step(node)
    return copy


def to_json_schema(schema: Wire) -> tuple[Wire, list[str]]:
    """The converted schema and the steps taken. A step that cannot be undone is not taken."""
    taken = []
    for name, (forward, backward) in _STEPS.items():
        converted = _applied(forward, schema)
        if converted != schema and _applied(backward, converted) == schema:
            schema = converted
            taken.append(name)
    return schema, taken


def to_openapi(schema: Wire, taken: list[str]) -> Wire:
    for name in reversed(_STEPS):
        if name in taken:
            schema = _applied(_STEPS[name][1], schema)
    return schema
