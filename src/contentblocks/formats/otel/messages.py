"""OpenTelemetry's messages, both ways."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from ...model import (
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..stores.messages import MESSAGE_OF_ROLE
from ..stores.notes import OURS, Note, take_note
from ..stores.spellings import CONTENT, kinds_for
from ..wire.arguments import arguments_text, read_call
from ..wire.call_ids import CallIds
from ..wire.reading import (
    Unread,
    WrongValue,
    need,
    objects,
    payload,
    refuse,
    refuse_word,
)
from ..wire.values import Wire
from .hints import EXTRAS, SPELLINGS

_ROLES = (*MESSAGE_OF_ROLE, "developer")


def read_turn(turn: Wire, ids: CallIds) -> list[Message]:
    """Some instrumentations put results in the user's turn. They become a message of their own."""
    word = need(turn, "role", str)
    if word not in _ROLES:
        refuse_word(turn, "role", MESSAGE_OF_ROLE)
    role = "system" if word == "developer" else word
    blocks = [_read_part(part, role, ids) for part in objects(turn, "parts")]
    messages: list[Message] = []
    for is_result, run in groupby(blocks, lambda block: type(block) is ToolResultBlock):
        if role == "tool" and not is_result:
            raise WrongValue(turn, "parts", "expected only parts of the type tool_call_response")
        message = MESSAGE_OF_ROLE["tool" if is_result else role](list(run))
        messages.append(EXTRAS.set_hint(message, "$same_turn") if messages else message)
    first = (messages := messages or [MESSAGE_OF_ROLE[role]([])])[0]
    if first.role != word:
        EXTRAS.set_hint(first, "$role", word)
    rest = Unread(turn, "role", "parts")
    first.name = rest.take("name", str)
    take_note(first, rest)
    EXTRAS.keep(first, rest)
    return messages


def _read_part(part: Wire, place: str, ids: CallIds) -> Any:
    tag, rest = need(part, "type", str), Unread(part)
    block: ContentBlock | None
    if tag == "tool_call" and place == "assistant":
        block = _read_call(rest, ids)
    elif tag == "tool_call_response" and place in ("tool", "user"):
        block = _read_result(rest, ids)
    elif (block := SPELLINGS.read(tag, rest, kinds_for(place))) is None:
        return EXTRAS.read_other(OtherBlock, tag, Unread(part, "type"))
    return EXTRAS.keep(block, rest)


def _read_call(rest: Unread, ids: CallIds) -> ToolUseBlock:
    name, given = need(rest.source, "name", str), rest.take("id", str)
    del rest["type"], rest["name"]
    call = ToolUseBlock(ids.for_call(given, name), name, {})
    if type(rest.get("arguments")) is str:
        call = read_call(call.id, name, rest.pop("arguments"), EXTRAS)
        EXTRAS.set_hint(call, "$arguments", "text")
    elif rest.get("arguments") is None:
        EXTRAS.set_hint(call, "$arguments", "none")
    else:
        call.arguments = payload(rest.source, "arguments")
        del rest["arguments"]
    return call if given else EXTRAS.set_hint(call, "$no_id")


def _read_result(rest: Unread, ids: CallIds) -> ToolResultBlock:
    given, name = rest.take("id", str), rest.take("name", str)
    result = ToolResultBlock(given or ids.for_result(None, name), "", name)
    key = "result" if "result" in rest and "response" not in rest else "response"
    if key not in rest:
        refuse(rest.source, key, "JSON data")
    value = payload(rest.source, key)
    del rest["type"], rest[key]
    if type(value) is str:
        result.content = value
    elif value is None:
        EXTRAS.set_hint(result, "$null").content = "null"
    elif _are_parts(value):
        result.content = [_read_part(part, "result", ids) for part in value]
    else:
        result.result = value
    if key == "result":
        EXTRAS.set_hint(result, "$result")
    return result if given else EXTRAS.set_hint(result, "$no_id")


def _are_parts(value: Any) -> bool:
    return type(value) is list and bool(value) and all(SPELLINGS.has(it, CONTENT) for it in value)


def write_turn(message: Message) -> Wire:
    note = Note(EXTRAS.format)
    note.holds(message, ["name"])
    parts = [_write_part(block, note) for block in message.content_blocks]
    turn = {"role": EXTRAS.get(message, "$role") or message.role, "parts": parts}
    if message.name is not None:
        turn["name"] = message.name
    if noted := note.of(message):
        turn[OURS] = noted
    return EXTRAS.restore(turn, message)


def _write_part(block: ContentBlock, note: Note) -> Wire:
    if type(block) is OtherBlock:
        part = EXTRAS.write_other(block)
    elif type(block) is ToolUseBlock:
        part = {"type": "tool_call", **_id_of(block, block.id), "name": block.name}
        form = EXTRAS.get(block, "$arguments")
        if form != "none" or block.arguments != {}:
            is_text = form == "text" or type(block.arguments) is str or block.arguments is None
            part["arguments"] = arguments_text(block, EXTRAS) if is_text else block.arguments
    elif type(block) is ToolResultBlock:
        part = _write_result(block, note)
    else:
        shown = replace(block, signature=None) if type(block) is ReasoningBlock else block
        spelling = SPELLINGS.of(shown)
        note.holds(block, spelling.fields)
        part = spelling.write(block)
    return EXTRAS.restore(part, block)


def _id_of(block: ContentBlock, call_id: str) -> Wire:
    return {} if EXTRAS.get(block, "$no_id") else {"id": call_id}


def _write_result(result: ToolResultBlock, note: Note) -> Wire:
    value: Any = result.result
    if type(result.content) is list and result.content:
        value = [_write_part(part, note) for part in result.content]
    elif result.content == "null" and EXTRAS.get(result, "$null"):
        value = None
    elif value is None or type(value) is str or _are_parts(value):
        value = note.text_for(result)
    part = {"type": "tool_call_response", **_id_of(result, result.tool_use_id)}
    if result.tool_name is not None:
        part["name"] = result.tool_name
        note.holds(result, ["tool_name"])
    return part | {"result" if EXTRAS.get(result, "$result") else "response": value}
