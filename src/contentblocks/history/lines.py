"""A history as JSON lines: a conversation, and then each message that was appended to it.

A later conversation replaces all that stands before it. One is written after a trim, and after a
line that a crash has torn, so that only such a line is ever passed over.
"""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..model import Conversation, ValidationError, message_from_dict, unique_members

_DECODER = json.JSONDecoder(object_pairs_hook=unique_members)
_CUT_WORD = re.compile(r"[\w.+\\-]*")
"""What is left of a number, an escape, or a word such as `true`."""


class Resumed(NamedTuple):
    conversation: Conversation
    torn: str | None
    """What there is of a last line that was not written to its end."""
    lacks_line_end: bool


def read_lines(given: str | bytes | Iterable[str | bytes], unknown: object) -> Resumed:
    if not isinstance(given, Iterable):
        raise TypeError(
            f"expected an open file, its content or lines, not a {type(given).__name__}"
        )
    is_text = isinstance(given, (str, bytes))
    lines = [_text(line) for line in ([given] if isinstance(given, (str, bytes)) else given)]
    has_line_ends = is_text or any(line.endswith("\n") for line in lines)
    lacks_line_end = has_line_ends and bool(lines and lines[-1]) and not lines[-1].endswith("\n")
    start: tuple[int, Any] | None = None
    appended: list[tuple[int, Any]] = []
    torn: tuple[int, str] | None = None
    damage: str | None = None
    split = [part for line in lines for part in line.removesuffix("\n").split("\n")]
    for number, line in enumerate(split, 1):
        if not line.strip():
            continue
        values, error = _values_in(line)
        if error and not values and not line.lstrip().startswith(("{", "\0")):
            is_name = is_text and "\n" not in lines[0]
            advice = "; pass a file's content, not its name" if is_name else ""
            raise _refusal(number, f"expected a JSON object{advice}")
        for data in values:
            if type(data) is dict and "messages" in data:
                start, appended, torn, damage = (number, data), [], None, None
            elif torn:
                raise _refusal(torn[0], "this is not JSON, and it is not the last line")
            else:
                appended.append((number, data))
        if error and not torn:
            torn = number, line
            damage = None if _is_cut_off(error) else f"{error.msg}, at column {error.colno}"
    if torn and damage:
        raise _refusal(torn[0], f"this is not JSON: {damage}")
    if start is None:
        raise _refusal(1, "expected the conversation that opens a history; the store has none")
    conversation = _parsed(Conversation.from_dict, *start, unknown)
    conversation.messages += [_parsed(message_from_dict, *each, unknown) for each in appended]
    return Resumed(
        conversation, torn and torn[1], lacks_line_end or (bool(torn) and not has_line_ends)
    )


def _values_in(line: str) -> tuple[list[Any], json.JSONDecodeError | None]:
    """There are several where lines were appended to a store that lacked its last line end."""
    values: list[Any] = []
    rest = line.strip()
    while rest:
        try:
            value, end = _DECODER.raw_decode(rest)
        except json.JSONDecodeError as error:
            return values, error
        except RecursionError:
            return values, json.JSONDecodeError("Too deep", rest, 0)
        except ValueError as error:  # a repeated key, or too long a number
            return values, json.JSONDecodeError(str(error), rest, 0)
        values.append(value)
        rest = rest[end:].lstrip()
    return values, None


def _is_cut_off(error: json.JSONDecodeError) -> bool:
    """Whether the text only lacks its end. A crash may leave NULs in the place of that."""
    if "\0" in error.doc or error.msg.startswith("Unterminated string"):
        return True
    return error.doc.startswith("{") and _CUT_WORD.fullmatch(error.doc, error.pos) is not None


def _text(line: str | bytes) -> str:
    """A torn line may end inside a character."""
    if not isinstance(line, (str, bytes, memoryview)):
        raise TypeError(f"expected each line as text, not a {type(line).__name__}")
    text = line if isinstance(line, str) else bytes(line).decode(errors="surrogateescape")
    return text.removeprefix("\ufeff")


def _parsed(parse: Any, number: int, data: Any, unknown: object) -> Any:
    try:
        return parse(data, unknown=unknown)
    except ValidationError as error:
        raise ValidationError(
            f"{error.message}, on line {number}", error.path, error.code
        ) from None


def _refusal(number: int, cause: str) -> ValidationError:
    return ValidationError(f"line {number}: {cause}", code="syntax")
