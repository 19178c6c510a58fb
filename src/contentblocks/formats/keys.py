"""What it costs to leave out each of a format's wire keys, when another format is written."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from .wire.values import holds_content, is_void


class Cost(Enum):
    NOTHING = "it says nothing, or only what a canonical field says"
    HARMLESS = "it is listed as omitted"
    VITAL = "it is lost"
    UNKNOWN = "it has no class"


# A member is slow to look up on its class.
NOTHING, HARMLESS, VITAL, UNKNOWN = Cost


class KeyClasses:
    """The keys of one kind of node. Each argument lists names, with dots between levels.

    `carried` keys are read into canonical fields. One that is also `vital` is lost where its
    value was too unusual to be read. `tags` say what kind of object holds them.
    """

    def __init__(
        self,
        carried: str = "",
        harmless: str = "",
        vital: str = "",
        tags: str = "",
        harmless_when: Mapping[str, Callable[[Any], bool]] | None = None,
        harmless_groups: str = "",
    ) -> None:
        """`harmless_when` tells, for a vital key, the values that ask for nothing special.

        In one of `harmless_groups`, a key that has no class is harmless.
        """
        self._harmless_groups = tuple(f"{name}." for name in harmless_groups.split())
        self.carried, self.harmless = frozenset(carried.split()), frozenset(harmless.split())
        self.vital, self.tags = frozenset(vital.split()), frozenset(tags.split())
        self._harmless_when = harmless_when or {}
        names = self.carried | self.harmless | self.vital | self.tags
        self.groups = frozenset(
            name[:at] for name in names for at, letter in enumerate(name) if letter == "."
        )
        """The keys of objects whose own keys are classed one by one."""
        self.known = names | self.groups

    def cost_of(self, name: str, value: Any) -> Cost:
        if value is None or name in self.tags or value == []:
            return NOTHING
        if name in self.carried and (is_void(value) or _is_respelled_count(value)):
            return NOTHING
        if name in self.vital:
            is_idle = name in self._harmless_when and self._harmless_when[name](value)
            return HARMLESS if is_idle or value is False or value == "" else VITAL
        if name in self.known or name.startswith(self._harmless_groups):
            return NOTHING if value == {} else HARMLESS
        return UNKNOWN

    def is_unknown_content(self, name: str, value: Any) -> bool:
        return name not in self.known and holds_content(value)


def _is_respelled_count(value: Any) -> bool:
    """A count such as 64.0 is read, and also stays among the unread keys for its spelling."""
    return type(value) is float and value >= 0 and value.is_integer()


class Keys:
    """A format's table of wire keys."""

    def __init__(
        self,
        request: KeyClasses | None = None,
        content: KeyClasses | None = None,
        tool: KeyClasses | None = None,
        common: str = "",
        opaque: str = "",
        usual_spelling: Callable[[str], str] = str,
    ) -> None:
        self.request = request or KeyClasses()
        self.content = content or KeyClasses()
        """The keys of messages and blocks."""
        self.tool = tool or KeyClasses()
        self.common = frozenset(common.split())
        """The request's keys that mean the same in each format that lists them."""
        self.opaque = frozenset(opaque.split())
        """The keys, inside the format's own blocks, of what only its provider can decrypt."""
        self.usual_spelling = usual_spelling


NO_KEYS = Keys()
