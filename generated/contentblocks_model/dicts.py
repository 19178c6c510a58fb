# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The JSON form of each type, as `to_dict` returns it."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Base64SourceDict(TypedDict):
    type: Literal["base64"]
    data: str


class UrlSourceDict(TypedDict):
    type: Literal["url"]
    url: str


class FileIdSourceDict(TypedDict):
    type: Literal["file_id"]
    file_id: str
    issuer: NotRequired[str]


class TextSourceDict(TypedDict):
    type: Literal["text"]
    text: str


class CacheControlDict(TypedDict):
    type: Literal["ephemeral"]
    ttl: NotRequired[Literal["5m", "1h"]]


ProviderOptionsDict: TypeAlias = dict[str, dict[str, Any]]


class FunctionToolDict(TypedDict):
    type: Literal["function"]
    name: str
    description: NotRequired[str]
    parameters: NotRequired[dict[str, Any]]
    strict: NotRequired[bool]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]


class OtherToolDict(TypedDict):
    type: str
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]


class NamedToolDict(TypedDict):
    name: str


class ResponseFormatDict(TypedDict):
    type: Literal["text", "json"]
    schema: NotRequired[dict[str, Any]]
    name: NotRequired[str]
    description: NotRequired[str]
    strict: NotRequired[bool]


class UsageDict(TypedDict):
    input_tokens: NotRequired[int]
    output_tokens: NotRequired[int]
    cache_read_tokens: NotRequired[int]
    cache_write_tokens: NotRequired[int]
    reasoning_tokens: NotRequired[int]


class ReasoningBlockDict(TypedDict):
    type: Literal["reasoning"]
    text: str
    signature: NotRequired[str]
    issuer: NotRequired[str]
    redacted: NotRequired[bool]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


class RefusalBlockDict(TypedDict):
    type: Literal["refusal"]
    text: str
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


class ToolUseBlockDict(TypedDict):
    type: Literal["tool_use"]
    id: str
    name: str
    arguments: Any
    raw_arguments: NotRequired[str]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


OtherBlockDict = TypedDict(
    "OtherBlockDict",
    {
        "type": str,
        "cache_control": NotRequired[CacheControlDict],
        "provider_options": NotRequired[ProviderOptionsDict],
        "app:metadata": NotRequired[Any],
    },
)


SourceDict: TypeAlias = Base64SourceDict | UrlSourceDict | FileIdSourceDict | TextSourceDict


class CitationDict(TypedDict):
    url: NotRequired[str]
    title: NotRequired[str]
    cited_text: NotRequired[str]
    start: NotRequired[int]
    end: NotRequired[int]
    provider_options: NotRequired[ProviderOptionsDict]


ToolDict: TypeAlias = FunctionToolDict | OtherToolDict


class SettingsDict(TypedDict):
    model: NotRequired[str]
    max_tokens: NotRequired[int]
    temperature: NotRequired[float]
    top_p: NotRequired[float]
    stop: NotRequired[list[str]]
    tool_choice: NotRequired[Literal["auto", "none", "required"] | NamedToolDict]
    allowed_tools: NotRequired[list[str]]
    parallel_tool_calls: NotRequired[bool]
    response_format: NotRequired[ResponseFormatDict]
    reasoning_effort: NotRequired[
        Literal["none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"]
    ]
    reasoning_budget: NotRequired[int]
    stream: NotRequired[bool]
    store: NotRequired[bool]
    seed: NotRequired[int]
    top_k: NotRequired[int]
    frequency_penalty: NotRequired[float]
    presence_penalty: NotRequired[float]
    user: NotRequired[str]


class TextBlockDict(TypedDict):
    type: Literal["text"]
    text: str
    citations: NotRequired[list[CitationDict]]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


class ImageBlockDict(TypedDict):
    type: Literal["image"]
    source: SourceDict
    media_type: NotRequired[str]
    detail: NotRequired[str]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


class FileBlockDict(TypedDict):
    type: Literal["file"]
    source: SourceDict
    media_type: NotRequired[str]
    filename: NotRequired[str]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


SystemContentDict: TypeAlias = TextBlockDict | OtherBlockDict


UserContentDict: TypeAlias = TextBlockDict | ImageBlockDict | FileBlockDict | OtherBlockDict


AssistantContentDict: TypeAlias = (
    TextBlockDict
    | ToolUseBlockDict
    | ReasoningBlockDict
    | ImageBlockDict
    | FileBlockDict
    | RefusalBlockDict
    | OtherBlockDict
)


ResultContentDict: TypeAlias = TextBlockDict | ImageBlockDict | FileBlockDict | OtherBlockDict


class ToolResultBlockDict(TypedDict):
    type: Literal["tool_result"]
    tool_use_id: str
    content: str | list[ResultContentDict]
    tool_name: NotRequired[str]
    result: NotRequired[dict[str, Any] | list[Any] | str | float | bool]
    is_error: NotRequired[bool]
    cache_control: NotRequired[CacheControlDict]
    provider_options: NotRequired[ProviderOptionsDict]
    metadata: NotRequired[dict[str, Any]]


class SystemMessageDict(TypedDict):
    role: Literal["system"]
    content_blocks: list[SystemContentDict]
    name: NotRequired[str]
    provider_options: NotRequired[ProviderOptionsDict]
    id: NotRequired[str]
    metadata: NotRequired[dict[str, Any]]


class UserMessageDict(TypedDict):
    role: Literal["user"]
    content_blocks: list[UserContentDict]
    name: NotRequired[str]
    provider_options: NotRequired[ProviderOptionsDict]
    id: NotRequired[str]
    metadata: NotRequired[dict[str, Any]]


class AssistantMessageDict(TypedDict):
    role: Literal["assistant"]
    content_blocks: list[AssistantContentDict]
    name: NotRequired[str]
    provider_options: NotRequired[ProviderOptionsDict]
    id: NotRequired[str]
    metadata: NotRequired[dict[str, Any]]


class ToolMessageDict(TypedDict):
    role: Literal["tool"]
    content_blocks: list[ToolResultBlockDict]
    name: NotRequired[str]
    provider_options: NotRequired[ProviderOptionsDict]
    id: NotRequired[str]
    metadata: NotRequired[dict[str, Any]]


ContentBlockDict: TypeAlias = (
    TextBlockDict
    | ImageBlockDict
    | FileBlockDict
    | ReasoningBlockDict
    | RefusalBlockDict
    | ToolUseBlockDict
    | ToolResultBlockDict
    | OtherBlockDict
)


class ResponseDict(TypedDict):
    message: AssistantMessageDict
    finish_reason: NotRequired[str]
    usage: NotRequired[UsageDict]
    model: NotRequired[str]
    id: NotRequired[str]
    provider_options: NotRequired[ProviderOptionsDict]


MessageDict: TypeAlias = (
    SystemMessageDict | UserMessageDict | AssistantMessageDict | ToolMessageDict
)


ConversationDict = TypedDict(
    "ConversationDict",
    {
        "messages": list[MessageDict],
        "tools": NotRequired[list[ToolDict]],
        "settings": NotRequired[SettingsDict],
        "provider_options": NotRequired[ProviderOptionsDict],
        "id": NotRequired[str],
        "metadata": NotRequired[dict[str, Any]],
        "$schema": NotRequired[str],
    },
)
