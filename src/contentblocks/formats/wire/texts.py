"""Texts that the wire and the canonical form divide differently."""

from typing import Any

from ...model import ContentBlock, ReasoningBlock, TextBlock, ToolResultBlock
from .values import Wire


def join_texts(texts: list[str]) -> str:
    """Separate texts as paragraphs, unless one runs on into the next, as cited spans do."""
    pieces = texts[:1]
    for text in texts[1:]:
        runs_on = pieces[-1][-1:].isspace() or text[:1] in " \n.,;:!?)"
        pieces += [text] if runs_on else ["\n\n", text]
    return "".join(pieces)


def split_text(text: str, lengths: Any) -> list[str]:
    """`text` in pieces of the hinted lengths; whole, once an edit has changed its length."""
    if type(lengths) is not list or sum(lengths) != len(text):
        return [text]
    pieces, start = [], 0
    for length in lengths:
        pieces.append(text[start : start + length])
        start += length
    return pieces


def is_lone_text(parts: list[Wire]) -> bool:
    """Whether typed parts say no more than a bare string would."""
    return len(parts) == 1 and len(parts[0]) == 2 and parts[0]["type"] == "text"


def lengths_hint(texts: list[str]) -> list[int] | bool:
    return True if len(texts) == 1 else [len(text) for text in texts]


def result_text(block: ToolResultBlock) -> str:
    """A result's text, for formats that take it as one string."""
    if isinstance(block.content, str):
        return block.content
    return "\n".join([part.text for part in block.content if type(part) is TextBlock])


def is_bare_signature(block: ContentBlock) -> bool:
    """Whether `block` is only a signature, which belongs to the part after it."""
    return type(block) is ReasoningBlock and not block.text and block.signature is not None
