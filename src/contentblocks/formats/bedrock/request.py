"""Converse's request body, both ways."""

from ...model import (
    Conversation,
    Message,
    OtherBlock,
    SystemMessage,
)
from ..wire.reading import Unread, objects, refuse_word
from ..wire.turns import KINDS, ROLES, add_turn, count_system, group_turns
from ..wire.values import Wire
from .blocks import READERS, WRITERS, read_entries, write_entries
from .hints import EXTRAS
from .settings import read_settings, read_tools, write_settings
from .target import Bedrock

# Some models need the roles to alternate, so all neighbours of one role share a turn.
_JOINS = {(first, second) for first in ROLES for second in ROLES if ROLES[first] == ROLES[second]}


def read_request(body: Wire, target: Bedrock) -> Conversation:
    is_managed = "messages" not in body and "promptVariables" in body  # the server has the prompt
    turns = [] if is_managed else objects(body, "messages")
    rest = Unread(body, "messages")
    messages: list[Message] = []
    if system := rest.take_objects("system"):
        messages.append(SystemMessage(read_entries(system, READERS["system"], OtherBlock, target)))
    for turn in turns:
        role = turn.get("role")
        if type(role) is not str or role not in KINDS:
            refuse_word(turn, "role", KINDS)
        blocks = read_entries(objects(turn, "content"), READERS[role], OtherBlock, target)
        message = add_turn(messages, KINDS[role], blocks, _JOINS, EXTRAS)
        if len(turn) > 2:
            EXTRAS.keep(message, Unread(turn, "role", "content"))
    conversation = Conversation(messages, read_tools(rest, target) or None)
    conversation.settings = read_settings(rest, conversation)
    if is_managed:
        EXTRAS.set_hint(conversation, "$no_messages")
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Bedrock) -> Wire:
    body = write_settings(conversation)
    messages = conversation.messages
    count = count_system(messages, EXTRAS)
    if system := [e for m in messages[:count] for e in write_entries(m.content_blocks, WRITERS)]:
        body["system"] = system
    roles = [ROLES[type(message)] for message in messages[count:]]
    if roles or not EXTRAS.get(conversation, "$no_messages"):
        body["messages"] = [
            EXTRAS.restore({"role": role, "content": write_entries(blocks, WRITERS)}, first)
            for role, first, blocks in group_turns(messages[count:], roles, _JOINS, EXTRAS)
        ]
    return EXTRAS.restore(body, conversation)
