# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Checks plain data without building anything. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._runtime import (
    Mismatch,
    as_dict,
    check_any,
    is_integer,
    is_number,
    unknown_keys,
)


def check_conversation(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    check_message_list(members["messages"])
    unread = len(members) - 1
    if unread and "tools" in members:
        unread -= 1
        check_tool_list(members["tools"])
    if unread and "settings" in members:
        unread -= 1
        check_settings(members["settings"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread and "$schema" in members:
        unread -= 1
        if not isinstance(members["$schema"], str):
            raise Mismatch
    if unread:
        unknown_keys(
            members,
            ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
            "$exact",
        )


def check_message(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["role"]
    if tag == "system":
        check_system_message(data)
        return
    if tag == "user":
        check_user_message(data)
        return
    if tag == "assistant":
        check_assistant_message(data)
        return
    if tag == "tool":
        check_tool_message(data)
        return
    raise Mismatch


def check_system_message(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "system":
        raise Mismatch
    check_system_content_list(members["content_blocks"])
    unread = len(members) - 2
    if unread and "name" in members:
        unread -= 1
        if not isinstance(members["name"], str):
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            "$exact",
        )


def check_user_message(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "user":
        raise Mismatch
    check_user_content_list(members["content_blocks"])
    unread = len(members) - 2
    if unread and "name" in members:
        unread -= 1
        if not isinstance(members["name"], str):
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            "$exact",
        )


def check_assistant_message(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "assistant":
        raise Mismatch
    check_assistant_content_list(members["content_blocks"])
    unread = len(members) - 2
    if unread and "name" in members:
        unread -= 1
        if not isinstance(members["name"], str):
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            "$exact",
        )


def check_tool_message(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["role"] != "tool":
        raise Mismatch
    check_tool_result_block_list(members["content_blocks"])
    unread = len(members) - 2
    if unread and "name" in members:
        unread -= 1
        if not isinstance(members["name"], str):
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            ("role", "content_blocks", "name", "provider_options", "id", "metadata"),
            "$exact",
        )


def check_content_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        check_text_block(data)
        return
    if tag == "image":
        check_image_block(data)
        return
    if tag == "file":
        check_file_block(data)
        return
    if tag == "reasoning":
        check_reasoning_block(data)
        return
    if tag == "refusal":
        check_refusal_block(data)
        return
    if tag == "tool_use":
        check_tool_use_block(data)
        return
    if tag == "tool_result":
        check_tool_result_block(data)
        return
    check_other_block(data)
    return


def check_system_content(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        check_text_block(data)
        return
    check_other_block(data)
    return


def check_user_content(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        check_text_block(data)
        return
    if tag == "image":
        check_image_block(data)
        return
    if tag == "file":
        check_file_block(data)
        return
    check_other_block(data)
    return


def check_assistant_content(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        check_text_block(data)
        return
    if tag == "tool_use":
        check_tool_use_block(data)
        return
    if tag == "reasoning":
        check_reasoning_block(data)
        return
    if tag == "image":
        check_image_block(data)
        return
    if tag == "file":
        check_file_block(data)
        return
    if tag == "refusal":
        check_refusal_block(data)
        return
    check_other_block(data)
    return


def check_result_content(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "text":
        check_text_block(data)
        return
    if tag == "image":
        check_image_block(data)
        return
    if tag == "file":
        check_file_block(data)
        return
    check_other_block(data)
    return


def check_text_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "text":
        raise Mismatch
    if not isinstance(members["text"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread and "citations" in members:
        unread -= 1
        check_citation_list(members["citations"])
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
            "$exact",
        )


def check_image_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "image":
        raise Mismatch
    check_source(members["source"])
    unread = len(members) - 2
    if unread and "media_type" in members:
        unread -= 1
        if not isinstance(members["media_type"], str):
            raise Mismatch
    if unread and "detail" in members:
        unread -= 1
        if not isinstance(members["detail"], str):
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            (
                "type",
                "source",
                "media_type",
                "detail",
                "cache_control",
                "provider_options",
                "metadata",
            ),
            "$exact",
        )


def check_file_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "file":
        raise Mismatch
    check_source(members["source"])
    unread = len(members) - 2
    if unread and "media_type" in members:
        unread -= 1
        if not isinstance(members["media_type"], str):
            raise Mismatch
    if unread and "filename" in members:
        unread -= 1
        if not isinstance(members["filename"], str):
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
            (
                "type",
                "source",
                "media_type",
                "filename",
                "cache_control",
                "provider_options",
                "metadata",
            ),
            "$exact",
        )


def check_reasoning_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "reasoning":
        raise Mismatch
    if not isinstance(members["text"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread and "signature" in members:
        unread -= 1
        if not isinstance(members["signature"], str):
            raise Mismatch
    if unread and "issuer" in members:
        unread -= 1
        if not isinstance(members["issuer"], str):
            raise Mismatch
    if unread and "redacted" in members:
        unread -= 1
        if type(members["redacted"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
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
            "$exact",
        )


def check_refusal_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "refusal":
        raise Mismatch
    if not isinstance(members["text"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members, ("type", "text", "cache_control", "provider_options", "metadata"), "$exact"
        )


def check_tool_use_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "tool_use":
        raise Mismatch
    if not isinstance(members["id"], str):
        raise Mismatch
    if not isinstance(members["name"], str):
        raise Mismatch
    check_any(members["arguments"])
    unread = len(members) - 4
    if unread and "raw_arguments" in members:
        unread -= 1
        if not isinstance(members["raw_arguments"], str):
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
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
            "$exact",
        )


def check_tool_result_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "tool_result":
        raise Mismatch
    if not isinstance(members["tool_use_id"], str):
        raise Mismatch
    value = members["content"]
    if not isinstance(value, str):
        check_tool_result_block_content(value)
    unread = len(members) - 3
    if unread and "tool_name" in members:
        unread -= 1
        if not isinstance(members["tool_name"], str):
            raise Mismatch
    if unread and "result" in members:
        unread -= 1
        value = members["result"]
        if not isinstance(value, str):
            check_tool_result_block_result(value)
    if unread and "is_error" in members:
        unread -= 1
        if type(members["is_error"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "metadata" in members:
        unread -= 1
        value = members["metadata"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread:
        unknown_keys(
            members,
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
            "$exact",
        )


def check_other_block(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    value = members["type"]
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
    unread = len(members) - 1
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread and "app:metadata" in members:
        unread -= 1
        check_any(members["app:metadata"])
    if unread:
        for key, item in members.items():
            if key not in ("type", "cache_control", "provider_options", "app:metadata"):
                if not isinstance(key, str):
                    raise Mismatch
                check_any(item)


def check_source(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "base64":
        check_base64_source(data)
        return
    if tag == "url":
        check_url_source(data)
        return
    if tag == "file_id":
        check_file_id_source(data)
        return
    if tag == "text":
        check_text_source(data)
        return
    raise Mismatch


def check_base64_source(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "base64":
        raise Mismatch
    if not isinstance(members["data"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread:
        unknown_keys(members, ("type", "data"), "$exact")


def check_url_source(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "url":
        raise Mismatch
    if not isinstance(members["url"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread:
        unknown_keys(members, ("type", "url"), "$exact")


def check_file_id_source(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "file_id":
        raise Mismatch
    if not isinstance(members["file_id"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread and "issuer" in members:
        unread -= 1
        if not isinstance(members["issuer"], str):
            raise Mismatch
    if unread:
        unknown_keys(members, ("type", "file_id", "issuer"), "$exact")


def check_text_source(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "text":
        raise Mismatch
    if not isinstance(members["text"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread:
        unknown_keys(members, ("type", "text"), "$exact")


def check_citation(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "url" in members:
        unread -= 1
        if not isinstance(members["url"], str):
            raise Mismatch
    if unread and "title" in members:
        unread -= 1
        if not isinstance(members["title"], str):
            raise Mismatch
    if unread and "cited_text" in members:
        unread -= 1
        if not isinstance(members["cited_text"], str):
            raise Mismatch
    if unread and "start" in members:
        unread -= 1
        value = members["start"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "end" in members:
        unread -= 1
        value = members["end"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread:
        unknown_keys(
            members, ("url", "title", "cited_text", "start", "end", "provider_options"), "$exact"
        )


def check_cache_control(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "ephemeral":
        raise Mismatch
    unread = len(members) - 1
    if unread and "ttl" in members:
        unread -= 1
        if members["ttl"] not in ("5m", "1h"):
            raise Mismatch
    if unread:
        unknown_keys(members, ("type", "ttl"), "$exact")


def check_provider_options(data: Any) -> None:
    if not isinstance(data, dict):
        raise Mismatch
    for key, item in data.items():
        if not isinstance(key, str):
            raise Mismatch
        if not isinstance(item, dict):
            raise Mismatch
        check_any(item)


def check_tool(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    tag: str = members["type"]
    if tag == "function":
        check_function_tool(data)
        return
    check_other_tool(data)
    return


def check_function_tool(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] != "function":
        raise Mismatch
    if not isinstance(members["name"], str):
        raise Mismatch
    unread = len(members) - 2
    if unread and "description" in members:
        unread -= 1
        if not isinstance(members["description"], str):
            raise Mismatch
    if unread and "parameters" in members:
        unread -= 1
        value = members["parameters"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread and "strict" in members:
        unread -= 1
        if type(members["strict"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread:
        unknown_keys(
            members,
            (
                "type",
                "name",
                "description",
                "parameters",
                "strict",
                "cache_control",
                "provider_options",
            ),
            "$exact",
        )


def check_other_tool(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    value = members["type"]
    if not isinstance(value, str) or value in ("function",):
        raise Mismatch
    unread = len(members) - 1
    if unread and "cache_control" in members:
        unread -= 1
        check_cache_control(members["cache_control"])
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread:
        for key, item in members.items():
            if key not in ("type", "cache_control", "provider_options"):
                if not isinstance(key, str):
                    raise Mismatch
                check_any(item)


def check_settings(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "model" in members:
        unread -= 1
        if not isinstance(members["model"], str):
            raise Mismatch
    if unread and "max_tokens" in members:
        unread -= 1
        value = members["max_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "temperature" in members:
        unread -= 1
        if not is_number(members["temperature"]):
            raise Mismatch
    if unread and "top_p" in members:
        unread -= 1
        if not is_number(members["top_p"]):
            raise Mismatch
    if unread and "stop" in members:
        unread -= 1
        check_settings_stop(members["stop"])
    if unread and "tool_choice" in members:
        unread -= 1
        check_settings_tool_choice(members["tool_choice"])
    if unread and "allowed_tools" in members:
        unread -= 1
        check_settings_allowed_tools(members["allowed_tools"])
    if unread and "parallel_tool_calls" in members:
        unread -= 1
        if type(members["parallel_tool_calls"]) is not bool:
            raise Mismatch
    if unread and "response_format" in members:
        unread -= 1
        check_response_format(members["response_format"])
    if unread and "reasoning_effort" in members:
        unread -= 1
        if members["reasoning_effort"] not in (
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
    if unread and "reasoning_budget" in members:
        unread -= 1
        value = members["reasoning_budget"]
        if not is_integer(value) or value < 1:
            raise Mismatch
    if unread and "stream" in members:
        unread -= 1
        if type(members["stream"]) is not bool:
            raise Mismatch
    if unread and "store" in members:
        unread -= 1
        if type(members["store"]) is not bool:
            raise Mismatch
    if unread and "seed" in members:
        unread -= 1
        if not is_integer(members["seed"]):
            raise Mismatch
    if unread and "top_k" in members:
        unread -= 1
        value = members["top_k"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "frequency_penalty" in members:
        unread -= 1
        if not is_number(members["frequency_penalty"]):
            raise Mismatch
    if unread and "presence_penalty" in members:
        unread -= 1
        if not is_number(members["presence_penalty"]):
            raise Mismatch
    if unread and "user" in members:
        unread -= 1
        if not isinstance(members["user"], str):
            raise Mismatch
    if unread:
        unknown_keys(
            members,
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
            "$exact",
        )


def check_named_tool(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if not isinstance(members["name"], str):
        raise Mismatch
    unread = len(members) - 1
    if unread:
        unknown_keys(members, ("name",), "$exact")


def check_response_format(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    if members["type"] not in ("text", "json"):
        raise Mismatch
    unread = len(members) - 1
    if unread and "schema" in members:
        unread -= 1
        value = members["schema"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if unread and "name" in members:
        unread -= 1
        if not isinstance(members["name"], str):
            raise Mismatch
    if unread and "description" in members:
        unread -= 1
        if not isinstance(members["description"], str):
            raise Mismatch
    if unread and "strict" in members:
        unread -= 1
        if type(members["strict"]) is not bool:
            raise Mismatch
    if unread:
        unknown_keys(members, ("type", "schema", "name", "description", "strict"), "$exact")


def check_response(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    check_assistant_message(members["message"])
    unread = len(members) - 1
    if unread and "finish_reason" in members:
        unread -= 1
        if not isinstance(members["finish_reason"], str):
            raise Mismatch
    if unread and "usage" in members:
        unread -= 1
        check_usage(members["usage"])
    if unread and "model" in members:
        unread -= 1
        if not isinstance(members["model"], str):
            raise Mismatch
    if unread and "id" in members:
        unread -= 1
        if not isinstance(members["id"], str):
            raise Mismatch
    if unread and "provider_options" in members:
        unread -= 1
        check_provider_options(members["provider_options"])
    if unread:
        unknown_keys(
            members,
            ("message", "finish_reason", "usage", "model", "id", "provider_options"),
            "$exact",
        )


def check_usage(data: Any) -> None:
    members: dict[str, Any] = data if type(data) is dict else as_dict(data)
    unread = len(members)
    if unread and "input_tokens" in members:
        unread -= 1
        value = members["input_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "output_tokens" in members:
        unread -= 1
        value = members["output_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "cache_read_tokens" in members:
        unread -= 1
        value = members["cache_read_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "cache_write_tokens" in members:
        unread -= 1
        value = members["cache_write_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread and "reasoning_tokens" in members:
        unread -= 1
        value = members["reasoning_tokens"]
        if not is_integer(value) or value < 0:
            raise Mismatch
    if unread:
        unknown_keys(
            members,
            (
                "input_tokens",
                "output_tokens",
                "cache_read_tokens",
                "cache_write_tokens",
                "reasoning_tokens",
            ),
            "$exact",
        )


def check_message_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["role"]
        if tag == "system":
            if len(item) == 2:
                check_system_content_list(item["content_blocks"])
            else:
                check_system_message(item)
        elif tag == "user":
            if len(item) == 2:
                check_user_content_list(item["content_blocks"])
            else:
                check_user_message(item)
        elif tag == "assistant":
            if len(item) == 2:
                check_assistant_content_list(item["content_blocks"])
            else:
                check_assistant_message(item)
        elif tag == "tool":
            if len(item) == 2:
                check_tool_result_block_list(item["content_blocks"])
            else:
                check_tool_message(item)
        else:
            check_message(item)


def check_system_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_text_block(item)
        else:
            check_system_content(item)


def check_citation_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        check_citation(item)


def check_user_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_text_block(item)
        elif tag == "image":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_image_block(item)
        elif tag == "file":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_file_block(item)
        else:
            check_user_content(item)


def check_assistant_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_text_block(item)
        elif tag == "tool_use":
            if len(item) == 4:
                if not isinstance(item["id"], str):
                    raise Mismatch
                if not isinstance(item["name"], str):
                    raise Mismatch
                check_any(item["arguments"])
            else:
                check_tool_use_block(item)
        elif tag == "reasoning":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_reasoning_block(item)
        elif tag == "image":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_image_block(item)
        elif tag == "file":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_file_block(item)
        elif tag == "refusal":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_refusal_block(item)
        else:
            check_assistant_content(item)


def check_tool_result_block_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "tool_result":
            if len(item) == 3:
                if not isinstance(item["tool_use_id"], str):
                    raise Mismatch
                value = item["content"]
                if not isinstance(value, str):
                    check_tool_result_block_content(value)
            else:
                check_tool_result_block(item)
        else:
            check_tool_result_block(item)


def check_tool_result_block_content(data: Any) -> None:
    if isinstance(data, str):
        return
    if isinstance(data, list):
        check_result_content_list(data)
        return
    raise Mismatch


def check_result_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "text":
            if len(item) == 2:
                if not isinstance(item["text"], str):
                    raise Mismatch
            else:
                check_text_block(item)
        elif tag == "image":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_image_block(item)
        elif tag == "file":
            if len(item) == 2:
                check_source(item["source"])
            else:
                check_file_block(item)
        else:
            check_result_content(item)


def check_tool_result_block_result(data: Any) -> None:
    if isinstance(data, dict):
        check_any(data)
        return
    if isinstance(data, list):
        check_any(data)
        return
    if isinstance(data, str):
        return
    if is_number(data):
        return
    if type(data) is bool:
        return
    raise Mismatch


def check_tool_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag: str = item["type"]
        if tag == "function":
            if len(item) == 2:
                if not isinstance(item["name"], str):
                    raise Mismatch
            else:
                check_function_tool(item)
        else:
            check_tool(item)


def check_settings_stop(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if not isinstance(item, str):
            raise Mismatch


def check_settings_tool_choice(data: Any) -> None:
    if data in ("auto", "none", "required"):
        return
    if isinstance(data, dict):
        check_named_tool(data)
        return
    raise Mismatch


def check_settings_allowed_tools(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if not isinstance(item, str):
            raise Mismatch


TABLE: dict[str, Callable[[Any], None]] = {
    "Conversation": check_conversation,
    "Message": check_message,
    "SystemMessage": check_system_message,
    "UserMessage": check_user_message,
    "AssistantMessage": check_assistant_message,
    "ToolMessage": check_tool_message,
    "ContentBlock": check_content_block,
    "SystemContent": check_system_content,
    "UserContent": check_user_content,
    "AssistantContent": check_assistant_content,
    "ResultContent": check_result_content,
    "TextBlock": check_text_block,
    "ImageBlock": check_image_block,
    "FileBlock": check_file_block,
    "ReasoningBlock": check_reasoning_block,
    "RefusalBlock": check_refusal_block,
    "ToolUseBlock": check_tool_use_block,
    "ToolResultBlock": check_tool_result_block,
    "OtherBlock": check_other_block,
    "Source": check_source,
    "Base64Source": check_base64_source,
    "UrlSource": check_url_source,
    "FileIdSource": check_file_id_source,
    "TextSource": check_text_source,
    "Citation": check_citation,
    "CacheControl": check_cache_control,
    "ProviderOptions": check_provider_options,
    "Tool": check_tool,
    "FunctionTool": check_function_tool,
    "OtherTool": check_other_tool,
    "Settings": check_settings,
    "NamedTool": check_named_tool,
    "ResponseFormat": check_response_format,
    "Response": check_response,
    "Usage": check_usage,
}
