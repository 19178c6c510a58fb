"""ShareGPT's turns, both ways."""

import json
from collections.abc import Callable
from typing import Any

from ...model import (
    AssistantMessage,
    Message,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..stores.data_sets import json_in
from ..stores.messages import MESSAGE_OF_ROLE
from ..wire.arguments import compact, parse, spaced
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, WrongValue, need, payload, refuse_word
from ..wire.texts import result_text
from ..wire.values import Wire
from .hints import CALLS, EXTRAS, ROLES, SPEAKERS

_ENCODERS: dict[str | None, Callable[[Any], str]] = {
    None: spaced,
    "compact": compact,
    "ascii": json.dumps,
}


def read_turn(turn: Wire, ids: CallIds, open_calls: int) -> Message:
    word = turn.get("from")
    if type(word) is not str or (word != CALLS and word not in ROLES):
        refuse_word(turn, "from", [*SPEAKERS.values(), CALLS])
    text = need(turn, "value", str)
    message: Message
    if word == CALLS:
        message = _read_calls(turn, ids)
    elif word == SPEAKERS["tool"] and open_calls > 1 and _is_array_of(text, open_calls):
        message = _read_results(turn, ids)
    else:
        role = ROLES[word]
        block = (
            ToolResultBlock(ids.for_result(None, None), text) if role == "tool" else TextBlock(text)
        )
        message = MESSAGE_OF_ROLE[role]([block])
        if word != SPEAKERS[role]:
            EXTRAS.set_hint(message, "$from", word)
    return EXTRAS.keep(message, Unread(turn, "from", "value")) if len(turn) > 2 else message


def _is_array_of(text: str, count: int) -> bool:
    values = parse(text)[0]
    return type(values) is list and len(values) == count and None not in values


def _read_results(turn: Wire, ids: CallIds) -> Message:
    """One observation that has an item for each of several calls."""
    values, message = json_in(turn, "value"), ToolMessage([])
    for value in values:
        result = ToolResultBlock(ids.for_result(None, None), value if type(value) is str else "")
        result.result = None if type(value) is str else value
        message.content_blocks.append(result)
    return _with_style(EXTRAS.set_hint(message, "$array"), values, turn["value"])


def _read_calls(turn: Wire, ids: CallIds) -> Message:
    value, message = json_in(turn, "value"), AssistantMessage([])
    for call in value if type(value) is list and value else [value]:
        if type(call) is not dict or type(call.get("name")) is not str or "arguments" not in call:
            raise WrongValue(turn, "value", "expected the JSON of calls, with a name and arguments")
        block = ToolUseBlock(
            ids.for_call(None, call["name"]), call["name"], payload(call, "arguments")
        )
        message.content_blocks.append(EXTRAS.keep(block, Unread(call, "name", "arguments")))
    if type(value) is list and len(value) == 1:
        EXTRAS.set_hint(message, "$array")
    return _with_style(message, value, turn["value"])


def _with_style(message: Message, value: Any, text: str) -> Message:
    style = next((name for name, encode in _ENCODERS.items() if encode(value) == text), None)
    return EXTRAS.set_hint(message, "$json", style) if style else message


def write_turns(message: Message) -> list[Wire]:
    speaker = EXTRAS.get(message, "$from") or SPEAKERS[message.role]
    blocks: list[Any] = message.content_blocks
    said = []
    if type(message) is ToolMessage:
        values = [result_text(b) if b.result is None or b.content else b.result for b in blocks]
        if EXTRAS.get(message, "$array") and len(values) > 1:
            said.append((speaker, _ENCODERS[EXTRAS.get(message, "$json")](values)))
        else:
            said += [(speaker, each if type(each) is str else spaced(each)) for each in values]
    else:
        texts = [block.text for block in blocks if type(block) is TextBlock]
        if texts or not message.tool_calls:
            said.append((speaker, "".join(texts)))
        if message.tool_calls:
            said.append((CALLS, _calls_text(message)))
    return [EXTRAS.restore({"from": who, "value": text}, message) for who, text in said]


def _calls_text(message: Message) -> str:
    calls = [
        EXTRAS.restore({"name": call.name, "arguments": call.arguments}, call)
        for call in message.tool_calls
    ]
    is_array = len(calls) > 1 or EXTRAS.get(message, "$array")
    return _ENCODERS[EXTRAS.get(message, "$json")](calls if is_array else calls[0])
