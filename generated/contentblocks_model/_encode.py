# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Builds plain data from objects, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any, Final

from . import classes
from ._runtime import (
    Mismatch,
    as_dict,
    copy_any,
    is_integer,
    is_number,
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
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            result["id"] = its_id
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
        if data.schema is not None:
            its_schema = data.schema
            if not isinstance(its_schema, str):
                raise Mismatch
            result["$schema"] = its_schema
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
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        result["name"] = its_name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not SystemMessage or data._added is not None:
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            result["id"] = its_id
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        result["name"] = its_name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not UserMessage or data._added is not None:
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            result["id"] = its_id
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        result["name"] = its_name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not AssistantMessage or data._added is not None:
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            result["id"] = its_id
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        result["name"] = its_name
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolMessage or data._added is not None:
        if data.id is not None:
            its_id = data.id
            if not isinstance(its_id, str):
                raise Mismatch
            result["id"] = its_id
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "text", "text": its_text}
    if data.citations is not None:
        result["citations"] = encode_citation_list(data.citations)
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not TextBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
        its_media_type = data.media_type
        if not isinstance(its_media_type, str):
            raise Mismatch
        result["media_type"] = its_media_type
    if data.detail is not None:
        its_detail = data.detail
        if not isinstance(its_detail, str):
            raise Mismatch
        result["detail"] = its_detail
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ImageBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
        its_media_type = data.media_type
        if not isinstance(its_media_type, str):
            raise Mismatch
        result["media_type"] = its_media_type
    if data.filename is not None:
        its_filename = data.filename
        if not isinstance(its_filename, str):
            raise Mismatch
        result["filename"] = its_filename
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not FileBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "reasoning", "text": its_text}
    if data.signature is not None:
        its_signature = data.signature
        if not isinstance(its_signature, str):
            raise Mismatch
        result["signature"] = its_signature
    if data.issuer is not None:
        its_issuer = data.issuer
        if not isinstance(its_issuer, str):
            raise Mismatch
        result["issuer"] = its_issuer
    if data.redacted is not None:
        its_redacted = data.redacted
        if type(its_redacted) is not bool:
            raise Mismatch
        result["redacted"] = its_redacted
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ReasoningBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "refusal", "text": its_text}
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not RefusalBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
        if data.unknown_fields is not None:
            result |= other_keys(
                data.unknown_fields,
                ("type", "text", "cache_control", "provider_options", "metadata"),
            )
    return result


def encode_tool_use_block(data: Any) -> dict[str, Any]:
    if not isinstance(data, ToolUseBlock):
        raise Mismatch
    its_id = data.id
    if not isinstance(its_id, str):
        raise Mismatch
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    result: dict[str, Any] = {
        "type": "tool_use",
        "id": its_id,
        "name": its_name,
        "arguments": copy_any(data.arguments),
    }
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        its_raw_arguments = data.raw_arguments
        if not isinstance(its_raw_arguments, str):
            raise Mismatch
        result["raw_arguments"] = its_raw_arguments
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolUseBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
    its_tool_use_id = data.tool_use_id
    if not isinstance(its_tool_use_id, str):
        raise Mismatch
    its_content = data.content
    result: dict[str, Any] = {
        "type": "tool_result",
        "tool_use_id": its_tool_use_id,
        "content": (
            its_content
            if isinstance(its_content, str)
            else encode_tool_result_block_content(its_content)
        ),
    }
    if data.tool_name is not None:
        its_tool_name = data.tool_name
        if not isinstance(its_tool_name, str):
            raise Mismatch
        result["tool_name"] = its_tool_name
    if data.result is not None:
        its_result = data.result
        result["result"] = (
            its_result
            if isinstance(its_result, str)
            else encode_tool_result_block_result(its_result)
        )
    if data.is_error is not None:
        its_is_error = data.is_error
        if type(its_is_error) is not bool:
            raise Mismatch
        result["is_error"] = its_is_error
    if data.cache_control is not None:
        result["cache_control"] = encode_cache_control(data.cache_control)
    if data.provider_options is not None:
        result["provider_options"] = encode_provider_options(data.provider_options)
    if type(data) is not ToolResultBlock or data._added is not None:
        if data.metadata is not None:
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            result["metadata"] = copy_any(its_metadata)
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
    result: dict[str, Any] = {"type": its_type_name}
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
    its_data = data.data
    if not isinstance(its_data, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "base64", "data": its_data}
    if (
        type(data) is not Base64Source or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "data"))
    return result


def encode_url_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, UrlSource):
        raise Mismatch
    its_url = data.url
    if not isinstance(its_url, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "url", "url": its_url}
    if (type(data) is not UrlSource or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "url"))
    return result


def encode_file_id_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, FileIdSource):
        raise Mismatch
    its_file_id = data.file_id
    if not isinstance(its_file_id, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "file_id", "file_id": its_file_id}
    if data.issuer is not None:
        its_issuer = data.issuer
        if not isinstance(its_issuer, str):
            raise Mismatch
        result["issuer"] = its_issuer
    if (
        type(data) is not FileIdSource or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "file_id", "issuer"))
    return result


def encode_text_source(data: Any) -> dict[str, Any]:
    if not isinstance(data, TextSource):
        raise Mismatch
    its_text = data.text
    if not isinstance(its_text, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "text", "text": its_text}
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
        its_url = data.url
        if not isinstance(its_url, str):
            raise Mismatch
        result["url"] = its_url
    if data.title is not None:
        its_title = data.title
        if not isinstance(its_title, str):
            raise Mismatch
        result["title"] = its_title
    if data.cited_text is not None:
        its_cited_text = data.cited_text
        if not isinstance(its_cited_text, str):
            raise Mismatch
        result["cited_text"] = its_cited_text
    if data.start is not None:
        its_start = data.start
        if not is_integer(its_start) or its_start < 0:
            raise Mismatch
        result["start"] = int(its_start)
    if data.end is not None:
        its_end = data.end
        if not is_integer(its_end) or its_end < 0:
            raise Mismatch
        result["end"] = int(its_end)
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
        its_ttl = data.ttl
        if its_ttl not in ("5m", "1h"):
            raise Mismatch
        result["ttl"] = its_ttl
    if (
        type(data) is not CacheControl or data._added is not None
    ) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("type", "ttl"))
    return result


def encode_provider_options(data: Any) -> Any:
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


def encode_tool(data: Any) -> Any:
    if isinstance(data, FunctionTool):
        return encode_function_tool(data)
    return encode_other_tool(data)


def encode_function_tool(data: Any) -> dict[str, Any]:
    if not isinstance(data, FunctionTool):
        raise Mismatch
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    result: dict[str, Any] = {"type": "function", "name": its_name}
    if data.description is not None:
        its_description = data.description
        if not isinstance(its_description, str):
            raise Mismatch
        result["description"] = its_description
    if data.parameters is not None:
        its_parameters = data.parameters
        if not isinstance(its_parameters, dict):
            raise Mismatch
        result["parameters"] = copy_any(its_parameters)
    if data.strict is not None:
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        result["strict"] = its_strict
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
    its_type_name = data.type_name
    if not isinstance(its_type_name, str) or its_type_name in ("function",):
        raise Mismatch
    result: dict[str, Any] = {"type": its_type_name}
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
        its_model = data.model
        if not isinstance(its_model, str):
            raise Mismatch
        result["model"] = its_model
    if data.max_tokens is not None:
        its_max_tokens = data.max_tokens
        if not is_integer(its_max_tokens) or its_max_tokens < 0:
            raise Mismatch
        result["max_tokens"] = int(its_max_tokens)
    if data.temperature is not None:
        its_temperature = data.temperature
        if not is_number(its_temperature):
            raise Mismatch
        result["temperature"] = its_temperature
    if data.top_p is not None:
        its_top_p = data.top_p
        if not is_number(its_top_p):
            raise Mismatch
        result["top_p"] = its_top_p
    if data.stop is not None:
        result["stop"] = encode_settings_stop(data.stop)
    if data.tool_choice is not None:
        result["tool_choice"] = encode_settings_tool_choice(data.tool_choice)
    if data.allowed_tools is not None:
        result["allowed_tools"] = encode_settings_allowed_tools(data.allowed_tools)
    if data.parallel_tool_calls is not None:
        its_parallel_tool_calls = data.parallel_tool_calls
        if type(its_parallel_tool_calls) is not bool:
            raise Mismatch
        result["parallel_tool_calls"] = its_parallel_tool_calls
    if data.response_format is not None:
        result["response_format"] = encode_response_format(data.response_format)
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
        result["reasoning_effort"] = its_reasoning_effort
    if data.reasoning_budget is not None:
        its_reasoning_budget = data.reasoning_budget
        if not is_integer(its_reasoning_budget) or its_reasoning_budget < 1:
            raise Mismatch
        result["reasoning_budget"] = int(its_reasoning_budget)
    if data.stream is not None:
        its_stream = data.stream
        if type(its_stream) is not bool:
            raise Mismatch
        result["stream"] = its_stream
    if data.store is not None:
        its_store = data.store
        if type(its_store) is not bool:
            raise Mismatch
        result["store"] = its_store
    if data.seed is not None:
        its_seed = data.seed
        if not is_integer(its_seed):
            raise Mismatch
        result["seed"] = int(its_seed)
    if data.top_k is not None:
        its_top_k = data.top_k
        if not is_integer(its_top_k) or its_top_k < 0:
            raise Mismatch
        result["top_k"] = int(its_top_k)
    if data.frequency_penalty is not None:
        its_frequency_penalty = data.frequency_penalty
        if not is_number(its_frequency_penalty):
            raise Mismatch
        result["frequency_penalty"] = its_frequency_penalty
    if data.presence_penalty is not None:
        its_presence_penalty = data.presence_penalty
        if not is_number(its_presence_penalty):
            raise Mismatch
        result["presence_penalty"] = its_presence_penalty
    if data.user is not None:
        its_user = data.user
        if not isinstance(its_user, str):
            raise Mismatch
        result["user"] = its_user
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
    its_name = data.name
    if not isinstance(its_name, str):
        raise Mismatch
    result: dict[str, Any] = {"name": its_name}
    if (type(data) is not NamedTool or data._added is not None) and data.unknown_fields is not None:
        result |= other_keys(data.unknown_fields, ("name",))
    return result


def encode_response_format(data: Any) -> dict[str, Any]:
    if not isinstance(data, ResponseFormat):
        raise Mismatch
    its_type = data.type
    if its_type not in ("text", "json"):
        raise Mismatch
    result: dict[str, Any] = {"type": its_type}
    if data.schema is not None:
        its_schema = data.schema
        if not isinstance(its_schema, dict):
            raise Mismatch
        result["schema"] = copy_any(its_schema)
    if data.name is not None:
        its_name = data.name
        if not isinstance(its_name, str):
            raise Mismatch
        result["name"] = its_name
    if data.description is not None:
        its_description = data.description
        if not isinstance(its_description, str):
            raise Mismatch
        result["description"] = its_description
    if data.strict is not None:
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        result["strict"] = its_strict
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
        its_finish_reason = data.finish_reason
        if not isinstance(its_finish_reason, str):
            raise Mismatch
        result["finish_reason"] = its_finish_reason
    if data.usage is not None:
        result["usage"] = encode_usage(data.usage)
    if data.model is not None:
        its_model = data.model
        if not isinstance(its_model, str):
            raise Mismatch
        result["model"] = its_model
    if data.id is not None:
        its_id = data.id
        if not isinstance(its_id, str):
            raise Mismatch
        result["id"] = its_id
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
        its_input_tokens = data.input_tokens
        if not is_integer(its_input_tokens) or its_input_tokens < 0:
            raise Mismatch
        result["input_tokens"] = int(its_input_tokens)
    if data.output_tokens is not None:
        its_output_tokens = data.output_tokens
        if not is_integer(its_output_tokens) or its_output_tokens < 0:
            raise Mismatch
        result["output_tokens"] = int(its_output_tokens)
    if data.cache_read_tokens is not None:
        its_cache_read_tokens = data.cache_read_tokens
        if not is_integer(its_cache_read_tokens) or its_cache_read_tokens < 0:
            raise Mismatch
        result["cache_read_tokens"] = int(its_cache_read_tokens)
    if data.cache_write_tokens is not None:
        its_cache_write_tokens = data.cache_write_tokens
        if not is_integer(its_cache_write_tokens) or its_cache_write_tokens < 0:
            raise Mismatch
        result["cache_write_tokens"] = int(its_cache_write_tokens)
    if data.reasoning_tokens is not None:
        its_reasoning_tokens = data.reasoning_tokens
        if not is_integer(its_reasoning_tokens) or its_reasoning_tokens < 0:
            raise Mismatch
        result["reasoning_tokens"] = int(its_reasoning_tokens)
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
    result: list[Any] = []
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
    result: list[Any] = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "text", "text": its_text})
            else:
                result.append(encode_text_block(item))
        else:
            result.append(encode_system_content(item))
    return result


def encode_citation_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = []
    for item in data:
        result.append(encode_citation(item))
    return result


def encode_user_content_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "text", "text": its_text})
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
    result: list[Any] = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "text", "text": its_text})
            else:
                result.append(encode_text_block(item))
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                its_id = item.id
                if not isinstance(its_id, str):
                    raise Mismatch
                its_name = item.name
                if not isinstance(its_name, str):
                    raise Mismatch
                result.append(
                    {
                        "type": "tool_use",
                        "id": its_id,
                        "name": its_name,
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
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "reasoning", "text": its_text})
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
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "refusal", "text": its_text})
            else:
                result.append(encode_refusal_block(item))
        else:
            result.append(encode_assistant_content(item))
    return result


def encode_tool_result_block_list(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = []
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
                its_tool_use_id = item.tool_use_id
                if not isinstance(its_tool_use_id, str):
                    raise Mismatch
                its_content = item.content
                result.append(
                    {
                        "type": "tool_result",
                        "tool_use_id": its_tool_use_id,
                        "content": (
                            its_content
                            if isinstance(its_content, str)
                            else encode_tool_result_block_content(its_content)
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
    result: list[Any] = []
    for item in data:
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                its_text = item.text
                if not isinstance(its_text, str):
                    raise Mismatch
                result.append({"type": "text", "text": its_text})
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
    result: list[Any] = []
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
                its_name = item.name
                if not isinstance(its_name, str):
                    raise Mismatch
                result.append({"type": "function", "name": its_name})
            else:
                result.append(encode_function_tool(item))
        else:
            result.append(encode_tool(item))
    return result


def encode_settings_stop(data: Any) -> Any:
    if not isinstance(data, list):
        raise Mismatch
    result: list[Any] = []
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
    result: list[Any] = []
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
