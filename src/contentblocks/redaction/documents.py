"""Finds the words in a file that is given as base64 or as a data URL."""

import json
import re
from base64 import b64encode
from urllib.parse import unquote_to_bytes

from ..formats.wire.media import is_text
from ..model import Base64Source, ValidationError
from ..reports import quote
from .escapes import Rewrite

_NO_TEXTS = ("image/", "audio/", "video/", "application/pdf")
_CHARSET = re.compile(r'charset="?([\w-]+)', re.IGNORECASE)


class UnreadableText(Exception):
    """A secret in it could not be found, so it must not pass for redacted."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.node: object = None
        """The innermost object that has it."""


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
