# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 1b759a79be938cb225e279d42502e351244d393eae00934df6c2b6235cbb8eb5
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""How each class holds its JSON object, for the code that works on any class."""

from ._fields import Layout

LAYOUTS: dict[str, Layout] = {
    "Conversation": Layout(
        attributes={
            "messages": "messages",
            "tools": "tools",
            "settings": "settings",
            "provider_options": "provider_options",
            "id": "id",
            "metadata": "metadata",
            "$schema": "schema",
        },
        rest="unknown_fields",
        holds={
            "messages": ("SystemMessage", "UserMessage", "AssistantMessage", "ToolMessage"),
            "tools": ("FunctionTool", "OtherTool"),
            "settings": ("Settings",),
        },
        note="$exact",
    ),
    "SystemMessage": Layout(
        attributes={
            "content_blocks": "content_blocks",
            "name": "name",
            "provider_options": "provider_options",
            "id": "id",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"content_blocks": ("TextBlock", "OtherBlock")},
        constants={"role": "system"},
        note="$exact",
    ),
    "UserMessage": Layout(
        attributes={
            "content_blocks": "content_blocks",
            "name": "name",
            "provider_options": "provider_options",
            "id": "id",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"content_blocks": ("TextBlock", "ImageBlock", "FileBlock", "OtherBlock")},
        constants={"role": "user"},
        note="$exact",
    ),
    "AssistantMessage": Layout(
        attributes={
            "content_blocks": "content_blocks",
            "name": "name",
            "provider_options": "provider_options",
            "id": "id",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={
            "content_blocks": (
                "TextBlock",
                "ToolUseBlock",
                "ReasoningBlock",
                "ImageBlock",
                "FileBlock",
                "RefusalBlock",
                "OtherBlock",
            )
        },
        constants={"role": "assistant"},
        note="$exact",
    ),
    "ToolMessage": Layout(
        attributes={
            "content_blocks": "content_blocks",
            "name": "name",
            "provider_options": "provider_options",
            "id": "id",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"content_blocks": ("ToolResultBlock",)},
        constants={"role": "tool"},
        note="$exact",
    ),
    "TextBlock": Layout(
        attributes={
            "text": "text",
            "citations": "citations",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"citations": ("Citation",), "cache_control": ("CacheControl",)},
        constants={"type": "text"},
        note="$exact",
    ),
    "ImageBlock": Layout(
        attributes={
            "source": "source",
            "media_type": "media_type",
            "detail": "detail",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={
            "source": ("Base64Source", "UrlSource", "FileIdSource", "TextSource"),
            "cache_control": ("CacheControl",),
        },
        constants={"type": "image"},
        note="$exact",
    ),
    "FileBlock": Layout(
        attributes={
            "source": "source",
            "media_type": "media_type",
            "filename": "filename",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={
            "source": ("Base64Source", "UrlSource", "FileIdSource", "TextSource"),
            "cache_control": ("CacheControl",),
        },
        constants={"type": "file"},
        note="$exact",
    ),
    "ReasoningBlock": Layout(
        attributes={
            "text": "text",
            "signature": "signature",
            "issuer": "issuer",
            "redacted": "redacted",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"cache_control": ("CacheControl",)},
        constants={"type": "reasoning"},
        note="$exact",
    ),
    "RefusalBlock": Layout(
        attributes={
            "text": "text",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"cache_control": ("CacheControl",)},
        constants={"type": "refusal"},
        note="$exact",
    ),
    "ToolUseBlock": Layout(
        attributes={
            "id": "id",
            "name": "name",
            "arguments": "arguments",
            "raw_arguments": "raw_arguments",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={"cache_control": ("CacheControl",)},
        constants={"type": "tool_use"},
        note="$exact",
    ),
    "ToolResultBlock": Layout(
        attributes={
            "tool_use_id": "tool_use_id",
            "content": "content",
            "tool_name": "tool_name",
            "result": "result",
            "is_error": "is_error",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "metadata": "metadata",
        },
        rest="unknown_fields",
        holds={
            "content": ("TextBlock", "ImageBlock", "FileBlock", "OtherBlock"),
            "cache_control": ("CacheControl",),
        },
        constants={"type": "tool_result"},
        note="$exact",
    ),
    "OtherBlock": Layout(
        attributes={
            "type": "type_name",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
            "app:metadata": "metadata",
        },
        rest="data",
        holds={"cache_control": ("CacheControl",)},
        note="$exact",
    ),
    "Base64Source": Layout(
        attributes={
            "data": "data",
        },
        rest="unknown_fields",
        constants={"type": "base64"},
        note="$exact",
    ),
    "UrlSource": Layout(
        attributes={
            "url": "url",
        },
        rest="unknown_fields",
        constants={"type": "url"},
        note="$exact",
    ),
    "FileIdSource": Layout(
        attributes={
            "file_id": "file_id",
            "issuer": "issuer",
        },
        rest="unknown_fields",
        constants={"type": "file_id"},
        note="$exact",
    ),
    "TextSource": Layout(
        attributes={
            "text": "text",
        },
        rest="unknown_fields",
        constants={"type": "text"},
        note="$exact",
    ),
    "Citation": Layout(
        attributes={
            "url": "url",
            "title": "title",
            "cited_text": "cited_text",
            "start": "start",
            "end": "end",
            "provider_options": "provider_options",
        },
        rest="unknown_fields",
        note="$exact",
    ),
    "CacheControl": Layout(
        attributes={
            "ttl": "ttl",
        },
        rest="unknown_fields",
        constants={"type": "ephemeral"},
        note="$exact",
    ),
    "FunctionTool": Layout(
        attributes={
            "name": "name",
            "description": "description",
            "parameters": "parameters",
            "strict": "strict",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
        },
        rest="unknown_fields",
        holds={"cache_control": ("CacheControl",)},
        constants={"type": "function"},
        note="$exact",
    ),
    "OtherTool": Layout(
        attributes={
            "type": "type_name",
            "cache_control": "cache_control",
            "provider_options": "provider_options",
        },
        rest="data",
        holds={"cache_control": ("CacheControl",)},
        note="$exact",
    ),
    "Settings": Layout(
        attributes={
            "model": "model",
            "max_tokens": "max_tokens",
            "temperature": "temperature",
            "top_p": "top_p",
            "stop": "stop",
            "tool_choice": "tool_choice",
            "allowed_tools": "allowed_tools",
            "parallel_tool_calls": "parallel_tool_calls",
            "response_format": "response_format",
        },
        rest="unknown_fields",
        holds={"tool_choice": ("NamedTool",), "response_format": ("ResponseFormat",)},
        note="$exact",
    ),
    "NamedTool": Layout(
        attributes={
            "name": "name",
        },
        rest="unknown_fields",
        note="$exact",
    ),
    "ResponseFormat": Layout(
        attributes={
            "type": "type",
            "schema": "schema",
            "name": "name",
            "description": "description",
            "strict": "strict",
        },
        rest="unknown_fields",
        note="$exact",
    ),
    "Response": Layout(
        attributes={
            "message": "message",
            "finish_reason": "finish_reason",
            "usage": "usage",
            "model": "model",
            "id": "id",
            "provider_options": "provider_options",
        },
        rest="unknown_fields",
        holds={"message": ("AssistantMessage",), "usage": ("Usage",)},
        note="$exact",
    ),
    "Usage": Layout(
        attributes={
            "input_tokens": "input_tokens",
            "output_tokens": "output_tokens",
            "cache_read_tokens": "cache_read_tokens",
            "cache_write_tokens": "cache_write_tokens",
            "reasoning_tokens": "reasoning_tokens",
        },
        rest="unknown_fields",
        note="$exact",
    ),
}
