"""Reads schema files and checks that they are JSON Schema with well-formed annotations."""

import json
import math
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from .errors import GeneratorError, below

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_STRING = {"type": "string"}
_STRINGS = {"type": "array", "items": _STRING, "minItems": 1, "uniqueItems": True}


def _object(required: list[str], **properties: object) -> dict[str, object]:
    closed = {"type": "object", "additionalProperties": False}
    return {**closed, "properties": properties, "required": required}


_VIEW = _object(
    ["description", "of", "take"],
    description=_STRING,
    of=_STRING,
    field=_STRING,
    take={"enum": ["all", "first", "joined"]},
)
# The dynamic anchor makes the standard meta-schema apply these rules to every subschema.
_META_SCHEMA = {
    "$id": "urn:contentblocks:meta",
    "$dynamicAnchor": "meta",
    "$ref": DIALECT,
    "properties": {
        "$schema": {"const": DIALECT},
        "x-part": {"enum": ["block", "message", "tool", "text", "mark"]},
        "x-role": _STRING,
        "x-roles": _STRINGS,
        "x-accessor": _object([], name=_STRING, field=_STRING),
        "x-display": _STRING,
        "x-views": {"type": "object", "additionalProperties": _VIEW},
        "x-legacy": _object(["keys", "hint"], keys=_STRINGS, hint=_STRING),
        "x-text": {"enum": [True, "otherwise"]},
        "x-spells": _STRING,
        "x-known": _STRINGS,
        "x-bytes": {"const": True},
        "x-positional": {"type": "array", "items": _STRING, "uniqueItems": True},
        "x-private": {"type": "boolean"},
        "x-own-prefix": {"type": "string", "minLength": 1},
        "x-exact": {"const": True},
        "x-extends": _STRING,
        "x-render": _STRING,
        "x-reserved-prefixes": _STRINGS,
        "x-seal": _STRING,
    },
}


def load(path: Path) -> Any:
    schema = read_json(path)
    if fault := best_match(Draft202012Validator(_META_SCHEMA).iter_errors(schema)):
        raise GeneratorError(below(f"{path}#", *fault.absolute_path), f"{fault.message}.")
    return schema


def read_json(path: Path) -> Any:
    try:
        return json.loads(
            path.read_bytes(),
            object_pairs_hook=_without_repeats,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except OSError as error:
        raise GeneratorError(str(path), f"cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise GeneratorError(str(path), f"is not valid JSON: {error}.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"the key {key!r} stands twice in one object")
        members[key] = value
    return members


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a finite number")
    return number
