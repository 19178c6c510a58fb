"""The messages of a chat template, both ways."""

from typing import Any

from ...model import (
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
)
from ..stores.messages import MESSAGE_OF_ROLE, ToolNames
from ..stores.spellings import kinds_for
from ..wire.arguments import arguments_text, read_call
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, need, objects, payload, refuse_word
from ..wire.texts import result_text
from ..wire.values import Wire
from .hints import EXTRAS, REASONING_KEYS, SPELLINGS

_ROLES = (*MESSAGE_OF_ROLE, "developer")


def read_message(turn: Wire, ids: CallIds) -> Message:
    word, rest = need(turn, "role", str), Unread(turn, "role")
    if word not in _ROLES:
        refuse_word(turn, "role", MESSAGE_OF_ROLE)
    role = "system" if word == "developer" else word
    message: Any = MESSAGE_OF_ROLE[role]([])
    if word != role:
        EXTRAS.set_hint(message, "$role", word)
    content: Any = turn.get("content")
    if content is None and role == "assistant":
        EXTRAS.set_hint(message, "$no_content")
    else:
        if type(content) is not str:
            parts = objects(turn, "content", "a string or an array")
            content = [_read_part(part, role) for part in parts]
            EXTRAS.set_hint(message, "$list")
        del rest["content"]
    if role == "tool":
        message.content_blocks.append(_read_result(content, rest, ids))
        return EXTRAS.keep(message, rest)  # type: ignore[no-any-return]
    blocks = message.content_blocks
    for key in REASONING_KEYS if role == "assistant" else ():
        if rest.get(key) and not blocks:
            blocks.append(EXTRAS.set_hint(ReasoningBlock(rest.take(key, str) or ""), "$key", key))
    if type(content) is list:
        blocks += content
    elif content or role != "assistant":
        blocks.append(TextBlock(need(turn, "content", str)))
    if role == "assistant":
        blocks += [_read_call(call, ids) for call in rest.take_objects("tool_calls")]
    message.name = rest.take("name", str)
    return EXTRAS.keep(message, rest)  # type: ignore[no-any-return]


def _read_part(part: Wire, place: str) -> Any:
    tag, rest = need(part, "type", str), Unread(part)
    if block := SPELLINGS.read(tag, rest, kinds_for(place)):
        return EXTRAS.keep(block, rest)
    return EXTRAS.read_other(OtherBlock, tag, Unread(part, "type"))


def _read_call(wire: Wire, ids: CallIds) -> ToolUseBlock:
    rest, is_bare = Unread(wire), "function" not in wire
    function = wire if is_bare else need(wire, "function", dict)
    name, given = need(function, "name", str), rest.take("id", str)
    call_id, fields = ids.for_call(given, name), rest if is_bare else rest.enter("function")
    if type(function.get("arguments")) is str:
        call = EXTRAS.set_hint(read_call(call_id, name, function["arguments"], EXTRAS), "$text")
    else:
        call = ToolUseBlock(call_id, name, payload(function, "arguments"))
    del fields["name"], fields["arguments"]
    is_typed = rest.get("type") == "function" and rest.pop("type")
    for hint, applies in (("$bare", is_bare), ("$no_type", not is_typed), ("$no_id", not given)):
        if applies:
            EXTRAS.set_hint(call, hint)
    return EXTRAS.keep(call, rest)


def _read_result(content: Any, rest: Unread, ids: CallIds) -> ToolResultBlock:
    given, name = rest.take("tool_call_id", str), rest.take("name", str)
    result = ToolResultBlock(ids.for_result(given, name), content, name)
    if name is None:
        EXTRAS.set_hint(result, "$no_name")
    if given and given not in ids.names:
        result.tool_use_id = given
    return result if given else EXTRAS.set_hint(result, "$no_id")


def write_message(message: Message) -> Wire:
    blocks: list[Any] = message.content_blocks
    turn: Wire = {"role": EXTRAS.get(message, "$role") or message.role}
    content = [block for block in blocks if type(block) not in (ReasoningBlock, ToolUseBlock)]
    if content or not EXTRAS.get(message, "$no_content"):
        turn["content"] = _write_content(content, message)
    if thoughts := [block for block in blocks if type(block) is ReasoningBlock]:
        key = EXTRAS.get(thoughts[0], "$key") or REASONING_KEYS[0]
        turn[key] = "\n\n".join(block.text for block in thoughts)
    if calls := message.tool_calls:
        turn["tool_calls"] = [_write_call(call) for call in calls]
    if message.name is not None:
        turn["name"] = message.name
    return EXTRAS.restore(turn, message)


def _write_content(blocks: list[Any], message: Message) -> Any:
    """The templates of models that read only text take nothing but a string."""
    if not EXTRAS.get(message, "$list") and all(
        type(b) is TextBlock and not EXTRAS.unread(b) for b in blocks
    ):
        return "\n".join(block.text for block in blocks)
    return [EXTRAS.restore(_write_part(block), block) for block in blocks]


def _write_part(block: ContentBlock) -> Wire:
    return (
        EXTRAS.write_other(block) if type(block) is OtherBlock else SPELLINGS.of(block).write(block)
    )


def _write_call(call: ToolUseBlock) -> Wire:
    arguments = arguments_text(call, EXTRAS) if EXTRAS.get(call, "$text") else call.arguments
    function = {"name": call.name, "arguments": arguments}
    wire: Wire = {} if EXTRAS.get(call, "$no_id") else {"id": call.id}
    if not EXTRAS.get(call, "$no_type"):
        wire["type"] = "function"
    return EXTRAS.restore(
        wire | (function if EXTRAS.get(call, "$bare") else {"function": function}), call
    )


def write_result(result: ToolResultBlock, message: Message, names: ToolNames) -> Wire:
    turn: Wire = {"role": "tool"}
    if not EXTRAS.get(result, "$no_id"):
        turn["tool_call_id"] = result.tool_use_id
    if not EXTRAS.get(result, "$no_name") and (name := names.find(result)) is not None:
        turn["name"] = name
    is_list = type(result.content) is list
    turn["content"] = (
        _write_content(list(result.content), message) if is_list else result_text(result)
    )
    return EXTRAS.restore(EXTRAS.restore(turn, result), message)
