"""Taking values out of wire objects, with a check of their type and a record of what is left."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn, TypeVar, cast

from ...model import MAX_DEPTH, pointer_step
from ...reports import FormatError, quote
from .values import BODY_ROOM, OPTION_ROOM, Number, Wire, copied

T = TypeVar("T")

_SCALARS = frozenset([str, bool, int])
_NAMES: dict[type, str] = {
    str: "a string",
    int: "an integer",
    float: "a number",
    bool: "a boolean",
    list: "an array",
    dict: "an object",
    type(None): "null",
}


class WrongValue(Exception):
    """A wrong value at `holder[key]`. No reader tracks a path: `located` finds it afterwards."""

    def __init__(self, holder: Any, key: str | int, cause: str) -> None:
        self.holder, self.key, self.cause = holder, key, cause

    def located(self, body: Any, prefix: str = "") -> FormatError:
        found = next((path for path, value in _containers(body) if value is self.holder), None)
        path = "" if found is None else found + pointer_step(self.key)
        return FormatError(self.cause, prefix + path, code="format")


def _containers(body: Any) -> Iterator[tuple[str, Any]]:
    """Each object and array once, with its path. A caller's body may be deep, or hold itself."""
    waiting, seen = [("", body, BODY_ROOM)], set()
    while waiting:
        path, value, room = waiting.pop()
        if room and isinstance(value, (dict, list)) and id(value) not in seen:
            seen.add(id(value))
            yield path, value
            items = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += reversed([(path + pointer_step(k), item, room - 1) for k, item in items])


def kind_of(value: Any) -> str:
    return _NAMES.get(type(value)) or f"a {type(value).__name__}"


def refuse(holder: Any, key: str | int, expected: str) -> NoReturn:
    if isinstance(holder, dict) and key not in holder:
        raise WrongValue(holder, key, f"the key is missing; expected {expected}")
    raise WrongValue(holder, key, f"expected {expected}, found {kind_of(holder[key])}")


def refuse_word(holder: Wire, key: str, words: Iterable[str]) -> NoReturn:
    """Refuse a tag, such as a role, that is none of `words`."""
    expected = "one of " + ", ".join(map(quote, words))
    if type(holder.get(key)) is not str:
        refuse(holder, key, expected)
    raise WrongValue(holder, key, f"expected {expected}, found {quote(holder[key])}")


def need(holder: Wire, key: str, kind: type[T]) -> T:
    """The value of a required key. An integer passes for a `float`."""
    value = holder.get(key)
    if type(value) is kind:
        return value
    if kind is float and isinstance(value, int) and not isinstance(value, bool):
        return cast(T, value)
    refuse(holder, key, _NAMES[kind])


def maybe(holder: Wire, key: str, kind: type[T]) -> T | None:
    """The value of an optional key."""
    value = holder.get(key)
    if value is None or type(value) is kind:
        return value
    return need(holder, key, kind)


def maybe_number(holder: Wire, key: str) -> Number:
    """As `maybe`, for an integer or a finite float."""
    value = holder.get(key)
    if value is None or type(value) is int or (type(value) is float and math.isfinite(value)):
        return value
    refuse(holder, key, _NAMES[float])


def objects(holder: Wire, key: str, expected: str = "an array") -> list[Wire]:
    """The required array of objects at `key`."""
    items = holder.get(key)
    if type(items) is not list:
        refuse(holder, key, expected)
    for item in items:
        if type(item) is not dict:
            refuse(items, next(i for i, other in enumerate(items) if other is item), "an object")
    return items


def maybe_objects(holder: Wire, key: str) -> list[Wire]:
    return [] if holder.get(key) is None else objects(holder, key)


def payload(holder: Wire, key: str, room: int = MAX_DEPTH) -> Any:
    """A copy of free-form JSON, such as arguments or a schema."""
    try:
        return copied(holder[key], room)
    except KeyError:
        refuse(holder, key, "JSON data")
    except FormatError as error:
        raise WrongValue(holder, key, error.message) from None


class Unread(dict[str, Any]):
    """The keys of a wire object that no reader has taken yet.

    A reader takes what it understands and gives the rest to `Extras.keep`, so it cannot lose
    a key by overlooking it. A null or an empty array is never taken: it goes back as it came.
    """

    __slots__ = ("source",)

    def __init__(self, source: Wire, *taken: str) -> None:
        self.update(source)
        self.source = source
        for key in taken:
            self.pop(key, None)

    @classmethod
    def only(cls, source: Wire, *keys: str) -> "Unread":
        rest = cls({key: source[key] for key in keys})
        rest.source = source
        return rest

    def take(self, key: str, kind: type[T]) -> T | None:
        if key not in self:
            return None
        value = maybe(self.source, key, kind)
        if value is not None:
            del self[key]
        return value

    def take_number(self, key: str) -> Number:
        value = maybe_number(self.source, key) if key in self else None
        if value is not None:
            del self[key]
        return value

    def take_needed_text(self, key: str) -> str:
        text = need(self.source, key, str)
        del self[key]
        return text

    def take_count(self, key: str) -> int | None:
        """A count. One that the canonical form cannot hold, such as -1, stays unread."""
        value = self.get(key)
        if type(value) is int and value >= 0:
            del self[key]
            return value
        value = maybe_number(self.source, key) if key in self else None
        if type(value) is float and value >= 0 and value.is_integer():
            return int(value)  # it also stays unread, for its spelling
        return None

    def take_schema(self, key: str) -> Wire | None:
        return None if self.take(key, dict) is None else payload(self.source, key)

    def take_objects(self, key: str) -> list[Wire]:
        items = [] if self.get(key) is None else objects(self.source, key)
        if items:
            del self[key]
        return items

    def take_strings(self, key: str) -> list[str] | None:
        items = maybe(self.source, key, list) if key in self else None
        if not items:
            return None
        for index, item in enumerate(items):
            if type(item) is not str:
                refuse(items, index, "a string")
        return list(self.pop(key))

    def enter(self, key: str, *taken: str) -> "Unread":
        """The object at `key`, whose own leftovers stay in their place here."""
        nested = maybe(self.source, key, dict) if key in self else None
        if not nested:
            return _NOTHING
        if type(self.get(key)) is not Unread:
            self[key] = Unread(nested, *taken)
        entered: Unread = self[key]
        return entered

    def leave(self, key: str, taken: list[str]) -> None:
        """As `enter`, for an object whose `taken` keys were read directly. Faster, if that is all."""
        if len(self[key]) == len(taken):
            del self[key]
        else:
            self.enter(key, *taken)

    def leftovers(self, room: int = OPTION_ROOM) -> Wire:
        """A copy of what is unread. Each value may have `room` levels."""
        left = {}
        for key, value in self.items():
            if type(key) is not str:
                raise WrongValue(self.source, key, "expected a string as the key")
            if type(value) is Unread:
                if nested := value.leftovers(room - 1):
                    left[key] = nested
            elif value is None or type(value) in _SCALARS:
                left[key] = value
            else:
                left[key] = payload(self.source, key, room)
        return left


_NOTHING = Unread({})
"""What an absent object is entered as. Taking from it changes nothing, so it is shared."""


def read_object(value: Any, what: str, read: Callable[[Wire], T]) -> T:
    """Runs a reader on a copy of the caller's object, which is expected to be `what`."""
    wire = copied(value)
    if type(wire) is not dict:
        raise FormatError(f"expected {what}, found {kind_of(value)}", code="format")
    try:
        return read(wire)
    except WrongValue as wrong:
        raise wrong.located(wire) from None
