# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The schema that this package was generated from."""

from typing import Any

POINTERS: dict[str, tuple[str, ...]] = {
    "Conversation": ("/$defs/Conversation",),
    "Message": ("/$defs/Message",),
    "SystemMessage": ("/$defs/SystemMessage",),
    "UserMessage": ("/$defs/UserMessage",),
    "AssistantMessage": ("/$defs/AssistantMessage",),
    "ToolMessage": ("/$defs/ToolMessage",),
    "ContentBlock": ("/$defs/ContentBlock",),
    "SystemContent": ("/$defs/SystemContent",),
    "UserContent": ("/$defs/UserContent",),
    "AssistantContent": ("/$defs/AssistantContent",),
    "ResultContent": ("/$defs/ResultContent",),
    "TextBlock": ("/$defs/TextBlock",),
    "ImageBlock": ("/$defs/ImageBlock",),
    "FileBlock": ("/$defs/FileBlock",),
    "ReasoningBlock": ("/$defs/ReasoningBlock",),
    "RefusalBlock": ("/$defs/RefusalBlock",),
    "ToolUseBlock": ("/$defs/ToolUseBlock",),
    "ToolResultBlock": ("/$defs/ToolResultBlock",),
    "OtherBlock": ("/$defs/OtherBlock",),
    "Source": ("/$defs/Source",),
    "Base64Source": ("/$defs/Base64Source",),
    "UrlSource": ("/$defs/UrlSource",),
    "FileIdSource": ("/$defs/FileIdSource",),
    "TextSource": ("/$defs/TextSource",),
    "Citation": ("/$defs/Citation",),
    "CacheControl": ("/$defs/CacheControl",),
    "ProviderOptions": ("/$defs/ProviderOptions",),
    "Tool": ("/$defs/Tool",),
    "FunctionTool": ("/$defs/FunctionTool",),
    "OtherTool": ("/$defs/OtherTool",),
    "Settings": ("/$defs/Settings",),
    "NamedTool": ("/$defs/NamedTool",),
    "ResponseFormat": ("/$defs/ResponseFormat",),
    "Response": ("/$defs/Response",),
    "Usage": ("/$defs/Usage",),
}
"""Where the schemas are that each kind is made of."""


def build() -> Any:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": "urn:contentblocks:schema:v1",
        "title": "contentblocks",
        "description": "A provider-neutral form of LLM conversations: content blocks, messages and cache marks.",
        "x-seal": "ca0f16a761bd6f61",
        "x-reserved-prefixes": [
            "anthropic.",
            "openai-chat.",
            "openai-responses.",
            "gemini.",
            "bedrock.",
            "ollama.",
            "par.",
            "ai-sdk.",
            "anyllm.",
            "langchain.",
            "pydantic-ai.",
            "otel.",
            "huggingface.",
            "sharegpt.",
        ],
        "$ref": "#/$defs/Conversation",
        "$defs": {
            "Conversation": {
                "description": "A history of messages, with the tools and settings that go with it to a model.",
                "x-positional": ["messages", "tools", "settings", "provider_options"],
                "type": "object",
                "properties": {
                    "messages": {
                        "description": "The messages, oldest first.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/Message"},
                    },
                    "tools": {
                        "description": "The tools that the model may call.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/Tool"},
                    },
                    "settings": {
                        "$ref": "#/$defs/Settings",
                        "description": "How the model should answer.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "id": {
                        "description": "The application's own id of the conversation. It is stored, and never sent.",
                        "x-private": True,
                        "type": "string",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$schema": {
                        "description": "The id or the address of the schema that the document was written for. It is not checked.",
                        "x-private": True,
                        "type": "string",
                        "x-words": False,
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["messages"],
                "additionalProperties": False,
            },
            "Message": {
                "description": "One turn of a conversation. Its role limits the blocks that it holds.",
                "x-part": "message",
                "x-views": {
                    "tool_calls": {
                        "description": "The calls that the message makes.",
                        "of": "ToolUseBlock",
                        "take": "all",
                    },
                    "tool_call_id": {
                        "description": "The id of the call that its first result answers.",
                        "of": "ToolResultBlock",
                        "field": "tool_use_id",
                        "take": "first",
                    },
                    "reasoning_content": {
                        "description": "The text of its reasoning blocks, joined.",
                        "of": "ReasoningBlock",
                        "field": "text",
                        "take": "joined",
                    },
                },
                "x-legacy": {
                    "keys": ["content", "tool_calls", "tool_call_id", "reasoning_content"],
                    "hint": "this looks like an old-style message, which `contentblocks migrate` converts",
                },
                "oneOf": [
                    {"$ref": "#/$defs/SystemMessage"},
                    {"$ref": "#/$defs/UserMessage"},
                    {"$ref": "#/$defs/AssistantMessage"},
                    {"$ref": "#/$defs/ToolMessage"},
                ],
            },
            "SystemMessage": {
                "description": "Instructions from the application to the model.",
                "x-positional": ["content_blocks", "name", "provider_options"],
                "type": "object",
                "properties": {
                    "role": {"description": "Who speaks.", "const": "system"},
                    "content_blocks": {
                        "description": "The content, in order.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/SystemContent"},
                    },
                    "name": {
                        "description": "Tells apart speakers that share a role.",
                        "type": "string",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "id": {
                        "description": "The application's own id of the message. It is stored, and never sent.",
                        "x-private": True,
                        "type": "string",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["role", "content_blocks"],
                "additionalProperties": False,
            },
            "UserMessage": {
                "description": "What a user said or attached.",
                "x-positional": ["content_blocks", "name", "provider_options"],
                "type": "object",
                "properties": {
                    "role": {"description": "Who speaks.", "const": "user"},
                    "content_blocks": {
                        "description": "The content, in order.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/UserContent"},
                    },
                    "name": {
                        "description": "Tells apart speakers that share a role.",
                        "type": "string",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "id": {
                        "description": "The application's own id of the message. It is stored, and never sent.",
                        "x-private": True,
                        "type": "string",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["role", "content_blocks"],
                "additionalProperties": False,
            },
            "AssistantMessage": {
                "description": "What the model thought, said and called.",
                "x-positional": ["content_blocks", "name", "provider_options"],
                "type": "object",
                "properties": {
                    "role": {"description": "Who speaks.", "const": "assistant"},
                    "content_blocks": {
                        "description": "The content, in order.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/AssistantContent"},
                    },
                    "name": {
                        "description": "Tells apart speakers that share a role.",
                        "type": "string",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "id": {
                        "description": "The application's own id of the message. It is stored, and never sent.",
                        "x-private": True,
                        "type": "string",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["role", "content_blocks"],
                "additionalProperties": False,
            },
            "ToolMessage": {
                "description": "The results of the model's tool calls.",
                "x-positional": ["content_blocks", "name", "provider_options"],
                "type": "object",
                "properties": {
                    "role": {"description": "Who speaks.", "const": "tool"},
                    "content_blocks": {
                        "description": "The content, in order.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/ToolResultBlock"},
                    },
                    "name": {
                        "description": "Tells apart speakers that share a role.",
                        "type": "string",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "id": {
                        "description": "The application's own id of the message. It is stored, and never sent.",
                        "x-private": True,
                        "type": "string",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["role", "content_blocks"],
                "additionalProperties": False,
            },
            "ContentBlock": {
                "description": "One piece of a message.",
                "x-part": "block",
                "oneOf": [
                    {"$ref": "#/$defs/TextBlock"},
                    {"$ref": "#/$defs/ImageBlock"},
                    {"$ref": "#/$defs/FileBlock"},
                    {"$ref": "#/$defs/ReasoningBlock"},
                    {"$ref": "#/$defs/RefusalBlock"},
                    {"$ref": "#/$defs/ToolUseBlock"},
                    {"$ref": "#/$defs/ToolResultBlock"},
                    {"$ref": "#/$defs/OtherBlock"},
                ],
            },
            "SystemContent": {
                "description": "A block that a system message can hold.",
                "x-role": "system",
                "oneOf": [{"$ref": "#/$defs/TextBlock"}, {"$ref": "#/$defs/OtherBlock"}],
            },
            "UserContent": {
                "description": "A block that a user message can hold.",
                "x-role": "user",
                "oneOf": [
                    {"$ref": "#/$defs/TextBlock"},
                    {"$ref": "#/$defs/ImageBlock"},
                    {"$ref": "#/$defs/FileBlock"},
                    {"$ref": "#/$defs/OtherBlock"},
                ],
            },
            "AssistantContent": {
                "description": "A block that an assistant message can hold.",
                "x-role": "assistant",
                "oneOf": [
                    {"$ref": "#/$defs/TextBlock"},
                    {"$ref": "#/$defs/ToolUseBlock"},
                    {"$ref": "#/$defs/ReasoningBlock"},
                    {"$ref": "#/$defs/ImageBlock"},
                    {"$ref": "#/$defs/FileBlock"},
                    {"$ref": "#/$defs/RefusalBlock"},
                    {"$ref": "#/$defs/OtherBlock"},
                ],
            },
            "ResultContent": {
                "description": "A block that a tool result can hold.",
                "x-role": "tool",
                "oneOf": [
                    {"$ref": "#/$defs/TextBlock"},
                    {"$ref": "#/$defs/ImageBlock"},
                    {"$ref": "#/$defs/FileBlock"},
                    {"$ref": "#/$defs/OtherBlock"},
                ],
            },
            "TextBlock": {
                "description": "Plain text.",
                "x-part": "text",
                "x-accessor": {"field": "text"},
                "x-display": "{text}",
                "x-positional": ["text", "citations", "cache_control", "provider_options"],
                "type": "object",
                "properties": {
                    "type": {"description": "Says which kind of block this is.", "const": "text"},
                    "text": {
                        "description": "The text; may be empty.",
                        "x-text": True,
                        "type": "string",
                    },
                    "citations": {
                        "description": "The sources that back the text.",
                        "type": "array",
                        "items": {"$ref": "#/$defs/Citation"},
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "text"],
                "additionalProperties": False,
            },
            "ImageBlock": {
                "description": "A picture.",
                "x-display": "image:{source.type}({source.url|source.file_id|media_type:50})",
                "x-positional": [
                    "source",
                    "media_type",
                    "detail",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {"description": "Says which kind of block this is.", "const": "image"},
                    "source": {"$ref": "#/$defs/Source", "description": "Where the data is."},
                    "media_type": {
                        "description": "The IANA media type, such as `image/png` or `application/pdf`.",
                        "type": "string",
                        "x-words": False,
                    },
                    "detail": {
                        "description": "How closely the model should look, such as `low`, `high` or `auto`.",
                        "type": "string",
                        "x-words": False,
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "source"],
                "additionalProperties": False,
            },
            "FileBlock": {
                "description": "A document, a recording, a video or any other file.",
                "x-display": "file:{source.type}({filename|source.url|source.file_id|media_type:50})",
                "x-positional": [
                    "source",
                    "media_type",
                    "filename",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {"description": "Says which kind of block this is.", "const": "file"},
                    "source": {"$ref": "#/$defs/Source", "description": "Where the data is."},
                    "media_type": {
                        "description": "The IANA media type, such as `image/png` or `application/pdf`.",
                        "type": "string",
                        "x-words": False,
                    },
                    "filename": {
                        "description": "The name or title under which the model sees the file.",
                        "type": "string",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "source"],
                "additionalProperties": False,
            },
            "ReasoningBlock": {
                "description": "What a model thought before it answered.",
                "x-accessor": {"field": "text"},
                "x-display": "[reasoning] {text:50}",
                "x-positional": [
                    "text",
                    "signature",
                    "issuer",
                    "redacted",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of block this is.",
                        "const": "reasoning",
                    },
                    "text": {"description": "The readable part; may be empty.", "type": "string"},
                    "signature": {
                        "description": "Opaque state that only the issuer can verify or decrypt.",
                        "type": "string",
                        "x-words": False,
                    },
                    "issuer": {
                        "description": "Who produced the block, such as `anthropic`, `openai` or `gemini`. It is sent back only there.",
                        "type": "string",
                        "x-words": False,
                    },
                    "redacted": {
                        "description": "True when the issuer withheld the text and put it, encrypted, in `signature`.",
                        "type": "boolean",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "text"],
                "additionalProperties": False,
            },
            "RefusalBlock": {
                "description": "A model's statement that it will not answer, where the provider sets that apart from text.",
                "x-accessor": {"field": "text"},
                "x-display": "[refusal] {text}",
                "x-positional": ["text", "cache_control", "provider_options"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of block this is.",
                        "const": "refusal",
                    },
                    "text": {
                        "description": "The model's explanation.",
                        "x-text": True,
                        "type": "string",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "text"],
                "additionalProperties": False,
            },
            "ToolUseBlock": {
                "description": "A model's call of a tool.",
                "x-accessor": {"name": "tool_call"},
                "x-display": "tool_call:{name}({arguments|raw_arguments:50})",
                "x-positional": [
                    "id",
                    "name",
                    "arguments",
                    "raw_arguments",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of block this is.",
                        "const": "tool_use",
                    },
                    "id": {"description": "Ties the call to its result.", "type": "string"},
                    "name": {
                        "description": "The tool that is called.",
                        "type": "string",
                        "x-words": False,
                    },
                    "arguments": {
                        "description": "Any JSON value, usually an object. Null when the model's text was cut off or did not parse."
                    },
                    "raw_arguments": {
                        "description": "The model's own text, kept when it did not parse or its spelling cannot be rebuilt. Neither sent nor stored once it no longer agrees with `arguments`.",
                        "x-spells": "arguments",
                        "type": "string",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "id", "name", "arguments"],
                "additionalProperties": False,
            },
            "ToolResultBlock": {
                "description": "What a tool call gave back.",
                "x-display": "tool_result:{tool_use_id}({content:50})",
                "x-positional": [
                    "tool_use_id",
                    "content",
                    "tool_name",
                    "result",
                    "is_error",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of block this is.",
                        "const": "tool_result",
                    },
                    "tool_use_id": {
                        "description": "The `id` of the call that this answers.",
                        "type": "string",
                    },
                    "content": {
                        "description": "What the model is shown: a string, or blocks.",
                        "x-text": True,
                        "oneOf": [
                            {"type": "string"},
                            {"type": "array", "items": {"$ref": "#/$defs/ResultContent"}},
                        ],
                    },
                    "tool_name": {
                        "description": "The tool that was called.",
                        "type": "string",
                        "x-words": False,
                    },
                    "result": {
                        "description": "The outcome as JSON. The model is shown it when `content` holds no text.",
                        "x-text": "otherwise",
                        "type": ["object", "array", "string", "number", "boolean"],
                    },
                    "is_error": {
                        "description": "Whether the call failed. Absent when that is not known.",
                        "type": "boolean",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "metadata": {
                        "description": "The application's own data. It is stored, and never sent.",
                        "x-private": True,
                        "type": "object",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "tool_use_id", "content"],
                "additionalProperties": False,
            },
            "OtherBlock": {
                "description": "A block of a type that this schema does not know, kept verbatim. A provider's own block has its format as a prefix, as in `anthropic.server_tool_use`.",
                "x-display": "other:{type}",
                "x-own-prefix": "app:",
                "x-positional": ["type", "cache_control", "provider_options"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Any name but those of the known blocks.",
                        "type": "string",
                        "not": {
                            "enum": [
                                "text",
                                "image",
                                "file",
                                "reasoning",
                                "refusal",
                                "tool_use",
                                "tool_result",
                            ]
                        },
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "app:metadata": {
                        "description": "The application's own data. It is stored, and never sent. A plain `metadata` key is the block's own.",
                        "x-private": True,
                    },
                },
                "required": ["type"],
                "additionalProperties": True,
            },
            "Source": {
                "description": "Where the data of an image or a file is.",
                "oneOf": [
                    {"$ref": "#/$defs/Base64Source"},
                    {"$ref": "#/$defs/UrlSource"},
                    {"$ref": "#/$defs/FileIdSource"},
                    {"$ref": "#/$defs/TextSource"},
                ],
            },
            "Base64Source": {
                "description": "Data held in the block itself.",
                "x-positional": ["data"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of source this is.",
                        "const": "base64",
                    },
                    "data": {
                        "description": "The bytes, in base64.",
                        "x-bytes": True,
                        "type": "string",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "data"],
                "additionalProperties": False,
            },
            "UrlSource": {
                "description": "Data that the provider fetches.",
                "x-positional": ["url"],
                "type": "object",
                "properties": {
                    "type": {"description": "Says which kind of source this is.", "const": "url"},
                    "url": {
                        "description": "The address, such as an `https:`, `s3:` or `gs:` URL.",
                        "type": "string",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "url"],
                "additionalProperties": False,
            },
            "FileIdSource": {
                "description": "Data that was uploaded to a provider.",
                "x-positional": ["file_id", "issuer"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of source this is.",
                        "const": "file_id",
                    },
                    "file_id": {
                        "description": "The provider's name for the upload.",
                        "type": "string",
                    },
                    "issuer": {
                        "description": "Who holds the file, such as `anthropic` or `openai`. The id is sent only there.",
                        "type": "string",
                        "x-words": False,
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "file_id"],
                "additionalProperties": False,
            },
            "TextSource": {
                "description": "A text document held in the block itself.",
                "x-positional": ["text"],
                "type": "object",
                "properties": {
                    "type": {"description": "Says which kind of source this is.", "const": "text"},
                    "text": {"description": "The document's text.", "type": "string"},
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "text"],
                "additionalProperties": False,
            },
            "Citation": {
                "description": "A source that backs a text, or a span of it.",
                "x-positional": ["url", "title", "cited_text", "start", "end", "provider_options"],
                "type": "object",
                "properties": {
                    "url": {"description": "Where the source is.", "type": "string"},
                    "title": {"description": "The source's title or file name.", "type": "string"},
                    "cited_text": {
                        "description": "The words of the source that are relied on.",
                        "type": "string",
                    },
                    "start": {
                        "description": "Where the backed span starts in the block's text, in code points.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "end": {
                        "description": "Where the backed span ends, exclusive.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "additionalProperties": False,
            },
            "CacheControl": {
                "description": "A prompt-cache mark.",
                "x-part": "mark",
                "x-positional": ["ttl"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of cache this is.",
                        "const": "ephemeral",
                    },
                    "ttl": {
                        "description": "How long the cache entry should live. Absent means the provider's default.",
                        "enum": ["5m", "1h"],
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type"],
                "additionalProperties": False,
            },
            "ProviderOptions": {
                "description": "By format name: wire keys that have no canonical field, in the wire's own shape, and spelling hints, whose keys start with `$`.",
                "type": "object",
                "additionalProperties": {"type": "object"},
            },
            "Tool": {
                "description": "Something that the model may call.",
                "x-part": "tool",
                "oneOf": [{"$ref": "#/$defs/FunctionTool"}, {"$ref": "#/$defs/OtherTool"}],
            },
            "FunctionTool": {
                "description": "A function that the application runs for the model.",
                "x-positional": [
                    "name",
                    "description",
                    "parameters",
                    "strict",
                    "cache_control",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Says which kind of tool this is.",
                        "const": "function",
                    },
                    "name": {
                        "description": "The name by which the model calls it.",
                        "type": "string",
                        "x-words": False,
                    },
                    "description": {
                        "description": "Tells the model what it does and when to use it.",
                        "type": "string",
                    },
                    "parameters": {
                        "description": "A JSON Schema of its arguments.",
                        "type": "object",
                    },
                    "strict": {
                        "description": "Whether the provider must hold the arguments to the schema.",
                        "type": "boolean",
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type", "name"],
                "additionalProperties": False,
            },
            "OtherTool": {
                "description": "A tool of a type that this schema does not know, kept verbatim. A provider's own tool has its format as a prefix, as in `openai-responses.web_search`.",
                "x-own-prefix": "app:",
                "x-positional": ["type", "cache_control", "provider_options"],
                "type": "object",
                "properties": {
                    "type": {
                        "description": "Any name but those of the known tools.",
                        "type": "string",
                        "not": {"enum": ["function"]},
                    },
                    "cache_control": {
                        "$ref": "#/$defs/CacheControl",
                        "description": "Marks the prompt as worth caching up to and including this.",
                    },
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                },
                "required": ["type"],
                "additionalProperties": True,
            },
            "Settings": {
                "description": "The request settings that providers have in common.",
                "x-positional": [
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
                ],
                "type": "object",
                "properties": {
                    "model": {
                        "description": "The model's name at its provider.",
                        "type": "string",
                        "x-words": False,
                    },
                    "max_tokens": {
                        "description": "The most tokens that the reply may have.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "temperature": {
                        "description": "How freely tokens are sampled.",
                        "type": "number",
                    },
                    "top_p": {
                        "description": "The share of probability that tokens are sampled from.",
                        "type": "number",
                    },
                    "stop": {
                        "description": "Texts that end the reply.",
                        "type": "array",
                        "items": {"type": "string"},
                    },
                    "tool_choice": {
                        "description": "Whether the model may (`auto`), must not (`none`) or must (`required`) call a tool, or the one tool that it must call.",
                        "oneOf": [
                            {"type": "string", "enum": ["auto", "none", "required"]},
                            {"$ref": "#/$defs/NamedTool"},
                        ],
                    },
                    "allowed_tools": {
                        "description": "Limits `auto` and `required` to the tools of these names.",
                        "type": "array",
                        "items": {"type": "string"},
                        "x-words": False,
                    },
                    "parallel_tool_calls": {
                        "description": "Whether one reply may hold several calls.",
                        "type": "boolean",
                    },
                    "response_format": {
                        "$ref": "#/$defs/ResponseFormat",
                        "description": "The shape that the reply's text must have.",
                    },
                    "reasoning_effort": {
                        "description": "How hard the model thinks before it answers. `none` turns that off, and `auto` leaves the amount to the model.",
                        "type": "string",
                        "enum": [
                            "none",
                            "auto",
                            "minimal",
                            "low",
                            "medium",
                            "high",
                            "xhigh",
                            "max",
                        ],
                    },
                    "reasoning_budget": {
                        "description": "The most tokens to think with. Beside an effort, each model gets the one that it takes.",
                        "type": "integer",
                        "minimum": 1,
                    },
                    "stream": {
                        "description": "Whether the reply comes in pieces.",
                        "type": "boolean",
                    },
                    "store": {
                        "description": "Whether the provider keeps the exchange for later requests.",
                        "type": "boolean",
                    },
                    "seed": {
                        "description": "Makes sampling repeatable, as far as the provider can.",
                        "type": "integer",
                    },
                    "top_k": {
                        "description": "How many of the likeliest tokens are sampled from.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "frequency_penalty": {
                        "description": "How much a token is avoided for each time that it has appeared.",
                        "type": "number",
                    },
                    "presence_penalty": {
                        "description": "How much a token is avoided once it has appeared.",
                        "type": "number",
                    },
                    "user": {
                        "description": "An opaque id of the end user, by which the provider traces abuse.",
                        "type": "string",
                        "x-words": "label",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "additionalProperties": False,
            },
            "NamedTool": {
                "description": "The one tool that the model must call.",
                "x-positional": ["name"],
                "type": "object",
                "properties": {
                    "name": {"description": "The tool's name.", "type": "string", "x-words": False},
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["name"],
                "additionalProperties": False,
            },
            "ResponseFormat": {
                "description": "The shape that a reply's text must have.",
                "x-positional": ["type", "schema", "name", "description", "strict"],
                "type": "object",
                "properties": {
                    "type": {"description": "Free text, or JSON.", "enum": ["text", "json"]},
                    "schema": {
                        "description": "A JSON Schema that the JSON must fit. Absent means any object.",
                        "type": "object",
                    },
                    "name": {
                        "description": "A name for the schema.",
                        "type": "string",
                        "x-words": False,
                    },
                    "description": {
                        "description": "Tells the model what the schema is for.",
                        "type": "string",
                    },
                    "strict": {
                        "description": "Whether the provider must hold the reply to the schema.",
                        "type": "boolean",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["type"],
                "additionalProperties": False,
            },
            "Response": {
                "description": "A model's reply.",
                "x-positional": [
                    "message",
                    "finish_reason",
                    "usage",
                    "model",
                    "id",
                    "provider_options",
                ],
                "type": "object",
                "properties": {
                    "message": {
                        "$ref": "#/$defs/AssistantMessage",
                        "description": "The reply, ready to append to the conversation.",
                    },
                    "finish_reason": {
                        "description": "Why it ended: `stop`, `length`, `tool_use`, `content_filter`, `incomplete` (the stream was cut off), or the provider's own word.",
                        "x-known": ["stop", "length", "tool_use", "content_filter", "incomplete"],
                        "type": "string",
                    },
                    "usage": {
                        "$ref": "#/$defs/Usage",
                        "description": "The tokens that were billed.",
                    },
                    "model": {
                        "description": "The model that answered.",
                        "type": "string",
                        "x-words": False,
                    },
                    "id": {"description": "The provider's id of the reply.", "type": "string"},
                    "provider_options": {
                        "$ref": "#/$defs/ProviderOptions",
                        "description": "What only one format understands, under that format's name.",
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "required": ["message"],
                "additionalProperties": False,
            },
            "Usage": {
                "description": "Token counts. One that the provider did not report is absent.",
                "x-positional": [
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "reasoning_tokens",
                ],
                "type": "object",
                "properties": {
                    "input_tokens": {
                        "description": "All input tokens, cached ones included.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "output_tokens": {
                        "description": "All output tokens, reasoning included.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "cache_read_tokens": {
                        "description": "Input tokens read from the prompt cache.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "cache_write_tokens": {
                        "description": "Input tokens written to the prompt cache.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "reasoning_tokens": {
                        "description": "Output tokens spent on reasoning.",
                        "type": "integer",
                        "minimum": 0,
                    },
                    "$exact": {
                        "description": "In the portable form: what a store might respell. Pass it on as it is.",
                        "x-exact": True,
                        "type": "string",
                    },
                },
                "additionalProperties": False,
            },
        },
    }
