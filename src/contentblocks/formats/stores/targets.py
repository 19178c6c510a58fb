"""The targets and rules that stores share."""

import re
from collections.abc import Callable
from typing import Any

from ...adapt import rules
from ...adapt.results import with_json_as_text
from ...adapt.rules import Rule
from ...adapt.state import Adaptation
from ...facts import ModelFacts
from ...model import (
    AssistantMessage,
    Conversation,
    Message,
    OtherBlock,
    SystemMessage,
    TextBlock,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)
from ..hints import FLAG, Hint
from ..registry import find_format
from ..target import OwnRule, Place, Target, applies_to
from ..wire.arguments import UNPARSED_KEY
from ..wire.call_ids import digest
from ..wire.extras import Extras
from ..wire.marks import CACHE_CONTROL
from ..wire.reading import Unread, objects
from ..wire.values import Wire
from .notes import to_be_noted

MESSAGE_OF_ROLE: dict[Any, Any] = {
    kind.role: kind for kind in (SystemMessage, UserMessage, AssistantMessage, ToolMessage)
}

# fmt: off
UNPARSED = Rule("unparsed-arguments", "adapted", "{format} stores arguments as JSON, and these did not parse", "the text is wrapped in an object")
NAMELESS_RESULT = Rule("nameless-result", "adapted", "{format} needs the tool's name, and no call gives it", 'it is named "unknown"')
SIGNATURE = Rule("foreign-signature", "omitted", "{format} would send this signature to a provider that did not issue it", "the signature is left out", firm=True)

IN_OBJECT = Hint("$object", (Conversation,), FLAG, "The messages are in an object, and no bare array.")
# fmt: on

# What a provider would refuse, a store keeps: it is mended when it is written for the provider.
_PROVIDERS_RULES = (
    rules.EMPTY_MESSAGE,
    rules.EMPTY_RESULT,
    rules.REPEATED_ID,
    rules.TOOL_NAME,
    rules.ARGUMENTS,
    rules.TEMPERATURE,
    rules.IDLE_SETTING,
    rules.CLOSED_SCHEMA,
    rules.NO_MESSAGES,
    rules.FOREIGN_MODEL,
    rules.SURROGATE,
    rules.BILLING_LINE,
)


class Store(Target):
    """A format in which another library keeps conversations."""

    tolerates = rules.PAIRING | rules.BLANKS | {rule.code for rule in _PROVIDERS_RULES}
    call_id = re.compile(r".*", re.DOTALL)
    has_names = True
    has_detail = True
    mark_limit = None

    def guess_vendor(self) -> str | None:
        return self.facts.vendor or ("anthropic" if self.facts.family == "claude" else None)

    def configure(self) -> None:
        self.facts = ModelFacts()  # a model's limits do not bind what is stored
        self.is_home = self.model is not None  # and any model's name is in its place here
        self.forces_tools = True

    def takes_result_name(self, result: ToolResultBlock) -> bool:
        return True

    def can_mark(self, node: Any, place: Place) -> bool:
        return True


class MessageStore(Store):
    """A store of messages alone. Its programs define tools and settings in code."""

    needs_model = False
    has_tools_and_settings = False

    def own_rules(self) -> list[OwnRule]:
        return [wrap_unparsed_arguments]

    def takes_system_after(self, previous: Message) -> bool:
        return True


@applies_to(ToolUseBlock)
def wrap_unparsed_arguments(call: ToolUseBlock, state: Adaptation) -> ToolUseBlock:
    if call.arguments is None and call.raw_arguments and state.breaks(UNPARSED, call, "/arguments"):
        return state.edit(call, arguments={UNPARSED_KEY: call.raw_arguments}, raw_arguments=None)
    return call


class ToolNames:
    """Gives each result the name of the nearest earlier call with its id."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def note(self, message: Message) -> None:
        self._names.update((call.id, call.name) for call in message.tool_calls)

    def find(self, result: ToolResultBlock) -> str | None:
        name = result.tool_name
        return self._names.get(result.tool_use_id) if name is None else name


@applies_to(AssistantMessage, ToolMessage)
def name_every_result(message: Message, state: Adaptation) -> Message:
    names = state.notes.setdefault("tool names", ToolNames())
    if type(message) is not ToolMessage:
        names.note(message)
        return message
    results = []
    for result in message.content_blocks:
        is_nameless = names.find(result) is None and state.breaks(NAMELESS_RESULT, result)
        results.append(state.edit(result, tool_name="unknown") if is_nameless else result)
    return state.with_blocks(message, results)


class RoomyStore(MessageStore):
    """A store that has somewhere to put every field, even one with no key of its own."""

    tolerates = MessageStore.tolerates | {rules.FIELD.code}
    mark_spelling = CACHE_CONTROL

    def takes_options(self, node: Any, role: str) -> bool:
        return type(node) is not Conversation or bool(self.extras.get(node, "$object"))

    def takes_reasoning(self, block: Any, conversation: Conversation) -> bool:
        return True

    def takes_citation(self, citation: Any) -> bool:
        return True

    def takes_json(self, result: Any) -> bool:
        return True


class NotingStore(RoomyStore):
    """A store in which that place is a `Note` on the message."""

    keeps_own_data = True
    joins_assistants = False

    def own_rules(self) -> list[OwnRule]:
        return [*super().own_rules(), put_json_before_media]

    def keeps_foreign_options(self, node: Any) -> bool:
        return type(node) is not Conversation

    def note_stand_ins(self, node: Any, stand_ins: list[Any]) -> None:
        """The store's program shows a model the text. Read again, it is the block that it was."""
        if len(stand_ins) == 1 and type(text := stand_ins[0]) is TextBlock:
            to_be_noted(text, original=node.to_dict(), digest=digest(text.text))

    def carries(self, block: Any, media_type: str | None, place: Place) -> bool:
        return True


@applies_to(ToolResultBlock)
def put_json_before_media(result: ToolResultBlock, state: Adaptation) -> ToolResultBlock:
    """A list of parts has no JSON value beside it."""
    if not result.content or result.result is None:
        return result
    state.breaks(rules.JSON_RESULT, result, "/result")
    spelled = with_json_as_text(result, state)
    return spelled if type(result.result) is str else to_be_noted(spelled, json="first")


def read_list(
    body: Any, extras: Extras, read: Callable[[list[Wire]], list[Message]]
) -> Conversation:
    """An array of messages, or an object that has one under `messages`, as a graph's state does."""
    holder = body if type(body) is dict else {"messages": body}
    conversation = Conversation(read(objects(holder, "messages")))
    if holder is body:
        extras.keep(extras.set_hint(conversation, "$object"), Unread(holder, "messages"))
    return conversation


def written_list(turns: list[Wire], conversation: Conversation, extras: Extras) -> Any:
    if extras.get(conversation, "$object"):
        return extras.restore({"messages": turns}, conversation)
    return turns


def names_no_role(node: Any, keys: Wire) -> bool:
    """For a hint that holds the keys around a message, none of which may say who speaks."""
    return "role" not in keys


def is_block_of_a_format(node: Any) -> bool:
    """Whether it is some format's own block, such as what a provider's tool did."""
    return type(node) is OtherBlock and find_format(node.type.partition(".")[0]) is not None
