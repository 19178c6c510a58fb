"""The same history in pydantic-ai's and LangChain's own messages, and their ways in and out."""

import json
from functools import partial
from typing import Any

from langchain_core import messages as langchain
from pydantic_ai import messages as ai

import contentblocks_model as model

from .conversations import Json
from .timing import Work


def pydantic_ai_jobs(history: Json) -> dict[str, Work]:
    messages = model.Conversation.from_dict(history).messages
    names = {call.id: call.name for message in messages for call in message.tool_calls}
    theirs = [_ai_message(message, names) for message in messages]
    adapter = ai.ModelMessagesTypeAdapter
    to_dict = partial(adapter.dump_python, theirs, exclude_none=True)
    to_json = partial(adapter.dump_json, theirs, exclude_none=True)
    return {
        "from_dict": partial(adapter.validate_python, to_dict()),
        "from_json": partial(adapter.validate_json, to_json()),
        "to_dict": to_dict,
        "to_json": to_json,
    }


def langchain_jobs(history: Json) -> dict[str, Work]:
    messages = model.Conversation.from_dict(history).messages
    theirs = [each for message in messages for each in _langchain_messages(message)]
    data = langchain.messages_to_dict(theirs)
    text = json.dumps(data)
    return {
        "from_dict": partial(langchain.messages_from_dict, data),
        "from_json": lambda: langchain.messages_from_dict(json.loads(text)),
        "to_dict": partial(langchain.messages_to_dict, theirs),
        "to_json": lambda: json.dumps(langchain.messages_to_dict(theirs)),
    }


def _ai_message(message: model.Message, names: dict[str, str]) -> ai.ModelMessage:
    blocks: list[Any] = message.content_blocks
    match message:
        case model.AssistantMessage():
            return ai.ModelResponse([_ai_reply_part(block) for block in blocks])
        case model.SystemMessage():
            return ai.ModelRequest([ai.SystemPromptPart(block.text) for block in blocks])
        case model.UserMessage():
            content = [block.as_text() or _ai_image(block) for block in blocks]
            return ai.ModelRequest([ai.UserPromptPart(content)])
    results = [(block.tool_use_id, model.string_of_content([block])) for block in blocks]
    return ai.ModelRequest([ai.ToolReturnPart(names[id], text, id) for id, text in results])


def _ai_image(block: Any) -> ai.BinaryContent:
    return ai.BinaryContent(block.source.to_bytes(), media_type=block.media_type)


def _ai_reply_part(block: Any) -> ai.ModelResponsePart:
    match block:
        case model.ToolUseBlock():
            return ai.ToolCallPart(block.name, block.arguments, block.id)
        case model.ReasoningBlock():
            return ai.ThinkingPart(block.text, signature=block.signature)
    return ai.TextPart(block.text)


def _langchain_messages(message: model.Message) -> list[langchain.BaseMessage]:
    if isinstance(message, model.ToolMessage):
        return [
            langchain.ToolMessage(model.string_of_content([block]), tool_call_id=block.tool_use_id)
            for block in message.content_blocks
        ]
    content = [block.to_dict() for block in message.content_blocks if not block.as_tool_call()]
    if isinstance(message, model.AssistantMessage):
        calls = [{"id": c.id, "name": c.name, "args": c.arguments} for c in message.tool_calls]
        return [langchain.AIMessage(content, tool_calls=calls)]
    kind = langchain.HumanMessage if message.role == "user" else langchain.SystemMessage
    return [kind(content)]
