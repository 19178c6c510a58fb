"""Text that no provider, or only one, should be sent as it is."""

import re
from typing import Any

from ..formats.wire.arguments import compact
from ..formats.wire.extras import Node
from ..model import ContentBlock, FileBlock, TextBlock, TextSource
from . import rules
from .state import Adaptation

_SCALARS = frozenset([int, float, bool, type(None)])
_BILLING_HEADER = "x-anthropic-billing-header:"
_BILLING_LINE = re.compile(rf"^{_BILLING_HEADER}.*\n*", re.MULTILINE)


def has_surrogate(value: Any) -> bool:
    """In text, or anywhere in JSON."""
    if isinstance(value, str):
        try:
            if not value.isascii():
                value.encode("utf-16")  # Faster than UTF-8, and far faster than a search.
        except UnicodeEncodeError:
            return True
    elif type(value) is dict:
        members: dict[str, Any] = value
        for key, item in members.items():
            is_plain = item.isascii() if type(item) is str else type(item) in _SCALARS
            if (not is_plain and has_surrogate(item)) or (not key.isascii() and has_surrogate(key)):
                return True
    elif type(value) is list:
        for item in value:
            if has_surrogate(item):
                return True
    return False


def encodable(node: Node, state: Adaptation, *fields: str) -> Any:
    """`node`, with whole characters in these of its fields."""
    bad = [name for name in fields if has_surrogate(getattr(node, name, None))]
    if not bad or not state.breaks(rules.SURROGATE, node):
        return node
    return state.edit(node, **{name: with_whole_characters(getattr(node, name)) for name in bad})


def encodable_document(block: ContentBlock, state: Adaptation) -> Any:
    if type(block) is not FileBlock:
        return block
    source = block.source
    if (
        type(source) is TextSource
        and has_surrogate(source.text)
        and state.breaks(rules.SURROGATE, block)
    ):
        block = state.edit(block, source=TextSource(with_whole_characters(source.text)))
    return encodable(block, state, "filename")


def with_whole_characters(value: Any) -> Any:
    if isinstance(value, str):  # Two halves that streamed apart are one character again.
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if type(value) is dict:
        return {
            with_whole_characters(key): with_whole_characters(item) for key, item in value.items()
        }
    return [with_whole_characters(item) for item in value] if type(value) is list else value


def without_billing_line(blocks: list[Any], state: Adaptation) -> list[Any]:
    """For the blocks of a system message. It returns `blocks` itself if none has the line."""
    kept = []
    for block in blocks:
        text = block.text if type(block) is TextBlock else ""
        has_line = _BILLING_HEADER in text and _BILLING_LINE.search(text) is not None
        if has_line and state.breaks(rules.BILLING_LINE, block):
            block = state.edit(block, text=_BILLING_LINE.sub("", block.text))
            if not block.text and not block.cache_control:
                continue
        kept.append(block)
    return blocks if kept == blocks else kept


def in_tags(tag: str, text: str, name: str | None = None) -> str:
    """Neither the text nor the name can close the tag, and so pass for what stands outside it."""
    named = " name=" + compact(name).replace("<", "&lt;").replace(">", "&gt;") if name else ""
    inner = re.sub(rf"(?i)<(?=\s*/\s*{tag}\b)", "&lt;", text)
    return f"<{tag}{named}>\n{inner}\n</{tag}>"
