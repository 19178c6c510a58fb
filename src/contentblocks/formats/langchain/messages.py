"""LangChain's messages, both ways."""

from typing import Any

from ...model import ContentBlock, Message, TextBlock, ToolMessage, ToolResultBlock
from ..stores.messages import MESSAGE_OF_ROLE
from ..stores.notes import OURS, Note, take_note
from ..wire.call_ids import CallIds
from ..wire.extras import merge
from ..wire.reading import Unread, need, payload, refuse_word
from ..wire.values import HINT_ROOM, Wire
from .blocks_read import ContentReader
from .blocks_written import (
    ReplyFields,
    add_part,
    as_content,
    is_plain_text,
    write_parts,
)
from .hints import EXTRAS, ROLES

_USUAL_TYPES = {"user": "human", "assistant": "ai", "system": "system", "tool": "tool"}
_CHATS = ("chat", "ChatMessageChunk")
_TYPES = (*_CHATS, *[word for word in ROLES if word not in ("user", "assistant", "developer")])


def read_message(turn: Wire, ids: CallIds) -> Message:
    """Its fields are under `data`, under the `kwargs` of `dumpd`, or bare as in `model_dump`."""
    key = "kwargs" if turn.get("type") == "constructor" else "data" if "data" in turn else ""
    fields = need(turn, key, dict) if key else turn
    typed = turn if key == "data" else fields
    if typed.get("type") not in _TYPES:
        refuse_word(typed, "type", _USUAL_TYPES.values())
    rest = Unread(fields) if key == "data" else Unread(fields, "type")
    word = typed["type"]
    if word in _CHATS:
        if fields.get("role") not in tuple(ROLES):
            refuse_word(fields, "role", _USUAL_TYPES)
        word = rest.pop("role")
    role = ROLES[word]
    message: Message = MESSAGE_OF_ROLE[role]([])
    content = fields.get("content")
    if role == "tool":
        blocks: list[Any] = [_read_result(rest, ids)]
    else:
        blocks = ContentReader(rest, role, ids).read()
        message.name = rest.take("name", str)
        if type(content) is list and (not content or is_plain_text(content)):
            EXTRAS.set_hint(message, "$list")
    message.content_blocks, message.id = blocks, rest.take("id", str)
    if word != _USUAL_TYPES[role]:
        EXTRAS.set_hint(message, "$type", word)
    if typed["type"] in _CHATS:
        EXTRAS.set_hint(message, "$chat", typed["type"])
    if key != "data":
        EXTRAS.set_hint(message, "$fields", key)
    if key == "kwargs" or (key and len(turn) > 2):
        outer = Unread(turn, key) if key == "kwargs" else Unread(turn, key, "type")
        EXTRAS.set_hint(message, "$outer", outer.leftovers(HINT_ROOM))
    take_note(message, rest.enter("response_metadata"))
    return EXTRAS.keep(message, rest)


def _is_value(content: Any) -> bool:
    """A tool may return objects that are no blocks."""
    items = content if type(content) is list else ()
    return any(type(item) is dict and not {"type", "cachePoint"} & set(item) for item in items)


def _read_result(rest: Unread, ids: CallIds) -> ToolResultBlock:
    content: Any = rest.get("content")
    value = payload(rest.source, "content") if _is_value(content) else None
    if type(content) is str or value:
        content = "" if value else content
        del rest["content"]
    else:
        content = ContentReader(rest, "tool", ids).read()
    given, name = rest.take("tool_call_id", str), rest.take("name", str)
    result = ToolResultBlock(given or ids.for_result(None, name), content, name, value)
    if value:
        EXTRAS.set_hint(result, "$value")
    if not given:
        EXTRAS.set_hint(result, "$no_id")
    if rest.get("status") == "error":
        result.is_error = bool(rest.pop("status"))
    # LangChain moves the mark of a result's content to the result.
    last = content[-1] if type(content) is list and content else None
    if last and last.cache_control and not last.provider_options:
        result.cache_control, last.cache_control = last.cache_control, None
    return result


def write_message(message: Message) -> Wire:
    note, fields = Note(EXTRAS.format), {}
    note.holds(message, ["id"] if type(message) is ToolMessage else ["id", "name"])
    if type(message) is ToolMessage:
        fields = _write_result(message.content_blocks[0], note)
    elif message.role == "assistant":
        fields = ReplyFields(message, note).write()
    else:
        fields["content"] = as_content(write_parts(message.content_blocks, note), message)
    if message.name is not None and type(message) is not ToolMessage:
        fields["name"] = message.name
    if message.id is not None:
        fields["id"] = message.id
    if noted := note.of(message):
        fields.setdefault("response_metadata", {})[OURS] = noted
    if type(message) is ToolMessage:
        EXTRAS.restore(fields, message.content_blocks[0])
    if not message.provider_options:
        return {"type": _USUAL_TYPES[message.role], "data": fields}
    return _respelled(EXTRAS.restore(fields, message), message)


def _respelled(fields: Wire, message: Message) -> Wire:
    word = EXTRAS.get(message, "$type") or _USUAL_TYPES[message.role]
    if chat := EXTRAS.get(message, "$chat"):
        fields["role"], word = word, chat
    key = EXTRAS.get(message, "$fields")
    if key is None:
        turn = {"type": word, "data": fields}
    else:
        fields["type"] = word
        turn = {key: fields} if key else fields
    for name, value in (EXTRAS.get(message, "$outer") or {}).items():
        merge(turn, name, value)
    return turn


def _write_result(result: ToolResultBlock, note: Note) -> Wire:
    content: Any = result.content
    if type(content) is list and result.result is None:
        content = write_parts(content, note)
    elif EXTRAS.get(result, "$value") and _is_value(result.result):
        content = result.result
    else:
        content = note.text_for(result)
    if result.cache_control and type(content) is str and content and result.result is None:
        note.add(result, string=True)
        content = [{"type": "text", "text": content}]
    if result.cache_control and type(content) is list and content and result.result is None:
        last: ContentBlock = result.content[-1] if type(result.content) is list else TextBlock("")
        if not last.cache_control and not EXTRAS.unread(last):
            add_part(content, content.pop(), result, note)
    fields = {"content": content}
    if not EXTRAS.get(result, "$no_id"):
        fields["tool_call_id"] = result.tool_use_id
    if result.tool_name is not None:
        fields["name"] = result.tool_name
    if result.is_error:
        fields["status"] = "error"
    note.holds(result, ["tool_name", "is_error"] if result.is_error else ["tool_name"])
    return fields
