"""Reading and joining the parts of a JSON Schema, which may be malformed."""

from typing import Any
from urllib.parse import unquote

from ..formats.wire.arguments import compact
from ..formats.wire.values import Wire
from ..model import pointer_steps
from ..reports import quote


class NoEquivalentSchema(Exception):
    """No schema in the dialect asks for the same answer."""

    def __init__(self, keyword: str, path: str) -> None:
        super().__init__(place_of(keyword, path))


def place_of(keyword: str, path: str) -> str:
    return f"{quote(keyword)} at {quote(path) if path else 'the root'}"


def referenced_schema(schema: Wire, reference: str, path: str) -> Any:
    node: Any = schema
    for step in pointer_steps(unquote(reference)):
        if type(node) is list:
            node = {str(index): item for index, item in enumerate(node)}
        node = node.get(step) if type(node) is dict else None
    if node is None or reference.partition("/")[0] != "#":
        raise NoEquivalentSchema("$ref", path)
    return node


def without_keywords(schema: Any, *keywords: str) -> Any:
    return (
        {k: v for k, v in schema.items() if k not in keywords} if type(schema) is dict else schema
    )


def required_in(node: Wire) -> list[str]:
    listed = node.get("required")
    return [key for key in listed if type(key) is str] if type(listed) is list else []


def properties_of(node: Wire) -> Wire:
    listed = node.get("properties")
    return listed if type(listed) is dict else {}


def moved_to_description(node: Wire, keywords: list[str]) -> Wire:
    """With these keywords in the description. A discriminator only repeats the branches."""
    kept: Wire = without_keywords(node, *keywords)
    moved = {key: node[key] for key in keywords if key in node and key != "discriminator"}
    if moved:
        kept["description"] = f"{node.get('description') or ''}\n\n{compact(moved)}".lstrip()
    return kept


def union_of(schemas: list[Any], keyword: str = "anyOf") -> Any:
    distinct = list({compact(each): each for each in schemas}.values())
    return distinct[0] if len(distinct) == 1 else {keyword: distinct}


def merged_schemas(parts: list[Wire], are_alternatives: bool) -> Wire:
    """Of parts that all apply, the first counts where they differ in another keyword."""
    whole = {} if are_alternatives else {k: v for part in parts[::-1] for k, v in part.items()}
    schemas: dict[str, list[Any]] = {}
    for part in parts:
        for key, schema in properties_of(part).items():
            schemas.setdefault(key, []).append(schema)
    if schemas:
        keyword = "anyOf" if are_alternatives else "allOf"
        whole["properties"] = {key: union_of(each, keyword) for key, each in schemas.items()}
    required = dict.fromkeys([key for part in parts for key in required_in(part)])
    common = set(required).intersection(*map(required_in, parts if are_alternatives else ()))
    texts = [] if are_alternatives else [str(p["description"]) for p in parts if "description" in p]
    whole |= {"required": [key for key in required if key in common]} if common else {}
    return whole | ({"description": "\n\n".join(texts)} if texts else {})


def distinguishing_part(branch: Wire) -> Wire:
    """What tells an alternative from the others, whose properties are listed in full already."""
    properties = {
        key: {"const": each["const"]} if type(each) is dict and "const" in each else {}
        for key, each in properties_of(branch).items()
    }
    rest: Wire = without_keywords(branch, "properties", "type")
    return rest | ({"properties": properties} if properties else {})
