"""Between a record's bytes and its data."""

import json
import math
import re
import sys
from collections import Counter
from typing import Any, NoReturn

from ..model import MAX_DEPTH
from ..reports import quote
from .findings import BadRecord, Finding
from .terminal import ACTIVE_BEYOND_ASCII

TOO_DEEP = Finding(f"nested more than {MAX_DEPTH} levels deep", code="too_deep")

_ACTIVE = re.compile(f"[{ACTIVE_BEYOND_ASCII}]")


def parse(raw: bytes, first_line: int, *, unique_keys: bool = False) -> Any:
    """Raises `BadRecord` for what is not JSON in UTF-8."""
    try:
        return (_UNIQUE_KEYS if unique_keys else _DECODER).decode(raw.decode())
    except UnicodeDecodeError as error:
        message = f"not UTF-8 (byte 0x{raw[error.start]:02x}); save the file as UTF-8"
        line = first_line + raw.count(b"\n", 0, error.start)
        raise BadRecord(Finding(message, code="encoding", line=line)) from None
    except json.JSONDecodeError as error:
        raise BadRecord(_syntax_fault(error, first_line)) from None
    except RecursionError:
        raise BadRecord(TOO_DEEP) from None
    except ValueError:
        message = f"an integer has more than {sys.get_int_max_str_digits():,} digits"
        raise BadRecord(Finding(message, code="out_of_range")) from None


def serialize(data: Any, *, indented: bool = False) -> bytes:
    """JSON in UTF-8, ending in a newline. What a terminal would act on is escaped."""
    text = (_INDENTED if indented else _COMPACT).encode(data)
    if not text.isascii():
        text = _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text.encode() + b"\n"


def _syntax_fault(error: json.JSONDecodeError, first_line: int) -> Finding:
    text = error.doc.rstrip()
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        line = first_line + text.count("\n")
        return Finding("not valid JSON: the record is cut off", code="bad_json", line=line)
    cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    message = f"not valid JSON: {cause} at column {error.colno}"
    return Finding(message, code="bad_json", line=first_line + error.lineno - 1)


def _refuse_constant(word: str) -> NoReturn:
    raise BadRecord(Finding(f"not valid JSON: {word} is not a JSON number", code="bad_json"))


def _finite(digits: str) -> float:
    if math.isinf(number := float(digits)):
        raise BadRecord(Finding("a number is too large for a 64-bit float", code="out_of_range"))
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        message = f"an object repeats the key {quote(key)}, and one of its values would be lost"
        raise BadRecord(Finding(message, code="repeated_key"))
    return members


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant, parse_float=_finite)
_UNIQUE_KEYS = json.JSONDecoder(
    parse_constant=_refuse_constant, parse_float=_finite, object_pairs_hook=_without_repeats
)
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_INDENTED = json.JSONEncoder(ensure_ascii=False, check_circular=False, indent=2)
