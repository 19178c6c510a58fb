"""Responses items, both ways. A run of the model's own items is one assistant message."""

from typing import Any

from ...model import (
    AssistantMessage,
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..openai.target import BREAKPOINT
from ..wire.arguments import arguments_text, read_call
from ..wire.call_ids import MADE_UP
from ..wire.extras import merge
from ..wire.marks import write_mark
from ..wire.reading import Unread, maybe, maybe_objects, need, objects, refuse_word
from ..wire.values import HINT_ROOM, Wire
from .blocks import ASSISTANT, CONTENT, TEXT, read_parts, write_part
from .hints import EXTRAS, OUTPUT_TYPES
from .pairs import link_items
from .target import Responses, speaker_of

_ROLES = ("user", "assistant", "system", "developer")
REASONING_PARTS = {"summary": "summary_text", "content": "reasoning_text"}


def read_items(items: list[Wire], target: Responses) -> list[Message]:
    messages: list[Message] = []
    run: list[Any] | None = None
    to_link: list[list[Any]] = []
    custom_calls: set[str] = set()
    for item in items:
        kind = maybe(item, "type", str)
        if kind is None:
            kind = "item_reference" if list(item) in (["id"], ["id", "type"]) else "message"
        if kind == "message" and item.get("role") != "assistant":
            messages.append(_read_message(item, target))
        elif kind in OUTPUT_TYPES:
            messages.append(ToolMessage([_read_output(item, custom_calls, target)]))
        elif holder := _holder_of_other(kind, item):
            messages.append(holder([_read_other(kind, item)]))
        else:
            if run is None:
                messages.append(AssistantMessage(run := []))
            if kind == "reasoning" and not (to_link and to_link[-1] is run):
                to_link.append(run)
            run += read_reply_item(kind, item, target)
            if kind == "custom_tool_call":
                custom_calls.add(run[-1].id)
            continue
        run = None
    for run in to_link:
        link_items(run)
    return messages


def _holder_of_other(kind: str, item: Wire) -> type | None:
    """The message type for an item that the application sent; None for the model's own."""
    if kind == "message" or kind == "function_call":
        return None
    return {"system": SystemMessage, "user": UserMessage}.get(speaker_of(kind, item.get("role")))


def _read_other(kind: str, item: Wire) -> OtherBlock:
    if item.get("type") is not None:
        return EXTRAS.read_other(OtherBlock, kind, Unread(item, "type"))
    return EXTRAS.set_hint(EXTRAS.read_other(OtherBlock, kind, Unread(item)), "$no_type")


def write_other(block: OtherBlock) -> Wire:
    tagged = not EXTRAS.get(block, "$no_type")
    return EXTRAS.restore(EXTRAS.write_other(block, tagged=tagged), block)


def _read_message(item: Wire, target: Responses) -> Any:
    role, content = item.get("role"), item.get("content")
    if role not in _ROLES:
        refuse_word(item, "role", _ROLES)
    message: Any = UserMessage([]) if role == "user" else SystemMessage([])
    if type(content) is str:
        message.content_blocks.append(TextBlock(content))
    else:
        parts = objects(item, "content", "a string or an array")
        readers = CONTENT if role == "user" else TEXT
        message.content_blocks = read_parts(parts, readers, "input_text", target)
        if len(parts) == 1 and _is_bare_text(message.content_blocks[0]):
            EXTRAS.set_hint(message, "$list")
    if role == "developer":
        EXTRAS.set_hint(message, "$role", role)
    return message if len(item) == 2 else EXTRAS.keep(message, Unread(item, "role", "content"))


def _is_bare_text(block: ContentBlock) -> bool:
    return type(block) is TextBlock and not (
        block.cache_control or block.citations or EXTRAS.has(block)
    )


def _write_message(message: Message, items: list[Wire]) -> None:
    """One message item, unless items of other types stand among its blocks."""
    role: str = message.role
    blocks: list[Any] = message.content_blocks
    as_list = False
    if message.provider_options:
        as_list = bool(EXTRAS.get(message, "$list"))
        if role == "system" and EXTRAS.get(message, "$role"):
            role = "developer"
    if len(blocks) == 1 and not as_list and _is_bare_text(blocks[0]):
        items.append(EXTRAS.restore({"role": role, "content": blocks[0].text}, message))
        return
    parts: list[Wire] | None = None
    for block in blocks:
        if type(block) is OtherBlock and not EXTRAS.get(block, "$part"):
            items.append(write_other(block))
            parts = None
            continue
        if parts is None:
            items.append(EXTRAS.restore({"role": role, "content": (parts := [])}, message))
        parts.append(write_part(block, "input_text"))
    if not blocks:
        items.append(EXTRAS.restore({"role": role, "content": []}, message))


def read_reply_item(kind: str, item: Wire, target: Responses) -> list[Any]:
    """The blocks of one of the model's own items."""
    blocks = None
    if kind == "message":
        blocks = _read_reply_message(item, target)
    elif kind in ("function_call", "custom_tool_call"):
        blocks = [_read_call(kind, item)]
    elif kind == "reasoning":
        blocks = _read_reasoning(item, target)
    if not blocks:
        return [_read_other(kind, item)]
    for block in blocks[1:]:
        EXTRAS.set_hint(block, "$same_item")
    return blocks


def _read_reply_message(item: Wire, target: Responses) -> list[ContentBlock]:
    content = item.get("content")
    if type(content) is str:
        blocks: list[ContentBlock] = [TextBlock(content)]
    elif content is None:
        return []
    else:
        parts = objects(item, "content", "a string or an array")
        blocks = read_parts(parts, ASSISTANT, "output_text", target)
        if blocks:
            EXTRAS.set_hint(blocks[0], "$list")
    if blocks and len(item) > 2:
        EXTRAS.set_hint(blocks[0], "$item", Unread(item, "role", "content").leftovers(HINT_ROOM))
    return blocks


def _write_reply_part(block: Any, items: list[Wire], continues: bool) -> None:
    if continues and EXTRAS.get(block, "$same_item") and type(items[-1].get("content")) is list:
        items[-1]["content"].append(write_part(block, "output_text"))
        return
    as_list = type(block) is not TextBlock or block.citations or EXTRAS.get(block, "$list")
    as_list = as_list or EXTRAS.unread(block)
    item = {
        "role": "assistant",
        "content": [write_part(block, "output_text")] if as_list else block.text,
    }
    for key, value in (EXTRAS.get(block, "$item") or {}).items():
        merge(item, key, value)
    items.append(item)


def _read_call(kind: str, item: Wire) -> ToolUseBlock:
    call_id, name = need(item, "call_id", str), need(item, "name", str)
    if kind == "function_call":
        key, block = "arguments", read_call(call_id, name, need(item, "arguments", str), EXTRAS)
    else:
        key, block = "input", ToolUseBlock(call_id, name, need(item, "input", str))
        EXTRAS.set_hint(block, "$custom")
    if len(item) > 4:
        EXTRAS.keep(block, Unread(item, "type", "call_id", "name", key))
    return block


def write_call(block: ToolUseBlock, custom_calls: set[str]) -> Wire:
    item = {"type": "function_call", "call_id": block.id, "name": block.name}
    if type(block.arguments) is str and EXTRAS.get(block, "$custom"):
        item |= {"type": "custom_tool_call", "input": block.arguments}
        custom_calls.add(block.id)
    else:
        item["arguments"] = arguments_text(block, EXTRAS)
    return EXTRAS.restore(item, block) if block.provider_options else item


def _read_reasoning(item: Wire, target: Responses) -> list[Any] | None:
    """One block for each text of the item. The first holds its id and its encrypted content."""
    blocks = []
    for key, kind in REASONING_PARTS.items():
        if type(item.get(key)) is str:
            return None
        for part in maybe_objects(item, key):
            if len(part) != 2 or part.get("type") != kind:
                return None
            blocks.append(ReasoningBlock(need(part, "text", str), issuer=target.issuer))
            if key != "summary" or not part["text"]:
                EXTRAS.set_hint(blocks[-1], "$in", key)
    blocks = blocks or [ReasoningBlock("", issuer=target.issuer)]
    rest = Unread(item, "type")
    rest.take_objects("content")
    if rest.take("summary", list) is None:
        EXTRAS.set_hint(blocks[0], "$no_summary")
    blocks[0].signature = rest.take("encrypted_content", str)
    EXTRAS.keep(blocks[0], rest)
    return blocks


def _write_reasoning(block: ReasoningBlock, items: list[Wire], continues: bool) -> None:
    if not (continues and EXTRAS.get(block, "$same_item")):
        item: Wire = {"type": "reasoning"}
        if not EXTRAS.get(block, "$no_summary"):
            item["summary"] = []
        if block.signature is not None:
            item["encrypted_content"] = block.signature
        items.append(EXTRAS.restore(item, block))
    place = EXTRAS.get(block, "$in")
    if block.text or place:
        key = "content" if place == "content" else "summary"
        items[-1][key] = items[-1].get(key) or []
        items[-1][key].append({"type": REASONING_PARTS[key], "text": block.text})


def _output_type(call_id: str | None, custom_calls: set[str]) -> str:
    return "custom_tool_call_output" if call_id in custom_calls else "function_call_output"


def _read_output(item: Wire, custom_calls: set[str], target: Responses) -> ToolResultBlock:
    output, call_id = item.get("output"), maybe(item, "call_id", str)
    if type(output) is not str:
        parts = objects(item, "output", "a string or an array")
        output = read_parts(parts, CONTENT, "input_text", target)
    block = ToolResultBlock(MADE_UP if call_id is None else call_id, output)
    if type(output) is list and output and not EXTRAS.get(output[-1], "$" + BREAKPOINT.key):
        block.cache_control, output[-1].cache_control = output[-1].cache_control, None
    if item["type"] != _output_type(call_id, custom_calls):
        EXTRAS.set_hint(block, "$type", item["type"])
    if call_id is None:
        return EXTRAS.keep(EXTRAS.set_hint(block, "$no_id"), Unread(item, "type", "output"))
    if len(item) > 3:
        EXTRAS.keep(block, Unread(item, "type", "call_id", "output"))
    return block


def _write_output(block: ToolResultBlock, custom_calls: set[str]) -> Wire:
    output: Any = block.content
    if type(output) is list:
        output = [write_part(part, "input_text") for part in output]
    if block.cache_control and output != []:
        output = [{"type": "input_text", "text": output}] if isinstance(output, str) else output
        output[-1][BREAKPOINT.key] = write_mark(block, BREAKPOINT, EXTRAS)
    item = {
        "type": _output_type(block.tool_use_id, custom_calls),
        "call_id": block.tool_use_id,
        "output": output,
    }
    if not block.provider_options:
        return item
    item["type"] = EXTRAS.get(block, "$type") or item["type"]
    if EXTRAS.get(block, "$no_id"):
        del item["call_id"]
    return EXTRAS.restore(item, block)


def write_items(messages: list[Message]) -> list[Wire]:
    items: list[Wire] = []
    custom_calls: set[str] = set()
    for message in messages:
        if type(message) is ToolMessage:
            for result in message.content_blocks:
                items.append(_write_output(result, custom_calls))
        elif type(message) is AssistantMessage:
            _write_reply(message.content_blocks, items, custom_calls)
        else:
            _write_message(message, items)
    return items


def _write_reply(blocks: list[Any], items: list[Wire], custom_calls: set[str]) -> None:
    start = len(items)
    for block in blocks:
        kind = type(block)
        if kind is TextBlock and not (block.provider_options or block.citations):
            items.append({"role": "assistant", "content": block.text})
        elif kind is ToolUseBlock:
            items.append(write_call(block, custom_calls))
        elif kind is ReasoningBlock:
            _write_reasoning(
                block, items, len(items) > start and items[-1].get("type") == "reasoning"
            )
        elif kind is OtherBlock and not EXTRAS.get(block, "$part"):
            items.append(write_other(block))
        else:
            _write_reply_part(block, items, len(items) > start and "role" in items[-1])
