# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Appends objects to `out` as JSON text, checking as it goes. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any, Final

from . import _encode, classes
from ._runtime import (
    Mismatch,
    append_base64,
    append_members,
    append_scalar,
    as_dict,
    dump,
    enclose,
    is_integer,
    is_number,
    other_keys,
    quote,
    was_null,
    write_any,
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


def write_conversation(data: Any, out: list[str]) -> None:
    if not isinstance(data, Conversation):
        raise Mismatch
    out.append('{"messages":')
    write_message_list(data.messages, out)
    if data.tools is not None:
        out.append(',"tools":')
        write_tool_list(data.tools, out)
    if data.settings is not None:
        out.append(',"settings":')
        write_settings(data.settings, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not Conversation or data._added is not None:
        if data.id is not None:
            out.append(',"id":')
            out.append(quote(data.id))
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.schema is not None:
            out.append(',"$schema":')
            out.append(quote(data.schema))
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    (
                        "messages",
                        "tools",
                        "settings",
                        "provider_options",
                        "id",
                        "metadata",
                        "$schema",
                    ),
                ),
                out,
            )
    out.append("}")


def write_message(data: Any, out: list[str]) -> None:
    if isinstance(data, SystemMessage):
        write_system_message(data, out)
        return
    if isinstance(data, UserMessage):
        write_user_message(data, out)
        return
    if isinstance(data, AssistantMessage):
        write_assistant_message(data, out)
        return
    if isinstance(data, ToolMessage):
        write_tool_message(data, out)
        return
    raise Mismatch


def write_system_message(data: Any, out: list[str]) -> None:
    if not isinstance(data, SystemMessage):
        raise Mismatch
    out.append('{"role":"system","content_blocks":')
    write_system_content_list(data.content_blocks, out)
    if data.name is not None:
        out.append(',"name":')
        out.append(quote(data.name))
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not SystemMessage or data._added is not None:
        if data.id is not None:
            out.append(',"id":')
            out.append(quote(data.id))
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_user_message(data: Any, out: list[str]) -> None:
    if not isinstance(data, UserMessage):
        raise Mismatch
    out.append('{"role":"user","content_blocks":')
    write_user_content_list(data.content_blocks, out)
    if data.name is not None:
        out.append(',"name":')
        out.append(quote(data.name))
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not UserMessage or data._added is not None:
        if data.id is not None:
            out.append(',"id":')
            out.append(quote(data.id))
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_assistant_message(data: Any, out: list[str]) -> None:
    if not isinstance(data, AssistantMessage):
        raise Mismatch
    out.append('{"role":"assistant","content_blocks":')
    write_assistant_content_list(data.content_blocks, out)
    if data.name is not None:
        out.append(',"name":')
        out.append(quote(data.name))
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not AssistantMessage or data._added is not None:
        if data.id is not None:
            out.append(',"id":')
            out.append(quote(data.id))
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_tool_message(data: Any, out: list[str]) -> None:
    if not isinstance(data, ToolMessage):
        raise Mismatch
    out.append('{"role":"tool","content_blocks":')
    write_tool_result_block_list(data.content_blocks, out)
    if data.name is not None:
        out.append(',"name":')
        out.append(quote(data.name))
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not ToolMessage or data._added is not None:
        if data.id is not None:
            out.append(',"id":')
            out.append(quote(data.id))
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_content_block(data: Any, out: list[str]) -> None:
    if isinstance(data, TextBlock):
        write_text_block(data, out)
        return
    if isinstance(data, ImageBlock):
        write_image_block(data, out)
        return
    if isinstance(data, FileBlock):
        write_file_block(data, out)
        return
    if isinstance(data, ReasoningBlock):
        write_reasoning_block(data, out)
        return
    if isinstance(data, RefusalBlock):
        write_refusal_block(data, out)
        return
    if isinstance(data, ToolUseBlock):
        write_tool_use_block(data, out)
        return
    if isinstance(data, ToolResultBlock):
        write_tool_result_block(data, out)
        return
    write_other_block(data, out)
    return


def write_system_content(data: Any, out: list[str]) -> None:
    if isinstance(data, TextBlock):
        write_text_block(data, out)
        return
    write_other_block(data, out)
    return


def write_user_content(data: Any, out: list[str]) -> None:
    if isinstance(data, TextBlock):
        write_text_block(data, out)
        return
    if isinstance(data, ImageBlock):
        write_image_block(data, out)
        return
    if isinstance(data, FileBlock):
        write_file_block(data, out)
        return
    write_other_block(data, out)
    return


def write_assistant_content(data: Any, out: list[str]) -> None:
    if isinstance(data, TextBlock):
        write_text_block(data, out)
        return
    if isinstance(data, ToolUseBlock):
        write_tool_use_block(data, out)
        return
    if isinstance(data, ReasoningBlock):
        write_reasoning_block(data, out)
        return
    if isinstance(data, ImageBlock):
        write_image_block(data, out)
        return
    if isinstance(data, FileBlock):
        write_file_block(data, out)
        return
    if isinstance(data, RefusalBlock):
        write_refusal_block(data, out)
        return
    write_other_block(data, out)
    return


def write_result_content(data: Any, out: list[str]) -> None:
    if isinstance(data, TextBlock):
        write_text_block(data, out)
        return
    if isinstance(data, ImageBlock):
        write_image_block(data, out)
        return
    if isinstance(data, FileBlock):
        write_file_block(data, out)
        return
    write_other_block(data, out)
    return


def write_text_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, TextBlock):
        raise Mismatch
    out.append('{"type":"text","text":')
    out.append(quote(data.text))
    if data.citations is not None:
        out.append(',"citations":')
        write_citation_list(data.citations, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not TextBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_image_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, ImageBlock):
        raise Mismatch
    out.append('{"type":"image","source":')
    write_source(data.source, out)
    if data.media_type is not None:
        out.append(',"media_type":')
        out.append(quote(data.media_type))
    if data.detail is not None:
        out.append(',"detail":')
        out.append(quote(data.detail))
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not ImageBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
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
                ),
                out,
            )
    out.append("}")


def write_file_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, FileBlock):
        raise Mismatch
    out.append('{"type":"file","source":')
    write_source(data.source, out)
    if data.media_type is not None:
        out.append(',"media_type":')
        out.append(quote(data.media_type))
    if data.filename is not None:
        out.append(',"filename":')
        out.append(quote(data.filename))
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not FileBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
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
                ),
                out,
            )
    out.append("}")


def write_reasoning_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, ReasoningBlock):
        raise Mismatch
    out.append('{"type":"reasoning","text":')
    out.append(quote(data.text))
    if data.signature is not None:
        out.append(',"signature":')
        out.append(quote(data.signature))
    if data.issuer is not None:
        out.append(',"issuer":')
        out.append(quote(data.issuer))
    if data.redacted is not None:
        out.append(',"redacted":')
        its_redacted = data.redacted
        if type(its_redacted) is not bool:
            raise Mismatch
        append_scalar(its_redacted, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not ReasoningBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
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
                ),
                out,
            )
    out.append("}")


def write_refusal_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, RefusalBlock):
        raise Mismatch
    out.append('{"type":"refusal","text":')
    out.append(quote(data.text))
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not RefusalBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
                    data.unknown_fields,
                    ("type", "text", "cache_control", "provider_options", "metadata"),
                ),
                out,
            )
    out.append("}")


def write_tool_use_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, ToolUseBlock):
        raise Mismatch
    out.append('{"type":"tool_use","id":')
    out.append(quote(data.id))
    out.append(',"name":')
    out.append(quote(data.name))
    out.append(',"arguments":')
    write_any(data.arguments, out)
    if data.raw_arguments is not None and not is_stale(data.raw_arguments, data.arguments):
        out.append(',"raw_arguments":')
        out.append(quote(data.raw_arguments))
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not ToolUseBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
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
                ),
                out,
            )
    out.append("}")


def write_tool_result_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, ToolResultBlock):
        raise Mismatch
    out.append('{"type":"tool_result","tool_use_id":')
    out.append(quote(data.tool_use_id))
    out.append(',"content":')
    its_content = data.content
    if isinstance(its_content, str):
        out.append(quote(its_content))
    else:
        write_tool_result_block_content(its_content, out)
    if data.tool_name is not None:
        out.append(',"tool_name":')
        out.append(quote(data.tool_name))
    if data.result is not None:
        out.append(',"result":')
        its_result = data.result
        if isinstance(its_result, str):
            out.append(quote(its_result))
        else:
            write_tool_result_block_result(its_result, out)
    if data.is_error is not None:
        out.append(',"is_error":')
        its_is_error = data.is_error
        if type(its_is_error) is not bool:
            raise Mismatch
        append_scalar(its_is_error, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if type(data) is not ToolResultBlock or data._added is not None:
        if data.metadata is not None:
            out.append(',"metadata":')
            its_metadata = data.metadata
            if not isinstance(its_metadata, dict):
                raise Mismatch
            write_any(its_metadata, out)
        if data.unknown_fields is not None:
            append_members(
                other_keys(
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
                ),
                out,
            )
    out.append("}")


def write_other_block(data: Any, out: list[str]) -> None:
    if not isinstance(data, OtherBlock):
        raise Mismatch
    out.append('{"type":')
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
    out.append(quote(its_type_name))
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in (
                "type",
                "cache_control",
                "provider_options",
                "app:metadata",
            ):
                raise Mismatch
            out.append(f",{quote(key)}:")
            write_any(item, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if (type(data) is not OtherBlock or data._added is not None) and (
        data.metadata is not None or was_null(data, "metadata")
    ):
        out.append(',"app:metadata":')
        write_any(data.metadata, out)
    out.append("}")


def write_source(data: Any, out: list[str]) -> None:
    if isinstance(data, Base64Source):
        write_base64_source(data, out)
        return
    if isinstance(data, UrlSource):
        write_url_source(data, out)
        return
    if isinstance(data, FileIdSource):
        write_file_id_source(data, out)
        return
    if isinstance(data, TextSource):
        write_text_source(data, out)
        return
    raise Mismatch


def write_base64_source(data: Any, out: list[str]) -> None:
    if not isinstance(data, Base64Source):
        raise Mismatch
    out.append('{"type":"base64","data":')
    if not isinstance(data.data, str):
        raise Mismatch
    append_base64(data.data, out)
    if (
        type(data) is not Base64Source or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("type", "data")), out)
    out.append("}")


def write_url_source(data: Any, out: list[str]) -> None:
    if not isinstance(data, UrlSource):
        raise Mismatch
    out.append('{"type":"url","url":')
    out.append(quote(data.url))
    if (type(data) is not UrlSource or data._added is not None) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("type", "url")), out)
    out.append("}")


def write_file_id_source(data: Any, out: list[str]) -> None:
    if not isinstance(data, FileIdSource):
        raise Mismatch
    out.append('{"type":"file_id","file_id":')
    out.append(quote(data.file_id))
    if data.issuer is not None:
        out.append(',"issuer":')
        out.append(quote(data.issuer))
    if (
        type(data) is not FileIdSource or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("type", "file_id", "issuer")), out)
    out.append("}")


def write_text_source(data: Any, out: list[str]) -> None:
    if not isinstance(data, TextSource):
        raise Mismatch
    out.append('{"type":"text","text":')
    out.append(quote(data.text))
    if (
        type(data) is not TextSource or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("type", "text")), out)
    out.append("}")


def write_citation(data: Any, out: list[str]) -> None:
    if not isinstance(data, Citation):
        raise Mismatch
    start = len(out)
    if data.url is not None:
        out.append(',"url":')
        out.append(quote(data.url))
    if data.title is not None:
        out.append(',"title":')
        out.append(quote(data.title))
    if data.cited_text is not None:
        out.append(',"cited_text":')
        out.append(quote(data.cited_text))
    if data.start is not None:
        out.append(',"start":')
        its_start = data.start
        if not is_integer(its_start) or its_start < 0:
            raise Mismatch
        append_scalar(int(its_start), out)
    if data.end is not None:
        out.append(',"end":')
        its_end = data.end
        if not is_integer(its_end) or its_end < 0:
            raise Mismatch
        append_scalar(int(its_end), out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if (type(data) is not Citation or data._added is not None) and data.unknown_fields is not None:
        append_members(
            other_keys(
                data.unknown_fields,
                ("url", "title", "cited_text", "start", "end", "provider_options"),
            ),
            out,
        )
    enclose(out, start)


def write_cache_control(data: Any, out: list[str]) -> None:
    if not isinstance(data, CacheControl):
        raise Mismatch
    out.append('{"type":"ephemeral"')
    if data.ttl is not None:
        out.append(',"ttl":')
        its_ttl = data.ttl
        if its_ttl not in ("5m", "1h"):
            raise Mismatch
        out.append(quote(its_ttl))
    if (
        type(data) is not CacheControl or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("type", "ttl")), out)
    out.append("}")


def write_provider_options(data: Any, out: list[str]) -> None:
    out.append(dump(_encode.encode_provider_options(data)))


def write_tool(data: Any, out: list[str]) -> None:
    if isinstance(data, FunctionTool):
        write_function_tool(data, out)
        return
    write_other_tool(data, out)
    return


def write_function_tool(data: Any, out: list[str]) -> None:
    if not isinstance(data, FunctionTool):
        raise Mismatch
    out.append('{"type":"function","name":')
    out.append(quote(data.name))
    if data.description is not None:
        out.append(',"description":')
        out.append(quote(data.description))
    if data.parameters is not None:
        out.append(',"parameters":')
        its_parameters = data.parameters
        if not isinstance(its_parameters, dict):
            raise Mismatch
        write_any(its_parameters, out)
    if data.strict is not None:
        out.append(',"strict":')
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        append_scalar(its_strict, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if (
        type(data) is not FunctionTool or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(
            other_keys(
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
            ),
            out,
        )
    out.append("}")


def write_other_tool(data: Any, out: list[str]) -> None:
    if not isinstance(data, OtherTool):
        raise Mismatch
    out.append('{"type":')
    its_type_name = data.type_name
    if not isinstance(its_type_name, str) or its_type_name in ("function",):
        raise Mismatch
    out.append(quote(its_type_name))
    if data.data or type(data.data) is not dict:
        for key, item in as_dict(data.data).items():
            if not isinstance(key, str) or key in ("type", "cache_control", "provider_options"):
                raise Mismatch
            out.append(f",{quote(key)}:")
            write_any(item, out)
    if data.cache_control is not None:
        out.append(',"cache_control":')
        write_cache_control(data.cache_control, out)
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    out.append("}")


def write_settings(data: Any, out: list[str]) -> None:
    if not isinstance(data, Settings):
        raise Mismatch
    start = len(out)
    if data.model is not None:
        out.append(',"model":')
        out.append(quote(data.model))
    if data.max_tokens is not None:
        out.append(',"max_tokens":')
        its_max_tokens = data.max_tokens
        if not is_integer(its_max_tokens) or its_max_tokens < 0:
            raise Mismatch
        append_scalar(int(its_max_tokens), out)
    if data.temperature is not None:
        out.append(',"temperature":')
        its_temperature = data.temperature
        if not is_number(its_temperature):
            raise Mismatch
        append_scalar(its_temperature, out)
    if data.top_p is not None:
        out.append(',"top_p":')
        its_top_p = data.top_p
        if not is_number(its_top_p):
            raise Mismatch
        append_scalar(its_top_p, out)
    if data.stop is not None:
        out.append(',"stop":')
        write_settings_stop(data.stop, out)
    if data.tool_choice is not None:
        out.append(',"tool_choice":')
        write_settings_tool_choice(data.tool_choice, out)
    if data.allowed_tools is not None:
        out.append(',"allowed_tools":')
        write_settings_allowed_tools(data.allowed_tools, out)
    if data.parallel_tool_calls is not None:
        out.append(',"parallel_tool_calls":')
        its_parallel_tool_calls = data.parallel_tool_calls
        if type(its_parallel_tool_calls) is not bool:
            raise Mismatch
        append_scalar(its_parallel_tool_calls, out)
    if data.response_format is not None:
        out.append(',"response_format":')
        write_response_format(data.response_format, out)
    if data.reasoning_effort is not None:
        out.append(',"reasoning_effort":')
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
        out.append(quote(its_reasoning_effort))
    if data.reasoning_budget is not None:
        out.append(',"reasoning_budget":')
        its_reasoning_budget = data.reasoning_budget
        if not is_integer(its_reasoning_budget) or its_reasoning_budget < 1:
            raise Mismatch
        append_scalar(int(its_reasoning_budget), out)
    if data.stream is not None:
        out.append(',"stream":')
        its_stream = data.stream
        if type(its_stream) is not bool:
            raise Mismatch
        append_scalar(its_stream, out)
    if data.store is not None:
        out.append(',"store":')
        its_store = data.store
        if type(its_store) is not bool:
            raise Mismatch
        append_scalar(its_store, out)
    if data.seed is not None:
        out.append(',"seed":')
        its_seed = data.seed
        if not is_integer(its_seed):
            raise Mismatch
        append_scalar(int(its_seed), out)
    if data.top_k is not None:
        out.append(',"top_k":')
        its_top_k = data.top_k
        if not is_integer(its_top_k) or its_top_k < 0:
            raise Mismatch
        append_scalar(int(its_top_k), out)
    if data.frequency_penalty is not None:
        out.append(',"frequency_penalty":')
        its_frequency_penalty = data.frequency_penalty
        if not is_number(its_frequency_penalty):
            raise Mismatch
        append_scalar(its_frequency_penalty, out)
    if data.presence_penalty is not None:
        out.append(',"presence_penalty":')
        its_presence_penalty = data.presence_penalty
        if not is_number(its_presence_penalty):
            raise Mismatch
        append_scalar(its_presence_penalty, out)
    if data.user is not None:
        out.append(',"user":')
        out.append(quote(data.user))
    if (type(data) is not Settings or data._added is not None) and data.unknown_fields is not None:
        append_members(
            other_keys(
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
            ),
            out,
        )
    enclose(out, start)


def write_named_tool(data: Any, out: list[str]) -> None:
    if not isinstance(data, NamedTool):
        raise Mismatch
    out.append('{"name":')
    out.append(quote(data.name))
    if (type(data) is not NamedTool or data._added is not None) and data.unknown_fields is not None:
        append_members(other_keys(data.unknown_fields, ("name",)), out)
    out.append("}")


def write_response_format(data: Any, out: list[str]) -> None:
    if not isinstance(data, ResponseFormat):
        raise Mismatch
    out.append('{"type":')
    its_type = data.type
    if its_type not in ("text", "json"):
        raise Mismatch
    out.append(quote(its_type))
    if data.schema is not None:
        out.append(',"schema":')
        its_schema = data.schema
        if not isinstance(its_schema, dict):
            raise Mismatch
        write_any(its_schema, out)
    if data.name is not None:
        out.append(',"name":')
        out.append(quote(data.name))
    if data.description is not None:
        out.append(',"description":')
        out.append(quote(data.description))
    if data.strict is not None:
        out.append(',"strict":')
        its_strict = data.strict
        if type(its_strict) is not bool:
            raise Mismatch
        append_scalar(its_strict, out)
    if (
        type(data) is not ResponseFormat or data._added is not None
    ) and data.unknown_fields is not None:
        append_members(
            other_keys(data.unknown_fields, ("type", "schema", "name", "description", "strict")),
            out,
        )
    out.append("}")


def write_response(data: Any, out: list[str]) -> None:
    if not isinstance(data, Response):
        raise Mismatch
    out.append('{"message":')
    write_assistant_message(data.message, out)
    if data.finish_reason is not None:
        out.append(',"finish_reason":')
        out.append(quote(data.finish_reason))
    if data.usage is not None:
        out.append(',"usage":')
        write_usage(data.usage, out)
    if data.model is not None:
        out.append(',"model":')
        out.append(quote(data.model))
    if data.id is not None:
        out.append(',"id":')
        out.append(quote(data.id))
    if data.provider_options is not None:
        out.append(',"provider_options":')
        write_provider_options(data.provider_options, out)
    if (type(data) is not Response or data._added is not None) and data.unknown_fields is not None:
        append_members(
            other_keys(
                data.unknown_fields,
                ("message", "finish_reason", "usage", "model", "id", "provider_options"),
            ),
            out,
        )
    out.append("}")


def write_usage(data: Any, out: list[str]) -> None:
    if not isinstance(data, Usage):
        raise Mismatch
    start = len(out)
    if data.input_tokens is not None:
        out.append(',"input_tokens":')
        its_input_tokens = data.input_tokens
        if not is_integer(its_input_tokens) or its_input_tokens < 0:
            raise Mismatch
        append_scalar(int(its_input_tokens), out)
    if data.output_tokens is not None:
        out.append(',"output_tokens":')
        its_output_tokens = data.output_tokens
        if not is_integer(its_output_tokens) or its_output_tokens < 0:
            raise Mismatch
        append_scalar(int(its_output_tokens), out)
    if data.cache_read_tokens is not None:
        out.append(',"cache_read_tokens":')
        its_cache_read_tokens = data.cache_read_tokens
        if not is_integer(its_cache_read_tokens) or its_cache_read_tokens < 0:
            raise Mismatch
        append_scalar(int(its_cache_read_tokens), out)
    if data.cache_write_tokens is not None:
        out.append(',"cache_write_tokens":')
        its_cache_write_tokens = data.cache_write_tokens
        if not is_integer(its_cache_write_tokens) or its_cache_write_tokens < 0:
            raise Mismatch
        append_scalar(int(its_cache_write_tokens), out)
    if data.reasoning_tokens is not None:
        out.append(',"reasoning_tokens":')
        its_reasoning_tokens = data.reasoning_tokens
        if not is_integer(its_reasoning_tokens) or its_reasoning_tokens < 0:
            raise Mismatch
        append_scalar(int(its_reasoning_tokens), out)
    if (type(data) is not Usage or data._added is not None) and data.unknown_fields is not None:
        append_members(
            other_keys(
                data.unknown_fields,
                (
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "reasoning_tokens",
                ),
            ),
            out,
        )
    enclose(out, start)


def write_message_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        kind = type(item)
        if kind is SystemMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                out.append('{"role":"system","content_blocks":')
                write_system_content_list(item.content_blocks, out)
                out.append("}")
            else:
                write_system_message(item, out)
        elif kind is UserMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                out.append('{"role":"user","content_blocks":')
                write_user_content_list(item.content_blocks, out)
                out.append("}")
            else:
                write_user_message(item, out)
        elif kind is AssistantMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                out.append('{"role":"assistant","content_blocks":')
                write_assistant_content_list(item.content_blocks, out)
                out.append("}")
            else:
                write_assistant_message(item, out)
        elif kind is ToolMessage:
            if item.name is None and item.provider_options is None and item._added is None:
                out.append('{"role":"tool","content_blocks":')
                write_tool_result_block_list(item.content_blocks, out)
                out.append("}")
            else:
                write_tool_message(item, out)
        else:
            write_message(item, out)
    out.append("]" if data else "[]")


def write_system_content_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"text","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_text_block(item, out)
        else:
            write_system_content(item, out)
    out.append("]" if data else "[]")


def write_citation_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        write_citation(item, out)
    out.append("]" if data else "[]")


def write_user_content_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"text","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_text_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"image","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"file","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_file_block(item, out)
        else:
            write_user_content(item, out)
    out.append("]" if data else "[]")


def write_assistant_content_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"text","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_text_block(item, out)
        elif kind is ToolUseBlock:
            if (
                item.raw_arguments is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"tool_use","id":')
                out.append(quote(item.id))
                out.append(',"name":')
                out.append(quote(item.name))
                out.append(',"arguments":')
                write_any(item.arguments, out)
                out.append("}")
            else:
                write_tool_use_block(item, out)
        elif kind is ReasoningBlock:
            if (
                item.signature is None
                and item.issuer is None
                and item.redacted is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"reasoning","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_reasoning_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"image","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"file","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_file_block(item, out)
        elif kind is RefusalBlock:
            if item.cache_control is None and item.provider_options is None and item._added is None:
                out.append('{"type":"refusal","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_refusal_block(item, out)
        else:
            write_assistant_content(item, out)
    out.append("]" if data else "[]")


def write_tool_result_block_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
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
                out.append('{"type":"tool_result","tool_use_id":')
                out.append(quote(item.tool_use_id))
                out.append(',"content":')
                its_content = item.content
                if isinstance(its_content, str):
                    out.append(quote(its_content))
                else:
                    write_tool_result_block_content(its_content, out)
                out.append("}")
            else:
                write_tool_result_block(item, out)
        else:
            write_tool_result_block(item, out)
    out.append("]" if data else "[]")


def write_tool_result_block_content(data: Any, out: list[str]) -> None:
    if isinstance(data, str):
        out.append(quote(data))
        return
    if isinstance(data, list):
        write_result_content_list(data, out)
        return
    raise Mismatch


def write_result_content_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        kind = type(item)
        if kind is TextBlock:
            if (
                item.citations is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"text","text":')
                out.append(quote(item.text))
                out.append("}")
            else:
                write_text_block(item, out)
        elif kind is ImageBlock:
            if (
                item.media_type is None
                and item.detail is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"image","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_image_block(item, out)
        elif kind is FileBlock:
            if (
                item.media_type is None
                and item.filename is None
                and item.cache_control is None
                and item.provider_options is None
                and item._added is None
            ):
                out.append('{"type":"file","source":')
                write_source(item.source, out)
                out.append("}")
            else:
                write_file_block(item, out)
        else:
            write_result_content(item, out)
    out.append("]" if data else "[]")


def write_tool_result_block_result(data: Any, out: list[str]) -> None:
    if isinstance(data, dict):
        write_any(data, out)
        return
    if isinstance(data, list):
        write_any(data, out)
        return
    if isinstance(data, str):
        out.append(quote(data))
        return
    if is_number(data):
        append_scalar(data, out)
        return
    if type(data) is bool:
        append_scalar(data, out)
        return
    raise Mismatch


def write_tool_list(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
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
                out.append('{"type":"function","name":')
                out.append(quote(item.name))
                out.append("}")
            else:
                write_function_tool(item, out)
        else:
            write_tool(item, out)
    out.append("]" if data else "[]")


def write_settings_stop(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        out.append(quote(item))
    out.append("]" if data else "[]")


def write_settings_tool_choice(data: Any, out: list[str]) -> None:
    if data in ("auto", "none", "required"):
        out.append(quote(data))
        return
    if isinstance(data, NamedTool):
        write_named_tool(data, out)
        return
    raise Mismatch


def write_settings_allowed_tools(data: Any, out: list[str]) -> None:
    if not isinstance(data, list):
        raise Mismatch
    separator = "["
    for item in data:
        out.append(separator)
        separator = ","
        out.append(quote(item))
    out.append("]" if data else "[]")


TABLE: dict[str, Callable[[Any, list[str]], None]] = {
    "Conversation": write_conversation,
    "Message": write_message,
    "SystemMessage": write_system_message,
    "UserMessage": write_user_message,
    "AssistantMessage": write_assistant_message,
    "ToolMessage": write_tool_message,
    "ContentBlock": write_content_block,
    "SystemContent": write_system_content,
    "UserContent": write_user_content,
    "AssistantContent": write_assistant_content,
    "ResultContent": write_result_content,
    "TextBlock": write_text_block,
    "ImageBlock": write_image_block,
    "FileBlock": write_file_block,
    "ReasoningBlock": write_reasoning_block,
    "RefusalBlock": write_refusal_block,
    "ToolUseBlock": write_tool_use_block,
    "ToolResultBlock": write_tool_result_block,
    "OtherBlock": write_other_block,
    "Source": write_source,
    "Base64Source": write_base64_source,
    "UrlSource": write_url_source,
    "FileIdSource": write_file_id_source,
    "TextSource": write_text_source,
    "Citation": write_citation,
    "CacheControl": write_cache_control,
    "ProviderOptions": write_provider_options,
    "Tool": write_tool,
    "FunctionTool": write_function_tool,
    "OtherTool": write_other_tool,
    "Settings": write_settings,
    "NamedTool": write_named_tool,
    "ResponseFormat": write_response_format,
    "Response": write_response,
    "Usage": write_usage,
}
