"""Response formats and tool choices. Chat nests their fields under their type, and Responses does not."""

from ...model import NamedTool, ResponseFormat, Settings
from ..wire.extras import present
from ..wire.reading import Unread
from ..wire.values import Wire


def read_openai_format(rest: Unread, key: str, *, nested: bool) -> ResponseFormat | None:
    given = rest.get(key)
    kind = given.get("type") if type(given) is dict else None
    if kind not in ("text", "json_object", "json_schema"):
        return None
    if kind != "json_schema":
        rest.enter(key, "type")
        return ResponseFormat("text" if kind == "text" else "json")
    holder = given.get(kind) if nested else given  # type: ignore[union-attr]
    if type(holder) is not dict or type(holder.get("schema")) is not dict:
        return None
    fields = rest.enter(key, "type").enter(kind) if nested else rest.enter(key, "type")
    schema, name = fields.take_schema("schema"), fields.take("name", str)
    description, strict = fields.take("description", str), fields.take("strict", bool)
    return ResponseFormat("json", schema, name, description, strict)


def write_openai_format(wanted: ResponseFormat, *, nested: bool) -> Wire:
    if wanted.type == "text" or wanted.schema is None:
        return {"type": "text" if wanted.type == "text" else "json_object"}
    fields = present(
        name=wanted.name,
        description=wanted.description,
        schema=wanted.schema,
        strict=wanted.strict,
    )
    return _typed("json_schema", fields, nested)


def read_openai_choice(rest: Unread, settings: Settings, *, nested: bool) -> None:
    """Take `tool_choice` where writing the settings gives it back; else it stays unread."""
    given = rest.get("tool_choice")
    read = Settings()
    if given in ("auto", "none", "required"):
        read.tool_choice = given
    elif type(given) is dict:
        fields = _fields(given, nested)
        if type(fields.get("name")) is str:
            read.tool_choice = NamedTool(fields["name"])
        elif fields.get("mode") in ("auto", "required") and type(fields.get("tools")) is list:
            names = [_fields(tool, nested).get("name") for tool in fields["tools"]]
            read.tool_choice = fields["mode"]
            read.allowed_tools = [name for name in names if type(name) is str]
    if given is not None and write_openai_choice(read, nested=nested) == given:
        del rest["tool_choice"]
        settings.tool_choice, settings.allowed_tools = read.tool_choice, read.allowed_tools


def write_openai_choice(settings: Settings, *, nested: bool) -> Wire | str | None:
    choice = settings.tool_choice
    if isinstance(choice, NamedTool):
        return _typed("function", {"name": choice.name}, nested)
    if not settings.allowed_tools or choice == "none":
        return choice
    tools = [_typed("function", {"name": name}, nested) for name in settings.allowed_tools]
    return _typed("allowed_tools", {"mode": choice or "auto", "tools": tools}, nested)


def _typed(kind: str, fields: Wire, nested: bool) -> Wire:
    return {"type": kind, kind: fields} if nested else {"type": kind, **fields}


def _fields(typed: object, nested: bool) -> Wire:
    if type(typed) is dict and nested:
        typed = typed.get(str(typed.get("type")))
    return typed if type(typed) is dict else {}
