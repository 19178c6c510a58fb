"""The shapes that PAR's message has had. Each release loads only its own."""

import re
from typing import NamedTuple


class Generation(NamedTuple):
    name: str
    since: tuple[int, ...]
    has_blocks: bool = True
    has_reasoning_field: bool = False
    has_detail: bool = False
    has_reasoning_blocks: bool = False


STRING = Generation("0.6.3", (0,), has_blocks=False)
BLOCKS = Generation("0.6.4", (0, 6, 4))
REASONING_FIELD = Generation("0.10", (0, 8, 3), has_reasoning_field=True)
DETAIL = Generation("0.12", (0, 11), has_reasoning_field=True, has_detail=True)
REASONING_BLOCKS = Generation("0.13", (0, 13), has_detail=True, has_reasoning_blocks=True)

_ALL = (STRING, BLOCKS, REASONING_FIELD, DETAIL, REASONING_BLOCKS)
_RELEASE = re.compile(r"[0-9]{1,4}(\.[0-9]{1,4}){1,2}")


class _Releases(tuple[str, ...]):
    """Lists one release of each generation, and holds every release number."""

    def __contains__(self, version: object) -> bool:
        return isinstance(version, str) and _RELEASE.fullmatch(version) is not None


VERSIONS = _Releases(generation.name for generation in _ALL)


def generation_of(version: object) -> Generation:
    """The generation of a release; that of 0.10 where none is named."""
    if version not in VERSIONS:
        return REASONING_FIELD
    release = tuple(map(int, str(version).split(".")))
    return next(generation for generation in reversed(_ALL) if generation.since <= release)
