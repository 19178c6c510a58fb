"""One definition of a schema and all that it refers to, as a document of its own."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

from ...model import pointer_step, pointer_steps, subschemas


def rooted(schema: Any, kind: str) -> dict[str, Any]:
    """A JSON Schema for `kind`. It has no `$id`, which belongs to the whole schema."""

    def reference(name: str) -> str:
        return "#/$defs" + quote(pointer_step(name))

    definitions = _gathered(schema, [kind], reference)
    return {
        "$schema": schema["$schema"],
        "title": kind,
        "$ref": reference(kind),
        "$defs": definitions,
    }


def openapi(schema: Any, kind: str | None, version: str) -> dict[str, Any]:
    """An OpenAPI 3.1 document with the components that `kind` needs, or with all."""
    kinds = [kind] if kind else list(schema["$defs"])
    definitions = _gathered(schema, kinds, _component_reference)
    by_reference = {_component_reference(name): node for name, node in definitions.items()}
    components = {
        _component_name(name): (
            node | _discriminator(node, by_reference) if "oneOf" in node else node
        )
        for name, node in definitions.items()
    }
    info = {"title": schema["title"], "description": schema["description"], "version": version}
    return {"openapi": "3.1.0", "info": info, "paths": {}, "components": {"schemas": components}}


def _gathered(schema: Any, kinds: list[str], reference: Callable[[str], str]) -> dict[str, Any]:
    """The definitions that `kinds` need, with `reference` spelling each `$ref`."""
    names = list(kinds)

    def follow(target: str) -> str:
        pointer = unquote(schema["$ref"] if target == "#" else target).removeprefix("#/$defs/")
        step, slash, within = pointer.partition("/")
        [name] = pointer_steps("/" + step)
        if name not in names:
            names.append(name)
        return reference(name) + quote(slash + within, safe="/$")

    # The list grows as it is walked.
    found = {
        name: subschemas.with_references(_plain(schema["$defs"][name]), follow) for name in names
    }
    return {name: found[name] for name in schema["$defs"] if name in found}


def _plain(node: Any) -> Any:
    """A definition without the generator's annotations, which strict validators refuse."""
    if isinstance(node, bool):
        return {} if node else {"not": {}}
    return subschemas.rewritten(
        node, lambda each: {k: v for k, v in each.items() if not k.startswith("x-")}
    )


def _component_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9._-]", lambda found: f".{ord(found[0]):x}.", name)


def _component_reference(name: str) -> str:
    return f"#/components/schemas/{_component_name(name)}"


def _discriminator(union: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    """Client generators need this. A union with a catch-all cannot have one."""
    references = [each.get("$ref", "") if isinstance(each, dict) else "" for each in union["oneOf"]]
    constants = [_constants(definitions.get(reference, {})) for reference in references]
    for key in constants[0]:
        mapping = {c[key]: r for c, r in zip(constants, references, strict=True) if key in c}
        if len(mapping) == len(references):
            return {"discriminator": {"propertyName": key, "mapping": mapping}}
    return {}


def _constants(node: Any) -> dict[str, str]:
    return {
        key: child["const"]
        for key, child in node.get("properties", {}).items()
        if key in node.get("required", ())
        and isinstance(child, dict)
        and isinstance(child.get("const"), str)
    }
