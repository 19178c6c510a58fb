"""The canonical form in Pydantic and in msgspec, each in its fastest shape.

Both use tagged unions and so have no catch-all: they do less than the generated code. They are
built from our dataclasses' annotations, so that they cannot fall behind the schema.
"""

import dataclasses
import functools
import operator
import types
import typing
from typing import Annotated, Any, Literal

import msgspec
import pydantic

import contentblocks_model as model

_TAGS = ("role", "type")
_CATCH_ALLS = (model.OtherBlock, model.OtherTool)


def _tag(record: type) -> dict[str, str]:
    return {key: value for key in _TAGS if isinstance(value := getattr(record, key, None), str)}


class _Translator:
    def __init__(self) -> None:
        self.records: dict[type, Any] = {}

    def translate(self, hint: Any) -> Any:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            if hint not in self.records:
                hints = typing.get_type_hints(hint)
                fields = {
                    each.name: (self.translate(hints[each.name]), each.default is not None)
                    for each in dataclasses.fields(hint)
                    if each.init
                }
                self.records[hint] = self.record(hint, fields)
            return self.records[hint]
        if origin in (types.UnionType, typing.Union):
            members = [each for each in arguments if each not in _CATCH_ALLS]
            union = functools.reduce(operator.or_, map(self.translate, members))
            tagged = len(members) > 1 and all(map(_tag, members))
            return self.tagged(union, next(iter(_tag(members[0])))) if tagged else union
        return origin[tuple(map(self.translate, arguments))] if origin in (list, dict) else hint

    def record(self, source: type, fields: dict[str, tuple[Any, bool]]) -> Any:
        """`fields` has each field's type, and whether it is required."""
        raise NotImplementedError

    def tagged(self, union: Any, key: str) -> Any:
        return union


class _Pydantic(_Translator):
    def record(self, source: type, fields: dict[str, tuple[Any, bool]]) -> Any:
        specs: dict[str, Any] = {key: (Literal[tag], ...) for key, tag in _tag(source).items()}
        for name, (hint, required) in fields.items():
            # Pydantic's models have a method called `schema`.
            attribute, alias = ("schema_", name) if name == "schema" else (name, None)
            specs[attribute] = (hint, pydantic.Field(... if required else None, alias=alias))
        config = pydantic.ConfigDict(extra="forbid")
        return pydantic.create_model(source.__name__, __config__=config, **specs)

    def tagged(self, union: Any, key: str) -> Any:
        return Annotated[union, pydantic.Field(discriminator=key)]


class _Msgspec(_Translator):
    def record(self, source: type, fields: dict[str, tuple[Any, bool]]) -> Any:
        key, tag = next(iter(_tag(source).items()), (None, None))
        return msgspec.defstruct(
            source.__name__,
            [(n, hint) if required else (n, hint, None) for n, (hint, required) in fields.items()],
            tag_field=key,
            tag=tag,
            omit_defaults=True,
            forbid_unknown_fields=True,
        )


PydanticConversation = _Pydantic().translate(model.Conversation)
MsgspecConversation = _Msgspec().translate(model.Conversation)
