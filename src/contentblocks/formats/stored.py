"""What the formats that store conversations share, as against those that a provider takes."""

import re
from dataclasses import replace
from typing import Any

from ..facts import ModelFacts
from ..model import Conversation, Message, Response, ToolResultBlock, ToolUseBlock
from ..reports import Change, refuse_losses
from .fitting import rules
from .fitting.conversation import fit_conversation
from .fitting.fit import Fit
from .fitting.rules import Rule
from .fitting.target import Place, Target
from .registry import load_format, target_for
from .wire.arguments import UNPARSED_KEY
from .wire.values import copied

# fmt: off
NOT_STORED = Rule("not-stored", "omitted", "{format} stores only messages", "it is left out, for the calling code to supply")
UNPARSED = Rule("unparsed-arguments", "adapted", "{format} stores arguments as JSON, and these did not parse", "the text is wrapped in an object")
NAMELESS_RESULT = Rule("nameless-result", "adapted", "{format} needs the tool's name, and no call gives it", 'it is named "unknown"')
SIGNATURE = Rule("foreign-signature", "omitted", "{format} would send this signature to a provider that did not issue it", "the signature is left out")
# fmt: on

# What a provider would refuse, a store keeps: it is mended when it is written for the provider.
_PROVIDERS_RULES = (
    rules.EMPTY_MESSAGE,
    rules.EMPTY_RESULT,
    rules.REPEATED_ID,
    rules.ARGUMENTS,
    rules.TEMPERATURE,
    rules.IDLE_SETTING,
    rules.CLOSED_SCHEMA,
    rules.NO_MESSAGES,
)
_BESIDE_MESSAGES = ("/tools", "/settings")


class Store(Target):
    """A format in which another library keeps conversations."""

    tolerates = rules.PAIRING | rules.BLANKS | {rule.code for rule in _PROVIDERS_RULES}
    call_id = tool_name = re.compile(r".*", re.DOTALL)
    has_names = True
    has_detail = True
    mark_limit = None

    def guess_vendor(self) -> str | None:
        return self.facts.vendor or ("anthropic" if self.facts.family == "claude" else None)

    def configure(self) -> None:
        self.facts = ModelFacts()  # a model's limits do not bind what is stored
        self.forces_tools = True

    def can_mark(self, node: Any, place: Place) -> bool:
        return True


class MessageStore(Store):
    """A store of messages alone. Its programs define tools and settings in code."""

    needs_model = False

    def takes_system_after(self, previous: Message) -> bool:
        return True

    def fit_whole(self, conversation: Conversation, fit: Fit) -> None:
        original = fit.original
        if fit.mode == "read":
            self.pin(original)
            return
        # One entry for each, in place of what the shared rules found inside them.
        fit.changes = [c for c in fit.changes if not c.path.startswith(_BESIDE_MESSAGES)]
        fit.problems = [p for p in fit.problems if not p.path.startswith(_BESIDE_MESSAGES)]
        conversation.tools = None
        if original.tools:
            fit.breaks(NOT_STORED, original, "/tools")
        settings = original.settings.to_dict() if original.settings else None
        if settings and settings != {"model": self.extras.get(original, "$model")}:
            fit.breaks(NOT_STORED, original, "/settings")


def arguments_value(call: ToolUseBlock, fit: Fit) -> Any:
    """The arguments for a store that keeps them as a JSON value."""
    if call.arguments is None and call.raw_arguments and fit.breaks(UNPARSED, call, "/arguments"):
        return {UNPARSED_KEY: call.raw_arguments}
    return copied(call.arguments)


class ToolNames:
    """Gives each result the name of the nearest earlier call with its id."""

    def __init__(self, fit: Fit) -> None:
        self._fit = fit
        self._names: dict[str, str] = {}

    def note(self, message: Message) -> None:
        self._names.update((call.id, call.name) for call in message.tool_calls)

    def find(self, result: ToolResultBlock) -> str | None:
        name = result.tool_name
        return self._names.get(result.tool_use_id) if name is None else name

    def need(self, result: ToolResultBlock) -> str:
        name = self.find(result)
        if name is None:
            self._fit.breaks(NAMELESS_RESULT, result)
        return "unknown" if name is None else name


def write_response(
    response: Response, format: str, *, lossy: bool = False
) -> tuple[Any, list[Change]]:
    """A reply as the record that `format` stores, and each change that it took.

    Raises `LossError` where part of the reply has no place there, unless `lossy` is set.
    """
    write = load_format(format).write_response
    if write is None:
        raise ValueError(f"replies cannot be written as {format}; write a conversation instead")
    if not isinstance(response, Response):
        raise TypeError(f"expected a Response, found a {type(response).__name__}")
    response.to_dict()  # raises the ValidationError for a malformed object
    alone = Conversation([response.message], provider_options=response.provider_options)
    fit = Fit(alone, target_for(alone, format, response.model, None), "write")
    message: Any = fit_conversation(fit).messages[0]
    if message.name is not None:
        fit.breaks(rules.FIELD, message, "/name")
    for change in fit.changes:
        change.path = re.sub("^/messages/0", "/message", change.path)
    if not lossy:
        refuse_losses(fit.changes)
    return write(replace(response, message=message), fit.target), fit.changes
