"""OpenTelemetry's input messages, both ways."""

from typing import Any

from ...model import Conversation
from ..stores.messages import read_list, written_list
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_turn, write_turn


def read_request(body: Any, target: Target) -> Conversation:
    ids = CallIds()
    return read_list(body, EXTRAS, lambda turns: [m for it in turns for m in read_turn(it, ids)])


def write_request(conversation: Conversation, target: Target) -> Any:
    turns: list[Wire] = []
    for message in conversation.messages:
        turn = write_turn(message)
        may_join = len(turn) == 2 and turns and turns[-1]["role"] == "user"
        if may_join and EXTRAS.get(message, "$same_turn") and message.role in ("user", "tool"):
            turns[-1]["parts"] += turn["parts"]
        else:
            turns.append(turn)
    return written_list(turns, conversation, EXTRAS)
