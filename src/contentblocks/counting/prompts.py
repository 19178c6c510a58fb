"""The size of a whole prompt."""

from typing import Any

from ..formats.registry import tuning_of
from ..formats.target import Target
from ..formats.tuning import REASONING
from ..formats.wire.carriers import is_carrier
from ..model import (
    AssistantMessage,
    Conversation,
    Message,
    ReasoningBlock,
    Settings,
    Usage,
    UserMessage,
    checked_copy,
)
from .meter import CountTokens, Meter
from .rates import RATES, Rates


def meter_for(
    target: Target, tokenizer: CountTokens | None = None, rates: Rates | None = None
) -> Meter:
    return Meter(target.facts, tokenizer, rates or RATES[rates_name(target)])


def rates_name(target: Target) -> str:
    """A model may be framed otherwise on one of its formats."""
    name = target.facts.tokenizer
    return next((each for each in (f"{name} on {target.name}", name) if each in RATES), "other")


class Sizes:
    """The tokens of each message. After messages are appended, `update` sizes only those."""

    def __init__(
        self,
        conversation: Conversation,
        target: Target,
        tokenizer: CountTokens | None = None,
        rates: Rates | None = None,
    ) -> None:
        self.conversation, self.target = conversation, target
        self.meter = meter_for(target, tokenizer, rates)
        self.fixed = around_messages(conversation, target, self.meter)
        self.ends = [0.0]
        """The tokens before each message and after the last, less reasoning."""
        self.reasoning_ends = [0.0]
        self.turn_start = 0
        """The index of the newest user message."""
        self.peak = 0.0
        """The most that the messages came to at the end of an earlier turn, with its reasoning."""
        self.update()

    def update(self) -> None:
        size, ends, reasoning_ends = self.meter.exact_size, self.ends, self.reasoning_ends
        total, reasoning = ends[-1], reasoning_ends[-1]
        for message in self.conversation.messages[len(ends) - 1 :]:
            if type(message) is UserMessage:
                self.peak = max(self.peak, total + reasoning - self._reasoning_dropped())
                self.turn_start = len(ends) - 1
            for block in message.content_blocks:
                if type(block) is not ReasoningBlock:
                    total += size(block)
                elif self.is_sent(block):
                    reasoning += size(block)
            ends.append(total)
            reasoning_ends.append(reasoning)

    def total(self, usage: Usage | None = None) -> int:
        return round(self.exact_total(usage))

    def exact_total(self, usage: Usage | None = None) -> float:
        tokens = self.fixed + self.ends[-1] + self.reasoning_ends[-1] - self._reasoning_dropped()
        if usage is None or (billed := checked_copy(usage, "Usage").input_tokens) is None:
            return tokens
        return tokens + billed - self._before_last_reply()

    def of(self, message: Message) -> float:
        """Less its reasoning."""
        blocks: list[Any] = message.content_blocks
        return sum([self.meter.exact_size(b) for b in blocks if type(b) is not ReasoningBlock], 0.0)

    def _reasoning_dropped(self) -> float:
        return 0 if self.target.facts.keeps_old_thinking else self.reasoning_ends[self.turn_start]

    def is_sent(self, block: ReasoningBlock) -> bool:
        return self.target.takes_reasoning(block, self.conversation) or is_carrier(block.signature)

    def _before_last_reply(self) -> float:
        messages = self.conversation.messages
        end = len(messages)
        while end and type(messages[end - 1]) is not AssistantMessage:
            end -= 1
        if not end:
            raise ValueError("usage is that of the last reply, and the conversation has none")
        end = start = end - 1
        while start and type(messages[start]) is not UserMessage:
            start -= 1
        dropped = 0 if self.target.facts.keeps_old_thinking else self.reasoning_ends[start]
        return self.fixed + self.ends[end] + self.reasoning_ends[end] - dropped


def around_messages(conversation: Conversation, target: Target, meter: Meter) -> float:
    """The tools, the response format, and the hidden prompts that they bring."""
    rates, settings = meter.rates, conversation.settings or Settings()
    tokens = rates.request
    if conversation.tools and target.has_tools_and_settings:
        tools = [tool for tool in conversation.tools if not target.is_deferred(tool)]
        tokens += rates.tools + sum(map(meter.exact_size, tools), 0.0)
        tokens += 0 if settings.tool_choice in (None, "auto", "none") else rates.forced
    wanted = settings.response_format
    if wanted and wanted.schema and target.facts.family != "gemini":  # which bills none of it
        tokens += rates.response_format + meter.schema(wanted.schema)
    return tokens + (rates.thinking if _thinks(conversation, settings) else 0)


def _thinks(conversation: Conversation, settings: Settings) -> bool:
    if settings.reasoning_effort or settings.reasoning_budget:
        return settings.reasoning_effort != "none"
    for format, options in (conversation.provider_options or {}).items():
        tuning = tuning_of(format)
        if tuning and (given := tuning.given_in(options, format).get(REASONING)):
            return not given.value.is_off
    return False
