"""What the formats that store conversations share, as against those that a provider takes."""

import re
from typing import Any

from ..adapt import rules
from ..adapt.rules import Rule
from ..adapt.state import Adaptation
from ..facts import ModelFacts
from ..model import (
    AssistantMessage,
    Message,
    ToolMessage,
    ToolResultBlock,
    ToolUseBlock,
)
from .target import OwnRule, Place, Target, applies_to
from .wire.arguments import UNPARSED_KEY

# fmt: off
UNPARSED = Rule("unparsed-arguments", "adapted", "{format} stores arguments as JSON, and these did not parse", "the text is wrapped in an object")
NAMELESS_RESULT = Rule("nameless-result", "adapted", "{format} needs the tool's name, and no call gives it", 'it is named "unknown"')
SIGNATURE = Rule("foreign-signature", "omitted", "{format} would send this signature to a provider that did not issue it", "the signature is left out", firm=True)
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
