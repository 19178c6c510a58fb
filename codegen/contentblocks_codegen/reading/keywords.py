"""The keywords of draft 2020-12 and our annotations: what each may hold, and what it is about."""

from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from .. import names
from ..errors import Report
from ..runtime._pointers import below
from . import patterns

_RANGE = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
LIMITS = {
    "string": ("minLength", "maxLength"),
    "number": _RANGE,
    "integer": _RANGE,
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}
"""By JSON type, the keywords that bound a value or its size."""

# fmt: off
_FOR_ONE_TYPE = {
    "string": ("pattern",),
    "number": ("multipleOf",),
    "integer": ("multipleOf", "x-no-fraction"),
    "array": ("items", "prefixItems", "contains", "minContains", "maxContains", "uniqueItems"),
    "object": (
        "properties", "required", "additionalProperties", "patternProperties", "propertyNames",
        "dependentRequired", "dependentSchemas",
    ),
}
# fmt: on
BY_TYPE = {kind: frozenset([*LIMITS[kind], *_FOR_ONE_TYPE[kind]]) for kind in LIMITS}
TYPED = frozenset[str]().union(*BY_TYPE.values())
IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas")
"""The keywords whose schemas apply to the same value as the schema that has them."""
ASSERTIONS = frozenset(["$ref", "type", "const", "enum", *TYPED, *IN_PLACE])

_UNEVALUATED = {"unevaluatedItems": "items", "unevaluatedProperties": "additionalProperties"}
_NOT_SUPPORTED = ("$dynamicRef", "$recursiveRef", *_UNEVALUATED)

_STRING = {"type": "string"}
_FLAG = {"type": "boolean"}
_SCHEMA = {"type": ["object", "boolean"]}
_COUNT = {"type": "integer", "minimum": 0}
_KEYS = {"type": "array", "items": _STRING, "uniqueItems": True}
_WORDS = _KEYS | {"minItems": 1}
_TYPE = {"enum": ["object", "array", "string", "number", "integer", "boolean", "null"]}


def _map(values: object) -> dict[str, object]:
    return {"type": "object", "additionalProperties": values}


def _object(required: list[str], **properties: object) -> dict[str, object]:
    return _map(False) | {"properties": properties, "required": required}


def _each(keywords: str, value: object) -> dict[str, Any]:
    return dict.fromkeys(keywords.split(), value)


_VIEW = _object(
    ["description", "of", "take"],
    description=_STRING,
    of=_STRING,
    field=_STRING,
    take={"enum": ["all", "first", "joined"]},
)
_VALUES: dict[str, Any] = {
    **_each("additionalProperties contains else if items not propertyNames then", _SCHEMA),
    **_each("allOf anyOf oneOf prefixItems", {"type": "array", "items": _SCHEMA, "minItems": 1}),
    **_each("$defs dependentSchemas patternProperties properties", _map(_SCHEMA)),
    **_each("minLength maxLength minItems maxItems minProperties maxProperties", _COUNT),
    **_each("minContains maxContains", _COUNT),
    **_each(" ".join(_RANGE), {"type": "number"}),
    **_each("$id $ref description pattern title", _STRING),
    **_each("x-display x-extends x-render x-role x-seal x-spells", _STRING),
    **_each("uniqueItems x-private", _FLAG),
    **_each("required x-positional", _KEYS),
    **_each("x-known x-reserved-prefixes x-roles", _WORDS),
    **_each("x-bytes x-exact x-no-fraction", {"const": True}),
    "dependentRequired": _map(_KEYS),
    "enum": {"type": "array"},
    "multipleOf": {"type": "number", "exclusiveMinimum": 0},
    "type": {"anyOf": [_TYPE, {"type": "array", "items": _TYPE, "minItems": 1}]},
    "x-words": {"enum": [True, False, "label"]},
    "x-accessor": _object([], name=_STRING, field=_STRING),
    "x-legacy": _object(["keys", "hint"], keys=_WORDS, hint=_STRING),
    "x-own-prefix": {"type": "string", "minLength": 1},
    "x-part": {"enum": ["block", "message", "tool", "text", "mark"]},
    "x-text": {"enum": [True, "otherwise"]},
    "x-views": _map(_VIEW),
}
# Standard annotations, and words of other tools that only look like typing errors.
_WITHOUT_EFFECT = """
$anchor $comment $dynamicAnchor $recursiveAnchor $schema $vocabulary const contentEncoding
contentMediaType contentSchema default definitions deprecated discriminator enumDescriptions
example examples format id markdownDescription readOnly writeOnly
"""
_KNOWN = frozenset([*_VALUES, *_WITHOUT_EFFECT.split(), *_NOT_SUPPORTED])


def has_any(node: dict[str, Any]) -> bool:
    """Whether this looks like a schema. Data often has an `id`."""
    return any(
        key in _KNOWN or key.startswith("x-") or _advice_on(key) for key in node.keys() - {"id"}
    )


def checked(node: dict[str, Any], place: str, report: Report) -> dict[str, Any]:
    """One schema, less the keywords that are malformed. Its subschemas are not looked into."""
    kept = {}
    for keyword, value in _without_unevaluated(node).items():
        where = below(place, keyword)
        if keyword in _NOT_SUPPORTED:
            report.refuse(where, f"{keyword!r} is not supported here.")
            kept[keyword] = value
        elif fault := _fault_in(keyword, value):
            report.refuse(below(where, *fault[0]), f"{fault[1]}.", is_malformed=True)
        elif fault := _fault_in_patterns(keyword, value):
            report.refuse(below(where, *fault[0]), f"{fault[1]}.")
            kept[keyword] = value
        else:
            kept[keyword] = value
            if keyword not in _KNOWN and (advice := _advice_on(keyword)):
                report.warn(where, f"{keyword!r} is no keyword, so it has no effect.{advice}")
    return kept


def _without_unevaluated(node: dict[str, Any]) -> dict[str, Any]:
    """Where no other schema can evaluate a part, these keywords have simpler equals."""
    is_alone = node.keys().isdisjoint(["$ref", "contains", *(k for k in IN_PLACE if k != "not")])
    node = dict(node)
    for keyword, plain in _UNEVALUATED.items():
        if node.get(keyword, False) in (True, {}) or plain in node:
            node.pop(keyword, None)
        elif keyword in node and is_alone:
            node[plain] = node.pop(keyword)
    return node


def _fault_in(keyword: str, value: Any) -> tuple[list[str | int], str] | None:
    if keyword in _VALUES and (error := best_match(_validator(keyword).iter_errors(value))):
        message = error.message if len(error.message) < 200 else f"...{error.message[-200:]}"
        if keyword == "items" and isinstance(value, list):
            message += '. Use "prefixItems", or name draft 7 in "$schema"'
        return list(error.absolute_path), message
    return None


def _fault_in_patterns(keyword: str, value: Any) -> tuple[list[str | int], str] | None:
    for pattern in {"pattern": [value], "patternProperties": value}.get(keyword, ()):
        try:
            patterns.translate(pattern)
        except ValueError as cause:
            return [pattern] if keyword == "patternProperties" else [], str(cause)
    return None


@cache
def _validator(keyword: str) -> Draft202012Validator:
    return Draft202012Validator(_VALUES[keyword])


@cache
def _advice_on(keyword: str) -> str:
    if keyword == "nullable":
        return ' To take null, add "null" to "type".'
    if keyword.startswith("x-"):  # Their common start would make any two look alike.
        ours = [each[2:] for each in _KNOWN if each.startswith("x-")]
        return names.suggestion(keyword[2:], ours).replace(" '", " 'x-")
    return names.suggestion(keyword, _KNOWN)
