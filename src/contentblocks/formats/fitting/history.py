"""The messages of a conversation, in one pass.

What is done with a message depends only on what came before it, so that the body written for
earlier turns stays the same as turns are added. Prompt caches and signed reasoning rely on that.
"""

from collections.abc import Callable
from typing import Any

from ...model import (
    AssistantMessage,
    Message,
    ReasoningBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolUseBlock,
    UserMessage,
)
from . import rules
from .blocks import fit_blocks
from .calls import Calls
from .fit import Fit
from .foreign import list_foreign_options, list_options

_NO_CONTENT = "(no content)"
_OPENING = "(start of the conversation)"
_NO_REPLY = "(no reply)"
_FROM_ASSISTANT = "Attached to the assistant's message:"


def fit_messages(fit: Fit) -> list[Message]:
    target = fit.target
    out: list[Message] = []
    calls = Calls(out, fit)
    leading = True
    message: Any
    for index, message in enumerate(fit.original.messages):
        fit.at = index
        if message.provider_options or message.name is not None:
            _list_envelope(message, fit)
        kind = type(message)
        if kind is ToolMessage:
            calls.answer(message)
            leading = leading and not (out and type(out[-1]) is ToolMessage)
            continue

        # Most messages hold only plain text and calls, and pass as they are.
        plain, has_calls = bool(message.content_blocks), False
        for block in message.content_blocks:
            if block.cache_control or block.provider_options:
                plain = False
            if type(block) is TextBlock:
                if not block.text or block.text.isspace() or block.citations:
                    plain = False
            elif type(block) is ToolUseBlock and kind is AssistantMessage:
                has_calls = True
                if type(block.arguments) is not dict:
                    plain = False
            elif type(block) is ReasoningBlock and kind is AssistantMessage:
                plain = plain and target.takes_reasoning(block)
            else:
                plain = False
        aside: list[Any] | None = None
        if not plain:
            aside = []
            message = _fit_content(message, out, aside, fit)
            if message is None:
                continue

        if kind is SystemMessage:
            message = _fit_system(message, out, leading, fit)
            kind = type(message)
        leading = leading and kind is SystemMessage
        if calls.step >= 0 and not (
            kind is AssistantMessage and target.joins_assistants and type(out[-1]) is kind
        ):
            calls.step = -1
        out.append(calls.ask(message) if has_calls else message)
        if aside and calls.step >= 0:
            calls.set_aside(calls.step, _FROM_ASSISTANT, aside)
        elif aside:
            out.append(fit.derive(UserMessage([TextBlock(_FROM_ASSISTANT), *aside]), message))
    return calls.settle()


def _list_envelope(message: Message, fit: Fit) -> None:
    if message.provider_options:
        list_foreign_options(message, fit)
        if type(message) in fit.target.split_messages:
            extras = fit.target.extras
            list_options(message, extras.format, dict(extras.unread(message)), fit)
    if message.name is not None:
        fit.named = True
        if not fit.target.has_names or type(message) is ToolMessage:
            fit.breaks(rules.FIELD, message, "/name")


def _fit_content(message: Message, out: list[Message], aside: list[Any], fit: Fit) -> Any:
    """The message with its blocks fitted; None where it is left out."""
    blocks = fit_blocks(message.content_blocks, message.role, aside, fit)
    if blocks:
        return fit.with_blocks(message, blocks)
    may_be_prefill = type(message) is AssistantMessage and message is fit.original.messages[-1]
    # A turn that only our own rules emptied is no fault of the history.
    sure = not may_be_prefill and not message.content_blocks
    if fit.breaks(rules.EMPTY_MESSAGE, message, sure=sure):
        user_has_turn = out and type(out[-1]) in (UserMessage, ToolMessage)
        if type(message) is not UserMessage or user_has_turn:
            return None
        blocks = [fit.derive(TextBlock(_NO_CONTENT), message)]
    return fit.with_blocks(message, blocks)


def _fit_system(message: SystemMessage, out: list[Message], leading: bool, fit: Fit) -> Message:
    """Hoisting a later system message would rewrite the prompt's start, so it stays in place."""
    target = fit.target
    accepted = target.facts.system_role and (leading or target.takes_system_after(out[-1]))
    if accepted or not fit.breaks(rules.LATER_SYSTEM, message):
        return message
    blocks: list[Any] = [
        (
            fit.edit(block, text=f"<system>\n{block.text}\n</system>")
            if type(block) is TextBlock
            else block
        )
        for block in message.content_blocks
    ]
    return fit.derive(UserMessage(blocks), message)


def open_with_user(messages: list[Message], fit: Fit, even_before_reply: bool) -> list[Message]:
    """Add a user turn where there is only system text, or, if asked, where a reply comes first."""
    index = 0
    while index < len(messages) and type(messages[index]) is SystemMessage:
        index += 1
    if not messages:
        return messages
    message = messages[min(index, len(messages) - 1)]
    opens_with_reply = even_before_reply and type(message) is AssistantMessage
    needs_opening = index == len(messages) or opens_with_reply
    if not needs_opening or not fit.breaks(rules.USER_FIRST, message):
        return messages
    opening = fit.derive(UserMessage([TextBlock(_OPENING)]), message)
    return [*messages[:index], opening, *messages[index:]]


def add_replies(
    messages: list[Message], fit: Fit, needs_reply: Callable[[Message, Message], bool]
) -> list[Message]:
    """Put a placeholder reply between each two messages that may not be neighbours."""
    spaced = messages[:1]
    for message in messages[1:]:
        if needs_reply(spaced[-1], message) and fit.breaks(rules.REPLY_BETWEEN, message):
            spaced.append(fit.derive(AssistantMessage([TextBlock(_NO_REPLY)]), message))
        spaced.append(message)
    return spaced


def follows_later_system(messages: list[Message]) -> Callable[[Message, Message], bool]:
    """For `add_replies`: Claude wants its own turn after a system message inside the history."""
    first = next((message for message in messages if type(message) is not SystemMessage), None)
    return lambda previous, message: (
        type(previous) is SystemMessage and type(message) is UserMessage and message is not first
    )
