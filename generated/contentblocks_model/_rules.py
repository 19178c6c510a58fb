# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""The schema as rules, from which a failure is explained."""

from . import classes
from ._explain import Ref, Rule, Test
from ._explain_records import Property, Record
from ._explain_unions import Either, Tagged
from ._explain_values import Container, Free, Leaf
from ._runtime import is_integer, is_number

ANY_STRING = Leaf(
    "a string",
    [Test(lambda value: isinstance(value, str), "wrong_type", "expected a string, found {found}")],
)
ANY_INTEGER = Leaf(
    "an integer",
    [Test(lambda value: is_integer(value), "wrong_type", "expected an integer, found {found}")],
)
ANY_NUMBER = Leaf(
    "a number",
    [Test(lambda value: is_number(value), "wrong_type", "expected a number, found {found}")],
)
ANY_BOOLEAN = Leaf(
    "a boolean",
    [Test(lambda value: type(value) is bool, "wrong_type", "expected a boolean, found {found}")],
)
ANY_NULL = Leaf(
    "null", [Test(lambda value: value is None, "wrong_type", "expected null, found {found}")]
)
ANY_OBJECT = Free(
    "an object",
    [
        Test(
            lambda value: isinstance(value, dict), "wrong_type", "expected an object, found {found}"
        )
    ],
)
ANY_ARRAY = Free(
    "an array",
    [Test(lambda value: isinstance(value, list), "wrong_type", "expected an array, found {found}")],
)

RULES: dict[str, Rule] = {
    "conversation": Record(
        classes.Conversation,
        "conversation",
        {
            "messages": Property("messages", Ref("message_list")),
            "tools": Property("tools", Ref("tool_list"), absent=None),
            "settings": Property("settings", Ref("settings"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
            "$schema": Property("schema", ANY_STRING, absent=None),
        },
        note="$exact",
    ),
    "message": Tagged(
        "role",
        {
            "system": "system_message",
            "user": "user_message",
            "assistant": "assistant_message",
            "tool": "tool_message",
        },
    ),
    "system_message": Record(
        classes.SystemMessage,
        "system message",
        {
            "content_blocks": Property("content_blocks", Ref("system_content_list")),
            "name": Property("name", ANY_STRING, absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"role": "system"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "user_message": Record(
        classes.UserMessage,
        "user message",
        {
            "content_blocks": Property("content_blocks", Ref("user_content_list")),
            "name": Property("name", ANY_STRING, absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"role": "user"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "assistant_message": Record(
        classes.AssistantMessage,
        "assistant message",
        {
            "content_blocks": Property("content_blocks", Ref("assistant_content_list")),
            "name": Property("name", ANY_STRING, absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"role": "assistant"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "tool_message": Record(
        classes.ToolMessage,
        "tool message",
        {
            "content_blocks": Property("content_blocks", Ref("tool_result_block_list")),
            "name": Property("name", ANY_STRING, absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"role": "tool"},
        family="message",
        note="$exact",
        old_keys=("content", "tool_calls", "tool_call_id", "reasoning_content"),
        old_hint="this looks like an old-style message, which `contentblocks migrate` converts",
    ),
    "content_block": Tagged(
        "type",
        {
            "text": "text_block",
            "image": "image_block",
            "file": "file_block",
            "reasoning": "reasoning_block",
            "refusal": "refusal_block",
            "tool_use": "tool_use_block",
            "tool_result": "tool_result_block",
        },
        catch_all="other_block",
    ),
    "system_content": Tagged("type", {"text": "text_block"}, catch_all="other_block"),
    "user_content": Tagged(
        "type",
        {"text": "text_block", "image": "image_block", "file": "file_block"},
        catch_all="other_block",
    ),
    "assistant_content": Tagged(
        "type",
        {
            "text": "text_block",
            "tool_use": "tool_use_block",
            "reasoning": "reasoning_block",
            "image": "image_block",
            "file": "file_block",
            "refusal": "refusal_block",
        },
        catch_all="other_block",
    ),
    "result_content": Tagged(
        "type",
        {"text": "text_block", "image": "image_block", "file": "file_block"},
        catch_all="other_block",
    ),
    "text_block": Record(
        classes.TextBlock,
        "text block",
        {
            "text": Property("text", ANY_STRING),
            "citations": Property("citations", Ref("citation_list"), absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "text"},
        family="block",
        note="$exact",
    ),
    "image_block": Record(
        classes.ImageBlock,
        "image block",
        {
            "source": Property("source", Ref("source")),
            "media_type": Property("media_type", ANY_STRING, absent=None),
            "detail": Property("detail", ANY_STRING, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "image"},
        family="block",
        note="$exact",
    ),
    "file_block": Record(
        classes.FileBlock,
        "file block",
        {
            "source": Property("source", Ref("source")),
            "media_type": Property("media_type", ANY_STRING, absent=None),
            "filename": Property("filename", ANY_STRING, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "file"},
        family="block",
        note="$exact",
    ),
    "reasoning_block": Record(
        classes.ReasoningBlock,
        "reasoning block",
        {
            "text": Property("text", ANY_STRING),
            "signature": Property("signature", ANY_STRING, absent=None),
            "issuer": Property("issuer", ANY_STRING, absent=None),
            "redacted": Property("redacted", ANY_BOOLEAN, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "reasoning"},
        family="block",
        note="$exact",
    ),
    "refusal_block": Record(
        classes.RefusalBlock,
        "refusal block",
        {
            "text": Property("text", ANY_STRING),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "refusal"},
        family="block",
        note="$exact",
    ),
    "tool_use_block": Record(
        classes.ToolUseBlock,
        "tool_use block",
        {
            "id": Property("id", ANY_STRING),
            "name": Property("name", ANY_STRING),
            "arguments": Property("arguments", Free()),
            "raw_arguments": Property("raw_arguments", ANY_STRING, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "tool_use"},
        family="block",
        note="$exact",
    ),
    "tool_result_block": Record(
        classes.ToolResultBlock,
        "tool_result block",
        {
            "tool_use_id": Property("tool_use_id", ANY_STRING),
            "content": Property("content", Ref("tool_result_block_content")),
            "tool_name": Property("tool_name", ANY_STRING, absent=None),
            "result": Property("result", Ref("tool_result_block_result"), absent=None),
            "is_error": Property("is_error", ANY_BOOLEAN, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "metadata": Property("metadata", ANY_OBJECT, absent=None),
        },
        constants={"type": "tool_result"},
        family="block",
        note="$exact",
    ),
    "other_block": Record(
        classes.OtherBlock,
        "other block",
        {
            "type": Property(
                "type_name",
                Leaf(
                    "a string",
                    [
                        Test(
                            lambda value: isinstance(value, str),
                            "wrong_type",
                            "expected a string, found {found}",
                        ),
                        Test(
                            lambda value: (
                                value
                                not in (
                                    "text",
                                    "image",
                                    "file",
                                    "reasoning",
                                    "refusal",
                                    "tool_use",
                                    "tool_result",
                                )
                            ),
                            "wrong_value",
                            "{named} is reserved; use its own class, or another name",
                        ),
                    ],
                ),
            ),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
            "app:metadata": Property("metadata", Free(), absent=None),
        },
        rest=Property("data", Free()),
        family="block",
    ),
    "source": Tagged(
        "type",
        {
            "base64": "base64_source",
            "url": "url_source",
            "file_id": "file_id_source",
            "text": "text_source",
        },
    ),
    "base64_source": Record(
        classes.Base64Source,
        "base64 source",
        {"data": Property("data", ANY_STRING)},
        constants={"type": "base64"},
        family="source",
        note="$exact",
    ),
    "url_source": Record(
        classes.UrlSource,
        "url source",
        {"url": Property("url", ANY_STRING)},
        constants={"type": "url"},
        family="source",
        note="$exact",
    ),
    "file_id_source": Record(
        classes.FileIdSource,
        "file_id source",
        {
            "file_id": Property("file_id", ANY_STRING),
            "issuer": Property("issuer", ANY_STRING, absent=None),
        },
        constants={"type": "file_id"},
        family="source",
        note="$exact",
    ),
    "text_source": Record(
        classes.TextSource,
        "text source",
        {"text": Property("text", ANY_STRING)},
        constants={"type": "text"},
        family="source",
        note="$exact",
    ),
    "citation": Record(
        classes.Citation,
        "citation",
        {
            "url": Property("url", ANY_STRING, absent=None),
            "title": Property("title", ANY_STRING, absent=None),
            "cited_text": Property("cited_text", ANY_STRING, absent=None),
            "start": Property(
                "start",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "end": Property(
                "end",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
        },
        note="$exact",
    ),
    "cache_control": Record(
        classes.CacheControl,
        "cache control",
        {
            "ttl": Property(
                "ttl",
                Leaf(
                    '"5m" or "1h"',
                    [
                        Test(
                            lambda value: value in ("5m", "1h"),
                            "wrong_value",
                            'expected "5m" or "1h", found {named}',
                        )
                    ],
                ),
                absent=None,
            )
        },
        constants={"type": "ephemeral"},
        note="$exact",
    ),
    "provider_options": Container(
        "an object",
        [
            Test(
                lambda value: isinstance(value, dict),
                "wrong_type",
                "expected an object, found {found}",
            )
        ],
        ANY_OBJECT,
    ),
    "tool": Tagged("type", {"function": "function_tool"}, catch_all="other_tool"),
    "function_tool": Record(
        classes.FunctionTool,
        "function tool",
        {
            "name": Property("name", ANY_STRING),
            "description": Property("description", ANY_STRING, absent=None),
            "parameters": Property("parameters", ANY_OBJECT, absent=None),
            "strict": Property("strict", ANY_BOOLEAN, absent=None),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
        },
        constants={"type": "function"},
        family="tool",
        note="$exact",
    ),
    "other_tool": Record(
        classes.OtherTool,
        "other tool",
        {
            "type": Property(
                "type_name",
                Leaf(
                    "a string",
                    [
                        Test(
                            lambda value: isinstance(value, str),
                            "wrong_type",
                            "expected a string, found {found}",
                        ),
                        Test(
                            lambda value: value not in ("function",),
                            "wrong_value",
                            "{named} is reserved; use its own class, or another name",
                        ),
                    ],
                ),
            ),
            "cache_control": Property("cache_control", Ref("cache_control"), absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
        },
        rest=Property("data", Free()),
        family="tool",
    ),
    "settings": Record(
        classes.Settings,
        "settings",
        {
            "model": Property("model", ANY_STRING, absent=None),
            "max_tokens": Property(
                "max_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "temperature": Property("temperature", ANY_NUMBER, absent=None),
            "top_p": Property("top_p", ANY_NUMBER, absent=None),
            "stop": Property("stop", Ref("settings_stop"), absent=None),
            "tool_choice": Property("tool_choice", Ref("settings_tool_choice"), absent=None),
            "allowed_tools": Property("allowed_tools", Ref("settings_allowed_tools"), absent=None),
            "parallel_tool_calls": Property("parallel_tool_calls", ANY_BOOLEAN, absent=None),
            "response_format": Property("response_format", Ref("response_format"), absent=None),
            "reasoning_effort": Property(
                "reasoning_effort",
                Leaf(
                    '"none", "auto", "minimal", "low", "medium", "high", "xhigh" or "max"',
                    [
                        Test(
                            lambda value: (
                                value
                                in (
                                    "none",
                                    "auto",
                                    "minimal",
                                    "low",
                                    "medium",
                                    "high",
                                    "xhigh",
                                    "max",
                                )
                            ),
                            "wrong_value",
                            'expected "none", "auto", "minimal", "low", "medium", "high", "xhigh" or "max", found {named}',
                        )
                    ],
                ),
                absent=None,
            ),
            "reasoning_budget": Property(
                "reasoning_budget",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 1, "out_of_range", "expected at least 1"),
                    ],
                ),
                absent=None,
            ),
            "stream": Property("stream", ANY_BOOLEAN, absent=None),
            "store": Property("store", ANY_BOOLEAN, absent=None),
            "seed": Property("seed", ANY_INTEGER, absent=None),
            "top_k": Property(
                "top_k",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "frequency_penalty": Property("frequency_penalty", ANY_NUMBER, absent=None),
            "presence_penalty": Property("presence_penalty", ANY_NUMBER, absent=None),
            "user": Property("user", ANY_STRING, absent=None),
        },
        note="$exact",
    ),
    "named_tool": Record(
        classes.NamedTool, "named tool", {"name": Property("name", ANY_STRING)}, note="$exact"
    ),
    "response_format": Record(
        classes.ResponseFormat,
        "response format",
        {
            "type": Property(
                "type",
                Leaf(
                    '"text" or "json"',
                    [
                        Test(
                            lambda value: value in ("text", "json"),
                            "wrong_value",
                            'expected "text" or "json", found {named}',
                        )
                    ],
                ),
            ),
            "schema": Property("schema", ANY_OBJECT, absent=None),
            "name": Property("name", ANY_STRING, absent=None),
            "description": Property("description", ANY_STRING, absent=None),
            "strict": Property("strict", ANY_BOOLEAN, absent=None),
        },
        note="$exact",
    ),
    "response": Record(
        classes.Response,
        "response",
        {
            "message": Property("message", Ref("assistant_message")),
            "finish_reason": Property("finish_reason", ANY_STRING, absent=None),
            "usage": Property("usage", Ref("usage"), absent=None),
            "model": Property("model", ANY_STRING, absent=None),
            "id": Property("id", ANY_STRING, absent=None),
            "provider_options": Property("provider_options", Ref("provider_options"), absent=None),
        },
        note="$exact",
    ),
    "usage": Record(
        classes.Usage,
        "usage",
        {
            "input_tokens": Property(
                "input_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "output_tokens": Property(
                "output_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "cache_read_tokens": Property(
                "cache_read_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "cache_write_tokens": Property(
                "cache_write_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
            "reasoning_tokens": Property(
                "reasoning_tokens",
                Leaf(
                    "an integer",
                    [
                        Test(
                            lambda value: is_integer(value),
                            "wrong_type",
                            "expected an integer, found {found}",
                        ),
                        Test(lambda value: value >= 0, "out_of_range", "expected at least 0"),
                    ],
                ),
                absent=None,
            ),
        },
        note="$exact",
    ),
    "message_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("message"),
    ),
    "system_content_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("system_content"),
    ),
    "citation_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("citation"),
    ),
    "user_content_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("user_content"),
    ),
    "assistant_content_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("assistant_content"),
    ),
    "tool_result_block_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("tool_result_block"),
    ),
    "tool_result_block_content": Either([ANY_STRING, Ref("result_content_list")]),
    "result_content_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("result_content"),
    ),
    "tool_result_block_result": Either(
        [ANY_OBJECT, ANY_ARRAY, ANY_STRING, ANY_NUMBER, ANY_BOOLEAN]
    ),
    "tool_list": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        Ref("tool"),
    ),
    "settings_stop": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        ANY_STRING,
    ),
    "settings_tool_choice": Either(
        [
            Leaf(
                '"auto", "none" or "required"',
                [
                    Test(
                        lambda value: value in ("auto", "none", "required"),
                        "wrong_value",
                        'expected "auto", "none" or "required", found {named}',
                    )
                ],
            ),
            Ref("named_tool"),
        ]
    ),
    "settings_allowed_tools": Container(
        "an array",
        [
            Test(
                lambda value: isinstance(value, list),
                "wrong_type",
                "expected an array, found {found}",
            )
        ],
        ANY_STRING,
    ),
}
"""By the name of the routine that each stands for."""

ROUTINES = {
    "Conversation": "conversation",
    "Message": "message",
    "SystemMessage": "system_message",
    "UserMessage": "user_message",
    "AssistantMessage": "assistant_message",
    "ToolMessage": "tool_message",
    "ContentBlock": "content_block",
    "SystemContent": "system_content",
    "UserContent": "user_content",
    "AssistantContent": "assistant_content",
    "ResultContent": "result_content",
    "TextBlock": "text_block",
    "ImageBlock": "image_block",
    "FileBlock": "file_block",
    "ReasoningBlock": "reasoning_block",
    "RefusalBlock": "refusal_block",
    "ToolUseBlock": "tool_use_block",
    "ToolResultBlock": "tool_result_block",
    "OtherBlock": "other_block",
    "Source": "source",
    "Base64Source": "base64_source",
    "UrlSource": "url_source",
    "FileIdSource": "file_id_source",
    "TextSource": "text_source",
    "Citation": "citation",
    "CacheControl": "cache_control",
    "ProviderOptions": "provider_options",
    "Tool": "tool",
    "FunctionTool": "function_tool",
    "OtherTool": "other_tool",
    "Settings": "settings",
    "NamedTool": "named_tool",
    "ResponseFormat": "response_format",
    "Response": "response",
    "Usage": "usage",
}
