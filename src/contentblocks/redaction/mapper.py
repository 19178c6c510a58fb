"""Rewrites a copy in place. The schema says which fields hold words."""

from dataclasses import is_dataclass
from typing import Any

from ..formats.wire.arguments import compact
from ..formats.wire.carriers import PREFIX, is_carrier, split_at_comments, unpack
from ..formats.wire.extras import Node, is_hint
from ..formats.wire.media import type_of
from ..formats.wire.texts import is_bare_signature
from ..formats.wire.values import Wire
from ..model import (
    AssistantMessage,
    Base64Source,
    Citation,
    ContentBlock,
    Conversation,
    FileBlock,
    FunctionTool,
    ReasoningBlock,
    ResponseFormat,
    TextBlock,
    ToolUseBlock,
    UrlSource,
    label_fields,
    other_keys_field,
    worded_fields,
)
from .documents import UnreadableText, in_base64, in_data_url
from .rewriter import DefinitionRewriter, LabelRewriter, Rewriter
from .wire_text import (
    drop_token_lists,
    in_block,
    in_payload,
    in_request,
    in_schema,
    with_keys,
)


class Mapper:
    def __init__(self, rewriter: Rewriter, binds_thinking: bool) -> None:
        self._rewriter, self._binds_thinking = rewriter, binds_thinking

    def map(self, node: Any) -> None:
        try:
            self._map(node)
        except UnreadableText as error:
            error.node = error.node or node
            raise

    def _map(self, node: Any) -> None:
        kind, rewriter = type(node), self._rewriter
        old = node.text if kind in (TextBlock, ReasoningBlock) else None
        edits = rewriter.edits
        if kind is Conversation:
            self._map_definitions(node)
        elif kind is FileBlock:  # First, since its name may be all that tells its type.
            self._map_document(node)
        for name in label_fields(node):
            if value := getattr(node, name):
                setattr(node, name, self._mapped_label(node, name, value))
        for name in worded_fields(node):
            if value := getattr(node, name):
                setattr(node, name, self._mapped_field(node, name, value))
        if others := getattr(node, name := other_keys_field(node)):
            setattr(node, name, in_block(others, rewriter))
        if kind is ToolUseBlock and node.raw_arguments:
            self._map_raw_arguments(node, is_edited=rewriter.edits > edits)
        elif kind is TextBlock and node.text != old:
            for citation in node.citations or ():
                _mend_span(citation, old or "", node.text)
        if rewriter.edits > edits and getattr(node, "provider_options", None):
            drop_token_lists(node.provider_options)

    def _map_definitions(self, conversation: Conversation) -> None:
        rewriter = DefinitionRewriter(self._rewriter.function)
        mapper = Mapper(rewriter, self._binds_thinking)
        mapper._mapped(conversation.tools)
        self._rewriter.edits += rewriter.edits  # Tools open the prompt that thinking is bound to.
        mapper._mapped(conversation.settings)

    def _mapped_label(self, node: Any, name: str, value: Any) -> Any:
        rewriter = LabelRewriter(self._rewriter.function)
        mapped = Mapper(rewriter, self._binds_thinking)._mapped(value)
        # Only positional fields are sent, so no signature covers another.
        if name in type(node).__match_args__:
            self._rewriter.edits += rewriter.edits
        return mapped

    def _mapped_field(self, node: Node, name: str, value: Any) -> Any:
        kind = type(node)
        if name == "provider_options":
            return self._mapped_options(node, value)
        if kind is Conversation and name in ("tools", "settings"):
            return value  # They have gone first.
        if kind is AssistantMessage and name == "content_blocks":
            return self._mapped_reply(value)
        if kind in (FunctionTool, ResponseFormat) and name in ("parameters", "schema"):
            return in_schema(value, self._rewriter)
        return self._mapped(value)

    def _mapped(self, value: Any) -> Any:
        if type(value) is list:
            return [self._mapped(item) for item in value]
        if type(value) is dict:
            return with_keys(value, [self._mapped(item) for item in value.values()], self._rewriter)
        if type(value) is not str and is_dataclass(value):
            self.map(value)
            return value
        return in_payload(value, self._rewriter)

    def _mapped_options(self, node: Node, options: dict[str, Wire]) -> dict[str, Wire]:
        in_option = in_request if type(node) is Conversation else in_block
        for keys in options.values():
            for key, value in keys.items():
                if not is_hint(key):
                    keys[key] = in_option(value, self._rewriter, key)
                elif type(value) is dict:  # Some hints hold wire keys, and none holds words itself.
                    keys[key] = in_block(value, self._rewriter)
        return options

    def _map_raw_arguments(self, call: ToolUseBlock, is_edited: bool) -> None:
        raw = call.raw_arguments or ""
        if call.arguments is None:
            call.raw_arguments = self._rewriter.text(raw)
            return
        repeats_a_key = raw.count('"') != compact(call.arguments).count('"')
        if is_edited or (repeats_a_key and self._rewriter.text(raw) != raw):
            call.raw_arguments = None

    def _map_document(self, block: FileBlock) -> None:
        source = block.source
        if type(source) is UrlSource:
            source.url = in_data_url(source.url, self._rewriter.text)
        elif type(source) is Base64Source:
            stated = block.media_type if "charset" in (block.media_type or "") else type_of(block)
            source.data = in_base64(source.data, stated or "", self._rewriter.text)

    def _mapped_reply(self, blocks: list[ContentBlock]) -> list[ContentBlock]:
        """A signature goes with the text or the part that it signs, or Claude's with its prefix."""
        mapped: list[ContentBlock] = []
        for block in self._rejoined(blocks):
            edits = self._rewriter.edits
            self.map(block)
            if type(block) is ReasoningBlock:
                if self._is_void(block, edits) and not _without_signature(block):
                    continue
            elif self._rewriter.edits > edits and mapped and _signs_next_part(mapped[-1]):
                mapped.pop()
            mapped.append(block)
        return mapped

    def _rejoined(self, blocks: list[ContentBlock]) -> list[ContentBlock]:
        """Gemini signs a stream's last chunk, which parts a text anywhere, even inside a secret."""
        apply = self._rewriter.function.apply
        joined: list[ContentBlock] = []
        for block in blocks:
            first = joined[-2] if len(joined) > 1 and _signs_next_part(joined[-1]) else None
            if type(first) is TextBlock and type(block) is TextBlock and not block.citations:
                whole = first.text + block.text
                if apply(whole) != apply(first.text) + apply(block.text):
                    first.text, first.cache_control = whole, block.cache_control
                    joined.pop()
                    continue
            joined.append(block)
        return joined

    def _is_void(self, block: ReasoningBlock, edits_before: int) -> bool:
        carried = unpack(block.signature or "") if is_carrier(block.signature) else None
        if carried and carried.text:
            self._rewriter.text(carried.text)
        is_bound = self._binds_thinking and (carried or block).issuer == "anthropic"
        return self._rewriter.edits > (0 if is_bound else edits_before)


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
