"""Reasoning that a client of another format keeps for its issuer, packed into a signature.

A carrier is base64, which every client hands back unharmed. It comes back from a client, so
nothing in it is trusted.
"""

import json
import re
from base64 import b64decode, b64encode
from typing import Any, NamedTuple

from ...model import ReasoningBlock
from .arguments import compact_ascii
from .values import Wire

_MAGIC = b"cb-carrier-1"  # A multiple of three bytes, so that its base64 is a prefix.
PREFIX = b64encode(_MAGIC).decode()

_COMMENT = re.compile(f"\n<!-- ({PREFIX}[A-Za-z0-9+/=]*) -->")


class Carried(NamedTuple):
    issuer: str | None
    signature: str | None
    redacted: bool | None
    text: str | None
    """None where the client's own block holds exactly the text that was signed."""
    options: dict[str, Wire] | None
    before_call: int | None
    """For clients that keep no order of blocks: how many calls came before it; None to open."""


_KINDS = (str, str, bool, str, dict, int)


def pack(carried: Carried) -> str:
    return b64encode(_MAGIC + compact_ascii(list(carried)).encode()).decode()


def unpack(signature: str) -> Carried | None:
    """None where it is malformed. Google's clients hand it back in the URL-safe alphabet."""
    try:
        fields = json.loads(b64decode(signature[len(PREFIX) :] + "==", altchars=b"-_"))
    except (ValueError, RecursionError):
        return None
    if type(fields) is not list or len(fields) != len(_KINDS):
        return None
    pairs = zip(fields, _KINDS, strict=True)
    is_typed = all(value is None or type(value) is kind for value, kind in pairs)
    return Carried(*fields) if is_typed else None


def is_carrier(signature: Any) -> bool:
    return signature is not None and signature.startswith(PREFIX)


def as_comment(carrier: str) -> str:
    """To end the reasoning's text with, where a format has no place for a signature."""
    return f"\n<!-- {carrier} -->"


def split_at_comments(block: ReasoningBlock) -> list[ReasoningBlock]:
    """Undoes `as_comment`: a block for each text, with the carrier that ends it as its signature."""
    *pairs, rest = _COMMENT.split(block.text)
    texts, carriers = pairs[::2], pairs[1::2]
    blocks = [ReasoningBlock(*each, block.issuer) for each in zip(texts, carriers, strict=True)]
    return [*blocks, ReasoningBlock(rest, issuer=block.issuer)] if rest else blocks
