"""The own rules of Chat, at OpenAI and at the compatible vendors."""

import re
from itertools import takewhile

from ...adapt import rules
from ...adapt.options import list_options, list_own_options, without_wire_keys
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...model import (
    AssistantMessage,
    CacheControl,
    Conversation,
    Message,
    ReasoningBlock,
    SystemMessage,
    ToolUseBlock,
)
from ...reports import quote
from ..target import Envelope, applies_to
from ..wire.marks import Markable
from .hints import EXTRAS

# fmt: off
MISSING_REASONING = Rule("missing-reasoning", "adapted", "the model needs `reasoning_content` on a turn with calls", "a blank one is sent", "warning", per_model=True)
SPEAKER_NAME = Rule("speaker-name", "adapted", "{format} does not take the speaker's name as it is", "it becomes {name}", "warning")
MARK_KEY = Rule("mark-key", "adapted", "this {format} model has another key for a cache mark", "that one is used", per_model=True)
ONE_SYSTEM = Rule("joined-system", "adapted", "the model's template takes one system message", "this one is joined to the first", "warning", per_model=True)
TOO_MANY = Rule("too-many", None, "there are more than 128 {what}", "send fewer", "warning")
# fmt: on

_MOST_TOOLS = 128
_NOT_IN_NAMES = re.compile(r"[\s<|\\/>]")


@applies_to(Conversation)
def leave_vendors_options(request: Conversation, state: Adaptation) -> None:
    """Options that one vendor took are often refused by the next."""
    keys = EXTRAS.get(request, "$vendor_keys") if request.provider_options else None
    if state.target.vendor == "mistral" and EXTRAS.get(request, "stream_options"):
        keys = [*(keys or ()), "stream_options"]  # It refuses the key, and always sends usage.
    if not keys or not state.target.changes_vendor(request):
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


@applies_to(Conversation)
def join_system_messages(request: Conversation, state: Adaptation) -> None:
    opening = list(takewhile(lambda each: type(each) is SystemMessage, request.messages))
    if len(opening) > 1 and state.breaks(ONE_SYSTEM, opening[1]):
        for message in opening[1:]:
            list_own_options(message, state)
        blocks = [block for message in opening for block in message.content_blocks]
        request.messages[: len(opening)] = [state.with_blocks(opening[0], blocks)]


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
        blank = " " if state.target.facts.family == "kimi" else ""  # Kimi takes empty for missing.
        return state.with_blocks(message, [ReasoningBlock(blank), *message.content_blocks])
    return message


@applies_to(CacheControl)
def use_models_mark_key(node: Markable, state: Adaptation) -> Markable:
    key, spelling = EXTRAS.get(node, "$mark_key"), state.target.mark_spelling
    if key is None or (spelling and key == spelling.key):
        return node
    is_released_pin = EXTRAS.get(node, "$model") == state.target.model  # how 0.1.0 noted it
    if is_released_pin or not state.breaks(MARK_KEY, node, "/cache_control"):
        return node
    return state.without_options(node, "$mark_key")
