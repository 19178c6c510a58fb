# Generated from the schema. Do not edit: run `make generate`.
"""Builds objects from plain data, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._runtime import JsonValue, Mismatch, as_dict, copy_any, is_integer, is_number, new
from .classes import (
    AssistantContent,
    AssistantMessage,
    Base64Source,
    CacheControl,
    Citation,
    Conversation,
    FileBlock,
    FileIdSource,
    FunctionTool,
    ImageBlock,
    Message,
    NamedTool,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    RefusalBlock,
    Response,
    ResponseFormat,
    ResultContent,
    Settings,
    SystemContent,
    SystemMessage,
    TextBlock,
    TextSource,
    Tool,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
    Usage,
    UserContent,
    UserMessage,
)


def decode_conversation(data: Any) -> Conversation:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(Conversation)
    result.messages = decode_message_list(data["messages"])
    result.tools = None
    result.settings = None
    result.provider_options = None
    unread = len(data) - 1
    if not unread:
        return result
    if "tools" in data:
        unread -= 1
        result.tools = decode_tool_list(data["tools"])
    if "settings" in data:
        unread -= 1
        result.settings = decode_settings(data["settings"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_message(data: Any) -> Any:
    tag = data["role"] if type(data) is dict else as_dict(data)["role"]
    if tag == "system":
        return decode_system_message(data)
    elif tag == "user":
        return decode_user_message(data)
    elif tag == "assistant":
        return decode_assistant_message(data)
    elif tag == "tool":
        return decode_tool_message(data)
    else:
        raise Mismatch


def decode_system_message(data: Any) -> SystemMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "system":
        raise Mismatch
    result = new(SystemMessage)
    result.content_blocks = decode_system_content_list(data["content_blocks"])
    result.name = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        result.name = value
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_user_message(data: Any) -> UserMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "user":
        raise Mismatch
    result = new(UserMessage)
    result.content_blocks = decode_user_content_list(data["content_blocks"])
    result.name = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        result.name = value
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_assistant_message(data: Any) -> AssistantMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "assistant":
        raise Mismatch
    result = new(AssistantMessage)
    result.content_blocks = decode_assistant_content_list(data["content_blocks"])
    result.name = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        result.name = value
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_tool_message(data: Any) -> ToolMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "tool":
        raise Mismatch
    result = new(ToolMessage)
    result.content_blocks = decode_tool_result_block_list(data["content_blocks"])
    result.name = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        result.name = value
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_content_block(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        return decode_text_block(data)
    elif tag == "image":
        return decode_image_block(data)
    elif tag == "file":
        return decode_file_block(data)
    elif tag == "reasoning":
        return decode_reasoning_block(data)
    elif tag == "refusal":
        return decode_refusal_block(data)
    elif tag == "tool_use":
        return decode_tool_use_block(data)
    elif tag == "tool_result":
        return decode_tool_result_block(data)
    else:
        return decode_other_block(data)


def decode_system_content(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        return decode_text_block(data)
    else:
        return decode_other_block(data)


def decode_user_content(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        return decode_text_block(data)
    elif tag == "image":
        return decode_image_block(data)
    elif tag == "file":
        return decode_file_block(data)
    else:
        return decode_other_block(data)


def decode_assistant_content(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        return decode_text_block(data)
    elif tag == "tool_use":
        return decode_tool_use_block(data)
    elif tag == "reasoning":
        return decode_reasoning_block(data)
    elif tag == "image":
        return decode_image_block(data)
    elif tag == "file":
        return decode_file_block(data)
    elif tag == "refusal":
        return decode_refusal_block(data)
    else:
        return decode_other_block(data)


def decode_result_content(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        return decode_text_block(data)
    elif tag == "image":
        return decode_image_block(data)
    elif tag == "file":
        return decode_file_block(data)
    else:
        return decode_other_block(data)


def decode_text_block(data: Any) -> TextBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    result = new(TextBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    result.text = value
    result.citations = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "citations" in data:
        unread -= 1
        result.citations = decode_citation_list(data["citations"])
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_image_block(data: Any) -> ImageBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "image":
        raise Mismatch
    result = new(ImageBlock)
    result.source = decode_source(data["source"])
    result.media_type = None
    result.detail = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        result.media_type = value
    if "detail" in data:
        unread -= 1
        value = data["detail"]
        if not isinstance(value, str):
            raise Mismatch
        result.detail = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_file_block(data: Any) -> FileBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file":
        raise Mismatch
    result = new(FileBlock)
    result.source = decode_source(data["source"])
    result.media_type = None
    result.filename = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        result.media_type = value
    if "filename" in data:
        unread -= 1
        value = data["filename"]
        if not isinstance(value, str):
            raise Mismatch
        result.filename = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_reasoning_block(data: Any) -> ReasoningBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "reasoning":
        raise Mismatch
    result = new(ReasoningBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    result.text = value
    result.signature = None
    result.issuer = None
    result.redacted = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "signature" in data:
        unread -= 1
        value = data["signature"]
        if not isinstance(value, str):
            raise Mismatch
        result.signature = value
    if "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        result.issuer = value
    if "redacted" in data:
        unread -= 1
        value = data["redacted"]
        if not isinstance(value, bool):
            raise Mismatch
        result.redacted = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_refusal_block(data: Any) -> RefusalBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "refusal":
        raise Mismatch
    result = new(RefusalBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    result.text = value
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_tool_use_block(data: Any) -> ToolUseBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_use":
        raise Mismatch
    result = new(ToolUseBlock)
    value = data["id"]
    if not isinstance(value, str):
        raise Mismatch
    result.id = value
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    result.name = value
    result.arguments = copy_any(data["arguments"])
    result.raw_arguments = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 4
    if not unread:
        return result
    if "raw_arguments" in data:
        unread -= 1
        value = data["raw_arguments"]
        if not isinstance(value, str):
            raise Mismatch
        result.raw_arguments = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_tool_result_block(data: Any) -> ToolResultBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_result":
        raise Mismatch
    result = new(ToolResultBlock)
    value = data["tool_use_id"]
    if not isinstance(value, str):
        raise Mismatch
    result.tool_use_id = value
    result.content = decode_tool_result_block_content(data["content"])
    result.tool_name = None
    result.result = None
    result.is_error = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 3
    if not unread:
        return result
    if "tool_name" in data:
        unread -= 1
        value = data["tool_name"]
        if not isinstance(value, str):
            raise Mismatch
        result.tool_name = value
    if "result" in data:
        unread -= 1
        result.result = decode_tool_result_block_result(data["result"])
    if "is_error" in data:
        unread -= 1
        value = data["is_error"]
        if not isinstance(value, bool):
            raise Mismatch
        result.is_error = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_other_block(data: Any) -> OtherBlock:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(OtherBlock)
    value = data["type"]
    if not (
        isinstance(value, str)
        and value
        not in ("text", "image", "file", "reasoning", "refusal", "tool_use", "tool_result")
    ):
        raise Mismatch
    result.type_name = value
    result.data = {}
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 1
    if not unread:
        return result
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    for key, item in data.items():
        if key not in ("type", "cache_control", "provider_options"):
            if not isinstance(key, str):
                raise Mismatch
            result.data[key] = copy_any(item)
    return result


def decode_source(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "base64":
        return decode_base64_source(data)
    elif tag == "url":
        return decode_url_source(data)
    elif tag == "file_id":
        return decode_file_id_source(data)
    elif tag == "text":
        return decode_text_source(data)
    else:
        raise Mismatch


def decode_base64_source(data: Any) -> Base64Source:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "base64":
        raise Mismatch
    result = new(Base64Source)
    value = data["data"]
    if not isinstance(value, str):
        raise Mismatch
    result.data = value
    unread = len(data) - 2
    if not unread:
        return result
    if unread:
        raise Mismatch
    return result


def decode_url_source(data: Any) -> UrlSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "url":
        raise Mismatch
    result = new(UrlSource)
    value = data["url"]
    if not isinstance(value, str):
        raise Mismatch
    result.url = value
    unread = len(data) - 2
    if not unread:
        return result
    if unread:
        raise Mismatch
    return result


def decode_file_id_source(data: Any) -> FileIdSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file_id":
        raise Mismatch
    result = new(FileIdSource)
    value = data["file_id"]
    if not isinstance(value, str):
        raise Mismatch
    result.file_id = value
    result.issuer = None
    unread = len(data) - 2
    if not unread:
        return result
    if "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        result.issuer = value
    if unread:
        raise Mismatch
    return result


def decode_text_source(data: Any) -> TextSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    result = new(TextSource)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    result.text = value
    unread = len(data) - 2
    if not unread:
        return result
    if unread:
        raise Mismatch
    return result


def decode_citation(data: Any) -> Citation:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(Citation)
    result.url = None
    result.title = None
    result.cited_text = None
    result.start = None
    result.end = None
    result.provider_options = None
    unread = len(data) - 0
    if not unread:
        return result
    if "url" in data:
        unread -= 1
        value = data["url"]
        if not isinstance(value, str):
            raise Mismatch
        result.url = value
    if "title" in data:
        unread -= 1
        value = data["title"]
        if not isinstance(value, str):
            raise Mismatch
        result.title = value
    if "cited_text" in data:
        unread -= 1
        value = data["cited_text"]
        if not isinstance(value, str):
            raise Mismatch
        result.cited_text = value
    if "start" in data:
        unread -= 1
        value = data["start"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.start = int(value)
    if "end" in data:
        unread -= 1
        value = data["end"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.end = int(value)
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_cache_control(data: Any) -> CacheControl:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "ephemeral":
        raise Mismatch
    result = new(CacheControl)
    result.ttl = None
    unread = len(data) - 1
    if not unread:
        return result
    if "ttl" in data:
        unread -= 1
        value = data["ttl"]
        if value not in ("5m", "1h"):
            raise Mismatch
        result.ttl = value
    if unread:
        raise Mismatch
    return result


def decode_provider_options(data: Any) -> dict[str, dict[str, JsonValue]]:
    if not isinstance(data, dict):
        raise Mismatch
    result: dict[str, dict[str, JsonValue]] = {}
    for key, item in data.items():
        if not isinstance(key, str):
            raise Mismatch
        if not isinstance(item, dict):
            raise Mismatch
        result[key] = copy_any(item)
    return result


def decode_tool(data: Any) -> Any:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "function":
        return decode_function_tool(data)
    else:
        return decode_other_tool(data)


def decode_function_tool(data: Any) -> FunctionTool:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "function":
        raise Mismatch
    result = new(FunctionTool)
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    result.name = value
    result.description = None
    result.parameters = None
    result.strict = None
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 2
    if not unread:
        return result
    if "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
        result.description = value
    if "parameters" in data:
        unread -= 1
        value = data["parameters"]
        if not isinstance(value, dict):
            raise Mismatch
        result.parameters = copy_any(value)
    if "strict" in data:
        unread -= 1
        value = data["strict"]
        if not isinstance(value, bool):
            raise Mismatch
        result.strict = value
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_other_tool(data: Any) -> OtherTool:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(OtherTool)
    value = data["type"]
    if not (isinstance(value, str) and value not in ("function",)):
        raise Mismatch
    result.type_name = value
    result.data = {}
    result.cache_control = None
    result.provider_options = None
    unread = len(data) - 1
    if not unread:
        return result
    if "cache_control" in data:
        unread -= 1
        result.cache_control = decode_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    for key, item in data.items():
        if key not in ("type", "cache_control", "provider_options"):
            if not isinstance(key, str):
                raise Mismatch
            result.data[key] = copy_any(item)
    return result


def decode_settings(data: Any) -> Settings:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(Settings)
    result.model = None
    result.max_tokens = None
    result.temperature = None
    result.top_p = None
    result.stop = None
    result.tool_choice = None
    result.allowed_tools = None
    result.parallel_tool_calls = None
    result.response_format = None
    unread = len(data) - 0
    if not unread:
        return result
    if "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
        result.model = value
    if "max_tokens" in data:
        unread -= 1
        value = data["max_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.max_tokens = int(value)
    if "temperature" in data:
        unread -= 1
        value = data["temperature"]
        if not is_number(value):
            raise Mismatch
        result.temperature = value
    if "top_p" in data:
        unread -= 1
        value = data["top_p"]
        if not is_number(value):
            raise Mismatch
        result.top_p = value
    if "stop" in data:
        unread -= 1
        result.stop = decode_settings_stop(data["stop"])
    if "tool_choice" in data:
        unread -= 1
        result.tool_choice = decode_settings_tool_choice(data["tool_choice"])
    if "allowed_tools" in data:
        unread -= 1
        result.allowed_tools = decode_settings_allowed_tools(data["allowed_tools"])
    if "parallel_tool_calls" in data:
        unread -= 1
        value = data["parallel_tool_calls"]
        if not isinstance(value, bool):
            raise Mismatch
        result.parallel_tool_calls = value
    if "response_format" in data:
        unread -= 1
        result.response_format = decode_response_format(data["response_format"])
    if unread:
        raise Mismatch
    return result


def decode_named_tool(data: Any) -> NamedTool:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(NamedTool)
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    result.name = value
    unread = len(data) - 1
    if not unread:
        return result
    if unread:
        raise Mismatch
    return result


def decode_response_format(data: Any) -> ResponseFormat:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(ResponseFormat)
    value = data["type"]
    if value not in ("text", "json"):
        raise Mismatch
    result.type = value
    result.schema = None
    result.name = None
    result.description = None
    result.strict = None
    unread = len(data) - 1
    if not unread:
        return result
    if "schema" in data:
        unread -= 1
        value = data["schema"]
        if not isinstance(value, dict):
            raise Mismatch
        result.schema = copy_any(value)
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        result.name = value
    if "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
        result.description = value
    if "strict" in data:
        unread -= 1
        value = data["strict"]
        if not isinstance(value, bool):
            raise Mismatch
        result.strict = value
    if unread:
        raise Mismatch
    return result


def decode_response(data: Any) -> Response:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(Response)
    result.message = decode_assistant_message(data["message"])
    result.finish_reason = None
    result.usage = None
    result.model = None
    result.id = None
    result.provider_options = None
    unread = len(data) - 1
    if not unread:
        return result
    if "finish_reason" in data:
        unread -= 1
        value = data["finish_reason"]
        if not isinstance(value, str):
            raise Mismatch
        result.finish_reason = value
    if "usage" in data:
        unread -= 1
        result.usage = decode_usage(data["usage"])
    if "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
        result.model = value
    if "id" in data:
        unread -= 1
        value = data["id"]
        if not isinstance(value, str):
            raise Mismatch
        result.id = value
    if "provider_options" in data:
        unread -= 1
        result.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        raise Mismatch
    return result


def decode_usage(data: Any) -> Usage:
    if type(data) is not dict:
        data = as_dict(data)
    result = new(Usage)
    result.input_tokens = None
    result.output_tokens = None
    result.cache_read_tokens = None
    result.cache_write_tokens = None
    result.reasoning_tokens = None
    unread = len(data) - 0
    if not unread:
        return result
    if "input_tokens" in data:
        unread -= 1
        value = data["input_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.input_tokens = int(value)
    if "output_tokens" in data:
        unread -= 1
        value = data["output_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.output_tokens = int(value)
    if "cache_read_tokens" in data:
        unread -= 1
        value = data["cache_read_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.cache_read_tokens = int(value)
    if "cache_write_tokens" in data:
        unread -= 1
        value = data["cache_write_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.cache_write_tokens = int(value)
    if "reasoning_tokens" in data:
        unread -= 1
        value = data["reasoning_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        result.reasoning_tokens = int(value)
    if unread:
        raise Mismatch
    return result


def decode_message_list(data: Any) -> list[Message]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Message] = []
    for item in data:
        tag = item["role"] if type(item) is dict else as_dict(item)["role"]
        if tag == "system":
            result.append(decode_system_message(item))
        elif tag == "user":
            result.append(decode_user_message(item))
        elif tag == "assistant":
            result.append(decode_assistant_message(item))
        elif tag == "tool":
            result.append(decode_tool_message(item))
        else:
            raise Mismatch
    return result


def decode_system_content_list(data: Any) -> list[SystemContent]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[SystemContent] = []
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            result.append(decode_text_block(item))
        else:
            result.append(decode_other_block(item))
    return result


def decode_citation_list(data: Any) -> list[Citation]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Citation] = []
    for item in data:
        result.append(decode_citation(item))
    return result


def decode_user_content_list(data: Any) -> list[UserContent]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[UserContent] = []
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            result.append(decode_text_block(item))
        elif tag == "image":
            result.append(decode_image_block(item))
        elif tag == "file":
            result.append(decode_file_block(item))
        else:
            result.append(decode_other_block(item))
    return result


def decode_assistant_content_list(data: Any) -> list[AssistantContent]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[AssistantContent] = []
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            result.append(decode_text_block(item))
        elif tag == "tool_use":
            result.append(decode_tool_use_block(item))
        elif tag == "reasoning":
            result.append(decode_reasoning_block(item))
        elif tag == "image":
            result.append(decode_image_block(item))
        elif tag == "file":
            result.append(decode_file_block(item))
        elif tag == "refusal":
            result.append(decode_refusal_block(item))
        else:
            result.append(decode_other_block(item))
    return result


def decode_tool_result_block_list(data: Any) -> list[ToolResultBlock]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[ToolResultBlock] = []
    for item in data:
        result.append(decode_tool_result_block(item))
    return result


def decode_tool_result_block_content(data: Any) -> Any:
    if isinstance(data, str):
        return data
    elif isinstance(data, list):
        return decode_result_content_list(data)
    else:
        raise Mismatch


def decode_result_content_list(data: Any) -> list[ResultContent]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[ResultContent] = []
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            result.append(decode_text_block(item))
        elif tag == "image":
            result.append(decode_image_block(item))
        elif tag == "file":
            result.append(decode_file_block(item))
        else:
            result.append(decode_other_block(item))
    return result


def decode_tool_result_block_result(data: Any) -> Any:
    if isinstance(data, dict):
        return copy_any(data)
    elif isinstance(data, list):
        return copy_any(data)
    elif isinstance(data, str):
        return data
    elif is_number(data):
        return data
    elif isinstance(data, bool):
        return data
    else:
        raise Mismatch


def decode_tool_list(data: Any) -> list[Tool]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Tool] = []
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "function":
            result.append(decode_function_tool(item))
        else:
            result.append(decode_other_tool(item))
    return result


def decode_settings_stop(data: Any) -> list[str]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[str] = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


def decode_settings_tool_choice(data: Any) -> Any:
    if data in ("auto", "none", "required"):
        return data
    elif isinstance(data, dict):
        return decode_named_tool(data)
    else:
        raise Mismatch


def decode_settings_allowed_tools(data: Any) -> list[str]:
    if not isinstance(data, list):
        raise Mismatch
    result: list[str] = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


TABLE: dict[str, Callable[[Any], Any]] = {
    "Conversation": decode_conversation,
    "Message": decode_message,
    "SystemMessage": decode_system_message,
    "UserMessage": decode_user_message,
    "AssistantMessage": decode_assistant_message,
    "ToolMessage": decode_tool_message,
    "ContentBlock": decode_content_block,
    "SystemContent": decode_system_content,
    "UserContent": decode_user_content,
    "AssistantContent": decode_assistant_content,
    "ResultContent": decode_result_content,
    "TextBlock": decode_text_block,
    "ImageBlock": decode_image_block,
    "FileBlock": decode_file_block,
    "ReasoningBlock": decode_reasoning_block,
    "RefusalBlock": decode_refusal_block,
    "ToolUseBlock": decode_tool_use_block,
    "ToolResultBlock": decode_tool_result_block,
    "OtherBlock": decode_other_block,
    "Source": decode_source,
    "Base64Source": decode_base64_source,
    "UrlSource": decode_url_source,
    "FileIdSource": decode_file_id_source,
    "TextSource": decode_text_source,
    "Citation": decode_citation,
    "CacheControl": decode_cache_control,
    "ProviderOptions": decode_provider_options,
    "Tool": decode_tool,
    "FunctionTool": decode_function_tool,
    "OtherTool": decode_other_tool,
    "Settings": decode_settings,
    "NamedTool": decode_named_tool,
    "ResponseFormat": decode_response_format,
    "Response": decode_response,
    "Usage": decode_usage,
}
