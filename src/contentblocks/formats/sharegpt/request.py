"""ShareGPT's rows, both ways."""

from ...model import Conversation, SystemMessage, TextBlock
from ..stores.data_sets import put_tools, take_tools
from ..target import Target
from ..wire.call_ids import CallIds
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_turn, write_turns


def read_request(row: Wire, target: Target) -> Conversation:
    ids, rest = CallIds(), Unread(row, "conversations")
    turns, conversation = objects(row, "conversations"), Conversation([])
    for index, turn in enumerate(turns, 1):
        is_alone = index == len(turns) or turns[index].get("from") != turn.get("from")
        calls = conversation.messages[-1].tool_calls if index > 1 and is_alone else []
        conversation.messages.append(read_turn(turn, ids, len(calls)))
    if rest.get("system"):
        prompt = SystemMessage([TextBlock(rest.take("system", str) or "")])
        conversation.messages.insert(0, EXTRAS.set_hint(prompt, "$beside"))
    take_tools(conversation, rest, EXTRAS, as_text=True)
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Target) -> Wire:
    turns = [turn for message in conversation.messages for turn in write_turns(message)]
    row: Wire = {"conversations": turns}
    if turns and EXTRAS.get(conversation.messages[0], "$beside") and turns[0]["value"]:
        row["system"] = turns.pop(0)["value"]
    put_tools(row, conversation, EXTRAS, as_text=True)
    return EXTRAS.restore(row, conversation)
