"""Fits a reply, block by block, to what a format's clients can be given."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..adapt import rules
from ..adapt.foreign import without_own_keys
from ..adapt.media import lose_media
from ..adapt.options import adapt_options
from ..adapt.rules import Rule
from ..adapt.state import Adaptation
from ..adapt.texts import encodable, has_surrogate
from ..formats.registry import find_format
from ..formats.wire.arguments import as_object
from ..formats.wire.call_ids import digest
from ..formats.wire.carriers import Carried, is_carrier, pack, unpack
from ..formats.wire.extras import Node
from ..formats.wire.marks import Markable
from ..formats.wire.media import Media, type_of
from ..formats.wire.serving import ReplyWriter
from ..formats.wire.tool_names import escaped_id
from ..formats.wire.values import Wire, copied
from ..model import (
    AssistantMessage,
    ContentBlock,
    Conversation,
    FileBlock,
    ImageBlock,
    OtherBlock,
    ReasoningBlock,
    RefusalBlock,
    Response,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    render_block,
)
from ..reports import quote
from .finishing import finish_word
from .rules import ESCAPE_ID, PACKED_REASONING, SERVER_TOOL

_PLAIN_ID = re.compile("[a-zA-Z0-9_-]+")
_MESSAGES: list[Any] = [AssistantMessage([])]


class _State(Adaptation):
    """A reply is fitted in order, so the path of what is in hand is always known."""

    path = ""

    def _path(self, node: Node) -> str:
        return self.path

    def _passes_as_sent(self, rule: Rule, node: Node, field: str, sure: bool) -> bool:
        return False


class Fitter:
    def __init__(self, writer: ReplyWriter, is_own: bool = False) -> None:
        """`is_own` says that the reply came from the writer's own format."""
        self._writer, self._target, self._is_own = writer, writer.target, is_own
        self._state = _State(Conversation(_MESSAGES), writer.target)
        self._state.at = 0
        self._ids: set[str] = set()
        self.findings = self._state.findings

    def response(self, given: Response) -> Response:
        """It shares with `given` what did not change. Its finish reason is the format's word."""
        state, message = self._state, given.message
        blocks = self._blocks(message.content_blocks)
        state.path = "/message"
        if message.provider_options:
            message = adapt_options(message, state)
        if message.name is not None:
            state.breaks(rules.FIELD, message, "/name")
        state.path, options = "", given.provider_options
        if options:
            options = adapt_options(Conversation([], None, None, options), state).provider_options
        has_calls = ToolUseBlock in map(type, blocks)
        reason = finish_word(given, has_calls, self._writer, state)
        message = AssistantMessage(blocks, None, message.provider_options)
        return Response(message, reason, given.usage, given.model, given.id, options)

    def block(self, block: Any) -> list[ContentBlock]:
        """What stands for a block that is neither reasoning nor a call."""
        kind, state = type(block), self._state
        if block.provider_options or block.cache_control:
            block = self._common(block)
        if kind is RefusalBlock and not self._writer.has_refusals:
            state.breaks(rules.REFUSAL, block)
            block, kind = TextBlock(block.text), TextBlock
        if kind is TextBlock or kind is RefusalBlock:
            if not block.text.isascii():
                block = encodable(block, state, "text")
            if kind is TextBlock and block.citations:
                block = self._with_citations(block)
            return [block] if block.text else []
        if kind is ImageBlock or kind is FileBlock:
            return self._media(block)
        return self._other(block)

    def reasoning(self, block: ReasoningBlock, shown: str, before_call: int | None) -> Any:
        """`shown` is the text that the client is given with it. None where nothing is left."""
        writer, state = self._writer, self._state
        if self._is_own and self._target.takes_reasoning(block, state.original):
            return encodable(self._common(block), state, "text")
        options = self._carried_options(block)
        if has_surrogate(shown):
            shown = encodable(ReasoningBlock(shown), state, "text").text
        if not block.signature and not (shown and writer.carries_unsigned):
            return ReasoningBlock(shown) if shown else None
        state.breaks(PACKED_REASONING, block)
        # One that is carried already has come through another gateway.
        carried = unpack(block.signature or "") if is_carrier(block.signature) else None
        carried = carried or Carried(
            block.issuer, block.signature, block.redacted, None, options, None
        )
        text = block.text if carried.text is None else carried.text
        is_shown = writer.signs_whole_text and shown and shown == text
        if not writer.keeps_order and carried.before_call is None:
            carried = carried._replace(before_call=before_call)
        carrier = pack(carried._replace(text=None if is_shown else text))
        return ReasoningBlock(shown, carrier, None, (block.redacted and not shown) or None)

    def call(self, block: ToolUseBlock, call_id: str, is_free_text: bool) -> ToolUseBlock:
        writer, state = self._writer, self._state
        if block.provider_options or block.cache_control:
            block = self._common(block)
        if has_surrogate(block.arguments) or has_surrogate(block.raw_arguments):
            block = encodable(block, state, "arguments", "raw_arguments")
        if call_id != block.id:
            block = replace(block, id=call_id)
        if not writer.has_text_arguments and type(block.arguments) is not dict:
            state.breaks(rules.ARGUMENTS, block, "/arguments")
            block = replace(block, arguments=as_object(block), raw_arguments=None)
        return writer.as_declared(block, is_free_text)

    def call_id(self, block: ToolUseBlock) -> str:
        """One that the format takes and that no other call of the reply has. Ask once a call."""
        call_id = block.id
        if call_id in self._ids or not call_id:
            self._state.breaks(rules.REPEATED_ID, block, "/id", id=quote(call_id))
            call_id = digest(f"{self._writer.id}:{len(self._ids)}")
        elif self._writer.has_plain_ids and not _PLAIN_ID.fullmatch(call_id):
            self._state.breaks(ESCAPE_ID, block, "/id", id=quote(call_id))
            call_id = escaped_id(call_id)
        self._ids |= {call_id, block.id}
        return call_id

    def _blocks(self, blocks: Sequence[ContentBlock]) -> list[Any]:
        fitted: list[ContentBlock] = []
        calls, has_text = 0, False
        for index, block in enumerate(blocks):
            self._state.path = f"/message/content_blocks/{index}"
            if type(block) is ToolUseBlock:
                fitted.append(self.call(block, self.call_id(block), _is_free_text(block)))
                calls += 1
            elif type(block) is ReasoningBlock:
                signs_call = not block.text and ToolUseBlock in map(
                    type, blocks[index + 1 : index + 2]
                )
                place = calls if calls or has_text or signs_call else None
                fitted += filter(None, [self.reasoning(block, block.text, place)])
            elif stand_ins := self.block(block):
                fitted += stand_ins
                has_text = True
        return fitted

    def _common(self, node: Markable) -> Any:
        if node.provider_options:
            node = adapt_options(node, self._state)
        if node.cache_control:
            self._state.breaks(rules.FIELD, node, "/cache_control")
            node = self._state.edit(node, cache_control=None)
        return node

    def _carried_options(self, block: ReasoningBlock) -> dict[str, Wire] | None:
        """Those that the issuer needs back. The others are listed."""
        if not (block.provider_options or block.cache_control):
            return None
        carried, others = {}, {}
        for name, options in (block.provider_options or {}).items():
            keys = source.reasoning_keys if (source := find_format(name)) else ()
            if kept := {key: value for key, value in options.items() if key in keys}:
                carried[name] = kept
            others[name] = {key: value for key, value in options.items() if key not in keys}
        self._common(ReasoningBlock("", None, None, None, block.cache_control, others))
        return carried or None

    def _with_citations(self, block: TextBlock) -> TextBlock:
        state, path, kept = self._state, self._state.path, []
        for index, citation in enumerate(block.citations or ()):
            state.path = f"{path}/citations/{index}"
            if not self._writer.takes_citation(citation):
                state.breaks(rules.FIELD, citation)
                continue
            citation = encodable(citation, state, "url", "title", "cited_text")
            kept.append(adapt_options(citation, state) if citation.provider_options else citation)
        state.path = path
        return state.edit(block, citations=kept or None)

    def _media(self, block: Media) -> list[ContentBlock]:
        typed = replace(block, media_type=type_of(block) or block.media_type)
        if self._writer.takes_media(typed):
            return [typed]
        lose_media(block, typed.media_type, self._state)
        return []

    def _other(self, block: Any) -> list[ContentBlock]:
        state, name = self._state, quote(block.type)
        if type(block) is OtherBlock and self._writer.takes_other(block):
            return [without_own_keys(block, state)]
        if (text := render_block(block)) is not None:
            state.breaks(rules.RENDERED, block, type=name)
            return self.block(TextBlock(text))
        prefix, _, kind = block.type.partition(".")
        source = find_format(prefix) if type(block) is OtherBlock else None
        export = source and source.export_block
        stand_ins = export(kind, copied(block.data)) if export else None
        if stand_ins == []:
            state.breaks(rules.FOREIGN_TRACE, block, type=name)
        elif pictures := self._pictures_in(stand_ins or []):
            state.breaks(rules.FOREIGN_CONTENT, block, type=name)
            return pictures
        elif stand_ins and type(stand_ins[0]) in (ToolUseBlock, ToolResultBlock):
            state.breaks(SERVER_TOOL, block, type=name)  # A client would take it for one to run.
        else:
            state.breaks(rules.UNSUPPORTED, block, type=name)
        return []

    def _pictures_in(self, stand_ins: list[ContentBlock]) -> list[ContentBlock]:
        """What a provider's own tool has drawn, where that is all of its result."""
        content = getattr(stand_ins[-1], "content", None) if stand_ins else None
        if type(content) is not list:
            return []
        is_taken = all(type(b) is ImageBlock and self._writer.takes_media(b) for b in content)
        return content if is_taken else []


def _is_free_text(call: ToolUseBlock) -> bool:
    options = (call.provider_options or {}).values()
    return type(call.arguments) is str and any(each.get("$custom") for each in options)
