# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""JSON Pointers. The generator uses these too."""

from typing import Any


def pointer_step(key: str | int) -> str:
    """One step of a JSON Pointer."""
    return "/" + str(key).replace("~", "~0").replace("/", "~1")


def pointer_steps(pointer: str) -> list[str]:
    """The keys that a JSON Pointer names."""
    return [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]


def below(place: str, *keys: str | int) -> str:
    """The place of something that is inside `place`."""
    return place + "".join(map(pointer_step, keys))


def value_at(document: Any, pointer: str) -> Any:
    for step in pointer_steps(pointer):
        document = document[int(step)] if isinstance(document, list) else document[step]
    return document
