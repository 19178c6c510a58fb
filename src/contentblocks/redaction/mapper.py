"""Rewrites a copy in place. The schema says which fields hold words."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from ..formats.hints import MESSAGES
from ..formats.wire.arguments import compact
from ..formats.wire.carriers import PREFIX, is_carrier, split_at_comments, unpack
from ..formats.wire.extras import Node, is_hint
from ..formats.wire.media import type_of
from ..formats.wire.texts import is_bare_signature
from ..model import (
    AssistantMessage,
    Base64Source,
    Citation,
    ContentBlock,
    Conversation,
    FileBlock,
    OtherBlock,
    ReasoningBlock,
    TextBlock,
    ToolUseBlock,
    UrlSource,
    worded_fields,
)
from .wire_text import (
    UnreadableText,
    drop_token_lists,
    in_base64,
    in_block,
    in_data_url,
    in_request,
    unescaped,
)


class Mapper:
    def __init__(self, function: Callable[[str], object], binds_thinking: bool) -> None:
        self._function, self._binds_thinking = function, binds_thinking
        self._edits = 0
        self.unreadable: Any = None
        """After `UnreadableText`: the innermost node that has it."""

    @property
    def has_edits(self) -> bool:
        return self._edits > 0

    def map(self, node: Any) -> None:
        try:
            self._map(node)
        except UnreadableText:
            self.unreadable = self.unreadable or node
            raise

    def _map(self, node: Any) -> None:
        kind = type(node)
        old = node.text if kind in (TextBlock, ReasoningBlock) else None
        edits = self._edits
        for name in worded_fields(node):
            if value := getattr(node, name):
                if name == "provider_options":
                    self._map_options(node, value)
                elif kind is AssistantMessage and name == "content_blocks":
                    node.content_blocks = self._mapped_reply(value)
                else:
                    setattr(node, name, self._mapped(value))
        if kind is OtherBlock:
            node.data = in_block(node.data, self._rewrite)
        elif node.unknown_fields:
            node.unknown_fields = in_block(node.unknown_fields, self._rewrite)
        if kind is ToolUseBlock and node.raw_arguments:
            self._map_raw_arguments(node, is_edited=self._edits > edits)
        elif kind in MESSAGES and node.name and _is_words(node.name):
            node.name = self._rewrite(node.name)
        elif kind is FileBlock:
            self._map_document(node)
        elif kind is TextBlock and node.text != old:
            for citation in node.citations or ():
                _mend_span(citation, old or "", node.text)
        if self._edits > edits and getattr(node, "provider_options", None):
            drop_token_lists(node.provider_options)

    def _rewrite(self, text: str) -> str:
        if not text:
            return text
        plain = unescaped(text) if "\\" in text else text
        new = self._applied(plain)
        if new == plain:
            return text
        self._edits += 1
        return new

    def _applied(self, text: str) -> str:
        new = self._function(text)
        if not isinstance(new, str):
            raise TypeError(f"the function must return a string, not a {type(new).__name__}")
        return new

    def _mapped(self, value: Any) -> Any:
        if type(value) is str:
            return self._rewrite(value)
        if type(value) is list:
            return [self._mapped(item) for item in value]
        if type(value) is dict:
            return {key: self._mapped(item) for key, item in value.items()}
        if is_dataclass(value):
            self.map(value)
        return value

    def _map_options(self, node: Node, options: dict[str, dict[str, Any]]) -> None:
        is_request = type(node) is Conversation
        for keys in options.values():
            for key, value in keys.items():
                if is_hint(key):  # Some hold wire keys, and none holds words itself.
                    keys[key] = in_block(value, self._rewrite) if type(value) is dict else value
                elif is_request:
                    keys[key] = in_request(value, self._rewrite, key)
                else:
                    keys[key] = in_block(value, self._rewrite, key)

    def _map_raw_arguments(self, call: ToolUseBlock, is_edited: bool) -> None:
        raw = call.raw_arguments or ""
        if call.arguments is None:
            call.raw_arguments = self._rewrite(raw)
            return
        repeats_a_key = raw.count('"') != compact(call.arguments).count('"')
        if is_edited or (repeats_a_key and self._rewrite(raw) != raw):
            call.raw_arguments = None

    def _map_document(self, block: FileBlock) -> None:
        source = block.source
        if type(source) is UrlSource:
            source.url = in_data_url(source.url, self._rewrite)
        elif type(source) is Base64Source:
            stated = block.media_type if "charset" in (block.media_type or "") else type_of(block)
            source.data = in_base64(source.data, stated or "", self._rewrite)
        if block.filename and _is_words(block.filename):
            block.filename = self._rewrite(block.filename)

    def _mapped_reply(self, blocks: list[ContentBlock]) -> list[ContentBlock]:
        """A signature goes with the text or the part that it signs, or Claude's with its prefix."""
        mapped: list[ContentBlock] = []
        for block in self._rejoined(blocks):
            edits = self._edits
            self.map(block)
            if type(block) is ReasoningBlock:
                if self._is_void(block, edits) and not _without_signature(block):
                    continue
            elif self._edits > edits and mapped and _signs_next_part(mapped[-1]):
                mapped.pop()
            mapped.append(block)
        return mapped

    def _rejoined(self, blocks: list[ContentBlock]) -> list[ContentBlock]:
        """Gemini signs a stream's last chunk, which parts a text anywhere, even inside a secret."""
        joined: list[ContentBlock] = []
        for block in blocks:
            first = joined[-2] if len(joined) > 1 and _signs_next_part(joined[-1]) else None
            if type(first) is TextBlock and type(block) is TextBlock and not block.citations:
                whole = first.text + block.text
                if self._applied(whole) != self._applied(first.text) + self._applied(block.text):
                    first.text, first.cache_control = whole, block.cache_control
                    joined.pop()
                    continue
            joined.append(block)
        return joined

    def _is_void(self, block: ReasoningBlock, edits_before: int) -> bool:
        carried = unpack(block.signature or "") if is_carrier(block.signature) else None
        if carried and carried.text:
            self._rewrite(carried.text)
        is_bound = self._binds_thinking and (carried or block).issuer == "anthropic"
        return self._edits > (0 if is_bound else edits_before)


def _is_words(name: str) -> bool:
    """Whether a name is a title, a person's own or an e-mail address, and no identifier."""
    return " " in name or "@" in name


def _signs_next_part(block: ContentBlock) -> bool:
    is_googles = getattr(block, "issuer", None) in ("gemini", "vertex")
    return is_googles and is_bare_signature(block)


def _without_signature(block: ReasoningBlock) -> bool:
    """Removes it, and tells whether anything is left of the block."""
    if PREFIX in block.text:
        block.text = "".join([each.text for each in split_at_comments(block)])
    was_signed, block.signature, block.redacted = block.signature is not None, None, None
    return bool(block.text) or not was_signed


def _mend_span(citation: Citation, old: str, new: str) -> None:
    """It moves with its words where they can be found again, and is dropped where not."""
    start, end = citation.start, citation.end
    citation.start = citation.end = None
    if start is None or end is None or not start <= end <= len(old):
        return
    words, growth = old[start:end], len(new) - len(old)
    keeps_before, keeps_after = new.startswith(old[:start]), new.endswith(old[end:])
    if keeps_before and keeps_after and end + growth >= start:
        citation.start, citation.end = start, end + growth
    elif words and new.count(words) == old.count(words):
        at = -len(words)
        for _ in range(old.count(words, 0, end)):
            at = new.find(words, at + len(words))
        citation.start, citation.end = (at, at + len(words)) if at >= 0 else (None, None)
