"""A schema's id, which a schema that is made from it must not share."""

import hashlib
import json
import re
from typing import Any

SEAL = "x-seal"
"""The digest of the schema that `$id` names. A schema with another digest has been edited."""

_DERIVED = re.compile(r"(?::derived:[0-9a-f]+)?#?$")


def digest(schema: dict[str, Any]) -> str:
    content = {key: value for key, value in schema.items() if key != SEAL}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def is_edited(schema: Any) -> bool:
    return isinstance(schema, dict) and SEAL in schema and schema[SEAL] != digest(schema)


def with_own_id(schema: dict[str, Any]) -> dict[str, Any]:
    """`schema`, under an id that says where it comes from and changes with its content."""
    if "$id" not in schema:
        return schema
    derived = schema | {"$id": _DERIVED.sub("", schema["$id"], 1)}
    derived["$id"] += f":derived:{digest(derived)}"
    return derived | {SEAL: digest(derived)}
