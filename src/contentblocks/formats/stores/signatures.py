"""Whose a stored signature is, and how stores lay out Gemini's and OpenAI's reasoning."""

from collections.abc import Iterator
from typing import Any

from ...model import (
    ContentBlock,
    FileBlock,
    ImageBlock,
    ReasoningBlock,
    TextBlock,
    ToolUseBlock,
)
from ..registry import target_of
from ..wire.extras import Extras, is_hint
from ..wire.texts import is_bare_signature

RESPONSES = Extras("openai-responses")
SIGNABLE = (TextBlock, ImageBlock, FileBlock, ToolUseBlock)

_GEMINI = Extras("gemini")
_FORMAT_OF_PROVIDER = {
    "anthropic": "anthropic",
    "openai": "openai-responses",
    "azure": "openai-responses",
    "google": "gemini",
    "bedrock": "bedrock",
    "ollama": "ollama",
}


def format_of(provider: Any) -> str | None:
    """Frameworks name a provider with a suffix, as in `google_genai` and `google-vertex`."""
    return _FORMAT_OF_PROVIDER.get(str(provider).replace("_", "-").partition("-")[0])


def issuer_of(provider: Any, model: Any) -> str | None:
    """The issuer that reading this provider's own reply would give."""
    model = model if type(model) is str else None
    if type(provider) is not str:
        return "gemini" if model and "gemini" in model else None
    format = format_of(provider)
    return target_of(format, model, None).issuer if format else provider


def signs_next_part(block: Any) -> bool:
    """Gemini signs any part. The canonical form has that signature in a block before it."""
    if not is_bare_signature(block) or block.issuer != "gemini" or block.cache_control:
        return False
    keys = [key for options in (block.provider_options or {}).values() for key in options]
    return all(map(is_hint, keys)) and not _GEMINI.get(block, "$part")


def signed_parts(blocks: list[Any], extras: Extras) -> Iterator[tuple[Any, ReasoningBlock | None]]:
    """Each block that is a part of its own, with the signature of Gemini's that it carries."""
    signature = None
    for index, block in enumerate(blocks, 1):
        is_followed = index < len(blocks) and type(blocks[index]) in SIGNABLE
        if is_followed and signs_next_part(block) and not extras.get(block, "$part"):
            signature = block
        else:
            yield block, signature
            signature = None


def link_summaries(blocks: list[ContentBlock]) -> None:
    """Stores make a part of each summary in one of OpenAI's reasoning items, with the item's id."""
    item_id = None
    for block in blocks:
        own_id = RESPONSES.get(block, "id") if type(block) is ReasoningBlock else None
        if own_id is not None and own_id == item_id:
            RESPONSES.drop(block, "id")
            RESPONSES.set_hint(block, "$same_item")
        item_id = own_id


def take_from_copy(block: ContentBlock, *keys: str) -> None:
    """Removes options of Responses from a writer's copy, which may share them with the original."""
    options = block.provider_options or {}
    block.provider_options = {format: dict(own) for format, own in options.items()}
    RESPONSES.drop(block, *keys)


class ItemIds:
    """The inverse of `link_summaries`, for the reasoning blocks of one message in turn."""

    def __init__(self) -> None:
        self._last: Any = None

    def take(self, block: ReasoningBlock) -> Any:
        """Removes the item's id from a writer's copy of the block, and returns it."""
        if not RESPONSES.get(block, "$same_item"):
            self._last = RESPONSES.get(block, "id")
        if self._last is not None:
            take_from_copy(block, "id", "$same_item")
        return self._last
