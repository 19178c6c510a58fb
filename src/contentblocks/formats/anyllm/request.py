"""anyllm's request record, both ways."""

from typing import Any

from ...model import (
    Conversation,
    SystemMessage,
    Tool,
    ToolMessage,
)
from ..stores.messages import ToolNames
from ..target import Target
from ..wire.extras import present
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import (
    read_message,
    read_prompt,
    write_message,
    write_prompts,
    write_result,
)
from .settings import read_settings, read_tool, write_settings


def read_request(body: Any, target: Target) -> Conversation:
    record = body if type(body) is dict else {"messages": body}
    turns, rest = objects(record, "messages"), Unread(record, "messages")
    messages = [read_prompt(prompt) for prompt in rest.take_objects("system")]
    messages += [read_message(turn, target) for turn in turns]
    tools: list[Tool] = [read_tool(tool) for tool in rest.take_objects("tools")]
    conversation = Conversation(messages, tools or None, read_settings(rest))
    if record is not body:
        EXTRAS.set_hint(conversation, "$array")
    elif "model" not in record and target.model is not None:
        EXTRAS.set_hint(conversation, "$no_model", target.model)
    return EXTRAS.keep(conversation, rest)


def write_request(conversation: Conversation, target: Target) -> Any:
    prompts: list[Wire] = []
    turns: list[Wire] = []
    names = ToolNames()
    for message in conversation.messages:
        names.note(message)
        if type(message) is SystemMessage:
            prompts += write_prompts(message)
        elif type(message) is ToolMessage:
            results = [write_result(block, names) for block in message.content_blocks]
            turns += [EXTRAS.restore(result, message) for result in results]
        else:
            turns.append(write_message(message))
    record = write_settings(conversation) | present(system=prompts or None, messages=turns)
    if record.get("model", "") == EXTRAS.get(conversation, "$no_model"):
        del record["model"]
    if EXTRAS.get(conversation, "$array") and record.keys() <= {"model", "messages"}:
        return turns
    return EXTRAS.restore(record, conversation)
