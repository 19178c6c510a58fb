"""Finds the words in JSON that no schema describes: providers' own blocks, and options."""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_to_bytes

from ..formats.wire.arguments import compact, parse
from ..formats.wire.media import is_text
from ..model import Base64Source, ValidationError
from ..reports import quote

Rewrite = Callable[[str], str]

# A string under any other key is taken for words, so that a new key is redacted, not leaked.
_IDENTIFIER = re.compile(
    r"(^|_)(ids?|names?|type|status|url|uri|signature|format|role|label|version|ttl|index|at)$"
    r"|^encrypted_|^\$"
)
_WORDS_OF_SDKS = frozenset(
    [
        "action",
        "background",
        "button",
        "bytes",
        "caller",
        "detail",
        "error_code",
        "execution",
        "filename",
        "fingerprint",
        "language",
        "level",
        "media_resolution",
        "mode",
        "model",
        "outcome",
        "phase",
        "qualifiers",
        "quality",
        "redacted_content",
        "size",
        "effort",
        "category",
        "stop_reason",
        "clear_at",
        "scope",
        "keys",
        "fidelity",
        "moderation",
        "namespace",
        "reasoning_opaque",
        "oversized_image",
        "trigger",
    ]
)
_ADDRESSES = ("id", "ids", "url", "uri", "name", "model", "version", "signature")
_WORDS_OR_TEXTS = ("reason", "source")
_PAYLOADS = frozenset(["input", "arguments", "args", "response", "json", "parsed_arguments"])
"""What a tool was given or gave back. Each string in it is words, whatever its key."""
_PROMPTS = frozenset(["instructions", "system", "content", "text", "documents"])
_CAPITAL = re.compile("(?<=[a-z])[A-Z]")
_MEDIA_TYPE_KEYS = ("media_type", "mimeType", "mime_type")
_TOKEN_LISTS = ("logprobs", "logprobsResult", "logprobs_result")
_NO_TEXTS = ("image/", "audio/", "video/", "application/pdf")
_CHARSET = re.compile(r'charset="?([\w-]+)', re.IGNORECASE)
# Other escapes are matched too, so that an escaped backslash starts none.
_ESCAPE = re.compile(r"((?:\\u(?!00[01]|0022|005[cC])[0-9a-fA-F]{4})+|\\/)|\\.")
_LONGEST_WORD = 256
_ENCODED = re.compile(r"(data:[^,]*,)?[\w+/=-]+", re.ASCII)


class UnreadableText(Exception):
    """A secret in it could not be found, so it must not pass for redacted."""


def in_payload(value: Any, rewrite: Rewrite) -> Any:
    """Each string, and no key."""
    if type(value) is str:
        return rewrite(value)
    if type(value) is list:
        return [in_payload(item, rewrite) for item in value]
    if type(value) is dict:
        return {key: in_payload(item, rewrite) for key, item in value.items()}
    return value


def in_block(value: Any, rewrite: Rewrite, key: str = "") -> Any:
    """`value` stands under `key` in a provider's block, or in the options of a block."""
    name = _CAPITAL.sub(lambda letter: "_" + letter[0], key).lower()
    if name in _PAYLOADS:
        parsed, spelling = parse(value) if type(value) is str and value[:1] == "{" else (0, None)
        if spelling is None:
            return in_payload(value, rewrite)
        mapped = in_payload(parsed, rewrite)
        return value if mapped == parsed else compact(mapped)
    if type(value) is list:
        return [in_block(item, rewrite, key) for item in value]
    if type(value) is dict:
        return {inner: _in_object(value, inner, rewrite) for inner in value}
    if type(value) is not str:
        return value
    is_word = not value or value.split() == [value]
    if "@" in value and not name.endswith(_ADDRESSES):  # No tag has one, as an e-mail address does.
        is_word = False
    if is_word and (name in _WORDS_OF_SDKS or _IDENTIFIER.search(name)):
        return value
    if name in _WORDS_OR_TEXTS and value.replace("_", "").isalpha():
        return value
    is_media = (
        name in ("result", "data") and len(value) > _LONGEST_WORD and _ENCODED.fullmatch(value)
    )
    return value if is_media else rewrite(value)


def in_request(value: Any, rewrite: Rewrite, key: str) -> Any:
    """Among a request's options most strings are settings, and none of those has a space."""
    if key in ("variables", "promptVariables") and type(value) is dict:
        return {name: in_block(item, rewrite) for name, item in value.items()}
    if key in _PROMPTS and type(value) is not dict:
        return in_block(value, rewrite, key)
    if type(value) is list:
        return [in_request(item, rewrite, key) for item in value]
    if type(value) is dict:
        return {inner: in_request(item, rewrite, inner) for inner, item in value.items()}
    return rewrite(value) if type(value) is str and " " in value else value


def unescaped(text: str) -> str:
    """JSON text with its letters in place of their escapes, so that a secret can be found in it."""
    if not text.lstrip().startswith(("{", "[", '"')):
        return text
    return _ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"') if found[1] else found[0], text)


def drop_token_lists(options: Any) -> None:
    """Log probabilities spell the old text, a token at a time."""
    if type(options) is dict:
        for key in _TOKEN_LISTS:
            if options.get(key):
                del options[key]
    for value in options.values() if type(options) is dict else options:
        if type(value) in (dict, list):
            drop_token_lists(value)


def in_base64(data: str, media_type: str, rewrite: Rewrite) -> str:
    """A file, if it is a text."""
    if media_type.startswith(_NO_TEXTS):
        return data
    try:
        mapped = _in_bytes(Base64Source(data).to_bytes(), media_type, rewrite)
    except ValidationError:
        return rewrite(data) if is_text(media_type) else data
    return data if mapped is None else mapped


def in_data_url(url: str, rewrite: Rewrite) -> str:
    header, _, data = url.partition(",")
    if not header.startswith("data:"):
        return url
    if header.endswith(";base64"):
        return f"{header},{in_base64(data, header[5:], rewrite)}"
    mapped = _in_bytes(unquote_to_bytes(data), header[5:], rewrite)
    return url if mapped is None else f"{header};base64,{mapped}"


def _in_bytes(raw: bytes, media_type: str, rewrite: Rewrite) -> str | None:
    """The new base64; None where nothing has changed, as in a file that is no text."""
    stated = _CHARSET.search(media_type)
    encoding = stated[1] if stated else json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except (LookupError, UnicodeError):
        if is_text(media_type):
            raise UnreadableText(f"a text file is not in the encoding {quote(encoding)}") from None
        return None
    if (mapped := rewrite(text)) == text:
        return None
    return b64encode(mapped.encode(encoding, "replace")).decode()


def _in_object(holder: dict[str, Any], key: str, rewrite: Rewrite) -> Any:
    value = holder[key]
    if key == "data" and type(value) is str and holder.get("type") != "text":
        media_type = next((holder[each] for each in _MEDIA_TYPE_KEYS if holder.get(each)), None)
        if media_type is not None:
            return in_base64(value, str(media_type), rewrite)
    if type(value) is str and value.startswith("data:") and key.endswith(("url", "file_data")):
        return in_data_url(value, rewrite)
    return in_block(value, rewrite, key)
