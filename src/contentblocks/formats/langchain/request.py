"""LangChain's list of messages, both ways."""

from typing import Any

from ...model import Conversation, Message, ToolMessage
from ..stores.messages import read_list, written_list
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message, write_message


def as_json(body: Any) -> Any:
    """`body`, with each message object as `messages_to_dict` gives it."""
    if isinstance(body, dict) and "messages" in body:
        return {**body, "messages": as_json(body["messages"])}
    if not isinstance(body, (list, tuple)):
        return body
    return [
        {"type": item.type, "data": dict(item)} if hasattr(item, "additional_kwargs") else item
        for item in body
    ]


def read_request(body: Any, target: Target) -> Conversation:
    ids = CallIds()
    return read_list(body, EXTRAS, lambda turns: [read_message(turn, ids) for turn in turns])


def write_request(conversation: Conversation, target: Target) -> Any:
    turns: list[Wire] = []
    for message in conversation.messages:
        if type(message) is ToolMessage:
            turns += map(write_message, _one_result_each(message))
        else:
            turns.append(write_message(message))
    return written_list(turns, conversation, EXTRAS)


def _one_result_each(message: ToolMessage) -> list[Message]:
    """The first has the message's own fields."""
    results = message.content_blocks
    message.content_blocks = results[:1]
    return [message, *[ToolMessage([result]) for result in results[1:]]] if results else []
