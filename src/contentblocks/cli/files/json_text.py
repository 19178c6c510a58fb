"""Between a record's bytes and its data."""

import json
import math
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from ...formats.wire.arguments import is_rounded
from ...model import MAX_DEPTH, pointer_step, unique_members
from ..findings import BadRecord, Finding
from ..terminal.text import ACTIVE_BEYOND_ASCII

CUT_OFF = "the record is cut off"
TOO_DEEP = Finding(f"nested more than {MAX_DEPTH} levels deep", code="too_deep")

_ACTIVE = re.compile(f"[{ACTIVE_BEYOND_ASCII}]")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789.E", b"0000000000e")
_TYPING_MISTAKES = {
    "//": "a comment",
    "/*": "a comment",
    "#": "a comment",
    "```": "a Markdown fence",
    "'": "a single quote",
    "\u201c": "a curly quote",
}


def parse(raw: bytes, first_line: int, *, unique_keys: bool = False) -> Any:
    """Raises `BadRecord` for what is not JSON in UTF-8."""
    try:
        return _decode(raw.decode(), unique_keys)
    except UnicodeDecodeError as error:
        message = f"not UTF-8 (byte 0x{raw[error.start]:02x}); save the file as UTF-8"
        line = first_line + raw.count(b"\n", 0, error.start)
        raise BadRecord(Finding(message, code="encoding", line=line)) from None
    except json.JSONDecodeError as error:
        raise BadRecord(_syntax_fault(error, first_line)) from None
    except RecursionError:
        raise BadRecord(TOO_DEEP) from None


def serialize(data: Any, *, indented: bool = False) -> bytes:
    """JSON in UTF-8, ending in a newline. What a terminal would act on is escaped."""
    text = (_INDENTED if indented else _COMPACT).encode(data)
    if not text.isascii():
        text = _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text.encode() + b"\n"


def rounded_numbers(raw: bytes) -> list[Finding]:
    """A finding for each number that says more than a 64-bit float can."""
    # A float holds any 15 digits, unless the number is very small.
    zeros = raw.translate(_DIGITS_AS_ZEROS)
    if b"0" * 16 not in zeros and b"0e-000" not in zeros:
        return []
    try:
        data = json.loads(raw, parse_float=_finding_if_rounded)
    except ValueError:
        return []
    return list(_findings_in(data, ""))


def _finding_if_rounded(digits: str) -> Finding | None:
    if not is_rounded(digits):
        return None
    message = "the number has more digits than a 64-bit float; it is rounded"
    return Finding(message, code="rounded-number", level="omitted")


def _decode(text: str, unique_keys: bool) -> Any:
    try:
        return (_UNIQUE_KEYS if unique_keys else _DECODER).decode(text)
    except json.JSONDecodeError:
        raise
    except ValueError:
        # A hook does not know where it is. Read again, leaving each refusal in its value's place.
        data = json.loads(
            text,
            parse_constant=_or_finding(_refuse_constant, "bad_json"),
            parse_float=_or_finding(_finite, "out_of_range"),
            parse_int=_or_finding(_integer, "out_of_range"),
            object_pairs_hook=(
                _or_finding(unique_members, "repeated_key") if unique_keys else None
            ),
        )
        if findings := list(_findings_in(data, "")):
            raise BadRecord(*findings) from None
        return data  # A later value of the same key has replaced the bad one.


def _or_finding(hook: Callable[[Any], Any], code: str) -> Callable[[Any], Any]:
    def attempt(source: Any) -> Any:
        try:
            return hook(source)
        except ValueError as error:
            return Finding(str(error), code=code)

    return attempt


def _findings_in(value: Any, path: str) -> Iterator[Finding]:
    if isinstance(value, Finding):
        yield value._replace(path=path)
    elif isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _findings_in(item, path + pointer_step(key))


def _syntax_fault(error: json.JSONDecodeError, first_line: int) -> Finding:
    text = error.doc.rstrip()
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        cause, line = CUT_OFF, text.count("\n")
    else:
        cause, line = f"{_syntax_cause(error)} at column {error.colno}", error.lineno - 1
    return Finding(f"not valid JSON: {cause}", code="bad_json", line=first_line + line)


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos], error.doc[error.pos : error.pos + 3]
    if before.rstrip().endswith(",") and after[0] in "}]":
        return "a comma before the closing bracket"
    if error.msg == "Extra data" and after[0] in "{[":
        return "no line feed before the next record"
    mistakes = (cause for start, cause in _TYPING_MISTAKES.items() if after.startswith(start))
    return next(mistakes, error.msg[0].lower() + error.msg[1:].removesuffix(" at"))


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a JSON number")


def _finite(digits: str) -> float:
    if math.isinf(number := float(digits)):
        raise ValueError("the number is too large for a 64-bit float")
    return number


def _integer(digits: str) -> int:
    if 0 < (limit := sys.get_int_max_str_digits()) < len(digits.lstrip("-")):
        raise ValueError(f"the integer has more than {limit:,} digits")
    return int(digits)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant, parse_float=_finite)
_UNIQUE_KEYS = json.JSONDecoder(
    parse_constant=_refuse_constant, parse_float=_finite, object_pairs_hook=unique_members
)
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_INDENTED = json.JSONEncoder(ensure_ascii=False, check_circular=False, indent=2)
