"""Work on the fields of any generated class, guided by its layout."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from ._base import Model
from ._pointers import pointer_step
from ._runtime import ABSENT, MAX_DEPTH


class Layout(NamedTuple):
    attributes: Mapping[str, str]
    """By JSON key."""
    rest: str
    """The attribute that holds all other keys."""
    holds: Mapping[str, Sequence[str]] = MappingProxyType({})
    """By key, the kinds of object that a field can hold, whether alone or in a list or a map."""
    public: Sequence[str] = ()
    """The keys of the keyword-only fields that are not private."""
    constants: Mapping[str, str] = MappingProxyType({})
    note: str | None = None
    """The key under which the portable form can have a note."""
    worded: Sequence[str] = ()
    """The keys of the fields that can hold what a person or a model wrote."""
    labels: Sequence[str] = ()
    """The keys of those that hold a name, a URL or the application's own data."""


@cache
def layouts() -> dict[str, Layout]:
    from ._layouts import LAYOUTS

    return LAYOUTS


def objects_in(value: object, path: str = "") -> Iterator[tuple[str, Any]]:
    """A valid object and each object within it, in the order of the fields, with JSON Pointers."""
    if isinstance(value, Model):
        yield path, value
        layout = layouts()[value._kind]
        for key in layout.holds:
            if held := getattr(value, layout.attributes[key]):
                yield from objects_in(held, path + pointer_step(key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from objects_in(item, f"{path}/{index}")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from objects_in(item, path + pointer_step(key))


def worded_fields(value: Model) -> list[str]:
    """The attributes of an object that can hold what a person or a model wrote, by `x-words`."""
    layout = layouts()[value._kind]
    return [layout.attributes[key] for key in layout.worded]


def other_keys_field(value: Model) -> str:
    """The attribute of an object that holds the keys which its schema does not name."""
    return layouts()[value._kind].rest


def label_fields(value: Model) -> list[str]:
    """The attributes of an object that hold a name, a URL or the application's own data."""
    layout = layouts()[value._kind]
    return [layout.attributes[key] for key in layout.labels]


def clear_additions(root: object, holders: list[Any]) -> list[str]:
    """Unsets the keyword-only fields of `holders`. Returns the paths of those that are public."""
    public: dict[int, list[str]] = {}
    for holder in holders:
        layout, added = layouts()[holder._kind], holder._added
        holder._added = None
        keys = [key for key in layout.public if layout.attributes[key] in added]
        if keys := [*keys, *added.get("unknown_fields", ())]:
            public[id(holder)] = keys
    found = objects_in(root) if public else ()
    return [path + pointer_step(key) for path, each in found for key in public.get(id(each), ())]


def from_asdict(data: Any, *kinds: str) -> Any:
    """The JSON form of what `dataclasses.asdict` has made of objects of these kinds.

    What is in another shape is left as it is, and nothing is checked.
    """
    return _stored(data, kinds, MAX_DEPTH)


def _stored(data: Any, kinds: Sequence[str], room: int) -> Any:
    if not room or not isinstance(data, list | dict):
        return data
    if isinstance(data, list):
        return [_stored(item, kinds, room - 1) for item in data]
    kind = next((each for each in kinds if _has_shape_of(data, each)), None)
    if kind is None:
        return data
    layout, fields = layouts()[kind], _class(kind).__dataclass_fields__
    stored: dict[str, Any] = dict(layout.constants)
    for key, name in layout.attributes.items():
        if name in data and not _is_absent(data[name], fields[name].default):
            is_holder = key in layout.holds
            stored[key] = (
                _stored(data[name], layout.holds[key], room - 1) if is_holder else data[name]
            )
    rest = data.get(layout.rest) or {}
    return stored | rest if isinstance(rest, dict) and stored.keys().isdisjoint(rest) else data


def _class(kind: str) -> Any:
    from . import classes

    return getattr(classes, kind)


@cache
def _positional(kind: str) -> frozenset[str]:
    return frozenset(_class(kind).__match_args__)


def _has_shape_of(data: dict[Any, Any], kind: str) -> bool:
    """An older release had fewer keyword-only fields."""
    if not _positional(kind) <= data.keys():
        return False
    fields = _class(kind).__dataclass_fields__
    tags = (data.get(name) == each.default for name, each in fields.items() if not each.init)
    return data.keys() <= fields.keys() and all(tags)


def _is_absent(value: object, default: object) -> bool:
    if default is ABSENT:
        return value is ABSENT or value == ABSENT.value
    return value is None and default is None
