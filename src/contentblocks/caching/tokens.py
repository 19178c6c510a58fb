"""Token counts, estimated without a tokenizer."""

import json
import string
from collections.abc import Callable
from typing import Any

from ..facts import ModelFacts
from ..model import (
    Base64Source,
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
)

CountTokens = Callable[[str], int]

# Tokens for each byte of UTF-8. Letters and spaces are what is left over.
_PER_BYTE = (
    (string.digits.encode(), 0.6),
    (string.punctuation.encode() + b"\n", 0.5),
    (bytes(range(128, 256)), 0.33),
)
_PER_LETTER = 0.185

_PER_BLOCK = 5
_PER_IMAGE = 1000
_PER_FILE = 2000
_PER_PROVIDER_TOOL = 1000  # the provider adds its instructions
_BASE64_PER_TOKEN = 50
_SIGNATURE_PER_TOKEN = 6

# By family: its tokens for each of GPT's, the hidden prompt that tools bring, and a call's frame.
_FAMILIES = {"claude": (1.08, 500, 25), "nova": (1.0, 850, 25)}
_OTHER_FAMILY = (1.0, 0, 5)

# A prefix is taken for too short only where the estimate is clearly under the minimum.
_DOUBT = 0.8


def estimate(text: str) -> float:
    rest, tokens = text.encode(errors="replace"), 0.0
    for members, weight in _PER_BYTE:
        others = rest.translate(None, members)
        tokens += (len(rest) - len(others)) * weight
        rest = others
    return tokens + len(rest) * _PER_LETTER


class Meter:
    """Sizes blocks and tools for one model, with the caller's counter if there is one."""

    def __init__(self, facts: ModelFacts, count_tokens: CountTokens | None = None) -> None:
        self._scale, self.tool_preamble, self._per_call = _FAMILIES.get(
            facts.family or "", _OTHER_FAMILY
        )
        self._count_tokens = count_tokens
        self.minimum = facts.min_cache_tokens * (1 if count_tokens else _DOUBT)
        """The least size at which a prefix is taken to be cached."""

    def size(self, node: Any) -> int:
        return _PER_BLOCK + round(self._content(node))

    def _content(self, node: Any) -> float:
        if isinstance(node, TextBlock | RefusalBlock):
            return self._text(node.text)
        if isinstance(node, ReasoningBlock):  # the signature may hold more than the text shows
            return max(self._text(node.text), len(node.signature or "") / _SIGNATURE_PER_TOKEN)
        if isinstance(node, ToolUseBlock):
            return self._per_call + self._json([node.name, node.arguments])
        if isinstance(node, ToolResultBlock):
            return self._per_call + self._result(node)
        if isinstance(node, FunctionTool):
            return self._json([node.name, node.description, node.parameters])
        if isinstance(node, OtherTool) and "tool_search" not in node.type_name:
            return _PER_PROVIDER_TOOL + self._json(node.data)
        if isinstance(node, ImageBlock):
            return _PER_IMAGE
        if not isinstance(node, FileBlock):
            return self._json(node.to_dict() | {"cache_control": None, "provider_options": None})
        if isinstance(node.source, TextSource):
            return self._text(node.source.text)
        inline = node.source.data if isinstance(node.source, Base64Source) else ""
        return max(_PER_FILE, len(inline) / _BASE64_PER_TOKEN)

    def _result(self, block: ToolResultBlock) -> float:
        if not block.content and block.result is not None:
            return self._json(block.result)
        if isinstance(block.content, str):
            return self._text(block.content)
        return sum(map(self._content, block.content))

    def _json(self, value: Any) -> float:
        return self._text(json.dumps(value, ensure_ascii=False))

    def _text(self, text: str) -> float:
        return self._count_tokens(text) if self._count_tokens else estimate(text) * self._scale
