"""The own rules of Chat, at OpenAI and at the compatible vendors."""

import re
from typing import Any

from ...adapt import rules
from ...adapt.options import list_options, without_wire_keys
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...facts import model_facts
from ...model import (
    AssistantMessage,
    CacheControl,
    Conversation,
    Message,
    ReasoningBlock,
    ToolUseBlock,
)
from ...reports import quote
from ..target import Envelope, applies_to
from .hints import EXTRAS

# fmt: off
MISSING_REASONING = Rule("missing-reasoning", "adapted", "DeepSeek needs `reasoning_content` on a turn with calls", "an empty one is sent", "warning", per_model=True)
SPEAKER_NAME = Rule("speaker-name", "adapted", "{format} does not take the speaker's name as it is", "it becomes {name}", "warning")
MARK_KEY = Rule("mark-key", "adapted", "this {format} model has another key for a cache mark", "that one is used", per_model=True)
TOO_MANY = Rule("too-many", None, "there are more than 128 {what}", "send fewer", "warning")
# fmt: on

_MOST_TOOLS = 128
_NOT_IN_NAMES = re.compile(r"[\s<|\\/>]")


@applies_to(Conversation)
def leave_vendors_options(request: Conversation, state: Adaptation) -> None:
    """Options that one vendor took are often refused by the next."""
    keys = EXTRAS.get(request, "$vendor_keys") if request.provider_options else None
    if not keys:
        return
    target, read_with = state.target, EXTRAS.get(request, "$model")
    read_for = EXTRAS.get(request, "$vendor") or model_facts(read_with).vendor
    if target.vendor == read_for or (target.model == read_with and not target.stated_vendor):
        return
    list_options(request, EXTRAS.format, {key: EXTRAS.get(request, key) for key in keys}, state)
    request.provider_options = state.without_options(request, *keys).provider_options


@applies_to(Conversation)
def report_many_tools(request: Conversation, state: Adaptation) -> None:
    if request.tools and len(request.tools) > _MOST_TOOLS:
        state.breaks(TOO_MANY, request, "/tools", what="tools")
    for message in request.messages if state.call_count > _MOST_TOOLS else ():
        if len(message.content_blocks) > _MOST_TOOLS and len(message.tool_calls) > _MOST_TOOLS:
            state.breaks(TOO_MANY, message, what="calls in one message")


@applies_to(Conversation)
def report_unmarked_prefill(request: Conversation, state: Adaptation) -> None:
    for last in request.messages[-1:]:
        if type(last) is AssistantMessage and not EXTRAS.get(last, "prefix"):
            state.breaks(rules.PREFILL, last)


@applies_to(Envelope)
def adapt_envelope(message: Message, state: Adaptation) -> Message:
    """What a message has beside its content: its speaker, and a reply's keys."""
    if message.name:
        name = _NOT_IN_NAMES.sub("_", message.name)
        if name != message.name and state.breaks(SPEAKER_NAME, message, "/name", name=quote(name)):
            message = state.edit(message, name=name)
    if message.provider_options and EXTRAS.get(message, "$issuer") not in (
        None,
        state.target.issuer,
    ):
        message = without_wire_keys(message, state)
    return message


@applies_to(AssistantMessage)
def add_empty_reasoning(message: AssistantMessage, state: Adaptation) -> Message:
    kinds = set(map(type, message.content_blocks))
    if (
        ToolUseBlock in kinds
        and ReasoningBlock not in kinds
        and state.breaks(MISSING_REASONING, message)
    ):
        return state.with_blocks(message, [ReasoningBlock(""), *message.content_blocks])
    return message


@applies_to(CacheControl)
def use_models_mark_key(node: Any, state: Adaptation) -> Any:
    key, spelling = EXTRAS.get(node, "$mark_key"), state.target.mark_spelling
    if key is None or (spelling and key == spelling.key):
        return node
    is_released_pin = EXTRAS.get(node, "$model") == state.target.model  # how 0.1.0 noted it
    if is_released_pin or not state.breaks(MARK_KEY, node, "/cache_control"):
        return node
    return state.without_options(node, "$mark_key")
