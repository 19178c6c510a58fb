"""Tool arguments as JSON text, in the spelling that they came in."""

import json
from collections.abc import Callable
from json.encoder import encode_basestring, encode_basestring_ascii
from json.scanner import make_scanner
from typing import Any

from ...model import MAX_DEPTH, ToolUseBlock, ValidationError, is_valid, unique_members
from ..hints import FLAG, Hint
from .extras import Extras


def _encoder(
    colon: str, comma: str, spell: Callable[[str], str] = encode_basestring
) -> Callable[[Any], str]:
    """`json.dumps` builds this C encoder anew on each call, which costs more than the encoding."""
    refuse = json.JSONEncoder().default
    make = json.encoder.c_make_encoder  # type: ignore[attr-defined]
    encode = make(None, refuse, spell, None, colon, comma, False, False, False)

    def text_of(value: Any) -> str:
        try:
            return "".join(encode(value, 0))
        except ValueError as error:  # an infinity, or an integer past Python's limit of digits
            raise ValidationError(str(error), code="out_of_range") from None

    return text_of


compact = _encoder(":", ",")
spaced = _encoder(": ", ", ")
compact_ascii = _encoder(":", ",", encode_basestring_ascii)
_scan = make_scanner(json.JSONDecoder())  # type: ignore[arg-type]

UNPARSED_KEY = "unparsed_arguments"
"""Where a format that needs an object is given text that did not parse."""

SPACED = Hint("$spaced", (ToolUseBlock,), FLAG, "The arguments have a space after `:` and `,`.")

_LARGEST_SAFE_INTEGER = 2**53 - 1
_SURELY_SHALLOW = MAX_DEPTH // 2


def parse(text: str) -> tuple[Any, str | None]:
    """The value of `text` and its compact spelling, or (None, None) where it does not parse."""
    bare = text.strip(" \t\r\n") if text else "{}"
    try:
        value, end = _scan(bare, 0)
        spelling = compact(value)
    except (StopIteration, ValueError, RecursionError):
        return None, None
    if end < len(bare):
        return None, None
    may_be_deep = end > _SURELY_SHALLOW and bare.count("[") + bare.count("{") > _SURELY_SHALLOW
    return (None, None) if may_be_deep and not can_be_stored(value) else (value, spelling)


def is_rounded(digits: str) -> bool:
    """Whether a decimal says more than a float can. Needless digits of a printed float do not."""
    from decimal import Context  # Slow to import, and seldom needed.

    exact = Context(prec=len(digits), traps=[]).create_decimal
    given, number = exact(digits), float(digits)
    places = len(given.as_tuple().digits) - 1
    return given not in (exact(repr(number)), exact(f"{number:.{places}e}"))


def _refuse_rounded(digits: str) -> None:
    if is_rounded(digits):
        raise ValueError("rounded")


_decode_exactly = json.JSONDecoder(
    object_pairs_hook=unique_members, parse_float=_refuse_rounded
).decode


def says_more_than_its_value(text: str) -> bool:
    """Whether text that parses repeats a key, or has a number that a float rounds."""
    try:
        _decode_exactly(text or "{}")
    except ValueError:
        return True
    return False


def can_be_stored(arguments: Any) -> bool:
    call = {"type": "tool_use", "id": "", "name": "", "arguments": arguments}
    return is_valid({"messages": [{"role": "assistant", "content_blocks": [call]}]})


def server_input(text: str) -> Any:
    """The streamed input of a provider's own tool, whose block has no place for raw text."""
    value, spelling = parse(text)
    return {UNPARSED_KEY: text} if spelling is None else value


def read_call(call_id: str, name: str, text: str, extras: Extras) -> ToolUseBlock:
    """A call whose arguments came as text."""
    value, spelling = parse(text)
    block = ToolUseBlock(call_id, name, value)
    if _has_fragile_number(value, counts_floats=True):
        block.raw_arguments = text  # JavaScript leaves a number alone while it is in a string.
    elif spelling != text:
        if spelling is not None and spaced(value) == text:
            extras.set_hint(block, "$spaced")
        else:
            block.raw_arguments = text
    return block


def keep_long_numbers(call: ToolUseBlock) -> None:
    """For a reply's call, which a stream has sent as text whatever the format's body holds."""
    if call.raw_arguments is None and _has_fragile_number(call.arguments, counts_floats=False):
        call.raw_arguments = compact(call.arguments)


def _has_fragile_number(value: Any, counts_floats: bool) -> bool:
    """Whether JavaScript would round a number in it or, with `counts_floats`, write 1.0 as 1."""
    if type(value) is dict:
        members: dict[str, Any] = value
        for item in members.values():
            if type(item) is not str and _has_fragile_number(item, counts_floats):
                return True
        return False
    if type(value) is list:
        for item in value:
            if type(item) is not str and _has_fragile_number(item, counts_floats):
                return True
        return False
    if type(value) is int:
        return abs(value) > _LARGEST_SAFE_INTEGER
    return counts_floats and type(value) is float and value.is_integer()


def arguments_text(block: ToolUseBlock, extras: Extras) -> str:
    """The text to send. The copy that writers are given has `raw_arguments` only if they agree."""
    if block.raw_arguments is not None:
        return block.raw_arguments
    if block.provider_options and extras.get(block, "$spaced"):
        return spaced(block.arguments)
    return compact(block.arguments)


def as_object(call: ToolUseBlock) -> dict[str, Any]:
    """Arguments that are no object, wrapped in one."""
    if call.arguments is None:
        return {} if call.raw_arguments is None else {UNPARSED_KEY: call.raw_arguments}
    wrapped = {"input": call.arguments}  # which may take it past the depth limit
    return wrapped if can_be_stored(wrapped) else {UNPARSED_KEY: compact(call.arguments)}
