"""Text that no provider, or only one, should be sent as it is."""

import re
from typing import Any

from ..model import FileBlock, TextBlock, TextSource
from . import rules
from .state import Adaptation

_SCALARS = frozenset([int, float, bool, type(None)])
_BILLING_LINE = re.compile(r"^x-anthropic-billing-header:.*\n*", re.MULTILINE)


def has_surrogate(value: Any) -> bool:
    """In text, or anywhere in JSON."""
    if isinstance(value, str):
        try:
            value.encode()  # Several times as fast as a search.
        except UnicodeEncodeError:
            return True
    elif type(value) is dict:
        for key, item in value.items():
            is_plain = item.isascii() if type(item) is str else type(item) in _SCALARS
            if (not is_plain and has_surrogate(item)) or (not key.isascii() and has_surrogate(key)):
                return True
    elif type(value) is list:
        return any(map(has_surrogate, value))
    return False


def encodable(node: Any, state: Adaptation, *fields: str) -> Any:
    """`node`, with whole characters in these of its fields."""
    bad = [name for name in fields if has_surrogate(getattr(node, name, None))]
    if not bad or not state.breaks(rules.SURROGATE, node):
        return node
    return state.edit(node, **{name: mended(getattr(node, name)) for name in bad})


def encodable_document(block: Any, state: Adaptation) -> Any:
    if type(block) is not FileBlock:
        return block
    source = block.source
    if (
        type(source) is TextSource
        and has_surrogate(source.text)
        and state.breaks(rules.SURROGATE, block)
    ):
        block = state.edit(block, source=TextSource(mended(source.text)))
    return encodable(block, state, "filename")


def mended(value: Any) -> Any:
    if isinstance(value, str):  # Two halves that streamed apart are one character again.
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if type(value) is dict:
        return {mended(key): mended(item) for key, item in value.items()}
    return [mended(item) for item in value] if type(value) is list else value


def without_billing_line(blocks: list[Any], state: Adaptation) -> list[Any]:
    """For the blocks of a system message. It returns `blocks` itself if none has the line."""
    kept = []
    for block in blocks:
        has_line = type(block) is TextBlock and "x-anthropic-billing-header:" in block.text
        if (
            has_line
            and _BILLING_LINE.search(block.text)
            and state.breaks(rules.BILLING_LINE, block)
        ):
            block = state.edit(block, text=_BILLING_LINE.sub("", block.text))
            if not block.text and not block.cache_control:
                continue
        kept.append(block)
    return blocks if kept == blocks else kept
