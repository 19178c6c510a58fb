# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds objects from plain data, checking as it goes. A failure is explained elsewhere.

`is_parsed` says that the data has just been made from JSON text, and is no one else's. Then its
free JSON is not copied, and its lists are filled with the objects, which frees each dict early.
"""

from collections.abc import Callable
from typing import Any, Final

from . import classes
from ._portable import restored
from ._runtime import (
    Mismatch,
    as_dict,
    checked_parsed,
    copy_any,
    is_integer,
    is_number,
    new,
    unknown_keys,
)
from ._spelling import respelled

# `new` takes its arguments as a tuple. Handing it a ready one saves a quarter of its time.
_Conversation: Final[tuple[type[classes.Conversation], ...]] = (classes.Conversation,)
_SystemMessage: Final[tuple[type[classes.SystemMessage], ...]] = (classes.SystemMessage,)
_UserMessage: Final[tuple[type[classes.UserMessage], ...]] = (classes.UserMessage,)
_AssistantMessage: Final[tuple[type[classes.AssistantMessage], ...]] = (classes.AssistantMessage,)
_ToolMessage: Final[tuple[type[classes.ToolMessage], ...]] = (classes.ToolMessage,)
_TextBlock: Final[tuple[type[classes.TextBlock], ...]] = (classes.TextBlock,)
_ImageBlock: Final[tuple[type[classes.ImageBlock], ...]] = (classes.ImageBlock,)
_FileBlock: Final[tuple[type[classes.FileBlock], ...]] = (classes.FileBlock,)
_ReasoningBlock: Final[tuple[type[classes.ReasoningBlock], ...]] = (classes.ReasoningBlock,)
_RefusalBlock: Final[tuple[type[classes.RefusalBlock], ...]] = (classes.RefusalBlock,)
_ToolUseBlock: Final[tuple[type[classes.ToolUseBlock], ...]] = (classes.ToolUseBlock,)
_ToolResultBlock: Final[tuple[type[classes.ToolResultBlock], ...]] = (classes.ToolResultBlock,)
_OtherBlock: Final[tuple[type[classes.OtherBlock], ...]] = (classes.OtherBlock,)
_Base64Source: Final[tuple[type[classes.Base64Source], ...]] = (classes.Base64Source,)
_UrlSource: Final[tuple[type[classes.UrlSource], ...]] = (classes.UrlSource,)
_FileIdSource: Final[tuple[type[classes.FileIdSource], ...]] = (classes.FileIdSource,)
_TextSource: Final[tuple[type[classes.TextSource], ...]] = (classes.TextSource,)
_Citation: Final[tuple[type[classes.Citation], ...]] = (classes.Citation,)
_CacheControl: Final[tuple[type[classes.CacheControl], ...]] = (classes.CacheControl,)
_FunctionTool: Final[tuple[type[classes.FunctionTool], ...]] = (classes.FunctionTool,)
_OtherTool: Final[tuple[type[classes.OtherTool], ...]] = (classes.OtherTool,)
_Settings: Final[tuple[type[classes.Settings], ...]] = (classes.Settings,)
_NamedTool: Final[tuple[type[classes.NamedTool], ...]] = (classes.NamedTool,)
_ResponseFormat: Final[tuple[type[classes.ResponseFormat], ...]] = (classes.ResponseFormat,)
_Response: Final[tuple[type[classes.Response], ...]] = (classes.Response,)
_Usage: Final[tuple[type[classes.Usage], ...]] = (classes.Usage,)


def decode_conversation(data: Any, is_parsed: bool) -> classes.Conversation:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_Conversation)
    built.messages = decode_message_list(members["messages"], is_parsed)
    built.tools = None
    built.settings = None
    built.provider_options = None
    built._added = None
    if unread and "tools" in members:
        unread -= 1
        built.tools = decode_tool_list(members["tools"], is_parsed)
    if unread and "settings" in members:
        unread -= 1
        built.settings = decode_settings(members["settings"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in members:
            unread -= 1
            value = members["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread and "$schema" in members:
            unread -= 1
            value = members["$schema"]
            if not isinstance(value, str):
                raise Mismatch
            added["schema"] = value
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_message(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["role"]
    if tag == "system":
        return decode_system_message(data, is_parsed)
    if tag == "user":
        return decode_user_message(data, is_parsed)
    if tag == "assistant":
        return decode_assistant_message(data, is_parsed)
    if tag == "tool":
        return decode_tool_message(data, is_parsed)
    raise Mismatch


def decode_system_message(data: Any, is_parsed: bool) -> classes.SystemMessage:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "system":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_SystemMessage)
    built.content_blocks = decode_system_content_list(members["content_blocks"], is_parsed)
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in members:
        unread -= 1
        value = members["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in members:
            unread -= 1
            value = members["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_user_message(data: Any, is_parsed: bool) -> classes.UserMessage:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "user":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_UserMessage)
    built.content_blocks = decode_user_content_list(members["content_blocks"], is_parsed)
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in members:
        unread -= 1
        value = members["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in members:
            unread -= 1
            value = members["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_assistant_message(data: Any, is_parsed: bool) -> classes.AssistantMessage:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "assistant":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_AssistantMessage)
    built.content_blocks = decode_assistant_content_list(members["content_blocks"], is_parsed)
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in members:
        unread -= 1
        value = members["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in members:
            unread -= 1
            value = members["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_tool_message(data: Any, is_parsed: bool) -> classes.ToolMessage:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "tool":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_ToolMessage)
    built.content_blocks = decode_tool_result_block_list(members["content_blocks"], is_parsed)
    built.name = None
    built.provider_options = None
    built._added = None
    if unread and "name" in members:
        unread -= 1
        value = members["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "id" in members:
            unread -= 1
            value = members["id"]
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_content_block(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        return decode_text_block(data, is_parsed)
    if tag == "image":
        return decode_image_block(data, is_parsed)
    if tag == "file":
        return decode_file_block(data, is_parsed)
    if tag == "reasoning":
        return decode_reasoning_block(data, is_parsed)
    if tag == "refusal":
        return decode_refusal_block(data, is_parsed)
    if tag == "tool_use":
        return decode_tool_use_block(data, is_parsed)
    if tag == "tool_result":
        return decode_tool_result_block(data, is_parsed)
    return decode_other_block(data, is_parsed)


def decode_system_content(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        return decode_text_block(data, is_parsed)
    return decode_other_block(data, is_parsed)


def decode_user_content(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        return decode_text_block(data, is_parsed)
    if tag == "image":
        return decode_image_block(data, is_parsed)
    if tag == "file":
        return decode_file_block(data, is_parsed)
    return decode_other_block(data, is_parsed)


def decode_assistant_content(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        return decode_text_block(data, is_parsed)
    if tag == "tool_use":
        return decode_tool_use_block(data, is_parsed)
    if tag == "reasoning":
        return decode_reasoning_block(data, is_parsed)
    if tag == "image":
        return decode_image_block(data, is_parsed)
    if tag == "file":
        return decode_file_block(data, is_parsed)
    if tag == "refusal":
        return decode_refusal_block(data, is_parsed)
    return decode_other_block(data, is_parsed)


def decode_result_content(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        return decode_text_block(data, is_parsed)
    if tag == "image":
        return decode_image_block(data, is_parsed)
    if tag == "file":
        return decode_file_block(data, is_parsed)
    return decode_other_block(data, is_parsed)


def decode_text_block(data: Any, is_parsed: bool) -> classes.TextBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "text":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_TextBlock)
    value = members["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.citations = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "citations" in members:
        unread -= 1
        built.citations = decode_citation_list(members["citations"], is_parsed)
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_image_block(data: Any, is_parsed: bool) -> classes.ImageBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "image":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_ImageBlock)
    built.source = decode_source(members["source"], is_parsed)
    built.media_type = None
    built.detail = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "media_type" in members:
        unread -= 1
        value = members["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if unread and "detail" in members:
        unread -= 1
        value = members["detail"]
        if not isinstance(value, str):
            raise Mismatch
        built.detail = value
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_file_block(data: Any, is_parsed: bool) -> classes.FileBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "file":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_FileBlock)
    built.source = decode_source(members["source"], is_parsed)
    built.media_type = None
    built.filename = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "media_type" in members:
        unread -= 1
        value = members["media_type"]
        if not isinstance(value, str):
            raise Mismatch
        built.media_type = value
    if unread and "filename" in members:
        unread -= 1
        value = members["filename"]
        if not isinstance(value, str):
            raise Mismatch
        built.filename = value
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_reasoning_block(data: Any, is_parsed: bool) -> classes.ReasoningBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "reasoning":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_ReasoningBlock)
    value = members["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.signature = None
    built.issuer = None
    built.redacted = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "signature" in members:
        unread -= 1
        value = members["signature"]
        if not isinstance(value, str):
            raise Mismatch
        built.signature = value
    if unread and "issuer" in members:
        unread -= 1
        value = members["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if unread and "redacted" in members:
        unread -= 1
        value = members["redacted"]
        if type(value) is not bool:
            raise Mismatch
        built.redacted = value
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_refusal_block(data: Any, is_parsed: bool) -> classes.RefusalBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "refusal":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_RefusalBlock)
    value = members["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members, ("type", "text", "cache_control", "provider_options", "metadata"), "$exact"
            )
        built._added = added or None
    return built


def decode_tool_use_block(data: Any, is_parsed: bool) -> classes.ToolUseBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "tool_use":
        raise Mismatch
    unread = len(members) - 4
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 4
    built = new(*_ToolUseBlock)
    value = members["id"]
    if not isinstance(value, str):
        raise Mismatch
    built.id = value
    value = members["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.arguments = (
        checked_parsed(members["arguments"]) if is_parsed else copy_any(members["arguments"])
    )
    built.raw_arguments = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "raw_arguments" in members:
        unread -= 1
        value = members["raw_arguments"]
        if not isinstance(value, str):
            raise Mismatch
        built.raw_arguments = value
        built.arguments = respelled(built.arguments, built.raw_arguments)
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_tool_result_block(data: Any, is_parsed: bool) -> classes.ToolResultBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "tool_result":
        raise Mismatch
    unread = len(members) - 3
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 3
    built = new(*_ToolResultBlock)
    value = members["tool_use_id"]
    if not isinstance(value, str):
        raise Mismatch
    built.tool_use_id = value
    value = members["content"]
    built.content = (
        value if isinstance(value, str) else decode_tool_result_block_content(value, is_parsed)
    )
    built.tool_name = None
    built.result = None
    built.is_error = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "tool_name" in members:
        unread -= 1
        value = members["tool_name"]
        if not isinstance(value, str):
            raise Mismatch
        built.tool_name = value
    if unread and "result" in members:
        unread -= 1
        value = members["result"]
        built.result = (
            value if isinstance(value, str) else decode_tool_result_block_result(value, is_parsed)
        )
    if unread and "is_error" in members:
        unread -= 1
        value = members["is_error"]
        if type(value) is not bool:
            raise Mismatch
        built.is_error = value
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "metadata" in members:
            unread -= 1
            value = members["metadata"]
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = checked_parsed(value) if is_parsed else copy_any(value)
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_other_block(data: Any, is_parsed: bool) -> classes.OtherBlock:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_OtherBlock)
    value = members["type"]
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
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread and "app:metadata" in members:
            unread -= 1
            added["metadata"] = (
                checked_parsed(members["app:metadata"])
                if is_parsed
                else copy_any(members["app:metadata"])
            )
        built._added = added or None
    if unread:
        for key, item in members.items():
            if key not in ("type", "cache_control", "provider_options", "app:metadata"):
                if not isinstance(key, str):
                    raise Mismatch
                built.data[key] = checked_parsed(item) if is_parsed else copy_any(item)
    return built


def decode_source(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "base64":
        return decode_base64_source(data, is_parsed)
    if tag == "url":
        return decode_url_source(data, is_parsed)
    if tag == "file_id":
        return decode_file_id_source(data, is_parsed)
    if tag == "text":
        return decode_text_source(data, is_parsed)
    raise Mismatch


def decode_base64_source(data: Any, is_parsed: bool) -> classes.Base64Source:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "base64":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_Base64Source)
    value = members["data"]
    if not isinstance(value, str):
        raise Mismatch
    built.data = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("type", "data"), "$exact")
        built._added = added or None
    return built


def decode_url_source(data: Any, is_parsed: bool) -> classes.UrlSource:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "url":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_UrlSource)
    value = members["url"]
    if not isinstance(value, str):
        raise Mismatch
    built.url = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("type", "url"), "$exact")
        built._added = added or None
    return built


def decode_file_id_source(data: Any, is_parsed: bool) -> classes.FileIdSource:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "file_id":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_FileIdSource)
    value = members["file_id"]
    if not isinstance(value, str):
        raise Mismatch
    built.file_id = value
    built.issuer = None
    built._added = None
    if unread and "issuer" in members:
        unread -= 1
        value = members["issuer"]
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("type", "file_id", "issuer"), "$exact")
        built._added = added or None
    return built


def decode_text_source(data: Any, is_parsed: bool) -> classes.TextSource:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "text":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_TextSource)
    value = members["text"]
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("type", "text"), "$exact")
        built._added = added or None
    return built


def decode_citation(data: Any, is_parsed: bool) -> classes.Citation:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members)
    built = new(*_Citation)
    built.url = None
    built.title = None
    built.cited_text = None
    built.start = None
    built.end = None
    built.provider_options = None
    built._added = None
    if unread and "url" in members:
        unread -= 1
        value = members["url"]
        if not isinstance(value, str):
            raise Mismatch
        built.url = value
    if unread and "title" in members:
        unread -= 1
        value = members["title"]
        if not isinstance(value, str):
            raise Mismatch
        built.title = value
    if unread and "cited_text" in members:
        unread -= 1
        value = members["cited_text"]
        if not isinstance(value, str):
            raise Mismatch
        built.cited_text = value
    if unread and "start" in members:
        unread -= 1
        value = members["start"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.start = int(value)
    if unread and "end" in members:
        unread -= 1
        value = members["end"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.end = int(value)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("url", "title", "cited_text", "start", "end", "provider_options"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_cache_control(data: Any, is_parsed: bool) -> classes.CacheControl:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "ephemeral":
        raise Mismatch
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_CacheControl)
    built.ttl = None
    built._added = None
    if unread and "ttl" in members:
        unread -= 1
        value = members["ttl"]
        if value not in ("5m", "1h"):
            raise Mismatch
        built.ttl = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("type", "ttl"), "$exact")
        built._added = added or None
    return built


def decode_provider_options(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, dict):
        raise Mismatch
    result: dict[str, Any] = {}
    for key, item in data.items():
        if not isinstance(key, str):
            raise Mismatch
        if not isinstance(item, dict):
            raise Mismatch
        result[key] = checked_parsed(item) if is_parsed else copy_any(item)
    return result


def decode_tool(data: Any, is_parsed: bool) -> Any:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "function":
        return decode_function_tool(data, is_parsed)
    return decode_other_tool(data, is_parsed)


def decode_function_tool(data: Any, is_parsed: bool) -> classes.FunctionTool:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "function":
        raise Mismatch
    unread = len(members) - 2
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 2
    built = new(*_FunctionTool)
    value = members["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built.description = None
    built.parameters = None
    built.strict = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if unread and "description" in members:
        unread -= 1
        value = members["description"]
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if unread and "parameters" in members:
        unread -= 1
        value = members["parameters"]
        if not isinstance(value, dict):
            raise Mismatch
        built.parameters = checked_parsed(value) if is_parsed else copy_any(value)
    if unread and "strict" in members:
        unread -= 1
        value = members["strict"]
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_other_tool(data: Any, is_parsed: bool) -> classes.OtherTool:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_OtherTool)
    value = members["type"]
    if not isinstance(value, str) or value in ("function",):
        raise Mismatch
    built.type_name = value
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    built._added = None
    if unread and "cache_control" in members:
        unread -= 1
        built.cache_control = decode_cache_control(members["cache_control"], is_parsed)
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        for key, item in members.items():
            if key not in ("type", "cache_control", "provider_options"):
                if not isinstance(key, str):
                    raise Mismatch
                built.data[key] = checked_parsed(item) if is_parsed else copy_any(item)
    return built


def decode_settings(data: Any, is_parsed: bool) -> classes.Settings:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members)
    built = new(*_Settings)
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
    if unread and "model" in members:
        unread -= 1
        value = members["model"]
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if unread and "max_tokens" in members:
        unread -= 1
        value = members["max_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.max_tokens = int(value)
    if unread and "temperature" in members:
        unread -= 1
        value = members["temperature"]
        if not is_number(value):
            raise Mismatch
        built.temperature = value
    if unread and "top_p" in members:
        unread -= 1
        value = members["top_p"]
        if not is_number(value):
            raise Mismatch
        built.top_p = value
    if unread and "stop" in members:
        unread -= 1
        built.stop = decode_settings_stop(members["stop"], is_parsed)
    if unread and "tool_choice" in members:
        unread -= 1
        built.tool_choice = decode_settings_tool_choice(members["tool_choice"], is_parsed)
    if unread and "allowed_tools" in members:
        unread -= 1
        built.allowed_tools = decode_settings_allowed_tools(members["allowed_tools"], is_parsed)
    if unread and "parallel_tool_calls" in members:
        unread -= 1
        value = members["parallel_tool_calls"]
        if type(value) is not bool:
            raise Mismatch
        built.parallel_tool_calls = value
    if unread and "response_format" in members:
        unread -= 1
        built.response_format = decode_response_format(members["response_format"], is_parsed)
    if unread and "reasoning_effort" in members:
        unread -= 1
        value = members["reasoning_effort"]
        if value not in ("none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"):
            raise Mismatch
        built.reasoning_effort = value
    if unread and "reasoning_budget" in members:
        unread -= 1
        value = members["reasoning_budget"]
        if not is_integer(value) or value < 1:
            raise Mismatch
        built.reasoning_budget = int(value)
    if unread and "stream" in members:
        unread -= 1
        value = members["stream"]
        if type(value) is not bool:
            raise Mismatch
        built.stream = value
    if unread and "store" in members:
        unread -= 1
        value = members["store"]
        if type(value) is not bool:
            raise Mismatch
        built.store = value
    if unread and "seed" in members:
        unread -= 1
        value = members["seed"]
        if not is_integer(value):
            raise Mismatch
        built.seed = int(value)
    if unread and "top_k" in members:
        unread -= 1
        value = members["top_k"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.top_k = int(value)
    if unread and "frequency_penalty" in members:
        unread -= 1
        value = members["frequency_penalty"]
        if not is_number(value):
            raise Mismatch
        built.frequency_penalty = value
    if unread and "presence_penalty" in members:
        unread -= 1
        value = members["presence_penalty"]
        if not is_number(value):
            raise Mismatch
        built.presence_penalty = value
    if unread and "user" in members:
        unread -= 1
        value = members["user"]
        if not isinstance(value, str):
            raise Mismatch
        built.user = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_named_tool(data: Any, is_parsed: bool) -> classes.NamedTool:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_NamedTool)
    value = members["name"]
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built._added = None
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(members, ("name",), "$exact")
        built._added = added or None
    return built


def decode_response_format(data: Any, is_parsed: bool) -> classes.ResponseFormat:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_ResponseFormat)
    value = members["type"]
    if value not in ("text", "json"):
        raise Mismatch
    built.type = value
    built.schema = None
    built.name = None
    built.description = None
    built.strict = None
    built._added = None
    if unread and "schema" in members:
        unread -= 1
        value = members["schema"]
        if not isinstance(value, dict):
            raise Mismatch
        built.schema = checked_parsed(value) if is_parsed else copy_any(value)
    if unread and "name" in members:
        unread -= 1
        value = members["name"]
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if unread and "description" in members:
        unread -= 1
        value = members["description"]
        if not isinstance(value, str):
            raise Mismatch
        built.description = value
    if unread and "strict" in members:
        unread -= 1
        value = members["strict"]
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members, ("type", "schema", "name", "description", "strict"), "$exact"
            )
        built._added = added or None
    return built


def decode_response(data: Any, is_parsed: bool) -> classes.Response:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members) - 1
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members) - 1
    built = new(*_Response)
    built.message = decode_assistant_message(members["message"], is_parsed)
    built.finish_reason = None
    built.usage = None
    built.model = None
    built.id = None
    built.provider_options = None
    built._added = None
    if unread and "finish_reason" in members:
        unread -= 1
        value = members["finish_reason"]
        if not isinstance(value, str):
            raise Mismatch
        built.finish_reason = value
    if unread and "usage" in members:
        unread -= 1
        built.usage = decode_usage(members["usage"], is_parsed)
    if unread and "model" in members:
        unread -= 1
        value = members["model"]
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if unread and "id" in members:
        unread -= 1
        value = members["id"]
        if not isinstance(value, str):
            raise Mismatch
        built.id = value
    if unread and "provider_options" in members:
        unread -= 1
        built.provider_options = decode_provider_options(members["provider_options"], is_parsed)
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
                ("message", "finish_reason", "usage", "model", "id", "provider_options"),
                "$exact",
            )
        built._added = added or None
    return built


def decode_usage(data: Any, is_parsed: bool) -> classes.Usage:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "$exact" in members:
        members = restored(members, "$exact")
        unread = len(members)
    built = new(*_Usage)
    built.input_tokens = None
    built.output_tokens = None
    built.cache_read_tokens = None
    built.cache_write_tokens = None
    built.reasoning_tokens = None
    built._added = None
    if unread and "input_tokens" in members:
        unread -= 1
        value = members["input_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.input_tokens = int(value)
    if unread and "output_tokens" in members:
        unread -= 1
        value = members["output_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.output_tokens = int(value)
    if unread and "cache_read_tokens" in members:
        unread -= 1
        value = members["cache_read_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_read_tokens = int(value)
    if unread and "cache_write_tokens" in members:
        unread -= 1
        value = members["cache_write_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_write_tokens = int(value)
    if unread and "reasoning_tokens" in members:
        unread -= 1
        value = members["reasoning_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.reasoning_tokens = int(value)
    if unread:
        added: dict[str, Any] = {}
        if unread:
            added["unknown_fields"] = unknown_keys(
                members,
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


def decode_message_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["role"]
        if tag == "system":
            if len(item) == 2:
                built = new(*_SystemMessage)
                built.content_blocks = decode_system_content_list(item["content_blocks"], is_parsed)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_system_message(item, is_parsed)
        elif tag == "user":
            if len(item) == 2:
                built = new(*_UserMessage)
                built.content_blocks = decode_user_content_list(item["content_blocks"], is_parsed)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_user_message(item, is_parsed)
        elif tag == "assistant":
            if len(item) == 2:
                built = new(*_AssistantMessage)
                built.content_blocks = decode_assistant_content_list(
                    item["content_blocks"], is_parsed
                )
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_assistant_message(item, is_parsed)
        elif tag == "tool":
            if len(item) == 2:
                built = new(*_ToolMessage)
                built.content_blocks = decode_tool_result_block_list(
                    item["content_blocks"], is_parsed
                )
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_tool_message(item, is_parsed)
        else:
            result[index] = decode_message(item, is_parsed)
    return result


def decode_system_content_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(*_TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_text_block(item, is_parsed)
        else:
            result[index] = decode_system_content(item, is_parsed)
    return result


def decode_citation_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    index = -1
    for item in result:
        index += 1
        result[index] = decode_citation(item, is_parsed)
    return result


def decode_user_content_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(*_TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_text_block(item, is_parsed)
        elif tag == "image":
            if len(item) == 2:
                built = new(*_ImageBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_image_block(item, is_parsed)
        elif tag == "file":
            if len(item) == 2:
                built = new(*_FileBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_file_block(item, is_parsed)
        else:
            result[index] = decode_user_content(item, is_parsed)
    return result


def decode_assistant_content_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(*_TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_text_block(item, is_parsed)
        elif tag == "tool_use":
            if len(item) == 4:
                built = new(*_ToolUseBlock)
                value = item["id"]
                if not isinstance(value, str):
                    raise Mismatch
                built.id = value
                value = item["name"]
                if not isinstance(value, str):
                    raise Mismatch
                built.name = value
                built.arguments = (
                    checked_parsed(item["arguments"]) if is_parsed else copy_any(item["arguments"])
                )
                built.raw_arguments = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_tool_use_block(item, is_parsed)
        elif tag == "reasoning":
            if len(item) == 2:
                built = new(*_ReasoningBlock)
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
                result[index] = built
            else:
                result[index] = decode_reasoning_block(item, is_parsed)
        elif tag == "image":
            if len(item) == 2:
                built = new(*_ImageBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_image_block(item, is_parsed)
        elif tag == "file":
            if len(item) == 2:
                built = new(*_FileBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_file_block(item, is_parsed)
        elif tag == "refusal":
            if len(item) == 2:
                built = new(*_RefusalBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_refusal_block(item, is_parsed)
        else:
            result[index] = decode_assistant_content(item, is_parsed)
    return result


def decode_tool_result_block_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "tool_result":
            if len(item) == 3:
                built = new(*_ToolResultBlock)
                value = item["tool_use_id"]
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item["content"]
                built.content = (
                    value
                    if isinstance(value, str)
                    else decode_tool_result_block_content(value, is_parsed)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_tool_result_block(item, is_parsed)
        else:
            result[index] = decode_tool_result_block(item, is_parsed)
    return result


def decode_tool_result_block_content(data: Any, is_parsed: bool) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return decode_result_content_list(data, is_parsed)
    raise Mismatch


def decode_result_content_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                built = new(*_TextBlock)
                value = item["text"]
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_text_block(item, is_parsed)
        elif tag == "image":
            if len(item) == 2:
                built = new(*_ImageBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_image_block(item, is_parsed)
        elif tag == "file":
            if len(item) == 2:
                built = new(*_FileBlock)
                built.source = decode_source(item["source"], is_parsed)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = decode_file_block(item, is_parsed)
        else:
            result[index] = decode_result_content(item, is_parsed)
    return result


def decode_tool_result_block_result(data: Any, is_parsed: bool) -> Any:
    if isinstance(data, dict):
        return checked_parsed(data) if is_parsed else copy_any(data)
    if isinstance(data, list):
        return checked_parsed(data) if is_parsed else copy_any(data)
    if isinstance(data, str):
        return data
    if is_number(data):
        return data
    if type(data) is bool:
        return data
    raise Mismatch


def decode_tool_list(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "function":
            if len(item) == 2:
                built = new(*_FunctionTool)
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
                result[index] = built
            else:
                result[index] = decode_function_tool(item, is_parsed)
        else:
            result[index] = decode_tool(item, is_parsed)
    return result


def decode_settings_stop(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    index = -1
    for item in result:
        index += 1
        if not isinstance(item, str):
            raise Mismatch
        result[index] = item
    return result


def decode_settings_tool_choice(data: Any, is_parsed: bool) -> Any:
    if data in ("auto", "none", "required"):
        return data
    if isinstance(data, dict):
        return decode_named_tool(data, is_parsed)
    raise Mismatch


def decode_settings_allowed_tools(data: Any, is_parsed: bool) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = data if is_parsed else [*data]
    index = -1
    for item in result:
        index += 1
        if not isinstance(item, str):
            raise Mismatch
        result[index] = item
    return result


TABLE: dict[str, Callable[[Any, bool], Any]] = {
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
