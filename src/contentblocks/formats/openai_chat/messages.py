"""Chat's messages, both ways."""

from typing import Any

from ...model import (
    AssistantMessage,
    ContentBlock,
    Message,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..wire.call_ids import CallIds, digest
from ..wire.marks import write_mark
from ..wire.reading import Unread, maybe, objects, refuse_word
from ..wire.texts import is_lone_text
from ..wire.values import Wire
from .blocks import (
    ASSISTANT,
    CONTENT,
    TEXT,
    Readers,
    mark_spelling,
    read_function_call,
    read_parts,
    read_tool_call,
    write_function_call,
    write_part,
    write_tool_call,
)
from .hints import EXTRAS, SYSTEM_ROLES, USER_ROLES
from .reasoning import (
    is_detail,
    read_reasoning,
    write_google_signature,
    write_reasoning,
)
from .target import Chat

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")


def read_message(turn: Wire, ids: CallIds, target: Chat) -> Message:
    role, content = turn.get("role"), turn.get("content")
    if role == "assistant":
        if len(turn) == 2 and type(content) is str and content:
            return AssistantMessage([TextBlock(content)])
        if len(turn) == 3 and turn.get("tool_calls") and _is_text_or_null(turn):
            blocks: list[Any] = [TextBlock(content)] if content else []
            for call in objects(turn, "tool_calls"):
                read_tool_call(call, ids, blocks)
            return AssistantMessage(blocks)
        return read_assistant(Unread(turn, "role"), ids, target)
    if role == "tool" or role == "function":
        return ToolMessage([_read_result(turn, ids, target)])
    if role not in USER_ROLES and role not in SYSTEM_ROLES:
        refuse_word(turn, "role", _ROLES)
    message: Any = SystemMessage([]) if role in SYSTEM_ROLES else UserMessage([])
    if role != message.role:
        EXTRAS.set_hint(message, "$role", role)
    if type(content) is str and len(turn) == 2:
        message.content_blocks.append(TextBlock(content))
        return message  # type: ignore[no-any-return]
    rest = Unread(turn, "role")
    _read_content(message, rest, TEXT if role in SYSTEM_ROLES else CONTENT, target)
    message.name = rest.take("name", str)
    return EXTRAS.keep(message, rest)  # type: ignore[no-any-return]


def _is_text_or_null(turn: Wire) -> bool:
    content = turn.get("content", "")
    return content is None or (type(content) is str and content != "")


def _read_content(message: Any, rest: Unread, readers: Readers, target: Chat) -> None:
    content = rest.get("content")
    if content is None or content == []:
        if "content" not in rest:
            EXTRAS.set_hint(message, "$no_content")
    elif type(content) is not str:
        parts = objects(rest.source, "content", "a string or an array")
        message.content_blocks += read_parts(parts, readers, target)
        if is_lone_text(parts):
            EXTRAS.set_hint(message, "$list")
        del rest["content"]
    elif content or type(message) is not AssistantMessage:
        message.content_blocks.append(TextBlock(rest.pop("content")))


def read_assistant(rest: Unread, ids: CallIds, target: Chat) -> AssistantMessage:
    message = AssistantMessage([])
    calls = rest.take_objects("tool_calls")
    has_more = len(rest) > (1 if "content" in rest else 0)
    if has_more:
        message.content_blocks += read_reasoning(rest, target)
    _read_content(message, rest, ASSISTANT, target)
    blocks = message.content_blocks
    if has_more:
        message.name = rest.take("name", str)
        if maybe(rest.source, "refusal", str):
            blocks.append(RefusalBlock(rest.pop("refusal")))
        if (maybe(rest.source, "function_call", dict) or {}).get("name"):
            blocks.append(_read_legacy_call(rest, ids))
    for call in calls:
        read_tool_call(call, ids, blocks)
    if calls and rest.get("content", "") is None:  # the spelling that the writer uses anyway
        del rest["content"]
    return EXTRAS.keep(message, rest) if rest else message


def _read_legacy_call(rest: Unread, ids: CallIds) -> ToolUseBlock:
    block = read_function_call(rest, "function_call")
    block.id = ids.for_call(None, block.name)
    return EXTRAS.set_hint(block, "$legacy")


def _read_result(turn: Wire, ids: CallIds, target: Chat) -> ToolResultBlock:
    call_id, content = turn.get("tool_call_id"), turn.get("content")
    if (
        len(turn) == 3
        and type(call_id) is str
        and type(content) is str
        and call_id
        and turn["role"] == "tool"
    ):
        return ToolResultBlock(call_id, content)
    rest = Unread(turn, "role")
    block = ToolResultBlock("", "", rest.take("name", str))
    if block.tool_name is not None:
        EXTRAS.set_hint(block, "$name")
    if turn["role"] == "function":
        EXTRAS.set_hint(block, "$legacy")
    if maybe(turn, "tool_call_id", str) and turn["role"] == "tool":
        block.tool_use_id = rest.pop("tool_call_id")
    else:
        EXTRAS.set_hint(block, "$no_id").tool_use_id = ids.for_result(None, block.tool_name)
    if content is None:
        EXTRAS.set_hint(block, "$no_content")
        return EXTRAS.keep(block, rest)
    if type(content) is not str:
        content = read_parts(objects(turn, "content", "a string or an array"), CONTENT, target)
        if content and content[-1].cache_control and not content[-1].provider_options:
            block.cache_control, content[-1].cache_control = content[-1].cache_control, None
    block.content = content
    del rest["content"]
    return EXTRAS.keep(block, rest)


def write_messages(messages: list[Message], target: Chat) -> list[Wire]:
    turns = []
    legacy_calls: dict[str, str] = {}
    for message in messages:
        blocks: list[Any] = message.content_blocks
        if type(message) is ToolMessage:
            for block in blocks:
                turns.append(_write_result(block, legacy_calls, target))
            continue
        turn: Wire = {"role": message.role}
        only = blocks[0] if len(blocks) == 1 else None
        if type(only) is TextBlock and not (only.cache_control or only.provider_options):
            turn["content"] = only.text
        elif type(message) is AssistantMessage:
            _write_assistant(blocks, turn, legacy_calls, target)
        elif blocks:
            _set_content(turn, [write_part(block, target) for block in blocks])
        if message.name is not None:
            turn["name"] = message.name
        if message.provider_options:
            _respell(turn, message)
        if "content" not in turn and not EXTRAS.get(message, "$no_content"):
            turn["content"] = None if "tool_calls" in turn or "function_call" in turn else ""
        turns.append(turn)
    return turns


def _respell(turn: Wire, message: Message) -> None:
    turn["role"] = EXTRAS.get(message, "$role") or turn["role"]
    if EXTRAS.get(message, "$list") and type(turn.get("content")) is str:
        turn["content"] = [{"type": "text", "text": turn["content"]}]
    EXTRAS.restore(turn, message)


def _set_content(turn: Wire, parts: list[Wire]) -> None:
    turn["content"] = parts[0]["text"] if is_lone_text(parts) else parts


def _write_assistant(
    blocks: list[Any], turn: Wire, legacy_calls: dict[str, str], target: Chat
) -> None:
    parts, calls, refusals = [], [], []
    reasoning: list[ReasoningBlock] = []
    has_audio = len(blocks) > 1 and any(map(_audio_id, blocks))
    for block in blocks:
        kind = type(block)
        if kind is TextBlock:
            if not (has_audio and _is_transcript(block)):
                parts.append(write_part(block, target))
        elif kind is ToolUseBlock:
            if block.provider_options and EXTRAS.get(block, "$legacy"):
                turn["function_call"] = write_function_call(block)
                legacy_calls[block.id] = block.name
                continue
            calls.append(write_tool_call(block))
            if reasoning and signs_call(reasoning[-1]):
                write_google_signature(reasoning.pop(), calls[-1])
        elif kind is ReasoningBlock and not _is_part(block, target):
            reasoning.append(block)
        elif kind is RefusalBlock and not EXTRAS.get(block, "$part"):
            refusals.append(block.text)
        elif audio_id := _audio_id(block):
            turn["audio"] = {"id": audio_id}
        elif kind is OtherBlock and EXTRAS.get(block, "$call"):
            calls.append(EXTRAS.restore(EXTRAS.write_other(block), block))
        else:
            parts.append(write_part(block, target))
    if parts:
        _set_content(turn, parts)
    if refusals:
        turn["refusal"] = "".join(refusals)
    if reasoning:
        write_reasoning(reasoning, turn, target)
    if calls:
        turn["tool_calls"] = calls


def _audio_id(block: ContentBlock) -> Any:
    return block.provider_options and (EXTRAS.get(block, "$audio") or {}).get("id")


def _is_transcript(text: TextBlock) -> bool:
    said = EXTRAS.get(text, "$transcript")
    return bool(said) and said == digest(text.text) and not text.cache_control


def signs_call(block: ReasoningBlock) -> bool:
    is_google = block.signature is not None and not is_detail(block)
    return is_google and EXTRAS.get(block, "$on") != "message"


def _is_part(block: ReasoningBlock, target: Chat) -> bool:
    if EXTRAS.has(block):
        return EXTRAS.get(block, "$part") is not None
    return target.vendor == "mistral" and block.issuer in ("mistral", None)


def _write_result(block: ToolResultBlock, legacy_calls: dict[str, str], target: Chat) -> Wire:
    content: Any = block.content
    if type(content) is list:
        content = [write_part(part, target) for part in content]
    if block.cache_control and content != []:
        content = [{"type": "text", "text": content}] if isinstance(content, str) else content
        spelling = mark_spelling(block, target)
        content[-1][spelling.key] = write_mark(block, spelling, EXTRAS)
    turn = {"role": "tool", "tool_call_id": block.tool_use_id, "content": content}
    if block.provider_options or legacy_calls:
        _respell_result(turn, block, legacy_calls.get(block.tool_use_id))
    return turn


def _respell_result(turn: Wire, block: ToolResultBlock, legacy_name: str | None) -> None:
    is_legacy = EXTRAS.get(block, "$legacy") or (legacy_name and not EXTRAS.has(block))
    if is_legacy or EXTRAS.get(block, "$no_id"):
        del turn["tool_call_id"]
    if is_legacy:
        turn["role"] = "function"
    name = block.tool_name if EXTRAS.has(block) else legacy_name
    if name is not None and (is_legacy or EXTRAS.get(block, "$name")):
        turn["name"] = name
    if turn["content"] == "" and EXTRAS.get(block, "$no_content"):
        del turn["content"]
    EXTRAS.restore(turn, block)
