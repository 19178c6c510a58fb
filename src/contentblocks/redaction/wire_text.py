"""Finds the words in JSON that no schema describes: providers' own blocks, and options."""

import re
from typing import Any

from ..formats.wire.arguments import compact, parse
from .documents import in_base64, in_data_url
from .rewriter import LabelRewriter, Rewriter
from .wire_keys import holds_no_prose, holds_providers_number, is_providers_word, snake

_WORDS_OR_TEXTS = ("reason", "source")
_PAYLOADS = frozenset(
    [
        "input",
        "arguments",
        "args",
        "response",
        "json",
        "artifact",
        "input_examples",
        "parsed",
        "parsed_arguments",
        "parsed_output",
    ]
)
"""What a tool was given or gave back. Each string in it is words, whatever its key."""
_CALLERS_OWN = re.compile(
    r"user(_id|_location)?|safety_identifier|prompt_cache_key|labels|(request_)?metadata"
)
"""Where providers let a caller say who is asking."""
_PROMPTS = frozenset(["instructions", "system", "content", "text", "documents"])
_SCHEMA_TAGS = re.compile(r"type|format|(min|max)[A-Z]\w*|\$(?!comment).*")
_SCHEMA_VALUES = frozenset(["default", "example", "examples", "const"])
_PROPERTY_LISTS = frozenset(["required", "propertyOrdering"])
_MEDIA_TYPE_KEYS = ("media_type", "mimeType", "mime_type")
_TOKEN_LISTS = ("logprobs", "logprobsResult", "logprobs_result")
_LONGEST_WORD = 256
_ENCODED = re.compile(r"(data:[^,]*,)?[\w+/=-]+", re.ASCII)
_LEAST_PERSONAL_NUMBER = 10**6
"""Long enough for a phone, a card or an account."""
_GREATEST_PERSONAL_NUMBER = float(10**40)


def in_payload(value: Any, rewriter: Rewriter) -> Any:
    if type(value) is str:
        return rewriter.text(value)
    if type(value) is list:
        return [in_payload(item, rewriter) for item in value]
    if type(value) is dict:
        return with_keys(value, [in_payload(item, rewriter) for item in value.values()], rewriter)
    return _in_number(value, rewriter)


def _in_number(value: Any, rewriter: Rewriter) -> Any:
    """A table with an empty cell makes a float of each phone number."""
    is_whole = type(value) is int or (type(value) is float and value.is_integer())
    if not is_whole or not _LEAST_PERSONAL_NUMBER <= abs(value) <= _GREATEST_PERSONAL_NUMBER:
        return value
    digits = str(int(value))
    found = rewriter.found(digits)
    return value if found == digits else found


def with_keys(holder: dict[str, Any], values: list[Any], rewriter: Rewriter) -> dict[str, Any]:
    return dict(zip(rewriter.keys(holder), values, strict=True))


def in_block(value: Any, rewriter: Rewriter, key: str = "") -> Any:
    """`value` stands under `key` in a provider's block, or in the options of a block."""
    name = snake(key)
    if name in _PAYLOADS:
        parsed, spelling = parse(value) if type(value) is str and value[:1] == "{" else (0, None)
        if spelling is None:
            return in_payload(value, rewriter)
        mapped = in_payload(parsed, rewriter)
        return value if mapped == parsed else compact(mapped)
    if type(value) is list:
        return [in_block(item, rewriter, key) for item in value]
    if type(value) is dict:
        return with_keys(value, [_in_object(value, inner, rewriter) for inner in value], rewriter)
    if type(value) is not str:
        return value if holds_providers_number(name) else _in_number(value, rewriter)
    is_word = not value or value.split() == [value]
    if is_word and holds_no_prose(name):
        return _in_tag(value, rewriter, name)
    if name in _WORDS_OR_TEXTS and value.replace("_", "").isalpha():
        return _in_tag(value, rewriter, name)
    is_media = (
        name in ("result", "data") and len(value) > _LONGEST_WORD and _ENCODED.fullmatch(value)
    )
    return value if is_media else rewriter.text(value)


def in_request(value: Any, rewriter: Rewriter, key: str) -> Any:
    """Among a request's options most strings are settings, and none of those has a space."""
    if key in ("variables", "promptVariables") and type(value) is dict:
        return {name: in_block(item, rewriter) for name, item in value.items()}
    if key in _PROMPTS and type(value) is not dict:
        return in_block(value, rewriter, key)
    if _CALLERS_OWN.fullmatch(snake(key)):  # No model is shown it, so no signature covers it.
        return in_payload(value, LabelRewriter(rewriter.function))
    if type(value) is list:
        return [in_request(item, rewriter, key) for item in value]
    if type(value) is dict:
        values = [in_request(item, rewriter, inner) for inner, item in value.items()]
        return with_keys(value, values, rewriter)
    if type(value) is not str:
        return value
    return rewriter.text(value) if " " in value else _in_tag(value, rewriter, snake(key))


def in_schema(value: Any, rewriter: Rewriter, keyword: str = "") -> Any:
    """Its texts, its values and the names of its properties, but no type or reference."""
    if keyword == "enum" and type(value) is list:
        choices = in_payload(value, rewriter)
        return value if choices == value else [*{compact(each): each for each in choices}.values()]
    if keyword in _SCHEMA_VALUES:
        return in_payload(value, rewriter)
    if type(value) is list:
        if keyword in _PROPERTY_LISTS and all(type(each) is str for each in value):
            return rewriter.keys(value)
        return [in_schema(item, rewriter, keyword) for item in value]
    if type(value) is str:
        return value if _SCHEMA_TAGS.fullmatch(keyword) else rewriter.text(value)
    if type(value) is not dict:
        return value
    if keyword == "properties":
        return with_keys(value, [in_schema(item, rewriter) for item in value.values()], rewriter)
    return {key: in_schema(item, rewriter, key) for key, item in value.items()}


def drop_token_lists(options: Any) -> None:
    """Log probabilities spell the old text, a token at a time."""
    if type(options) is dict:
        for key in _TOKEN_LISTS:
            if options.get(key):
                del options[key]
    for value in options.values() if type(options) is dict else options:
        if type(value) in (dict, list):
            drop_token_lists(value)


def _in_tag(word: str, rewriter: Rewriter, name: str) -> str:
    return word if is_providers_word(word, name) else rewriter.label(word)


def _in_object(holder: dict[str, Any], key: str, rewriter: Rewriter) -> Any:
    value = holder[key]
    if key == "data" and type(value) is str and holder.get("type") != "text":
        media_type = next((holder[each] for each in _MEDIA_TYPE_KEYS if holder.get(each)), None)
        if media_type is not None:
            return in_base64(value, str(media_type), rewriter.text)
    if type(value) is str and value.startswith("data:") and key.endswith(("url", "file_data")):
        return in_data_url(value, rewriter.text)
    return in_block(value, rewriter, key)
