"""Anthropic's request body, both ways."""

from itertools import groupby
from typing import Any

from ...model import (
    ContentBlock,
    Conversation,
    Message,
    OtherBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    UserMessage,
)
from ..target import Target
from ..wire.reading import Unread, objects, refuse_word
from ..wire.texts import is_lone_text
from ..wire.turns import KINDS, ROLES, add_turn, count_system, group_turns
from ..wire.values import Wire
from .blocks import READERS, read_blocks, write_blocks
from .hints import EXTRAS
from .settings import read_settings, read_tool, write_settings, write_tool
from .target import SYSTEM_BLOCK

_JOINS = {(ToolMessage, ToolMessage)}


def read_request(body: Wire, target: Target) -> Conversation:
    turns = objects(body, "messages")
    rest = Unread(body, "messages")
    messages = _read_system(rest, target)
    # A client spells a lone text as a string or as a block. That is noted once for each role.
    as_string: dict[str, bool] = {}
    for turn in turns:
        role, content = turn.get("role"), turn.get("content")
        if type(role) is not str or role not in KINDS:
            refuse_word(turn, "role", KINDS)
        if is_string := type(content) is str:
            blocks: list[ContentBlock] = [TextBlock(content)]
        else:
            blocks = read_blocks(turn, "content", READERS[role], target)
        if role == "user" and OtherBlock in map(type, blocks):
            message = _add_user_turn(messages, blocks)
        else:
            message = add_turn(messages, KINDS[role], blocks, _JOINS, EXTRAS)
        lone_text = len(blocks) == 1 and type(blocks[0]) is TextBlock
        if lone_text and as_string.setdefault(role, is_string) != is_string:
            EXTRAS.set_hint(message, "$string", is_string)
        if len(turn) > 2:
            EXTRAS.keep(message, Unread(turn, "role", "content"))
    tools = [read_tool(tool) for tool in rest.take_objects("tools")]
    conversation = Conversation(messages, tools or None)
    conversation.settings = read_settings(rest, conversation)
    if roles := [role for role, is_string in as_string.items() if is_string]:
        EXTRAS.set_hint(conversation, "$strings", roles)
    return EXTRAS.keep(conversation, rest)


def _add_user_turn(messages: list[Message], blocks: list[ContentBlock]) -> Message:
    """A block that speaks as the system gets a system message, which goes back into the turn."""
    firsts = []
    for is_system, run in groupby(blocks, lambda block: block.type == SYSTEM_BLOCK):
        kind = SystemMessage if is_system else UserMessage
        firsts.append(add_turn(messages, kind, list(run), _JOINS, EXTRAS))
        if is_system:
            EXTRAS.set_hint(firsts[-1], "$in_user_turn")
    for piece in firsts[1:]:
        EXTRAS.set_hint(piece, "$join")
    return firsts[0]


def _read_system(rest: Unread, target: Target) -> list[Message]:
    if type(rest.get("system")) is str:
        if not rest["system"]:
            return []
        return [EXTRAS.set_hint(SystemMessage([TextBlock(rest.pop("system"))]), "$string")]
    if not rest.take_objects("system"):
        return []
    return [SystemMessage(read_blocks(rest.source, "system", READERS["system"], target))]


def write_request(conversation: Conversation, target: Target) -> Wire:
    body = write_settings(conversation)
    if conversation.tools:
        body["tools"] = [write_tool(tool) for tool in conversation.tools]
    messages = conversation.messages
    count = count_system(messages, EXTRAS)
    if system := [part for m in messages[:count] for part in write_blocks(m.content_blocks)]:
        as_string = EXTRAS.get(messages[0], "$string") and is_lone_text(system)
        body["system"] = system[0]["text"] if as_string else system
    body["messages"] = _write_turns(messages[count:], EXTRAS.get(conversation, "$strings") or ())
    return EXTRAS.restore(body, conversation)


def _write_turns(messages: list[Message], string_roles: Any) -> list[Wire]:
    turns = []
    roles = [
        "user" if each.provider_options and EXTRAS.get(each, "$in_user_turn") else ROLES[type(each)]
        for each in messages
    ]
    for role, first, blocks in group_turns(messages, roles, _JOINS, EXTRAS):
        parts = write_blocks(blocks)
        hint = EXTRAS.get(first, "$string") if first.provider_options else None
        as_string = (role in string_roles if hint is None else hint) and is_lone_text(parts)
        turn = {"role": role, "content": parts[0]["text"] if as_string else parts}
        turns.append(EXTRAS.restore(turn, first) if first.provider_options else turn)
    return turns
