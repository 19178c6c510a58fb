"""The spellings of reasoning among Chat's vendors, both ways.

DeepSeek has `reasoning_content`; Groq, vLLM and Ollama `reasoning`; OpenRouter adds typed
`reasoning_details`, and LiteLLM `thinking_blocks`; Mistral has a `thinking` part;
Gemini puts signatures in `extra_content`.
"""

from typing import Any

from ...model import ReasoningBlock
from ..wire.extras import merge, present
from ..wire.reading import Unread, maybe, need
from ..wire.texts import lengths_hint, split_text
from ..wire.values import Wire
from .hints import DETAIL_LISTS, EXTRAS, REASONING_TEXTS
from .target import Chat

# By type, the keys of a detail's readable text and of its opaque state.
_DETAIL_KEYS = {
    "reasoning.text": ("text", "signature"),
    "reasoning.summary": ("summary", "signature"),
    "reasoning.encrypted": ("text", "data"),
    "thinking": ("thinking", "signature"),
    "redacted_thinking": ("thinking", "data"),
}


def read_reasoning(rest: Unread, target: Chat) -> list[ReasoningBlock]:
    """The reasoning that stands beside an assistant message's content."""
    details = [
        _read_detail(item, key, target) for key in DETAIL_LISTS for item in rest.take_objects(key)
    ]
    keys_of: dict[str, list[str]] = {}
    for key in REASONING_TEXTS:
        if type(rest.get(key)) is str:
            keys_of.setdefault(rest.pop(key), []).append(key)
    blocks = []
    for text, keys in keys_of.items():
        if details and text == "".join(detail.text for detail in details):
            EXTRAS.set_hint(details[0], "$mirror", keys)
            continue
        blocks.append(ReasoningBlock(text, issuer=target.issuer))
        is_default = keys == ["reasoning_content"] and target.reasoning_key == "reasoning_content"
        if not is_default:
            EXTRAS.set_hint(blocks[-1], "$keys", keys)
    if signature := take_google_signature(rest):
        blocks.append(EXTRAS.set_hint(signature, "$on", "message"))
    return blocks + details


def write_reasoning(blocks: list[ReasoningBlock], turn: Wire, target: Chat) -> None:
    details = [block for block in blocks if is_detail(block)]
    for block in details:
        turn.setdefault(EXTRAS.get(block, "$in") or DETAIL_LISTS[0], []).append(
            _write_detail(block)
        )
    if details:
        for key in EXTRAS.get(details[0], "$mirror") or ():
            turn[key] = "".join(block.text for block in details)
    texts: dict[str, list[str]] = {}
    for block in blocks:
        if is_detail(block):
            continue
        if block.signature is not None:
            write_google_signature(block, turn)
            continue
        for key in EXTRAS.get(block, "$keys") or [target.reasoning_key or REASONING_TEXTS[0]]:
            texts.setdefault(key, []).append(block.text)
    for key, pieces in texts.items():
        turn[key] = turn.get(key, "") + "".join(pieces)


def is_detail(block: ReasoningBlock) -> bool:
    return EXTRAS.get(block, "$detail") is not None


def _read_detail(item: Wire, key: str, target: Chat) -> ReasoningBlock:
    kind = need(item, "type", str)
    text_key, state_key = _DETAIL_KEYS.get(kind, _DETAIL_KEYS["reasoning.text"])
    rest = Unread(item, "type")
    text = rest.take(text_key, str) if item.get(text_key) else ""
    block = ReasoningBlock(text or "", rest.take(state_key, str), target.issuer)
    block.redacted = state_key == "data" or None
    if key != DETAIL_LISTS[0]:
        EXTRAS.set_hint(block, "$in", key)
    return EXTRAS.keep(EXTRAS.set_hint(block, "$detail", kind), rest)


def _write_detail(block: ReasoningBlock) -> Wire:
    kind = EXTRAS.get(block, "$detail")
    text_key, state_key = _DETAIL_KEYS.get(kind, _DETAIL_KEYS["reasoning.text"])
    fields = {"type": kind, text_key: block.text or None, state_key: block.signature}
    return EXTRAS.restore(present(**fields), block)


def take_google_signature(rest: Unread) -> ReasoningBlock | None:
    holder = rest.get("extra_content")
    google = holder.get("google") if type(holder) is dict else None
    if type(google) is not dict or not maybe(google, "thought_signature", str):
        return None
    signature = rest.enter("extra_content").enter("google").take("thought_signature", str)
    return ReasoningBlock("", signature, "gemini")


def write_google_signature(block: ReasoningBlock, wire: Wire) -> None:
    merge(wire, "extra_content", {"google": {"thought_signature": block.signature}})


def read_thinking_part(part: Wire, target: Chat) -> ReasoningBlock | None:
    """Mistral's chunk of text chunks. The hint keeps only where the chunks end."""
    chunks = part.get("thinking")
    spelling: Any = "string"
    if type(chunks) is list and all(map(_is_text_chunk, chunks)):
        texts = [chunk["text"] for chunk in chunks]
        chunks, spelling = "".join(texts), lengths_hint(texts)
    if type(chunks) is not str:
        return None
    rest = Unread(part, "type", "thinking")
    block = ReasoningBlock(chunks, rest.take("signature", str), target.issuer)
    return EXTRAS.keep(EXTRAS.set_hint(block, "$part", spelling), rest)


def write_thinking_part(block: ReasoningBlock) -> Wire:
    spelling = EXTRAS.get(block, "$part")
    chunks = [{"type": "text", "text": text} for text in split_text(block.text, spelling)]
    thinking = block.text if spelling == "string" else chunks
    return present(type="thinking", thinking=thinking, signature=block.signature)


def _is_text_chunk(chunk: Any) -> bool:
    is_text = type(chunk) is dict and len(chunk) == 2 and chunk.get("type") == "text"
    return is_text and type(chunk.get("text")) is str
