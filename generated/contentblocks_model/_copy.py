# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 2c66d9efe44e3840563af1e06e07a85e979781703e16934282dc24c2b0a61e24
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds objects from objects, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._runtime import Mismatch, as_dict, copy_any, is_integer, is_number, is_stale, new
from .classes import (
    AssistantMessage,
    Base64Source,
    CacheControl,
    Citation,
    Conversation,
    FileBlock,
    FileIdSource,
    FunctionTool,
    ImageBlock,
    NamedTool,
    OtherBlock,
    OtherTool,
    ReasoningBlock,
    RefusalBlock,
    Response,
    ResponseFormat,
    Settings,
    SystemMessage,
    TextBlock,
    TextSource,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UrlSource,
    Usage,
    UserMessage,
)


def copy_conversation(data: Any) -> Conversation:
    if not issubclass(type(data), Conversation):
        raise Mismatch
    built = new(Conversation)
    built.messages = copy_message_list(data.messages)
    built.tools = None
    built.settings = None
    built.provider_options = None
    if data.tools is not None:
        built.tools = copy_tool_list(data.tools)
    if data.settings is not None:
        built.settings = copy_settings(data.settings)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_message(data: Any) -> Any:
    if isinstance(data, SystemMessage):
        return copy_system_message(data)
    if isinstance(data, UserMessage):
        return copy_user_message(data)
    if isinstance(data, AssistantMessage):
        return copy_assistant_message(data)
    if isinstance(data, ToolMessage):
        return copy_tool_message(data)
    raise Mismatch


def copy_system_message(data: Any) -> SystemMessage:
    if not issubclass(type(data), SystemMessage):
        raise Mismatch
    built = new(SystemMessage)
    built.content_blocks = copy_system_content_list(data.content_blocks)
    built.name = None
    built.provider_options = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_user_message(data: Any) -> UserMessage:
    if not issubclass(type(data), UserMessage):
        raise Mismatch
    built = new(UserMessage)
    built.content_blocks = copy_user_content_list(data.content_blocks)
    built.name = None
    built.provider_options = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_assistant_message(data: Any) -> AssistantMessage:
    if not issubclass(type(data), AssistantMessage):
        raise Mismatch
    built = new(AssistantMessage)
    built.content_blocks = copy_assistant_content_list(data.content_blocks)
    built.name = None
    built.provider_options = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_tool_message(data: Any) -> ToolMessage:
    if not issubclass(type(data), ToolMessage):
        raise Mismatch
    built = new(ToolMessage)
    built.content_blocks = copy_tool_result_block_list(data.content_blocks)
    built.name = None
    built.provider_options = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_content_block(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data)
    if isinstance(data, ImageBlock):
        return copy_image_block(data)
    if isinstance(data, FileBlock):
        return copy_file_block(data)
    if isinstance(data, ReasoningBlock):
        return copy_reasoning_block(data)
    if isinstance(data, RefusalBlock):
        return copy_refusal_block(data)
    if isinstance(data, ToolUseBlock):
        return copy_tool_use_block(data)
    if isinstance(data, ToolResultBlock):
        return copy_tool_result_block(data)
    return copy_other_block(data)


def copy_system_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data)
    return copy_other_block(data)


def copy_user_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data)
    if isinstance(data, ImageBlock):
        return copy_image_block(data)
    if isinstance(data, FileBlock):
        return copy_file_block(data)
    return copy_other_block(data)


def copy_assistant_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data)
    if isinstance(data, ToolUseBlock):
        return copy_tool_use_block(data)
    if isinstance(data, ReasoningBlock):
        return copy_reasoning_block(data)
    if isinstance(data, ImageBlock):
        return copy_image_block(data)
    if isinstance(data, FileBlock):
        return copy_file_block(data)
    if isinstance(data, RefusalBlock):
        return copy_refusal_block(data)
    return copy_other_block(data)


def copy_result_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data)
    if isinstance(data, ImageBlock):
        return copy_image_block(data)
    if isinstance(data, FileBlock):
        return copy_file_block(data)
    return copy_other_block(data)


def copy_text_block(data: Any) -> TextBlock:
    if not issubclass(type(data), TextBlock):
        raise Mismatch
    built = new(TextBlock)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.citations = None
    built.cache_control = None
    built.provider_options = None
    if data.citations is not None:
        built.citations = copy_citation_list(data.citations)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_image_block(data: Any) -> ImageBlock:
    if not issubclass(type(data), ImageBlock):
        raise Mismatch
    built = new(ImageBlock)
    built.source = copy_source(data.source)
    built.media_type = None
    built.detail = None
    built.cache_control = None
    built.provider_options = None
    if data.media_type is not None:
        value = data.media_type
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if data.detail is not None:
        value = data.detail
        if not isinstance(value, str):
            raise Mismatch
        built.detail = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_file_block(data: Any) -> FileBlock:
    if not issubclass(type(data), FileBlock):
        raise Mismatch
    built = new(FileBlock)
    built.source = copy_source(data.source)
    built.media_type = None
    built.filename = None
    built.cache_control = None
    built.provider_options = None
    if data.media_type is not None:
        value = data.media_type
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if data.filename is not None:
        value = data.filename
        if not isinstance(value, str):
            raise Mismatch
        built.filename = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_reasoning_block(data: Any) -> ReasoningBlock:
    if not issubclass(type(data), ReasoningBlock):
        raise Mismatch
    built = new(ReasoningBlock)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.signature = None
    built.issuer = None
    built.redacted = None
    built.cache_control = None
    built.provider_options = None
    if data.signature is not None:
        value = data.signature
        if not isinstance(value, str):
            raise Mismatch
        built.signature = value
    if data.issuer is not None:
        value = data.issuer
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if data.redacted is not None:
        value = data.redacted
        if not isinstance(value, bool):
            raise Mismatch
        built.redacted = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_refusal_block(data: Any) -> RefusalBlock:
    if not issubclass(type(data), RefusalBlock):
        raise Mismatch
    built = new(RefusalBlock)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.cache_control = None
    built.provider_options = None
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_tool_use_block(data: Any) -> ToolUseBlock:
    if not issubclass(type(data), ToolUseBlock):
        raise Mismatch
    built = new(ToolUseBlock)
    value = data.id
    if not isinstance(value, str):
        raise Mismatch
    built.id = value
    value = data.name
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.arguments = copy_any(data.arguments)
    built.raw_arguments = None
    built.cache_control = None
    built.provider_options = None
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        value = data.raw_arguments
        if not isinstance(value, str):
            raise Mismatch
        built.raw_arguments = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_tool_result_block(data: Any) -> ToolResultBlock:
    if not issubclass(type(data), ToolResultBlock):
        raise Mismatch
    built = new(ToolResultBlock)
    value = data.tool_use_id
    if not isinstance(value, str):
        raise Mismatch
    built.tool_use_id = value
    value = data.content
    built.content = value if isinstance(value, str) else copy_tool_result_block_content(value)
    built.tool_name = None
    built.result = None
    built.is_error = None
    built.cache_control = None
    built.provider_options = None
    if data.tool_name is not None:
        value = data.tool_name
        if not isinstance(value, str):
            raise Mismatch
        built.tool_name = value
    if data.result is not None:
        value = data.result
        built.result = value if isinstance(value, str) else copy_tool_result_block_result(value)
    if data.is_error is not None:
        value = data.is_error
        if not isinstance(value, bool):
            raise Mismatch
        built.is_error = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_other_block(data: Any) -> OtherBlock:
    if not issubclass(type(data), OtherBlock):
        raise Mismatch
    built = new(OtherBlock)
    value = data.type_name
    if not (
        isinstance(value, str)
        and value
        not in ("text", "image", "file", "reasoning", "refusal", "tool_use", "tool_result")
    ):
        raise Mismatch
    built.type_name = value
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    for key, item in as_dict(data.data).items():
        if not isinstance(key, str) or key in ("type", "cache_control", "provider_options"):
            raise Mismatch
        built.data[key] = copy_any(item)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_source(data: Any) -> Any:
    if isinstance(data, Base64Source):
        return copy_base64_source(data)
    if isinstance(data, UrlSource):
        return copy_url_source(data)
    if isinstance(data, FileIdSource):
        return copy_file_id_source(data)
    if isinstance(data, TextSource):
        return copy_text_source(data)
    raise Mismatch


def copy_base64_source(data: Any) -> Base64Source:
    if not issubclass(type(data), Base64Source):
        raise Mismatch
    built = new(Base64Source)
    value = data.data
    if not isinstance(value, str):
        raise Mismatch
    built.data = value
    return built


def copy_url_source(data: Any) -> UrlSource:
    if not issubclass(type(data), UrlSource):
        raise Mismatch
    built = new(UrlSource)
    value = data.url
    if not isinstance(value, str):
        raise Mismatch
    built.url = value
    return built


def copy_file_id_source(data: Any) -> FileIdSource:
    if not issubclass(type(data), FileIdSource):
        raise Mismatch
    built = new(FileIdSource)
    value = data.file_id
    if not isinstance(value, str):
        raise Mismatch
    built.file_id = value
    built.issuer = None
    if data.issuer is not None:
        value = data.issuer
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    return built


def copy_text_source(data: Any) -> TextSource:
    if not issubclass(type(data), TextSource):
        raise Mismatch
    built = new(TextSource)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    return built


def copy_citation(data: Any) -> Citation:
    if not issubclass(type(data), Citation):
        raise Mismatch
    built = new(Citation)
    built.url = None
    built.title = None
    built.cited_text = None
    built.start = None
    built.end = None
    built.provider_options = None
    if data.url is not None:
        value = data.url
        if not isinstance(value, str):
            raise Mismatch
        built.url = value
    if data.title is not None:
        value = data.title
        if not isinstance(value, str):
            raise Mismatch
        built.title = value
    if data.cited_text is not None:
        value = data.cited_text
        if not isinstance(value, str):
            raise Mismatch
        built.cited_text = value
    if data.start is not None:
        value = data.start
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.start = int(value)
    if data.end is not None:
        value = data.end
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.end = int(value)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_cache_control(data: Any) -> CacheControl:
    if not issubclass(type(data), CacheControl):
        raise Mismatch
    built = new(CacheControl)
    built.ttl = None
    if data.ttl is not None:
        value = data.ttl
        if value not in ("5m", "1h"):
            raise Mismatch
        built.ttl = value
    return built


def copy_provider_options(data: Any) -> Any:
    if not isinstance(data, dict):
        raise Mismatch
    result: Any = {}
    for key, item in data.items():
        if not isinstance(key, str):
            raise Mismatch
        if not isinstance(item, dict):
            raise Mismatch
        result[key] = copy_any(item)
    return result


def copy_tool(data: Any) -> Any:
    if isinstance(data, FunctionTool):
        return copy_function_tool(data)
    return copy_other_tool(data)


def copy_function_tool(data: Any) -> FunctionTool:
    if not issubclass(type(data), FunctionTool):
        raise Mismatch
    built = new(FunctionTool)
    value = data.name
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.description = None
    built.parameters = None
    built.strict = None
    built.cache_control = None
    built.provider_options = None
    if data.description is not None:
        value = data.description
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if data.parameters is not None:
        value = data.parameters
        if not isinstance(value, dict):
            raise Mismatch
        built.parameters = copy_any(value)
    if data.strict is not None:
        value = data.strict
        if not isinstance(value, bool):
            raise Mismatch
        built.strict = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_other_tool(data: Any) -> OtherTool:
    if not issubclass(type(data), OtherTool):
        raise Mismatch
    built = new(OtherTool)
    value = data.type_name
    if not (isinstance(value, str) and value not in ("function",)):
        raise Mismatch
    built.type_name = value
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    for key, item in as_dict(data.data).items():
        if not isinstance(key, str) or key in ("type", "cache_control", "provider_options"):
            raise Mismatch
        built.data[key] = copy_any(item)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_settings(data: Any) -> Settings:
    if not issubclass(type(data), Settings):
        raise Mismatch
    built = new(Settings)
    built.model = None
    built.max_tokens = None
    built.temperature = None
    built.top_p = None
    built.stop = None
    built.tool_choice = None
    built.allowed_tools = None
    built.parallel_tool_calls = None
    built.response_format = None
    if data.model is not None:
        value = data.model
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if data.max_tokens is not None:
        value = data.max_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.max_tokens = int(value)
    if data.temperature is not None:
        value = data.temperature
        if not is_number(value):
            raise Mismatch
        built.temperature = value
    if data.top_p is not None:
        value = data.top_p
        if not is_number(value):
            raise Mismatch
        built.top_p = value
    if data.stop is not None:
        built.stop = copy_settings_stop(data.stop)
    if data.tool_choice is not None:
        built.tool_choice = copy_settings_tool_choice(data.tool_choice)
    if data.allowed_tools is not None:
        built.allowed_tools = copy_settings_allowed_tools(data.allowed_tools)
    if data.parallel_tool_calls is not None:
        value = data.parallel_tool_calls
        if not isinstance(value, bool):
            raise Mismatch
        built.parallel_tool_calls = value
    if data.response_format is not None:
        built.response_format = copy_response_format(data.response_format)
    return built


def copy_named_tool(data: Any) -> NamedTool:
    if not issubclass(type(data), NamedTool):
        raise Mismatch
    built = new(NamedTool)
    value = data.name
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    return built


def copy_response_format(data: Any) -> ResponseFormat:
    if not issubclass(type(data), ResponseFormat):
        raise Mismatch
    built = new(ResponseFormat)
    value = data.type
    if value not in ("text", "json"):
        raise Mismatch
    built.type = value
    built.schema = None
    built.name = None
    built.description = None
    built.strict = None
    if data.schema is not None:
        value = data.schema
        if not isinstance(value, dict):
            raise Mismatch
        built.schema = copy_any(value)
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.description is not None:
        value = data.description
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if data.strict is not None:
        value = data.strict
        if not isinstance(value, bool):
            raise Mismatch
        built.strict = value
    return built


def copy_response(data: Any) -> Response:
    if not issubclass(type(data), Response):
        raise Mismatch
    built = new(Response)
    built.message = copy_assistant_message(data.message)
    built.finish_reason = None
    built.usage = None
    built.model = None
    built.id = None
    built.provider_options = None
    if data.finish_reason is not None:
        value = data.finish_reason
        if not isinstance(value, str):
            raise Mismatch
        built.finish_reason = value
    if data.usage is not None:
        built.usage = copy_usage(data.usage)
    if data.model is not None:
        value = data.model
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if data.id is not None:
        value = data.id
        if not isinstance(value, str):
            raise Mismatch
        built.id = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options)
    return built


def copy_usage(data: Any) -> Usage:
    if not issubclass(type(data), Usage):
        raise Mismatch
    built = new(Usage)
    built.input_tokens = None
    built.output_tokens = None
    built.cache_read_tokens = None
    built.cache_write_tokens = None
    built.reasoning_tokens = None
    if data.input_tokens is not None:
        value = data.input_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.input_tokens = int(value)
    if data.output_tokens is not None:
        value = data.output_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.output_tokens = int(value)
    if data.cache_read_tokens is not None:
        value = data.cache_read_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.cache_read_tokens = int(value)
    if data.cache_write_tokens is not None:
        value = data.cache_write_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.cache_write_tokens = int(value)
    if data.reasoning_tokens is not None:
        value = data.reasoning_tokens
        if not (is_integer(value) and value >= 0):
            raise Mismatch
        built.reasoning_tokens = int(value)
    return built


def copy_message_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is SystemMessage:
            if item.name is None and item.provider_options is None:
                built = new(SystemMessage)
                built.content_blocks = copy_system_content_list(item.content_blocks)
                built.name = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_system_message(item))
        elif kind is UserMessage:
            if item.name is None and item.provider_options is None:
                built = new(UserMessage)
                built.content_blocks = copy_user_content_list(item.content_blocks)
                built.name = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_user_message(item))
        elif kind is AssistantMessage:
            if item.name is None and item.provider_options is None:
                built = new(AssistantMessage)
                built.content_blocks = copy_assistant_content_list(item.content_blocks)
                built.name = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_assistant_message(item))
        elif kind is ToolMessage:
            if item.name is None and item.provider_options is None:
                built = new(ToolMessage)
                built.content_blocks = copy_tool_result_block_list(item.content_blocks)
                built.name = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_tool_message(item))
        else:
            result.append(copy_message(item))
    return result


def copy_system_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_text_block(item))
        else:
            result.append(copy_system_content(item))
    return result


def copy_citation_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        result.append(copy_citation(item))
    return result


def copy_user_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_text_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_file_block(item))
        else:
            result.append(copy_user_content(item))
    return result


def copy_assistant_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_text_block(item))
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ToolUseBlock)
                value = item.id
                if not isinstance(value, str):
                    raise Mismatch
                built.id = value
                value = item.name
                if not isinstance(value, str):
                    raise Mismatch
                built.name = value
                built.arguments = copy_any(item.arguments)
                built.raw_arguments = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_tool_use_block(item))
        elif kind is ReasoningBlock:
            if (
                item.signature is None
                and item.issuer is None
                and item.redacted is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ReasoningBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.signature = None
                built.issuer = None
                built.redacted = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_reasoning_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_file_block(item))
        elif kind is RefusalBlock:
            if item.cache_control is None and item.provider_options is None:
                built = new(RefusalBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_refusal_block(item))
        else:
            result.append(copy_assistant_content(item))
    return result


def copy_tool_result_block_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is ToolResultBlock:
            if (
                item.tool_name is None
                and item.result is None
                and item.is_error is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ToolResultBlock)
                value = item.tool_use_id
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item.content
                built.content = (
                    value if isinstance(value, str) else copy_tool_result_block_content(value)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_tool_result_block(item))
        else:
            result.append(copy_tool_result_block(item))
    return result


def copy_tool_result_block_content(data: Any) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return copy_result_content_list(data)
    raise Mismatch


def copy_result_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_text_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_file_block(item))
        else:
            result.append(copy_result_content(item))
    return result


def copy_tool_result_block_result(data: Any) -> Any:
    if isinstance(data, dict):
        return copy_any(data)
    if isinstance(data, list):
        return copy_any(data)
    if isinstance(data, str):
        return data
    if is_number(data):
        return data
    if isinstance(data, bool):
        return data
    raise Mismatch


def copy_tool_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    built: Any
    for item in data:
        kind = type(item)
        if kind is FunctionTool:
            if (
                item.description is None
                and item.parameters is None
                and item.strict is None
                and item.cache_control is None
                and item.provider_options is None
            ):
                built = new(FunctionTool)
                value = item.name
                if not isinstance(value, str):
                    raise Mismatch
                built.name = value
                built.description = None
                built.parameters = None
                built.strict = None
                built.cache_control = None
                built.provider_options = None
                result.append(built)
            else:
                result.append(copy_function_tool(item))
        else:
            result.append(copy_tool(item))
    return result


def copy_settings_stop(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


def copy_settings_tool_choice(data: Any) -> Any:
    if data in ("auto", "none", "required"):
        return data
    if isinstance(data, NamedTool):
        return copy_named_tool(data)
    raise Mismatch


def copy_settings_allowed_tools(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


TABLE: dict[str, Callable[[Any], Any]] = {
    "Conversation": copy_conversation,
    "Message": copy_message,
    "SystemMessage": copy_system_message,
    "UserMessage": copy_user_message,
    "AssistantMessage": copy_assistant_message,
    "ToolMessage": copy_tool_message,
    "ContentBlock": copy_content_block,
    "SystemContent": copy_system_content,
    "UserContent": copy_user_content,
    "AssistantContent": copy_assistant_content,
    "ResultContent": copy_result_content,
    "TextBlock": copy_text_block,
    "ImageBlock": copy_image_block,
    "FileBlock": copy_file_block,
    "ReasoningBlock": copy_reasoning_block,
    "RefusalBlock": copy_refusal_block,
    "ToolUseBlock": copy_tool_use_block,
    "ToolResultBlock": copy_tool_result_block,
    "OtherBlock": copy_other_block,
    "Source": copy_source,
    "Base64Source": copy_base64_source,
    "UrlSource": copy_url_source,
    "FileIdSource": copy_file_id_source,
    "TextSource": copy_text_source,
    "Citation": copy_citation,
    "CacheControl": copy_cache_control,
    "ProviderOptions": copy_provider_options,
    "Tool": copy_tool,
    "FunctionTool": copy_function_tool,
    "OtherTool": copy_other_tool,
    "Settings": copy_settings,
    "NamedTool": copy_named_tool,
    "ResponseFormat": copy_response_format,
    "Response": copy_response,
    "Usage": copy_usage,
}
