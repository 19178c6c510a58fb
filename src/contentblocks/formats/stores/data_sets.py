"""What the rows of data sets share: a list of tools, and JSON inside a text."""

import json
from typing import Any

from ...model import Conversation, FunctionTool, Tool
from ..hints import FLAG, Hint
from ..wire.arguments import spaced
from ..wire.extras import Extras
from ..wire.reading import Unread, WrongValue, objects
from ..wire.settings import take_function, write_function
from ..wire.values import Wire

# fmt: off
TOOL_HINTS = (
    Hint("$other_tools", (Conversation,), FLAG, "Its tools are JSON text where an array is usual, or the reverse."),
    Hint("$other_form", (FunctionTool,), FLAG, "It is inside `function` where a bare one is usual, or the reverse."),
)
# fmt: on


def json_in(holder: Wire, key: str) -> Any:
    """The value that the JSON text at `key` spells."""
    try:
        return json.loads(holder[key])
    except (ValueError, RecursionError):
        raise WrongValue(holder, key, "expected JSON in this text") from None


def take_tools(conversation: Conversation, rest: Unread, extras: Extras, *, as_text: bool) -> None:
    """With `as_text`, the usual list is JSON text of bare functions; else an array in Chat's form."""
    given = rest.get("tools")
    is_text = type(given) is str
    if not given:
        return
    holder = {"tools": json_in(rest.source, "tools")} if is_text else rest.source
    try:
        tools: list[Tool] = [_read_tool(each, extras, as_text) for each in objects(holder, "tools")]
    except WrongValue as wrong:
        raise WrongValue(rest.source, "tools", wrong.cause) if is_text else wrong from None
    if tools:
        conversation.tools = tools
        del rest["tools"]
        if is_text != as_text:
            extras.set_hint(conversation, "$other_tools")


def _read_tool(wire: Wire, extras: Extras, is_bare_usual: bool) -> FunctionTool:
    is_bare = wire.get("type") != "function" or type(wire.get("function")) is not dict
    rest = Unread(wire) if is_bare else Unread(wire, "type")
    tool = take_function(rest if is_bare else rest.enter("function"), "parameters")
    if is_bare != is_bare_usual:
        extras.set_hint(tool, "$other_form")
    return extras.keep(tool, rest)


def put_tools(row: Wire, conversation: Conversation, extras: Extras, *, as_text: bool) -> None:
    tools = []
    tool: Any
    for tool in conversation.tools or ():
        wire = write_function(tool, "parameters")
        is_bare = as_text != bool(extras.get(tool, "$other_form"))
        tools.append(
            extras.restore(wire if is_bare else {"type": "function", "function": wire}, tool)
        )
    if tools:
        is_text = as_text != bool(extras.get(conversation, "$other_tools"))
        row["tools"] = spaced(tools) if is_text else tools
