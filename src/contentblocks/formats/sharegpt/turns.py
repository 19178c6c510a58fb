"""ShareGPT's rows, both ways."""

import json
from collections.abc import Callable
from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from ..stores.data_sets import json_in, put_tools, take_tools
from ..stores.targets import MESSAGE_OF_ROLE
from ..target import Target
from ..wire.arguments import compact, parse, spaced
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, WrongValue, need, objects, payload, refuse_word
from ..wire.texts import result_text
from ..wire.values import Wire
from .hints import CALLS, EXTRAS, ROLES, SPEAKERS

_ENCODERS: dict[str | None, Callable[[Any], str]] = {
    None: spaced,
    "compact": compact,
    "ascii": json.dumps,
}


def read_request(row: Wire, target: Target) -> Conversation:
    ids, rest = CallIds(), Unread(row, "conversations")
    turns, conversation = objects(row, "conversations"), Conversation([])
    for index, turn in enumerate(turns, 1):
        is_alone = index == len(turns) or turns[index].get("from") != turn.get("from")
        calls = conversation.messages[-1].tool_calls if index > 1 and is_alone else []
        conversation.messages.append(_read_turn(turn, ids, len(calls)))
    if rest.get("system"):
        prompt = SystemMessage([TextBlock(rest.take("system", str) or "")])
        conversation.messages.insert(0, EXTRAS.set_hint(prompt, "$beside"))
    take_tools(conversation, rest, EXTRAS, as_text=True)
    return EXTRAS.keep(conversation, rest)


def _read_turn(turn: Wire, ids: CallIds, open_calls: int) -> Message:
    word = turn.get("from")
    if word not in (CALLS, *ROLES):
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


def write_request(conversation: Conversation, target: Target) -> Wire:
    turns = [turn for message in conversation.messages for turn in _write_turns(message)]
    row: Wire = {"conversations": turns}
    if turns and EXTRAS.get(conversation.messages[0], "$beside") and turns[0]["value"]:
        row["system"] = turns.pop(0)["value"]
    put_tools(row, conversation, EXTRAS, as_text=True)
    return EXTRAS.restore(row, conversation)


def _write_turns(message: Message) -> list[Wire]:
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
