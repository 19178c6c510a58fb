"""Tools and response formats from Python types, through the caller's Pydantic."""

import re
from collections.abc import Callable
from functools import partial, wraps
from importlib import import_module
from inspect import Parameter, getdoc, signature
from typing import Any, TypeVar, get_type_hints

from .formats.wire.extras import Extras
from .model import (
    FunctionTool,
    Message,
    RefusalBlock,
    Response,
    ResponseFormat,
    TextBlock,
    ToolUseBlock,
    ValidationError,
)
from .reports import quote

T = TypeVar("T")

_FENCED = re.compile(r"```(?:json)?[ \t]*\n(.*)\n```", re.DOTALL)
_UNNAMED = (Parameter.POSITIONAL_ONLY, Parameter.VAR_POSITIONAL)


def tool_from(
    source: Callable[..., Any], *, name: str | None = None, strict: bool | None = None
) -> FunctionTool:
    """A tool whose arguments are a typed function's parameters, or the fields of a model."""
    source = _unbound_part(source)
    if not isinstance(source, type):
        for each in signature(source).parameters.values():
            if each.kind in _UNNAMED:
                raise TypeError(f"a model cannot pass {each.name}: arguments go by name")
    schema = _schema_of(source)
    description = schema.pop("description", None) if isinstance(source, type) else getdoc(source)
    return FunctionTool(name or source.__name__, description, schema, strict)


def call_tool(function: Callable[..., T], call: ToolUseBlock, *, name: str | None = None) -> T:
    """Run a function with a call's arguments, once Pydantic has checked and converted them.

    A call of another tool is refused. `name` is the one that `tool_from` was given, if any.
    """
    function = _unbound_part(function)
    if call.name != (name := name or function.__name__):
        cause = f"the call is for {quote(call.name)}, not for {quote(name)}"
        raise ValidationError(cause, "/name", "wrong_value")
    if type(call.arguments) is not dict:
        raise ValidationError("expected a whole JSON object", "/arguments", "wrong_type")
    outcome: T = _adapter(function).validate_python(call.arguments)
    return outcome


def response_format_from(model: type, *, strict: bool | None = True) -> ResponseFormat:
    """Asks for JSON that `parse_reply` can read as `model`."""
    return ResponseFormat("json", _schema_of(model), model.__name__, strict=strict)


def parse_reply(reply: Response | Message, model: type[T]) -> T:
    """The reply's JSON as `model`. Pydantic raises its own error where that does not fit."""
    message = reply.message if isinstance(reply, Response) else reply
    text = _answer_in(message).strip()
    if RefusalBlock in map(type, message.content_blocks):
        raise ValidationError("the model has refused to answer", code="wrong_value")
    if isinstance(reply, Response) and reply.finish_reason in (
        "length",
        "incomplete",
        "content_filter",
    ):
        cause = f"the reply is not whole: it ended in {quote(reply.finish_reason)}"
        raise ValidationError(cause, "/finish_reason", "wrong_value")
    fenced = _FENCED.fullmatch(text)
    parsed: T = _adapter(model).validate_json(fenced[1] if fenced else text)
    return parsed


def _unbound_part(function: Any) -> Any:
    """A `partial` as a function of its other parameters, so that a model cannot set the bound ones."""
    if not isinstance(function, partial):
        return function
    whole = signature(function)
    free = [each for each in whole.parameters.values() if each.name not in function.keywords]

    @wraps(function.func)
    def call(**arguments: Any) -> Any:
        return function(**arguments | function.keywords)

    hints = get_type_hints(function.func, include_extras=True)
    call.__signature__ = whole.replace(parameters=free)  # type: ignore[attr-defined]
    call.__annotations__ = {each.name: hints[each.name] for each in free if each.name in hints}
    return call


def _answer_in(message: Message) -> str:
    """Less what OpenAI's models say on the way to it."""
    extras, texts, is_aside = Extras("openai-responses"), [], False
    for block in message.content_blocks:
        if not extras.get(block, "$same_item"):
            is_aside = (extras.get(block, "$item") or {}).get("phase") == "commentary"
        if type(block) is TextBlock and not is_aside:
            texts.append(block.text)
    return "".join(texts)


def _adapter(source: Any) -> Any:
    return import_module("pydantic").TypeAdapter(source)


def _schema_of(source: Any) -> dict[str, Any]:
    schema: dict[str, Any] = _adapter(source).json_schema()
    if "$ref" in schema:  # A model that holds itself. Providers need its object at the top.
        schema = schema["$defs"][schema.pop("$ref").rpartition("/")[2]] | schema
    if schema.get("type") != "object":
        raise TypeError(f"providers need an object, and {source!r} is none; wrap it in a model")
    return schema
