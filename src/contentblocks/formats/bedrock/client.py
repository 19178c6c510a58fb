"""A body as the arguments of boto3."""

from typing import Any

from ..wire.media import base64_bytes
from ..wire.values import Wire

_FREE_FORM = ("input", "json", "additionalModelRequestFields", "requestMetadata")


def client_arguments(body: Wire) -> Wire:
    """boto3 takes raw bytes where the HTTP body has base64, and would encode that once more."""
    waiting: list[Any] = [body]
    while waiting:
        value = waiting.pop()
        if type(value) is list:
            waiting += value
        elif type(value) is dict:
            for key, item in value.items():
                if key in ("bytes", "redactedContent") and type(item) is str:
                    value[key] = base64_bytes(value, key)
                elif key not in _FREE_FORM:
                    waiting.append(item)
    return body
