"""Reasoning parts, and the option in which each provider's package keeps its signature."""

from ...model import ReasoningBlock
from ..stores.signatures import RESPONSES, ItemIds, signs_next_part
from ..target import Target
from ..wire.reading import Unread, need
from ..wire.values import Wire
from .hints import EXTRAS
from .options import OPTIONS, put, put_ours, take_ours, take_text

_ITEM_ID = "openai.itemId"

# The issuer, and whether the reasoning is redacted. The first option of each kind is the usual one.
_SIGNATURES: dict[str, tuple[str, bool]] = {
    "anthropic.signature": ("anthropic", False),
    "anthropic.redactedData": ("anthropic", True),
    "bedrock.signature": ("anthropic", False),
    "bedrock.redactedData": ("anthropic", True),
    "amazonBedrock.signature": ("anthropic", False),
    "amazonBedrock.redactedData": ("anthropic", True),
    "google.thoughtSignature": ("gemini", False),
    "vertex.thoughtSignature": ("gemini", False),
    "openai.reasoningEncryptedContent": ("openai", False),
    "xai.reasoningEncryptedContent": ("xai", False),
}
_USUAL = {kind: option for option, kind in reversed(_SIGNATURES.items())}


def read_reasoning(rest: Unread, target: Target) -> ReasoningBlock:
    part = rest.source
    redacted = part["type"] == "redacted-reasoning"
    block = ReasoningBlock("" if redacted else need(part, "text", str))
    if redacted or type(part.get("signature")) is str:
        key = "data" if redacted else "signature"
        block.signature, block.issuer = need(part, key, str), "anthropic"
        block.redacted = redacted or None
        EXTRAS.set_hint(block, "$version_4")
        del rest[key]
    else:
        _take_signature(block, rest)
    if not redacted:
        del rest["text"]
    take_ours(block, rest)
    if block.issuer in (None, "openai") and (item_id := take_text(rest, _ITEM_ID)) is not None:
        block.issuer = "openai"
        RESPONSES.set_hint(block, "id", item_id)
    if block.issuer is None and target.vendor is not None:
        block.issuer = target.vendor
        EXTRAS.set_hint(block, "$vendor", target.vendor)
    return EXTRAS.set_hint(block, "$part") if signs_next_part(block) else block


def write_reasoning(block: ReasoningBlock, item_ids: ItemIds) -> Wire:
    part: Wire = {"type": "reasoning", "text": block.text}
    written: tuple[str, ...] = ()
    if block.issuer == EXTRAS.get(block, "$vendor"):
        written = ("issuer",)
    if EXTRAS.get(block, "$version_4") and block.issuer == "anthropic" and block.signature:
        part = {"type": "redacted-reasoning"} if block.redacted else part
        part["data" if block.redacted else "signature"] = block.signature
        written = ("issuer", "signature", "redacted")
    elif put_signature(part, block):
        written = ("issuer", "signature", "redacted")
    if block.issuer == "openai" and (item_id := item_ids.take(block)) is not None:
        put(part, _ITEM_ID, item_id)
        written += ("issuer",)
    put_ours(part, block, written)
    return part


def read_part_signature(rest: Unread) -> list[ReasoningBlock]:
    """Gemini signs any part. The canonical form has that signature in a block before it."""
    block = ReasoningBlock("")
    return [block] if _take_signature(block, rest, "gemini") else []


def _take_signature(block: ReasoningBlock, rest: Unread, only: str | None = None) -> bool:
    for option, (issuer, redacted) in _SIGNATURES.items() if OPTIONS in rest else ():
        if only in (None, issuer) and (signature := take_text(rest, option)) is not None:
            block.signature, block.issuer, block.redacted = signature, issuer, redacted or None
            if option != _USUAL[issuer, redacted]:
                EXTRAS.set_hint(block, "$signature", option)
            return True
    return False


def put_signature(part: Wire, block: ReasoningBlock) -> bool:
    """False where the block has no signature, or no package has an option for it."""
    kind = (block.issuer or "", bool(block.redacted))
    option = EXTRAS.get(block, "$signature")
    if _SIGNATURES.get(option) != kind:
        option = _USUAL.get(kind)
    if option is None or block.signature is None:
        return False
    put(part, option, block.signature)
    return True
