# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 9f73573381c73b69eda271b266ed12a7288206be342658ffcbe46fc08685c7c3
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
    if type(data) is not dict:
        data = as_dict(data)
    check_message_list(data["messages"])
    unread = len(data) - 1
    if unread and "tools" in data:
        unread -= 1
        check_tool_list(data["tools"])
    if unread and "settings" in data:
        unread -= 1
        check_settings(data["settings"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread and "$schema" in data:
        unread -= 1
        if not isinstance(data["$schema"], str):
            raise Mismatch
    if unread:
        unknown_keys(
            data,
            ("messages", "tools", "settings", "provider_options", "id", "metadata", "$schema"),
            "$exact",
        )


def check_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["role"]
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "system":
        raise Mismatch
    check_system_content_list(data["content_blocks"])
    unread = len(data) - 2
    if unread and "name" in data:
        unread -= 1
        if not isinstance(data["name"], str):
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data, ("role", "content_blocks", "name", "provider_options", "id", "metadata"), "$exact"
        )


def check_user_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "user":
        raise Mismatch
    check_user_content_list(data["content_blocks"])
    unread = len(data) - 2
    if unread and "name" in data:
        unread -= 1
        if not isinstance(data["name"], str):
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data, ("role", "content_blocks", "name", "provider_options", "id", "metadata"), "$exact"
        )


def check_assistant_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "assistant":
        raise Mismatch
    check_assistant_content_list(data["content_blocks"])
    unread = len(data) - 2
    if unread and "name" in data:
        unread -= 1
        if not isinstance(data["name"], str):
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data, ("role", "content_blocks", "name", "provider_options", "id", "metadata"), "$exact"
        )


def check_tool_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "tool":
        raise Mismatch
    check_tool_result_block_list(data["content_blocks"])
    unread = len(data) - 2
    if unread and "name" in data:
        unread -= 1
        if not isinstance(data["name"], str):
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data, ("role", "content_blocks", "name", "provider_options", "id", "metadata"), "$exact"
        )


def check_content_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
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
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "text":
        check_text_block(data)
        return
    check_other_block(data)
    return


def check_user_content(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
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
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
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
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    if not isinstance(data["text"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread and "citations" in data:
        unread -= 1
        check_citation_list(data["citations"])
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
            ("type", "text", "citations", "cache_control", "provider_options", "metadata"),
            "$exact",
        )


def check_image_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "image":
        raise Mismatch
    check_source(data["source"])
    unread = len(data) - 2
    if unread and "media_type" in data:
        unread -= 1
        if not isinstance(data["media_type"], str):
            raise Mismatch
    if unread and "detail" in data:
        unread -= 1
        if not isinstance(data["detail"], str):
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file":
        raise Mismatch
    check_source(data["source"])
    unread = len(data) - 2
    if unread and "media_type" in data:
        unread -= 1
        if not isinstance(data["media_type"], str):
            raise Mismatch
    if unread and "filename" in data:
        unread -= 1
        if not isinstance(data["filename"], str):
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "reasoning":
        raise Mismatch
    if not isinstance(data["text"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread and "signature" in data:
        unread -= 1
        if not isinstance(data["signature"], str):
            raise Mismatch
    if unread and "issuer" in data:
        unread -= 1
        if not isinstance(data["issuer"], str):
            raise Mismatch
    if unread and "redacted" in data:
        unread -= 1
        if type(data["redacted"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "refusal":
        raise Mismatch
    if not isinstance(data["text"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data, ("type", "text", "cache_control", "provider_options", "metadata"), "$exact"
        )


def check_tool_use_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_use":
        raise Mismatch
    if not isinstance(data["id"], str):
        raise Mismatch
    if not isinstance(data["name"], str):
        raise Mismatch
    check_any(data["arguments"])
    unread = len(data) - 4
    if unread and "raw_arguments" in data:
        unread -= 1
        if not isinstance(data["raw_arguments"], str):
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_result":
        raise Mismatch
    if not isinstance(data["tool_use_id"], str):
        raise Mismatch
    if not isinstance(data["content"], str):
        check_tool_result_block_content(data["content"])
    unread = len(data) - 3
    if unread and "tool_name" in data:
        unread -= 1
        if not isinstance(data["tool_name"], str):
            raise Mismatch
    if unread and "result" in data:
        unread -= 1
        if not isinstance(data["result"], str):
            check_tool_result_block_result(data["result"])
    if unread and "is_error" in data:
        unread -= 1
        if type(data["is_error"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "metadata" in data:
        unread -= 1
        if not isinstance(data["metadata"], dict):
            raise Mismatch
        check_any(data["metadata"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if not isinstance(data["type"], str) or data["type"] in (
        "text",
        "image",
        "file",
        "reasoning",
        "refusal",
        "tool_use",
        "tool_result",
    ):
        raise Mismatch
    unread = len(data) - 1
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread and "app:metadata" in data:
        unread -= 1
        check_any(data["app:metadata"])
    if unread:
        for key, item in data.items():
            if key not in ("type", "cache_control", "provider_options", "app:metadata"):
                if not isinstance(key, str):
                    raise Mismatch
                check_any(item)


def check_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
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
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "base64":
        raise Mismatch
    if not isinstance(data["data"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread:
        unknown_keys(data, ("type", "data"), "$exact")


def check_url_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "url":
        raise Mismatch
    if not isinstance(data["url"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread:
        unknown_keys(data, ("type", "url"), "$exact")


def check_file_id_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file_id":
        raise Mismatch
    if not isinstance(data["file_id"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread and "issuer" in data:
        unread -= 1
        if not isinstance(data["issuer"], str):
            raise Mismatch
    if unread:
        unknown_keys(data, ("type", "file_id", "issuer"), "$exact")


def check_text_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    if not isinstance(data["text"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread:
        unknown_keys(data, ("type", "text"), "$exact")


def check_citation(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "url" in data:
        unread -= 1
        if not isinstance(data["url"], str):
            raise Mismatch
    if unread and "title" in data:
        unread -= 1
        if not isinstance(data["title"], str):
            raise Mismatch
    if unread and "cited_text" in data:
        unread -= 1
        if not isinstance(data["cited_text"], str):
            raise Mismatch
    if unread and "start" in data:
        unread -= 1
        if not is_integer(data["start"]) or data["start"] < 0:
            raise Mismatch
    if unread and "end" in data:
        unread -= 1
        if not is_integer(data["end"]) or data["end"] < 0:
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        unknown_keys(
            data, ("url", "title", "cited_text", "start", "end", "provider_options"), "$exact"
        )


def check_cache_control(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "ephemeral":
        raise Mismatch
    unread = len(data) - 1
    if unread and "ttl" in data:
        unread -= 1
        if data["ttl"] not in ("5m", "1h"):
            raise Mismatch
    if unread:
        unknown_keys(data, ("type", "ttl"), "$exact")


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
    if type(data) is not dict:
        data = as_dict(data)
    tag: str = data["type"]
    if tag == "function":
        check_function_tool(data)
        return
    check_other_tool(data)
    return


def check_function_tool(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "function":
        raise Mismatch
    if not isinstance(data["name"], str):
        raise Mismatch
    unread = len(data) - 2
    if unread and "description" in data:
        unread -= 1
        if not isinstance(data["description"], str):
            raise Mismatch
    if unread and "parameters" in data:
        unread -= 1
        if not isinstance(data["parameters"], dict):
            raise Mismatch
        check_any(data["parameters"])
    if unread and "strict" in data:
        unread -= 1
        if type(data["strict"]) is not bool:
            raise Mismatch
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if not isinstance(data["type"], str) or data["type"] in ("function",):
        raise Mismatch
    unread = len(data) - 1
    if unread and "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        for key, item in data.items():
            if key not in ("type", "cache_control", "provider_options"):
                if not isinstance(key, str):
                    raise Mismatch
                check_any(item)


def check_settings(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "model" in data:
        unread -= 1
        if not isinstance(data["model"], str):
            raise Mismatch
    if unread and "max_tokens" in data:
        unread -= 1
        if not is_integer(data["max_tokens"]) or data["max_tokens"] < 0:
            raise Mismatch
    if unread and "temperature" in data:
        unread -= 1
        if not is_number(data["temperature"]):
            raise Mismatch
    if unread and "top_p" in data:
        unread -= 1
        if not is_number(data["top_p"]):
            raise Mismatch
    if unread and "stop" in data:
        unread -= 1
        check_settings_stop(data["stop"])
    if unread and "tool_choice" in data:
        unread -= 1
        check_settings_tool_choice(data["tool_choice"])
    if unread and "allowed_tools" in data:
        unread -= 1
        check_settings_allowed_tools(data["allowed_tools"])
    if unread and "parallel_tool_calls" in data:
        unread -= 1
        if type(data["parallel_tool_calls"]) is not bool:
            raise Mismatch
    if unread and "response_format" in data:
        unread -= 1
        check_response_format(data["response_format"])
    if unread and "reasoning_effort" in data:
        unread -= 1
        if data["reasoning_effort"] not in (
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
    if unread and "reasoning_budget" in data:
        unread -= 1
        if not is_integer(data["reasoning_budget"]) or data["reasoning_budget"] < 1:
            raise Mismatch
    if unread and "stream" in data:
        unread -= 1
        if type(data["stream"]) is not bool:
            raise Mismatch
    if unread and "store" in data:
        unread -= 1
        if type(data["store"]) is not bool:
            raise Mismatch
    if unread and "seed" in data:
        unread -= 1
        if not is_integer(data["seed"]):
            raise Mismatch
    if unread and "top_k" in data:
        unread -= 1
        if not is_integer(data["top_k"]) or data["top_k"] < 0:
            raise Mismatch
    if unread and "frequency_penalty" in data:
        unread -= 1
        if not is_number(data["frequency_penalty"]):
            raise Mismatch
    if unread and "presence_penalty" in data:
        unread -= 1
        if not is_number(data["presence_penalty"]):
            raise Mismatch
    if unread and "user" in data:
        unread -= 1
        if not isinstance(data["user"], str):
            raise Mismatch
    if unread:
        unknown_keys(
            data,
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
    if type(data) is not dict:
        data = as_dict(data)
    if not isinstance(data["name"], str):
        raise Mismatch
    unread = len(data) - 1
    if unread:
        unknown_keys(data, ("name",), "$exact")


def check_response_format(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] not in ("text", "json"):
        raise Mismatch
    unread = len(data) - 1
    if unread and "schema" in data:
        unread -= 1
        if not isinstance(data["schema"], dict):
            raise Mismatch
        check_any(data["schema"])
    if unread and "name" in data:
        unread -= 1
        if not isinstance(data["name"], str):
            raise Mismatch
    if unread and "description" in data:
        unread -= 1
        if not isinstance(data["description"], str):
            raise Mismatch
    if unread and "strict" in data:
        unread -= 1
        if type(data["strict"]) is not bool:
            raise Mismatch
    if unread:
        unknown_keys(data, ("type", "schema", "name", "description", "strict"), "$exact")


def check_response(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    check_assistant_message(data["message"])
    unread = len(data) - 1
    if unread and "finish_reason" in data:
        unread -= 1
        if not isinstance(data["finish_reason"], str):
            raise Mismatch
    if unread and "usage" in data:
        unread -= 1
        check_usage(data["usage"])
    if unread and "model" in data:
        unread -= 1
        if not isinstance(data["model"], str):
            raise Mismatch
    if unread and "id" in data:
        unread -= 1
        if not isinstance(data["id"], str):
            raise Mismatch
    if unread and "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        unknown_keys(
            data, ("message", "finish_reason", "usage", "model", "id", "provider_options"), "$exact"
        )


def check_usage(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if unread and "input_tokens" in data:
        unread -= 1
        if not is_integer(data["input_tokens"]) or data["input_tokens"] < 0:
            raise Mismatch
    if unread and "output_tokens" in data:
        unread -= 1
        if not is_integer(data["output_tokens"]) or data["output_tokens"] < 0:
            raise Mismatch
    if unread and "cache_read_tokens" in data:
        unread -= 1
        if not is_integer(data["cache_read_tokens"]) or data["cache_read_tokens"] < 0:
            raise Mismatch
    if unread and "cache_write_tokens" in data:
        unread -= 1
        if not is_integer(data["cache_write_tokens"]) or data["cache_write_tokens"] < 0:
            raise Mismatch
    if unread and "reasoning_tokens" in data:
        unread -= 1
        if not is_integer(data["reasoning_tokens"]) or data["reasoning_tokens"] < 0:
            raise Mismatch
    if unread:
        unknown_keys(
            data,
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["role"]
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
        if tag == "tool_result":
            if len(item) == 3:
                if not isinstance(item["tool_use_id"], str):
                    raise Mismatch
                if not isinstance(item["content"], str):
                    check_tool_result_block_content(item["content"])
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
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
    tag: str
    for item in data:
        if type(item) is not dict:
            item = as_dict(item)
        tag = item["type"]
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
