# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 9f73573381c73b69eda271b266ed12a7288206be342658ffcbe46fc08685c7c3
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds plain data from objects, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._runtime import (
    Mismatch,
    as_dict,
    copy_any,
    is_integer,
    is_number,
    is_stale,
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


def encode_conversation(data: Any) -> dict[str, Any]:
    if not isinstance(data, Conversation):
        raise Mismatch
    result: dict[str, Any] = {"messages": encode_message_list(data.messages)}
    if data.tools is not None:
        result["tools"] = encode_tool_list(data.tools)
    if data.settings is not None:
        result["settings"] = encode_settings(data.settings)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not Conversation or data._added is not None:
        if data.id is not None:
            if not isinstance(data.id, str):
                raise Mismatch
            result["id"] = data.id
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.schema is not None:
            if not isinstance(data.schema, str):
                raise Mismatch
            result["$schema"] = data.schema
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
            )
    return result


def encode_message(data: Any) -> Any:
    if isinstance(data, SystemMessage):
        return encode_system_message(data)
    if isinstance(data, UserMessage):
        return encode_user_message(data)
    if isinstance(data, AssistantMessage):
        return encode_assistant_message(data)
    if isinstance(data, ToolMessage):
        return encode_tool_message(data)
    raise Mismatch


def encode_system_message(data: Any) -> dict[str, Any]:
    if not isinstance(data, SystemMessage):
        raise Mismatch
    result: dict[str, Any] = {
        "role": "system",
        "content_blocks": encode_system_content_list(data.content_blocks),
    }
    if data.name is not None:
        if not isinstance(data.name, str):
            raise Mismatch
        result["name"] = data.name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not SystemMessage or data._added is not None:
        if data.id is not None:
            if not isinstance(data.id, str):
                raise Mismatch
            result["id"] = data.id
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
    return result


def encode_user_message(data: Any) -> dict[str, Any]:
    if not isinstance(data, UserMessage):
        raise Mismatch
    result: dict[str, Any] = {
        "role": "user",
        "content_blocks": encode_user_content_list(data.content_blocks),
    }
    if data.name is not None:
        if not isinstance(data.name, str):
            raise Mismatch
        result["name"] = data.name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not UserMessage or data._added is not None:
        if data.id is not None:
            if not isinstance(data.id, str):
                raise Mismatch
            result["id"] = data.id
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
    return result


def encode_assistant_message(data: Any) -> dict[str, Any]:
    if not isinstance(data, AssistantMessage):
        raise Mismatch
    result: dict[str, Any] = {
        "role": "assistant",
        "content_blocks": encode_assistant_content_list(data.content_blocks),
    }
    if data.name is not None:
        if not isinstance(data.name, str):
            raise Mismatch
        result["name"] = data.name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not AssistantMessage or data._added is not None:
        if data.id is not None:
            if not isinstance(data.id, str):
                raise Mismatch
            result["id"] = data.id
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
    return result


def encode_tool_message(data: Any) -> dict[str, Any]:
    if not isinstance(data, ToolMessage):
        raise Mismatch
    result: dict[str, Any] = {
        "role": "tool",
        "content_blocks": encode_tool_result_block_list(data.content_blocks),
    }
    if data.name is not None:
        if not isinstance(data.name, str):
            raise Mismatch
        result["name"] = data.name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolMessage or data._added is not None:
        if data.id is not None:
            if not isinstance(data.id, str):
                raise Mismatch
            result["id"] = data.id
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            )
    return result


def encode_content_block(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return encode_text_block(data)
    if isinstance(data, ImageBlock):
        return encode_image_block(data)
    if isinstance(data, FileBlock):
        return encode_file_block(data)
    if isinstance(data, ReasoningBlock):
        return encode_reasoning_block(data)
    if isinstance(data, RefusalBlock):
        return encode_refusal_block(data)
    if isinstance(data, ToolUseBlock):
        return encode_tool_use_block(data)
    if isinstance(data, ToolResultBlock):
        return encode_tool_result_block(data)
    return encode_other_block(data)


def encode_system_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return encode_text_block(data)
    return encode_other_block(data)


def encode_user_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return encode_text_block(data)
    if isinstance(data, ImageBlock):
        return encode_image_block(data)
    if isinstance(data, FileBlock):
        return encode_file_block(data)
    return encode_other_block(data)


def encode_assistant_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return encode_text_block(data)
    if isinstance(data, ToolUseBlock):
        return encode_tool_use_block(data)
    if isinstance(data, ReasoningBlock):
        return encode_reasoning_block(data)
    if isinstance(data, ImageBlock):
        return encode_image_block(data)
    if isinstance(data, FileBlock):
        return encode_file_block(data)
    if isinstance(data, RefusalBlock):
        return encode_refusal_block(data)
    return encode_other_block(data)


def encode_result_content(data: Any) -> Any:
    if isinstance(data, TextBlock):
        return encode_text_block(data)
    if isinstance(data, ImageBlock):
        return encode_image_block(data)
    if isinstance(data, FileBlock):
        return encode_file_block(data)
    return encode_other_block(data)


def encode_text_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, TextBlock):
        raise Mismatch
    if not isinstance(data.text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "text", "text": data.text}
    if data.citations is not None:
        result["citations"] = encode_citation_list(data.citations)
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not TextBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
            )
    return result


def encode_image_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, ImageBlock):
        raise Mismatch
    result: dict[str, Any] = {"type": "image", "source": encode_source(data.source)}
    if data.media_type is not None:
        if not isinstance(data.media_type, str):
            raise Mismatch
        result["media_type"] = data.media_type
    if data.detail is not None:
        if not isinstance(data.detail, str):
            raise Mismatch
        result["detail"] = data.detail
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ImageBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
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
    return result


def encode_file_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, FileBlock):
        raise Mismatch
    result: dict[str, Any] = {"type": "file", "source": encode_source(data.source)}
    if data.media_type is not None:
        if not isinstance(data.media_type, str):
            raise Mismatch
        result["media_type"] = data.media_type
    if data.filename is not None:
        if not isinstance(data.filename, str):
            raise Mismatch
        result["filename"] = data.filename
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not FileBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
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
    return result


def encode_reasoning_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, ReasoningBlock):
        raise Mismatch
    if not isinstance(data.text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "reasoning", "text": data.text}
    if data.signature is not None:
        if not isinstance(data.signature, str):
            raise Mismatch
        result["signature"] = data.signature
    if data.issuer is not None:
        if not isinstance(data.issuer, str):
            raise Mismatch
        result["issuer"] = data.issuer
    if data.redacted is not None:
        if type(data.redacted) is not bool:
            raise Mismatch
        result["redacted"] = data.redacted
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ReasoningBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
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
    return result


def encode_refusal_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, RefusalBlock):
        raise Mismatch
    if not isinstance(data.text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "refusal", "text": data.text}
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not RefusalBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("type", "text", "cache_control", "provider_options", "metadata"),
            )
    return result


def encode_tool_use_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, ToolUseBlock):
        raise Mismatch
    if not isinstance(data.id, str):
        raise Mismatch
    if not isinstance(data.name, str):
        raise Mismatch
    result: dict[str, Any] = {
        "type": "tool_use",
        "id": data.id,
        "name": data.name,
        "arguments": copy_any(data.arguments),
    }
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        if not isinstance(data.raw_arguments, str):
            raise Mismatch
        result["raw_arguments"] = data.raw_arguments
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolUseBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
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
    return result


def encode_tool_result_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, ToolResultBlock):
        raise Mismatch
    if not isinstance(data.tool_use_id, str):
        raise Mismatch
    result: dict[str, Any] = {
        "type": "tool_result",
        "tool_use_id": data.tool_use_id,
        "content": (
            data.content
            if isinstance(data.content, str)
            else encode_tool_result_block_content(data.content)
        ),
    }
    if data.tool_name is not None:
        if not isinstance(data.tool_name, str):
            raise Mismatch
        result["tool_name"] = data.tool_name
    if data.result is not None:
        result["result"] = (
            data.result
            if isinstance(data.result, str)
            else encode_tool_result_block_result(data.result)
        )
    if data.is_error is not None:
        if type(data.is_error) is not bool:
            raise Mismatch
        result["is_error"] = data.is_error
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolResultBlock or data._added is not None:
        if data.metadata is not None:
            if not isinstance(data.metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(data.metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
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
    return result


def encode_other_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, OtherBlock):
        raise Mismatch
    if not isinstance(data.type_name, str) or data.type_name in (
        "text",
        "image",
        "file",
        "reasoning",
        "refusal",
        "tool_use",
        "tool_result",
    ):
        raise Mismatch
    result: dict[str, Any] = {"type": data.type_name}
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in (
                "type",
                "cache_control",
                "provider_options",
                "app:metadata",
            ):
                raise Mismatch
            result[key] = copy_any(item)
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if (type(data) is not OtherBlock or data._added is not None) and (
        data.metadata is not None or was_null(data, "metadata")
    ):
        result["app:metadata"] = copy_any(data.metadata)
    return result


def encode_source(data: Any) -> Any:
    if isinstance(data, Base64Source):
        return encode_base64_source(data)
    if isinstance(data, UrlSource):
        return encode_url_source(data)
    if isinstance(data, FileIdSource):
        return encode_file_id_source(data)
    if isinstance(data, TextSource):
        return encode_text_source(data)
    raise Mismatch


def encode_base64_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, Base64Source):
        raise Mismatch
    if not isinstance(data.data, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "base64", "data": data.data}
    if (
        type(data) is not Base64Source or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "data"))
    return result


def encode_url_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, UrlSource):
        raise Mismatch
    if not isinstance(data.url, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "url", "url": data.url}
    if (type(data) is not UrlSource or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "url"))
    return result


def encode_file_id_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, FileIdSource):
        raise Mismatch
    if not isinstance(data.file_id, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "file_id", "file_id": data.file_id}
    if data.issuer is not None:
        if not isinstance(data.issuer, str):
            raise Mismatch
        result["issuer"] = data.issuer
    if (
        type(data) is not FileIdSource or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "file_id", "issuer"))
    return result


def encode_text_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, TextSource):
        raise Mismatch
    if not isinstance(data.text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "text", "text": data.text}
    if (
        type(data) is not TextSource or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "text"))
    return result


def encode_citation(data: Any) -> dict[str, Any]:
    if not isinstance(data, Citation):
        raise Mismatch
    result: dict[str, Any] = {}
    if data.url is not None:
        if not isinstance(data.url, str):
            raise Mismatch
        result["url"] = data.url
    if data.title is not None:
        if not isinstance(data.title, str):
            raise Mismatch
        result["title"] = data.title
    if data.cited_text is not None:
        if not isinstance(data.cited_text, str):
            raise Mismatch
        result["cited_text"] = data.cited_text
    if data.start is not None:
        if not is_integer(data.start) or data.start < 0:
            raise Mismatch
        result["start"] = int(data.start)
    if data.end is not None:
        if not is_integer(data.end) or data.end < 0:
            raise Mismatch
        result["end"] = int(data.end)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if (type(data) is not Citation or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(
            data.unknown_fields, ("url", "title", "cited_text", "start", "end", "provider_options")
        )
    return result


def encode_cache_control(data: Any) -> dict[str, Any]:
    if not isinstance(data, CacheControl):
        raise Mismatch
    result: dict[str, Any] = {"type": "ephemeral"}
    if data.ttl is not None:
        if data.ttl not in ("5m", "1h"):
            raise Mismatch
        result["ttl"] = data.ttl
    if (
        type(data) is not CacheControl or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "ttl"))
    return result


def encode_provider_options(data: Any) -> Any:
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


def encode_tool(data: Any) -> Any:
    if isinstance(data, FunctionTool):
        return encode_function_tool(data)
    return encode_other_tool(data)


def encode_function_tool(data: Any) -> dict[str, Any]:
    if not isinstance(data, FunctionTool):
        raise Mismatch
    if not isinstance(data.name, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "function", "name": data.name}
    if data.description is not None:
        if not isinstance(data.description, str):
            raise Mismatch
        result["description"] = data.description
    if data.parameters is not None:
        if not isinstance(data.parameters, dict):
            raise Mismatch
        result["parameters"] = copy_any(data.parameters)
    if data.strict is not None:
        if type(data.strict) is not bool:
            raise Mismatch
        result["strict"] = data.strict
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if (
        type(data) is not FunctionTool or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(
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
    return result


def encode_other_tool(data: Any) -> dict[str, Any]:
    if not isinstance(data, OtherTool):
        raise Mismatch
    if not isinstance(data.type_name, str) or data.type_name in ("function",):
        raise Mismatch
    result: dict[str, Any] = {"type": data.type_name}
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in ("type", "cache_control", "provider_options"):
                raise Mismatch
            result[key] = copy_any(item)
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    return result


def encode_settings(data: Any) -> dict[str, Any]:
    if not isinstance(data, Settings):
        raise Mismatch
    result: dict[str, Any] = {}
    if data.model is not None:
        if not isinstance(data.model, str):
            raise Mismatch
        result["model"] = data.model
    if data.max_tokens is not None:
        if not is_integer(data.max_tokens) or data.max_tokens < 0:
            raise Mismatch
        result["max_tokens"] = int(data.max_tokens)
    if data.temperature is not None:
        if not is_number(data.temperature):
            raise Mismatch
        result["temperature"] = data.temperature
    if data.top_p is not None:
        if not is_number(data.top_p):
            raise Mismatch
        result["top_p"] = data.top_p
    if data.stop is not None:
        result["stop"] = encode_settings_stop(data.stop)
    if data.tool_choice is not None:
        result["tool_choice"] = encode_settings_tool_choice(data.tool_choice)
    if data.allowed_tools is not None:
        result["allowed_tools"] = encode_settings_allowed_tools(data.allowed_tools)
    if data.parallel_tool_calls is not None:
        if type(data.parallel_tool_calls) is not bool:
            raise Mismatch
        result["parallel_tool_calls"] = data.parallel_tool_calls
    if data.response_format is not None:
        result["response_format"] = encode_response_format(data.response_format)
    if data.reasoning_effort is not None:
        if data.reasoning_effort not in (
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
        result["reasoning_effort"] = data.reasoning_effort
    if data.reasoning_budget is not None:
        if not is_integer(data.reasoning_budget) or data.reasoning_budget < 1:
            raise Mismatch
        result["reasoning_budget"] = int(data.reasoning_budget)
    if data.stream is not None:
        if type(data.stream) is not bool:
            raise Mismatch
        result["stream"] = data.stream
    if data.store is not None:
        if type(data.store) is not bool:
            raise Mismatch
        result["store"] = data.store
    if data.seed is not None:
        if not is_integer(data.seed):
            raise Mismatch
        result["seed"] = int(data.seed)
    if data.top_k is not None:
        if not is_integer(data.top_k) or data.top_k < 0:
            raise Mismatch
        result["top_k"] = int(data.top_k)
    if data.frequency_penalty is not None:
        if not is_number(data.frequency_penalty):
            raise Mismatch
        result["frequency_penalty"] = data.frequency_penalty
    if data.presence_penalty is not None:
        if not is_number(data.presence_penalty):
            raise Mismatch
        result["presence_penalty"] = data.presence_penalty
    if data.user is not None:
        if not isinstance(data.user, str):
            raise Mismatch
        result["user"] = data.user
    if (type(data) is not Settings or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(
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
    return result


def encode_named_tool(data: Any) -> dict[str, Any]:
    if not isinstance(data, NamedTool):
        raise Mismatch
    if not isinstance(data.name, str):
        raise Mismatch
    result: dict[str, Any] = {"name": data.name}
    if (type(data) is not NamedTool or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("name",))
    return result


def encode_response_format(data: Any) -> dict[str, Any]:
    if not isinstance(data, ResponseFormat):
        raise Mismatch
    if data.type not in ("text", "json"):
        raise Mismatch
    result: dict[str, Any] = {"type": data.type}
    if data.schema is not None:
        if not isinstance(data.schema, dict):
            raise Mismatch
        result["schema"] = copy_any(data.schema)
    if data.name is not None:
        if not isinstance(data.name, str):
            raise Mismatch
        result["name"] = data.name
    if data.description is not None:
        if not isinstance(data.description, str):
            raise Mismatch
        result["description"] = data.description
    if data.strict is not None:
        if type(data.strict) is not bool:
            raise Mismatch
        result["strict"] = data.strict
    if (
        type(data) is not ResponseFormat or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(
            data.unknown_fields, ("type", "schema", "name", "description", "strict")
        )
    return result


def encode_response(data: Any) -> dict[str, Any]:
    if not isinstance(data, Response):
        raise Mismatch
    result: dict[str, Any] = {"message": encode_assistant_message(data.message)}
    if data.finish_reason is not None:
        if not isinstance(data.finish_reason, str):
            raise Mismatch
        result["finish_reason"] = data.finish_reason
    if data.usage is not None:
        result["usage"] = encode_usage(data.usage)
    if data.model is not None:
        if not isinstance(data.model, str):
            raise Mismatch
        result["model"] = data.model
    if data.id is not None:
        if not isinstance(data.id, str):
            raise Mismatch
        result["id"] = data.id
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if (type(data) is not Response or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(
            data.unknown_fields,
            ("message", "finish_reason", "usage", "model", "id", "provider_options"),
        )
    return result


def encode_usage(data: Any) -> dict[str, Any]:
    if not isinstance(data, Usage):
        raise Mismatch
    result: dict[str, Any] = {}
    if data.input_tokens is not None:
        if not is_integer(data.input_tokens) or data.input_tokens < 0:
            raise Mismatch
        result["input_tokens"] = int(data.input_tokens)
    if data.output_tokens is not None:
        if not is_integer(data.output_tokens) or data.output_tokens < 0:
            raise Mismatch
        result["output_tokens"] = int(data.output_tokens)
    if data.cache_read_tokens is not None:
        if not is_integer(data.cache_read_tokens) or data.cache_read_tokens < 0:
            raise Mismatch
        result["cache_read_tokens"] = int(data.cache_read_tokens)
    if data.cache_write_tokens is not None:
        if not is_integer(data.cache_write_tokens) or data.cache_write_tokens < 0:
            raise Mismatch
        result["cache_write_tokens"] = int(data.cache_write_tokens)
    if data.reasoning_tokens is not None:
        if not is_integer(data.reasoning_tokens) or data.reasoning_tokens < 0:
            raise Mismatch
        result["reasoning_tokens"] = int(data.reasoning_tokens)
    if (type(data) is not Usage or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(
            data.unknown_fields,
            (
                "input_tokens",
                "output_tokens",
                "cache_read_tokens",
                "cache_write_tokens",
                "reasoning_tokens",
            ),
        )
    return result


def encode_message_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        kind = type(item)
        if kind is SystemMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                result.append(
                    {
                        "role": "system",
                        "content_blocks": encode_system_content_list(item.content_blocks),
                    }
                )
            else:
                result.append(encode_system_message(item))
        elif kind is UserMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                result.append(
                    {
                        "role": "user",
                        "content_blocks": encode_user_content_list(item.content_blocks),
                    }
                )
            else:
                result.append(encode_user_message(item))
        elif kind is AssistantMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                result.append(
                    {
                        "role": "assistant",
                        "content_blocks": encode_assistant_content_list(item.content_blocks),
                    }
                )
            else:
                result.append(encode_assistant_message(item))
        elif kind is ToolMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                result.append(
                    {
                        "role": "tool",
                        "content_blocks": encode_tool_result_block_list(item.content_blocks),
                    }
                )
            else:
                result.append(encode_tool_message(item))
        else:
            result.append(encode_message(item))
    return result


def encode_system_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "text", "text": item.text})
            else:
                result.append(encode_text_block(item))
        else:
            result.append(encode_system_content(item))
    return result


def encode_citation_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        result.append(encode_citation(item))
    return result


def encode_user_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "text", "text": item.text})
            else:
                result.append(encode_text_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "image", "source": encode_source(item.source)})
            else:
                result.append(encode_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "file", "source": encode_source(item.source)})
            else:
                result.append(encode_file_block(item))
        else:
            result.append(encode_user_content(item))
    return result


def encode_assistant_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "text", "text": item.text})
            else:
                result.append(encode_text_block(item))
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                if not isinstance(item.id, str):
                    raise Mismatch
                if not isinstance(item.name, str):
                    raise Mismatch
                result.append(
                    {
                        "type": "tool_use",
                        "id": item.id,
                        "name": item.name,
                        "arguments": copy_any(item.arguments),
                    }
                )
            else:
                result.append(encode_tool_use_block(item))
        elif kind is ReasoningBlock:
            if (
                item.signature is None
                and item.issuer is None
                and item.redacted is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "reasoning", "text": item.text})
            else:
                result.append(encode_reasoning_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "image", "source": encode_source(item.source)})
            else:
                result.append(encode_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "file", "source": encode_source(item.source)})
            else:
                result.append(encode_file_block(item))
        elif kind is RefusalBlock:
            if item.cache_control is None and item.provider_options is None and item._added is None:
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "refusal", "text": item.text})
            else:
                result.append(encode_refusal_block(item))
        else:
            result.append(encode_assistant_content(item))
    return result


def encode_tool_result_block_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.tool_use_id, str):
                    raise Mismatch
                result.append(
                    {
                        "type": "tool_result",
                        "tool_use_id": item.tool_use_id,
                        "content": (
                            item.content
                            if isinstance(item.content, str)
                            else encode_tool_result_block_content(item.content)
                        ),
                    }
                )
            else:
                result.append(encode_tool_result_block(item))
        else:
            result.append(encode_tool_result_block(item))
    return result


def encode_tool_result_block_content(data: Any) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return encode_result_content_list(data)
    raise Mismatch


def encode_result_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.text, str):
                    raise Mismatch
                result.append({"type": "text", "text": item.text})
            else:
                result.append(encode_text_block(item))
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "image", "source": encode_source(item.source)})
            else:
                result.append(encode_image_block(item))
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                result.append({"type": "file", "source": encode_source(item.source)})
            else:
                result.append(encode_file_block(item))
        else:
            result.append(encode_result_content(item))
    return result


def encode_tool_result_block_result(data: Any) -> Any:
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


def encode_tool_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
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
                if not isinstance(item.name, str):
                    raise Mismatch
                result.append({"type": "function", "name": item.name})
            else:
                result.append(encode_function_tool(item))
        else:
            result.append(encode_tool(item))
    return result


def encode_settings_stop(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


def encode_settings_tool_choice(data: Any) -> Any:
    if data in ("auto", "none", "required"):
        return data
    if isinstance(data, NamedTool):
        return encode_named_tool(data)
    raise Mismatch


def encode_settings_allowed_tools(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: Any = []
    for item in data:
        if not isinstance(item, str):
            raise Mismatch
        result.append(item)
    return result


TABLE: dict[str, Callable[[Any], Any]] = {
    "Conversation": encode_conversation,
    "Message": encode_message,
    "SystemMessage": encode_system_message,
    "UserMessage": encode_user_message,
    "AssistantMessage": encode_assistant_message,
    "ToolMessage": encode_tool_message,
    "ContentBlock": encode_content_block,
    "SystemContent": encode_system_content,
    "UserContent": encode_user_content,
    "AssistantContent": encode_assistant_content,
    "ResultContent": encode_result_content,
    "TextBlock": encode_text_block,
    "ImageBlock": encode_image_block,
    "FileBlock": encode_file_block,
    "ReasoningBlock": encode_reasoning_block,
    "RefusalBlock": encode_refusal_block,
    "ToolUseBlock": encode_tool_use_block,
    "ToolResultBlock": encode_tool_result_block,
    "OtherBlock": encode_other_block,
    "Source": encode_source,
    "Base64Source": encode_base64_source,
    "UrlSource": encode_url_source,
    "FileIdSource": encode_file_id_source,
    "TextSource": encode_text_source,
    "Citation": encode_citation,
    "CacheControl": encode_cache_control,
    "ProviderOptions": encode_provider_options,
    "Tool": encode_tool,
    "FunctionTool": encode_function_tool,
    "OtherTool": encode_other_tool,
    "Settings": encode_settings,
    "NamedTool": encode_named_tool,
    "ResponseFormat": encode_response_format,
    "Response": encode_response,
    "Usage": encode_usage,
}
