"""A row of messages and tools, both ways."""

from typing import Any

from ...model import Conversation, ToolMessage
from ..stores.data_sets import put_tools, take_tools
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, objects
from .hints import EXTRAS
from .messages import read_message, write_message, write_result


def read_request(body: Any, target: Target) -> Conversation:
    row, ids = body if type(body) is dict else {"messages": body}, CallIds()
    conversation = Conversation([read_message(turn, ids) for turn in objects(row, "messages")])
    if row is not body:
        return EXTRAS.set_hint(conversation, "$array")
    rest = Unread(row, "messages")
    take_tools(conversation, rest, EXTRAS, as_text=False)
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Target) -> Any:
    turns, names = [], ToolNames()
    for message in conversation.messages:
        names.note(message)
        if type(message) is ToolMessage:
            turns += [write_result(block, message, names) for block in message.content_blocks]
        else:
            turns.append(write_message(message))
    row = {"messages": turns}
    put_tools(row, conversation, EXTRAS, as_text=False)
    EXTRAS.restore(row, conversation)
    return turns if len(row) == 1 and EXTRAS.get(conversation, "$array") else row
