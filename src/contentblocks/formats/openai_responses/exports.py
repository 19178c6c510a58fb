"""The own items and tools of Responses, for other providers."""

from typing import Any

from ...model import (
    Base64Source,
    ContentBlock,
    FileBlock,
    FunctionTool,
    ImageBlock,
    Tool,
    ToolResultBlock,
)
from ..openai.exports import free_text_tool
from ..openai.target import AUDIO_FORMATS
from ..wire.arguments import server_input
from ..wire.exports import all_or_none, exported_call, exported_result, take_values
from ..wire.extras import present
from ..wire.media import Media, read_url, sniff
from ..wire.reading import Unread, WrongValue
from ..wire.settings import take_function
from ..wire.values import Wire
from .hints import EXTRAS
from .keys import KEYS

# One item holds both the call and what came of it.
_WHOLE_STEPS = (
    "web_search_call",
    "file_search_call",
    "code_interpreter_call",
    "mcp_call",
    "mcp_list_tools",
)
# By the type of a call, that of the item that answers it.
_ANSWERS = {"tool_search_call": "tool_search_output", "program": "program_output"} | {
    f"{tool}_call": f"{tool}_call_output"
    for tool in (
        *("apply_patch", "clock", "computer", "local_shell", "shell"),
        *("video_metadata", "video_read"),
    )
}
_OUTCOME_KEYS = ("results", "outputs", "output", "result", "error", "tools")
_BOOKKEEPING = (
    *("id", "call_id", "status", "execution", "caller", "container_id", "approval_request_id"),
    *("fingerprint", "created_by"),
)
# Reasoning, and requests to the server about how it is to work.
_NOT_FOR_OTHERS = ("reasoning", "reasoning_deadline", "compaction_trigger")


def _audio(item: Wire) -> list[ContentBlock] | None:
    match item.pop("input_audio", None):
        case {"data": str(data), "format": str(name), **others} if not others:
            types = [each for each in AUDIO_FORMATS if AUDIO_FORMATS[each] == name]
            return [FileBlock(Base64Source(data), each) for each in types] or None
    return None


def export_block(name: str, item: Wire) -> list[Any] | None:
    if name in _WHOLE_STEPS:
        call_id = item.get("id") or name
        return all_or_none(_call(call_id, name, item), _result(call_id, item))
    if name in _ANSWERS:
        return all_or_none(_call(item.get("call_id") or _ANSWERS[name], name, item))
    if name in _ANSWERS.values():
        # A local shell's output has its call's id as its own.
        given = item.get("id") if name.startswith("local_shell") else None
        return all_or_none(_result(item.get("call_id") or given or name, item))
    picture = item.get("result")
    if name == "image_generation_call" and isinstance(picture, str) and picture:
        call_id, prompt, _ = take_values(item, "id", "revised_prompt", "result")
        call_id = call_id if isinstance(call_id, str) else name
        call = exported_call(call_id, "image_generation", present(prompt=prompt))
        return [call, ToolResultBlock(call_id, [ImageBlock(Base64Source(picture), sniff(picture))])]
    if name == "input_audio":
        return _audio(item)
    if name == "configuration_update":
        return None if item.get("tools") or item.get("text") else []
    return [] if name in _NOT_FOR_OTHERS else None


def _call(call_id: Any, kind: str, item: Wire) -> Any:
    asked = {key: value for key, value in _said(item).items() if key not in _OUTCOME_KEYS}
    name, arguments = asked.pop("name", kind.removesuffix("_call")), asked.get("arguments", asked)
    take_values(item, "name", *(asked if arguments is asked else ["arguments"]))
    return exported_call(
        call_id, name, server_input(arguments) if type(arguments) is str else arguments
    )


def _result(call_id: Any, item: Wire) -> Any:
    outcome = {key: value for key, value in _said(item).items() if key in _OUTCOME_KEYS}
    take_values(item, *outcome)
    failed = "error" in outcome or item.get("status") == "failed"
    value = next(iter(outcome.values())) if len(outcome) == 1 else outcome
    return exported_result(
        call_id, value if outcome else item.get("status"), failed, KEYS.opaque, _as_image
    )


def _said(item: Wire) -> Wire:
    return {k: value for k, value in item.items() if k not in _BOOKKEEPING and value is not None}


def _as_image(value: Wire) -> Media | None:
    """A screenshot or a chart, which is of no use to a model as base64 text."""
    for key in ("image_url", "url"):
        if isinstance(value.get(key), str) and value[key].startswith("data:image/"):
            return ImageBlock(*read_url(take_values(value, "type", key)[1]))
    return None


def export_tool(name: str, tool: Wire) -> list[Tool] | None:
    if name == "tool_search":  # elsewhere all tools are loaded anyway
        return []
    if name == "custom":
        return free_text_tool(tool)
    members, description = take_values(tool, "tools", "description")
    if name != "namespace" or type(members) is not list:
        return None
    if not all(type(member) is dict and member.get("type") == "function" for member in members):
        return None
    try:
        functions = [_member(member) for member in members]
    except WrongValue:
        return None
    return [_described(function, description) for function in functions]


def _member(wire: Wire) -> FunctionTool:
    rest = Unread(wire)
    rest.pop("type")
    return EXTRAS.keep(take_function(rest, "parameters"), rest)


def _described(function: FunctionTool, of_namespace: Any) -> FunctionTool:
    if of_namespace and isinstance(of_namespace, str):
        function.description = "\n\n".join(filter(None, [of_namespace, function.description]))
    return function
