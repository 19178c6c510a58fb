"""Turns old and loose messages into the canonical form."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NoReturn, TypeVar, get_args, overload

from .adapt.intake import piece_of
from .formats.bodies import translate_request
from .formats.wire.reading import kind_of
from .model import (
    AssistantMessage,
    ContentBlock,
    Conversation,
    Message,
    OtherBlock,
    ReasoningBlock,
    Response,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    Unknown,
    ValidationError,
    assistant_content_from_dict,
    content_block_from_dict,
    from_asdict,
    is_valid,
    message_from_dict,
    pointer_step,
    result_content_from_dict,
    string_of_content,
    system_content_from_dict,
    user_content_from_dict,
)
from .requests import read_request

T = TypeVar("T")
Record = dict[str, Any]

_BLOCK_READERS: dict[str, Callable[..., Any]] = {
    "system": system_content_from_dict,
    "user": user_content_from_dict,
    "assistant": assistant_content_from_dict,
    "tool": result_content_from_dict,
}
_ROLE_OF_KEY = {"tool_calls": "assistant", "reasoning_content": "assistant", "tool_call_id": "tool"}
_MESSAGE_KINDS = [each.__name__ for each in get_args(Message)]
RECORD_KINDS = ("Conversation", "Response", *_MESSAGE_KINDS)
_LOOSE_KEYS = ("content", *_ROLE_OF_KEY)
_BODY_KEYS = ("content_blocks", *_LOOSE_KEYS)


@overload
def migrate(record: list[Any], *, unknown: Unknown = ...) -> list[Message]: ...
@overload
def migrate(record: Record, *, unknown: Unknown = ...) -> Message | Conversation | Response: ...
def migrate(
    record: Any, *, unknown: Unknown = "refuse"
) -> Message | list[Message] | Conversation | Response:
    """One message, a list of messages, a conversation or a response, as canonical objects.

    It takes `content` as a string or null, the fields `tool_calls`, `tool_call_id` and
    `reasoning_content`, nulls for absent values, and roles in any letter case. It also takes what
    `dataclasses.asdict` makes of the objects, as FastAPI does for a route with no return type.

    Raises `ValidationError`, with the path in `record`, for what cannot be carried.
    """
    record = from_asdict(record, *RECORD_KINDS)
    if isinstance(record, list):
        return _messages(record, "", unknown)
    if not isinstance(record, dict):
        _refuse(f"expected a message, an array or a conversation, found {kind_of(record)}", "")
    if "messages" in record and "role" not in record:
        return _conversation(record, unknown)
    if "message" in record and "role" not in record:
        return Response.from_dict(record, unknown=unknown)
    message, *others = _message(record, "", unknown)
    if others:
        cause = "results and other blocks need a message each; migrate this one inside an array"
        _refuse(cause, "/content_blocks")
    return message


def _conversation(record: Record, unknown: Unknown) -> Conversation:
    fields: Record = _without_nulls(record) | {"messages": []}
    if isinstance(fields.get("settings"), dict):
        fields["settings"] = _without_nulls(fields["settings"])
    if isinstance(fields.get("tools"), list):
        fields["tools"] = [_tidied(tool, "OtherTool") for tool in fields["tools"]]
    conversation = Conversation.from_dict(fields, unknown=unknown)
    conversation.messages = _messages(record["messages"], "/messages", unknown)
    return conversation


def _messages(records: Any, path: str, unknown: Unknown) -> list[Message]:
    records = from_asdict(_expect(list, records, path), *_MESSAGE_KINDS)
    return [
        message
        for index, record in enumerate(records)
        for message in _message(
            _expect(dict, record, f"{path}/{index}"), f"{path}/{index}", unknown
        )
    ]


def _message(record: Record, path: str, unknown: Unknown) -> list[Message]:
    """One message, or several where it mixes tool results with other blocks."""
    if record.keys().isdisjoint(_LOOSE_KEYS) and is_valid(record, "Message", unknown=unknown):
        return [message_from_dict(record, unknown=unknown)]
    if isinstance(record.get("role"), list):
        return _stored_by_par(record, path)
    fields = {key: value for key, value in record.items() if value not in (None, [])}
    head = _envelope(fields, path, unknown)
    blocks = _body(fields, head.role, path, unknown)
    if isinstance(head, ToolMessage):
        return [_tool_message(head, blocks, fields, path)]
    if isinstance(head, AssistantMessage):
        blocks = _reasoning(fields, blocks, path) + blocks + _calls(fields, blocks, path)
    runs = groupby(blocks, lambda block: isinstance(block, ToolResultBlock))
    kinds: dict[bool, Any] = {True: ToolMessage, False: type(head)}
    pieces = [
        kinds[are_results](list(run), head.name, head.provider_options) for are_results, run in runs
    ]
    return [piece_of(piece, head, piece is pieces[0]) for piece in pieces] or [head]


def _stored_by_par(record: Record, path: str) -> list[Message]:
    try:
        return read_request([record], "par").messages
    except ValidationError as error:
        raise ValidationError(error.message, path + error.path[len("/0") :], error.code) from None


def _envelope(fields: Record, path: str, unknown: Unknown) -> Message:
    """The message without its blocks."""
    outer = {key: value for key, value in fields.items() if key not in _BODY_KEYS}
    if isinstance(outer.get("role"), str):
        outer["role"] = outer["role"].lower()
    head = _decode(
        partial(message_from_dict, unknown=unknown), outer | {"content_blocks": []}, path
    )
    for key, role in _ROLE_OF_KEY.items():
        if head.role != role and fields.get(key, "") != "":
            _refuse(f'only a message with the role "{role}" can carry this', f"{path}/{key}")
    return head


def _body(fields: Record, role: str, path: str, unknown: Unknown) -> list[ContentBlock]:
    blocks = _blocks(fields.get("content_blocks", []), role, path + "/content_blocks", unknown)
    content, path = fields.get("content", ""), path + "/content"
    if content == "" or (blocks and content == string_of_content(blocks)):
        return blocks
    if blocks:
        _refuse("this differs from the text of content_blocks; remove one of the two", path)
    if isinstance(content, str):
        return [TextBlock(content)]
    if not isinstance(content, list):
        _refuse(f"expected a string, an array or null, found {kind_of(content)}", path)
    blocks = _blocks(content, role, path, unknown)
    for index, block in enumerate(blocks):
        if isinstance(block, OtherBlock):  # kept as unknown, it could never be sent again
            _refuse("this is a provider's own part; use read_request", f"{path}/{index}/type")
    return blocks


def _blocks(items: Any, role: str, path: str, unknown: Unknown) -> list[ContentBlock]:
    blocks = []
    for index, item in enumerate(_expect(list, items, path)):
        is_result = isinstance(item, dict) and item.get("type") == "tool_result"
        read = content_block_from_dict if is_result else _BLOCK_READERS[role]
        blocks.append(
            _decode(partial(read, unknown=unknown), _tidied(item, "OtherBlock"), f"{path}/{index}")
        )
    return blocks


def _tool_message(head: ToolMessage, blocks: list[Any], fields: Record, path: str) -> ToolMessage:
    results = [block for block in blocks if isinstance(block, ToolResultBlock)]
    call_id, id_path = fields.get("tool_call_id"), path + "/tool_call_id"
    if len(results) == len(blocks) and (results or call_id is None):
        if call_id is not None and all(call_id != result.tool_use_id for result in results):
            _refuse("no result in the message has this id", id_path)
        return replace(head, content_blocks=results)
    if results:
        _refuse("a tool message cannot mix results with other blocks", path + "/content_blocks")
    if call_id is None:
        _refuse("a tool message needs the id of the call that it answers", id_path)
    result = ToolResultBlock(_expect(str, call_id, id_path), blocks or "", head.name)
    if len(blocks) == 1 and blocks[0] == TextBlock(blocks[0].as_text()):
        result.content = blocks[0].text
    return replace(head, content_blocks=[result], name=None)


def _reasoning(fields: Record, blocks: list[Any], path: str) -> list[ReasoningBlock]:
    text = _expect(str, fields.get("reasoning_content", ""), path + "/reasoning_content")
    is_new = text and text != AssistantMessage(blocks).reasoning_content
    return [ReasoningBlock(text)] if is_new else []


def _calls(fields: Record, blocks: list[Any], path: str) -> list[ToolUseBlock]:
    """The calls in `tool_calls`, less those that only repeat a block."""
    known = {call.id: call for call in AssistantMessage(blocks).tool_calls}
    calls = []
    for index, item in enumerate(_expect(list, fields.get("tool_calls", []), path + "/tool_calls")):
        place = f"{path}/tool_calls/{index}"
        call = _call(_expect(dict, item, place), place)
        twin = known.get(call.id)
        if twin is None:
            calls.append(call)
        elif (twin.name, twin.arguments) != (call.name, call.arguments):
            _refuse("a different call in content_blocks has this id", place + "/id")
    return calls


def _call(item: Record, path: str) -> ToolUseBlock:
    """A flat call, whose arguments are a value, or one that Chat's reader takes."""
    if item.get("type") not in (None, "function", "tool_call", "tool_use"):
        _refuse("only a call of a function can be carried; use read_request", path + "/type")
    if item.get("function") is not None:
        return _nested_by_openai(_without_nulls(item), path)
    return _decode(ToolUseBlock.from_dict, _tidied(item | {"type": "tool_use"}, "OtherBlock"), path)


def _nested_by_openai(item: Record, path: str) -> ToolUseBlock:
    _expect(str, item.get("id"), path + "/id")
    turn = {"role": "assistant", "tool_calls": [item | {"type": "function"}]}
    try:
        conversation, target = translate_request({"messages": [turn]}, "openai-chat")
    except ValidationError as error:
        inner = error.path.removeprefix("/messages/0/tool_calls/0")
        raise ValidationError(error.message, path + inner, error.code) from None
    *signatures, call = conversation.messages[0].content_blocks
    for key in ["extra_content"] if signatures else dict(target.extras.unread(call)):
        _refuse("this holds a provider's own key; use read_request", path + pointer_step(key))
    assert type(call) is ToolUseBlock
    return call


def _tidied(item: Any, verbatim_kind: str) -> Any:
    """A block or tool without its nulls. One that is valid as `verbatim_kind` keeps them."""
    if not isinstance(item, dict):
        return item
    item = dict(item)
    mark = item.pop("cache_control", None)
    if not is_valid(item, verbatim_kind):
        item = {k: v for k, v in item.items() if v is not None or k == "arguments"}
    if item.get("type") == "image" and item.get("data") == "":  # PAR's unused second payload
        del item["data"]
    if mark is not None:
        item["cache_control"] = _without_nulls(mark) if isinstance(mark, dict) else mark
    return item


def _without_nulls(fields: Record) -> Record:
    return {key: value for key, value in fields.items() if value is not None}


def _decode(read: Callable[[Any], T], data: Any, path: str) -> T:
    try:
        return read(data)
    except ValidationError as error:
        raise ValidationError(error.message, path + error.path, error.code) from None


def _expect(kind: type[T], value: Any, path: str) -> T:
    if not isinstance(value, kind):
        _refuse(f"expected {kind_of(kind())}, found {kind_of(value)}", path)
    return value


def _refuse(cause: str, path: str) -> NoReturn:
    raise ValidationError(cause, path, "migration")
