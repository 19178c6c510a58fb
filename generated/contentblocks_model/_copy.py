# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds objects from objects, checking as it goes. A failure is explained elsewhere.

Each copy in which a keyword-only field is set is appended to `out`.
"""

from collections.abc import Callable
from typing import Any, Final

from . import classes
from ._runtime import (
    Mismatch,
    as_dict,
    copy_any,
    is_integer,
    is_number,
    new,
    other_keys,
    was_null,
)
from ._spelling import is_stale

# Compiled code reads a final name directly, and would look an imported one up at each use.
Conversation: Final = classes.Conversation
SystemMessage: Final = classes.SystemMessage
UserMessage: Final = classes.UserMessage
AssistantMessage: Final = classes.AssistantMessage
ToolMessage: Final = classes.ToolMessage
TextBlock: Final = classes.TextBlock
ImageBlock: Final = classes.ImageBlock
FileBlock: Final = classes.FileBlock
ReasoningBlock: Final = classes.ReasoningBlock
RefusalBlock: Final = classes.RefusalBlock
ToolUseBlock: Final = classes.ToolUseBlock
ToolResultBlock: Final = classes.ToolResultBlock
OtherBlock: Final = classes.OtherBlock
Base64Source: Final = classes.Base64Source
UrlSource: Final = classes.UrlSource
FileIdSource: Final = classes.FileIdSource
TextSource: Final = classes.TextSource
Citation: Final = classes.Citation
CacheControl: Final = classes.CacheControl
FunctionTool: Final = classes.FunctionTool
OtherTool: Final = classes.OtherTool
Settings: Final = classes.Settings
NamedTool: Final = classes.NamedTool
ResponseFormat: Final = classes.ResponseFormat
Response: Final = classes.Response
Usage: Final = classes.Usage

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


def copy_conversation(data: Any, out: list[Any]) -> classes.Conversation:
    if type(data) is not Conversation and not issubclass(type(data), Conversation):
        raise Mismatch
    built = new(*_Conversation)
    built.messages = copy_message_list(data.messages, out)
    built.tools = None
    built.settings = None
    built.provider_options = None
    built._added = None
    if data.tools is not None:
        built.tools = copy_tool_list(data.tools, out)
    if data.settings is not None:
        built.settings = copy_settings(data.settings, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not Conversation or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            added["id"] = its_id if type(its_id) is str else str.__str__(its_id)
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.schema is not None:
            its_schema = data.schema
            if not isinstance(its_schema, str):
                raise Mismatch
            added["schema"] = its_schema if type(its_schema) is str else str.__str__(its_schema)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_message(data: Any, out: list[Any]) -> Any:
    if isinstance(data, SystemMessage):
        return copy_system_message(data, out)
    if isinstance(data, UserMessage):
        return copy_user_message(data, out)
    if isinstance(data, AssistantMessage):
        return copy_assistant_message(data, out)
    if isinstance(data, ToolMessage):
        return copy_tool_message(data, out)
    raise Mismatch


def copy_system_message(data: Any, out: list[Any]) -> classes.SystemMessage:
    if type(data) is not SystemMessage and not issubclass(type(data), SystemMessage):
        raise Mismatch
    built = new(*_SystemMessage)
    built.content_blocks = copy_system_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        built.name = its_name if type(its_name) is str else str.__str__(its_name)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not SystemMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            added["id"] = its_id if type(its_id) is str else str.__str__(its_id)
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_user_message(data: Any, out: list[Any]) -> classes.UserMessage:
    if type(data) is not UserMessage and not issubclass(type(data), UserMessage):
        raise Mismatch
    built = new(*_UserMessage)
    built.content_blocks = copy_user_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        built.name = its_name if type(its_name) is str else str.__str__(its_name)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not UserMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            added["id"] = its_id if type(its_id) is str else str.__str__(its_id)
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_assistant_message(data: Any, out: list[Any]) -> classes.AssistantMessage:
    if type(data) is not AssistantMessage and not issubclass(type(data), AssistantMessage):
        raise Mismatch
    built = new(*_AssistantMessage)
    built.content_blocks = copy_assistant_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        built.name = its_name if type(its_name) is str else str.__str__(its_name)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not AssistantMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            added["id"] = its_id if type(its_id) is str else str.__str__(its_id)
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_tool_message(data: Any, out: list[Any]) -> classes.ToolMessage:
    if type(data) is not ToolMessage and not issubclass(type(data), ToolMessage):
        raise Mismatch
    built = new(*_ToolMessage)
    built.content_blocks = copy_tool_result_block_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        built.name = its_name if type(its_name) is str else str.__str__(its_name)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            added["id"] = its_id if type(its_id) is str else str.__str__(its_id)
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_content_block(data: Any, out: list[Any]) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data, out)
    if isinstance(data, ImageBlock):
        return copy_image_block(data, out)
    if isinstance(data, FileBlock):
        return copy_file_block(data, out)
    if isinstance(data, ReasoningBlock):
        return copy_reasoning_block(data, out)
    if isinstance(data, RefusalBlock):
        return copy_refusal_block(data, out)
    if isinstance(data, ToolUseBlock):
        return copy_tool_use_block(data, out)
    if isinstance(data, ToolResultBlock):
        return copy_tool_result_block(data, out)
    return copy_other_block(data, out)


def copy_system_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data, out)
    return copy_other_block(data, out)


def copy_user_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data, out)
    if isinstance(data, ImageBlock):
        return copy_image_block(data, out)
    if isinstance(data, FileBlock):
        return copy_file_block(data, out)
    return copy_other_block(data, out)


def copy_assistant_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data, out)
    if isinstance(data, ToolUseBlock):
        return copy_tool_use_block(data, out)
    if isinstance(data, ReasoningBlock):
        return copy_reasoning_block(data, out)
    if isinstance(data, ImageBlock):
        return copy_image_block(data, out)
    if isinstance(data, FileBlock):
        return copy_file_block(data, out)
    if isinstance(data, RefusalBlock):
        return copy_refusal_block(data, out)
    return copy_other_block(data, out)


def copy_result_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, TextBlock):
        return copy_text_block(data, out)
    if isinstance(data, ImageBlock):
        return copy_image_block(data, out)
    if isinstance(data, FileBlock):
        return copy_file_block(data, out)
    return copy_other_block(data, out)


def copy_text_block(data: Any, out: list[Any]) -> classes.TextBlock:
    if type(data) is not TextBlock and not issubclass(type(data), TextBlock):
        raise Mismatch
    built = new(*_TextBlock)
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    built.text = its_text if type(its_text) is str else str.__str__(its_text)
    built.citations = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.citations is not None:
        built.citations = copy_citation_list(data.citations, out)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not TextBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_image_block(data: Any, out: list[Any]) -> classes.ImageBlock:
    if type(data) is not ImageBlock and not issubclass(type(data), ImageBlock):
        raise Mismatch
    built = new(*_ImageBlock)
    built.source = copy_source(data.source, out)
    built.media_type = None
    built.detail = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.media_type is not None:
        its_media_type = data.media_type
        if not isinstance(its_media_type, str):
            raise Mismatch
        built.media_type = (
            its_media_type if type(its_media_type) is str else str.__str__(its_media_type)
        )
    if data.detail is not None:
        its_detail = data.detail
        if not isinstance(its_detail, str):
            raise Mismatch
        built.detail = its_detail if type(its_detail) is str else str.__str__(its_detail)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ImageBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                (
                    "type",
                    "source",
                    "media_type",
                    "detail",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_file_block(data: Any, out: list[Any]) -> classes.FileBlock:
    if type(data) is not FileBlock and not issubclass(type(data), FileBlock):
        raise Mismatch
    built = new(*_FileBlock)
    built.source = copy_source(data.source, out)
    built.media_type = None
    built.filename = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.media_type is not None:
        its_media_type = data.media_type
        if not isinstance(its_media_type, str):
            raise Mismatch
        built.media_type = (
            its_media_type if type(its_media_type) is str else str.__str__(its_media_type)
        )
    if data.filename is not None:
        its_filename = data.filename
        if not isinstance(its_filename, str):
            raise Mismatch
        built.filename = its_filename if type(its_filename) is str else str.__str__(its_filename)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not FileBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                (
                    "type",
                    "source",
                    "media_type",
                    "filename",
                    "cache_control",
                    "provider_options",
                    "metadata",
                ),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_reasoning_block(data: Any, out: list[Any]) -> classes.ReasoningBlock:
    if type(data) is not ReasoningBlock and not issubclass(type(data), ReasoningBlock):
        raise Mismatch
    built = new(*_ReasoningBlock)
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    built.text = its_text if type(its_text) is str else str.__str__(its_text)
    built.signature = None
    built.issuer = None
    built.redacted = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.signature is not None:
        its_signature = data.signature
        if not isinstance(its_signature, str):
            raise Mismatch
        built.signature = (
            its_signature if type(its_signature) is str else str.__str__(its_signature)
        )
    if data.issuer is not None:
        its_issuer = data.issuer
        if not isinstance(its_issuer, str):
            raise Mismatch
        built.issuer = its_issuer if type(its_issuer) is str else str.__str__(its_issuer)
    if data.redacted is not None:
        its_redacted = data.redacted
        if type(its_redacted) is not bool:
            raise Mismatch
        built.redacted = its_redacted
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ReasoningBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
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
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_refusal_block(data: Any, out: list[Any]) -> classes.RefusalBlock:
    if type(data) is not RefusalBlock and not issubclass(type(data), RefusalBlock):
        raise Mismatch
    built = new(*_RefusalBlock)
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    built.text = its_text if type(its_text) is str else str.__str__(its_text)
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not RefusalBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("type", "text", "cache_control", "provider_options", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_tool_use_block(data: Any, out: list[Any]) -> classes.ToolUseBlock:
    if type(data) is not ToolUseBlock and not issubclass(type(data), ToolUseBlock):
        raise Mismatch
    built = new(*_ToolUseBlock)
    its_id = data.id
    if not isinstance(its_id, str):
        raise Mismatch
    built.id = its_id if type(its_id) is str else str.__str__(its_id)
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    built.name = its_name if type(its_name) is str else str.__str__(its_name)
    built.arguments = copy_any(data.arguments)
    built.raw_arguments = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        its_raw_arguments = data.raw_arguments
        if not isinstance(its_raw_arguments, str):
            raise Mismatch
        built.raw_arguments = (
            its_raw_arguments if type(its_raw_arguments) is str else str.__str__(its_raw_arguments)
        )
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolUseBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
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
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_tool_result_block(data: Any, out: list[Any]) -> classes.ToolResultBlock:
    if type(data) is not ToolResultBlock and not issubclass(type(data), ToolResultBlock):
        raise Mismatch
    built = new(*_ToolResultBlock)
    its_tool_use_id = data.tool_use_id
    if not isinstance(its_tool_use_id, str):
        raise Mismatch
    built.tool_use_id = (
        its_tool_use_id if type(its_tool_use_id) is str else str.__str__(its_tool_use_id)
    )
    its_content = data.content
    built.content = (
        str.__str__(its_content)
        if isinstance(its_content, str)
        else copy_tool_result_block_content(its_content, out)
    )
    built.tool_name = None
    built.result = None
    built.is_error = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.tool_name is not None:
        its_tool_name = data.tool_name
        if not isinstance(its_tool_name, str):
            raise Mismatch
        built.tool_name = (
            its_tool_name if type(its_tool_name) is str else str.__str__(its_tool_name)
        )
    if data.result is not None:
        its_result = data.result
        built.result = (
            str.__str__(its_result)
            if isinstance(its_result, str)
            else copy_tool_result_block_result(its_result, out)
        )
    if data.is_error is not None:
        its_is_error = data.is_error
        if type(its_is_error) is not bool:
            raise Mismatch
        built.is_error = its_is_error
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolResultBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            added["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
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
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_other_block(data: Any, out: list[Any]) -> classes.OtherBlock:
    if type(data) is not OtherBlock and not issubclass(type(data), OtherBlock):
        raise Mismatch
    built = new(*_OtherBlock)
    its_type_name = data.type_name
    if not isinstance(its_type_name, str) or its_type_name in (
        "text",
        "image",
        "file",
        "reasoning",
        "refusal",
        "tool_use",
        "tool_result",
    ):
        raise Mismatch
    built.type_name = its_type_name
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    built._added = None
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in (
                "type",
                "cache_control",
                "provider_options",
                "app:metadata",
            ):
                raise Mismatch
            built.data[key] = copy_any(item)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not OtherBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None or was_null(data, "metadata"):
            added["metadata"] = copy_any(data.metadata)
        if added:
            built._added = added
            out.append(built)
    return built


def copy_source(data: Any, out: list[Any]) -> Any:
    if isinstance(data, Base64Source):
        return copy_base64_source(data, out)
    if isinstance(data, UrlSource):
        return copy_url_source(data, out)
    if isinstance(data, FileIdSource):
        return copy_file_id_source(data, out)
    if isinstance(data, TextSource):
        return copy_text_source(data, out)
    raise Mismatch


def copy_base64_source(data: Any, out: list[Any]) -> classes.Base64Source:
    if type(data) is not Base64Source and not issubclass(type(data), Base64Source):
        raise Mismatch
    built = new(*_Base64Source)
    its_data = data.data
    if not isinstance(its_data, str):
        raise Mismatch
    built.data = its_data if type(its_data) is str else str.__str__(its_data)
    built._added = None
    if type(data) is not Base64Source or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "data"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_url_source(data: Any, out: list[Any]) -> classes.UrlSource:
    if type(data) is not UrlSource and not issubclass(type(data), UrlSource):
        raise Mismatch
    built = new(*_UrlSource)
    its_url = data.url
    if not isinstance(its_url, str):
        raise Mismatch
    built.url = its_url if type(its_url) is str else str.__str__(its_url)
    built._added = None
    if type(data) is not UrlSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "url"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_file_id_source(data: Any, out: list[Any]) -> classes.FileIdSource:
    if type(data) is not FileIdSource and not issubclass(type(data), FileIdSource):
        raise Mismatch
    built = new(*_FileIdSource)
    its_file_id = data.file_id
    if not isinstance(its_file_id, str):
        raise Mismatch
    built.file_id = its_file_id if type(its_file_id) is str else str.__str__(its_file_id)
    built.issuer = None
    built._added = None
    if data.issuer is not None:
        its_issuer = data.issuer
        if not isinstance(its_issuer, str):
            raise Mismatch
        built.issuer = its_issuer if type(its_issuer) is str else str.__str__(its_issuer)
    if type(data) is not FileIdSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "file_id", "issuer"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_text_source(data: Any, out: list[Any]) -> classes.TextSource:
    if type(data) is not TextSource and not issubclass(type(data), TextSource):
        raise Mismatch
    built = new(*_TextSource)
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    built.text = its_text if type(its_text) is str else str.__str__(its_text)
    built._added = None
    if type(data) is not TextSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "text"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_citation(data: Any, out: list[Any]) -> classes.Citation:
    if type(data) is not Citation and not issubclass(type(data), Citation):
        raise Mismatch
    built = new(*_Citation)
    built.url = None
    built.title = None
    built.cited_text = None
    built.start = None
    built.end = None
    built.provider_options = None
    built._added = None
    if data.url is not None:
        its_url = data.url
        if not isinstance(its_url, str):
            raise Mismatch
        built.url = its_url if type(its_url) is str else str.__str__(its_url)
    if data.title is not None:
        its_title = data.title
        if not isinstance(its_title, str):
            raise Mismatch
        built.title = its_title if type(its_title) is str else str.__str__(its_title)
    if data.cited_text is not None:
        its_cited_text = data.cited_text
        if not isinstance(its_cited_text, str):
            raise Mismatch
        built.cited_text = (
            its_cited_text if type(its_cited_text) is str else str.__str__(its_cited_text)
        )
    if data.start is not None:
        its_start = data.start
        if not is_integer(its_start) or its_start < 0:
            raise Mismatch
        built.start = int(its_start)
    if data.end is not None:
        its_end = data.end
        if not is_integer(its_end) or its_end < 0:
            raise Mismatch
        built.end = int(its_end)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not Citation or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("url", "title", "cited_text", "start", "end", "provider_options"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_cache_control(data: Any, out: list[Any]) -> classes.CacheControl:
    if type(data) is not CacheControl and not issubclass(type(data), CacheControl):
        raise Mismatch
    built = new(*_CacheControl)
    built.ttl = None
    built._added = None
    if data.ttl is not None:
        its_ttl = data.ttl
        if its_ttl not in ("5m", "1h"):
            raise Mismatch
        built.ttl = its_ttl
    if type(data) is not CacheControl or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "ttl"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_provider_options(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, dict):
        raise Mismatch
    result: dict[str, Any] = {}
    for key, item in data.items():
        if not isinstance(key, str):
            raise Mismatch
        if not isinstance(item, dict):
            raise Mismatch
        result[key] = copy_any(item)
    return result


def copy_tool(data: Any, out: list[Any]) -> Any:
    if isinstance(data, FunctionTool):
        return copy_function_tool(data, out)
    return copy_other_tool(data, out)


def copy_function_tool(data: Any, out: list[Any]) -> classes.FunctionTool:
    if type(data) is not FunctionTool and not issubclass(type(data), FunctionTool):
        raise Mismatch
    built = new(*_FunctionTool)
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    built.name = its_name if type(its_name) is str else str.__str__(its_name)
    built.description = None
    built.parameters = None
    built.strict = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.description is not None:
        its_description = data.description
        if not isinstance(its_description, str):
            raise Mismatch
        built.description = (
            its_description if type(its_description) is str else str.__str__(its_description)
        )
    if data.parameters is not None:
        its_parameters = data.parameters
        if not isinstance(its_parameters, dict):
            raise Mismatch
        built.parameters = copy_any(its_parameters)
    if data.strict is not None:
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        built.strict = its_strict
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not FunctionTool or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                (
                    "type",
                    "name",
                    "description",
                    "parameters",
                    "strict",
                    "cache_control",
                    "provider_options",
                ),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_other_tool(data: Any, out: list[Any]) -> classes.OtherTool:
    if type(data) is not OtherTool and not issubclass(type(data), OtherTool):
        raise Mismatch
    built = new(*_OtherTool)
    its_type_name = data.type_name
    if not isinstance(its_type_name, str) or its_type_name in ("function",):
        raise Mismatch
    built.type_name = its_type_name
    built.cache_control = None
    built.provider_options = None
    built.data = {}
    built._added = None
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in ("type", "cache_control", "provider_options"):
                raise Mismatch
            built.data[key] = copy_any(item)
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    return built


def copy_settings(data: Any, out: list[Any]) -> classes.Settings:
    if type(data) is not Settings and not issubclass(type(data), Settings):
        raise Mismatch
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
    if data.model is not None:
        its_model = data.model
        if not isinstance(its_model, str):
            raise Mismatch
        built.model = its_model if type(its_model) is str else str.__str__(its_model)
    if data.max_tokens is not None:
        its_max_tokens = data.max_tokens
        if not is_integer(its_max_tokens) or its_max_tokens < 0:
            raise Mismatch
        built.max_tokens = int(its_max_tokens)
    if data.temperature is not None:
        its_temperature = data.temperature
        if not is_number(its_temperature):
            raise Mismatch
        built.temperature = its_temperature
    if data.top_p is not None:
        its_top_p = data.top_p
        if not is_number(its_top_p):
            raise Mismatch
        built.top_p = its_top_p
    if data.stop is not None:
        built.stop = copy_settings_stop(data.stop, out)
    if data.tool_choice is not None:
        built.tool_choice = copy_settings_tool_choice(data.tool_choice, out)
    if data.allowed_tools is not None:
        built.allowed_tools = copy_settings_allowed_tools(data.allowed_tools, out)
    if data.parallel_tool_calls is not None:
        its_parallel_tool_calls = data.parallel_tool_calls
        if type(its_parallel_tool_calls) is not bool:
            raise Mismatch
        built.parallel_tool_calls = its_parallel_tool_calls
    if data.response_format is not None:
        built.response_format = copy_response_format(data.response_format, out)
    if data.reasoning_effort is not None:
        its_reasoning_effort = data.reasoning_effort
        if its_reasoning_effort not in (
            "none",
            "auto",
            "minimal",
            "low",
            "medium",
            "high",
            "xhigh",
            "max",
        ):
            raise Mismatch
        built.reasoning_effort = its_reasoning_effort
    if data.reasoning_budget is not None:
        its_reasoning_budget = data.reasoning_budget
        if not is_integer(its_reasoning_budget) or its_reasoning_budget < 1:
            raise Mismatch
        built.reasoning_budget = int(its_reasoning_budget)
    if data.stream is not None:
        its_stream = data.stream
        if type(its_stream) is not bool:
            raise Mismatch
        built.stream = its_stream
    if data.store is not None:
        its_store = data.store
        if type(its_store) is not bool:
            raise Mismatch
        built.store = its_store
    if data.seed is not None:
        its_seed = data.seed
        if not is_integer(its_seed):
            raise Mismatch
        built.seed = int(its_seed)
    if data.top_k is not None:
        its_top_k = data.top_k
        if not is_integer(its_top_k) or its_top_k < 0:
            raise Mismatch
        built.top_k = int(its_top_k)
    if data.frequency_penalty is not None:
        its_frequency_penalty = data.frequency_penalty
        if not is_number(its_frequency_penalty):
            raise Mismatch
        built.frequency_penalty = its_frequency_penalty
    if data.presence_penalty is not None:
        its_presence_penalty = data.presence_penalty
        if not is_number(its_presence_penalty):
            raise Mismatch
        built.presence_penalty = its_presence_penalty
    if data.user is not None:
        its_user = data.user
        if not isinstance(its_user, str):
            raise Mismatch
        built.user = its_user if type(its_user) is str else str.__str__(its_user)
    if type(data) is not Settings or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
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
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_named_tool(data: Any, out: list[Any]) -> classes.NamedTool:
    if type(data) is not NamedTool and not issubclass(type(data), NamedTool):
        raise Mismatch
    built = new(*_NamedTool)
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    built.name = its_name if type(its_name) is str else str.__str__(its_name)
    built._added = None
    if type(data) is not NamedTool or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("name",))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_response_format(data: Any, out: list[Any]) -> classes.ResponseFormat:
    if type(data) is not ResponseFormat and not issubclass(type(data), ResponseFormat):
        raise Mismatch
    built = new(*_ResponseFormat)
    its_type = data.type
    if its_type not in ("text", "json"):
        raise Mismatch
    built.type = its_type
    built.schema = None
    built.name = None
    built.description = None
    built.strict = None
    built._added = None
    if data.schema is not None:
        its_schema = data.schema
        if not isinstance(its_schema, dict):
            raise Mismatch
        built.schema = copy_any(its_schema)
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        built.name = its_name if type(its_name) is str else str.__str__(its_name)
    if data.description is not None:
        its_description = data.description
        if not isinstance(its_description, str):
            raise Mismatch
        built.description = (
            its_description if type(its_description) is str else str.__str__(its_description)
        )
    if data.strict is not None:
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        built.strict = its_strict
    if type(data) is not ResponseFormat or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields, ("type", "schema", "name", "description", "strict")
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_response(data: Any, out: list[Any]) -> classes.Response:
    if type(data) is not Response and not issubclass(type(data), Response):
        raise Mismatch
    built = new(*_Response)
    built.message = copy_assistant_message(data.message, out)
    built.finish_reason = None
    built.usage = None
    built.model = None
    built.id = None
    built.provider_options = None
    built._added = None
    if data.finish_reason is not None:
        its_finish_reason = data.finish_reason
        if not isinstance(its_finish_reason, str):
            raise Mismatch
        built.finish_reason = (
            its_finish_reason if type(its_finish_reason) is str else str.__str__(its_finish_reason)
        )
    if data.usage is not None:
        built.usage = copy_usage(data.usage, out)
    if data.model is not None:
        its_model = data.model
        if not isinstance(its_model, str):
            raise Mismatch
        built.model = its_model if type(its_model) is str else str.__str__(its_model)
    if data.id is not None:
        its_id = data.id
        if not isinstance(its_id, str):
            raise Mismatch
        built.id = its_id if type(its_id) is str else str.__str__(its_id)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not Response or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("message", "finish_reason", "usage", "model", "id", "provider_options"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_usage(data: Any, out: list[Any]) -> classes.Usage:
    if type(data) is not Usage and not issubclass(type(data), Usage):
        raise Mismatch
    built = new(*_Usage)
    built.input_tokens = None
    built.output_tokens = None
    built.cache_read_tokens = None
    built.cache_write_tokens = None
    built.reasoning_tokens = None
    built._added = None
    if data.input_tokens is not None:
        its_input_tokens = data.input_tokens
        if not is_integer(its_input_tokens) or its_input_tokens < 0:
            raise Mismatch
        built.input_tokens = int(its_input_tokens)
    if data.output_tokens is not None:
        its_output_tokens = data.output_tokens
        if not is_integer(its_output_tokens) or its_output_tokens < 0:
            raise Mismatch
        built.output_tokens = int(its_output_tokens)
    if data.cache_read_tokens is not None:
        its_cache_read_tokens = data.cache_read_tokens
        if not is_integer(its_cache_read_tokens) or its_cache_read_tokens < 0:
            raise Mismatch
        built.cache_read_tokens = int(its_cache_read_tokens)
    if data.cache_write_tokens is not None:
        its_cache_write_tokens = data.cache_write_tokens
        if not is_integer(its_cache_write_tokens) or its_cache_write_tokens < 0:
            raise Mismatch
        built.cache_write_tokens = int(its_cache_write_tokens)
    if data.reasoning_tokens is not None:
        its_reasoning_tokens = data.reasoning_tokens
        if not is_integer(its_reasoning_tokens) or its_reasoning_tokens < 0:
            raise Mismatch
        built.reasoning_tokens = int(its_reasoning_tokens)
    if type(data) is not Usage or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                (
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "reasoning_tokens",
                ),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_message_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is SystemMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(*_SystemMessage)
                built.content_blocks = copy_system_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_system_message(item, out)
        elif kind is UserMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(*_UserMessage)
                built.content_blocks = copy_user_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_user_message(item, out)
        elif kind is AssistantMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(*_AssistantMessage)
                built.content_blocks = copy_assistant_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_assistant_message(item, out)
        elif kind is ToolMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(*_ToolMessage)
                built.content_blocks = copy_tool_result_block_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_tool_message(item, out)
        else:
            result[index] = copy_message(item, out)
    return result


def copy_system_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_TextBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_text_block(item, out)
        else:
            result[index] = copy_system_content(item, out)
    return result


def copy_citation_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    index = -1
    for item in result:
        index += 1
        result[index] = copy_citation(item, out)
    return result


def copy_user_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_TextBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_text_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_file_block(item, out)
        else:
            result[index] = copy_user_content(item, out)
    return result


def copy_assistant_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_TextBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_text_block(item, out)
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ToolUseBlock)
                its_id = item.id
                if not isinstance(its_id, str):
                    raise Mismatch
                built.id = its_id if type(its_id) is str else str.__str__(its_id)
                its_name = item.name
                if not isinstance(its_name, str):
                    raise Mismatch
                built.name = its_name if type(its_name) is str else str.__str__(its_name)
                built.arguments = copy_any(item.arguments)
                built.raw_arguments = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_tool_use_block(item, out)
        elif kind is ReasoningBlock:
            if (
                item.signature is None
                and item.issuer is None
                and item.redacted is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ReasoningBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.signature = None
                built.issuer = None
                built.redacted = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_reasoning_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_file_block(item, out)
        elif kind is RefusalBlock:
            if item.cache_control is None and item.provider_options is None and item._added is None:
                built = new(*_RefusalBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_refusal_block(item, out)
        else:
            result[index] = copy_assistant_content(item, out)
    return result


def copy_tool_result_block_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is ToolResultBlock:
            if (
                item.tool_name is None
                and item.result is None
                and item.is_error is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ToolResultBlock)
                its_tool_use_id = item.tool_use_id
                if not isinstance(its_tool_use_id, str):
                    raise Mismatch
                built.tool_use_id = (
                    its_tool_use_id
                    if type(its_tool_use_id) is str
                    else str.__str__(its_tool_use_id)
                )
                its_content = item.content
                built.content = (
                    str.__str__(its_content)
                    if isinstance(its_content, str)
                    else copy_tool_result_block_content(its_content, out)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_tool_result_block(item, out)
        else:
            result[index] = copy_tool_result_block(item, out)
    return result


def copy_tool_result_block_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, str):
        return data if type(data) is str else str.__str__(data)
    if isinstance(data, list):
        return copy_result_content_list(data, out)
    raise Mismatch


def copy_result_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_TextBlock)
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                built.text = its_text if type(its_text) is str else str.__str__(its_text)
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_text_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_file_block(item, out)
        else:
            result[index] = copy_result_content(item, out)
    return result


def copy_tool_result_block_result(data: Any, out: list[Any]) -> Any:
    if isinstance(data, dict):
        return copy_any(data)
    if isinstance(data, list):
        return copy_any(data)
    if isinstance(data, str):
        return data if type(data) is str else str.__str__(data)
    if is_number(data):
        return data
    if type(data) is bool:
        return data
    raise Mismatch


def copy_tool_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    built: Any
    index = -1
    for item in result:
        index += 1
        kind = type(item)
        if kind is FunctionTool:
            if (
                item.description is None
                and item.parameters is None
                and item.strict is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(*_FunctionTool)
                its_name = item.name
                if not isinstance(its_name, str):
                    raise Mismatch
                built.name = its_name if type(its_name) is str else str.__str__(its_name)
                built.description = None
                built.parameters = None
                built.strict = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result[index] = built
            else:
                result[index] = copy_function_tool(item, out)
        else:
            result[index] = copy_tool(item, out)
    return result


def copy_settings_stop(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    index = -1
    for item in result:
        index += 1
        if not isinstance(item, str):
            raise Mismatch
        result[index] = item if type(item) is str else str.__str__(item)
    return result


def copy_settings_tool_choice(data: Any, out: list[Any]) -> Any:
    if data in ("auto", "none", "required"):
        return data
    if isinstance(data, NamedTool):
        return copy_named_tool(data, out)
    raise Mismatch


def copy_settings_allowed_tools(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = [*data]
    index = -1
    for item in result:
        index += 1
        if not isinstance(item, str):
            raise Mismatch
        result[index] = item if type(item) is str else str.__str__(item)
    return result


TABLE: dict[str, Callable[[Any, list[Any]], Any]] = {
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
