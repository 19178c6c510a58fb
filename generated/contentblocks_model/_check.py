# Generated from the schema. Do not edit: run `make generate`.
"""Checks plain data without building anything. A failure is explained elsewhere."""

from collections.abc import Callable
from typing import Any

from ._runtime import Mismatch, as_dict, check_any, is_integer, is_number


def check_conversation(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    check_message_list(data["messages"])
    unread = len(data) - 1
    if not unread:
        return
    if "tools" in data:
        unread -= 1
        check_tool_list(data["tools"])
    if "settings" in data:
        unread -= 1
        check_settings(data["settings"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_message(data: Any) -> None:
    tag = data["role"] if type(data) is dict else as_dict(data)["role"]
    if tag == "system":
        check_system_message(data)
    elif tag == "user":
        check_user_message(data)
    elif tag == "assistant":
        check_assistant_message(data)
    elif tag == "tool":
        check_tool_message(data)
    else:
        raise Mismatch


def check_system_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "system":
        raise Mismatch
    check_system_content_list(data["content_blocks"])
    unread = len(data) - 2
    if not unread:
        return
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_user_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "user":
        raise Mismatch
    check_user_content_list(data["content_blocks"])
    unread = len(data) - 2
    if not unread:
        return
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_assistant_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "assistant":
        raise Mismatch
    check_assistant_content_list(data["content_blocks"])
    unread = len(data) - 2
    if not unread:
        return
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_tool_message(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["role"] != "tool":
        raise Mismatch
    check_tool_result_block_list(data["content_blocks"])
    unread = len(data) - 2
    if not unread:
        return
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_content_block(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        check_text_block(data)
    elif tag == "image":
        check_image_block(data)
    elif tag == "file":
        check_file_block(data)
    elif tag == "reasoning":
        check_reasoning_block(data)
    elif tag == "refusal":
        check_refusal_block(data)
    elif tag == "tool_use":
        check_tool_use_block(data)
    elif tag == "tool_result":
        check_tool_result_block(data)
    else:
        check_other_block(data)


def check_system_content(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        check_text_block(data)
    else:
        check_other_block(data)


def check_user_content(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        check_text_block(data)
    elif tag == "image":
        check_image_block(data)
    elif tag == "file":
        check_file_block(data)
    else:
        check_other_block(data)


def check_assistant_content(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        check_text_block(data)
    elif tag == "tool_use":
        check_tool_use_block(data)
    elif tag == "reasoning":
        check_reasoning_block(data)
    elif tag == "image":
        check_image_block(data)
    elif tag == "file":
        check_file_block(data)
    elif tag == "refusal":
        check_refusal_block(data)
    else:
        check_other_block(data)


def check_result_content(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "text":
        check_text_block(data)
    elif tag == "image":
        check_image_block(data)
    elif tag == "file":
        check_file_block(data)
    else:
        check_other_block(data)


def check_text_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if "citations" in data:
        unread -= 1
        check_citation_list(data["citations"])
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_image_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "image":
        raise Mismatch
    check_source(data["source"])
    unread = len(data) - 2
    if not unread:
        return
    if "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
    if "detail" in data:
        unread -= 1
        value = data["detail"]
        if not isinstance(value, str):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_file_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file":
        raise Mismatch
    check_source(data["source"])
    unread = len(data) - 2
    if not unread:
        return
    if "media_type" in data:
        unread -= 1
        value = data["media_type"]
        if not isinstance(value, str):
            raise Mismatch
    if "filename" in data:
        unread -= 1
        value = data["filename"]
        if not isinstance(value, str):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_reasoning_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "reasoning":
        raise Mismatch
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if "signature" in data:
        unread -= 1
        value = data["signature"]
        if not isinstance(value, str):
            raise Mismatch
    if "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
    if "redacted" in data:
        unread -= 1
        value = data["redacted"]
        if not isinstance(value, bool):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_refusal_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "refusal":
        raise Mismatch
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_tool_use_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_use":
        raise Mismatch
    value = data["id"]
    if not isinstance(value, str):
        raise Mismatch
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    check_any(data["arguments"])
    unread = len(data) - 4
    if not unread:
        return
    if "raw_arguments" in data:
        unread -= 1
        value = data["raw_arguments"]
        if not isinstance(value, str):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_tool_result_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "tool_result":
        raise Mismatch
    value = data["tool_use_id"]
    if not isinstance(value, str):
        raise Mismatch
    check_tool_result_block_content(data["content"])
    unread = len(data) - 3
    if not unread:
        return
    if "tool_name" in data:
        unread -= 1
        value = data["tool_name"]
        if not isinstance(value, str):
            raise Mismatch
    if "result" in data:
        unread -= 1
        check_tool_result_block_result(data["result"])
    if "is_error" in data:
        unread -= 1
        value = data["is_error"]
        if not isinstance(value, bool):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_other_block(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    value = data["type"]
    if not (
        isinstance(value, str)
        and value
        not in ("text", "image", "file", "reasoning", "refusal", "tool_use", "tool_result")
    ):
        raise Mismatch
    unread = len(data) - 1
    if not unread:
        return
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    for key, item in data.items():
        if key not in ("type", "cache_control", "provider_options"):
            if not isinstance(key, str):
                raise Mismatch
            check_any(item)


def check_source(data: Any) -> None:
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "base64":
        check_base64_source(data)
    elif tag == "url":
        check_url_source(data)
    elif tag == "file_id":
        check_file_id_source(data)
    elif tag == "text":
        check_text_source(data)
    else:
        raise Mismatch


def check_base64_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "base64":
        raise Mismatch
    value = data["data"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if unread:
        raise Mismatch


def check_url_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "url":
        raise Mismatch
    value = data["url"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if unread:
        raise Mismatch


def check_file_id_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "file_id":
        raise Mismatch
    value = data["file_id"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if "issuer" in data:
        unread -= 1
        value = data["issuer"]
        if not isinstance(value, str):
            raise Mismatch
    if unread:
        raise Mismatch


def check_text_source(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "text":
        raise Mismatch
    value = data["text"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if unread:
        raise Mismatch


def check_citation(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if not unread:
        return
    if "url" in data:
        unread -= 1
        value = data["url"]
        if not isinstance(value, str):
            raise Mismatch
    if "title" in data:
        unread -= 1
        value = data["title"]
        if not isinstance(value, str):
            raise Mismatch
    if "cited_text" in data:
        unread -= 1
        value = data["cited_text"]
        if not isinstance(value, str):
            raise Mismatch
    if "start" in data:
        unread -= 1
        value = data["start"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "end" in data:
        unread -= 1
        value = data["end"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_cache_control(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "ephemeral":
        raise Mismatch
    unread = len(data) - 1
    if not unread:
        return
    if "ttl" in data:
        unread -= 1
        value = data["ttl"]
        if value not in ("5m", "1h"):
            raise Mismatch
    if unread:
        raise Mismatch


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
    tag = data["type"] if type(data) is dict else as_dict(data)["type"]
    if tag == "function":
        check_function_tool(data)
    else:
        check_other_tool(data)


def check_function_tool(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    if data["type"] != "function":
        raise Mismatch
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 2
    if not unread:
        return
    if "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
    if "parameters" in data:
        unread -= 1
        value = data["parameters"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if "strict" in data:
        unread -= 1
        value = data["strict"]
        if not isinstance(value, bool):
            raise Mismatch
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_other_tool(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    value = data["type"]
    if not (isinstance(value, str) and value not in ("function",)):
        raise Mismatch
    unread = len(data) - 1
    if not unread:
        return
    if "cache_control" in data:
        unread -= 1
        check_cache_control(data["cache_control"])
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    for key, item in data.items():
        if key not in ("type", "cache_control", "provider_options"):
            if not isinstance(key, str):
                raise Mismatch
            check_any(item)


def check_settings(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if not unread:
        return
    if "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
    if "max_tokens" in data:
        unread -= 1
        value = data["max_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "temperature" in data:
        unread -= 1
        value = data["temperature"]
        if not is_number(value):
            raise Mismatch
    if "top_p" in data:
        unread -= 1
        value = data["top_p"]
        if not is_number(value):
            raise Mismatch
    if "stop" in data:
        unread -= 1
        check_settings_stop(data["stop"])
    if "tool_choice" in data:
        unread -= 1
        check_settings_tool_choice(data["tool_choice"])
    if "allowed_tools" in data:
        unread -= 1
        check_settings_allowed_tools(data["allowed_tools"])
    if "parallel_tool_calls" in data:
        unread -= 1
        value = data["parallel_tool_calls"]
        if not isinstance(value, bool):
            raise Mismatch
    if "response_format" in data:
        unread -= 1
        check_response_format(data["response_format"])
    if unread:
        raise Mismatch


def check_named_tool(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    value = data["name"]
    if not isinstance(value, str):
        raise Mismatch
    unread = len(data) - 1
    if not unread:
        return
    if unread:
        raise Mismatch


def check_response_format(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    value = data["type"]
    if value not in ("text", "json"):
        raise Mismatch
    unread = len(data) - 1
    if not unread:
        return
    if "schema" in data:
        unread -= 1
        value = data["schema"]
        if not isinstance(value, dict):
            raise Mismatch
        check_any(value)
    if "name" in data:
        unread -= 1
        value = data["name"]
        if not isinstance(value, str):
            raise Mismatch
    if "description" in data:
        unread -= 1
        value = data["description"]
        if not isinstance(value, str):
            raise Mismatch
    if "strict" in data:
        unread -= 1
        value = data["strict"]
        if not isinstance(value, bool):
            raise Mismatch
    if unread:
        raise Mismatch


def check_response(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    check_assistant_message(data["message"])
    unread = len(data) - 1
    if not unread:
        return
    if "finish_reason" in data:
        unread -= 1
        value = data["finish_reason"]
        if not isinstance(value, str):
            raise Mismatch
    if "usage" in data:
        unread -= 1
        check_usage(data["usage"])
    if "model" in data:
        unread -= 1
        value = data["model"]
        if not isinstance(value, str):
            raise Mismatch
    if "id" in data:
        unread -= 1
        value = data["id"]
        if not isinstance(value, str):
            raise Mismatch
    if "provider_options" in data:
        unread -= 1
        check_provider_options(data["provider_options"])
    if unread:
        raise Mismatch


def check_usage(data: Any) -> None:
    if type(data) is not dict:
        data = as_dict(data)
    unread = len(data) - 0
    if not unread:
        return
    if "input_tokens" in data:
        unread -= 1
        value = data["input_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "output_tokens" in data:
        unread -= 1
        value = data["output_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "cache_read_tokens" in data:
        unread -= 1
        value = data["cache_read_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "cache_write_tokens" in data:
        unread -= 1
        value = data["cache_write_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if "reasoning_tokens" in data:
        unread -= 1
        value = data["reasoning_tokens"]
        if not (is_integer(value) and value >= 0):
            raise Mismatch
    if unread:
        raise Mismatch


def check_message_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["role"] if type(item) is dict else as_dict(item)["role"]
        if tag == "system":
            check_system_message(item)
        elif tag == "user":
            check_user_message(item)
        elif tag == "assistant":
            check_assistant_message(item)
        elif tag == "tool":
            check_tool_message(item)
        else:
            raise Mismatch


def check_system_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            check_text_block(item)
        else:
            check_other_block(item)


def check_citation_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        check_citation(item)


def check_user_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            check_text_block(item)
        elif tag == "image":
            check_image_block(item)
        elif tag == "file":
            check_file_block(item)
        else:
            check_other_block(item)


def check_assistant_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            check_text_block(item)
        elif tag == "tool_use":
            check_tool_use_block(item)
        elif tag == "reasoning":
            check_reasoning_block(item)
        elif tag == "image":
            check_image_block(item)
        elif tag == "file":
            check_file_block(item)
        elif tag == "refusal":
            check_refusal_block(item)
        else:
            check_other_block(item)


def check_tool_result_block_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        check_tool_result_block(item)


def check_tool_result_block_content(data: Any) -> None:
    if isinstance(data, str):
        pass
    elif isinstance(data, list):
        check_result_content_list(data)
    else:
        raise Mismatch


def check_result_content_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "text":
            check_text_block(item)
        elif tag == "image":
            check_image_block(item)
        elif tag == "file":
            check_file_block(item)
        else:
            check_other_block(item)


def check_tool_result_block_result(data: Any) -> None:
    if isinstance(data, dict):
        check_any(data)
    elif isinstance(data, list):
        check_any(data)
    elif isinstance(data, str):
        pass
    elif is_number(data):
        pass
    elif isinstance(data, bool):
        pass
    else:
        raise Mismatch


def check_tool_list(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        tag = item["type"] if type(item) is dict else as_dict(item)["type"]
        if tag == "function":
            check_function_tool(item)
        else:
            check_other_tool(item)


def check_settings_stop(data: Any) -> None:
    if not isinstance(data, list):
        raise Mismatch
    for item in data:
        if not isinstance(item, str):
            raise Mismatch


def check_settings_tool_choice(data: Any) -> None:
    if data in ("auto", "none", "required"):
        pass
    elif isinstance(data, dict):
        check_named_tool(data)
    else:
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
