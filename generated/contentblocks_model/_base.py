# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The base of every dataclass, and the way into the passes, which are loaded on first use."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from reprlib import recursive_repr
from typing import Any, ClassVar, Protocol, Self, TypeVar

from ._runtime import (
    FAULTS,
    MAX_DEPTH,
    RepeatedKey,
    Unknown,
    reading_with,
    unique_members,
)
from .errors import ValidationError

_Value = TypeVar("_Value")
_Item_co = TypeVar("_Item_co", covariant=True)

_DECODER = json.JSONDecoder(object_pairs_hook=unique_members)


@cache
def checkers() -> dict[str, Callable[[Any], None]]:
    from ._check import TABLE

    return TABLE


@cache
def decoders() -> dict[str, Callable[[Any, bool], Any]]:
    from ._decode import TABLE

    return TABLE


@cache
def encoders() -> dict[str, Callable[[Any], Any]]:
    from ._encode import TABLE

    return TABLE


@cache
def copiers() -> dict[str, Callable[[Any, list[Any]], Any]]:
    from ._copy import TABLE

    return TABLE


@cache
def writers() -> dict[str, Callable[[Any, list[str]], None]]:
    from ._write import TABLE

    return TABLE


def faults(kind: str, value: object, built: bool = False) -> Iterator[ValidationError]:
    """Explains why a pass has refused plain data or, with `built`, objects."""
    from ._explain import errors
    from ._rules import ROUTINES, RULES

    return errors(RULES, ROUTINES[kind], value, built)


def refusal(kind: str, value: object, cause: Exception, built: bool = False) -> ValidationError:
    # Valid data can still meet a limit of the interpreter: its stack, or the digits of an int.
    code = "too_deep" if isinstance(cause, RecursionError) else "out_of_range"
    return next(faults(kind, value, built), None) or ValidationError(str(cause), code=code)


def unknown_kind(kind: str, kinds: Iterable[str]) -> ValueError:
    return ValueError(f"unknown kind {kind!r}; expected one of {', '.join(kinds)}")


def decode(kind: str, data: object, unknown: Unknown = "refuse") -> Any:
    if unknown != "refuse":
        return reading_with(unknown, decode, kind, data)
    try:
        return decoders()[kind](data, False)
    except FAULTS as cause:
        raise refusal(kind, data, cause) from None


def encode(kind: str, value: object) -> Any:
    try:
        return encoders()[kind](value)
    except FAULTS as cause:
        raise refusal(kind, value, cause, built=True) from None


def checked_copy(value: _Value, kind: str) -> _Value:
    """A copy of an object that fits the definition named `kind`. It shares nothing mutable.

    An object of a subclass is copied as one of the generated class.
    """
    return _copy(value, kind, [])


def core_copy(value: _Value, kind: str) -> tuple[_Value, list[str]]:
    """As `checked_copy`, with only the positional fields set: those that format writers know.

    Also gives the JSON Pointer of each field that is left out, unless it is private.
    """
    holders: list[Any] = []
    copy = _copy(value, kind, holders)
    if not holders:
        return copy, []
    from ._fields import clear_additions

    return copy, clear_additions(copy, holders)


def _copy(value: _Value, kind: str, holders: list[Any]) -> _Value:
    copier = copiers().get(kind)
    if copier is None:
        raise unknown_kind(kind, copiers())
    try:
        copy: _Value = copier(value, holders)
    except FAULTS as cause:
        raise refusal(kind, value, cause, built=True) from None
    return copy


def parse(text: str | bytes) -> Any:
    try:
        if isinstance(text, (bytes, bytearray)):
            text = text.decode(json.detect_encoding(text), "surrogatepass")
        elif not isinstance(text, str):
            raise TypeError(f"expected JSON as str or bytes, not a {type(text).__name__}")
        # Compact text is spared the search for white space at both ends.
        if text.startswith("{") and text.endswith("}"):
            data, end = _DECODER.raw_decode(text)
            if end == len(text):
                return data
        text = text.removeprefix("\ufeff")
        return _DECODER.decode(text)
    except RepeatedKey as error:
        from ._repeats import place_of_repeat

        raise ValidationError(str(error), place_of_repeat(text), "repeated_key") from None
    except RecursionError:
        message = f"nested more than {MAX_DEPTH} levels deep"
        raise ValidationError(message, code="too_deep") from None
    except ValueError as error:
        raise ValidationError(f"not valid JSON: {error}", code="bad_json") from None


def decode_json(kind: str, text: str | bytes, unknown: Unknown = "refuse") -> Any:
    if unknown != "refuse":
        return reading_with(unknown, decode_json, kind, text)
    data = parse(text)
    try:
        return decoders()[kind](data, True)
    except FAULTS as cause:
        # The pass has used the data up.
        raise refusal(kind, parse(text), cause) from None


def _arguments(built: Any) -> dict[str, Any]:
    """What builds the like of an object: its positional fields, and the others that are set."""
    arguments = {name: getattr(built, name) for name in built.__match_args__}
    for field in dataclasses.fields(built):
        if field.kw_only and getattr(built, field.name) is not field.default:
            arguments[field.name] = getattr(built, field.name)
    return arguments


class ListOf(Protocol[_Item_co]):
    """A list as an argument. Unlike `list`, it lets a list of one member stand for its union's."""

    def __iter__(self) -> Iterator[_Item_co]: ...

    def reverse(self) -> None:
        """Tells a list from a tuple, which is not JSON data."""


class Model:
    """What every dataclass can do. Each method raises ValidationError for invalid data."""

    __slots__ = ()
    _added: dict[str, Any] | None
    """The keyword-only fields that are set. It may be shared, so it is replaced, never changed."""
    _kind: ClassVar[str]
    _slot_values: ClassVar[Any]

    @classmethod
    def from_dict(cls, data: object, *, unknown: Unknown = "refuse") -> Self:
        """Checks plain data and builds an object that shares nothing mutable with it.

        With `unknown="keep"`, a key that the schema does not have goes to `unknown_fields`.
        """
        built = decode(cls._kind, data, unknown)
        return built if type(built) is cls else cls(**_arguments(built))

    @classmethod
    def from_json(cls, text: str | bytes, *, unknown: Unknown = "refuse") -> Self:
        """Parses and checks JSON text."""
        built = decode_json(cls._kind, text, unknown)
        return built if type(built) is cls else cls(**_arguments(built))

    def to_json(self, *, portable: bool = False) -> str:
        """Checks the object and writes it as compact, ASCII-only JSON.

        The `portable` form also survives stores that reorder keys, round numbers or refuse a NUL.
        """
        if portable:
            from ._portable_writer import portable_json

            return portable_json(self, encode(self._kind, self))
        out: list[str] = []
        try:
            writers()[self._kind](self, out)
        except FAULTS as cause:
            raise refusal(self._kind, self, cause, built=True) from None
        return "".join(out)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return bool(self._slot_values(self) == self._slot_values(other))

    @recursive_repr()
    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in _arguments(self).items())
        return f"{type(self).__qualname__}({shown})"

    def __setstate__(self, state: tuple[dict[str, Any] | None, dict[str, Any]]) -> None:
        """A pickle may be older than a field."""
        attributes, slots = state
        for name, value in ({"_added": None} | (attributes or {}) | slots).items():
            object.__setattr__(self, name, value)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        from ._pydantic import class_schema

        return class_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> Any:
        from ._pydantic import JsonSchemas

        return JsonSchemas(handler, cls).definition(cls._kind)


class ByTag:
    """In `Annotated[union, ByTag]`, has Pydantic try only the member that the data's tag names."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
        from ._pydantic import union_schema

        return union_schema(source, handler(source))


class KeepUnknown:
    """In `Annotated[class, KeepUnknown]`, has Pydantic read as `unknown="keep"` does."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
        from ._pydantic import keeping_schema

        return keeping_schema(handler(source))
