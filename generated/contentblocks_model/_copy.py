# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 9f73573381c73b69eda271b266ed12a7288206be342658ffcbe46fc08685c7c3
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds objects from objects, checking as it goes. A failure is explained elsewhere.

Each copy in which a keyword-only field is set is appended to `out`.
"""

from collections.abc import Callable
from typing import Any

from ._runtime import (
    Mismatch,
    as_dict,
    copy_any,
    is_integer,
    is_number,
    is_stale,
    new,
    other_keys,
    was_null,
)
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


def copy_conversation(data: Any, out: list[Any]) -> Conversation:
    if type(data) is not Conversation and not issubclass(type(data), Conversation):
        raise Mismatch
    built = new(Conversation)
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
            value = data.id
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.schema is not None:
            value = data.schema
            if not isinstance(value, str):
                raise Mismatch
            added["schema"] = value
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


def copy_system_message(data: Any, out: list[Any]) -> SystemMessage:
    if type(data) is not SystemMessage and not issubclass(type(data), SystemMessage):
        raise Mismatch
    built = new(SystemMessage)
    built.content_blocks = copy_system_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not SystemMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            value = data.id
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_user_message(data: Any, out: list[Any]) -> UserMessage:
    if type(data) is not UserMessage and not issubclass(type(data), UserMessage):
        raise Mismatch
    built = new(UserMessage)
    built.content_blocks = copy_user_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not UserMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            value = data.id
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_assistant_message(data: Any, out: list[Any]) -> AssistantMessage:
    if type(data) is not AssistantMessage and not issubclass(type(data), AssistantMessage):
        raise Mismatch
    built = new(AssistantMessage)
    built.content_blocks = copy_assistant_content_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not AssistantMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            value = data.id
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_tool_message(data: Any, out: list[Any]) -> ToolMessage:
    if type(data) is not ToolMessage and not issubclass(type(data), ToolMessage):
        raise Mismatch
    built = new(ToolMessage)
    built.content_blocks = copy_tool_result_block_list(data.content_blocks, out)
    built.name = None
    built.provider_options = None
    built._added = None
    if data.name is not None:
        value = data.name
        if not isinstance(value, str):
            raise Mismatch
        built.name = value
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolMessage or data._added is not None:
        added: dict[str, Any] = {}
        if data.id is not None:
            value = data.id
            if not isinstance(value, str):
                raise Mismatch
            added["id"] = value
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_text_block(data: Any, out: list[Any]) -> TextBlock:
    if type(data) is not TextBlock and not issubclass(type(data), TextBlock):
        raise Mismatch
    built = new(TextBlock)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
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
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_image_block(data: Any, out: list[Any]) -> ImageBlock:
    if type(data) is not ImageBlock and not issubclass(type(data), ImageBlock):
        raise Mismatch
    built = new(ImageBlock)
    built.source = copy_source(data.source, out)
    built.media_type = None
    built.detail = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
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
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ImageBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_file_block(data: Any, out: list[Any]) -> FileBlock:
    if type(data) is not FileBlock and not issubclass(type(data), FileBlock):
        raise Mismatch
    built = new(FileBlock)
    built.source = copy_source(data.source, out)
    built.media_type = None
    built.filename = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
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
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not FileBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_reasoning_block(data: Any, out: list[Any]) -> ReasoningBlock:
    if type(data) is not ReasoningBlock and not issubclass(type(data), ReasoningBlock):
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
    built._added = None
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
        if type(value) is not bool:
            raise Mismatch
        built.redacted = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ReasoningBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_refusal_block(data: Any, out: list[Any]) -> RefusalBlock:
    if type(data) is not RefusalBlock and not issubclass(type(data), RefusalBlock):
        raise Mismatch
    built = new(RefusalBlock)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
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
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(
                data.unknown_fields,
                ("type", "text", "cache_control", "provider_options", "metadata"),
            )
        if added:
            built._added = added
            out.append(built)
    return built


def copy_tool_use_block(data: Any, out: list[Any]) -> ToolUseBlock:
    if type(data) is not ToolUseBlock and not issubclass(type(data), ToolUseBlock):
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
    built._added = None
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        value = data.raw_arguments
        if not isinstance(value, str):
            raise Mismatch
        built.raw_arguments = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolUseBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_tool_result_block(data: Any, out: list[Any]) -> ToolResultBlock:
    if type(data) is not ToolResultBlock and not issubclass(type(data), ToolResultBlock):
        raise Mismatch
    built = new(ToolResultBlock)
    value = data.tool_use_id
    if not isinstance(value, str):
        raise Mismatch
    built.tool_use_id = value
    value = data.content
    built.content = value if isinstance(value, str) else copy_tool_result_block_content(value, out)
    built.tool_name = None
    built.result = None
    built.is_error = None
    built.cache_control = None
    built.provider_options = None
    built._added = None
    if data.tool_name is not None:
        value = data.tool_name
        if not isinstance(value, str):
            raise Mismatch
        built.tool_name = value
    if data.result is not None:
        value = data.result
        built.result = (
            value if isinstance(value, str) else copy_tool_result_block_result(value, out)
        )
    if data.is_error is not None:
        value = data.is_error
        if type(value) is not bool:
            raise Mismatch
        built.is_error = value
    if data.cache_control is not None:
        built.cache_control = copy_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        built.provider_options = copy_provider_options(data.provider_options, out)
    if type(data) is not ToolResultBlock or data._added is not None:
        added: dict[str, Any] = {}
        if data.metadata is not None:
            value = data.metadata
            if not isinstance(value, dict):
                raise Mismatch
            added["metadata"] = copy_any(value)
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


def copy_other_block(data: Any, out: list[Any]) -> OtherBlock:
    if type(data) is not OtherBlock and not issubclass(type(data), OtherBlock):
        raise Mismatch
    built = new(OtherBlock)
    value = data.type_name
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


def copy_base64_source(data: Any, out: list[Any]) -> Base64Source:
    if type(data) is not Base64Source and not issubclass(type(data), Base64Source):
        raise Mismatch
    built = new(Base64Source)
    value = data.data
    if not isinstance(value, str):
        raise Mismatch
    built.data = value
    built._added = None
    if type(data) is not Base64Source or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "data"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_url_source(data: Any, out: list[Any]) -> UrlSource:
    if type(data) is not UrlSource and not issubclass(type(data), UrlSource):
        raise Mismatch
    built = new(UrlSource)
    value = data.url
    if not isinstance(value, str):
        raise Mismatch
    built.url = value
    built._added = None
    if type(data) is not UrlSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "url"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_file_id_source(data: Any, out: list[Any]) -> FileIdSource:
    if type(data) is not FileIdSource and not issubclass(type(data), FileIdSource):
        raise Mismatch
    built = new(FileIdSource)
    value = data.file_id
    if not isinstance(value, str):
        raise Mismatch
    built.file_id = value
    built.issuer = None
    built._added = None
    if data.issuer is not None:
        value = data.issuer
        if not isinstance(value, str):
            raise Mismatch
        built.issuer = value
    if type(data) is not FileIdSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "file_id", "issuer"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_text_source(data: Any, out: list[Any]) -> TextSource:
    if type(data) is not TextSource and not issubclass(type(data), TextSource):
        raise Mismatch
    built = new(TextSource)
    value = data.text
    if not isinstance(value, str):
        raise Mismatch
    built.text = value
    built._added = None
    if type(data) is not TextSource or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("type", "text"))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_citation(data: Any, out: list[Any]) -> Citation:
    if type(data) is not Citation and not issubclass(type(data), Citation):
        raise Mismatch
    built = new(Citation)
    built.url = None
    built.title = None
    built.cited_text = None
    built.start = None
    built.end = None
    built.provider_options = None
    built._added = None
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
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.start = int(value)
    if data.end is not None:
        value = data.end
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.end = int(value)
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


def copy_cache_control(data: Any, out: list[Any]) -> CacheControl:
    if type(data) is not CacheControl and not issubclass(type(data), CacheControl):
        raise Mismatch
    built = new(CacheControl)
    built.ttl = None
    built._added = None
    if data.ttl is not None:
        value = data.ttl
        if value not in ("5m", "1h"):
            raise Mismatch
        built.ttl = value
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
    result: Any = {}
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


def copy_function_tool(data: Any, out: list[Any]) -> FunctionTool:
    if type(data) is not FunctionTool and not issubclass(type(data), FunctionTool):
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
    built._added = None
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
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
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


def copy_other_tool(data: Any, out: list[Any]) -> OtherTool:
    if type(data) is not OtherTool and not issubclass(type(data), OtherTool):
        raise Mismatch
    built = new(OtherTool)
    value = data.type_name
    if not isinstance(value, str) or value in ("function",):
        raise Mismatch
    built.type_name = value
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


def copy_settings(data: Any, out: list[Any]) -> Settings:
    if type(data) is not Settings and not issubclass(type(data), Settings):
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
        value = data.model
        if not isinstance(value, str):
            raise Mismatch
        built.model = value
    if data.max_tokens is not None:
        value = data.max_tokens
        if not is_integer(value) or value < 0:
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
        built.stop = copy_settings_stop(data.stop, out)
    if data.tool_choice is not None:
        built.tool_choice = copy_settings_tool_choice(data.tool_choice, out)
    if data.allowed_tools is not None:
        built.allowed_tools = copy_settings_allowed_tools(data.allowed_tools, out)
    if data.parallel_tool_calls is not None:
        value = data.parallel_tool_calls
        if type(value) is not bool:
            raise Mismatch
        built.parallel_tool_calls = value
    if data.response_format is not None:
        built.response_format = copy_response_format(data.response_format, out)
    if data.reasoning_effort is not None:
        value = data.reasoning_effort
        if value not in ("none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"):
            raise Mismatch
        built.reasoning_effort = value
    if data.reasoning_budget is not None:
        value = data.reasoning_budget
        if not is_integer(value) or value < 1:
            raise Mismatch
        built.reasoning_budget = int(value)
    if data.stream is not None:
        value = data.stream
        if type(value) is not bool:
            raise Mismatch
        built.stream = value
    if data.store is not None:
        value = data.store
        if type(value) is not bool:
            raise Mismatch
        built.store = value
    if data.seed is not None:
        value = data.seed
        if not is_integer(value):
            raise Mismatch
        built.seed = int(value)
    if data.top_k is not None:
        value = data.top_k
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.top_k = int(value)
    if data.frequency_penalty is not None:
        value = data.frequency_penalty
        if not is_number(value):
            raise Mismatch
        built.frequency_penalty = value
    if data.presence_penalty is not None:
        value = data.presence_penalty
        if not is_number(value):
            raise Mismatch
        built.presence_penalty = value
    if data.user is not None:
        value = data.user
        if not isinstance(value, str):
            raise Mismatch
        built.user = value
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


def copy_named_tool(data: Any, out: list[Any]) -> NamedTool:
    if type(data) is not NamedTool and not issubclass(type(data), NamedTool):
        raise Mismatch
    built = new(NamedTool)
    value = data.name
    if not isinstance(value, str):
        raise Mismatch
    built.name = value
    built._added = None
    if type(data) is not NamedTool or data._added is not None:
        added: dict[str, Any] = {}
        if data.unknown_fields is not None:
            added["unknown_fields"] = other_keys(data.unknown_fields, ("name",))
        if added:
            built._added = added
            out.append(built)
    return built


def copy_response_format(data: Any, out: list[Any]) -> ResponseFormat:
    if type(data) is not ResponseFormat and not issubclass(type(data), ResponseFormat):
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
    built._added = None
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
        if type(value) is not bool:
            raise Mismatch
        built.strict = value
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


def copy_response(data: Any, out: list[Any]) -> Response:
    if type(data) is not Response and not issubclass(type(data), Response):
        raise Mismatch
    built = new(Response)
    built.message = copy_assistant_message(data.message, out)
    built.finish_reason = None
    built.usage = None
    built.model = None
    built.id = None
    built.provider_options = None
    built._added = None
    if data.finish_reason is not None:
        value = data.finish_reason
        if not isinstance(value, str):
            raise Mismatch
        built.finish_reason = value
    if data.usage is not None:
        built.usage = copy_usage(data.usage, out)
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


def copy_usage(data: Any, out: list[Any]) -> Usage:
    if type(data) is not Usage and not issubclass(type(data), Usage):
        raise Mismatch
    built = new(Usage)
    built.input_tokens = None
    built.output_tokens = None
    built.cache_read_tokens = None
    built.cache_write_tokens = None
    built.reasoning_tokens = None
    built._added = None
    if data.input_tokens is not None:
        value = data.input_tokens
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.input_tokens = int(value)
    if data.output_tokens is not None:
        value = data.output_tokens
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.output_tokens = int(value)
    if data.cache_read_tokens is not None:
        value = data.cache_read_tokens
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_read_tokens = int(value)
    if data.cache_write_tokens is not None:
        value = data.cache_write_tokens
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.cache_write_tokens = int(value)
    if data.reasoning_tokens is not None:
        value = data.reasoning_tokens
        if not is_integer(value) or value < 0:
            raise Mismatch
        built.reasoning_tokens = int(value)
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
    built: Any
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is SystemMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(SystemMessage)
                built.content_blocks = copy_system_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_system_message(item, out))
        elif kind is UserMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(UserMessage)
                built.content_blocks = copy_user_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_user_message(item, out))
        elif kind is AssistantMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(AssistantMessage)
                built.content_blocks = copy_assistant_content_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_assistant_message(item, out))
        elif kind is ToolMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                built = new(ToolMessage)
                built.content_blocks = copy_tool_result_block_list(item.content_blocks, out)
                built.name = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_tool_message(item, out))
        else:
            result.append(copy_message(item, out))
    return result


def copy_system_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_text_block(item, out))
        else:
            result.append(copy_system_content(item, out))
    return result


def copy_citation_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        result.append(copy_citation(item, out))
    return result


def copy_user_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_text_block(item, out))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_image_block(item, out))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_file_block(item, out))
        else:
            result.append(copy_user_content(item, out))
    return result


def copy_assistant_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_text_block(item, out))
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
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
                built._added = None
                result.append(built)
            else:
                result.append(copy_tool_use_block(item, out))
        elif kind is ReasoningBlock:
            if (
                item.signature is None
                and item.issuer is None
                and item.redacted is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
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
                built._added = None
                result.append(built)
            else:
                result.append(copy_reasoning_block(item, out))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_image_block(item, out))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_file_block(item, out))
        elif kind is RefusalBlock:
            if item.cache_control is None and item.provider_options is None and item._added is None:
                built = new(RefusalBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_refusal_block(item, out))
        else:
            result.append(copy_assistant_content(item, out))
    return result


def copy_tool_result_block_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    if len(data) == 1:  # Appending would set aside room for four.
        item = data[0]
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
                built = new(ToolResultBlock)
                value = item.tool_use_id
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item.content
                built.content = (
                    value if isinstance(value, str) else copy_tool_result_block_content(value, out)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                return [built]
            else:
                return [copy_tool_result_block(item, out)]
        else:
            return [copy_tool_result_block(item, out)]
    result: Any = []
    for item in data:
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
                built = new(ToolResultBlock)
                value = item.tool_use_id
                if not isinstance(value, str):
                    raise Mismatch
                built.tool_use_id = value
                value = item.content
                built.content = (
                    value if isinstance(value, str) else copy_tool_result_block_content(value, out)
                )
                built.tool_name = None
                built.result = None
                built.is_error = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_tool_result_block(item, out))
        else:
            result.append(copy_tool_result_block(item, out))
    return result


def copy_tool_result_block_content(data: Any, out: list[Any]) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return copy_result_content_list(data, out)
    raise Mismatch


def copy_result_content_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(TextBlock)
                value = item.text
                if not isinstance(value, str):
                    raise Mismatch
                built.text = value
                built.citations = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_text_block(item, out))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(ImageBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.detail = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_image_block(item, out))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                built = new(FileBlock)
                built.source = copy_source(item.source, out)
                built.media_type = None
                built.filename = None
                built.cache_control = None
                built.provider_options = None
                built._added = None
                result.append(built)
            else:
                result.append(copy_file_block(item, out))
        else:
            result.append(copy_result_content(item, out))
    return result


def copy_tool_result_block_result(data: Any, out: list[Any]) -> Any:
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


def copy_tool_list(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    built: Any
    result: Any = []
    for item in data:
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
                built._added = None
                result.append(built)
            else:
                result.append(copy_function_tool(item, out))
        else:
            result.append(copy_tool(item, out))
    return result


def copy_settings_stop(data: Any, out: list[Any]) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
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
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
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
