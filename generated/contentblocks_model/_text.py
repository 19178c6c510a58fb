# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""Shows fields as text, and keeps bytes as text."""

import binascii
import json

from ._base import Model
from ._runtime import ABSENT
from .errors import ValidationError


def show(block: object, *paths: str, limit: int | None = None) -> str:
    """The first of these dotted attributes that has a value, cut at `limit` bytes of UTF-8."""
    values = (_follow(block, path) for path in paths)
    value = next((each for each in values if each is not None and each is not ABSENT), "")
    if not isinstance(value, str):
        value = _compact(value)
    if limit is None or len(head := value[: limit + 1].encode(errors="replace")) <= limit:
        return value
    return head[:limit].decode(errors="ignore") + "..."


def _follow(value: object, path: str) -> object:
    for name in path.split("."):
        value = getattr(value, name, None)
    return value


def _plain(value: object) -> object:
    return json.loads(value.to_json()) if isinstance(value, Model) else repr(value)


_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode


def to_base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).decode()


def from_base64(text: str, path: str) -> bytes:
    """Also takes the URL-safe alphabet, line breaks and missing padding, which providers send."""
    bare = "".join(text.split()).replace("-", "+").replace("_", "/")
    try:
        return binascii.a2b_base64(bare + "=" * (-len(bare) % 4), strict_mode=True)
    except ValueError as error:
        raise ValidationError(f"not valid base64: {error}", path, "wrong_value") from None
