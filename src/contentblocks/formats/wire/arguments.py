"""Tool arguments as JSON text, in the spelling that they came in."""

import json
from typing import Any

from ...model import ToolUseBlock, is_valid
from .extras import Extras

compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
_spaced = json.JSONEncoder(ensure_ascii=False).encode
_sorted = json.JSONEncoder(sort_keys=True).encode

UNPARSED_KEY = "unparsed_arguments"
"""Where a format that needs an object is given text that did not parse."""

# Text with fewer brackets than this cannot be nested too deeply to store.
_SURELY_SHALLOW = 32


def parse(text: str) -> tuple[Any, str | None]:
    """The value of `text` and its compact spelling, or (None, None) where it does not parse."""
    try:
        value = json.loads(text) if text else {}
        spelling = compact(value)
    except (ValueError, RecursionError):
        return None, None
    if text.count("[") + text.count("{") > _SURELY_SHALLOW and not _can_be_stored(value):
        return None, None
    return value, spelling


def _can_be_stored(arguments: Any) -> bool:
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
    if spelling != text:
        if spelling is not None and _spaced(value) == text:
            extras.set_hint(block, "$spaced")
        else:
            block.raw_arguments = text
    return block


def arguments_text(block: ToolUseBlock, extras: Extras) -> str:
    """The text to send: the model's own, for as long as it agrees with `arguments`."""
    raw = block.raw_arguments
    if raw is not None and _agrees(raw, block.arguments):
        return raw
    if block.provider_options and extras.get(block, "$spaced"):
        return _spaced(block.arguments)
    return compact(block.arguments)


def _agrees(raw: str, arguments: Any) -> bool:
    return _sorted(parse(raw)[0]) == _sorted(arguments) or (raw == "" and arguments is None)
