# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 1b759a79be938cb225e279d42502e351244d393eae00934df6c2b6235cbb8eb5
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The schema as rules, from which a failure is explained."""

from . import classes
from ._explain import (
    Choice,
    Container,
    Either,
    Free,
    Property,
    Record,
    Ref,
    Rule,
    Scalar,
    Tagged,
)

RULES: dict[str, Rule] = {
    "Conversation": Record(
        classes.Conversation,
        "conversation",
        {
            "messages": Property("messages", Container("array", Ref("Message"))),
            "tools": Property("tools", Container("array", Ref("Tool")), absent=None),
            "settings": Property("settings", Ref("Settings"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
            "$schema": Property("schema", Scalar("string"), absent=None),
        },
        note="$exact",
    ),
    "Message": Tagged(
        "role",
        {
            "system": "SystemMessage",
            "user": "UserMessage",
            "assistant": "AssistantMessage",
            "tool": "ToolMessage",
        },
    ),
    "SystemMessage": Record(
        classes.SystemMessage,
        "system message",
        {
            "content_blocks": Property("content_blocks", Container("array", Ref("SystemContent"))),
            "name": Property("name", Scalar("string"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"role": "system"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "UserMessage": Record(
        classes.UserMessage,
        "user message",
        {
            "content_blocks": Property("content_blocks", Container("array", Ref("UserContent"))),
            "name": Property("name", Scalar("string"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"role": "user"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "AssistantMessage": Record(
        classes.AssistantMessage,
        "assistant message",
        {
            "content_blocks": Property(
                "content_blocks", Container("array", Ref("AssistantContent"))
            ),
            "name": Property("name", Scalar("string"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"role": "assistant"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "ToolMessage": Record(
        classes.ToolMessage,
        "tool message",
        {
            "content_blocks": Property(
                "content_blocks", Container("array", Ref("ToolResultBlock"))
            ),
            "name": Property("name", Scalar("string"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"role": "tool"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "ContentBlock": Tagged(
        "type",
        {
            "text": "TextBlock",
            "image": "ImageBlock",
            "file": "FileBlock",
            "reasoning": "ReasoningBlock",
            "refusal": "RefusalBlock",
            "tool_use": "ToolUseBlock",
            "tool_result": "ToolResultBlock",
        },
        catch_all="OtherBlock",
    ),
    "SystemContent": Tagged("type", {"text": "TextBlock"}, catch_all="OtherBlock"),
    "UserContent": Tagged(
        "type",
        {"text": "TextBlock", "image": "ImageBlock", "file": "FileBlock"},
        catch_all="OtherBlock",
    ),
    "AssistantContent": Tagged(
        "type",
        {
            "text": "TextBlock",
            "tool_use": "ToolUseBlock",
            "reasoning": "ReasoningBlock",
            "image": "ImageBlock",
            "file": "FileBlock",
            "refusal": "RefusalBlock",
        },
        catch_all="OtherBlock",
    ),
    "ResultContent": Tagged(
        "type",
        {"text": "TextBlock", "image": "ImageBlock", "file": "FileBlock"},
        catch_all="OtherBlock",
    ),
    "TextBlock": Record(
        classes.TextBlock,
        "text block",
        {
            "text": Property("text", Scalar("string")),
            "citations": Property("citations", Container("array", Ref("Citation")), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "text"},
        family="block",
        note="$exact",
    ),
    "ImageBlock": Record(
        classes.ImageBlock,
        "image block",
        {
            "source": Property("source", Ref("Source")),
            "media_type": Property("media_type", Scalar("string"), absent=None),
            "detail": Property("detail", Scalar("string"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "image"},
        family="block",
        note="$exact",
    ),
    "FileBlock": Record(
        classes.FileBlock,
        "file block",
        {
            "source": Property("source", Ref("Source")),
            "media_type": Property("media_type", Scalar("string"), absent=None),
            "filename": Property("filename", Scalar("string"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "file"},
        family="block",
        note="$exact",
    ),
    "ReasoningBlock": Record(
        classes.ReasoningBlock,
        "reasoning block",
        {
            "text": Property("text", Scalar("string")),
            "signature": Property("signature", Scalar("string"), absent=None),
            "issuer": Property("issuer", Scalar("string"), absent=None),
            "redacted": Property("redacted", Scalar("boolean"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "reasoning"},
        family="block",
        note="$exact",
    ),
    "RefusalBlock": Record(
        classes.RefusalBlock,
        "refusal block",
        {
            "text": Property("text", Scalar("string")),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "refusal"},
        family="block",
        note="$exact",
    ),
    "ToolUseBlock": Record(
        classes.ToolUseBlock,
        "tool_use block",
        {
            "id": Property("id", Scalar("string")),
            "name": Property("name", Scalar("string")),
            "arguments": Property("arguments", Free()),
            "raw_arguments": Property("raw_arguments", Scalar("string"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "tool_use"},
        family="block",
        note="$exact",
    ),
    "ToolResultBlock": Record(
        classes.ToolResultBlock,
        "tool_result block",
        {
            "tool_use_id": Property("tool_use_id", Scalar("string")),
            "content": Property(
                "content", Either([Scalar("string"), Container("array", Ref("ResultContent"))])
            ),
            "tool_name": Property("tool_name", Scalar("string"), absent=None),
            "result": Property(
                "result",
                Either(
                    [
                        Free("object"),
                        Free("array"),
                        Scalar("string"),
                        Scalar("number"),
                        Scalar("boolean"),
                    ]
                ),
                absent=None,
            ),
            "is_error": Property("is_error", Scalar("boolean"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "metadata": Property("metadata", Free("object"), absent=None),
        },
        constants={"type": "tool_result"},
        family="block",
        note="$exact",
    ),
    "OtherBlock": Record(
        classes.OtherBlock,
        "other block",
        {
            "type": Property(
                "type_name",
                Scalar(
                    "string",
                    excluded=(
                        "text",
                        "image",
                        "file",
                        "reasoning",
                        "refusal",
                        "tool_use",
                        "tool_result",
                    ),
                ),
            ),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
            "app:metadata": Property("metadata", Free(), absent=None),
        },
        rest=Property("data", Free()),
        family="block",
    ),
    "Source": Tagged(
        "type",
        {
            "base64": "Base64Source",
            "url": "UrlSource",
            "file_id": "FileIdSource",
            "text": "TextSource",
        },
    ),
    "Base64Source": Record(
        classes.Base64Source,
        "base64 source",
        {"data": Property("data", Scalar("string"))},
        constants={"type": "base64"},
        family="source",
        note="$exact",
    ),
    "UrlSource": Record(
        classes.UrlSource,
        "url source",
        {"url": Property("url", Scalar("string"))},
        constants={"type": "url"},
        family="source",
        note="$exact",
    ),
    "FileIdSource": Record(
        classes.FileIdSource,
        "file_id source",
        {
            "file_id": Property("file_id", Scalar("string")),
            "issuer": Property("issuer", Scalar("string"), absent=None),
        },
        constants={"type": "file_id"},
        family="source",
        note="$exact",
    ),
    "TextSource": Record(
        classes.TextSource,
        "text source",
        {"text": Property("text", Scalar("string"))},
        constants={"type": "text"},
        family="source",
        note="$exact",
    ),
    "Citation": Record(
        classes.Citation,
        "citation",
        {
            "url": Property("url", Scalar("string"), absent=None),
            "title": Property("title", Scalar("string"), absent=None),
            "cited_text": Property("cited_text", Scalar("string"), absent=None),
            "start": Property("start", Scalar("integer", limits={"minimum": 0}), absent=None),
            "end": Property("end", Scalar("integer", limits={"minimum": 0}), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
        },
        note="$exact",
    ),
    "CacheControl": Record(
        classes.CacheControl,
        "cache control",
        {"ttl": Property("ttl", Choice(("5m", "1h")), absent=None)},
        constants={"type": "ephemeral"},
        note="$exact",
    ),
    "ProviderOptions": Container("object", Free("object")),
    "Tool": Tagged("type", {"function": "FunctionTool"}, catch_all="OtherTool"),
    "FunctionTool": Record(
        classes.FunctionTool,
        "function tool",
        {
            "name": Property("name", Scalar("string")),
            "description": Property("description", Scalar("string"), absent=None),
            "parameters": Property("parameters", Free("object"), absent=None),
            "strict": Property("strict", Scalar("boolean"), absent=None),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
        },
        constants={"type": "function"},
        family="tool",
        note="$exact",
    ),
    "OtherTool": Record(
        classes.OtherTool,
        "other tool",
        {
            "type": Property("type_name", Scalar("string", excluded=("function",))),
            "cache_control": Property("cache_control", Ref("CacheControl"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
        },
        rest=Property("data", Free()),
        family="tool",
    ),
    "Settings": Record(
        classes.Settings,
        "settings",
        {
            "model": Property("model", Scalar("string"), absent=None),
            "max_tokens": Property(
                "max_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
            "temperature": Property("temperature", Scalar("number"), absent=None),
            "top_p": Property("top_p", Scalar("number"), absent=None),
            "stop": Property("stop", Container("array", Scalar("string")), absent=None),
            "tool_choice": Property(
                "tool_choice",
                Either([Choice(("auto", "none", "required")), Ref("NamedTool")]),
                absent=None,
            ),
            "allowed_tools": Property(
                "allowed_tools", Container("array", Scalar("string")), absent=None
            ),
            "parallel_tool_calls": Property("parallel_tool_calls", Scalar("boolean"), absent=None),
            "response_format": Property("response_format", Ref("ResponseFormat"), absent=None),
        },
        note="$exact",
    ),
    "NamedTool": Record(
        classes.NamedTool, "named tool", {"name": Property("name", Scalar("string"))}, note="$exact"
    ),
    "ResponseFormat": Record(
        classes.ResponseFormat,
        "response format",
        {
            "type": Property("type", Choice(("text", "json"))),
            "schema": Property("schema", Free("object"), absent=None),
            "name": Property("name", Scalar("string"), absent=None),
            "description": Property("description", Scalar("string"), absent=None),
            "strict": Property("strict", Scalar("boolean"), absent=None),
        },
        note="$exact",
    ),
    "Response": Record(
        classes.Response,
        "response",
        {
            "message": Property("message", Ref("AssistantMessage")),
            "finish_reason": Property("finish_reason", Scalar("string"), absent=None),
            "usage": Property("usage", Ref("Usage"), absent=None),
            "model": Property("model", Scalar("string"), absent=None),
            "id": Property("id", Scalar("string"), absent=None),
            "provider_options": Property("provider_options", Ref("ProviderOptions"), absent=None),
        },
        note="$exact",
    ),
    "Usage": Record(
        classes.Usage,
        "usage",
        {
            "input_tokens": Property(
                "input_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
            "output_tokens": Property(
                "output_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
            "cache_read_tokens": Property(
                "cache_read_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
            "cache_write_tokens": Property(
                "cache_write_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
            "reasoning_tokens": Property(
                "reasoning_tokens", Scalar("integer", limits={"minimum": 0}), absent=None
            ),
        },
        note="$exact",
    ),
}
