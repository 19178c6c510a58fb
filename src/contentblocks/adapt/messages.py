"""The messages of a conversation, folded from first to last.

What is done with a message depends only on what came before it, so that the body written for
earlier turns stays the same as turns are added. Prompt caches and signed reasoning rely on that.
"""

from typing import Any

from ..formats.keys import VITAL
from ..formats.registry import find_format
from ..formats.target import Envelope
from ..model import (
    AssistantMessage,
    ContentBlock,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from . import rules
from .blocks import adapt_blocks
from .calls import Calls
from .options import adapt_options, list_own_options, without_wire_keys
from .reasoning import put_in_order
from .state import Adaptation
from .texts import in_tags, without_billing_line

_NO_CONTENT = "(no content)"
_OPENING = "(start of the conversation)"
_FROM_ASSISTANT = "Attached to the assistant's message:"


class MessageFold:
    """It can be stopped and taken up again wherever a reply follows a user's turn."""

    def __init__(self, state: Adaptation) -> None:
        self._state = state
        self._out: list[Message] = []
        self._calls = Calls(self._out, state)
        self._is_opening = True
        """Whether only system messages have been added."""

    def finish(self) -> None:
        self.take(None)
        self.close()
        self.release()

    def unreleased(self) -> list[Message]:
        return self._out[self._calls.released :]

    def close(self) -> None:
        """No result is to follow for the calls so far."""
        self._calls.close()
        if self._is_opening and self._out and self._state.target.needs_user_turn:
            self._open_with_user(self._out[-1])

    def release(self) -> None:
        """Add to the request all that was taken, once it is closed."""
        state, turns = self._state, self._state.request.messages
        if not state.target.has_message_rules:
            turns += self._calls.release()
            return
        for message in self._calls.release():
            turns.append(state.apply_own_rules(message))

    def take(self, stop: int | None) -> None:
        """The next messages, up to this index."""
        state = self._state
        for message in state.original.messages[state.at + 1 : stop]:
            state.at += 1
            is_named = message.name is not None
            if is_named or message.provider_options:
                message = self._adapt_envelope(message)
            if type(message) is ToolMessage:
                self._add_results(message)
                continue
            given = message.content_blocks
            blocks = given
            if type(message) is SystemMessage and not state.target.reads_billing_line:
                blocks = without_billing_line(blocks, state)
            blocks = adapt_blocks(blocks, message.role, state)
            if blocks is given and blocks and not is_named:
                self._add(message)
            else:
                self._add_changed(message, blocks)

    def _adapt_envelope(self, message: Message) -> Message:
        state, target = self._state, self._state.target
        if message.provider_options:
            message = adapt_options(message, state)
            if type(message) in target.split_messages or self._goes_in_system_field(message):
                message = without_wire_keys(message, state)
        if type(message) is not ToolMessage:
            message = state.apply_own_rules(message, Envelope)
        elif message.name is not None:
            state.breaks(rules.FIELD, message, "/name")
        return message

    def _goes_in_system_field(self, message: Message) -> bool:
        target = self._state.target
        is_prompt = self._is_opening and type(message) is SystemMessage
        return is_prompt and not target.takes_system_options(message, len(self._out))

    def _add_results(self, message: Message) -> None:
        self._calls.answer(message)
        if self._is_opening and self._out and type(self._out[-1]) is ToolMessage:
            self._is_opening = False

    def _add_changed(self, message: Message, blocks: list[Any]) -> None:
        state = self._state
        if not blocks:
            self._add_empty(message)
            return
        if state.reasoning_places:
            blocks = put_in_order(blocks, state)
        if message.name is not None and not state.target.takes_name(message):
            blocks = _with_speaker(message, blocks, state)
        media, state.aside = state.aside, []
        if ToolResultBlock in map(type, blocks):
            for piece in _split_at_results(message, blocks, state):
                (self._add_results if type(piece) is ToolMessage else self._add)(piece)
        else:
            self._add(state.edit(message, content_blocks=blocks))
        if media and self._calls.step >= 0:
            state.aside = media
            self._calls.set_aside(self._calls.step, _FROM_ASSISTANT)
        elif media:
            label = state.derive(TextBlock(_FROM_ASSISTANT), message)
            self._out.append(state.derive(UserMessage([label, *media]), message))

    def _add_empty(self, message: Message) -> None:
        state, blocks = self._state, []
        is_last = state.at == len(state.original.messages) - 1
        may_be_prefill = type(message) is AssistantMessage and is_last
        # A turn that only our own rules emptied is no fault of the history.
        sure = not may_be_prefill and not message.content_blocks
        if not _speaks_by_options(message, state) and state.breaks(
            rules.EMPTY_MESSAGE, message, sure=sure
        ):
            user_has_turn = self._out and type(self._out[-1]) in (UserMessage, ToolMessage)
            if type(message) is not UserMessage or user_has_turn:
                list_own_options(message, state)
                if message.name is not None:
                    state.breaks(rules.FIELD, message, "/name")
                return
            blocks = [state.derive(TextBlock(_NO_CONTENT), message)]
        if message.name is not None and not state.target.takes_name(message):
            state.breaks(rules.FIELD, message, "/name")
        self._add(state.with_blocks(message, blocks))

    def _add(self, message: Message) -> None:
        out, calls = self._out, self._calls
        if type(message) is SystemMessage:
            message = self._adapt_system(message)
        if self._is_opening:
            self._note_opening(message)
        if type(message) is AssistantMessage:
            continues = calls.step >= 0 and type(out[-1]) is AssistantMessage
            if message.provider_options and self._is_further_chunk(message):
                reply = out.pop()  # Its step starts where it stands.
                out.append(_with_chunk(reply, calls.ask(message), self._state))
                return
            if not (continues and self._state.target.joins_assistants):
                calls.step = -1
            message = calls.ask(message)
        else:
            calls.step = -1
        out.append(message)

    def _is_further_chunk(self, message: Message) -> bool:
        if not self._out or type(self._out[-1]) is not AssistantMessage:
            return False
        for name, options in (message.provider_options or {}).items():
            is_apart = options.get("$join") is False and name != self._state.target.name
            if is_apart and (format := find_format(name)) and format.target.echoes_chunks:
                return self._state.breaks(rules.JOINED_CHUNKS, message)
        return False

    def _note_opening(self, message: Message) -> None:
        if type(message) is SystemMessage:
            self._state.opening += 1
            return
        self._is_opening = False
        if type(message) is AssistantMessage and self._state.target.user_first:
            self._open_with_user(message)

    def _open_with_user(self, cause: Message) -> None:
        if self._state.breaks(rules.USER_FIRST, cause):
            self._out.append(self._state.derive(UserMessage([TextBlock(_OPENING)]), cause))

    def _adapt_system(self, message: SystemMessage) -> Message:
        """Hoisting a later system message would rewrite the prompt's start, so it stays in place."""
        state, target = self._state, self._state.target
        fits_here = self._is_opening or target.takes_system_after(self._out[-1])
        if (target.facts.system_role and fits_here) or not state.breaks(
            rules.LATER_SYSTEM, message
        ):
            return message
        list_own_options(message, state)
        blocks: list[Any] = [
            (
                state.edit(block, text=in_tags("system", block.text))
                if type(block) is TextBlock
                else block
            )
            for block in message.content_blocks
        ]
        name = message.name if target.takes_name(message) else None
        return state.derive(UserMessage(blocks, name), message)


def _with_chunk(reply: Message, chunk: Message, state: Adaptation) -> Message:
    blocks: list[Any] = list(reply.content_blocks)
    block: Any
    for block in chunk.content_blocks:
        if not _is_plain_text(block):
            blocks.append(block)
        elif blocks and _is_plain_text(blocks[-1]):
            blocks[-1] = state.edit(blocks[-1], text=blocks[-1].text + block.text)
        elif block.text:
            blocks.append(block)
    return state.with_blocks(reply, blocks)


def _is_plain_text(block: ContentBlock) -> bool:
    return type(block) is TextBlock and not (block.citations or block.cache_control)


def _speaks_by_options(message: Message, state: Adaptation) -> bool:
    """As a turn does that only names an earlier spoken reply."""
    classes, unread = state.target.format.keys.content, state.target.extras.unread(message)
    return any(classes.cost_of(key, value) is VITAL for key, value in unread)


def _with_speaker(
    message: Message, blocks: list[ContentBlock], state: Adaptation
) -> list[ContentBlock]:
    if not state.breaks(rules.NAME_AS_TEXT, message, "/name"):
        return blocks
    at = 0
    while state.target.reasoning_first and at < len(blocks) and type(blocks[at]) is ReasoningBlock:
        at += 1
    return [*blocks[:at], state.derive(TextBlock(f"[{message.name}]"), message), *blocks[at:]]


def _split_at_results(
    message: Message, blocks: list[ContentBlock], state: Adaptation
) -> list[Message]:
    """The results of a provider's own tools leave the turn, once none of its calls is open."""
    runs: list[tuple[list[Any], list[ToolResultBlock]]] = [([], [])]
    open_calls: set[str] = set()
    for block in blocks:
        if type(block) is ToolResultBlock:
            open_calls.discard(block.tool_use_id)
            runs[-1][1].append(block)
            continue
        if runs[-1][1] and not open_calls:
            runs.append(([], []))
        if type(block) is ToolUseBlock:
            open_calls.add(block.id)
        runs[-1][0].append(block)
    pieces: list[Message] = []
    for content, results in runs:
        if content:
            pieces.append(state.with_blocks(message, content))
        if results:
            pieces.append(state.derive(ToolMessage(results), message))
    return pieces
