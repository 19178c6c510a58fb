"""Pydantic AI's list of requests and responses, both ways."""

import dataclasses
from importlib import import_module
from typing import Any

from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    TextBlock,
)
from ..stores.messages import ToolNames, read_list, written_list
from ..stores.notes import Note
from ..target import Target
from ..wire.extras import merge
from ..wire.reading import maybe, refuse_word
from ..wire.values import Wire
from .hints import EXTRAS
from .messages import read_model_request, request_parts, with_metadata
from .responses import ResponseParts, read_model_response


def as_json(body: Any) -> Any:
    """Objects are dumped by the package that made them."""
    if isinstance(body, (list, tuple)) and body and all(map(_is_message_object, body)):
        adapter = import_module("pydantic_ai.messages").ModelMessagesTypeAdapter
        return adapter.dump_python(list(body), mode="json")
    return body


def _is_message_object(item: Any) -> bool:
    return dataclasses.is_dataclass(item) and hasattr(item, "parts")


def read_request(body: Any, target: Target) -> Conversation:
    return read_list(body, EXTRAS, _read_turns)


def _read_turns(turns: list[Wire]) -> list[Message]:
    """Each request repeats the agent's instructions, and the model is sent the latest."""
    given = [maybe(turn, "instructions", str) for turn in turns if turn.get("kind") == "request"]
    instructions = next(filter(None, reversed(given)), None)
    messages: list[Message] = []
    for turn in turns:
        if turn.get("kind") == "response":
            messages.append(read_model_response(turn))
        elif turn.get("kind") == "request":
            is_second = bool(messages) and type(messages[-1]) is not AssistantMessage
            messages += read_model_request(turn, instructions, is_second)
        else:
            refuse_word(turn, "kind", ("request", "response"))
    if instructions:
        at = next(
            (i for i, m in enumerate(messages) if type(m) is not SystemMessage), len(messages)
        )
        prompt = SystemMessage([TextBlock(instructions)])
        messages.insert(at, EXTRAS.set_hint(prompt, "$instructions"))
    return messages


def write_request(conversation: Conversation, target: Target) -> Any:
    messages, names = conversation.messages, ToolNames()
    prompt = _instructions_among(messages)
    turns: list[Wire] = []
    previous = None
    for message in messages:
        if message is prompt:
            continue
        note = Note(EXTRAS.format)
        note.holds(message, ["metadata"])
        if type(message) is AssistantMessage:
            names.note(message)
            turn: Wire = {"parts": ResponseParts(message, note).parts(), "kind": "response"}
            turns.append(EXTRAS.restore(with_metadata(turn, message, note), message))
        else:
            turn = {"parts": request_parts(message, note, names), "kind": "request"}
            with_metadata(turn, message, note)
            if prompt and EXTRAS.get(message, "$instructed"):
                turn["instructions"] = prompt.content_blocks[0].as_text()
            if len(turn) == 2 and _can_follow(message, previous) and turns[-1]["parts"]:
                turns[-1]["parts"] += turn["parts"]
            else:
                turns.append(turn)
                for key, value in (EXTRAS.get(message, "$request") or {}).items():
                    merge(turn, key, value)
        previous = message
    return written_list(turns, conversation, EXTRAS)


def _instructions_among(messages: list[Message]) -> Message | None:
    """The message that goes back as `instructions`, if a request is left to hold them."""
    for message in messages:
        if EXTRAS.get(message, "$instructions") and len(message.content_blocks) == 1:
            is_plain = message.content_blocks == [
                TextBlock(message.content_blocks[0].as_text() or "-")
            ]
            is_held = any(EXTRAS.get(each, "$instructed") for each in messages)
            return message if is_plain and is_held else None
    return None


def _can_follow(message: Message, previous: Message | None) -> bool:
    """Whether it is read as a message of its own, if it shares a request with the one before."""
    if previous is None or type(previous) is AssistantMessage or not message.content_blocks:
        return False
    would_join = type(message) is type(previous) and message.role != "user"
    return not would_join and EXTRAS.get(message, "$request") is None
