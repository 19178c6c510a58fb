"""Gemini's request body, both ways."""

from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    ToolMessage,
    UserMessage,
)
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, maybe, objects, refuse_word
from ..wire.turns import add_turn, count_system, group_turns
from ..wire.values import Wire
from .blocks import read_parts, write_parts
from .hints import EXTRAS
from .settings import read_settings, read_tools, write_settings, write_tools
from .spelling import Spelling, listed, speller

_JOINS = {(ToolMessage, ToolMessage), (AssistantMessage, AssistantMessage)}
_KINDS: dict[str, Any] = {
    **dict.fromkeys(("user", "function", "tool"), UserMessage),
    **dict.fromkeys(("model", "assistant"), AssistantMessage),
    "system": SystemMessage,
}
_USUAL_TURNS = ((UserMessage, "user"), (AssistantMessage, "model"))


def read_request(body: Wire, target: Target) -> Conversation:
    spelling, ids = Spelling(), CallIds()
    turns = spelling.objects(body, "contents")
    rest = Unread(body, "contents")
    messages: list[Message] = []
    system_key = spelling.key(body, "systemInstruction")
    if (system := maybe(body, system_key, dict)) and system.get("parts"):
        del rest[system_key]
        _read_turn(system, SystemMessage, messages, ids, target)
        EXTRAS.drop(messages[0], "$inline")
    for turn in turns:
        role = maybe(turn, "role", str)
        kind = _KINDS.get(role.lower() if role else "user")
        if kind is None:
            refuse_word(turn, "role", ("user", "model"))
        first = _read_turn(turn, kind, messages, ids, target)
        if kind is SystemMessage:
            EXTRAS.set_hint(first, "$role", role)
            EXTRAS.drop(first, "role")
    conversation = Conversation(messages, read_tools(rest, spelling) or None)
    conversation.settings = read_settings(rest, conversation, spelling)
    return EXTRAS.keep(spelling.note(conversation), rest)  # type: ignore[no-any-return]


def _read_turn(
    turn: Wire, kind: Any, messages: list[Message], ids: CallIds, target: Target
) -> Message:
    is_usual = len(turn) == 2 and (kind, turn.get("role")) in _USUAL_TURNS
    if is_usual and type(turn.get("parts")) is list and turn["parts"]:
        blocks = read_parts(objects(turn, "parts"), kind.role, ids, target)
        return add_turn(messages, kind, blocks, _JOINS, EXTRAS)
    spelling, start = Spelling(), len(messages)
    parts = (
        []
        if turn.get("parts") is None and "content" not in turn
        else spelling.objects(turn, "parts")
    )
    first = add_turn(messages, kind, read_parts(parts, kind.role, ids, target), _JOINS, EXTRAS)
    role = turn.get("role")
    if kind is not SystemMessage:
        for message in messages[start:]:
            if role != _usual_role(message):
                EXTRAS.set_hint(message, "$role", role or "")
    if not parts:
        EXTRAS.set_hint(first, "$no_parts")
    if len(turn) > 2 or not (role and parts) or kind is SystemMessage:
        rest = Unread(turn, "parts") if parts else Unread(turn)
        if role and kind is not SystemMessage:
            del rest["role"]
        EXTRAS.keep(first, rest)
    spelling.note(first)
    return first


def _usual_role(message: Message) -> str:
    return "model" if type(message) is AssistantMessage else "user"


def write_request(conversation: Conversation, target: Target) -> Wire:
    body: Wire = {}
    messages = conversation.messages
    count = count_system(messages, EXTRAS)
    if system := [part for m in messages[:count] for part in write_parts(m.content_blocks, {})]:
        instruction = EXTRAS.restore({"parts": listed(system, messages[0], "parts")}, messages[0])
        body[speller(conversation)("systemInstruction")] = instruction
    if conversation.tools:
        body["tools"] = listed(write_tools(conversation.tools), conversation, "tools")
    body["contents"] = listed(_write_turns(messages[count:]), conversation, "contents")
    write_settings(conversation, body)
    return EXTRAS.restore(body, conversation)


def _write_turns(messages: list[Message]) -> list[Wire]:
    turns = []
    call_names: dict[str, str] = {}
    roles = [_role_of(message) for message in messages]
    for role, first, blocks in group_turns(messages, roles, _JOINS, EXTRAS):
        turn: Wire = {"role": role} if role else {}
        parts = write_parts(blocks, call_names)
        if not first.provider_options:
            turn["parts"] = parts
        elif parts or not EXTRAS.get(first, "$no_parts"):
            turn["parts"] = listed(parts, first, "parts")
        turns.append(EXTRAS.restore(turn, first) if first.provider_options else turn)
    return turns


def _role_of(message: Message) -> str:
    hint: str | None = EXTRAS.get(message, "$role") if message.provider_options else None
    return _usual_role(message) if hint is None else hint
