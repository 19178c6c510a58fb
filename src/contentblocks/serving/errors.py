"""An error of any provider, as the error of another."""

import re
from typing import Any, NamedTuple

from ..formats.registry import FormatName
from ..formats.wire.arguments import compact_ascii, parse
from ..formats.wire.serving import Failure
from ..formats.wire.values import Wire, copied
from ..model import ValidationError
from ..reports import LossError, ProviderError
from .writers import writer_class

BAD_GATEWAY = 502

# The types, codes and statuses of all providers, by a piece of their names.
_STATUS_OF_WORD = (
    ("authentic|invalid_api_key|unrecognizedclient|expiredtoken", 401),
    ("billing", 402),
    ("permission|accessdenied", 403),
    ("not_?found", 404),
    ("conflict", 409),
    ("too_large", 413),
    ("rate_?limit|resource_exhausted|throttl|quota|notready", 429),
    ("overloaded|unavailable|slow_down", 503),
    ("timeout|deadline", 504),
    ("invalid|validation|precondition|bad_?request", 400),
)
_TOO_LONG = (
    "context_length_exceeded|(prompt|input) is too long|maximum context length"
    "|exceeds the (context window|maximum number of tokens)"
)
_LONGEST_MESSAGE = 4000


class ServedError(NamedTuple):
    status: int
    body: Wire
    """For a reply that has not begun."""
    event: Wire
    """For a stream that has."""


def write_error(
    error: ProviderError | ValidationError | LossError, format: FormatName
) -> ServedError:
    """A back end's error in the words of `format`. One of this library's is the client's fault."""
    writer, failure = writer_class(format), failure_of(error, 400)
    return ServedError(*writer.error(failure), writer.error_event(failure))


def failure_of(error: Exception, own_status: int) -> Failure:
    if isinstance(error, (ValidationError, LossError)):
        return Failure(own_status, _printable(str(error)))
    if not isinstance(error, ProviderError):  # Its text might hold an address or a key.
        raise TypeError(f"expected a ProviderError, found a {type(error).__name__}")
    fields = _fields_of(copied(error.error))
    said = (fields.get(key) for key in ("message", "Message", "msg", "status_msg", "detail"))
    message = next((each for each in said if each and type(each) is str), compact_ascii(fields))
    code = fields.get("code") or fields.get("Code")
    code = _printable(code) if type(code) is str and not code.isdigit() else None
    is_too_long = re.search(_TOO_LONG, f"{code} {message}", re.IGNORECASE) is not None
    status = error.status if _is_status(error.status) else _status_in(fields)
    if status is None:
        status = 400 if is_too_long else 500
    return Failure(status, _printable(message), code, is_too_long)


def _fields_of(error: Any) -> Wire:
    """The error itself, also where a whole body was given, parsed or as text."""
    if type(error) is str and error.lstrip()[:1] in ("{", "["):
        error = parse(error)[0] or error
    if type(error) is list and error:
        error = error[0]
    if type(error) is dict:
        error = error.get("error") or error.get("Error") or error
    return error if type(error) is dict else {"message": str(error or "the back end failed")}


def _is_status(value: Any) -> bool:
    return isinstance(value, int) and 400 <= value < 600


def _status_in(fields: Wire) -> int | None:
    words = [fields.get(key) for key in ("code", "Code", "status", "type", "__type")]
    for value in (*words, fields.get("status_code"), fields.get("originalStatusCode")):
        if _is_status(value):
            return value
    text = " ".join([word for word in words if type(word) is str]).lower()
    return next((status for word, status in _STATUS_OF_WORD if re.search(word, text)), None)


def _printable(text: str) -> str:
    return text[:_LONGEST_MESSAGE].encode(errors="replace").decode()
