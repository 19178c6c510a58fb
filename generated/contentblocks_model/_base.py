# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 2c66d9efe44e3840563af1e06e07a85e979781703e16934282dc24c2b0a61e24
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The base of every dataclass, and the way into the passes, which are loaded on first use."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, ClassVar, Protocol, Self, TypeVar

from ._runtime import FAULTS, MAX_DEPTH
from .errors import ValidationError

_Class = TypeVar("_Class", bound=type[Any])
_Value = TypeVar("_Value")
_Item = TypeVar("_Item", covariant=True)

LONG_TEXT = 20_000
"""The length of JSON text from which it pays to free the parsed data early."""


@cache
def checkers() -> dict[str, Callable[[Any], None]]:
    from ._check import TABLE

    return TABLE


@cache
def decoders() -> dict[str, Callable[[Any], Any]]:
    from ._decode import TABLE

    return TABLE


@cache
def encoders() -> dict[str, Callable[[Any], Any]]:
    from ._encode import TABLE

    return TABLE


@cache
def copiers() -> dict[str, Callable[[Any], Any]]:
    from ._copy import TABLE

    return TABLE


@cache
def writers() -> dict[str, Callable[[Any, list[str]], None]]:
    from ._write import TABLE

    return TABLE


def faults(kind: str, value: object, built: bool = False) -> Iterator[ValidationError]:
    """Explains why a pass has refused plain data or, with `built`, objects."""
    from ._explain import errors
    from ._rules import RULES

    return errors(RULES, kind, value, built)


def refusal(kind: str, value: object, cause: Exception, built: bool = False) -> ValidationError:
    # Valid data can still meet a limit of the interpreter: its stack, or the digits of an int.
    code = "too_deep" if isinstance(cause, RecursionError) else "out_of_range"
    return next(faults(kind, value, built), None) or ValidationError(str(cause), code=code)


def decode(kind: str, data: object) -> Any:
    try:
        return decoders()[kind](data)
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
    copier = copiers().get(kind)
    if copier is None:
        raise ValueError(f"unknown kind {kind!r}; expected one of {', '.join(copiers())}")
    try:
        copy: _Value = copier(value)
    except FAULTS as cause:
        raise refusal(kind, value, cause, built=True) from None
    return copy


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        message = f"nested more than {MAX_DEPTH} levels deep"
        raise ValidationError(message, code="too_deep") from None
    except ValueError as error:
        raise ValidationError(f"not valid JSON: {error}", code="bad_json") from None


class _Draining(list[Any]):
    """A list to read once. It lets go of each item as it hands it out."""

    def __iter__(self) -> Iterator[Any]:
        self.reverse()
        while self:
            yield self.pop()


def decode_json(kind: str, text: str | bytes) -> Any:
    data = parse(text)
    if len(text) < LONG_TEXT or type(data) is not dict:
        return decode(kind, data)
    # Freeing parsed data as fast as objects are built saves memory, and rounds of the collector.
    data = {key: _Draining(item) if type(item) is list else item for key, item in data.items()}
    try:
        return decoders()[kind](data)
    except FAULTS as cause:
        raise refusal(kind, parse(text), cause) from None


def with_tags(class_: _Class) -> _Class:
    """Lists a dataclass's constants among its fields, though they stay class variables.

    Otherwise whatever serializes any dataclass, such as `asdict` or FastAPI, would drop them.
    """
    varying = {each.name: each for each in dataclasses.fields(class_)}
    tags = [
        (name, str, dataclasses.field(default=tag.default, init=False, repr=False, compare=False))
        for name, tag in class_.__dataclass_fields__.items()
        if name not in varying
    ]
    # Only its fields are wanted, so it is spared the cost of methods and of a made-up docstring.
    holder: Any = dataclasses.make_dataclass(
        "Tags", tags, namespace={"__doc__": "Tags."}, init=False, repr=False, eq=False
    )
    class_.__dataclass_fields__ = holder.__dataclass_fields__ | varying
    return class_


def _arguments(built: Any) -> dict[str, Any]:
    """What builds the like of an object, for a user's subclass."""
    return {name: getattr(built, name) for name in built.__match_args__}


class ListOf(Protocol[_Item]):
    """A list as an argument. Unlike `list`, it lets a list of one member stand for its union's."""

    def __iter__(self) -> Iterator[_Item]: ...

    def reverse(self) -> None:
        """Tells a list from a tuple, which is not JSON data."""


class Model:
    """What every dataclass can do. Each method raises ValidationError for invalid data."""

    __slots__ = ()
    _kind: ClassVar[str]

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Checks plain data and builds an object that shares nothing mutable with it."""
        built = decode(cls._kind, data)
        return built if type(built) is cls else cls(**_arguments(built))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Parses and checks JSON text. Of a repeated key, the last value counts."""
        built = decode_json(cls._kind, text)
        return built if type(built) is cls else cls(**_arguments(built))

    def to_json(self) -> str:
        """Checks the object and writes it as compact, ASCII-only JSON."""
        out: list[str] = []
        try:
            writers()[self._kind](self, out)
        except FAULTS as cause:
            raise refusal(self._kind, self, cause, built=True) from None
        return "".join(out)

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
