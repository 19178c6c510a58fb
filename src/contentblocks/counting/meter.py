"""Sizes blocks, tools and what a provider puts around them, for one model."""

import string
from collections.abc import Callable
from typing import Any
from zlib import adler32

from ..facts import ModelFacts
from ..formats.wire.arguments import compact
from ..formats.wire.marks import Markable
from ..formats.wire.media import Media, is_text, type_of
from ..model import (
    FileBlock,
    FunctionTool,
    ImageBlock,
    OtherTool,
    ReasoningBlock,
    RefusalBlock,
    TextBlock,
    TextSource,
    ToolResultBlock,
    ToolUseBlock,
    render_block,
)
from .media import bytes_of, media_tokens
from .rates import Rates

CountTokens = Callable[[str], int]

_UNITS = 50
# Tokens for each byte of UTF-8, in those units. A longer character counts on its first byte.
# Those of ASCII are fitted to OpenAI's o200k tokenizer, on prose, code and JSON.
_BY_KIND = (
    (string.ascii_lowercase.encode(), 6),
    (string.ascii_uppercase.encode(), 12),
    (string.digits.encode(), 44),
    (string.punctuation.encode(), 27),
    (b"\n", 44),
    (b" ", 24),
    (b"\t\r", 6),
    (bytes(range(0x80, 0xC0)), 0),
    (bytes(range(0xC0, 0xE0)), 14),
    (bytes(range(0xE0, 0xF0)), 42),
    (bytes(range(0xF0, 0x100)), 100),
)
_WEIGHTS = bytes([next((n for kind, n in _BY_KIND if byte in kind), _UNITS) for byte in range(256)])
_SAVED_BY_TWO_SPACES = 42
"""One space opens a word, but a run of them is a single token."""
_MOST_SUMMED = 1200
"""Adler-32's low half is the sum of the bytes, while that is under 65,521. It is far faster than `sum`."""

# A prefix is taken for too short only where the estimate is clearly under the minimum.
_DOUBT = 0.8


def estimate(text: str) -> float:
    weights = text.encode(errors="replace").translate(_WEIGHTS)
    if len(weights) <= _MOST_SUMMED:
        units = adler32(weights, 0) & 0xFFFF
    else:
        pieces = [weights[at : at + _MOST_SUMMED] for at in range(0, len(weights), _MOST_SUMMED)]
        units = sum([adler32(piece, 0) & 0xFFFF for piece in pieces])
    return (units - _SAVED_BY_TWO_SPACES * text.count("  ")) / _UNITS


def _try_tokenizer(count_tokens: Callable[[str], object]) -> None:
    if not isinstance(sample := count_tokens("a"), (int, float)):
        raise TypeError(f"the tokenizer must return a count, not a {type(sample).__name__}")


class Meter:
    def __init__(self, facts: ModelFacts, count_tokens: CountTokens | None, rates: Rates) -> None:
        """`count_tokens` is the caller's tokenizer."""
        self.rates = rates
        self.minimum = facts.min_cache_tokens * (1 if count_tokens else _DOUBT)
        """The least size at which a prefix is taken to be cached."""
        if count_tokens:
            _try_tokenizer(count_tokens)
        self._facts = facts
        self._count: Callable[[str], float] = count_tokens or estimate
        self._text_rate = 1 if count_tokens else rates.text
        self._schema_rate = rates.schema / rates.text if count_tokens else rates.schema

    def size(self, node: Markable) -> int:
        return round(self.exact_size(node))

    def exact_size(self, node: Any) -> float:
        kind, rates = type(node), self.rates
        if kind is TextBlock or kind is RefusalBlock:
            return rates.block + self._count(node.text) * self._text_rate
        if kind is ToolUseBlock:
            text = node.raw_arguments or compact(node.arguments)
            return rates.call + self._count(node.name + text) * self._text_rate
        if kind is ToolResultBlock:
            if type(node.content) is str and node.content:
                return rates.call + self._count(node.content) * self._text_rate
            return rates.call + self._result(node)
        if kind is ReasoningBlock:  # The signature may hold more than the text shows.
            hidden = len(node.signature or "") * rates.signature
            return max(self._count(node.text) * self._text_rate, hidden)
        if kind is FunctionTool:
            described = self._count(f"{node.name} {node.description or ''}") * self._text_rate
            return rates.tool + described + self.schema(node.parameters)
        if kind is ImageBlock or kind is FileBlock:
            return rates.block + self._media(node)
        hidden = rates.provider_tool if kind is OtherTool and "tool_search" not in node.type else 0
        return hidden + self._other(node)

    def schema(self, schema: Any) -> float:
        return self._count(compact(schema)) * self._schema_rate if schema else 0

    def _result(self, block: ToolResultBlock) -> float:
        parts = [] if isinstance(block.content, str) else block.content
        size = sum([self.exact_size(part) - self.rates.block for part in parts], 0.0)
        if block.result is None or TextBlock in map(type, parts):
            return size
        return size + self._count(compact(block.result)) * self._text_rate

    def _media(self, block: Media) -> float:
        if type(block.source) is TextSource:
            return self._count(block.source.text) * self._text_rate
        media_type = type_of(block) or ""
        if is_text(media_type) and (data := bytes_of(block)) is not None:
            return self._count(data.decode(errors="replace")) * self._text_rate
        return media_tokens(block, media_type, self._facts)

    def _other(self, node: Any) -> float:
        if type(node) is not OtherTool and (text := render_block(node)) is not None:
            return self.exact_size(TextBlock(text))
        data = node.to_dict()
        for key in ("cache_control", "provider_options", "metadata"):
            data.pop(key, None)
        return self._data(data)

    def _data(self, value: Any) -> float:
        """A provider's own block, in which a long string without a space is encrypted or media."""
        if type(value) is str:
            is_encoded = len(value) > _MOST_SUMMED and value.isascii() and " " not in value
            return min(len(value) / 8, 2000) if is_encoded else self._count(value) * self._text_rate
        if type(value) is dict:
            return 2.0 * len(value) + sum(map(self._data, value.values()), 0.0)
        return sum(map(self._data, value), 0.0) if type(value) is list else 1
