"""Respells one schema of an earlier draft as draft 2020-12 has it."""

import re
from enum import IntEnum
from typing import Any

from ..errors import GeneratorError, Report
from ..runtime._pointers import below
from .keywords import ASSERTIONS

LATEST = "https://json-schema.org/draft/2020-12/schema"


class Draft(IntEnum):
    V4 = 4
    V6 = 6
    V7 = 7
    V2019 = 2019
    V2020 = 2020


_NAMED = {
    "draft-04/": Draft.V4,
    "draft-06/": Draft.V6,
    "draft-07/": Draft.V7,
    "draft/2019-09/": Draft.V2019,
    "draft/2020-12/": Draft.V2020,
}
# fmt: off
_NEW_IN = {
    Draft.V6: ("const", "contains", "propertyNames"),
    Draft.V7: ("if", "then", "else"),
    Draft.V2019: (
        "dependentRequired", "dependentSchemas", "maxContains", "minContains", "unevaluatedItems",
        "unevaluatedProperties",
    ),
    Draft.V2020: ("prefixItems",),
}
# fmt: on


def draft_of(document: Any, file: str) -> Draft:
    name = document.get("$schema", LATEST) if isinstance(document, dict) else LATEST
    found = re.fullmatch(r"https?://json-schema\.org/(.*)schema#?", str(name))
    if not found or found[1] not in _NAMED:
        message = "this names none of the drafts 4, 6, 7, 2019-09 and 2020-12."
        raise GeneratorError(f"{file}#/$schema", message)
    return _NAMED[found[1]]


def id_of(node: dict[str, Any], draft: Draft, is_root: bool) -> str:
    is_overridden = draft <= Draft.V7 and "$ref" in node and not is_root
    value = node.get("id" if draft is Draft.V4 else "$id")
    return value if isinstance(value, str) and not is_overridden else ""


def in_force(node: dict[str, Any], draft: Draft, place: str, report: Report) -> dict[str, Any]:
    """`node`, less the keywords that would assert something in 2020-12, and do not in `draft`."""
    idle = {k: "does not have it" for new, keys in _NEW_IN.items() if new > draft for k in keys}
    if draft <= Draft.V7 and "$ref" in node:
        beside = {*ASSERTIONS, "dependencies", "additionalItems"} - {"$ref"}
        idle |= dict.fromkeys(beside, 'ignores what stands beside "$ref"')
    for keyword in [each for each in node if each in idle]:
        message = f"{keyword!r} has no effect, since draft {draft.value} {idle[keyword]}."
        report.warn(below(place, keyword), message)
    return {keyword: value for keyword, value in node.items() if keyword not in idle}


def upgraded(node: dict[str, Any], draft: Draft) -> dict[str, Any]:
    node = dict(node)
    further = node.pop("additionalItems", True)
    if draft < Draft.V2020 and isinstance(node.get("items"), list):
        first, node["items"] = node["items"], further
        node |= {"prefixItems": first} if first else {}
    # Validators still honour this keyword in the drafts that have split it in two.
    if isinstance(node.get("dependencies"), dict):
        for key, need in node["dependencies"].items():
            keyword = "dependentRequired" if isinstance(need, list) else "dependentSchemas"
            others = node.setdefault(keyword, {})
            if isinstance(others, dict) and key not in others:
                node[keyword] = others | {key: need}
            else:
                node["allOf"] = [*node.get("allOf", []), {keyword: {key: need}}]
        del node["dependencies"]
    return _from_draft_4(node) if draft is Draft.V4 else node


def _from_draft_4(node: dict[str, Any]) -> dict[str, Any]:
    for bound, flag in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(node.get(flag), bool) and node.pop(flag) and bound in node:
            node[flag] = node.pop(bound)
    types = node["type"] if isinstance(node.get("type"), list) else [node.get("type")]
    if "integer" in types and "number" not in types:
        node["x-no-fraction"] = True  # There, 1.0 is no integer.
    return node
