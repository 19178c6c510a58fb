# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 2285be135be3fdbc663202c64cc8e35fe810d601e140515167b32db5d15cc7e2
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The base of every dataclass, and the way into the passes, which are loaded on first use."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, ClassVar, Self

from ._runtime import FAULTS, MAX_DEPTH
from .errors import ValidationError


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


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        message = f"nested more than {MAX_DEPTH} levels deep"
        raise ValidationError(message, code="too_deep") from None
    except ValueError as error:
        raise ValidationError(f"not valid JSON: {error}", code="bad_json") from None


class Model:
    """What every dataclass can do. Each method raises ValidationError for invalid data."""

    __slots__ = ()
    _kind: ClassVar[str]

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Checks plain data and builds an object that shares nothing mutable with it."""
        built = decode(cls._kind, data)
        if type(built) is cls:
            return built
        return cls(**{each.name: getattr(built, each.name) for each in dataclasses.fields(built)})

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Parses and checks JSON text. Of a repeated key, the last value counts."""
        return cls.from_dict(parse(text))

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
        from ._pydantic import core_schema

        return core_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> Any:
        from ._pydantic import JsonSchemas

        return JsonSchemas(handler, cls).definition(cls._kind)
