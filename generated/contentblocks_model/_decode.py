# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 9f73573381c73b69eda271b266ed12a7288206be342658ffcbe46fc08685c7c3
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds objects from plain data, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._portable import restored
from ._runtime import (
    JsonValue,
    Mismatch,
    as_dict,
    copy_any,
    is_integer,
    is_number,
    new,
    respelled,
    unknown_keys,
)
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
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(Conversation)
    built.messages = decode_message_list(data["messages"])
    built.tools = None
    built.settings = None
    built.provider_options = None
    built._added = None
    if unread and "tools" in data:
        unread -= 1
        built.tools = decode_tool_list(data["tools"])
    if unread and "settings" in data:
        unread -= 1
        built.settings = decode_settings(data["settings"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in data:
            unread -= 1
            value = data["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread and "$schema" in data:
            unread -= 1
            value = data["$schema"]
            if not isinstance(value, str):
                raise Mismatch
            added["schema"] = value
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_message(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["role"]
    if tag == "system":
        return decode_system_message(data)
    if tag == "user":
        return decode_user_message(data)
    if tag == "assistant":
        return decode_assistant_message(data)
    if tag == "tool":
        return decode_tool_message(data)
    raise Mismatch


def decode_system_message(data: Any) -> SystemMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "system":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(SystemMessage)
    built.content_blocks = decode_system_content_list(data["content_blocks"])
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in data:
            unread -= 1
            value = data["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_user_message(data: Any) -> UserMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "user":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(UserMessage)
    built.content_blocks = decode_user_content_list(data["content_blocks"])
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in data:
            unread -= 1
            value = data["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_assistant_message(data: Any) -> AssistantMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "assistant":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(AssistantMessage)
    built.content_blocks = decode_assistant_content_list(data["content_blocks"])
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in data:
            unread -= 1
            value = data["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_tool_message(data: Any) -> ToolMessage:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "tool":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(ToolMessage)
    built.content_blocks = decode_tool_result_block_list(data["content_blocks"])
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in data:
            unread -= 1
            value = data["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_content_block(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        return decode_text_block(data)
    if tag == "image":
        return decode_image_block(data)
    if tag == "file":
        return decode_file_block(data)
    if tag == "reasoning":
        return decode_reasoning_block(data)
    if tag == "refusal":
        return decode_refusal_block(data)
    if tag == "tool_use":
        return decode_tool_use_block(data)
    if tag == "tool_result":
        return decode_tool_result_block(data)
    return decode_other_block(data)


def decode_system_content(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        return decode_text_block(data)
    return decode_other_block(data)


def decode_user_content(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        return decode_text_block(data)
    if tag == "image":
        return decode_image_block(data)
    if tag == "file":
        return decode_file_block(data)
    return decode_other_block(data)


def decode_assistant_content(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        return decode_text_block(data)
    if tag == "tool_use":
        return decode_tool_use_block(data)
    if tag == "reasoning":
        return decode_reasoning_block(data)
    if tag == "image":
        return decode_image_block(data)
    if tag == "file":
        return decode_file_block(data)
    if tag == "refusal":
        return decode_refusal_block(data)
    return decode_other_block(data)


def decode_result_content(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        return decode_text_block(data)
    if tag == "image":
        return decode_image_block(data)
    if tag == "file":
        return decode_file_block(data)
    return decode_other_block(data)


def decode_text_block(data: Any) -> TextBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(TextBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.citations = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "citations" in data:
        unread -= 1
        built.citations = decode_citation_list(data["citations"])
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_image_block(data: Any) -> ImageBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "image":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(ImageBlock)
    built.source = decode_source(data["source"])
    built.media_type = None
    built.detail = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if unread and "detail" in data:
        unread -= 1
        value = data["detail"]
        if not isinstance(value, str):
            raise Mismatch
        built.detail = value
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "source",
                    "media_type",
                    "detail",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_file_block(data: Any) -> FileBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(FileBlock)
    built.source = decode_source(data["source"])
    built.media_type = None
    built.filename = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if unread and "filename" in data:
        unread -= 1
        value = data["filename"]
        if not isinstance(value, str):
            raise Mismatch
        built.filename = value
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "source",
                    "media_type",
                    "filename",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_reasoning_block(data: Any) -> ReasoningBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "reasoning":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(ReasoningBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.signature = None
    built.issuer = None
    built.redacted = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "signature" in data:
        unread -= 1
        value = data["signature"]
        if not isinstance(value, str):
            raise Mismatch
        built.signature = value
    if unread and "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if unread and "redacted" in data:
        unread -= 1
        value = data["redacted"]
        if type(value) is not bool:
            raise Mismatch
        built.redacted = value
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "text",
                    "signature",
                    "issuer",
                    "redacted",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_refusal_block(data: Any) -> RefusalBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "refusal":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(RefusalBlock)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data, ("type", "text", "cache_control", "provider_options", "metadata"), "$exact"
            )
        built._added = added or None
    return built


def decode_tool_use_block(data: Any) -> ToolUseBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_use":
        raise Mismatch
    unread = len(data) - 4
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 4
    built = new(ToolUseBlock)
    value = data["id"]
    if not isinstance(value, str):
        raise Mismatch
    built.id = value
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.arguments = copy_any(data["arguments"])
    built.raw_arguments = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "raw_arguments" in data:
        unread -= 1
        value = data["raw_arguments"]
        if not isinstance(value, str):
            raise Mismatch
        built.raw_arguments = value
        built.arguments = respelled(built.arguments, built.raw_arguments)
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "id",
                    "name",
                    "arguments",
                    "raw_arguments",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_tool_result_block(data: Any) -> ToolResultBlock:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_result":
        raise Mismatch
    unread = len(data) - 3
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 3
    built = new(ToolResultBlock)
    value = data["tool_use_id"]
    if not isinstance(value, str):
        raise Mismatch
    built.tool_use_id = value
    value = data["content"]
    built.content = value if isinstance(value, str) else decode_tool_result_block_content(value)
    built.tool_name = None
    built.result = None
    built.is_error = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "tool_name" in data:
        unread -= 1
        value = data["tool_name"]
        if not isinstance(value, str):
            raise Mismatch
        built.tool_name = value
    if unread and "result" in data:
        unread -= 1
        value = data["result"]
        built.result = value if isinstance(value, str) else decode_tool_result_block_result(value)
    if unread and "is_error" in data:
        unread -= 1
        value = data["is_error"]
        if type(value) is not bool:
            raise Mismatch
        built.is_error = value
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in data:
            unread -= 1
            value = data["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "tool_use_id",
                    "content",
                    "tool_name",
                    "result",
                    "is_error",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_other_block(data: Any) -> OtherBlock:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(OtherBlock)
    value = data["type"]
    if not isinstance(value, str) or value in (
        "text",
        "image",
        "file",
        "reasoning",
        "refusal",
        "tool_use",
        "tool_result",
    ):
        raise Mismatch
    built.type_name = value
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    built._added = None
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread and "app:metadata" in data:
            unread -= 1
            added["metadata"] = copy_any(data["app:metadata"])
        built._added = added or None
    if unread:
        for key, item in data.items():
            if key not in ("type", "cache_control", "provider_options", "app:metadata"):
                if not isinstance(key, str):
                    raise Mismatch
                built.data[key] = copy_any(item)
    return built


def decode_source(data: Any) -> Any:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "base64":
        return decode_base64_source(data)
    if tag == "url":
        return decode_url_source(data)
    if tag == "file_id":
        return decode_file_id_source(data)
    if tag == "text":
        return decode_text_source(data)
    raise Mismatch


def decode_base64_source(data: Any) -> Base64Source:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "base64":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(Base64Source)
    value = data["data"]
    if not isinstance(value, str):
        raise Mismatch
    built.data = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("type", "data"), "$exact")
        built._added = added or None
    return built


def decode_url_source(data: Any) -> UrlSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "url":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(UrlSource)
    value = data["url"]
    if not isinstance(value, str):
        raise Mismatch
    built.url = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("type", "url"), "$exact")
        built._added = added or None
    return built


def decode_file_id_source(data: Any) -> FileIdSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file_id":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(FileIdSource)
    value = data["file_id"]
    if not isinstance(value, str):
        raise Mismatch
    built.file_id = value
    built.issuer = None
    built._added = None
    if unread and "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("type", "file_id", "issuer"), "$exact")
        built._added = added or None
    return built


def decode_text_source(data: Any) -> TextSource:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(TextSource)
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("type", "text"), "$exact")
        built._added = added or None
    return built


def decode_citation(data: Any) -> Citation:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 0
    built = new(Citation)
    built.url = None
    built.title = None
    built.cited_text = None
    built.start = None
    built.end = None
    built.provider_options = None
    built._added = None
    if unread and "url" in data:
        unread -= 1
        value = data["url"]
        if not isinstance(value, str):
            raise Mismatch
        built.url = value
    if unread and "title" in data:
        unread -= 1
        value = data["title"]
        if not isinstance(value, str):
            raise Mismatch
        built.title = value
    if unread and "cited_text" in data:
        unread -= 1
        value = data["cited_text"]
        if not isinstance(value, str):
            raise Mismatch
        built.cited_text = value
    if unread and "start" in data:
        unread -= 1
        value = data["start"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.start = int(value)
    if unread and "end" in data:
        unread -= 1
        value = data["end"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.end = int(value)
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data, ("url", "title", "cited_text", "start", "end", "provider_options"), "$exact"
            )
        built._added = added or None
    return built


def decode_cache_control(data: Any) -> CacheControl:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "ephemeral":
        raise Mismatch
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(CacheControl)
    built.ttl = None
    built._added = None
    if unread and "ttl" in data:
        unread -= 1
        value = data["ttl"]
        if value not in ("5m", "1h"):
            raise Mismatch
        built.ttl = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("type", "ttl"), "$exact")
        built._added = added or None
    return built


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
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "function":
        return decode_function_tool(data)
    return decode_other_tool(data)


def decode_function_tool(data: Any) -> FunctionTool:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "function":
        raise Mismatch
    unread = len(data) - 2
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 2
    built = new(FunctionTool)
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.description = None
    built.parameters = None
    built.strict = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if unread and "parameters" in data:
        unread -= 1
        value = data["parameters"]
        if not isinstance(value, dict):
            raise Mismatch
        built.parameters = copy_any(value)
    if unread and "strict" in data:
        unread -= 1
        value = data["strict"]
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "type",
                    "name",
                    "description",
                    "parameters",
                    "strict",
                    "cache_control",
                    "provider_options",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_other_tool(data: Any) -> OtherTool:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(OtherTool)
    value = data["type"]
    if not isinstance(value, str) or value in ("function",):
        raise Mismatch
    built.type_name = value
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    built._added = None
    if unread and "cache_control" in data:
        unread -= 1
        built.cache_control = decode_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        for key, item in data.items():
            if key not in ("type", "cache_control", "provider_options"):
                if not isinstance(key, str):
                    raise Mismatch
                built.data[key] = copy_any(item)
    return built


def decode_settings(data: Any) -> Settings:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 0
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
    built.reasoning_effort = None
    built.reasoning_budget = None
    built.stream = None
    built.store = None
    built.seed = None
    built.top_k = None
    built.frequency_penalty = None
    built.presence_penalty = None
    built.user = None
    built._added = None
    if unread and "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if unread and "max_tokens" in data:
        unread -= 1
        value = data["max_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.max_tokens = int(value)
    if unread and "temperature" in data:
        unread -= 1
        value = data["temperature"]
        if not is_number(value):
            raise Mismatch
        built.temperature = value
    if unread and "top_p" in data:
        unread -= 1
        value = data["top_p"]
        if not is_number(value):
            raise Mismatch
        built.top_p = value
    if unread and "stop" in data:
        unread -= 1
        built.stop = decode_settings_stop(data["stop"])
    if unread and "tool_choice" in data:
        unread -= 1
        built.tool_choice = decode_settings_tool_choice(data["tool_choice"])
    if unread and "allowed_tools" in data:
        unread -= 1
        built.allowed_tools = decode_settings_allowed_tools(data["allowed_tools"])
    if unread and "parallel_tool_calls" in data:
        unread -= 1
        value = data["parallel_tool_calls"]
        if type(value) is not bool:
            raise Mismatch
        built.parallel_tool_calls = value
    if unread and "response_format" in data:
        unread -= 1
        built.response_format = decode_response_format(data["response_format"])
    if unread and "reasoning_effort" in data:
        unread -= 1
        value = data["reasoning_effort"]
        if value not in ("none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"):
            raise Mismatch
        built.reasoning_effort = value
    if unread and "reasoning_budget" in data:
        unread -= 1
        value = data["reasoning_budget"]
        if not is_integer(value) or value < 1:
            raise Mismatch
        built.reasoning_budget = int(value)
    if unread and "stream" in data:
        unread -= 1
        value = data["stream"]
        if type(value) is not bool:
            raise Mismatch
        built.stream = value
    if unread and "store" in data:
        unread -= 1
        value = data["store"]
        if type(value) is not bool:
            raise Mismatch
        built.store = value
    if unread and "seed" in data:
        unread -= 1
        value = data["seed"]
        if not is_integer(value):
            raise Mismatch
        built.seed = int(value)
    if unread and "top_k" in data:
        unread -= 1
        value = data["top_k"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.top_k = int(value)
    if unread and "frequency_penalty" in data:
        unread -= 1
        value = data["frequency_penalty"]
        if not is_number(value):
            raise Mismatch
        built.frequency_penalty = value
    if unread and "presence_penalty" in data:
        unread -= 1
        value = data["presence_penalty"]
        if not is_number(value):
            raise Mismatch
        built.presence_penalty = value
    if unread and "user" in data:
        unread -= 1
        value = data["user"]
        if not isinstance(value, str):
            raise Mismatch
        built.user = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "model",
                    "max_tokens",
                    "temperature",
                    "top_p",
                    "stop",
                    "tool_choice",
                    "allowed_tools",
                    "parallel_tool_calls",
                    "response_format",
                    "reasoning_effort",
                    "reasoning_budget",
                    "stream",
                    "store",
                    "seed",
                    "top_k",
                    "frequency_penalty",
                    "presence_penalty",
                    "user",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_named_tool(data: Any) -> NamedTool:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(NamedTool)
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(data, ("name",), "$exact")
        built._added = added or None
    return built


def decode_response_format(data: Any) -> ResponseFormat:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(ResponseFormat)
    value = data["type"]
    if value not in ("text", "json"):
        raise Mismatch
    built.type = value
    built.schema = None
    built.name = None
    built.description = None
    built.strict = None
    built._added = None
    if unread and "schema" in data:
        unread -= 1
        value = data["schema"]
        if not isinstance(value, dict):
            raise Mismatch
        built.schema = copy_any(value)
    if unread and "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if unread and "strict" in data:
        unread -= 1
        value = data["strict"]
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data, ("type", "schema", "name", "description", "strict"), "$exact"
            )
        built._added = added or None
    return built


def decode_response(data: Any) -> Response:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 1
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 1
    built = new(Response)
    built.message = decode_assistant_message(data["message"])
    built.finish_reason = None
    built.usage = None
    built.model = None
    built.id = None
    built.provider_options = None
    built._added = None
    if unread and "finish_reason" in data:
        unread -= 1
        value = data["finish_reason"]
        if not isinstance(value, str):
            raise Mismatch
        built.finish_reason = value
    if unread and "usage" in data:
        unread -= 1
        built.usage = decode_usage(data["usage"])
    if unread and "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if unread and "id" in data:
        unread -= 1
        value = data["id"]
        if not isinstance(value, str):
            raise Mismatch
        built.id = value
    if unread and "provider_options" in data:
        unread -= 1
        built.provider_options = decode_provider_options(data["provider_options"])
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                ("message", "finish_reason", "usage", "model", "id", "provider_options"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_usage(data: Any) -> Usage:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "$exact" in data:
        data = restored(data, "$exact")
        unread = len(data) - 0
    built = new(Usage)
    built.input_tokens = None
    built.output_tokens = None
    built.cache_read_tokens = None
    built.cache_write_tokens = None
    built.reasoning_tokens = None
    built._added = None
    if unread and "input_tokens" in data:
        unread -= 1
        value = data["input_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.input_tokens = int(value)
    if unread and "output_tokens" in data:
        unread -= 1
        value = data["output_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.output_tokens = int(value)
    if unread and "cache_read_tokens" in data:
        unread -= 1
        value = data["cache_read_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_read_tokens = int(value)
    if unread and "cache_write_tokens" in data:
        unread -= 1
        value = data["cache_write_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_write_tokens = int(value)
    if unread and "reasoning_tokens" in data:
        unread -= 1
        value = data["reasoning_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.reasoning_tokens = int(value)
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                data,
                (
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "reasoning_tokens",
                ),
                "$exact",
            )
        built._added = added or None
    return built


def decode_message_list(data: Any) -> list[Message]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    result: list[Message] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["role"]
        if tag == "system":
            if len(item) == 2:
                built = new(SystemMessage)
                built.content_blocks = decode_system_content_list(item["content_blocks"])
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_system_message(item))
        elif tag == "user":
            if len(item) == 2:
                built = new(UserMessage)
                built.content_blocks = decode_user_content_list(item["content_blocks"])
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_user_message(item))
        elif tag == "assistant":
            if len(item) == 2:
                built = new(AssistantMessage)
                built.content_blocks = decode_assistant_content_list(item["content_blocks"])
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_assistant_message(item))
        elif tag == "tool":
            if len(item) == 2:
                built = new(ToolMessage)
                built.content_blocks = decode_tool_result_block_list(item["content_blocks"])
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_tool_message(item))
        else:
            result.append(decode_message(item))
    return result


def decode_system_content_list(data: Any) -> list[SystemContent]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    result: list[SystemContent] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_text_block(item))
        else:
            result.append(decode_system_content(item))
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
    built: Any
    tag: str
    result: list[UserContent] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_text_block(item))
        elif tag == "image":
            if len(item) == 2:
                built = new(ImageBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_image_block(item))
        elif tag == "file":
            if len(item) == 2:
                built = new(FileBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_file_block(item))
        else:
            result.append(decode_user_content(item))
    return result


def decode_assistant_content_list(data: Any) -> list[AssistantContent]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    result: list[AssistantContent] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_text_block(item))
        elif tag == "tool_use":
            if len(item) == 4:
                built = new(ToolUseBlock)
                value = item["id"]
                if not isinstance(value, str):
                    raise Mismatch
                built.id = value
                value = item["name"]
                if not isinstance(value, str):
                    raise Mismatch
                built.name = value
                built.arguments = copy_any(item["arguments"])
                built.raw_arguments = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_tool_use_block(item))
        elif tag == "reasoning":
            if len(item) == 2:
                built = new(ReasoningBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.signature = None
                built.issuer = None
                built.redacted = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_reasoning_block(item))
        elif tag == "image":
            if len(item) == 2:
                built = new(ImageBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_image_block(item))
        elif tag == "file":
            if len(item) == 2:
                built = new(FileBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_file_block(item))
        elif tag == "refusal":
            if len(item) == 2:
                built = new(RefusalBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_refusal_block(item))
        else:
            result.append(decode_assistant_content(item))
    return result


def decode_tool_result_block_list(data: Any) -> list[ToolResultBlock]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    if len(data) == 1:  # Appending would set aside room for four.
        item = data[0]
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "tool_result":
            if len(item) == 3:
                built = new(ToolResultBlock)
                value = item["tool_use_id"]
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item["content"]
                built.content = (
                    value if isinstance(value, str) else decode_tool_result_block_content(value)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                return [built]
            else:
                return [decode_tool_result_block(item)]
        else:
            return [decode_tool_result_block(item)]
    result: list[ToolResultBlock] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "tool_result":
            if len(item) == 3:
                built = new(ToolResultBlock)
                value = item["tool_use_id"]
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item["content"]
                built.content = (
                    value if isinstance(value, str) else decode_tool_result_block_content(value)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_tool_result_block(item))
        else:
            result.append(decode_tool_result_block(item))
    return result


def decode_tool_result_block_content(data: Any) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return decode_result_content_list(data)
    raise Mismatch


def decode_result_content_list(data: Any) -> list[ResultContent]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    result: list[ResultContent] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_text_block(item))
        elif tag == "image":
            if len(item) == 2:
                built = new(ImageBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_image_block(item))
        elif tag == "file":
            if len(item) == 2:
                built = new(FileBlock)
                built.source = decode_source(item["source"])
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_file_block(item))
        else:
            result.append(decode_result_content(item))
    return result


def decode_tool_result_block_result(data: Any) -> Any:
    if isinstance(data, dict):
        return copy_any(data)
    if isinstance(data, list):
        return copy_any(data)
    if isinstance(data, str):
        return data
    if is_number(data):
        return data
    if type(data) is bool:
        return data
    raise Mismatch


def decode_tool_list(data: Any) -> list[Tool]:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    tag: str
    result: list[Tool] = []
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "function":
            if len(item) == 2:
                built = new(FunctionTool)
                value = item["name"]
                if not isinstance(value, str):
                    raise Mismatch
                built.name = value
                built.description = None
                built.parameters = None
                built.strict = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(decode_function_tool(item))
        else:
            result.append(decode_tool(item))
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
    if isinstance(data, dict):
        return decode_named_tool(data)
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
