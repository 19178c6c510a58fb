"""The `ModelMessage` array, and the object that may hold it, both ways."""

from typing import Any

from ...model import Conversation, SystemMessage, TextBlock
from ..stores.messages import read_list, written_list
from ..target import Target
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_message, write_messages
from .options import OPTIONS


def read_request(body: Any, target: Target) -> Conversation:
    conversation = read_list(body, EXTRAS, lambda turns: [read_message(it, target) for it in turns])
    if type(prompt := EXTRAS.get(conversation, "system")) is str:
        EXTRAS.drop(conversation, "system")
        system = SystemMessage([TextBlock(prompt)])
        conversation.messages.insert(0, EXTRAS.set_hint(system, "$beside"))
    return conversation


def write_request(conversation: Conversation, target: Target) -> Any:
    turns = write_messages(conversation.messages)
    beside: Wire = {}
    has_object = bool(turns and EXTRAS.get(conversation, "$object"))
    if has_object and EXTRAS.get(conversation.messages[0], "$beside") and OPTIONS not in turns[0]:
        beside["system"] = turns.pop(0)["content"]
    return written_list(turns, conversation, EXTRAS, beside)
