"""Tool results and each kind of their output, both ways."""

from typing import Any

from ...model import TextBlock, ToolResultBlock
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.arguments import compact, parse
from ..wire.reading import Unread, need, objects, payload, refuse_word
from ..wire.texts import result_text
from ..wire.values import Wire
from .blocks import read_parts, write_parts
from .hints import EXTRAS
from .options import put_mark, put_ours, take_mark, take_ours

_KINDS = ("text", "json", "error-text", "error-json", "execution-denied", "content")
_DENIED = "The call was denied, and the tool did not run."
_CONTENT_4 = "experimental_content"


def read_result(part: Wire, target: Target) -> ToolResultBlock:
    block = ToolResultBlock(need(part, "toolCallId", str), "", need(part, "toolName", str))
    rest = Unread(part, "type", "toolCallId", "toolName")
    if "output" not in part and "result" in part:
        _read_version_4(block, rest, target)
    else:
        if need(part, "output", dict).get("type") not in _KINDS:
            refuse_word(part["output"], "type", _KINDS)
        _read_output(block, rest.enter("output", "type"), target)
    take_ours(block, rest)
    take_mark(block, rest)
    return EXTRAS.keep(block, rest)


def _read_output(block: ToolResultBlock, fields: Unread, target: Target) -> None:
    output = fields.source
    kind = output["type"]
    block.is_error = kind.startswith(("error", "execution")) or None
    if kind == "execution-denied":
        reason = fields.take("reason", str)
        block.content = _DENIED if reason is None else reason
        EXTRAS.set_hint(block, "$denied", "bare" if reason is None else "reason")
        return
    if kind == "content":
        block.content = read_parts(objects(output, "value"), "tool", target)
    elif kind.endswith("text"):
        block.content = need(output, "value", str)
    else:
        _read_value(block, payload(output, "value"))
    del fields["value"]


def _read_value(block: ToolResultBlock, value: Any) -> None:
    block.result = value
    if value is None:  # to the canonical form a null result is an absent one
        block.content = "null"
        EXTRAS.set_hint(block, "$null")


def _read_version_4(block: ToolResultBlock, rest: Unread, target: Target) -> None:
    """The shape that ocaml-ai-sdk's `tool_result` has too: content, if any, wins over `result`."""
    EXTRAS.set_hint(block, "$version_4")
    block.is_error = rest.take("isError", bool)
    value, items = payload(rest.source, "result"), rest.take_objects(_CONTENT_4)
    del rest["result"]
    if items:
        block.content = read_parts(items, "tool", target)
        # A value that only repeats the text is rebuilt from it, so that an edit leaves no copy.
        if value == (text := result_text(block)):
            EXTRAS.set_hint(block, "$result", "text")
        elif value is not None and compact(value) == text:
            EXTRAS.set_hint(block, "$result", "json")
        else:
            block.result = value
    elif type(value) is str:
        block.content = value
    else:
        _read_value(block, value)


def write_result(block: ToolResultBlock, is_last: bool, names: ToolNames) -> Wire:
    part: Wire = {
        "type": "tool-result",
        "toolCallId": block.tool_use_id,
        "toolName": names.find(block),
    }
    as_read = EXTRAS.get(block, "$version_4")
    part |= _write_version_4(block) if as_read else {"output": _write_output(block)}
    put_ours(part, block)
    if not (is_last and EXTRAS.get(block, "$on_message")):
        put_mark(part, block)
    return EXTRAS.restore(part, block)


def _is_null(block: ToolResultBlock) -> bool:
    return block.content == "null" and bool(EXTRAS.get(block, "$null"))


def _write_version_4(block: ToolResultBlock) -> Wire:
    fields: Wire = {"result": block.result}
    if isinstance(block.content, list):
        fields[_CONTENT_4] = write_parts(block.content, "tool")
        if block.result is None and (spelling := EXTRAS.get(block, "$result")):
            text = result_text(block)
            fields["result"] = text if spelling == "text" else parse(text)[0]
    elif block.result is None and not _is_null(block):
        fields["result"] = block.content
    return fields if block.is_error is None else fields | {"isError": block.is_error}


def _write_output(block: ToolResultBlock) -> Wire:
    content, prefix = block.content, "error-" if block.is_error else ""
    if _is_null(block) or (block.result is not None and not content):
        return {"type": prefix + "json", "value": block.result}
    if block.is_error and (denied := EXTRAS.get(block, "$denied")) and isinstance(content, str):
        is_bare = denied == "bare" and content == _DENIED
        return {"type": "execution-denied"} | ({} if is_bare else {"reason": content})
    if isinstance(content, str):
        return {"type": prefix + "text", "value": content}
    if block.is_error and content in ([], [TextBlock(result_text(block))]):
        return {"type": "error-text", "value": result_text(block)}
    return {"type": "content", "value": write_parts(content, "tool")}
